//! What a study asks, beyond the settings of its scores.

use entrain_core::dialogue::{Dialogue, column_names};
use entrain_core::error::Result;
use serde::{Deserialize, Serialize};

use super::variable::{Controls, Variable};
use crate::chance::{self, Baseline, pool};
use crate::columns;
use crate::settings::Settings;

/// In lower case, with letters only.
const PARTICIPANT_COLUMNS: [&str; 12] = [
    "participant",
    "participantid",
    "user",
    "userid",
    "subject",
    "subjectid",
    "worker",
    "workerid",
    "speakerid",
    "参加者",
    "参加者id",
    "被験者",
];

/// Columns go by their names. One of labels may give their order too, as `mood=bad<fair<good`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Design {
    /// With none, the ratings are the outcome.
    pub outcomes: Vec<String>,
    /// Held constant in correlations, besides the numbers of turns and of words per turn.
    pub controls: Vec<String>,
    /// The column that names people across dialogues. `None` looks for a usual name, and an empty name uses none.
    pub participant: Option<String>,
    /// Without one, time is a turn's place in its dialogue.
    pub time: Option<String>,
    /// Leaves the scores without chance levels, unless the settings ask for them.
    pub is_raw: bool,
}

impl Design {
    /// The settings that a study scores with: against the best chance level that the corpus allows.
    pub fn settings(&self, chosen: &Settings, dialogues: &[&Dialogue]) -> Settings {
        let mut settings = Settings { lags: true, ..chosen.clone() };
        let fits = dialogues.iter().all(|dialogue| chance::fits(dialogue));
        if settings.chance.is_none() && !self.is_raw && fits {
            settings.chance = Some(if pool::can_swap(dialogues) { Baseline::Swap } else { Baseline::Shuffle });
        }
        settings
    }

    /// Refuses a wrong column before the scores are paid for.
    pub fn check(&self, dialogues: &[&Dialogue]) -> Result<()> {
        for outcome in &self.outcomes {
            Variable::ordered(outcome, dialogues)?;
        }
        Controls::new(&self.controls, dialogues)?;
        if let Some(time) = &self.time {
            Variable::in_any_order(time, dialogues)?;
        }
        if let Some(name) = self.participant_column(dialogues) {
            columns::check(dialogues, &name)?;
        }
        Ok(())
    }

    pub fn participant_column(&self, dialogues: &[&Dialogue]) -> Option<String> {
        if let Some(name) = &self.participant {
            return if name.is_empty() { None } else { Some(name.clone()) };
        }
        for name in column_names(dialogues.iter().copied()) {
            let letters: String = name.to_lowercase().chars().filter(|letter| letter.is_alphabetic()).collect();
            if PARTICIPANT_COLUMNS.contains(&letters.as_str()) && columns::check(dialogues, name).is_ok() {
                return Some(name.to_owned());
            }
        }
        None
    }
}
