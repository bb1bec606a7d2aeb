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
    let line = |turn: &str| text::words(turn).into_iter().map(|word| word.text).collect::<Vec<_>>().join(" ") + "\n";
    reader
        .dialogues(&files)?
        .iter()
        .try_for_each(|dialogue| output::print(&dialogue.texts().map(line).collect::<String>()))
}
