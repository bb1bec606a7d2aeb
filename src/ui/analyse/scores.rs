//! Scoring in stages, so that the quick measures show while the slow ones are still on their way.

use std::rc::Rc;

use yew::prelude::*;

use crate::dialogue::Dialogue;
use crate::language::Language;
use crate::measure::Measure;
use crate::notice::Message;
use crate::protocol::{Request, Scored};
use crate::report::TurnRow;
use crate::settings::Settings;
use crate::ui::client::OwnModels;
use crate::ui::job::{Control, Same, use_job};

const STAGES: [&str; 3] = ["job-words", "job-bert", "job-bert-joined"];

fn stage(measure: Measure) -> usize {
    usize::from(measure.needs_bert()) + usize::from(measure == Measure::SimBertCat)
}

pub struct Scores {
    /// A row for each turn, with the scores known so far.
    pub rows: Same<Vec<Rc<TurnRow>>>,
    pub notices: Vec<Message>,
    /// Each with the id of its name.
    pub stages: Vec<(&'static str, Control)>,
    /// The measures still being computed.
    pub pending: Vec<Measure>,
    pub is_complete: bool,
}

#[hook]
pub fn use_scores(dialogue: &Rc<Dialogue>, settings: &Settings, language: Language) -> Scores {
    let models = use_context::<OwnModels>().unwrap_or_default();
    let call = |index: usize| {
        let measures: Vec<Measure> =
            settings.measures.iter().copied().filter(|&measure| stage(measure) == index).collect();
        // A stage gets only the settings that it uses, so that changing another does not run it again.
        let settings = match index {
            0 => Settings { measures, window: settings.window, half: settings.half, ..Settings::default() },
            _ => Settings { measures, half: Settings::default().half, ..settings.clone() },
        };
        (!settings.measures.is_empty())
            .then(|| models.call(Request::Score { dialogues: vec![dialogue.clone()], settings }, Some(language)))
    };
    let jobs = [use_job::<Scored>(call(0)), use_job::<Scored>(call(1)), use_job::<Scored>(call(2))];

    let results: Vec<Same<Scored>> = jobs.iter().filter_map(|job| job.result.clone().map(Same)).collect();
    let rows = use_memo((dialogue.clone(), results.clone()), |(dialogue, results)| {
        let rows = dialogue.turns.iter().enumerate().map(|(index, turn)| {
            let (speaker, text) = (turn.speaker.clone(), turn.text.clone());
            let mut row =
                TurnRow { dialogue: dialogue.id.clone(), turn: index + 1, speaker, text, ..TurnRow::default() };
            results.iter().filter_map(|result| result.rows.get(index)).for_each(|part| row.merge(part.clone()));
            Rc::new(row)
        });
        rows.collect::<Vec<_>>()
    });
    Scores {
        rows: Same(rows),
        notices: results.iter().flat_map(|result| result.notices.clone()).collect(),
        pending: settings.measures.iter().copied().filter(|&measure| jobs[stage(measure)].is_running()).collect(),
        is_complete: settings.measures.iter().all(|&measure| jobs[stage(measure)].result.is_some()),
        stages: STAGES.into_iter().zip(jobs.map(|job| job.control)).collect(),
    }
}
