//! Running a study in the worker, and showing what comes back.

use entrain_analysis::settings::Settings;
use entrain_core::language::Language;
use entrain_protocol::request;
use yew::prelude::*;

use super::dialogues::Dialogues;
use super::files::Files;
use super::prepared::Prepared;
use super::questions::{Choices, LabelOrder};
use super::results::Results;
use crate::client::OwnModels;
use crate::job::{ByAddress, Phase, use_job_on_request};
use crate::status::{Notices, Status};
use crate::text::use_text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub prepared: ByAddress<Prepared>,
    pub settings: Settings,
    pub language: Option<Language>,
    pub choices: UseStateHandle<Choices>,
    /// Gets the position of a dialogue.
    pub on_open: Callback<usize>,
}

/// What the scores depend on. They can take minutes, so a change here waits for the button, and any other does not.
#[derive(Clone, PartialEq)]
struct Scoring {
    text_hash: u64,
    settings: Settings,
    is_raw: bool,
    language: Option<Language>,
    models: OwnModels,
}

#[component]
pub fn Run(Props { prepared, settings, language, choices, on_open }: &Props) -> Html {
    let text = use_text();
    let models = use_context::<OwnModels>().unwrap_or_default();
    let mut settings =
        Settings { condition: choices.condition.clone(), strangers: choices.strangers, ..settings.clone() };
    if choices.design.is_raw {
        settings.chance = None;
    }
    let study = request::Study {
        dialogues: prepared.dialogues.clone(),
        settings: settings.clone(),
        design: choices.design.clone(),
    };
    let call = models.call(study.clone(), *language);
    let (job, start) = use_job_on_request(call.clone());

    let scoring =
        Scoring { text_hash: prepared.text_hash, settings, is_raw: choices.design.is_raw, language: *language, models };
    let asked = use_state(|| None::<Scoring>);
    let is_asked = asked.as_ref() == Some(&scoring);
    use_effect_with((call, is_asked), move |&(_, is_asked)| {
        if is_asked {
            start.emit(());
        }
    });

    let unordered = match &job.control.phase {
        Phase::Failed(refusal) if refusal.args.get("kind").is_some_and(|kind| kind == "unordered-labels") => {
            Some(refusal.clone())
        }
        _ => None,
    };
    html! {
        <>
            if !is_asked && job.result.is_none() {
                <div class="actions">
                    <button class="primary" onclick={move |_| asked.set(Some(scoring.clone()))}>{ text.get("study-run") }</button>
                    <span class="caption">{ text.get("study-wait") }</span>
                </div>
            }
            if let Some(refusal) = unordered {
                <LabelOrder key={refusal.message.clone()} choices={choices.clone()} refusal={refusal.clone()} />
            } else {
                <Status control={job.control} name={text.get("menu-study")} />
            }
            if let Some(studied) = job.result.map(ByAddress) {
                <Notices notices={studied.notices.clone()} />
                <Results studied={studied.clone()}>
                    <Files studied={studied.clone()} request={study} language={*language} />
                </Results>
                <Dialogues {studied} prepared={prepared.clone()} {on_open} />
            }
        </>
    }
}
