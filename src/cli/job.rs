//! Scoring many dialogues on several threads, with the results in order.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::{Arc, mpsc};
use std::thread;

use entrain_analysis::report::Report;
use entrain_analysis::settings::Settings;
use entrain_core::dialogue::Dialogue;
use entrain_core::error::{Cause, Result};
use entrain_engine::{Background, Encoder, Engine, Tally};
use entrain_models::vectors::Vectors;
use entrain_neural::bert::Bert;

use super::progress;

/// How many dialogues a thread may get ahead of the output.
const LEAD: usize = 64;

#[derive(Clone, Copy, clap::Args)]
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

pub struct Job<'a> {
    pub settings: &'a Settings,
    pub vectors: Option<&'a Vectors>,
    pub bert: Option<Arc<Bert>>,
    pub background: &'a Background,
    pub threads: Threads,
}

impl Job<'_> {
    pub fn with_engine<T>(&self, work: impl FnOnce(&Engine) -> Result<T>) -> Result<T> {
        let encoder = self.bert.clone().map(Encoder::new);
        work(&Engine::new(self.settings, self.vectors, encoder.as_ref(), self.background)?)
    }

    /// Dialogues that share their strangers, or else each on its own.
    fn batches(&self, dialogues: &[Dialogue]) -> Result<Vec<Vec<usize>>> {
        self.with_engine(|engine| {
            let mut batches = BTreeMap::<usize, Vec<usize>>::new();
            for (place, dialogue) in dialogues.iter().enumerate() {
                batches.entry(engine.pool_of(dialogue).unwrap_or(place)).or_default().push(place);
            }
            Ok(batches.into_values().collect())
        })
    }

    /// Batches are dealt round the threads in turn, each with its own cache, so a run repeats exactly.
    pub fn score(&self, dialogues: &[Dialogue], mut take: impl FnMut(Report) -> Result<()>) -> Result<Tally> {
        let (batches, on_gpu) =
            (&self.batches(dialogues)?, self.bert.as_ref().is_some_and(|bert| bert.network.backend.is_gpu));
        let threads = if on_gpu { 1 } else { self.threads.count().min(batches.len()) };
        let turns: usize = dialogues.iter().map(|dialogue| dialogue.turns.len()).sum();
        let bar = &progress::bar("scoring", (turns * self.settings.passes()) as u64);
        thread::scope(|scope| {
            let spawn = |first: usize| {
                let (sender, receiver) = mpsc::sync_channel(LEAD.max(batches.iter().map(Vec::len).max().unwrap_or(0)));
                scope.spawn(move || {
                    let worked = self.with_engine(|engine| {
                        batches.iter().skip(first).step_by(threads).flatten().try_for_each(|&place| {
                            let mut tally = Tally::default();
                            let report =
                                pollster::block_on(engine.score(&dialogues[place], &mut tally, &progress::OnBar(bar)))?;
                            sender.send(Ok((report, tally))).map_err(|_| Cause::Cancelled.into())
                        })
                    });
                    worked.map_err(|error| sender.send(Err(error)).ok()).ok();
                });
                receiver
            };
            let receivers: Vec<_> = (0..threads).map(spawn).collect();
            let (mut total, mut early, mut next) = (Tally::default(), BTreeMap::new(), 0);
            for (batch, receiver) in batches.iter().zip(receivers.iter().cycle()) {
                for &place in batch {
                    let (report, tally) = receiver.recv().map_err(Cause::device)??;
                    early.insert(place, report);
                    total.add(tally);
                }
                while let Some(report) = early.remove(&next) {
                    bar.suspend(|| take(report))?;
                    next += 1;
                }
            }
            Ok(total)
        })
    }
}
