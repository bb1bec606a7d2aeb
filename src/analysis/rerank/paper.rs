//! The blend of likelihood and nearness to the target. `docs/measures.md` states it.

use std::collections::HashSet;

use entrain_core::notice::Notice;
use entrain_core::stats::rounded;

use super::{Blend, Entry, Options};
use crate::measure::Reason;

/// Keeps a reciprocal finite.
const FLOOR: f64 = 1e-6;
/// In the smooth blend, missing the target by this much costs as much as one nat of likelihood.
const SMOOTH_SCALE: f64 = 0.1;

/// What the numbers that came with the candidates are.
#[derive(Clone, Copy, PartialEq)]
enum Scale {
    Absent,
    Log,
    Probability,
    Other,
}

impl Scale {
    fn of(entries: &[Entry]) -> Scale {
        let given: Vec<f64> = entries.iter().filter_map(|entry| entry.logprob).collect();
        match given {
            _ if given.is_empty() => Scale::Absent,
            _ if given.iter().all(|&value| value <= 0.0) => Scale::Log,
            _ if given.iter().all(|value| (0.0..=1.0).contains(value)) => Scale::Probability,
            _ => Scale::Other,
        }
    }
}

/// Fills in the terms and scores of `entries`, and sorts them best first.
pub fn rank(mut entries: Vec<Entry>, target: Option<f64>, options: &Options, notices: &mut Vec<Notice>) -> Vec<Entry> {
    let scale = Scale::of(&entries);
    let count = entries.iter().filter(|entry| entry.logprob.is_none()).count();
    notices.extend(match scale {
        Scale::Absent => Some(Notice::NoLikelihoods),
        Scale::Log => None,
        Scale::Probability => Some(Notice::Probabilities),
        Scale::Other => Some(Notice::PositiveScores),
    });
    notices.extend((scale != Scale::Absent && count > 0).then_some(Notice::MissingLikelihoods { count }));

    let count = entries.len() - entries.iter().map(|entry| &entry.text).collect::<HashSet<_>>().len();
    notices.extend((count > 0).then_some(Notice::Duplicates { count }));

    // Both sorts are stable, so ties keep likelihood order, then input order.
    entries.sort_by(|a, b| descending(a.logprob, b.logprob));
    for (entry, rank) in entries.iter_mut().zip(1..) {
        entry.likelihood_rank = rank;
        let lacks_likelihood = scale != Scale::Absent && entry.logprob.is_none();
        entry.reason = entry.reason.or(lacks_likelihood.then_some(Reason::NoLikelihood));
        entry.reason = entry.reason.or(target.is_none().then_some(Reason::NoTarget));
    }
    if let Some(target) = target {
        score(entries.iter_mut().filter(|entry| entry.reason.is_none()).collect(), scale, target, options);
        entries.sort_by(|a, b| descending(a.score, b.score));
    }
    let scored = entries.iter().filter(|entry| entry.score.is_some()).count();
    notices.extend((scored == 1).then_some(Notice::SingleCandidate));
    for entry in &mut entries {
        for value in [&mut entry.score, &mut entry.likelihood_term, &mut entry.entrainment_term] {
            *value = value.map(rounded);
        }
    }
    entries
}

fn descending(a: Option<f64>, b: Option<f64>) -> std::cmp::Ordering {
    b.partial_cmp(&a).unwrap_or(std::cmp::Ordering::Equal)
}

fn score(entries: Vec<&mut Entry>, scale: Scale, target: f64, options: &Options) {
    let log = |value: f64| if scale == Scale::Probability { value.max(f64::MIN_POSITIVE).ln() } else { value };
    let logs: Vec<f64> = entries.iter().map(|entry| entry.logprob.map_or(0.0, log)).collect();
    // Rounded, so that two LIDs equally far on either side of the target tie exactly.
    let gaps = entries.iter().map(|entry| rounded((entry.lid.unwrap_or(target) - target).abs()));
    let reciprocal = |value: f64| 1.0 / value.abs().max(FLOOR);
    let highest = logs.iter().copied().fold(f64::MIN, f64::max);
    let (likelihoods, nearnesses) = match options.blend {
        // 1/|l| would turn the order of positive scores round. Halving keeps their range finite.
        Blend::Paper if scale == Scale::Other => {
            (minmax(logs.iter().map(|log| log / 2.0)), minmax(gaps.map(reciprocal)))
        }
        Blend::Paper => (minmax(logs.iter().copied().map(reciprocal)), minmax(gaps.map(reciprocal))),
        Blend::Smooth => (
            logs.iter().map(|log| (log - highest).exp()).collect(),
            gaps.map(|gap| (-gap / SMOOTH_SCALE).exp()).collect(),
        ),
    };

    let weight = options.beta * options.beta;
    for ((entry, l), e) in entries.into_iter().zip(likelihoods).zip(nearnesses) {
        (entry.likelihood_term, entry.entrainment_term) = (Some(l), Some(e));
        entry.score = Some(match options.blend {
            _ if weight == 0.0 => l,
            Blend::Paper if l * e == 0.0 => 0.0,
            Blend::Paper => (1.0 + weight) * l * e / (weight * l + e),
            Blend::Smooth => l.powf(1.0 / (1.0 + weight)) * e.powf(weight / (1.0 + weight)),
        });
    }
}

fn minmax(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let values: Vec<f64> = values.collect();
    let (low, high) = values.iter().fold((f64::MAX, f64::MIN), |(low, high), &value| (low.min(value), high.max(value)));
    values.into_iter().map(|value| if high > low { (value - low) / (high - low) } else { 1.0 }).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn ranked(
        candidates: &[(Option<f64>, Option<f64>)],
        target: Option<f64>,
        beta: f64,
        blend: Blend,
    ) -> (Vec<Entry>, Vec<Notice>) {
        let entries = candidates.iter().enumerate().map(|(index, &(logprob, lid))| Entry {
            index,
            text: index.to_string(),
            logprob,
            lid,
            reason: lid.is_none().then_some(Reason::Blank),
            ..Entry::default()
        });
        let mut notices = Vec::new();
        (rank(entries.collect(), target, &Options { beta, blend, ..Options::default() }, &mut notices), notices)
    }

    fn order(entries: &[Entry]) -> Vec<usize> {
        entries.iter().map(|entry| entry.index).collect()
    }

    #[test]
    fn what_lacks_a_term_is_last_and_changes_no_other_score() {
        let whole = [(Some(-1.0), Some(0.9)), (Some(-2.0), Some(0.6)), (Some(-4.0), Some(0.7))];
        let (expected, _) = ranked(&whole, Some(0.5), 1.0, Blend::Paper);
        let (found, notices) =
            ranked(&[&whole[..], &[(None, Some(0.5)), (Some(-0.1), None)]].concat(), Some(0.5), 1.0, Blend::Paper);
        assert_eq!(order(&found), [1, 0, 2, 4, 3]);
        assert_eq!(found[0].score, Some(0.5));
        assert_eq!(found[0].score, expected[0].score);
        assert_eq!([found[3].reason, found[4].reason], [Some(Reason::Blank), Some(Reason::NoLikelihood)]);
        assert_eq!(notices, [Notice::MissingLikelihoods { count: 1 }]);
    }

    #[test]
    fn without_likelihoods_the_nearest_wins() {
        let (found, notices) =
            ranked(&[(None, Some(0.1)), (None, Some(0.9)), (None, Some(0.6))], Some(0.7), 1.0, Blend::Paper);
        assert_eq!((order(&found), notices), (vec![2, 1, 0], vec![Notice::NoLikelihoods]));
    }

    #[test]
    fn without_a_target_the_likelihood_order_stands() {
        let (found, _) =
            ranked(&[(Some(-3.0), Some(0.1)), (Some(-1.0), None), (Some(-2.0), Some(0.6))], None, 1.0, Blend::Paper);
        assert_eq!(order(&found), [1, 2, 0]);
        assert_eq!((found[1].score, found[1].reason), (None, Some(Reason::NoTarget)));
    }

    #[test]
    fn beta_decides_between_two_candidates_in_the_smooth_blend() {
        let pair = [(Some(-1.0), Some(0.9)), (Some(-2.0), Some(0.7))];
        assert_eq!(order(&ranked(&pair, Some(0.7), 0.5, Blend::Smooth).0), [0, 1]);
        assert_eq!(order(&ranked(&pair, Some(0.7), 1.0, Blend::Smooth).0), [1, 0]);
    }

    proptest! {
        #![proptest_config(entrain_testing::seeded(300))]

        #[test]
        fn beta_zero_is_likelihood_order_on_any_scale(
            pairs in prop::collection::vec((0.0..1.0f64, 0.0..2.0f64), 1..10),
            (stretch, shift) in prop::sample::select(vec![(-9.0, 0.0), (1.0, 0.0), (20.0, -10.0)]),
            blend in prop::sample::select(vec![Blend::Paper, Blend::Smooth]),
        ) {
            let candidates: Vec<_> = pairs.iter().map(|&(unit, lid)| (Some(unit * stretch + shift), Some(lid))).collect();
            let (found, _) = ranked(&candidates, Some(0.5), 0.0, blend);
            prop_assert!(found.windows(2).all(|pair| pair[0].logprob >= pair[1].logprob));
            let (found, _) = ranked(&candidates, Some(0.5), 1.5, blend);
            prop_assert!(found.iter().all(|entry| entry.score.is_some_and(|score| (0.0..=1.0).contains(&score))));
        }
    }
}
