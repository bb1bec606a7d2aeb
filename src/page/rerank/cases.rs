//! Choosing the method, and stepping through the cases that were read.

use std::rc::Rc;

use entrain_analysis::measure::Measure;
use entrain_analysis::rerank::{Case, MEASURES, Method, Options, Reranked, Target, id_text};
use entrain_analysis::settings::Settings;
use entrain_core::half::Half;
use entrain_core::language::Language;
use entrain_core::model_kind::ModelKind;
use entrain_protocol::request;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::accepted::Accepted;
use super::evaluation::EvaluationView;
use super::ranking::Ranking;
use crate::client::OwnModels;
use crate::controls::{Select, Switch, change, focus, half_options, language_options};
use crate::job::{ByAddress, use_job};
use crate::status::Status;
use crate::text::{Text, use_text};

/// Where the user is among the cases, and how they are read.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Viewing {
    /// `None` is the case after the last accepted one.
    pub place: Option<usize>,
    /// The indices of the candidates that are opened to compare.
    pub pins: Vec<usize>,
    pub half: Half,
    /// `None` lets each case's text decide.
    pub language: Option<Language>,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub cases: ByAddress<Vec<Rc<Case>>>,
    pub options: UseStateHandle<Options>,
    pub viewing: UseStateHandle<Viewing>,
    pub accepted: Accepted,
    pub left_out: Html,
    /// Gets the one case that was read, and the reply accepted as its next turn.
    pub on_continue: Callback<(Rc<Case>, Reranked)>,
}

#[component]
pub fn Cases(props: &Props) -> Html {
    let Props { cases, options, viewing, accepted, .. } = props;
    let text = use_text();
    let models = use_context::<OwnModels>().unwrap_or_default();
    let heading = use_node_ref();
    let of_file = *use_memo(cases.clone(), |cases| Language::recognise(cases.iter().flat_map(|case| case.texts())));

    let last = cases.len() - 1;
    let after_accepted = accepted.of_cases.keys().last().map_or(0, |place| place.saturating_add(1));
    let place = viewing.place.unwrap_or(after_accepted).min(last);
    let case = &cases[place];
    let recognised = Language::detect(case.texts()).unwrap_or(of_file);
    let language = viewing.language.unwrap_or(recognised);

    let method = options.method.unwrap_or(Method::Balanced);
    let (measure, half) = match method {
        Method::Paper => (options.measure, viewing.half),
        Method::Balanced => (Measure::LidWmd, Half::default()),
    };
    let request = request::Measure {
        case: case.clone(),
        settings: Settings { measures: vec![measure], half, ..Settings::default() },
        balanced: method == Method::Balanced,
    };
    // The worker checks a language that it recognises itself. Only a case with no letters needs the file's.
    let is_recognisable = viewing.language.is_none() && Language::detect(case.texts()).is_some();
    let measured = use_job(Some(models.call(request, if is_recognisable { None } else { Some(language) })));
    let mut languages = language_options(&text, recognised);
    let mut notices = measured.result.iter().flat_map(|measured| &measured.notices);
    if notices.any(|notice| notice.code == "case-in-other-language") {
        languages[0].1 = text.get("language-other");
    }

    let go = change(viewing, |viewing, place| {
        viewing.place = Some(place);
        viewing.pins.clear();
    });
    let on_accept = if last == 0 {
        let case = case.clone();
        props.on_continue.reform(move |choice| (case.clone(), choice))
    } else {
        let accepted = accepted.clone();
        let go = go.clone();
        let heading = heading.clone();
        Callback::from(move |choice| {
            accepted.add_for_case(place, choice);
            go.emit((place + 1).min(last));
            // The button that was pressed goes with its case.
            focus(&heading);
        })
    };

    let methods = [Method::Balanced, Method::Paper].map(|method| (method, text.of("rerank-method", method)));
    html! {
        <>
            <div class="facts">
                <h1 ref={heading} tabindex="-1">{ text.get("ranking") }</h1>
                <Switch<Method>
                    id="rerank-method"
                    label={text.get("rerank-method")}
                    options={methods.to_vec()}
                    value={method}
                    on_change={change(options, |options, method| options.method = Some(method))}
                />
                if method == Method::Paper {
                    { distance_choices(options, viewing, &text) }
                }
                <Select<Option<Language>>
                    id="rerank-language"
                    label={text.get("language")}
                    options={languages}
                    value={viewing.language}
                    on_change={change(viewing, |viewing, language| viewing.language = language)}
                />
            </div>
            { props.left_out.clone() }
            if last > 0 && cases.iter().any(|case| case.can_be_evaluated()) {
                <EvaluationView cases={cases.clone()} half={viewing.half} options={**options} language={viewing.language} />
            }
            if last > 0 {
                { stepper(props, place, go, &text) }
            }
            <Status control={measured.control} name={text.get("job-reranking")} />
            if let Some(measured) = measured.result.map(ByAddress) {
                <Ranking
                    key={place}
                    {measured}
                    case={ByAddress(case.clone())}
                    options={options.clone()}
                    {method}
                    {measure}
                    {half}
                    {language}
                    pins={viewing.pins.clone()}
                    on_pins={change(viewing, |viewing, pins| viewing.pins = pins)}
                    accepted={accepted.of_case(place).filter(|_| last > 0).map(|entry| entry.index)}
                    {on_accept}
                />
            }
        </>
    }
}

fn distance_choices(options: &UseStateHandle<Options>, viewing: &UseStateHandle<Viewing>, text: &Text) -> Html {
    let measures = MEASURES.map(|measure| (measure, text.measure(measure)));
    let choose_measure = change(options, |options, measure| {
        options.measure = measure;
        // Each distance has a scale of its own.
        if matches!(options.target, Some(Target::Number(_))) {
            options.target = None;
        }
    });
    html! {
        <>
            <Switch<Measure>
                id="rerank-measure"
                label={text.get("rerank-measure")}
                options={measures.to_vec()}
                value={options.measure}
                on_change={choose_measure}
            />
            if !options.measure.needs_model(ModelKind::Bert) {
                <Select<Half>
                    id="rerank-half"
                    label={text.get("half")}
                    options={half_options(text)}
                    value={viewing.half}
                    on_change={change(viewing, |viewing, half| viewing.half = half)}
                />
            }
        </>
    }
}

fn stepper(props: &Props, place: usize, go: Callback<usize>, text: &Text) -> Html {
    let count = props.cases.len();
    let mut names = Vec::new();
    for (index, case) in props.cases.iter().enumerate() {
        let mark = if props.accepted.of_case(index).is_some() { " ✓" } else { "" };
        names.push((index, format!("{}{mark}", id_text(&case.id))));
    }
    html! {
        <div class="actions">
            <button disabled={place == 0} onclick={go.reform(move |_| place.saturating_sub(1))}>
                { text.get("case-previous") }
            </button>
            <button disabled={place + 1 == count} onclick={go.reform(move |_| place + 1)}>
                { text.get("case-next") }
            </button>
            <Select<usize>
                id="case"
                label={text.with("case-of", [("number", (place + 1).into()), ("count", count.into())])}
                options={names}
                value={place}
                on_change={go}
            />
        </div>
    }
}
