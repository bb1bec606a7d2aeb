//! The strangers' turns that a swap draws on.
//!
//! A corpus is cut into blocks of a few dialogues, and each is the pool of its own members. A block's encodings fit
//! in the cache, and every turn stands in about as often as any other, which one small pool for all would not give.

use std::sync::OnceLock;

use entrain_core::dialogue::Dialogue;
use entrain_core::error::{Cause, Result};
use entrain_core::random::Random;
use sha2::{Digest, Sha256};

pub const LEAST_DIALOGUES: usize = 5;
const BLOCK_TURNS: usize = 1000;
/// Of a longer dialogue, this many turns are taken, evenly spread.
const TURNS_PER_DIALOGUE: usize = 200;

/// A hash of the text alone, so that neither a dialogue's id nor its place in a file changes its draws.
pub fn key(dialogue: &Dialogue, seed: u32) -> u64 {
    let mut hash = Sha256::new_with_prefix(seed.to_le_bytes());
    for text in dialogue.texts() {
        hash.update(text);
        hash.update([0]);
    }
    let mut first_bytes = [0; 8];
    first_bytes.copy_from_slice(&hash.finalize()[..8]);
    u64::from_be_bytes(first_bytes)
}

/// A turn of another dialogue.
pub struct Stranger<'a> {
    pub text: &'a str,
    /// In words.
    pub length: usize,
}

struct PoolTurn {
    dialogue_key: u64,
    text: String,
}

#[derive(Default)]
struct Block {
    /// Of its dialogues, in rising order.
    keys: Vec<u64>,
    turns: Vec<PoolTurn>,
    /// Each turn's length and position, the shortest first. Worked out on first use, as few runs need every block.
    by_length: OnceLock<Vec<(usize, usize)>>,
}

impl Block {
    fn is_full(&self) -> bool {
        self.keys.len() >= LEAST_DIALOGUES && self.turns.len() >= BLOCK_TURNS
    }

    fn add(&mut self, key: u64, dialogue: &Dialogue) {
        self.keys.push(key);
        let count = turns_taken(dialogue);
        for step in 0..count {
            let turn = &dialogue.turns[step * dialogue.turns.len() / count];
            self.turns.push(PoolTurn { dialogue_key: key, text: turn.text.clone() });
        }
    }

    fn sort_by_length(&self, count_words: impl Fn(&str) -> usize) -> Vec<(usize, usize)> {
        let mut by_length = Vec::new();
        for (position, turn) in self.turns.iter().enumerate() {
            by_length.push((count_words(&turn.text), position));
        }
        // Without this, neighbours of one length would all come from one dialogue.
        Random::new(self.keys[0]).shuffle(&mut by_length);
        by_length.sort_by_key(|&(length, _)| length);
        by_length
    }
}

fn turns_taken(dialogue: &Dialogue) -> usize {
    dialogue.turns.len().min(TURNS_PER_DIALOGUE)
}

pub struct Pool {
    blocks: Vec<Block>,
}

impl Pool {
    pub fn new(corpus: &[&Dialogue], seed: u32) -> Result<Self> {
        let mut members = Vec::new();
        for &dialogue in corpus {
            members.push((key(dialogue, seed), dialogue));
        }
        members.sort_by_key(|&(key, _)| key);
        members.dedup_by_key(|(key, _)| *key);
        if members.len() < LEAST_DIALOGUES {
            return Err(Cause::SmallPool { least: LEAST_DIALOGUES }.into());
        }

        let mut blocks = Vec::new();
        let mut block = Block::default();
        let mut turns_left: usize = members.iter().map(|(_, dialogue)| turns_taken(dialogue)).sum();
        for (index, &(key, dialogue)) in members.iter().enumerate() {
            let rest_fills_a_block = members.len() - index >= LEAST_DIALOGUES && turns_left >= BLOCK_TURNS / 2;
            if block.is_full() && rest_fills_a_block {
                blocks.push(block);
                block = Block::default();
            }
            block.add(key, dialogue);
            turns_left -= turns_taken(dialogue);
        }
        blocks.push(block);
        Ok(Pool { blocks })
    }

    /// What tells this pool from any other, for signatures.
    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for block in &self.blocks {
            for key in &block.keys {
                bytes.extend(key.to_le_bytes());
            }
        }
        bytes
    }

    /// A dialogue from outside the corpus gets a block too.
    pub fn block_of(&self, key: u64) -> usize {
        self.blocks.partition_point(|block| block.keys[0] <= key).saturating_sub(1)
    }

    /// The turns that have words, of the other dialogues in this one's block. The shortest come first.
    pub fn strangers(&self, key: u64, count_words: impl Fn(&str) -> usize) -> Vec<Stranger<'_>> {
        let block = &self.blocks[self.block_of(key)];
        let mut strangers = Vec::new();
        for &(length, position) in block.by_length.get_or_init(|| block.sort_by_length(count_words)) {
            let turn = &block.turns[position];
            if length > 0 && turn.dialogue_key != key {
                strangers.push(Stranger { text: &turn.text, length });
            }
        }
        strangers
    }
}
