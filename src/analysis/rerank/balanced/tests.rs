use std::collections::BTreeMap;

use entrain_core::language::Language;
use entrain_core::signature::Signature;
use entrain_style::Dimension;
use proptest::prelude::*;

use super::*;

/// The clues of an apt reply in the partner's style.
fn apt() -> Evidence {
    let mut clues = BTreeMap::from([
        (Clue::ContextSimilarity, 0.45),
        (Clue::LatestSimilarity, 0.45),
        (Clue::TokenMatch, 0.5),
        (Clue::ContentMatch, 0.45),
        (Clue::SharedInformation, 0.6),
        (Clue::NewInformation, 2.0),
        (Clue::WordsFromContext, 0.3),
        (Clue::LatestRepeated, 0.3),
        (Clue::CopiedLetters, 0.15),
        (Clue::Restates, 0.0),
        (Clue::StockLikeness, 0.2),
        (Clue::NearestStock, 0.2),
        (Clue::StyleSimilarity, 0.9),
        (Clue::Uptake, 0.25),
    ]);
    for dimension in Dimension::ALL {
        clues.insert(Clue::gap_in(dimension), 0.02);
    }
    Evidence {
        clues,
        style: StyleLevels { register: 0.2, ..StyleLevels::default() },
        shared_words: vec!["bike".into()],
    }
}

fn apt_but(changes: &[(Clue, f64)]) -> Evidence {
    let mut evidence = apt();
    evidence.clues.extend(changes.iter().copied());
    evidence
}

fn off_topic() -> Evidence {
    apt_but(&[
        (Clue::ContextSimilarity, 0.0),
        (Clue::LatestSimilarity, 0.0),
        (Clue::TokenMatch, 0.1),
        (Clue::ContentMatch, 0.05),
        (Clue::SharedInformation, 0.0),
    ])
}

fn too_formal() -> Evidence {
    let mut evidence = apt_but(&[
        (Clue::StyleSimilarity, 0.05),
        (Clue::FormalityGap, 0.7),
        (Clue::PolitenessGap, 0.4),
        (Clue::ExpressivenessGap, 0.4),
        (Clue::SpellingGap, 0.5),
    ]);
    evidence.style = StyleLevels { dimensions: BTreeMap::from([(Dimension::Formality, 0.7)]), register: 0.85 };
    evidence
}

fn ranked(
    language: Language,
    candidates: Vec<(Result<Evidence, Reason>, Option<f64>)>,
    options: &Options,
) -> (Vec<Entry>, Vec<Notice>) {
    let mut entries = Vec::new();
    let mut assessed = Assessed {
        language,
        partner_style: Some(StyleLevels::default()),
        candidates: Vec::new(),
        signature: Signature::default(),
    };
    for (index, (evidence, logprob)) in candidates.into_iter().enumerate() {
        entries.push(Entry { index, text: index.to_string(), logprob, ..Entry::default() });
        assessed.candidates.push(evidence);
    }
    let mut notices = Vec::new();
    let scale = Scale::of(&entries, false);
    (rank(entries, scale, Some(&assessed), options, &mut notices), notices)
}

fn unscored(candidates: Vec<Evidence>, options: &Options) -> (Vec<Entry>, Vec<Notice>) {
    ranked(Language::En, candidates.into_iter().map(|evidence| (Ok(evidence), None)).collect(), options)
}

fn order(entries: &[Entry]) -> Vec<usize> {
    entries.iter().map(|entry| entry.index).collect()
}

#[test]
fn each_fault_is_named_in_every_language() {
    for language in Language::all() {
        let candidates = [off_topic(), too_formal(), apt()].map(|evidence| (Ok(evidence), None)).to_vec();
        let (mut entries, notices) = ranked(language, candidates, &Options::default());
        assert_eq!((entries[0].index, entries[0].grade, notices), (2, Some(Grade::Good), vec![]));
        entries.sort_by_key(|entry| entry.index);
        assert_eq!(entries[0].remarks[0], Remark::OffTopic);
        assert_eq!(entries[1].remark_keys()[0], "balanced-gap-formality-higher");
        assert!(entries[2].remarks.iter().all(|remark| !remark.is_fault()));
    }
}

#[test]
fn a_score_does_not_depend_on_the_rest_of_the_list() {
    let (alone, notices) = unscored(vec![off_topic()], &Options::default());
    let (beside_better, _) = unscored(vec![off_topic(), apt()], &Options::default());
    assert_eq!(alone[0].score, beside_better[1].score);
    assert_eq!(notices, [Notice::AllPoor]);
}

#[test]
fn a_register_takes_the_place_of_the_partners_style() {
    let formal = Options { register: Some(Register::Formal), ..Options::default() };
    let (entries, _) = unscored(vec![apt(), too_formal()], &formal);
    assert_eq!(order(&entries), [1, 0]);
    assert_eq!(entries[1].remark_keys()[0], "balanced-gap-formality-lower");
}

#[test]
fn without_any_weight_nothing_is_scored() {
    let weights = Weights { on_topic: 0.0, adds: 0.0, style: 0.0, uptake: 0.0, likelihood: 1.0 };
    let (entries, notices) = unscored(vec![off_topic(), apt()], &Options { weights, ..Options::default() });
    assert_eq!((order(&entries), entries[0].score, notices), (vec![0, 1], None, vec![Notice::NoWeights]));
}

#[test]
fn a_likelihood_orders_equals_but_does_not_lower_their_grade() {
    let candidates = vec![
        (Ok(apt()), Some(-3.0)),
        (Err(Reason::Blank), Some(-1.0)),
        (Ok(apt()), None),
        (Ok(apt()), Some(-1.0)),
        (Ok(off_topic()), Some(-1.0)),
    ];
    let (entries, notices) = ranked(Language::En, candidates, &Options::default());
    assert_eq!(order(&entries), [3, 0, 4, 1, 2]);
    assert_eq!((entries[1].likelihood_term, entries[1].grade), (Some(0.5), Some(Grade::Good)));
    assert_eq!([entries[3].reason, entries[4].reason], [Some(Reason::Blank), Some(Reason::NoLikelihood)]);
    assert_eq!(notices, [Notice::MissingLikelihoods { count: 1 }]);
}

#[test]
fn every_remark_and_gap_is_worded() {
    use Remark::*;
    let mut entry = Entry::default();
    entry.remarks.extend([OffTopic, Parrot, Bland, OtherStyle, FewWords, ManyWords, Unlikely]);
    entry.remarks.extend([OnTopic, AddsSomething, MatchesStyle, TakesUpWords]);
    let mut gaps = vec![None];
    for dimension in Dimension::ALL {
        gaps.extend([true, false].map(|is_higher| Some(StyleGap { dimension: dimension.id().to_owned(), is_higher })));
    }
    for gap in gaps {
        entry.style_gap = gap;
        for wording in entry.remarks_in(entrain_core::locale::Locale::En) {
            assert!(!wording.starts_with("balanced-"), "{wording}");
        }
    }
}

proptest! {
    #![proptest_config(entrain_testing::seeded(200))]

    #[test]
    fn scores_stay_within_0_and_1_on_any_scale_of_likelihood(
        logprobs in prop::collection::vec(prop_oneof![-50.0..50.0f64, Just(f64::MAX), Just(f64::MIN), Just(0.0)], 1..6),
    ) {
        let candidates = logprobs.into_iter().map(|logprob| (Ok(apt()), Some(logprob))).collect();
        let (entries, _) = ranked(Language::En, candidates, &Options::default());
        prop_assert!(entries.iter().all(|entry| entry.score.is_some_and(|score| (0.0..=1.0).contains(&score))));
        prop_assert!(entries.windows(2).all(|pair| pair[0].logprob >= pair[1].logprob));
    }

    #[test]
    fn only_the_ratios_of_the_weights_matter(values in prop::array::uniform5(0.01..1.0f64), given in prop::array::uniform5(0.1..5.0f64)) {
        let [on_topic, adds, style, uptake, likelihood] = values.map(Some);
        let terms = Terms { on_topic, adds, style, uptake, likelihood };
        let mut weights = Weights::default();
        let mut doubled = Weights::default();
        for (term, weight) in Term::ALL.into_iter().zip(given) {
            weights.set(term, weight);
            doubled.set(term, 2.0 * weight);
        }
        prop_assert!((weights.score(&terms).unwrap() - doubled.score(&terms).unwrap()).abs() < 1e-12);
        prop_assert!((Weights::default().score(&terms).unwrap() - values.iter().product::<f64>()).abs() < 1e-12);
    }
}
