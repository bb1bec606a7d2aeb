//! A column of the user's as numbers: an outcome, a control or the axis of time.

use std::collections::{BTreeMap, BTreeSet};

use entrain_core::dialogue::Dialogue;
use entrain_core::error::{Result, Setting};
use entrain_core::stats::{mean, rounded};

use super::labels;
use crate::columns;

/// A control with no order takes a variable for each of its labels.
const MOST_CONTROL_LABELS: usize = 20;
/// How many labels a refusal lists.
const LISTED_LABELS: usize = 8;

pub struct Variable {
    pub name: String,
    /// The lowest first; their values are 1, 2, 3… Empty for a column of numbers.
    pub labels: Vec<String>,
    /// For each turn of each dialogue.
    pub values: Vec<Vec<Option<f64>>>,
}

/// A column's text, for each turn of each dialogue.
struct Cells<'a> {
    name: String,
    /// The labels in the order that the user gave, if they did.
    given_order: Vec<String>,
    of_turn: Vec<Vec<Option<&'a str>>>,
    distinct: BTreeSet<&'a str>,
}

impl<'a> Cells<'a> {
    /// `choice` is a name, or `name=lowest<middle<highest`.
    fn new(choice: &str, dialogues: &[&'a Dialogue]) -> Result<Self> {
        let mut name = choice.trim();
        let mut given_order = Vec::new();
        if let Some((column, order)) = choice.split_once('=')
            && order.contains('<')
        {
            name = column.trim();
            given_order = order.split('<').map(|label| label.trim().to_owned()).collect();
        }
        columns::check(dialogues, name)?;

        let mut of_turn: Vec<_> = dialogues.iter().map(|dialogue| columns::by_speaker(dialogue, name)).collect();
        // Where speakers can have different values, a blank must not take the partner's.
        let is_uniform =
            |cells: &Vec<Option<&str>>| columns::only_value(cells).is_some() || cells.iter().all(Option::is_none);
        if of_turn.iter().all(is_uniform) {
            of_turn = dialogues.iter().map(|dialogue| columns::by_dialogue(dialogue, name)).collect();
        }
        let distinct = of_turn.iter().flatten().flatten().copied().collect();
        Ok(Cells { name: name.to_owned(), given_order, of_turn, distinct })
    }

    fn numbered(&self, labels: Vec<String>, values: &BTreeMap<&str, f64>) -> Variable {
        let mut of_turn = Vec::new();
        for cells in &self.of_turn {
            of_turn.push(cells.iter().map(|cell| cell.map(|cell| values[cell])).collect());
        }
        Variable { name: self.name.clone(), labels, values: of_turn }
    }

    fn as_numbers(&self) -> Option<Variable> {
        let mut values = BTreeMap::new();
        for &cell in &self.distinct {
            values.insert(cell, labels::number(cell)?);
        }
        Some(self.numbered(Vec::new(), &values))
    }

    /// `None` if some cell is not among the labels. Letter case does not count.
    fn in_order(&self, labels: Vec<String>) -> Option<Variable> {
        let places: BTreeMap<String, usize> = labels.iter().map(|label| label.to_lowercase()).zip(1..).collect();
        let mut values = BTreeMap::new();
        for &cell in &self.distinct {
            values.insert(cell, *places.get(&cell.to_lowercase())? as f64);
        }
        Some(self.numbered(labels, &values))
    }

    /// `None` unless every label is a usual one, with a place of its own.
    fn usual_order(&self) -> Option<Vec<String>> {
        let mut ranked = Vec::new();
        for &cell in &self.distinct {
            ranked.push((labels::rank(cell)? + 0.0, cell));
        }
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        ranked.dedup_by(|a, b| a.1.eq_ignore_ascii_case(b.1));
        if ranked.windows(2).any(|pair| pair[0].0 == pair[1].0) {
            return None;
        }
        Some(ranked.into_iter().map(|(_, label)| label.to_owned()).collect())
    }

    fn ordered(&self) -> Option<Variable> {
        if !self.given_order.is_empty() {
            return self.in_order(self.given_order.clone());
        }
        self.as_numbers().or_else(|| self.in_order(self.usual_order()?))
    }

    fn sorted_labels(&self) -> Vec<String> {
        let mut sorted: Vec<String> = self.distinct.iter().map(|&label| label.to_owned()).collect();
        sorted.sort_by(|a, b| labels::natural_order(a, b));
        sorted
    }

    fn refusal(&self) -> Setting {
        let mut listed = self.sorted_labels();
        // In a column of numbers, the few cells that are none are what the user must see.
        listed.sort_by_key(|label| labels::number(label).is_some());
        listed.truncate(LISTED_LABELS);
        Setting::UnorderedLabels { name: self.name.clone(), labels: listed.join("<") }
    }
}

impl Variable {
    /// Numbers, or labels whose order is given or usual. `rating` is the ratings.
    pub fn ordered(choice: &str, dialogues: &[&Dialogue]) -> Result<Self> {
        if let Some(ratings) = Variable::ratings(choice, dialogues) {
            return Ok(ratings);
        }
        let cells = Cells::new(choice, dialogues)?;
        Ok(cells.ordered().ok_or_else(|| cells.refusal())?)
    }

    /// As [`Variable::ordered`], but other labels, such as dates or files, are sorted by name.
    pub fn in_any_order(choice: &str, dialogues: &[&Dialogue]) -> Result<Self> {
        let cells = Cells::new(choice, dialogues)?;
        let mut variable = cells.ordered();
        if variable.is_none() && cells.given_order.is_empty() {
            variable = cells.in_order(cells.sorted_labels());
        }
        Ok(variable.ok_or_else(|| cells.refusal())?)
    }

    fn ratings(choice: &str, dialogues: &[&Dialogue]) -> Option<Self> {
        if !choice.eq_ignore_ascii_case("rating") || dialogues.iter().all(|dialogue| dialogue.ratings.is_empty()) {
            return None;
        }
        let values = dialogues.iter().map(|dialogue| dialogue.ratings_by_turn()).collect();
        Some(Variable { name: "rating".to_owned(), labels: Vec::new(), values })
    }

    /// Over those of these turns that have a value.
    pub fn mean(&self, dialogue: usize, turns: &[usize]) -> Option<f64> {
        let values: Vec<f64> = turns.iter().filter_map(|&turn| self.values[dialogue][turn]).collect();
        mean(&values).map(rounded)
    }

    /// 1 where the label has this value, and else 0.
    fn indicator(&self, label_value: f64) -> Variable {
        let mut values = self.values.clone();
        for value in values.iter_mut().flatten().flatten() {
            *value = if *value == label_value { 1.0 } else { 0.0 };
        }
        Variable { name: self.name.clone(), labels: Vec::new(), values }
    }
}

/// The columns that the user holds constant.
pub struct Controls {
    pub names: Vec<String>,
    variables: Vec<Variable>,
}

impl Controls {
    pub fn new(choices: &[String], dialogues: &[&Dialogue]) -> Result<Self> {
        let mut controls = Controls { names: Vec::new(), variables: Vec::new() };
        for choice in choices {
            if let Ok(variable) = Variable::ordered(choice, dialogues) {
                controls.names.push(variable.name.clone());
                controls.variables.push(variable);
                continue;
            }
            let variable = Variable::in_any_order(choice, dialogues)?;
            if variable.labels.len() > MOST_CONTROL_LABELS {
                return Err(Setting::TooManyLabels { name: variable.name, limit: MOST_CONTROL_LABELS }.into());
            }
            for label_value in 2..=variable.labels.len() {
                controls.variables.push(variable.indicator(label_value as f64));
            }
            controls.names.push(variable.name);
        }
        Ok(controls)
    }

    pub fn variable_count(&self) -> usize {
        self.variables.len()
    }

    /// Each variable's mean over these turns. `None` if one has no value there.
    pub fn means(&self, dialogue: usize, turns: &[usize]) -> Option<Vec<f64>> {
        self.variables.iter().map(|variable| variable.mean(dialogue, turns)).collect()
    }
}
