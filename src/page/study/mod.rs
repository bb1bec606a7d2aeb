//! The Study view: the whole corpus against its ratings, its conditions and chance.

mod dialogues;
mod judge;
mod judge_client;
mod judge_results;
mod results;

use std::rc::Rc;

use dialogues::Dialogues;
use entrain_analysis::report::Report;
use entrain_analysis::study::Study;
use entrain_core::dialogue::{Dialogue, Turn};
use entrain_core::notice::Message;
use entrain_protocol::request;
use judge::JudgePanel;
use results::Results;
use yew::prelude::*;

use super::client::OwnModels;
use super::intake::{Shared, Work};
use super::job::{ByAddress, use_job};
use super::status::{Notices, Status};
use super::text::use_text;
use super::toolbar::Toolbar;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shared: Shared,
    pub work: Work,
    pub is_active: bool,
}

/// Only what scores depend on, so that new ratings or a judge's scores need no second run.
fn unlabelled(dialogue: &Rc<Dialogue>) -> Rc<Dialogue> {
    let turns = dialogue.turns.iter().map(|turn| Turn { base: None, judged: None, ..turn.clone() }).collect();
    Rc::new(Dialogue { turns, ratings: Vec::new(), ..Dialogue::clone(dialogue) })
}

#[component]
pub fn StudyView(Props { shared, work, is_active }: &Props) -> Html {
    let (text, models, asked) = (use_text(), use_context::<OwnModels>().unwrap_or_default(), use_state(|| None));
    let dialogues = use_memo(work.dialogues.clone(), |dialogues| dialogues.iter().map(unlabelled).collect::<Vec<_>>());
    let request = request::Score { dialogues: dialogues.to_vec(), corpus: None, settings: shared.settings.clone() };
    // It can take minutes, so a change of settings waits for the button.
    let call = models.call(request, work.chosen_language);
    let is_asked = asked.as_ref() == Some(&call);
    let job = use_job(is_asked.then(|| call.clone()));
    let label_error = work.corpus.label_error().cloned();

    let inputs = (job.result.clone().filter(|_| label_error.is_none()).map(ByAddress), work.dialogues.clone());
    let outcome = use_memo(inputs, |(scored, dialogues)| {
        let mut reports: Vec<Report> = scored.as_ref()?.reports.clone();
        reports.iter_mut().zip(dialogues.iter()).for_each(|(report, dialogue)| report.label(dialogue, None));
        let dialogues: Vec<&Dialogue> = dialogues.iter().map(Rc::as_ref).collect();
        let study = Study::new(&dialogues, &reports, &shared.settings, &Default::default()).map_err(Message::from);
        Some(study.map(|study| (ByAddress(Rc::new(study)), ByAddress(Rc::new(reports)))))
    });
    let open = shared.change(|work, position| work.position = position).reform(|position| {
        super::browser::show_view(crate::view::View::Analyse);
        position
    });
    let rated = work.dialogues.iter().filter(|dialogue| !dialogue.ratings.is_empty()).count();
    let turns: usize = work.dialogues.iter().map(|dialogue| dialogue.turns.len()).sum();
    let facts = [("dialogues", work.dialogues.len().into()), ("turns", turns.into()), ("rated", rated.into())];
    let error = label_error.or_else(|| outcome.as_ref().as_ref()?.as_ref().err().cloned());
    html! {
        <>
            <div class="facts"><h1>{ text.with("study-facts", facts) }</h1></div>
            if *is_active { <Toolbar shared={shared.clone()} /> }
            <JudgePanel shared={shared.clone()} work={work.clone()} />
            if !is_asked {
                <div class="actions">
                    <button class="primary" onclick={move |_| asked.set(Some(call.clone()))}>
                        { text.get("study-run") }
                    </button>
                    <span class="caption">{ text.get(if rated == 0 { "study-unrated" } else { "study-wait" }) }</span>
                </div>
            }
            <Status
                control={job.control}
                name={text.get("menu-study")}
            />
            if let Some(error) = error.filter(|error| work.corpus.ratings.as_ref().is_none_or(|table| table.error.as_ref() != Some(error))) { <p class="message error" role="alert">{ text.message(&error) }</p> }
            <Notices notices={job.result.as_ref().map(|scored| scored.notices.clone()).unwrap_or_default()} />
            if let Some(Ok((study, reports))) = &*outcome {
                <Results study={study.clone()} reports={reports.clone()} />
                <Dialogues reports={reports.clone()} measures={study.measures.clone()} on_open={open} />
            }
        </>
    }
}
