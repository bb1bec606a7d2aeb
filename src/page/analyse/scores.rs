//! Scoring in stages, so that the quick measures show while the slow ones are still on their way.

use std::rc::Rc;

use entrain_analysis::measure::Measure;
use entrain_analysis::report::{SpeakerRow, TurnRow};
use entrain_analysis::settings::Settings;
use entrain_core::dialogue::Dialogue;
use entrain_core::language::Language;
use entrain_core::notice::Message;
use entrain_core::signature::Signature;
use entrain_protocol::{STAGES, Scored, request, stage};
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
    pub is_complete: bool,
}

#[hook]
pub fn use_scores(
    dialogue: &Rc<Dialogue>,
    corpus: &Rc<Vec<Rc<Dialogue>>>,
    settings: &Settings,
    language: Option<Language>,
) -> Scores {
    let models = use_context::<OwnModels>().unwrap_or_default();
    let call = |index: usize| {
        let settings = settings.only(|measure| stage(measure) == index);
        let corpus = settings.needs_corpus().then(|| corpus.clone());
        (!settings.measures.is_empty())
            .then(|| models.call(request::Score { dialogues: vec![dialogue.clone()], corpus, settings }, language))
    };
    let jobs = [use_job(call(0)), use_job(call(1)), use_job(call(2)), use_job(call(3))];

    let results: Vec<ByAddress<Scored>> = jobs.iter().filter_map(|job| job.result.clone().map(ByAddress)).collect();
    let rows = use_memo((dialogue.clone(), results.clone()), |(dialogue, results)| {
        let rows = (0..dialogue.turns.len()).map(|index| {
            let mut row = TurnRow::new(dialogue, index, &Signature::default());
            results
                .iter()
                .filter_map(|result| result.reports[0].turns.get(index))
                .for_each(|part| row.merge(part.clone()));
            Rc::new(row)
        });
        rows.collect::<Vec<_>>()
    });
    let speakers = use_memo(results.clone(), |results| {
        let mut speakers = results.first().map(|result| result.reports[0].speakers.clone()).unwrap_or_default();
        for result in results.iter().skip(1) {
            speakers.iter_mut().zip(&result.reports[0].speakers).for_each(|(row, part)| row.merge(part.clone()));
        }
        speakers
    });
    Scores {
        rows: ByAddress(rows),
        speakers: ByAddress(speakers),
        notices: results.iter().flat_map(|result| result.notices.clone()).collect(),
        pending: settings.measures.iter().copied().filter(|&measure| jobs[stage(measure)].is_running()).collect(),
        is_complete: settings.measures.iter().all(|&measure| jobs[stage(measure)].result.is_some()),
        stages: STAGE_NAMES.into_iter().zip(jobs.map(|job| job.control)).collect(),
    }
}
