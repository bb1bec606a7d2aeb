//! `entrain train vectors`.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use entrain_core::corpus::ReadOptions;
use entrain_core::error::Result;
use entrain_core::locale::Locale;
use entrain_core::say;
use entrain_core::train_options::TrainOptions;
use entrain_engine::train::{Corpus, Trainer};

use super::input::{Loaded, Reader};
use super::{files, output, progress};

#[derive(clap::Args)]
pub struct Arguments {
    /// Transcripts, in any format that `entrain score` reads
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The file to write. A name ending in .txt gets word2vec's text format, which cannot record the halves
    #[arg(short, long, value_name = "FILE")]
    out: PathBuf,
    /// [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Uses one thread, so that the same corpus and settings give the same file
    #[arg(long, conflicts_with = "threads")]
    reproducible: bool,
    #[command(flatten)]
    reader: Reader,
    #[command(flatten, next_help_heading = "Method")]
    options: TrainOptions,
}

pub fn run(Arguments { files, out, threads, reproducible, reader, options }: Arguments) -> Result<()> {
    let mut corpus = Corpus::new(options)?;
    files::check_output(&out, &files)?;
    let Loaded { corpus: read, dialogues } = reader.whole(&files, ReadOptions::default())?;
    let mut dialogues =
        progress::bar(&say!(Locale::En, "bar-splitting"), dialogues.len() as u64).wrap_iter(dialogues.into_iter());
    for file in read.files {
        let mut voices = HashMap::new();
        for dialogue in dialogues.by_ref().take(file.dialogues) {
            corpus.add(&dialogue, &mut voices);
        }
    }
    drop(dialogues);

    let threads = threads.or(std::thread::available_parallelism().ok()).filter(|_| !reproducible);
    let mut trainer = Trainer::new(corpus, threads.map_or(1, |threads| threads.get().min(256)))?;
    let bar = progress::bar(&say!(Locale::En, "bar-training"), trainer.progress().1 as u64);
    while trainer.step() {
        bar.set_position(trainer.progress().0 as u64);
    }
    drop(bar);

    let (vectors, record) = trainer.finish()?;
    let is_text = out.extension().is_some_and(|extension| extension == "txt");
    let content = if is_text { vectors.to_word2vec_text().into_bytes() } else { vectors.to_bytes(record)? };
    files::write(&out, &content)?;
    let path = out.display().to_string();
    output::tell(say!(
        Locale::En,
        "wrote-vectors",
        path = path,
        words = vectors.word_count(),
        dimensions = vectors.width
    ));
    Ok(())
}
