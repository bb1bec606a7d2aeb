//! A scored corpus set against chance, its conditions, its outcomes and time. `docs/study.md` has the methods.

pub mod conditions;
pub mod correlate;
pub mod course;
pub mod curve;
mod design;
pub mod effects;
mod labels;
pub mod lags;
pub mod outcomes;
pub mod sample;
mod sides;
mod variable;

use conditions::Comparison;
use correlate::Ratings;
use course::{Clock, Time};
use curve::Curve;
pub use design::Design;
use effects::{Cell, Contrast, Effects};
use entrain_core::dialogue::Dialogue;
use entrain_core::error::Result;
use entrain_core::language::{Language, OtherLanguage};
use entrain_core::signature::{Key, Signature};
use entrain_core::stats::{mean, rounded};
use lags::LagCurve;
use outcomes::{Association, Outcome};
use serde::{Deserialize, Serialize};
use sides::Role;
use variable::{Controls, Variable};

use crate::chance::corpus::{self, CorpusRow};
use crate::grouping::Grouping;
use crate::measure::Measure;
use crate::measure::words::Words;
use crate::report::Report;
use crate::settings::Settings;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Study {
    pub dialogues: usize,
    pub turns: usize,
    pub measures: Vec<Measure>,
    pub words: Words,
    /// In the order in which they first speak. `None` is the speakers who have no role.
    pub roles: Vec<Option<String>>,
    /// The column that names participants, if some of them were in several dialogues.
    pub participant: Option<String>,
    pub controls: Vec<String>,
    pub effects: Vec<Cell>,
    pub contrasts: Vec<Contrast>,
    pub outcomes: Vec<Outcome>,
    pub time: Time,
    pub lags: Vec<LagCurve>,
    pub corpus: Vec<CorpusRow>,
    pub curves: Vec<Curve>,
    pub ratings: Option<Ratings>,
    pub conditions: Vec<Comparison>,
    /// What the raters were asked, if the input says.
    pub question: Option<String>,
    /// The signatures of those that gave `base`, if the input has them.
    pub judges: Vec<Signature>,
    /// That of the first of the `parts`.
    pub signature: Signature,
    pub parts: Vec<Part>,
}

/// The dialogues that were scored with one set of models.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Part {
    /// As recognised in the first of them.
    pub language: Language,
    /// What they are really in, if there is no pack for it.
    pub other_language: Option<OtherLanguage>,
    pub dialogues: usize,
    pub signature: Signature,
}

impl Study {
    /// There is a report for each dialogue, and at least one.
    pub fn new(dialogues: &[&Dialogue], reports: &[Report], settings: &Settings, design: &Design) -> Result<Self> {
        let measures = &settings.measures;
        let seed = settings.seed;
        let participant = design.participant_column(dialogues);
        let controls = Controls::new(&design.controls, dialogues)?;
        let grouping = Grouping::new(dialogues, settings.condition.as_deref());
        let roles = sides::by_role(sides::sides(dialogues, reports, &grouping, participant.as_deref(), true));

        let time = design.time.as_ref().map(|name| Variable::in_any_order(name, dialogues)).transpose()?;
        let condition_column = settings.condition.as_deref().unwrap_or("condition");
        let is_condition = time.as_ref().is_some_and(|time| time.name.eq_ignore_ascii_case(condition_column));
        let clock = Clock::new(time, !is_condition);
        let mut effects = Effects::default();
        let mut courses = Vec::new();
        for &measure in measures {
            let has_chance = sides::has_chance(reports, measure);
            for role in &roles {
                effects.add(measure, has_chance, role);
                courses.extend(clock.courses(measure, has_chance, role));
            }
        }
        effects.correct();

        let ratings = Ratings::new(dialogues, reports, measures, participant.as_deref(), &controls, seed)?;
        let mut outcome_names = design.outcomes.clone();
        if outcome_names.is_empty() && ratings.as_ref().is_some_and(|ratings| !ratings.per_turn) {
            outcome_names.push("rating".to_owned());
        }
        let whole_roles = sides::by_role(sides::sides(dialogues, reports, &grouping, participant.as_deref(), false));
        let mut outcomes = Vec::new();
        for name in &outcome_names {
            outcomes.push(outcome(Variable::ordered(name, dialogues)?, reports, settings, &whole_roles, &controls));
        }
        outcomes::correct(&mut outcomes);

        let mut lags = Vec::new();
        for &measure in measures {
            lags.extend(whole_roles.iter().filter_map(|role| LagCurve::new(measure, role)));
        }

        let parts = parts(dialogues, reports, seed);
        Ok(Study {
            dialogues: dialogues.len(),
            turns: dialogues.iter().map(|dialogue| dialogue.turns.len()).sum(),
            measures: measures.clone(),
            words: settings.words,
            roles: roles.iter().map(|role| role.name.clone()).collect(),
            participant: participant.filter(|_| roles.iter().any(Role::joins_dialogues)),
            controls: controls.names,
            effects: effects.cells,
            contrasts: effects.contrasts,
            outcomes,
            time: clock.finish(courses),
            lags,
            corpus: corpus::rows(reports, measures, seed),
            curves: measures.iter().map(|&measure| Curve::new(reports, measure)).collect(),
            ratings,
            conditions: measures.iter().filter_map(|&measure| Comparison::new(reports, measure, seed)).collect(),
            question: dialogues.iter().find_map(|dialogue| dialogue.question.clone()),
            judges: judges(dialogues),
            signature: parts[0].signature.clone(),
            parts,
        })
    }

    pub fn associations(&self) -> impl Iterator<Item = &Association> {
        self.outcomes.iter().flat_map(|outcome| &outcome.associations)
    }

    /// Every part's signature, for a file or a figure that holds them all.
    pub fn signatures(&self) -> String {
        self.parts.iter().map(|part| &*part.signature).collect::<Vec<_>>().join(" ; ")
    }
}

fn outcome(
    variable: Variable,
    reports: &[Report],
    settings: &Settings,
    roles: &[Role],
    controls: &Controls,
) -> Outcome {
    let mut associations = Vec::new();
    for &measure in &settings.measures {
        let has_chance = sides::has_chance(reports, measure);
        for role in roles {
            associations.extend(Association::new(&variable, measure, has_chance, role, controls, settings.seed));
        }
    }
    Outcome { name: variable.name, labels: variable.labels, associations }
}

fn parts(dialogues: &[&Dialogue], reports: &[Report], seed: u32) -> Vec<Part> {
    let mut parts: Vec<Part> = Vec::new();
    for (dialogue, report) in dialogues.iter().zip(reports) {
        let signature = &report.speakers[0].signature;
        match parts.iter_mut().find(|part| part.signature == *signature) {
            Some(part) => part.dialogues += 1,
            None => {
                let language = Language::recognise(dialogue.texts());
                let other_language = entrain_identify::other_language(dialogue.texts());
                parts.push(Part { language, other_language, dialogues: 1, signature: signature.clone() });
            }
        }
    }
    for part in &mut parts {
        part.signature = part.signature.with(Key::Seed, seed);
    }
    parts
}

fn judges(dialogues: &[&Dialogue]) -> Vec<Signature> {
    let mut signatures = Vec::new();
    for turn in dialogues.iter().flat_map(|dialogue| &dialogue.turns) {
        if let (Some(_), Some(judged)) = (turn.base, &turn.judged)
            && !signatures.contains(&judged.signature)
        {
            signatures.push(judged.signature.clone());
        }
    }
    signatures
}

/// The mean of the speakers' values.
pub fn dialogue_score(report: &Report, measure: Measure) -> Option<f64> {
    let values: Vec<f64> = report.speakers.iter().filter_map(|row| *row.means.get(&measure)?).collect();
    mean(&values).map(rounded)
}
