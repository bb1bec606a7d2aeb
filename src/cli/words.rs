//! `entrain words`.

use std::path::PathBuf;

use entrain_core::error::Result;
use entrain_core::language::Language;
use entrain_core::tags::TAGS;
use entrain_tagger::Tagger;
use entrain_text as text;

use super::input::Reader;
use super::output;

#[derive(clap::Args)]
pub struct Arguments {
    /// Transcripts, in any format that `entrain score` reads
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Gives each word its part of speech, as pos_2 and pos_3 see it
    #[arg(long)]
    tags: bool,
    #[command(flatten)]
    reader: Reader,
}

pub fn run(Arguments { files, tags, reader }: Arguments) -> Result<()> {
    for dialogue in reader.dialogues(&files)? {
        let tagger = if tags { Some(Tagger::of(Language::recognise(dialogue.texts()))?) } else { None };
        let mut lines = String::new();
        for turn in dialogue.texts() {
            let words: Vec<String> = match tagger {
                Some(tagger) => tagger
                    .tag(turn)
                    .iter()
                    .map(|(word, tag)| format!("{}/{}", word.text, TAGS[usize::from(*tag)]))
                    .collect(),
                None => text::words(turn).into_iter().map(|word| word.text).collect(),
            };
            lines += &words.join(" ");
            lines.push('\n');
        }
        output::print(&lines)?;
    }
    Ok(())
}
