//! Draws: copies of a dialogue in which each turn has a stand-in, for when it is somebody's partner turn.

use std::collections::HashSet;
use std::ops::Range;

use entrain_core::dialogue::SpeakerIndex;
use entrain_core::random::Random;

/// A long dialogue is shuffled in stretches of about this many of a speaker's turns, which bounds the pairs to score.
const STRETCH: usize = 200;

/// For each turn, the position of the text that stands in for it. The dialogue's own texts come first, and then the
/// strangers'.
pub type Draw = Vec<u32>;

/// In the first half of the draws no turn stays itself, and they give the chance level. In the second half the real
/// turn is as likely as any stand-in, which makes the p-value exact however few stand-ins there are.
pub struct Draws {
    pub all: Vec<Draw>,
}

impl Draws {
    /// `stand_ins` has, for each turn, the strangers' texts that may replace it. A turn with none stays.
    pub fn swapped(stand_ins: &[Range<usize>], count: usize, random: &mut Random) -> Self {
        let mut all = Vec::new();
        for index in 0..2 * count {
            let may_stay = index >= count;
            let mut draw = Draw::with_capacity(stand_ins.len());
            for (turn, texts) in stand_ins.iter().enumerate() {
                let choices = if may_stay { texts.len() + 1 } else { texts.len() };
                let choice = random.below(choices);
                let text = if choice < texts.len() { stand_ins.len() + texts.start + choice } else { turn };
                draw.push(text as u32);
            }
            all.push(draw);
        }
        Draws { all }
    }

    /// Each speaker's turns change places among themselves. A turn without words stays.
    pub fn shuffled(speakers: &SpeakerIndex, lengths: &[usize], count: usize, random: &mut Random) -> Self {
        let stretches = stretches(speakers, lengths);
        let mut all = Vec::new();
        for index in 0..2 * count {
            let may_stay = index >= count;
            let mut draw: Draw = (0..lengths.len() as u32).collect();
            for turns in &stretches {
                for last in (1..turns.len()).rev() {
                    // Fisher and Yates's shuffle, or Sattolo's, in which nothing keeps its place.
                    let choices = if may_stay { last + 1 } else { last };
                    draw.swap(turns[last], turns[random.below(choices)]);
                }
            }
            all.push(draw);
        }
        Draws { all }
    }

    /// For each speaker, how many of the draws behind the p-value give them different partner turns.
    pub fn distinct(&self, speakers: &SpeakerIndex) -> Vec<usize> {
        let mut seen = vec![HashSet::new(); speakers.names.len()];
        for draw in &self.all[self.all.len() / 2..] {
            // The hashes are joined by XOR, so a second XOR takes a speaker's own turns out again.
            let mut whole_hash = 0;
            let mut own_hashes = vec![0; speakers.names.len()];
            for (turn, &text) in draw.iter().enumerate() {
                let hash = Random::new((turn as u64) << 32 | u64::from(text)).next();
                whole_hash ^= hash;
                own_hashes[speakers.of_turn[turn]] ^= hash;
            }
            for (speaker, own_hash) in own_hashes.into_iter().enumerate() {
                seen[speaker].insert(whole_hash ^ own_hash);
            }
        }
        seen.iter().map(HashSet::len).collect()
    }
}

/// Each speaker's turns that have words, cut into stretches of equal length.
fn stretches(speakers: &SpeakerIndex, lengths: &[usize]) -> Vec<Vec<usize>> {
    let mut turns_by_speaker = vec![Vec::new(); speakers.names.len()];
    for (turn, &length) in lengths.iter().enumerate() {
        if length > 0 {
            turns_by_speaker[speakers.of_turn[turn]].push(turn);
        }
    }
    let mut stretches = Vec::new();
    for turns in turns_by_speaker {
        if turns.is_empty() {
            continue;
        }
        let stretch_count = turns.len().div_ceil(STRETCH);
        for stretch in turns.chunks(turns.len().div_ceil(stretch_count)) {
            stretches.push(stretch.to_vec());
        }
    }
    stretches
}
