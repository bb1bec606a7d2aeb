//! A corpus as word numbers.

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
    /// A voice is one speaker in a dialogue, or in a file. Each of its turns has its dialogue's number.
    voices: Vec<Vec<(usize, Vec<u32>)>>,
    dialogues: usize,
}

pub struct Utterance {
    pub words: Range<usize>,
    /// All the words of its voice, its own among them.
    pub voice: Range<usize>,
}

/// Words are numbered by frequency, and the rare ones are gone.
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
            let number = |word: text::Word| {
                let next = self.numbers.len() as u32;
                *self
                    .numbers
                    .entry(if self.options.lowercase { word.text.to_lowercase() } else { word.text })
                    .or_insert(next)
            };
            let words = text::words(&turn.text).into_iter().map(number).collect();
            let voice = *voices.entry(turn.speaker.clone()).or_insert(self.voices.len());
            self.voices.resize_with(self.voices.len().max(voice + 1), Vec::new);
            self.voices[voice].push((self.dialogues, words));
        }
    }

    pub fn finish(self) -> Result<(Numbered, TrainOptions)> {
        let mut counts = vec![0; self.numbers.len()];
        self.voices.iter().flatten().flat_map(|(_, words)| words).for_each(|&word| counts[word as usize] += 1);
        let mut kept: Vec<(String, usize)> =
            self.numbers.into_iter().map(|(word, number)| (word, number as usize)).collect();
        kept.retain(|&(_, number)| counts[number] >= self.options.min_count);
        kept.sort_by_key(|&(_, number)| (std::cmp::Reverse(counts[number]), number));
        kept.truncate(self.options.max_words);
        if kept.len() < 2 {
            return Err(Cause::CorpusTooSmall { count: self.options.min_count }.into());
        }
        let mut ranks = vec![None; counts.len()];
        kept.iter().zip(0..).for_each(|(&(_, number), rank)| ranks[number] = Some(rank));

        let (mut words, mut utterances, mut sides) = (Vec::new(), Vec::new(), Vec::new());
        for turns in self.voices {
            let (start, mut pieces) = (words.len(), Vec::new());
            for (dialogue, turn) in turns {
                let first = words.len();
                words.extend(turn.into_iter().filter_map(|number| ranks[number as usize]));
                pieces.extend(
                    (first..words.len())
                        .step_by(MAX_UTTERANCE)
                        .map(|at| (dialogue, at..words.len().min(at + MAX_UTTERANCE))),
                );
            }
            sides.push(
                pieces.chunk_by(|a, b| a.0 == b.0).map(|side| side[0].1.start..side[side.len() - 1].1.end).collect(),
            );
            utterances
                .extend(pieces.into_iter().map(|(_, piece)| Utterance { words: piece, voice: start..words.len() }));
        }
        let (vocabulary, counts) = kept.into_iter().map(|(word, number)| (word, counts[number])).unzip();
        Ok((Numbered { vocabulary, counts, words, utterances, sides }, self.options))
    }
}
