//! Chance levels that nobody asked for. They are worked out after the scores, shown beside them, and never exported.

use std::ops::Range;
use std::rc::Rc;

use entrain_analysis::chance::Baseline;
use entrain_analysis::measure::{Measure, Scope};
use entrain_analysis::report::SpeakerRow;
use entrain_analysis::settings::Settings;
use entrain_core::dialogue::Dialogue;
use entrain_protocol::PackedDialogues;
use yew::prelude::*;

use super::rows::Rows;
use super::scores::{Scores, use_scores};
use crate::intake::Work;
use crate::job::{ByAddress, Control};

/// A swap reads the whole corpus for each dialogue that is shown.
const MOST_TURNS_FOR_A_SWAP: usize = 50_000;

pub struct AgainstChance {
    pub rows: ByAddress<Rows>,
    pub speakers: ByAddress<Vec<SpeakerRow>>,
    pub baseline: Baseline,
    /// The levels are only those of the transcript's page.
    pub is_partial: bool,
    pub stages: Vec<(&'static str, Control)>,
}

/// Gives `scores` as they are if the settings name a baseline.
#[hook]
pub fn use_chance(work: &Work, settings: &Settings, scores: &Scores, page: Range<usize>) -> AgainstChance {
    let dialogue = &work.dialogues[work.position];
    let is_partial = settings.chance.is_none() && page.len() < dialogue.turns.len();
    let is_large = is_partial || work.turn_count() > MOST_TURNS_FOR_A_SWAP;
    let baseline = settings.chance.unwrap_or(if is_large { Baseline::Shuffle } else { work.best_baseline() });

    let mut unasked = Settings { chance: Some(baseline), measures: Vec::new(), ..settings.clone() };
    for &measure in &scores.finished {
        if settings.chance.is_none() && (!is_partial || looks_nearby(measure)) {
            unasked.measures.push(measure);
        }
    }
    let part = use_memo((ByAddress(dialogue.clone()), page.clone()), |(dialogue, page)| {
        PackedDialogues::one(Rc::new(part_of(dialogue, page)))
    });
    let drawn = use_scores(&part, &work.packed, &unasked, work.chosen_language);

    let rows = use_memo((scores.rows.clone(), drawn.rows, page.start), |(rows, drawn, start)| {
        if drawn.has_scores() { ByAddress(Rc::new(rows.with_chance(drawn, *start))) } else { rows.clone() }
    });
    let speakers = use_memo((scores.speakers.clone(), drawn.speakers), |(speakers, drawn)| {
        let mut speakers = speakers.to_vec();
        if !is_partial {
            for (row, drawn) in speakers.iter_mut().zip(drawn.iter()) {
                row.chance.clone_from(&drawn.chance);
            }
        }
        speakers
    });
    AgainstChance { rows: (*rows).clone(), speakers: ByAddress(speakers), baseline, is_partial, stages: drawn.stages }
}

/// Whether a turn's score is the same in a part of the dialogue as in the whole.
fn looks_nearby(measure: Measure) -> bool {
    matches!(measure.scope(), Some(Scope::Recent | Scope::Upcoming))
        || matches!(measure, Measure::Ngram1 | Measure::Ngram2 | Measure::SimStyle)
}

fn part_of(dialogue: &Dialogue, page: &Range<usize>) -> Dialogue {
    if page.len() == dialogue.turns.len() {
        return dialogue.clone();
    }
    let mut turns = dialogue.turns[page.clone()].to_vec();
    for (place, turn) in turns.iter_mut().enumerate() {
        // A turn that answers one before the page answers none within it.
        turn.reply_to = turn.reply_to.map(|parent| parent.checked_sub(page.start).unwrap_or(place));
    }
    Dialogue::new(&dialogue.id, turns)
}
