//! Choosing the strangers' turns that may stand in for each turn of a dialogue.

use std::collections::BTreeMap;
use std::ops::Range;

use entrain_core::random::Random;

use super::pool::{Pool, Source};

pub struct StandIns<'a> {
    /// The strangers' texts that stand in for any turn.
    pub texts: Vec<&'a str>,
    /// For each turn, the positions of its stand-ins in `texts`.
    pub of_turn: Vec<Range<usize>>,
}

impl<'a> StandIns<'a> {
    /// `sources` and `lengths` have an entry for each turn of the dialogue with this `key`.
    pub fn choose(
        pool: &'a Pool,
        key: u64,
        sources: &[Source],
        lengths: &[usize],
        count_words: impl Fn(&str) -> usize,
        random: &mut Random,
    ) -> Self {
        let mut turns_by_block: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for (turn, source) in sources.iter().enumerate() {
            turns_by_block.entry(source.block).or_default().push(turn);
        }
        let mut stand_ins = StandIns { texts: Vec::new(), of_turn: vec![0..0; lengths.len()] };
        for (block, turns) in turns_by_block {
            let strangers = pool.strangers(block, key, &count_words);
            let stranger_lengths: Vec<usize> = strangers.iter().map(|stranger| stranger.length).collect();
            let wanted = pool.stand_in_count(strangers.len());
            let mut is_chosen = vec![false; strangers.len()];
            for &turn in &turns {
                let chosen = of_like_length(&stranger_lengths, lengths[turn], wanted, random);
                is_chosen[chosen.clone()].fill(true);
                stand_ins.of_turn[turn] = chosen;
            }

            // Only the chosen texts are kept, since every text is split into words or encoded later.
            let mut new_positions = Vec::new();
            for (stranger, is_chosen) in strangers.iter().zip(is_chosen) {
                new_positions.push(stand_ins.texts.len());
                if is_chosen {
                    stand_ins.texts.push(stranger.text);
                }
            }
            for &turn in &turns {
                let chosen = &mut stand_ins.of_turn[turn];
                let count = chosen.len();
                if count > 0 {
                    let start = new_positions[chosen.start];
                    *chosen = start..start + count;
                }
            }
        }
        stand_ins
    }
}

/// The `wanted` strangers' turns that are nearest to this `length`, by ratio.
/// `stranger_lengths` is in rising order.
fn of_like_length(stranger_lengths: &[usize], length: usize, wanted: usize, random: &mut Random) -> Range<usize> {
    if length == 0 {
        return 0..0;
    }

    // Where more than enough have the very same length, take some of them from a random place.
    let mut start = stranger_lengths.partition_point(|&other| other < length);
    let mut end = stranger_lengths.partition_point(|&other| other <= length);
    let spare = (end - start).saturating_sub(wanted);
    start += random.below(spare + 1);
    end = end.min(start + wanted);

    while end - start < wanted {
        let takes_shorter = if start == 0 {
            false
        } else if end == stranger_lengths.len() {
            true
        } else {
            // The same as length / shorter < longer / length.
            stranger_lengths[start - 1] as u64 * stranger_lengths[end] as u64 > (length as u64).pow(2)
        };
        if takes_shorter {
            start -= 1;
        } else {
            end += 1;
        }
    }
    start..end
}
