//! Ranking the user's own candidates by Entr.

use std::rc::Rc;

use entrain_analysis::select::Question;
use entrain_protocol::request;
use yew::prelude::*;

use super::Source;
use super::replies::Replies;
use crate::client::OwnModels;
use crate::controls::{area_value, on_shortcut, on_submit};
use crate::job::{ByAddress, use_job};
use crate::status::Status;
use crate::text::use_text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub source: Source,
    pub question: Question,
}

#[component]
pub fn OwnReplies(Props { source, question }: &Props) -> Html {
    let (text, models) = (use_text(), use_context::<OwnModels>().unwrap_or_default());
    let (draft, pasted) = (use_state(String::new), use_state(|| None::<Rc<str>>));
    let read = use_job((*pasted).clone().map(|text| models.call(request::ReadReplies { text }, None)));
    let ask = |candidates: &Vec<String>| {
        source.call(&models, Question { candidates: candidates.clone(), ..question.clone() })
    };
    let ranked = use_job(read.result.as_deref().map(ask));
    let typed: Rc<str> = draft.as_str().into();
    let submit = pasted.setter().to_callback().reform(move |()| Some(typed.clone()));
    html! {
        <section class="card stack" data-own-replies="">
            <form class="input compact" onsubmit={on_submit(submit.clone())} onkeydown={on_shortcut(submit)}>
                <label for="own-replies">{ text.get("own-replies") }</label>
                <textarea
                    id="own-replies"
                    placeholder={text.get("own-replies-placeholder")}
                    value={(*draft).clone()}
                    oninput={draft.setter().to_callback().reform(area_value)}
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
