//! The training schedule. It runs in short steps, so that a worker can report and be cancelled between them.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use entrain_core::error::{Cause, Result};
use entrain_core::random::Random;
use entrain_models::vectors::Vectors;

use super::cbow::{Learner, Table, Task};
use super::corpus::Corpus;

/// Utterances for each thread in a step.
const STEP: usize = 512;
const FINAL_RATE_SHARE: f32 = 1e-4;

enum Weights {
    Own(Vec<f32>),
    Shared(Vec<AtomicU32>),
}

pub struct Trainer {
    task: Task,
    weights: Weights,
    threads: usize,
    /// Shuffled for each epoch.
    order: Vec<usize>,
    done: usize,
    random: Random,
}

impl Trainer {
    /// With one thread, the same corpus and options always give the same vectors.
    pub fn new(corpus: Corpus, threads: usize) -> Result<Self> {
        let (corpus, options) = corpus.finish()?;
        let mut random = Random::new(options.seed.into());
        let width = options.width();
        let size = corpus.vocabulary.len() * width;
        // The words' vectors start at random, and their output vectors at 0.
        let mut start = vec![0.0; 2 * size];
        for value in &mut start[..size] {
            *value = (random.unit() - 0.5) / width as f32;
        }
        let weights = if threads > 1 {
            Weights::Shared(start.into_iter().map(|value| value.to_bits().into()).collect())
        } else {
            Weights::Own(start)
        };
        let order = (0..corpus.utterances.len()).collect();
        Ok(Trainer { task: Task::new(corpus, options), weights, threads: threads.max(1), order, done: 0, random })
    }

    /// Utterances learned from, and in all.
    pub fn progress(&self) -> (usize, usize) {
        (self.done, self.order.len() * self.task.options.epochs)
    }

    /// `false` once there is nothing left to do.
    pub fn step(&mut self) -> bool {
        let (done, total) = self.progress();
        if done == total {
            return false;
        }
        let start = done % self.order.len();
        if start == 0 {
            self.random.shuffle(&mut self.order);
        }
        let batch = &self.order[start..self.order.len().min(start + STEP * self.threads)];
        let task = &self.task;
        let random = &mut self.random;
        let rate = task.options.rate * (1.0 - done as f32 / total as f32).max(FINAL_RATE_SHARE);
        match &mut self.weights {
            Weights::Own(weights) => learn(task, weights.as_mut_slice(), batch, rate, random.next()),
            Weights::Shared(weights) => std::thread::scope(|scope| {
                for share in batch.chunks(batch.len().div_ceil(self.threads)) {
                    let weights = weights.as_slice();
                    let seed = random.next();
                    scope.spawn(move || learn(task, weights, share, rate, seed));
                }
            }),
        }
        self.done += batch.len();
        true
    }

    /// The vectors, and a record of how they were made.
    pub fn finish(self) -> Result<(Vectors, serde_json::Value)> {
        let Task { corpus, options, .. } = self.task;
        let mut values = match self.weights {
            Weights::Own(weights) => weights,
            Weights::Shared(weights) => weights.iter().map(|cell| f32::from_bits(cell.load(Relaxed))).collect(),
        };
        values.truncate(corpus.vocabulary.len() * options.width());
        super::shape::shape(&mut values, &corpus, &options);
        if !values.iter().all(|value| value.abs() < 1e6) {
            return Err(Cause::Diverged.into());
        }
        let record = serde_json::json!({
            "options": options,
            "corpus_words": corpus.words.len(),
            "splitter": entrain_text::SPLITTER,
            "threads": self.threads,
        });
        Ok((Vectors::new(corpus.vocabulary, values, options.width(), Some(options.style_dimensions)), record))
    }
}

fn learn(task: &Task, table: impl Table, utterances: &[usize], rate: f32, seed: u64) {
    let mut learner = Learner { task, table, random: Random::new(seed), rate };
    for &utterance in utterances {
        learner.learn(&task.corpus.utterances[utterance]);
    }
}
