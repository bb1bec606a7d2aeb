//! Surrogate dialogues: for each turn, the text that stands in for it when it is somebody's partner turn.

use std::collections::HashSet;
use std::ops::Range;

use entrain_core::dialogue::SpeakerIndex;
use entrain_core::random::Random;

/// How many strangers' turns can stand in for one turn. A small pool allows few, if they are to be of its length.
const STAND_INS: std::ops::RangeInclusive<usize> = 4..=32;
const POOL_TURNS_A_STAND_IN: usize = 16;
/// A long dialogue is shuffled in stretches of about this many of a speaker's turns, which bounds the pairs to score.
const STRETCH: usize = 200;

/// A draw has a text's place for each turn. The dialogue's own texts come first, then the strangers'.
///
/// In the first half of the draws no turn stays itself, and they give the chance level. In the second half the real
/// turn is as likely as any stand-in, which makes the p-value exact however few stand-ins there are.
pub struct Draws(pub Vec<Vec<u32>>);

impl Draws {
    /// `strangers` has their lengths, in rising order. A turn without words stays as it is.
    pub fn swapped(lengths: &[usize], strangers: &[usize], count: usize, mut random: Random) -> Self {
        let wanted =
            (strangers.len() / POOL_TURNS_A_STAND_IN).clamp(*STAND_INS.start(), *STAND_INS.end()).min(strangers.len());
        let like = |&length: &usize| if length == 0 { 0..0 } else { nearest(strangers, length, wanted, &mut random) };
        let stand_ins: Vec<Range<usize>> = lengths.iter().map(like).collect();
        let draw = |index: usize| {
            let pick = |(turn, stand_ins): (usize, &Range<usize>)| {
                let choice = random.below(stand_ins.len() + usize::from(index >= count));
                stand_ins.clone().nth(choice).map_or(turn, |stranger| lengths.len() + stranger) as u32
            };
            stand_ins.iter().enumerate().map(pick).collect()
        };
        Draws((0..2 * count).map(draw).collect())
    }

    pub fn shuffled(cast: &SpeakerIndex, lengths: &[usize], count: usize, mut random: Random) -> Self {
        let mut sides = vec![Vec::new(); cast.names.len()];
        (0..lengths.len()).filter(|&turn| lengths[turn] > 0).for_each(|turn| sides[cast.of_turn[turn]].push(turn));
        let stretch = |side: &Vec<usize>| side.len().div_ceil(side.len().div_ceil(STRETCH).max(1)).max(1);
        let stretches: Vec<&[usize]> = sides.iter().flat_map(|side| side.chunks(stretch(side))).collect();
        let draw = |index: usize| {
            let mut texts: Vec<u32> = (0..lengths.len() as u32).collect();
            for turns in &stretches {
                // Fisher and Yates's shuffle, or Sattolo's, in which nothing keeps its place.
                (1..turns.len())
                    .rev()
                    .for_each(|last| texts.swap(turns[last], turns[random.below(last + usize::from(index >= count))]));
            }
            texts
        };
        Draws((0..2 * count).map(draw).collect())
    }

    /// For each speaker, how many of the draws behind the p-value give them different partner turns.
    pub fn distinct(&self, cast: &SpeakerIndex) -> Vec<usize> {
        let mut seen = vec![HashSet::new(); cast.names.len()];
        for draw in &self.0[self.0.len() / 2..] {
            let mut by_speaker = vec![0u64; seen.len()];
            for (turn, (&text, &speaker)) in draw.iter().zip(&cast.of_turn).enumerate() {
                by_speaker[speaker] ^= Random::new((turn as u64) << 32 | u64::from(text)).next();
            }
            let all = by_speaker.iter().fold(0, |all, own| all ^ own);
            seen.iter_mut().zip(by_speaker).for_each(|(seen, own)| _ = seen.insert(all ^ own));
        }
        seen.iter().map(HashSet::len).collect()
    }
}

/// A run of `count` of the sorted `lengths` that are nearest to `length`, by ratio.
fn nearest(lengths: &[usize], length: usize, count: usize, random: &mut Random) -> Range<usize> {
    let mut run = lengths.partition_point(|&other| other < length)..lengths.partition_point(|&other| other <= length);
    run.start += random.below(run.len().saturating_sub(count) + 1);
    run.end = run.end.min(run.start + count);
    while run.len() < count {
        let shorter = run.start.checked_sub(1).map(|before| lengths[before] as u64);
        match (shorter, lengths.get(run.end)) {
            (Some(shorter), longer)
                if longer.is_none_or(|&longer| shorter * longer as u64 > (length as u64).pow(2)) =>
            {
                run.start -= 1
            }
            _ => run.end += 1,
        }
    }
    run
}
