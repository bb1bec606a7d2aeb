//! Scoring in stages, so that the quick measures show while the slow ones are still on their way.

use std::rc::Rc;

use entrain_analysis::measure::Measure;
use entrain_analysis::report::{SpeakerRow, TurnRow};
use entrain_analysis::settings::Settings;
use entrain_core::dialogue::Dialogue;
use entrain_core::language::Language;
use entrain_core::notice::Message;
use entrain_core::signature::Signature;
use entrain_protocol::{PackedDialogues, STAGES, Scored, request, stage};
use yew::prelude::*;

use crate::client::OwnModels;
use crate::job::{ByAddress, Control, use_job};

const STAGE_NAMES: [&str; STAGES] = ["job-counts", "job-words", "job-bert", "job-bert-joined"];

pub struct Scores {
    /// A row for each turn, with the scores known so far.
    pub rows: ByAddress<Vec<Rc<TurnRow>>>,
    pub speakers: ByAddress<Vec<SpeakerRow>>,
    pub notices: Vec<Message>,
    /// Each with the id of its name.
    pub stages: Vec<(&'static str, Control)>,
    /// The measures still being computed.
    pub pending: Vec<Measure>,
    pub finished: Vec<Measure>,
}

#[hook]
pub fn use_scores(
    dialogue: &PackedDialogues,
    corpus: &PackedDialogues,
    settings: &Settings,
    language: Option<Language>,
) -> Scores {
    let models = use_context::<OwnModels>().unwrap_or_default();
    let call = |index: usize| {
        let settings = settings.only(|measure| stage(measure) == index);
        if settings.measures.is_empty() {
            return None;
        }
        let corpus = settings.needs_corpus().then(|| corpus.clone());
        Some(models.call(request::Score { dialogues: dialogue.clone(), corpus, settings }, language))
    };
    let jobs = [use_job(call(0)), use_job(call(1)), use_job(call(2)), use_job(call(3))];

    let results: Vec<ByAddress<Scored>> = jobs.iter().filter_map(|job| job.result.clone().map(ByAddress)).collect();
    let rows = use_memo((dialogue.clone(), results.clone()), |(dialogue, results)| merged_turns(&dialogue[0], results));
    let speakers = use_memo(results.clone(), |results| merged_speakers(results));
    let mut pending = Vec::new();
    let mut finished = Vec::new();
    for &measure in &settings.measures {
        let job = &jobs[stage(measure)];
        if job.is_running() {
            pending.push(measure);
        } else if job.result.is_some() {
            finished.push(measure);
        }
    }
    Scores {
        rows: ByAddress(rows),
        speakers: ByAddress(speakers),
        notices: results.iter().flat_map(|result| result.notices.clone()).collect(),
        pending,
        finished,
        stages: STAGE_NAMES.into_iter().zip(jobs.map(|job| job.control)).collect(),
    }
}

fn merged_turns(dialogue: &Dialogue, results: &[ByAddress<Scored>]) -> Vec<Rc<TurnRow>> {
    let mut rows = Vec::new();
    for index in 0..dialogue.turns.len() {
        let mut row = TurnRow::new(dialogue, index, &Signature::default());
        for result in results {
            if let Some(part) = result.reports[0].turns.get(index) {
                row.merge(part.clone());
            }
        }
        rows.push(Rc::new(row));
    }
    rows
}

fn merged_speakers(results: &[ByAddress<Scored>]) -> Vec<SpeakerRow> {
    let Some((first, others)) = results.split_first() else { return Vec::new() };
    let mut speakers = first.reports[0].speakers.clone();
    for result in others {
        for (row, part) in speakers.iter_mut().zip(&result.reports[0].speakers) {
            row.merge(part.clone());
        }
    }
    speakers
}
