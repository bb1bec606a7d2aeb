//! `entrain words`.

use std::path::PathBuf;

use entrain_core::error::Result;
use entrain_text as text;

use super::input::Reader;
use super::output;

#[derive(clap::Args)]
pub struct Arguments {
    /// Transcripts, in any format that `entrain score` reads
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    reader: Reader,
}

pub fn run(Arguments { files, reader }: Arguments) -> Result<()> {
    for dialogue in reader.dialogues(&files)? {
        let mut lines = String::new();
        for turn in dialogue.texts() {
            let words: Vec<String> = text::words(turn).into_iter().map(|word| word.text).collect();
            lines += &words.join(" ");
            lines.push('\n');
        }
        output::print(&lines)?;
    }
    Ok(())
}
