//! Scoring many dialogues on several threads.

use std::num::NonZeroUsize;
use std::sync::mpsc;
use std::thread;

use entrain_analysis::report::Report;
use entrain_analysis::settings::Settings;
use entrain_core::dialogue::Dialogue;
use entrain_core::error::{Cause, Result};
use entrain_core::language::Language;
use entrain_core::locale::Locale;
use entrain_core::model_kind::ModelKind;
use entrain_core::say;
use entrain_engine::run::{Part, Scorer};
use entrain_engine::{Background, Engine, Tally};
use indicatif::ProgressBar;

use super::models::{JobModels, Models};
use super::progress;

/// How many dialogues a thread may get ahead of the output.
const LEAD: usize = 64;

#[derive(Clone, Copy, Default, clap::Args)]
pub struct Threads {
    /// How many dialogues to score at once [default: one for each core, up to 8]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    fn count(self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, |cores| cores.get().min(8));
        self.threads.map_or_else(cores, |threads| threads.get().min(256))
    }
}

/// Dialogues with their positions in the input.
pub type Batch<'a> = Vec<(usize, &'a Dialogue)>;

pub struct Job<'a> {
    pub settings: &'a Settings,
    pub models: JobModels<'a>,
    pub background: &'a Background,
    pub threads: Threads,
}

impl Job<'_> {
    pub fn with_engine<T>(&self, work: impl FnOnce(&Engine) -> Result<T>) -> Result<T> {
        self.models.with_engine(self.settings, self.background, |engine| work(&engine))
    }

    /// Batches are dealt round the threads in turn, each with its own cache, so a run repeats exactly.
    pub fn score(&self, batches: &[Batch], take: &mut dyn FnMut(usize, Report) -> Result<()>) -> Result<Tally> {
        let threads = if self.models.uses_gpu() { 1 } else { self.threads.count().min(batches.len()) };
        let turns: usize = batches.iter().flatten().map(|(_, dialogue)| dialogue.turns.len()).sum();
        let bar = &progress::bar(&say!(Locale::En, "bar-scoring"), (turns * self.settings.passes()) as u64);
        let largest_batch = batches.iter().map(Vec::len).max().unwrap_or(0);

        thread::scope(|scope| {
            let mut receivers = Vec::new();
            for first in 0..threads {
                let (sender, receiver) = mpsc::sync_channel(LEAD.max(largest_batch));
                receivers.push(receiver);
                scope.spawn(move || {
                    let own = batches.iter().skip(first).step_by(threads);
                    if let Err(error) = self.score_on_this_thread(own, bar, &sender) {
                        sender.send(Err(error)).ok();
                    }
                });
            }
            let mut total = Tally::default();
            for (batch, receiver) in batches.iter().zip(receivers.iter().cycle()) {
                for &(position, _) in batch {
                    let (report, tally) = receiver.recv().map_err(Cause::device)??;
                    total.add(tally);
                    bar.suspend(|| take(position, report))?;
                }
            }
            Ok(total)
        })
    }

    fn score_on_this_thread<'b>(
        &self,
        batches: impl Iterator<Item = &'b Batch<'b>>,
        bar: &ProgressBar,
        sender: &mpsc::SyncSender<Result<(Report, Tally)>>,
    ) -> Result<()> {
        self.with_engine(|engine| {
            for (_, dialogue) in batches.flatten() {
                let mut tally = Tally::default();
                let report = pollster::block_on(engine.score(dialogue, &mut tally, &progress::OnBar(bar)))?;
                // The receiver is gone when the output has failed.
                if sender.send(Ok((report, tally))).is_err() {
                    break;
                }
            }
            Ok(())
        })
    }
}

/// Loads each language's models when its turn comes.
pub struct ThreadedScorer {
    pub models: Models,
    pub threads: Threads,
}

impl Scorer for ThreadedScorer {
    async fn score(&mut self, part: &Part<'_>, take: &mut dyn FnMut(usize, Report) -> Result<()>) -> Result<Tally> {
        let texts = part.dialogues.iter().flat_map(|(_, dialogue)| dialogue.texts());
        let models = self.models.load(&part.settings, part.language, texts)?;
        let background = part.background(models.bert.as_deref())?;
        let job = Job { settings: &part.settings, models, background: &background, threads: self.threads };
        let batches = job.with_engine(|engine| Ok(part.batches(engine)))?;
        job.score(&batches, take)
    }

    fn has_own_model(&self, _: Language, kind: ModelKind) -> bool {
        self.models.is_named(kind)
    }
}
