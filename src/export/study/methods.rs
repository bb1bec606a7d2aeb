//! A methods paragraph. Each sentence is there only if the study did what it says.

use std::collections::BTreeMap;

use entrain_analysis::measure::words::Words;
use entrain_analysis::measure::{Measure, Scope};
use entrain_analysis::study::{Part, Study};
use entrain_core::choice::name_of;
use entrain_core::locale::Locale;
use entrain_core::signature::{Key, Signature};
use entrain_core::stats::RESAMPLES;
use entrain_core::wording::{Arguments, Wording};
use entrain_core::{say, wording};

use super::names;

/// Each is said if the signature has its key.
const MODELS: [(Key, Wording); 8] = [
    (Key::Splitter, wording!("methods-splitter")),
    (Key::Vectors, wording!("methods-vectors")),
    (Key::Model, wording!("methods-bertscore")),
    (Key::Frequent, wording!("methods-frequent")),
    (Key::FunctionWords, wording!("methods-function-word-lists")),
    (Key::Text, wording!("methods-raw-text")),
    (Key::Style, wording!("methods-style")),
    (Key::Tagger, wording!("methods-tagger")),
];

pub fn paragraph(study: &Study, locale: Locale) -> String {
    let mut sentences = scoring(study, locale);
    for part in &study.parts {
        if study.parts.len() > 1 {
            let other_name = part.other_language.as_ref().map(|other| other.name_in(locale));
            let language = other_name.as_deref().unwrap_or(part.language.code());
            sentences.push(say!(locale, "methods-part", language = language, count = part.dialogues));
        }
        sentences.extend(models_and_chance(study, part, locale));
    }
    sentences.extend(groups(study, locale));
    sentences.extend(correlations(study, locale));
    sentences.join(&say!(locale, "methods-separator"))
}

/// Words a message whose arguments are a signature's fields.
fn filled(id: &str, signature: &Signature, locale: Locale) -> String {
    let mut arguments = Arguments::new();
    for (key, value) in signature.fields().filter_map(|field| field.split_once(':')) {
        arguments.set(key, value);
    }
    crate::WORDING.say(locale, id, &arguments)
}

fn scoring(study: &Study, locale: Locale) -> Vec<String> {
    let version = study.signature.get(Key::Entrain).unwrap_or_default();
    let mut sentences =
        vec![say!(locale, "methods-corpus", version = version, dialogues = study.dialogues, turns = study.turns)];
    for &measure in &study.measures {
        let definition = filled(&format!("methods-{}", measure.id().replace('_', "-")), &study.signature, locale);
        let name = names::measure(measure, locale);
        sentences.push(say!(locale, "methods-measure", name = name, id = measure.id(), definition = definition));
    }
    let has_history = |measure: &Measure| {
        *measure != Measure::SimStyle && matches!(measure.scope(), Some(Scope::History | Scope::Joined))
    };
    if study.measures.iter().any(has_history) {
        sentences.push(filled("methods-history", &study.signature, locale));
    }
    let mut by_words: BTreeMap<Words, Vec<String>> = BTreeMap::new();
    for &measure in &study.measures {
        by_words.entry(study.words.for_measure(measure)).or_default().push(names::measure(measure, locale));
    }
    by_words.remove(&Words::All);
    for (words, measures) in by_words {
        sentences.push(say!(
            locale,
            "methods-words",
            words = name_of(words),
            measures = names::list(&measures, locale)
        ));
    }
    sentences.push(say!(locale, "methods-nulls"));
    sentences
}

fn models_and_chance(study: &Study, part: &Part, locale: Locale) -> Vec<String> {
    let signature = &part.signature;
    let mut sentences = Vec::new();
    for (key, sentence) in MODELS {
        if signature.get(key).is_some() {
            sentences.push(filled(sentence.id, signature, locale));
        }
    }
    if study.effects.iter().any(|cell| cell.chance.is_some()) {
        let sentence = match signature.get(Key::Chance) {
            Some("swap") if signature.get(Key::Strangers).is_some() => {
                let has_roles = study.roles.iter().any(Option::is_some);
                let has_conditions = study.effects.iter().any(|cell| cell.condition.is_some());
                match (has_roles, has_conditions) {
                    (true, true) => wording!("methods-swap-role-condition"),
                    (false, true) => wording!("methods-swap-condition"),
                    (_, false) => wording!("methods-swap-role"),
                }
            }
            Some("swap") => wording!("methods-swap"),
            _ => wording!("methods-shuffle"),
        };
        sentences.push(filled(sentence.id, signature, locale));
    }
    sentences
}

fn groups(study: &Study, locale: Locale) -> Vec<String> {
    let mut sentences = Vec::new();
    if study.effects.iter().any(|cell| cell.unmatched_swap) {
        sentences.push(say!(locale, "methods-unmatched"));
    }
    let mut raw_measures = Vec::new();
    for &measure in &study.measures {
        if !study.effects.iter().any(|cell| cell.measure == measure && cell.chance.is_some()) {
            raw_measures.push(names::measure(measure, locale));
        }
    }
    if raw_measures.len() < study.measures.len() {
        sentences.push(say!(locale, "methods-less-chance"));
    }
    if !raw_measures.is_empty() {
        sentences.push(say!(locale, "methods-raw", measures = names::list(&raw_measures, locale)));
    }

    let mut tests = Vec::new();
    if study.effects.iter().any(|cell| cell.excess.is_some()) {
        tests.push(say!(locale, "methods-effects"));
    }
    if !study.contrasts.is_empty() {
        tests.push(say!(locale, "methods-contrasts"));
    }
    if study.time.courses.iter().any(|course| course.change.is_some()) {
        tests.push(match &study.time.column {
            Some(name) => say!(locale, "methods-time-column", name = name.as_str()),
            None => say!(locale, "methods-time"),
        });
    }
    if !tests.is_empty() {
        sentences.push(match &study.participant {
            Some(name) => say!(locale, "methods-participants", name = name.as_str()),
            None => say!(locale, "methods-dialogue-units"),
        });
        sentences.extend(tests);
        sentences.push(say!(locale, "methods-correction"));
    }
    if !study.lags.is_empty() {
        sentences.push(say!(locale, "methods-lags"));
    }
    if study.corpus.iter().any(|row| row.tested > 0) {
        sentences.push(say!(locale, "methods-speaker-tests"));
    }
    if study.corpus.iter().any(|row| row.p.is_some()) {
        sentences.push(say!(locale, "methods-corpus-tests"));
    }
    sentences
}

fn correlations(study: &Study, locale: Locale) -> Vec<String> {
    let mut sentences = Vec::new();
    let mut controls = vec![say!(locale, "methods-control-turns"), say!(locale, "methods-control-words")];
    controls.extend(study.controls.iter().map(|name| say!(locale, "findings-role", name = name.as_str())));
    let controls = names::list(&controls, locale);

    if study.associations().any(|association| association.rhos.rho.is_some()) {
        let quoted = |name: &str| say!(locale, "findings-role", name = name);
        let outcomes: Vec<String> = study.outcomes.iter().map(|outcome| quoted(&outcome.name)).collect();
        let outcomes = names::list(&outcomes, locale);
        sentences.push(say!(locale, "methods-outcomes", outcomes = outcomes, controls = controls.as_str()));
        if study.associations().any(|association| association.p_adjusted.is_some()) {
            sentences.push(say!(locale, "methods-outcome-tests"));
        }
        for outcome in study.outcomes.iter().filter(|outcome| !outcome.labels.is_empty()) {
            sentences.push(say!(
                locale,
                "methods-order",
                name = outcome.name.as_str(),
                order = outcome.labels.join(" < ")
            ));
        }
    }
    let lines: Vec<_> = study.ratings.iter().flat_map(|ratings| &ratings.correlations).collect();
    if let Some(ratings) = &study.ratings {
        if let Some(question) = &study.question {
            sentences.push(say!(locale, "methods-question", question = question.as_str()));
        }
        if ratings.is_averaged {
            sentences.push(say!(locale, "methods-averaged"));
        }
        sentences.push(say!(locale, "methods-ratings", controls = controls));
    }
    let mut all_rhos =
        lines.iter().map(|line| &line.rhos).chain(study.associations().map(|association| &association.rhos));
    if all_rhos.any(|rhos| rhos.low.is_some()) {
        let unit = if study.participant.is_some() { "participant" } else { "dialogue" };
        let seed = study.signature.get(Key::Seed).unwrap_or_default();
        sentences.push(say!(locale, "methods-resampling", resamples = RESAMPLES, unit = unit, seed = seed));
    }

    let sweeps: Vec<_> = lines.iter().filter_map(|line| line.sweep.as_ref()).collect();
    if !sweeps.is_empty() {
        sentences.extend(judges(study, locale));
        sentences.push(say!(locale, "methods-blend"));
        if sweeps.iter().any(|sweep| sweep.rho_cv.is_some()) {
            sentences.push(say!(locale, "methods-cross-validation"));
        }
    }
    sentences
}

fn judges(study: &Study, locale: Locale) -> Vec<String> {
    let mut sentences = Vec::new();
    for signature in &study.judges {
        let Some((model, prompt)) = signature.get(Key::Judge).and_then(|judge| judge.rsplit_once('#')) else {
            continue;
        };
        let context = signature.get(Key::Context).unwrap_or_default();
        sentences.push(say!(locale, "methods-judge", model = model, prompt = prompt, context = context));
    }
    if sentences.is_empty() {
        sentences.push(say!(locale, "methods-unknown-judge"));
    }
    sentences
}
