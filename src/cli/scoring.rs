//! Scoring many dialogues on several threads, with the results in order.

use std::num::NonZeroUsize;
use std::sync::{Arc, mpsc};
use std::thread;

use super::progress;
use crate::dialogue::Dialogue;
use crate::engine::{Background, Encoder, Engine, Tally};
use crate::error::{Cause, Result};
use crate::model::bert::Bert;
use crate::model::vectors::Vectors;
use crate::report::Report;
use crate::settings::Settings;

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
    pub background: Background,
    pub threads: Threads,
}

impl Job<'_> {
    pub fn with_engine<T>(&self, work: impl FnOnce(&Engine) -> Result<T>) -> Result<T> {
        let encoder = self.bert.clone().map(Encoder::new);
        work(&Engine::new(self.settings, self.vectors, encoder.as_ref(), &self.background)?)
    }

    /// Dialogues are dealt round the threads in turn, each with its own cache, so a run repeats exactly.
    pub fn score(&self, dialogues: &[Dialogue], mut take: impl FnMut(Report) -> Result<()>) -> Result<Tally> {
        let on_gpu = self.bert.as_ref().is_some_and(|bert| bert.network.backend.is_gpu);
        let threads = if on_gpu { 1 } else { self.threads.count().min(dialogues.len()) };
        let bar = &progress::bar("scoring", dialogues.iter().map(|dialogue| dialogue.turns.len() as u64).sum());
        thread::scope(|scope| {
            let spawn = |first: usize| {
                let (sender, receiver) = mpsc::sync_channel(LEAD);
                scope.spawn(move || {
                    let worked = self.with_engine(|engine| {
                        dialogues.iter().skip(first).step_by(threads).try_for_each(|dialogue| {
                            let mut tally = Tally::default();
                            let report = pollster::block_on(engine.score(dialogue, &mut tally, bar))?;
                            sender.send(Ok((report, tally))).map_err(|_| Cause::Cancelled.into())
                        })
                    });
                    worked.map_err(|error| sender.send(Err(error)).ok()).ok();
                });
                receiver
            };
            let receivers: Vec<_> = (0..threads).map(spawn).collect();
            let mut total = Tally::default();
            for receiver in receivers.iter().cycle().take(dialogues.len()) {
                let (report, tally) = receiver.recv().map_err(Cause::device)??;
                bar.suspend(|| take(report))?;
                total.add(tally);
            }
            Ok(total)
        })
    }
}
