//! Whether each role's alignment goes with each outcome.

use entrain_core::stats::effect::correct_by_holm;
use serde::{Deserialize, Serialize};

use super::sample::{Item, Rhos, Sample};
use super::sides::{Role, thinned};
use super::variable::{Controls, Variable};
use crate::measure::Measure;

const DRAWN_POINTS: usize = 300;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub name: String,
    /// The lowest first. Empty for a column of numbers.
    pub labels: Vec<String>,
    pub associations: Vec<Association>,
}

/// Of the scores less their chance levels, or of the scores where there are no such levels.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Association {
    pub outcome: String,
    pub measure: Measure,
    pub role: Option<String>,
    pub has_chance: bool,
    #[serde(flatten)]
    pub rhos: Rhos,
    /// Corrected for all the outcomes, measures and roles.
    pub p_adjusted: Option<f64>,
    /// Speakers who have an outcome and no score.
    pub left_out: usize,
    /// Outcomes with their scores, for figures.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub points: Vec<[f64; 2]>,
}

impl Association {
    /// `None` where nobody of this role has the outcome.
    pub fn new(
        outcome: &Variable,
        measure: Measure,
        has_chance: bool,
        role: &Role,
        controls: &Controls,
        seed: u32,
    ) -> Option<Self> {
        let mut items = Vec::new();
        let mut scores = Vec::new();
        let mut left_out = 0;
        for side in &role.sides {
            let Some(value) = outcome.mean(side.dialogue, &side.turns) else { continue };
            let Some(score) = side.score(measure, has_chance) else {
                left_out += 1;
                continue;
            };
            scores.push(score.value());
            items.push(Item {
                dialogue: side.dialogue,
                participant: side.participant,
                outcome: value,
                turn_count: side.report.turns.len() as f64,
                words_per_turn: side.words_per_turn(),
                controls: controls.means(side.dialogue, &side.turns),
            });
        }
        if items.is_empty() && left_out == 0 {
            return None;
        }
        let points = items.iter().zip(&scores).map(|(item, &score)| [item.outcome, score]).collect();
        let rhos = Sample::new(&items.iter().collect::<Vec<_>>(), controls.variable_count()).rhos(&scores, seed);
        Some(Association {
            outcome: outcome.name.clone(),
            measure,
            role: role.name.clone(),
            has_chance,
            p_adjusted: rhos.p,
            rhos,
            left_out,
            points: thinned(points, DRAWN_POINTS),
        })
    }
}

pub fn correct(outcomes: &mut [Outcome]) {
    let associations = outcomes.iter_mut().flat_map(|outcome| &mut outcome.associations);
    correct_by_holm(associations.filter_map(|association| association.p_adjusted.as_mut()).collect());
}
