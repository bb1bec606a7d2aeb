//! The Analyse view: a transcript goes in, and each turn's scores come out.

mod export;
mod input;
mod results;
mod scores;
mod timeline;
mod toolbar;
mod transcript;
mod turn;
mod why;

use std::rc::Rc;

use yew::prelude::*;

use input::Input;
use results::Results;

use super::client::OwnModels;
use super::job::{Same, use_job};
use super::status::Status;
use super::text::use_text;
use crate::protocol::{Corpus, Request};
use crate::settings::Settings;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub on_text: Callback<Rc<str>>,
}

#[component]
pub fn Analyse(Props { on_text }: &Props) -> Html {
    let text = use_text();
    let submitted = use_state(|| None::<Rc<str>>);
    let settings = use_state(Settings::default);
    let read =
        use_job::<Corpus>((*submitted).clone().map(|text| OwnModels::default().call(Request::Read { text }, None)));
    // A failed read leaves the last results, and the edits made in them, on the page.
    let shown = use_mut_ref(|| None::<(usize, Same<Corpus>)>);
    if let Some(corpus) = read.result.clone().map(Same) {
        let mut shown = shown.borrow_mut();
        if shown.as_ref().is_none_or(|(_, old)| *old != corpus) {
            *shown = Some((shown.as_ref().map_or(0, |(number, _)| number + 1), corpus));
        }
    }
    let shown = shown.borrow().clone();
    let submit = Callback::from({
        let (submitted, on_text, retry) = (submitted.setter(), on_text.clone(), read.control.retry.clone());
        move |content: Rc<str>| {
            on_text.emit(content.clone());
            submitted.set(Some(content));
            retry.emit(());
        }
    });

    html! {
        <>
            <div class="hero" hidden={shown.is_some()}>
                <h1>{ text.get("analyse-title") }</h1>
                <p>{ text.get("analyse-lead") }</p>
            </div>
            <Input on_submit={submit} compact={shown.is_some()} />
            <Status control={read.control} name={text.get("job-reading")} />
            if let Some((number, corpus)) = shown {
                <Results key={number} {corpus} {settings} />
            } else {
                <div class="primer">
                    { for ["sim_vec", "lid_wmd", "lid_bert"].map(|id| html! {
                        <section><h2>{text.of("primer", id)}</h2><p>{text.of("primer-about", id)}</p></section>
                    }) }
                </div>
            }
        </>
    }
}
