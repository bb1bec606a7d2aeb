//! Who talks to whom.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use entrain_core::dialogue::SpeakerIndex;

/// In a group, one speaker follows another now and then without talking to them.
const LEAST_EXCHANGES_IN_A_GROUP: usize = 3;
/// How many turns before a pair's first exchange, and after their last, still count as their conversation.
const MARGIN: usize = 10;

pub struct TalkingPair {
    pub speakers: [usize; 2],
    pub exchanges: usize,
    /// The stretch of the dialogue in which they talk to each other.
    pub turns: Range<usize>,
}

/// Those with the most exchanges come first.
pub fn talking_pairs(speakers: &SpeakerIndex) -> Vec<TalkingPair> {
    let turn_count = speakers.of_turn.len();
    let mut found: BTreeMap<[usize; 2], TalkingPair> = BTreeMap::new();
    for (turn, &speaker) in speakers.of_turn.iter().enumerate() {
        let Some(parent) = speakers.parents[turn] else { continue };
        let partner = speakers.of_turn[parent];
        if partner == speaker {
            continue;
        }
        let speakers = [speaker.min(partner), speaker.max(partner)];
        let start = parent.saturating_sub(MARGIN);
        let end = turn_count.min(turn + 1 + MARGIN);
        let pair = found.entry(speakers).or_insert(TalkingPair { speakers, exchanges: 0, turns: start..end });
        pair.exchanges += 1;
        pair.turns = pair.turns.start.min(start)..end;
    }

    if speakers.names.len() == 2 {
        let exchanges = found.values().map(|pair| pair.exchanges).sum();
        return vec![TalkingPair { speakers: [0, 1], exchanges, turns: 0..turn_count }];
    }
    let mut pairs: Vec<TalkingPair> = found.into_values().collect();
    pairs.retain(|pair| pair.exchanges >= LEAST_EXCHANGES_IN_A_GROUP);
    pairs.sort_by_key(|pair| Reverse(pair.exchanges));
    pairs
}
