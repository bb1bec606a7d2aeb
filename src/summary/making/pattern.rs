//! A pair's pattern on one scale, from how the gap between their styles changes.

use super::ramp::{Ends, Ramp, onset};
use super::track::{Observation, mean, merged, within};
use super::trend::{LEAST_P, Trend};
use crate::result::Pattern;

// These few thresholds were set on the model-written dialogues in `tests/`. Gaps are on a scale from 0 to 1.

/// Below this gap two speakers talk alike.
const ALIKE: f64 = 0.18;
/// A short dialogue has few orders to shuffle into, so a change that nobody could miss needs to beat fewer of them.
pub const OVERALL_BARS: &[Bar] = &[Bar { change: 0.18, p: 0.05 }, Bar { change: 0.3, p: 0.15 }];
/// One dimension rests on fewer marks than the overall style, and five of them are tried.
pub const DIMENSION_BARS: &[Bar] = &[Bar { change: 0.3, p: 0.01 }, Bar { change: 0.45, p: 0.06 }];
/// The change must also be this share of the wider gap. Two who go from far apart to a little farther stay apart.
const LEAST_SHARE_OF_GAP: f64 = 0.4;
/// The gap must change by this share of the fitted change between the first third and the last.
const LEAST_SHARE_IN_THIRDS: f64 = 0.4;
/// A speaker who does this share of the moving is the mover.
const MOVERS_SHARE: f64 = 0.7;
/// A longer conversation is taken in runs of turns. That bounds the work, and a passing mood is then no movement.
const MOST_RUNS: usize = 40;

/// A change of the gap is a movement if it is at least this large, and shuffles match it no more often than this.
pub struct Bar {
    change: f64,
    p: f64,
}

/// Everything with two values follows the order in which the speakers were given.
pub struct Finding {
    pub pattern: Pattern,
    /// 0 or 1.
    pub mover: Option<usize>,
    pub from_turn: Option<usize>,
    pub ramp: Ramp,
    pub levels: [f64; 2],
    pub ends: [Ends; 2],
    pub p: Option<f64>,
}

impl Finding {
    pub fn gap(&self) -> f64 {
        (self.levels[0] - self.levels[1]).abs()
    }

    pub fn gap_start(&self) -> f64 {
        (self.ends[0].from - self.ends[1].from).abs()
    }

    pub fn gap_end(&self) -> f64 {
        (self.ends[0].to - self.ends[1].to).abs()
    }

    pub fn change(&self) -> f64 {
        (self.gap_end() - self.gap_start()).abs()
    }
}

/// `strictness` divides each bar's `p`. `None` if a speaker has fewer than two observations.
pub fn find(speakers: [&[Observation]; 2], bars: &[Bar], strictness: f64) -> Option<Finding> {
    let [first, second] = speakers.map(|observations| merged(observations, MOST_RUNS));
    if first.len() < 2 || second.len() < 2 {
        return None;
    }
    let runs = [first.as_slice(), second.as_slice()];
    let trend = Trend::new(runs);
    let ramp = trend.ramp();
    let mut finding = Finding {
        pattern: Pattern::Unclear,
        mover: None,
        from_turn: None,
        ramp,
        levels: [mean(&first)?, mean(&second)?],
        ends: [ramp.fit(&first)?, ramp.fit(&second)?],
        p: None,
    };

    let change = finding.change();
    let gaps = gaps_by_third(runs);
    let wider_gap = finding.gap_start().max(finding.gap_end());
    let is_large = change >= LEAST_SHARE_OF_GAP * wider_gap && bars.iter().any(|bar| change >= bar.change);
    if is_large && lasts(&finding, &gaps) {
        finding.p = Some(trend.p());
    }
    let is_cleared =
        |bar: &Bar| change >= bar.change && finding.p.is_some_and(|p| p <= LEAST_P.max(bar.p / strictness));
    if bars.iter().any(is_cleared) {
        finding.pattern = if finding.gap_end() < finding.gap_start() { Pattern::Converge } else { Pattern::Diverge };
        finding.mover = mover(&finding);
        finding.from_turn = match finding.mover {
            Some(mover) => onset(runs[mover]),
            None => onset(&first).min(onset(&second)),
        };
    } else {
        finding.pattern = steady_pattern(&finding, &gaps);
    }
    Some(finding)
}

/// A ramp also fits one half of a move there and back, so the first and last thirds must bear it out.
fn lasts(finding: &Finding, gaps: &[f64]) -> bool {
    let [first, .., last] = gaps else { return false };
    let fitted = finding.ends[0].change() - finding.ends[1].change();
    (last - first) / fitted >= LEAST_SHARE_IN_THIRDS
}

fn mover(finding: &Finding) -> Option<usize> {
    let [first, second] = finding.ends;
    // Each one's part in the change of the gap. It is negative for one who moves against it.
    let direction = (first.change() - second.change()).signum();
    let parts = [direction * first.change(), -direction * second.change()];
    let whole = parts[0] + parts[1];
    parts.iter().position(|&part| part >= MOVERS_SHARE * whole)
}

/// To be alike or apart is to be so throughout, so no third of the conversation may plainly say otherwise.
fn steady_pattern(finding: &Finding, gaps: &[f64]) -> Pattern {
    let direction = (finding.levels[0] - finding.levels[1]).signum();
    if finding.gap() < ALIKE && gaps.iter().all(|gap| gap.abs() < 2.0 * ALIKE) {
        Pattern::Alike
    } else if finding.gap() >= ALIKE && gaps.iter().all(|gap| direction * gap >= ALIKE / 2.0) {
        Pattern::Apart
    } else {
        Pattern::Unclear
    }
}

/// The first speaker's level less the second's, in each third in which both speak.
fn gaps_by_third(runs: [&[Observation]; 2]) -> Vec<f64> {
    let mut turns: Vec<usize> = runs.concat().iter().map(|observation| observation.turn).collect();
    turns.sort_unstable();
    let mut gaps = Vec::new();
    for third in 0..3 {
        let range = turns[third * turns.len() / 3]..turns[(third + 1) * turns.len() / 3 - 1] + 1;
        if let [Some(first), Some(second)] = runs.map(|observations| mean(within(observations, &range))) {
            gaps.push(first - second);
        }
    }
    gaps
}
