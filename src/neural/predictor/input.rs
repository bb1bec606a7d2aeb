//! What a predictor sees of the turns before a reply.

use std::collections::HashMap;

use entrain_text as text;
use serde::{Deserialize, Serialize};

/// How many turns back a predictor looks.
pub const TURNS: usize = 4;
/// Of a longer turn, the end is read.
const WORDS_A_TURN: usize = 60;
/// Whether the responder said a turn, its length, whether it has a LID, and that LID.
pub const CUES: usize = 4;
/// About the logarithm of a usual turn's length, so that this cue is centred like the others.
const USUAL_LOG_LENGTH: f32 = 2.5;

/// A turn as lower-case words, with its own LID.
pub struct SeenTurn<'a> {
    pub speaker: &'a str,
    pub words: Vec<String>,
    pub lid: Option<f64>,
}

impl<'a> SeenTurn<'a> {
    pub fn new(turn: &'a entrain_core::dialogue::Turn, lid: Option<f64>) -> Self {
        let words = text::words(&turn.text).into_iter().map(|word| word.text.to_lowercase()).collect();
        SeenTurn { speaker: &turn.speaker, words, lid }
    }
}

/// At least one turn, and who speaks next.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub turns: &'a [SeenTurn<'a>],
    pub responder: Option<&'a str>,
}

/// The training LIDs' median and mean distance from it. The network works in these units.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Units {
    pub median: f64,
    pub spread: f64,
}

impl Units {
    pub fn standard(self, lid: f64) -> f32 {
        ((lid - self.median) / self.spread) as f32
    }

    pub fn lid(self, standard: f32) -> f64 {
        (self.median + f64::from(standard) * self.spread).clamp(0.0, 2.0)
    }
}

/// Contexts as numbers. A word or a turn that several of them share is there once.
#[derive(Default)]
pub struct Batch {
    /// Rows of the embeddings.
    pub words: Vec<usize>,
    /// Each a list of places in `words`.
    pub turns: Vec<Vec<usize>>,
    /// A slot is one turn in one context: its place in `turns`.
    pub slots: Vec<usize>,
    pub cues: Vec<[f32; CUES]>,
    /// Each a list of places in `slots`.
    pub contexts: Vec<Vec<usize>>,
}

/// Turns contexts into a batch.
pub struct Numbering {
    /// From 1; row 0 stands for every unknown word.
    rows: HashMap<String, usize>,
    pub units: Units,
    /// The paper's network sees only words, so its cues are all 0.
    has_cues: bool,
}

impl Numbering {
    pub fn new(words: &[String], units: Units, has_cues: bool) -> Self {
        Numbering { rows: words.iter().cloned().zip(1..).collect(), units, has_cues }
    }

    pub fn batch(&self, contexts: &[Context]) -> Batch {
        let mut batch = Batch::default();
        let mut word_places = HashMap::new();
        let mut turn_places = HashMap::new();
        for &Context { turns, responder } in contexts {
            let first_slot = batch.slots.len();
            for turn in &turns[turns.len().saturating_sub(TURNS)..] {
                let place = *turn_places.entry(std::ptr::from_ref(turn)).or_insert_with(|| {
                    let place_of = |row: usize| {
                        *word_places.entry(row).or_insert_with(|| {
                            batch.words.push(row);
                            batch.words.len() - 1
                        })
                    };
                    batch.turns.push(self.rows(turn).into_iter().map(place_of).collect());
                    batch.turns.len() - 1
                });
                batch.slots.push(place);
                batch.cues.push(if self.has_cues { self.cues(turn, responder) } else { [0.0; CUES] });
            }
            batch.contexts.push((first_slot..batch.slots.len()).collect());
        }
        batch
    }

    /// A blank turn is read as one unknown word.
    fn rows(&self, turn: &SeenTurn) -> Vec<usize> {
        let read = &turn.words[turn.words.len().saturating_sub(WORDS_A_TURN)..];
        let rows = read.iter().map(|word| self.rows.get(word).copied().unwrap_or(0));
        rows.chain(read.is_empty().then_some(0)).collect()
    }

    fn cues(&self, turn: &SeenTurn, responder: Option<&str>) -> [f32; CUES] {
        [
            f32::from(responder == Some(turn.speaker)),
            (turn.words.len() as f32).ln_1p() - USUAL_LOG_LENGTH,
            f32::from(turn.lid.is_some()),
            turn.lid.map_or(0.0, |lid| self.units.standard(lid)),
        ]
    }
}
