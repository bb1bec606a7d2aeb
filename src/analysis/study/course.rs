//! How each group's scores change over time.

use std::collections::{BTreeMap, BTreeSet};

use entrain_core::stats::effect::{self, Effect, correct_by_holm};
use entrain_core::stats::mean;
use serde::{Deserialize, Serialize};

use super::effects::MOST_CONDITIONS;
use super::sides::{ByUnit, Role, Score, Scores, Side};
use super::variable::Variable;
use crate::chance::SIGNIFICANT;
use crate::measure::Measure;

/// A dialogue is cut into this many equal parts, and so is a column with too many values.
const PARTS: usize = 10;
const MOST_STEPS: usize = 100;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Time {
    /// `None` where time is the percentage of the dialogue that has passed.
    pub column: Option<String>,
    pub steps: Vec<Step>,
    pub courses: Vec<Course>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub at: f64,
    /// Where the column holds labels.
    pub label: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Course {
    pub measure: Measure,
    pub role: Option<String>,
    pub condition: Option<String>,
    pub has_chance: bool,
    pub points: Vec<Point>,
    /// From the first step to the last, along a straight line through the points' `value`.
    pub change: Option<Effect>,
    pub raw_change: Option<Effect>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Point {
    /// A position among the steps.
    pub step: usize,
    pub n: usize,
    pub words_per_turn: f64,
    pub score: f64,
    pub chance: Option<f64>,
    /// The score less any chance level, and its 95% interval.
    pub value: f64,
    pub interval: Option<(f64, f64)>,
}

impl Course {
    /// Whether the raw scores change, and most of that change goes when chance is taken off.
    pub fn is_mostly_chance(&self) -> bool {
        let (Some(change), Some(raw)) = (self.change, self.raw_change) else { return false };
        self.has_chance && raw.p <= SIGNIFICANT && change.value / raw.value < 0.5
    }
}

/// Gives each turn its step in time.
pub struct Clock {
    variable: Option<Variable>,
    steps: Vec<Step>,
    /// Whether each condition gets a course of its own.
    splits_conditions: bool,
}

impl Clock {
    pub fn new(variable: Option<Variable>, splits_conditions: bool) -> Self {
        let mut steps = Vec::new();
        let Some(variable) = variable else {
            for part in 0..PARTS {
                steps.push(Step { at: (part as f64 + 0.5) * 100.0 / PARTS as f64, label: None });
            }
            return Clock { variable: None, steps, splits_conditions };
        };
        let mut values: Vec<f64> = variable.values.iter().flatten().flatten().copied().collect();
        values.sort_by(f64::total_cmp);
        values.dedup();
        let values_per_step = if values.len() > MOST_STEPS { values.len().div_ceil(PARTS) } else { 1 };
        for at in values.into_iter().step_by(values_per_step) {
            let label = if variable.labels.is_empty() { None } else { Some(variable.labels[at as usize - 1].clone()) };
            steps.push(Step { at, label });
        }
        Clock { variable: Some(variable), steps, splits_conditions }
    }

    fn step(&self, side: &Side, turn: usize) -> Option<usize> {
        let Some(variable) = &self.variable else { return Some(turn * PARTS / side.report.turns.len()) };
        let value = variable.values[side.dialogue][turn]?;
        Some(self.steps.partition_point(|step| step.at <= value) - 1)
    }

    /// From 0 at the first step to 1 at the last.
    fn share(&self, step: usize) -> f64 {
        let first = self.steps[0].at;
        let last = self.steps[self.steps.len() - 1].at;
        if last > first { (self.steps[step].at - first) / (last - first) } else { 0.0 }
    }

    pub fn courses(&self, measure: Measure, has_chance: bool, role: &Role) -> Vec<Course> {
        let conditions: BTreeSet<_> = role.sides.iter().map(|side| &side.group.condition).collect();
        let splits_conditions = self.splits_conditions && conditions.len() <= MOST_CONDITIONS;
        let mut by_condition: BTreeMap<Option<String>, BTreeMap<usize, Scores>> = BTreeMap::new();
        for (side, &unit) in role.sides.iter().zip(&role.units) {
            let condition = if splits_conditions { side.group.condition.clone() } else { None };
            let by_step = by_condition.entry(condition).or_default();
            for &turn in &side.turns {
                let row = &side.report.turns[turn];
                if let Some(score) = Score::of_turn(row, measure, has_chance)
                    && let Some(step) = self.step(side, turn)
                {
                    by_step.entry(step).or_default().add(unit, score, row.words as f64);
                }
            }
        }

        let mut courses = Vec::new();
        for (condition, by_step) in by_condition {
            if by_step.is_empty() {
                continue;
            }
            courses.push(Course {
                measure,
                role: role.name.clone(),
                condition,
                has_chance,
                points: by_step.iter().map(|(&step, scores)| point(step, scores)).collect(),
                change: self.change(&by_step, |scores| &scores.value),
                raw_change: self.change(&by_step, |scores| &scores.raw),
            });
        }
        courses
    }

    /// The mean of the units' own slopes. Where most units stay at one time, the slope across them.
    fn change(&self, by_step: &BTreeMap<usize, Scores>, pick: fn(&Scores) -> &ByUnit) -> Option<Effect> {
        let mut points_by_unit: BTreeMap<usize, Vec<[f64; 2]>> = BTreeMap::new();
        for (&step, scores) in by_step {
            for (unit, value) in pick(scores).means() {
                points_by_unit.entry(unit).or_default().push([self.share(step), value]);
            }
        }
        let slopes: Vec<f64> = points_by_unit.values().filter_map(|points| effect::slope(points)).collect();
        if self.variable.is_none() || 2 * slopes.len() >= points_by_unit.len() {
            return Effect::of_mean(&slopes);
        }
        let mut centres = Vec::new();
        for points in points_by_unit.values() {
            let centre = |axis: usize| mean(&points.iter().map(|point| point[axis]).collect::<Vec<_>>());
            centres.push([centre(0)?, centre(1)?]);
        }
        Effect::of_slope(&centres)
    }

    /// Corrects the p-values for all the courses.
    pub fn finish(self, mut courses: Vec<Course>) -> Time {
        let changes = courses.iter_mut().filter_map(|course| course.change.as_mut());
        correct_by_holm(changes.map(|change| &mut change.p_adjusted).collect());
        Time { column: self.variable.map(|variable| variable.name), steps: self.steps, courses }
    }
}

fn point(step: usize, scores: &Scores) -> Point {
    Point {
        step,
        n: scores.value.unit_count(),
        words_per_turn: scores.words_per_turn.mean().unwrap_or_default(),
        score: scores.raw.mean().unwrap_or_default(),
        chance: scores.chance.mean(),
        value: scores.value.mean().unwrap_or_default(),
        interval: Effect::of_mean(&scores.value.values()).map(|effect| effect.interval()),
    }
}
