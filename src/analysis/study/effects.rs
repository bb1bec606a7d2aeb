//! A study's main table: each role in each condition against chance, and the conditions against each other.

use std::collections::{BTreeMap, BTreeSet};

use entrain_core::stats::effect::{Effect, correct_by_holm};
use entrain_core::stats::rounded;
use serde::{Deserialize, Serialize};

use super::labels::natural_order;
use super::sides::{ByUnit, Role, Scores, thinned};
use crate::chance::SIGNIFICANT;
use crate::measure::Measure;

/// More conditions than this are not compared in pairs, and get no lines of their own over time.
pub const MOST_CONDITIONS: usize = 6;
const DRAWN_POINTS: usize = 200;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    pub measure: Measure,
    pub role: Option<String>,
    pub condition: Option<String>,
    /// Independent units: participants where they are named, and else dialogues.
    pub n: usize,
    pub dialogues: usize,
    pub words_per_turn: f64,
    pub score: f64,
    pub chance: Option<f64>,
    /// The score less its chance level.
    pub excess: Option<Effect>,
    /// Some stand-ins were of another role or condition.
    pub unmatched_swap: bool,
    /// The units' own values, for figures.
    pub points: Vec<f64>,
}

/// Each difference is `first` less `second`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Contrast {
    pub measure: Measure,
    pub role: Option<String>,
    pub first: String,
    pub second: String,
    /// Of the scores less their chance levels, or of the scores where there are no such levels.
    pub difference: Effect,
    pub has_chance: bool,
    pub raw: Option<Effect>,
    /// Of the speakers in the first condition and in the second.
    pub words_per_turn: [f64; 2],
    /// Whether their turns, or those of the whole dialogues, differ in length.
    pub lengths_differ: bool,
}

impl Contrast {
    /// Whether the raw scores differ, and most of that difference goes when chance is taken off.
    pub fn is_mostly_chance(&self) -> bool {
        let Some(raw) = self.raw else { return false };
        self.has_chance && raw.p <= SIGNIFICANT && self.difference.value / raw.value < 0.5
    }
}

/// What one role's speakers in one condition come to.
#[derive(Default)]
struct Members {
    scores: Scores,
    dialogues: BTreeSet<usize>,
    dialogue_words_per_turn: ByUnit,
    unmatched_swap: bool,
}

#[derive(Default)]
pub struct Effects {
    pub cells: Vec<Cell>,
    pub contrasts: Vec<Contrast>,
}

impl Effects {
    pub fn add(&mut self, measure: Measure, has_chance: bool, role: &Role) {
        let conditions = by_condition(measure, has_chance, role);
        for (condition, members) in &conditions {
            let values = members.scores.value.values();
            self.cells.push(Cell {
                measure,
                role: role.name.clone(),
                condition: condition.map(str::to_owned),
                n: values.len(),
                dialogues: members.dialogues.len(),
                words_per_turn: members.scores.words_per_turn.mean().unwrap_or_default(),
                score: members.scores.raw.mean().unwrap_or_default(),
                chance: members.scores.chance.mean(),
                excess: if has_chance { Effect::of_mean(&values) } else { None },
                unmatched_swap: members.unmatched_swap,
                points: thinned(values, DRAWN_POINTS).into_iter().map(rounded).collect(),
            });
        }
        if conditions.len() > MOST_CONDITIONS {
            return;
        }
        for (position, first) in conditions.iter().enumerate() {
            for second in &conditions[position + 1..] {
                self.contrasts.extend(contrast(measure, has_chance, role, first, second));
            }
        }
    }

    /// Corrects each table's p-values for all its rows, across the measures.
    pub fn correct(&mut self) {
        let excesses = self.cells.iter_mut().filter_map(|cell| cell.excess.as_mut());
        correct_by_holm(excesses.map(|excess| &mut excess.p_adjusted).collect());
        correct_by_holm(self.contrasts.iter_mut().map(|contrast| &mut contrast.difference.p_adjusted).collect());
    }
}

type Condition<'a> = (Option<&'a str>, Members);

fn by_condition<'a>(measure: Measure, has_chance: bool, role: &'a Role) -> Vec<Condition<'a>> {
    let mut conditions: BTreeMap<Option<&str>, Members> = BTreeMap::new();
    for (side, &unit) in role.sides.iter().zip(&role.units) {
        let Some(score) = side.score(measure, has_chance) else { continue };
        let members = conditions.entry(side.group.condition.as_deref()).or_default();
        members.scores.add(unit, score, side.words_per_turn());
        members.dialogues.insert(side.dialogue);
        let words: usize = side.report.speakers.iter().map(|row| row.words).sum();
        members.dialogue_words_per_turn.add(unit, words as f64 / side.report.turns.len() as f64);
        members.unmatched_swap |= side.speaker.unmatched_swap;
    }
    let mut conditions: Vec<Condition> = conditions.into_iter().collect();
    conditions.sort_by(|a, b| natural_order(a.0.unwrap_or_default(), b.0.unwrap_or_default()));
    conditions
}

fn contrast(
    measure: Measure,
    has_chance: bool,
    role: &Role,
    first: &Condition,
    second: &Condition,
) -> Option<Contrast> {
    let difference =
        |pick: fn(&Members) -> &ByUnit| Effect::of_difference(&pick(&first.1).means(), &pick(&second.1).means());
    let lengths =
        [difference(|members| &members.scores.words_per_turn), difference(|members| &members.dialogue_words_per_turn)];
    Some(Contrast {
        measure,
        role: role.name.clone(),
        first: first.0?.to_owned(),
        second: second.0?.to_owned(),
        difference: difference(|members| &members.scores.value)?,
        has_chance,
        raw: difference(|members| &members.scores.raw),
        words_per_turn: [first.1.scores.words_per_turn.mean()?, second.1.scores.words_per_turn.mean()?],
        lengths_differ: lengths.iter().flatten().any(|lengths| lengths.p <= SIGNIFICANT),
    })
}
