//! Words and phrases that one speaker brings into the dialogue and a partner then takes up.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use std::ops::Range;

use entrain_core::stats::rounded;

use super::tokens::Token;
use crate::result::{Borrowing, Place};

/// A word that comes back after more turns than this was more likely found again than borrowed.
const REACH: usize = 12;
/// A word alone reaches this if it is not among the 700 or so commonest.
const LEAST_WEIGHT: f64 = 2.5;

/// What a borrowing is noticed by: a word, or two words that do not commonly stand together.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    Word(u32),
    Pair(u32, u32),
}

/// The latest use of a key by the speaker who used it first.
#[derive(Clone, Copy)]
struct Use {
    speaker: usize,
    turn: usize,
    token: usize,
}

/// Reads a dialogue's turns in order, and keeps the words of the latest few only.
#[derive(Default)]
pub struct Finder {
    /// The latest turn first.
    recent: VecDeque<Vec<Token>>,
    uses: HashMap<Key, Use>,
    /// The keys that each speaker has used after somebody else, with the borrowing that it made, if any.
    later_uses: HashMap<(Key, usize), Option<usize>>,
    /// Each with how often its borrower has used it again.
    found: Vec<(Borrowing, usize)>,
}

impl Finder {
    pub fn read(&mut self, turn: usize, speaker: usize, text: &str, tokens: Vec<Token>) {
        let found_before = self.found.len();
        let mut taken_until = 0;
        for token in 0..tokens.len() {
            for key in keys(&tokens, token) {
                let here = Use { speaker, turn, token };
                let Some(source) = self.note_use(key, here, found_before) else { continue };
                if token < taken_until || turn - source.turn > REACH {
                    continue;
                }
                let source_tokens = &self.recent[turn - source.turn - 1];
                let run = shared_run(&tokens, token, source_tokens, source.token, taken_until);
                let weight = weight(&tokens[run.clone()]);
                if weight < LEAST_WEIGHT {
                    continue;
                }
                let source_start = source.token + run.start - token;
                let source_range = bytes(source_tokens, source_start..source_start + run.len());
                let range = bytes(&tokens, run.clone());
                taken_until = tokens.partition_point(|token| token.range.start < range.end);
                self.later_uses.insert((key, speaker), Some(self.found.len()));
                let borrowing = Borrowing {
                    phrase: text[range.clone()].to_owned(),
                    lender: source.speaker,
                    borrower: speaker,
                    source: Place { turn: source.turn, range: source_range },
                    taken: Place { turn, range },
                    weight,
                };
                self.found.push((borrowing, 0));
            }
        }
        self.recent.push_front(tokens);
        self.recent.truncate(REACH);
    }

    /// Gives the lender's use if the key is another's and this speaker has not used it before.
    fn note_use(&mut self, key: Key, here: Use, found_before: usize) -> Option<Use> {
        let first_speakers_use = self.uses.entry(key).or_insert(here);
        if first_speakers_use.speaker == here.speaker {
            *first_speakers_use = here;
            return None;
        }
        match self.later_uses.entry((key, here.speaker)) {
            Entry::Vacant(entry) => {
                entry.insert(None);
                Some(*first_speakers_use)
            }
            Entry::Occupied(entry) => {
                if let Some(borrowing) = *entry.get()
                    && borrowing < found_before
                {
                    self.found[borrowing].1 += 1;
                }
                None
            }
        }
    }

    /// In the order of the turns. A phrase that its borrower goes on using weighs more than one that is echoed once.
    pub fn finish(self) -> Vec<Borrowing> {
        let mut borrowings = Vec::new();
        for (mut borrowing, repeats) in self.found {
            borrowing.weight = rounded(borrowing.weight * (1.0 + libm::log1p(repeats as f64) / 3.0));
            borrowings.push(borrowing);
        }
        borrowings
    }
}

/// The keys that start at a token.
fn keys(tokens: &[Token], place: usize) -> Vec<Key> {
    let mut keys = Vec::new();
    let token = &tokens[place];
    let Some(word) = token.word.filter(|_| token.rarity > 0.0) else { return keys };
    keys.push(Key::Word(word));
    if let Some(next) = tokens.get(place + 1)
        && let Some(next_word) = next.word
        && next.rarity > 0.0
        && !next.follows_commonly
    {
        keys.push(Key::Pair(word, next_word));
    }
    keys
}

/// The longest run of tokens around `place`, from `earliest` on, that the source has around `source_place`, without
/// the words of grammar at its ends.
fn shared_run(tokens: &[Token], place: usize, source: &[Token], source_place: usize, earliest: usize) -> Range<usize> {
    let is_shared = |index: usize| {
        let twin = (source_place + index).checked_sub(place).and_then(|twin| source.get(twin));
        tokens[index].word.is_some() && twin.is_some_and(|twin| twin.word == tokens[index].word)
    };
    let mut run = place..place + 1;
    let mut index = place;
    while index > earliest && is_shared(index - 1) {
        index -= 1;
        if tokens[index].rarity > 0.0 {
            run.start = index;
        }
    }
    index = place + 1;
    while index < tokens.len() && is_shared(index) {
        if tokens[index].rarity > 0.0 {
            run.end = index + 1;
        }
        index += 1;
    }
    run
}

fn weight(phrase: &[Token]) -> f64 {
    let added: f64 = phrase[1..].iter().map(Token::added_rarity).sum();
    phrase[0].rarity + added
}

/// The bytes of a run of tokens, with the ending of its last word.
fn bytes(tokens: &[Token], run: Range<usize>) -> Range<usize> {
    let mut last = run.end - 1;
    while tokens.get(last + 1).is_some_and(|next| next.is_ending) {
        last += 1;
    }
    tokens[run.start].range.start..tokens[last].range.end
}
