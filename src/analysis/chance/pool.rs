//! The strangers' turns that a swap draws on.
//!
//! The turns of each role in each condition are cut into blocks of a few dialogues, and each block is the pool of its
//! own members. A block's encodings fit in the cache, and every turn stands in about as often as any other, which one
//! small pool for all would not give.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use entrain_core::dialogue::Dialogue;
use entrain_core::error::{Cause, Result};
use entrain_core::random::Random;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::grouping::{Group, Grouping};
use crate::settings::Settings;

pub const LEAST_DIALOGUES: usize = 5;
/// Of a longer dialogue, this many turns are taken, evenly spread.
const TURNS_PER_DIALOGUE: usize = 200;
const LEAST_STAND_INS: usize = 4;

struct Sizes {
    block_turns: usize,
    /// A turn gets one stand-in for this many strangers' turns. With more, they would not be of its length.
    strangers_per_stand_in: usize,
    most_stand_ins: usize,
}

/// For a pool of one group. Published numbers rest on these.
const UNGROUPED: Sizes = Sizes { block_turns: 1000, strangers_per_stand_in: 16, most_stand_ins: 32 };
/// A dialogue draws on a block for each role. Ten stand-ins add a tenth to the variance of a score less its chance level.
const GROUPED: Sizes = Sizes { block_turns: 500, strangers_per_stand_in: 8, most_stand_ins: 10 };

/// Whose turns may stand in for a partner's.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Strangers {
    /// Speakers of the same role, in the same condition.
    #[default]
    Matched,
    /// Anyone.
    Any,
}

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

/// Whether enough of the dialogues differ.
pub fn can_swap(dialogues: &[&Dialogue]) -> bool {
    let mut keys = BTreeSet::new();
    for dialogue in dialogues {
        keys.insert(key(dialogue, 0));
        if keys.len() >= LEAST_DIALOGUES {
            return true;
        }
    }
    false
}

/// A turn of another dialogue.
pub struct Stranger<'a> {
    pub text: &'a str,
    /// In words.
    pub length: usize,
}

/// Where a turn's stand-ins come from.
#[derive(Clone, Copy)]
pub struct Source {
    pub block: usize,
    /// Too few dialogues have the turn's role and condition, so the block is a wider one.
    pub is_unmatched: bool,
}

/// The turns that some blocks are cut from.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Stratum {
    Group(Group),
    Role(Option<String>),
    Everyone,
}

impl Stratum {
    /// The narrowest first.
    fn all_with(group: &Group) -> [Stratum; 3] {
        [Stratum::Group(group.clone()), Stratum::Role(group.role.clone()), Stratum::Everyone]
    }
}

/// One dialogue's turns in one stratum.
struct Member {
    key: u64,
    /// Positions in the pool's texts.
    texts: Vec<usize>,
}

impl Member {
    fn new(key: u64, all_texts: &[usize]) -> Self {
        let count = all_texts.len().min(TURNS_PER_DIALOGUE);
        Member { key, texts: (0..count).map(|step| all_texts[step * all_texts.len() / count]).collect() }
    }
}

struct BlockTurn {
    dialogue_key: u64,
    text: usize,
    length: usize,
}

#[derive(Default)]
struct Block {
    /// In the order of their keys.
    members: Vec<Member>,
    turn_count: usize,
    /// The shortest first. Worked out on first use, as few runs need every block.
    by_length: OnceLock<Vec<BlockTurn>>,
}

impl Block {
    fn sort_by_length(&self, texts: &[String], count_words: impl Fn(&str) -> usize) -> Vec<BlockTurn> {
        let mut turns = Vec::new();
        for member in &self.members {
            for &text in &member.texts {
                turns.push(BlockTurn { dialogue_key: member.key, text, length: count_words(&texts[text]) });
            }
        }
        // Without this, neighbours of one length would all come from one dialogue.
        Random::new(self.members[0].key).shuffle(&mut turns);
        turns.sort_by_key(|turn| turn.length);
        turns
    }
}

fn cut_into_blocks(members: Vec<Member>, block_turns: usize) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut block = Block::default();
    let mut members_left = members.len();
    let mut turns_left: usize = members.iter().map(|member| member.texts.len()).sum();
    for member in members {
        let is_full = block.members.len() >= LEAST_DIALOGUES && block.turn_count >= block_turns;
        let rest_fills_a_block = members_left >= LEAST_DIALOGUES && turns_left >= block_turns / 2;
        if is_full && rest_fills_a_block {
            blocks.push(block);
            block = Block::default();
        }
        members_left -= 1;
        turns_left -= member.texts.len();
        block.turn_count += member.texts.len();
        block.members.push(member);
    }
    blocks.push(block);
    blocks
}

pub struct Pool {
    texts: Vec<String>,
    /// `None` where any turn may stand in for any other.
    grouping: Option<Grouping>,
    sizes: Sizes,
    blocks: Vec<Block>,
    /// The positions of each stratum's blocks. A stratum with too few dialogues is not here.
    strata: BTreeMap<Stratum, Vec<usize>>,
}

impl Pool {
    pub fn new(corpus: &[&Dialogue], settings: &Settings) -> Result<Self> {
        let mut dialogues = BTreeMap::new();
        for &dialogue in corpus {
            dialogues.entry(key(dialogue, settings.seed)).or_insert(dialogue);
        }
        if dialogues.len() < LEAST_DIALOGUES {
            return Err(Cause::SmallPool { least: LEAST_DIALOGUES }.into());
        }

        let grouping = Grouping::new(corpus, settings.condition.as_deref());
        let mut texts = Vec::new();
        let mut members: BTreeMap<Stratum, Vec<Member>> = BTreeMap::new();
        for (&key, dialogue) in &dialogues {
            let mut own_texts: BTreeMap<Stratum, Vec<usize>> = BTreeMap::new();
            for (text, group) in dialogue.texts().zip(grouping.groups(dialogue)) {
                for stratum in Stratum::all_with(&group) {
                    own_texts.entry(stratum).or_default().push(texts.len());
                }
                texts.push(text.to_owned());
            }
            for (stratum, own) in own_texts {
                members.entry(stratum).or_default().push(Member::new(key, &own));
            }
        }

        let group_count = members.keys().filter(|stratum| matches!(stratum, Stratum::Group(_))).count();
        let mut pool = Pool { texts, grouping: None, sizes: UNGROUPED, blocks: Vec::new(), strata: BTreeMap::new() };
        if settings.strangers == Strangers::Matched && group_count > 1 {
            pool.grouping = Some(grouping);
            pool.sizes = GROUPED;
        }
        for (stratum, members) in members {
            if stratum == Stratum::Everyone || (pool.is_grouped() && members.len() >= LEAST_DIALOGUES) {
                let first_block = pool.blocks.len();
                pool.blocks.extend(cut_into_blocks(members, pool.sizes.block_turns));
                pool.strata.insert(stratum, (first_block..pool.blocks.len()).collect());
            }
        }
        Ok(pool)
    }

    /// Whether stand-ins are matched by role and condition.
    pub fn is_grouped(&self) -> bool {
        self.grouping.is_some()
    }

    /// What tells this pool from any other, for signatures.
    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for block in &self.blocks {
            for member in &block.members {
                bytes.extend(member.key.to_le_bytes());
            }
        }
        bytes
    }

    /// One for each turn. A dialogue from outside the corpus gets them too.
    pub fn sources(&self, dialogue: &Dialogue, key: u64) -> Vec<Source> {
        let everyone = self.block_in(&self.strata[&Stratum::Everyone], key);
        let Some(grouping) = &self.grouping else {
            return vec![Source { block: everyone, is_unmatched: false }; dialogue.turns.len()];
        };
        let mut sources = Vec::new();
        for group in grouping.groups(dialogue) {
            let [of_group, of_role, _] = Stratum::all_with(&group).map(|stratum| self.strata.get(&stratum));
            let block = of_group.or(of_role).map_or(everyone, |blocks| self.block_in(blocks, key));
            sources.push(Source { block, is_unmatched: of_group.is_none() });
        }
        sources
    }

    fn block_in(&self, blocks: &[usize], key: u64) -> usize {
        let later = blocks.partition_point(|&block| self.blocks[block].members[0].key <= key);
        blocks[later.saturating_sub(1)]
    }

    /// A block's turns that have words, but for those of the dialogue with this `key`. The shortest come first.
    pub fn strangers(&self, block: usize, key: u64, count_words: impl Fn(&str) -> usize) -> Vec<Stranger<'_>> {
        let block = &self.blocks[block];
        let mut strangers = Vec::new();
        for turn in block.by_length.get_or_init(|| block.sort_by_length(&self.texts, count_words)) {
            if turn.length > 0 && turn.dialogue_key != key {
                strangers.push(Stranger { text: &self.texts[turn.text], length: turn.length });
            }
        }
        strangers
    }

    /// How many of this many strangers' turns stand in for one turn.
    pub fn stand_in_count(&self, strangers: usize) -> usize {
        let wanted = (strangers / self.sizes.strangers_per_stand_in).clamp(LEAST_STAND_INS, self.sizes.most_stand_ins);
        wanted.min(strangers)
    }
}
