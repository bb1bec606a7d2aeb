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
/// Of a longer dialogue, this many are taken, evenly spread.
const TURNS_A_DIALOGUE: usize = 200;

/// It depends on the text alone, so neither a dialogue's id nor its place in a file changes its draws.
pub fn key(dialogue: &Dialogue, seed: u32) -> u64 {
    let hash = dialogue
        .texts()
        .fold(Sha256::new_with_prefix(seed.to_le_bytes()), |hash, text| hash.chain_update(text).chain_update([0]));
    hash.finalize().iter().take(8).fold(0, |key, &byte| key << 8 | u64::from(byte))
}

#[derive(Default)]
struct Block {
    keys: Vec<u64>,
    /// Each with its dialogue's key.
    turns: Vec<(u64, String)>,
    /// Each turn's length in words and its place, the shortest first. Few runs need every block's.
    by_length: OnceLock<Vec<(usize, usize)>>,
}

pub struct Pool {
    blocks: Vec<Block>,
}

impl Pool {
    pub fn new(corpus: &[&Dialogue], seed: u32) -> Result<Self> {
        let mut keyed: Vec<(u64, &Dialogue)> = corpus.iter().map(|&dialogue| (key(dialogue, seed), dialogue)).collect();
        keyed.sort_by_key(|&(key, _)| key);
        keyed.dedup_by_key(|(key, _)| *key);
        if keyed.len() < LEAST_DIALOGUES {
            return Err(Cause::SmallPool { least: LEAST_DIALOGUES }.into());
        }
        let taken = |dialogue: &Dialogue| dialogue.turns.len().min(TURNS_A_DIALOGUE);
        let (mut blocks, mut turns_left) =
            (Vec::<Block>::new(), keyed.iter().map(|(_, dialogue)| taken(dialogue)).sum::<usize>());
        for (index, &(key, dialogue)) in keyed.iter().enumerate() {
            let is_full = |block: &Block| block.keys.len() >= LEAST_DIALOGUES && block.turns.len() >= BLOCK_TURNS;
            let fills_another = keyed.len() - index >= LEAST_DIALOGUES && turns_left >= BLOCK_TURNS / 2;
            blocks.extend(blocks.last().is_none_or(|block| is_full(block) && fills_another).then(Block::default));
            let (last, count) = (blocks.len() - 1, taken(dialogue));
            blocks[last].keys.push(key);
            blocks[last]
                .turns
                .extend((0..count).map(|step| (key, dialogue.turns[step * dialogue.turns.len() / count].text.clone())));
            turns_left -= count;
        }
        Ok(Pool { blocks })
    }

    /// For signatures.
    pub fn bytes(&self) -> Vec<u8> {
        self.blocks.iter().flat_map(|block| &block.keys).flat_map(|key| key.to_le_bytes()).collect()
    }

    /// A dialogue from outside the corpus gets a block too.
    pub fn block_of(&self, key: u64) -> usize {
        self.blocks.partition_point(|block| block.keys[0] <= key).saturating_sub(1)
    }

    /// The other dialogues' turns that have words, with their lengths, the shortest first.
    pub fn strangers(&self, key: u64, length: impl Fn(&str) -> usize) -> Vec<(usize, &str)> {
        let block = &self.blocks[self.block_of(key)];
        let by_length = block.by_length.get_or_init(|| {
            let mut lengths: Vec<(usize, usize)> = block.turns.iter().map(|(_, text)| length(text)).zip(0..).collect();
            Random::new(block.keys[0]).shuffle(&mut lengths);
            lengths.sort_by_key(|&(length, _)| length);
            lengths
        });
        let others = by_length.iter().filter(|&&(length, place)| length > 0 && block.turns[place].0 != key);
        others.map(|&(length, place)| (length, block.turns[place].1.as_str())).collect()
    }
}
