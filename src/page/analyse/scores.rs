//! Scoring in stages, so that the quick measures show while the slow ones are still on their way.

use entrain_analysis::measure::Measure;
use entrain_analysis::report::SpeakerRow;
use entrain_analysis::settings::Settings;
use entrain_core::language::Language;
use entrain_core::notice::Message;
use entrain_protocol::{PackedDialogues, STAGES, request, stage};
use yew::prelude::*;

use super::held::{HeldScores, use_held_scores};
use super::rows::Rows;
use crate::client::OwnModels;
use crate::job::{ByAddress, Control};

const STAGE_NAMES: [&str; STAGES] = ["job-counts", "job-words", "job-bert", "job-bert-joined"];

pub struct Scores {
    /// A row for each turn, with the scores known so far.
    pub rows: ByAddress<Rows>,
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
    let jobs = [use_held_scores(call(0)), use_held_scores(call(1)), use_held_scores(call(2)), use_held_scores(call(3))];

    let results: Vec<ByAddress<HeldScores>> = jobs.iter().filter_map(|job| job.result.clone().map(ByAddress)).collect();
    let rows = use_memo((dialogue.clone(), results.clone()), |(dialogue, results)| {
        Rows::new(dialogue[0].clone(), results.iter().map(|result| result.reports[0].turns.clone()).collect())
    });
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

fn merged_speakers(results: &[ByAddress<HeldScores>]) -> Vec<SpeakerRow> {
    let mut speakers: Vec<SpeakerRow> = Vec::new();
    for result in results {
        for (place, part) in result.reports[0].speakers.iter().flatten().enumerate() {
            match speakers.get_mut(place) {
                Some(row) => row.merge(part),
                None => speakers.push(part),
            }
        }
    }
    speakers
}
