//! Learning from one utterance (Akama et al. 2018): near words predict each word on all dimensions,
//! and distant words predict it on the style half alone.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use entrain_core::linear::{add_scaled, dot};
use entrain_core::random::Random;
use entrain_core::train_options::{Distant, TrainOptions};

use super::corpus::{Numbered, Utterance};

/// How many words are drawn from the speaker's other turns.
const VOICE_SAMPLE: usize = 40;
/// word2vec gives each context word the whole gradient, which is stable for about this many.
const FULL_GRADIENT_WORDS: f32 = 10.0;
const NOISE_SLOTS: usize = 1 << 20;

/// The weights, as one thread or as many can reach them.
pub trait Table {
    fn read(&self, start: usize, row: &mut [f32]);
    fn add(&mut self, start: usize, scale: f32, row: &[f32]);
}

impl Table for &mut [f32] {
    fn read(&self, start: usize, row: &mut [f32]) {
        row.copy_from_slice(&self[start..start + row.len()]);
    }

    fn add(&mut self, start: usize, scale: f32, row: &[f32]) {
        add_scaled(&mut self[start..], scale, row);
    }
}

/// Threads update without locks, as in word2vec: a rare lost update does no harm.
impl Table for &[AtomicU32] {
    fn read(&self, start: usize, row: &mut [f32]) {
        for (value, cell) in row.iter_mut().zip(&self[start..]) {
            *value = f32::from_bits(cell.load(Relaxed));
        }
    }

    fn add(&mut self, start: usize, scale: f32, row: &[f32]) {
        for (cell, value) in self[start..].iter().zip(row) {
            cell.store((f32::from_bits(cell.load(Relaxed)) + scale * value).to_bits(), Relaxed);
        }
    }
}

/// What stays fixed during training. The table holds every word's vector, then every word's output vector.
pub struct Task {
    pub corpus: Numbered,
    pub options: TrainOptions,
    keep_chances: Vec<f32>,
    /// Words in proportion to count^0.75.
    noise: Vec<u32>,
}

impl Task {
    pub fn new(corpus: Numbered, options: TrainOptions) -> Self {
        let threshold = options.subsample * corpus.words.len() as f32;
        let mut keep_chances = Vec::new();
        let mut noise_weights = Vec::new();
        for &count in &corpus.counts {
            let rarity = threshold / count as f32;
            keep_chances.push(if threshold > 0.0 { rarity.sqrt() + rarity } else { 1.0 });
            // Square roots, unlike powers, are the same on every platform.
            noise_weights.push((count as f64 * (count as f64).sqrt()).sqrt());
        }
        let slots_per_weight = NOISE_SLOTS as f64 / noise_weights.iter().sum::<f64>();
        let mut noise = Vec::new();
        for (word, weight) in noise_weights.into_iter().enumerate() {
            let slots = (weight * slots_per_weight).ceil() as usize;
            noise.resize(noise.len() + slots, word as u32);
        }
        Task { corpus, options, keep_chances, noise }
    }

    fn keeps(&self, word: u32, random: &mut Random) -> bool {
        random.unit() < self.keep_chances[word as usize]
    }
}

/// One thread's share of training.
pub struct Learner<'a, T> {
    pub task: &'a Task,
    pub table: T,
    pub random: Random,
    pub rate: f32,
}

impl<T: Table> Learner<'_, T> {
    pub fn learn(&mut self, utterance: &Utterance) {
        let task = self.task;
        let width = task.options.width();
        let style = task.options.style_dimensions;
        let mut words = Vec::new();
        for &word in &task.corpus.words[utterance.words.clone()] {
            if task.keeps(word, &mut self.random) {
                words.push(word);
            }
        }
        if words.is_empty() {
            return;
        }
        let is_within_turn = task.options.distant == Distant::Turn;
        let distant_words = if is_within_turn { words.clone() } else { self.sample_voice(utterance) };

        // The utterance's vectors are read once, and their updates written once.
        let mut rows = vec![0.0; words.len() * width];
        for (&word, row) in words.iter().zip(rows.chunks_mut(width)) {
            self.table.read(word as usize * width, row);
        }
        let mut scratch = vec![0.0; width];
        let mut distant_sum = vec![0.0; style];
        for &word in &distant_words {
            self.table.read(word as usize * width, &mut scratch[..style]);
            add_scaled(&mut distant_sum, 1.0, &scratch);
        }

        let mut updates = vec![0.0; words.len() * width];
        let mut distant_update = vec![0.0; style];
        let mut mean = vec![0.0; width];
        let mut gradient = vec![0.0; width];
        for (position, &target) in words.iter().enumerate() {
            let window =
                position.saturating_sub(task.options.window)..words.len().min(position + task.options.window + 1);
            let near = window.clone().filter(|&other| other != position);
            if window.len() > 1 {
                mean.fill(0.0);
                for other in near.clone() {
                    add_scaled(&mut mean, 1.0 / (window.len() - 1) as f32, &rows[other * width..]);
                }
                self.predict(target, &mean, &mut gradient, &mut scratch);
                for other in near {
                    add_scaled(&mut updates[other * width..], 1.0, &gradient);
                }
            }

            // Within a turn, the distant words are all of them less the window. Adding to all and
            // taking back from the window keeps the cost linear in the turn's length.
            let excluded = if is_within_turn { window } else { 0..0 };
            let count = (distant_words.len() - excluded.len()) as f32;
            if count == 0.0 {
                continue;
            }
            let mean = &mut mean[..style];
            let gradient = &mut gradient[..style];
            mean.copy_from_slice(&distant_sum);
            for other in excluded.clone() {
                add_scaled(mean, -1.0, &rows[other * width..]);
            }
            for value in mean.iter_mut() {
                *value /= count;
            }
            self.predict(target, mean, gradient, &mut scratch[..style]);
            let share = (FULL_GRADIENT_WORDS / count).min(1.0);
            add_scaled(&mut distant_update, share, gradient);
            for other in excluded {
                add_scaled(&mut updates[other * width..], -share, gradient);
            }
        }

        for (&word, update) in words.iter().zip(updates.chunks(width)) {
            self.table.add(word as usize * width, 1.0, update);
        }
        for word in distant_words {
            self.table.add(word as usize * width, 1.0, &distant_update);
        }
    }

    /// Words from the speaker's other turns.
    fn sample_voice(&mut self, utterance: &Utterance) -> Vec<u32> {
        let own = &utterance.words;
        let other_count = utterance.voice.len() - own.len();
        let mut sample = Vec::new();
        for _ in 0..(other_count * 2).min(VOICE_SAMPLE * 4) {
            let mut position = utterance.voice.start + self.random.below(other_count);
            if position >= own.start {
                position += own.len();
            }
            let word = self.task.corpus.words[position];
            if self.task.keeps(word, &mut self.random) {
                sample.push(word);
            }
            if sample.len() == VOICE_SAMPLE {
                break;
            }
        }
        sample
    }

    /// One step of negative sampling on the first `context.len()` dimensions. Leaves the context's gradient.
    fn predict(&mut self, target: u32, context: &[f32], gradient: &mut [f32], output: &mut [f32]) {
        let task = self.task;
        gradient.fill(0.0);
        for draw in 0..=task.options.negatives {
            let word = if draw == 0 { target } else { task.noise[self.random.below(task.noise.len())] };
            if draw == 0 || word != target {
                let start = (task.corpus.counts.len() + word as usize) * task.options.width();
                self.table.read(start, output);
                let label = if draw == 0 { 1.0 } else { 0.0 };
                let step = (label - sigmoid(dot(context, output))) * self.rate;
                add_scaled(gradient, step, output);
                self.table.add(start, step, context);
            }
        }
    }
}

/// From a table, which is faster than `exp` and the same on every platform.
fn sigmoid(value: f32) -> f32 {
    const REACH: f32 = 8.0;
    const STEPS: usize = 1024;
    static TABLE: LazyLock<[f32; STEPS]> = LazyLock::new(|| {
        let centre = |step: usize| ((step as f64 + 0.5) / STEPS as f64 * 2.0 - 1.0) * f64::from(REACH);
        std::array::from_fn(|step| (1.0 / (1.0 + (-centre(step)).exp())) as f32)
    });
    TABLE[(((value + REACH) * (STEPS as f32 / 2.0 / REACH)) as usize).min(STEPS - 1)]
}
