//! Adds a turn's marks up on each dimension, and the dimensions on one scale of register.

use entrain_core::language::Language;

use super::{Turn, length_in_words};
use crate::dimension::{Dimension, Evidence};
use crate::mark::MarkKind;

type Dimensions = [Evidence; Dimension::ALL.len()];

/// A sentence of this many words is halfway up the scale of complexity.
const MIDDLE_LENGTH: f64 = 10.0;

pub fn dimensions(turn: &Turn, language: Language) -> Dimensions {
    let mut dimensions = Dimensions::default();
    let mut seen = [0u32; MarkKind::ALL.len()];
    for mark in &turn.marks {
        // The fourth emoji says less than the first.
        seen[mark.kind as usize] += 1;
        let novelty = 1.0 / f64::from(seen[mark.kind as usize]).sqrt();
        for &(dimension, value, weight) in mark.kind.effects() {
            dimensions[dimension as usize].add(value, weight * novelty);
        }
    }
    // Unmarked text is evidence too: one slang word colours a short turn more than a long one.
    let words = length_in_words(turn.tokens);
    let unmarked = words.sqrt();
    dimensions[Dimension::Formality as usize].add(0.5, 0.1 * unmarked);
    dimensions[Dimension::Expressiveness as usize].add(0.1, 0.15 * unmarked);
    dimensions[Dimension::Spelling as usize].add(0.8, 0.08 * unmarked);
    if language == Language::En {
        dimensions[Dimension::Politeness as usize].add(0.45, 0.1 * unmarked);
    }
    for sentence in turn.sentences {
        let length = length_in_words(&turn.tokens[sentence.clone()]);
        dimensions[Dimension::Complexity as usize].add(length / (length + MIDDLE_LENGTH), length / words * 1.5);
    }
    dimensions
}

/// Each dimension counts by its evidence. Expressiveness counts the other way round.
pub fn register(dimensions: &Dimensions, language: Language) -> Evidence {
    let mut register = Evidence::default();
    for dimension in Dimension::ALL {
        let evidence = dimensions[dimension as usize];
        if evidence.weight == 0.0 {
            continue;
        }
        let mut value = evidence.pull / evidence.weight;
        if dimension == Dimension::Expressiveness {
            value = 1.0 - value;
        }
        register.add(value, evidence.weight * part_in_register(dimension, language));
    }
    register
}

/// English shows its register mostly in word choice, and Japanese in its polite forms.
fn part_in_register(dimension: Dimension, language: Language) -> f64 {
    match (dimension, language) {
        (Dimension::Formality, Language::En) => 1.0,
        (Dimension::Formality, Language::Ja) => 0.7,
        (Dimension::Politeness, Language::En) => 0.3,
        (Dimension::Politeness, Language::Ja) => 1.0,
        (Dimension::Expressiveness, _) => 0.2,
        (Dimension::Spelling, Language::En) => 0.25,
        (Dimension::Spelling, Language::Ja) => 0.1,
        (Dimension::Complexity, _) => 0.12,
    }
}
