//! Everything about one pair's style, put together.

use entrain_core::dialogue::Turn;
use entrain_core::language::Language;
use entrain_style::Dimension;

use super::evidence::evidence;
use super::pairs::TalkingPair;
use super::pattern::{self, DIMENSION_BARS, Finding, OVERALL_BARS};
use super::track::{Track, count_within};
use super::{reference, rounded_level, ways};
use crate::result::{Evidence, Pair, Pattern, Shift};

/// Two who stay alike are said to move together if each moves this far.
const JOINT_MOVE: f64 = 0.25;

/// What all the pairs of a dialogue share.
pub struct Describer<'a> {
    turns: &'a [Turn],
    language: Language,
    /// One for each speaker.
    tracks: &'a [Track],
    /// Among many pairs one will seem to move by chance, so each then has a higher bar to clear.
    strictness: f64,
}

impl<'a> Describer<'a> {
    pub fn new(turns: &'a [Turn], language: Language, tracks: &'a [Track], pairs: &[TalkingPair]) -> Self {
        let mut describer = Describer { turns, language, tracks, strictness: 1.0 };
        let tested = pairs.iter().filter(|talking| describer.say_enough(talking)).count();
        describer.strictness = (tested as f64 / 2.0).max(1.0);
        describer
    }

    /// Without its borrowings.
    pub fn describe(&self, talking: &TalkingPair) -> Pair {
        let tracks = self.tracks_of(talking);
        let mut pair = Pair {
            speakers: talking.speakers,
            exchanges: talking.exchanges,
            turn_count: tracks.iter().map(|track| count_within(&track.turns, &talking.turns)).sum(),
            pattern: Pattern::Unclear,
            too_little: true,
            only_on: None,
            mover: None,
            from_turn: None,
            levels: None,
            gap_start: None,
            gap_end: None,
            p: None,
            shifts: Vec::new(),
            contrasts: Vec::new(),
            comparison: None,
            evidence: Evidence::default(),
            borrowings: Vec::new(),
        };
        if !self.say_enough(talking) {
            return pair;
        }
        let observations = tracks.map(|track| track.on(None, &talking.turns));
        let Some(mut finding) = pattern::find(observations, OVERALL_BARS, self.strictness) else { return pair };
        pair.too_little = false;
        pair.levels = Some(finding.levels.map(rounded_level));
        pair.gap_start = Some(rounded_level(finding.gap_start()));
        pair.gap_end = Some(rounded_level(finding.gap_end()));
        pair.comparison = reference::compare(&finding, pair.turn_count, self.language);

        if matches!(finding.pattern, Pattern::Alike | Pattern::Unclear)
            && let Some((dimension, movement)) = self.movement_on_one_dimension(talking)
        {
            pair.only_on = Some(dimension);
            finding = movement;
        }
        pair.pattern = finding.pattern;
        pair.mover = finding.mover.map(|side| talking.speakers[side]);
        pair.from_turn = finding.from_turn;
        pair.p = finding.p;
        pair.shifts = self.shifts(talking, &finding, pair.only_on);
        if !finding.pattern.is_movement() {
            pair.contrasts = ways::contrasts(tracks, &talking.turns);
        }
        let observations = tracks.map(|track| track.on(pair.only_on, &talking.turns));
        pair.evidence = evidence(&finding, pair.only_on, observations, self.turns, self.language);
        pair
    }

    fn tracks_of(&self, talking: &TalkingPair) -> [&'a Track; 2] {
        talking.speakers.map(|speaker| &self.tracks[speaker])
    }

    fn say_enough(&self, talking: &TalkingPair) -> bool {
        self.tracks_of(talking).iter().all(|track| track.says_enough(&talking.turns))
    }

    /// To take up a partner's emoji, and nothing else, hardly shows in the overall style.
    fn movement_on_one_dimension(&self, talking: &TalkingPair) -> Option<(Dimension, Finding)> {
        let mut movements = Vec::new();
        for dimension in Dimension::ALL {
            let observations = self.tracks_of(talking).map(|track| track.on(Some(dimension), &talking.turns));
            if let Some(finding) = pattern::find(observations, DIMENSION_BARS, self.strictness)
                && finding.pattern.is_movement()
            {
                movements.push((dimension, finding));
            }
        }
        movements.into_iter().max_by(|a, b| a.1.change().total_cmp(&b.1.change()))
    }

    fn shifts(&self, talking: &TalkingPair, finding: &Finding, only_on: Option<Dimension>) -> Vec<Shift> {
        let [first, second] = finding.ends.map(|ends| ends.change());
        let move_together =
            finding.pattern == Pattern::Alike && (first.min(second) >= JOINT_MOVE || first.max(second) <= -JOINT_MOVE);
        let mut shifts = Vec::new();
        for (side, speaker) in talking.speakers.into_iter().enumerate() {
            let moves = finding.pattern.is_movement() && finding.mover.is_none_or(|mover| mover == side);
            if !moves && !move_together {
                continue;
            }
            let ends = finding.ends[side];
            match only_on {
                Some(dimension) => shifts.push(ways::shift(speaker, dimension, ends)),
                None => shifts.extend(ways::shifts(speaker, &self.tracks[speaker], &talking.turns, finding.ramp, ends)),
            }
        }
        ways::sort_largest_first(&mut shifts);
        shifts
    }
}
