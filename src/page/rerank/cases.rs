//! Stepping through the cases that were read, and keeping the reply accepted for each.

use std::collections::BTreeMap;
use std::rc::Rc;

use entrain_analysis::measure::Measure;
use entrain_analysis::rerank::{Case, MEASURES, Options, Reranked, id_text};
use entrain_analysis::settings::Settings;
use entrain_core::half::Half;
use entrain_core::language::Language;
use entrain_core::model_kind::ModelKind;
use entrain_export as export;
use entrain_protocol::request;
use yew::prelude::*;

use super::evaluation::EvaluationView;
use super::ranking::Ranking;
use crate::browser;
use crate::client::OwnModels;
use crate::controls::{Select, Switch, change, half_options, language_options};
use crate::job::{ByAddress, use_job};
use crate::status::Status;
use crate::text::use_text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub cases: ByAddress<Vec<Rc<Case>>>,
    pub options: UseStateHandle<Options>,
    /// By the case's place.
    pub accepted: UseStateHandle<BTreeMap<usize, Rc<Reranked>>>,
    /// Gets the one case that was read, and the reply accepted as its next turn.
    pub on_continue: Callback<(Rc<Case>, Rc<Reranked>)>,
}

#[component]
pub fn Cases(Props { cases, options, accepted, on_continue }: &Props) -> Html {
    let (text, models) = (use_text(), use_context::<OwnModels>().unwrap_or_default());
    let (position, half, chosen_language) = (
        use_state_eq(|| accepted.keys().last().map_or(0, |last| last.saturating_add(1).min(cases.len() - 1))),
        use_state_eq(Half::default),
        use_state_eq(|| None::<Language>),
    );
    let recognised = *use_memo(cases.clone(), |cases| Language::recognise(cases.iter().flat_map(|case| case.texts())));

    let (at, count, language) = (*position, cases.len(), chosen_language.unwrap_or(recognised));
    let settings = Settings { measures: vec![options.measure], half: *half, ..Settings::default() };
    let measured = use_job(Some(
        models.call(request::Measure { case: cases[at].clone(), settings, balanced: false }, Some(language)),
    ));
    let go = position.setter().to_callback();
    let accept = if count == 1 {
        let case = cases[0].clone();
        on_continue.reform(move |result| (case.clone(), result))
    } else {
        let (keep, go) = (change(accepted, move |accepted, result| drop(accepted.insert(at, result))), go.clone());
        Callback::from(move |result| {
            keep.emit(result);
            go.emit((at + 1).min(count - 1));
        })
    };

    let label = |(index, case): (usize, &Rc<Case>)| {
        (index, format!("{}{}", id_text(&case.id), if accepted.contains_key(&index) { " ✓" } else { "" }))
    };
    let measures = MEASURES.map(|measure| (measure, text.measure(measure)));
    html! {
        <>
            <div class="facts">
                <h1>{ text.get("ranking") }</h1>
                <Switch<Measure>
                    id="rerank-measure"
                    label={text.get("rerank-measure")}
                    options={measures.to_vec()}
                    value={options.measure}
                    on_change={change(options, |options, measure| options.measure = measure)}
                />
                if !options.measure.needs_model(ModelKind::Bert) {
                    <Select<Half>
                        id="rerank-half"
                        label={text.get("half")}
                        options={half_options(&text)}
                        value={*half}
                        on_change={half.setter().to_callback()}
                    />
                }
                <Select<Option<Language>>
                    id="rerank-language"
                    label={text.get("language")}
                    options={language_options(&text, recognised)}
                    value={*chosen_language}
                    on_change={chosen_language.setter().to_callback()}
                />
            </div>
            if count > 1 {
                <div class="actions">
                    <button disabled={at == 0} onclick={go.reform(move |_| at.saturating_sub(1))}>
                        { text.get("case-previous") }
                    </button>
                    <button disabled={at + 1 == count} onclick={go.reform(move |_| at + 1)}>
                        { text.get("case-next") }
                    </button>
                    <Select<usize>
                        id="case"
                        label={text.with("case-of", [("number", (at + 1).into()), ("count", count.into())])}
                        options={cases.iter().enumerate().map(label).collect::<Vec<_>>()}
                        value={at}
                        on_change={go}
                    />
                    <SaveChoices choices={accepted.values().cloned().collect::<Vec<_>>()} />
                </div>
            }
            <Status
                control={measured.control}
                name={text.get("job-reranking")}
            />
            if let Some(measured) = measured.result.map(ByAddress) {
                <Ranking key={at} {measured} options={options.clone()} half={*half} {language} on_accept={accept} />
            }
            if count > 1 && cases.iter().any(|case| case.reference.is_some()) {
                <EvaluationView cases={cases.clone()} half={*half} blend={options.blend} {language} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct SaveChoicesProps {
    /// The rankings whose winners were accepted.
    pub choices: Vec<Rc<Reranked>>,
}

#[component]
pub fn SaveChoices(SaveChoicesProps { choices }: &SaveChoicesProps) -> Html {
    let (text, kept) = (use_text(), choices.clone());
    let onclick = move |_| {
        let winners = kept.iter().filter_map(|result| export::ranking_records(result).next());
        browser::save_csv("entrain-choices.csv", &export::csv(winners, true));
    };
    html! {
        if !choices.is_empty() {
            <button class="apart" {onclick}>{ text.with("save-choices", [("count", choices.len().into())]) }</button>
        }
    }
}
