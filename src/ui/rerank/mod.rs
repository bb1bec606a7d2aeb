//! The Rerank view: a context and candidate replies go in, and a ranking comes out.

mod form;
mod plot;
mod ranking;
mod table;

use std::rc::Rc;

use serde_json::json;
use yew::prelude::*;

use super::client::OwnModels;
use super::controls::{Select, Switch, change, half_options, language_options};
use super::job::{Same, use_job};
use super::status::Status;
use super::text::use_text;
use crate::language::Language;
use crate::measure::Measure;
use crate::protocol::Request;
use crate::rerank::{Measured, Options};
use crate::settings::{Half, Settings};
use form::{Draft, Form};
use ranking::Ranking;

#[component]
pub fn Rerank() -> Html {
    let (text, models) = (use_text(), use_context::<OwnModels>().unwrap_or_default());
    let submitted = use_state(|| None::<(Rc<serde_json::Value>, Language)>);
    let options = use_state_eq(Options::default);
    let half = use_state_eq(Half::default);
    let chosen_language = use_state_eq(|| None::<Language>);

    let settings = Settings { measures: vec![options.measure], half: *half, ..Settings::default() };
    let call = (*submitted).clone().map(|(case, recognised)| {
        models.call(Request::Measure { case, settings }, chosen_language.or(Some(recognised)))
    });
    let measured = use_job::<Measured>(call);
    let submit = submitted.setter().to_callback().reform(|Draft { context, candidates, speaker, reference }| {
        let language = Language::recognise([context.as_str(), &candidates]);
        let [speaker, reference] =
            [speaker, reference].map(|given| Some(given).filter(|given| !given.trim().is_empty()));
        Some((
            Rc::new(json!({"context": context, "candidates": candidates, "speaker": speaker, "reference": reference})),
            language,
        ))
    });
    let measures = [Measure::LidWmd, Measure::LidBert].map(|measure| (measure, text.of("measure", measure)));

    html! {
        <>
            <div class="hero" hidden={submitted.is_some()}>
                <h1>{text.get("rerank-title")}</h1>
                <p>{text.get("rerank-lead")}</p>
            </div>
            <Form on_submit={submit} />
            if let Some((_, recognised)) = *submitted {
                <div class="facts">
                    <h1>{text.get("ranking")}</h1>
                    <Switch<Measure> id="rerank-measure" label={text.get("rerank-measure")} options={measures.to_vec()} value={options.measure}
                        on_change={change(&options, |options, measure| options.measure = measure)} />
                    if !options.measure.needs_bert() {
                        <Select<Half> id="rerank-half" label={text.get("half")} options={half_options(&text)} value={*half} on_change={half.setter().to_callback()} />
                    }
                    <Select<Option<Language>> id="rerank-language" label={text.get("language")} options={language_options(&text, recognised)}
                        value={*chosen_language} on_change={chosen_language.setter().to_callback()} />
                </div>
            }
            <Status control={measured.control} name={text.get("job-reranking")} />
            if let Some(measured) = measured.result.map(Same) { <Ranking {measured} {options} /> }
        </>
    }
}
