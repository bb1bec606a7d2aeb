//! Ranking the user's own candidates by Entr.

use std::rc::Rc;

use entrain_analysis::select::Question;
use entrain_protocol::request;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::Source;
use super::replies::Replies;
use crate::client::OwnModels;
use crate::controls::{area_value, on_shortcut, on_submit};
use crate::job::{ByAddress, use_job};
use crate::status::Status;
use crate::text::use_text;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OwnList {
    draft: String,
    /// The draft as it was when it was last ranked.
    ranked: Option<Rc<str>>,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub source: Source,
    pub question: Question,
    pub list: OwnList,
    pub on_change: Callback<OwnList>,
}

#[component]
pub fn OwnReplies(Props { source, question, list, on_change }: &Props) -> Html {
    let text = use_text();
    let models = use_context::<OwnModels>().unwrap_or_default();
    let read = use_job(list.ranked.clone().map(|text| models.call(request::ReadReplies { text }, None)));
    let ask = |candidates: &Vec<String>| {
        source.call(&models, Question { candidates: candidates.clone(), ..question.clone() })
    };
    let ranked = use_job(read.result.as_deref().map(ask));
    let submit = on_change.reform({
        let draft = list.draft.clone();
        move |()| OwnList { draft: draft.clone(), ranked: Some(draft.as_str().into()) }
    });
    let edit = on_change.reform({
        let ranked = list.ranked.clone();
        move |event| OwnList { draft: area_value(event), ranked: ranked.clone() }
    });
    html! {
        <section class="card stack" data-own-replies="">
            <form class="input compact" onsubmit={on_submit(submit.clone())} onkeydown={on_shortcut(submit)}>
                <label for="own-replies">{ text.get("own-replies") }</label>
                <textarea
                    id="own-replies"
                    placeholder={text.get("own-replies-placeholder")}
                    value={list.draft.clone()}
                    oninput={edit}
                />
                <button>{ text.get("own-replies-button") }</button>
            </form>
            <Status
                control={if read.result.is_some() { ranked.control } else { read.control }}
                name={text.get("own-replies")}
            />
            if let Some(answer) = ranked.result { <Replies answer={ByAddress(Rc::new(answer.ranked(None)))} /> }
        </section>
    }
}
