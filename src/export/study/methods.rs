//! A methods paragraph, made from a study's signature.

use entrain_analysis::study::Study;
use entrain_core::locale::Locale;
use entrain_core::signature::Key;
use entrain_core::stats::RESAMPLES;
use entrain_core::wording::Arguments;
use entrain_core::wording::Wording;
use entrain_core::{say, wording};

/// Each is said if the signature has its key.
const SCORING: [(Key, Wording); 9] = [
    (Key::Entrain, wording!("methods-version")),
    (Key::Window, wording!("methods-window")),
    (Key::Splitter, wording!("methods-splitter")),
    (Key::Vectors, wording!("methods-vectors")),
    (Key::Model, wording!("methods-bertscore")),
    (Key::Frequent, wording!("methods-frequent")),
    (Key::FunctionWords, wording!("methods-function-word-lists")),
    (Key::Style, wording!("methods-style")),
    (Key::Entrain, wording!("methods-nulls")),
];
const SWAP: Wording = wording!("methods-swap");
const SHUFFLE: Wording = wording!("methods-shuffle");
const TESTS: Wording = wording!("methods-tests");
const RATINGS: Wording = wording!("methods-ratings");
const BLEND: Wording = wording!("methods-blend");
const CONDITIONS: Wording = wording!("methods-conditions");

pub fn paragraph(study: &Study, locale: Locale) -> String {
    let chance = study.signature.get(Key::Chance);
    let mut arguments = Arguments::new();
    arguments.set("resamples", RESAMPLES.to_string());
    for (key, value) in study.signature.fields().filter_map(|field| field.split_once(':')) {
        arguments.set(key, value);
    }
    let filled = |sentence: Wording| sentence.catalog.say(locale, sentence.id, &arguments);
    let has_blend = study.ratings.iter().flat_map(|ratings| &ratings.correlations).any(|row| row.sweep.is_some());
    let analyses = [
        (SWAP, chance == Some("swap")),
        (SHUFFLE, chance == Some("shuffle")),
        (TESTS, chance.is_some()),
        (RATINGS, study.ratings.is_some()),
        (BLEND, has_blend),
        (CONDITIONS, !study.conditions.is_empty()),
    ];
    let mut sentences = Vec::new();
    for (key, sentence) in SCORING {
        if study.signature.get(key).is_some() {
            sentences.push(filled(sentence));
        }
    }
    for (sentence, was_done) in analyses {
        if was_done {
            sentences.push(filled(sentence));
        }
    }
    let measures = study.measures.iter().map(|measure| measure.id()).collect::<Vec<_>>().join(", ");
    sentences.insert(
        1,
        say!(locale, "methods-corpus", measures = measures, dialogues = study.dialogues, turns = study.turns),
    );
    sentences.join(&say!(locale, "methods-separator"))
}
