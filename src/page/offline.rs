//! Working without a network: the offer of a new release, and fetching the models beforehand.

use entrain_analysis::measure::Measure;
use entrain_analysis::rerank::Options;
use entrain_analysis::rerank::evaluation::EVALUATED;
use entrain_analysis::settings::{Level, Settings};
use entrain_core::language::Language;
use entrain_protocol::request;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use super::client::OwnModels;
use super::job::use_fresh_job;
use super::status::Status;
use super::text::use_text;
use crate::nothing::nothing;

#[wasm_bindgen(raw_module = "./page/release.js")]
extern "C" {
    #[wasm_bindgen(js_name = keepOffline)]
    fn keep_offline(on_waiting: &JsValue);
    #[wasm_bindgen(js_name = takeUpdate)]
    fn take_update();
}

#[component]
pub fn Update() -> Html {
    let text = use_text();
    let is_waiting = use_state_eq(|| false);
    use_effect_with(is_waiting.setter(), |is_waiting| {
        let is_waiting = is_waiting.clone();
        keep_offline(&Closure::<dyn Fn()>::new(move || is_waiting.set(true)).into_js_value());
    });
    html! {
        if *is_waiting {
            <div class="message done wrapping" role="status">
                <p>{ text.get("update-ready") }</p>
                <button onclick={|_| take_update()}>{ text.get("update-take") }</button>
            </div>
        } else {
            { nothing() }
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub language: Language,
}

/// Reranking a reply by each LID, and tagging one, needs every model of the language, and so leaves them in the cache.
#[component]
pub fn Prefetch(&Props { language }: &Props) -> Html {
    let text = use_text();
    let is_asked = use_state_eq(|| false);
    let models = use_context::<OwnModels>().unwrap_or_default();
    let [words, bert] = EVALUATED.map(|measure| {
        let case = serde_json::json!({ "context": "A: ok", "candidates": ["ok"] });
        let request =
            request::Rerank { case, settings: Settings::default(), options: Options { measure, ..Options::default() } };
        is_asked.then(|| models.call(request, Some(language)))
    });
    let words = use_fresh_job(words);
    let bert = use_fresh_job(bert);
    let settings = Settings { measures: vec![Measure::Pos2], ..Settings::default() };
    let tagging = request::ScoreText { text: "A: ok\nB: ok".into(), settings, level: Level::Turn };
    let tags = use_fresh_job(is_asked.then(|| models.call(tagging, Some(language))));
    let is_ready = words.result.is_some() && bert.result.is_some() && tags.result.is_some();
    html! {
        <div class="actions">
            <button disabled={*is_asked} onclick={is_asked.setter().to_callback().reform(|_| true)}>
                { text.of("prefetch", language) }
            </button>
            <span role="status">{ is_ready.then(|| text.get("prefetch-done")) }</span>
            <Status control={tags.control} name={text.get("job-counts")} />
            <Status control={words.control} name={text.get("job-words")} />
            <Status control={bert.control} name={text.get("job-bert")} />
        </div>
    }
}
