//! Kanezaki's blend of likelihood and nearness to the target. `docs/reranking.md` states it.

use entrain_core::notice::Notice;
use entrain_core::stats::rounded;

use super::likelihood::{self, Scale, descending};
use super::ranking::duplicates;
use super::{Blend, Entry, Options};
use crate::measure::Reason;

/// Keeps a reciprocal finite.
const FLOOR: f64 = 1e-6;
/// In the smooth blend, missing the target by this much costs as much as one nat of likelihood.
const SMOOTH_SCALE: f64 = 0.1;

/// Fills in the terms and scores of `entries`, and sorts them best first.
pub fn rank(
    mut entries: Vec<Entry>,
    scale: Scale,
    target: Option<f64>,
    options: &Options,
    notices: &mut Vec<Notice>,
) -> Vec<Entry> {
    if scale == Scale::Absent {
        notices.push(Notice::NoLikelihoods);
    }
    notices.extend(scale.notices(&entries));
    notices.extend(duplicates(&entries));

    // Both sorts are stable, so ties keep likelihood order, then input order.
    likelihood::sort(&mut entries);
    let mut scorable = Vec::new();
    for entry in &mut entries {
        if entry.reason.is_some() {
            continue;
        }
        if scale != Scale::Absent && entry.logprob.is_none() {
            entry.reason = Some(Reason::NoLikelihood);
        } else if target.is_none() {
            entry.reason = Some(Reason::NoTarget);
        } else {
            scorable.push(entry);
        }
    }
    if scorable.len() == 1 {
        notices.push(Notice::SingleCandidate);
    }
    if let Some(target) = target {
        score(scorable, scale, target, options);
        entries.sort_by(|a, b| descending(a.score, b.score));
    }
    for entry in &mut entries {
        entry.score = entry.score.map(rounded);
        entry.likelihood_term = entry.likelihood_term.map(rounded);
        entry.entrainment_term = entry.entrainment_term.map(rounded);
    }
    entries
}

fn score(entries: Vec<&mut Entry>, scale: Scale, target: f64, options: &Options) {
    let mut logs = Vec::new();
    let mut gaps = Vec::new();
    for entry in &entries {
        logs.push(entry.logprob.map_or(0.0, |score| scale.log(score)));
        // Rounded, so that two LIDs equally far on either side of the target tie exactly.
        gaps.push(rounded((entry.lid.unwrap_or(target) - target).abs()));
    }
    let likelihoods = likelihood_terms(&logs, scale, options.blend);
    let entrainments = entrainment_terms(&gaps, options.blend);
    for (place, entry) in entries.into_iter().enumerate() {
        entry.likelihood_term = Some(likelihoods[place]);
        entry.entrainment_term = Some(entrainments[place]);
        entry.score = Some(blend(likelihoods[place], entrainments[place], options));
    }
}

fn likelihood_terms(logs: &[f64], scale: Scale, blend: Blend) -> Vec<f64> {
    match blend {
        // 1/|l| would turn the order of positive scores round. Halving keeps their range finite.
        Blend::Paper if scale == Scale::Other => minmax(logs.iter().map(|log| log / 2.0).collect()),
        Blend::Paper => minmax(logs.iter().copied().map(reciprocal).collect()),
        Blend::Smooth => {
            let highest = logs.iter().copied().fold(f64::MIN, f64::max);
            logs.iter().map(|log| (log - highest).exp()).collect()
        }
    }
}

fn entrainment_terms(gaps: &[f64], blend: Blend) -> Vec<f64> {
    match blend {
        Blend::Paper => minmax(gaps.iter().copied().map(reciprocal).collect()),
        Blend::Smooth => gaps.iter().map(|gap| (-gap / SMOOTH_SCALE).exp()).collect(),
    }
}

fn blend(likelihood: f64, entrainment: f64, options: &Options) -> f64 {
    let weight = options.beta * options.beta;
    if weight == 0.0 {
        return likelihood;
    }
    match options.blend {
        Blend::Paper if likelihood * entrainment == 0.0 => 0.0,
        Blend::Paper => (1.0 + weight) * likelihood * entrainment / (weight * likelihood + entrainment),
        Blend::Smooth => likelihood.powf(1.0 / (1.0 + weight)) * entrainment.powf(weight / (1.0 + weight)),
    }
}

fn reciprocal(value: f64) -> f64 {
    1.0 / value.abs().max(FLOOR)
}

fn minmax(values: Vec<f64>) -> Vec<f64> {
    let lowest = values.iter().copied().fold(f64::MAX, f64::min);
    let highest = values.iter().copied().fold(f64::MIN, f64::max);
    if highest <= lowest {
        return vec![1.0; values.len()];
    }
    values.iter().map(|value| (value - lowest) / (highest - lowest)).collect()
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
        let entries: Vec<Entry> = entries.collect();
        let scale = Scale::of(&entries, false);
        (rank(entries, scale, target, &Options { beta, blend, ..Options::default() }, &mut notices), notices)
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

    #[test]
    fn a_score_one_bit_lower_is_half_as_likely() {
        let entry = |logprob| Entry { logprob: Some(logprob), lid: Some(0.5), ..Entry::default() };
        let options = Options { blend: Blend::Smooth, ..Options::default() };
        let found = rank(vec![entry(-1.0), entry(-2.0)], Scale::Bits, Some(0.5), &options, &mut Vec::new());
        assert_eq!(found[1].likelihood_term, Some(0.5));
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
