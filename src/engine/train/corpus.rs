//! A corpus as word numbers.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use entrain_core::dialogue::Dialogue;
use entrain_core::error::{Cause, Result};
use entrain_core::train_options::{Distant, TrainOptions};
use entrain_text as text;

/// A longer turn is cut into pieces, since a piece's updates are applied together.
const MAX_UTTERANCE: usize = 200;

/// Collects turns. Words are numbered as they first appear.
pub struct Corpus {
    options: TrainOptions,
    numbers: HashMap<String, u32>,
    /// A voice is one speaker in a dialogue, or in a file.
    voices: Vec<Vec<NumberedTurn>>,
    dialogues: usize,
}

struct NumberedTurn {
    dialogue: usize,
    words: Vec<u32>,
}

pub struct Utterance {
    pub words: Range<usize>,
    /// All the words of its voice, its own among them.
    pub voice: Range<usize>,
}

/// Words are numbered by frequency, and the rare ones are gone.
#[derive(Default)]
pub struct Numbered {
    pub vocabulary: Vec<String>,
    pub counts: Vec<usize>,
    pub words: Vec<u32>,
    pub utterances: Vec<Utterance>,
    /// For each voice, its words in each dialogue.
    pub sides: Vec<Vec<Range<usize>>>,
}

impl Corpus {
    pub fn new(options: TrainOptions) -> Result<Self> {
        options.check()?;
        Ok(Corpus { options, numbers: HashMap::new(), voices: Vec::new(), dialogues: 0 })
    }

    /// `voices` carries speakers from one dialogue of a file to the next.
    pub fn add(&mut self, dialogue: &Dialogue, voices: &mut HashMap<String, usize>) {
        if self.options.distant != Distant::Speaker {
            voices.clear();
        }
        self.dialogues += 1;
        for turn in &dialogue.turns {
            let mut words = Vec::new();
            for word in text::words(&turn.text) {
                let spelling = if self.options.lowercase { word.text.to_lowercase() } else { word.text };
                let next_number = self.numbers.len() as u32;
                words.push(*self.numbers.entry(spelling).or_insert(next_number));
            }
            let voice = *voices.entry(turn.speaker.clone()).or_insert(self.voices.len());
            if voice >= self.voices.len() {
                self.voices.resize_with(voice + 1, Vec::new);
            }
            self.voices[voice].push(NumberedTurn { dialogue: self.dialogues, words });
        }
    }

    pub fn finish(self) -> Result<(Numbered, TrainOptions)> {
        let mut counts = vec![0; self.numbers.len()];
        for turn in self.voices.iter().flatten() {
            for &word in &turn.words {
                counts[word as usize] += 1;
            }
        }
        let mut kept = Vec::new();
        for (word, number) in self.numbers {
            if counts[number as usize] >= self.options.min_count {
                kept.push((word, number as usize));
            }
        }
        kept.sort_by_key(|&(_, number)| (Reverse(counts[number]), number));
        kept.truncate(self.options.max_words);
        if kept.len() < 2 {
            return Err(Cause::CorpusTooSmall { count: self.options.min_count }.into());
        }

        let mut numbered = Numbered::default();
        let mut rank_of_number = vec![None; counts.len()];
        for (rank, (word, number)) in kept.into_iter().enumerate() {
            rank_of_number[number] = Some(rank as u32);
            numbered.vocabulary.push(word);
            numbered.counts.push(counts[number]);
        }
        for turns in self.voices {
            numbered.add_voice(&turns, &rank_of_number);
        }
        Ok((numbered, self.options))
    }
}

impl Numbered {
    fn add_voice(&mut self, turns: &[NumberedTurn], rank_of_number: &[Option<u32>]) {
        let voice_start = self.words.len();
        let mut pieces = Vec::new();
        let mut sides = Vec::new();
        for side in turns.chunk_by(|first, second| first.dialogue == second.dialogue) {
            let side_start = self.words.len();
            for turn in side {
                let turn_start = self.words.len();
                self.words.extend(turn.words.iter().filter_map(|&number| rank_of_number[number as usize]));
                for start in (turn_start..self.words.len()).step_by(MAX_UTTERANCE) {
                    pieces.push(start..self.words.len().min(start + MAX_UTTERANCE));
                }
            }
            if self.words.len() > side_start {
                sides.push(side_start..self.words.len());
            }
        }
        self.sides.push(sides);
        for words in pieces {
            self.utterances.push(Utterance { words, voice: voice_start..self.words.len() });
        }
    }
}
