//! The turns, and the marks in them, that show a pair's pattern.

use entrain_core::dialogue::Turn;
use entrain_core::language::Language;
use entrain_style::{Dimension, MarkKind};

use super::pattern::Finding;
use super::track::Observation;
use super::ways::toward_formal;
use crate::result::{Evidence, Place};

/// How many turns show one level of one speaker.
const TURNS_A_LEVEL: usize = 2;
const MARKS_A_TURN: usize = 12;

/// The finding and the observations are on `scale`, or with `None` on the overall scale.
pub fn evidence(
    finding: &Finding,
    scale: Option<Dimension>,
    speakers: [&[Observation]; 2],
    turns: &[Turn],
    language: Language,
) -> Evidence {
    // Each turn, with whether it is there to show the high end of the scale or the low.
    let mut shown: Vec<(usize, bool)> = Vec::new();
    for (side, observations) in speakers.into_iter().enumerate() {
        if !finding.pattern.is_movement() {
            let level = finding.levels[side];
            for part in observations.chunks(observations.len().div_ceil(3)) {
                shown.extend(typical(part, level).first().map(|&turn| (turn, level >= 0.5)));
            }
        } else if finding.mover.is_none_or(|mover| mover == side) {
            let ends = finding.ends[side];
            let middle = observations.partition_point(|observation| finding.ramp.progress(observation.turn) < 0.5);
            let (before, after) = observations.split_at(middle);
            shown.extend(typical(before, ends.from).into_iter().map(|turn| (turn, ends.change() < 0.0)));
            shown.extend(typical(after, ends.to).into_iter().map(|turn| (turn, ends.change() > 0.0)));
        }
    }
    shown.sort_unstable();

    let mut evidence = Evidence::default();
    for (turn, is_high) in shown {
        evidence.turns.push(turn);
        evidence.places.extend(marks(turn, &turns[turn].text, language, scale, is_high));
    }
    if let Some(from_turn) = finding.from_turn
        && let Err(index) = evidence.turns.binary_search(&from_turn)
    {
        evidence.turns.insert(index, from_turn);
    }
    evidence
}

/// The turns that lie near a level and have much to show for it, best first.
fn typical(observations: &[Observation], level: f64) -> Vec<usize> {
    let merit = |observation: &Observation| observation.weight - 2.0 * (observation.value - level).abs();
    let mut sorted = observations.to_vec();
    sorted.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
    sorted.iter().take(TURNS_A_LEVEL).map(|observation| observation.turn).collect()
}

fn marks(turn: usize, text: &str, language: Language, scale: Option<Dimension>, is_high: bool) -> Vec<Place> {
    let mut places: Vec<Place> = Vec::new();
    for mark in entrain_style::read(text, language).marks {
        let is_free = places.last().is_none_or(|last| last.range.end <= mark.range.start);
        if shows(mark.kind, scale, is_high) && is_free && places.len() < MARKS_A_TURN {
            places.push(Place { turn, range: mark.range });
        }
    }
    places
}

fn shows(kind: MarkKind, scale: Option<Dimension>, is_high: bool) -> bool {
    match scale {
        Some(dimension) => kind.dimension() == dimension && kind.raises() == is_high,
        None => {
            let direction = if kind.raises() { 1.0 } else { -1.0 };
            kind.is_notable() && (toward_formal(kind.dimension(), direction) > 0.0) == is_high
        }
    }
}
