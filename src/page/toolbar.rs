//! Choosing the measures, grouped by the question that they answer, and their settings.

use std::rc::Rc;

use entrain_analysis::chance::Baseline;
use entrain_analysis::measure::Measure;
use entrain_analysis::measure::bertscore::Part;
use entrain_analysis::measure::counting::Needs;
use entrain_analysis::measure::words::Words;
use entrain_analysis::settings::Settings;
use entrain_core::half::Half;
use yew::prelude::*;

use crate::controls::{Check, Select, half_options};
use crate::intake::{Shared, Work};
use crate::open_file::OpenFile;
use crate::scale::{plain_about, plain_name};
use crate::text::{Text, use_text};

const WINDOWS: [usize; 6] = [1, 2, 3, 4, 5, 10];
/// The ids of their wording.
const QUESTIONS: [&str; 4] = ["measures-manner", "measures-echo", "measures-so-far", "measures-followed"];

fn question_of(measure: Measure) -> &'static str {
    use Measure::*;
    match measure {
        SimStyle | Lsm | Coordination | Pos2 | Pos3 => "measures-manner",
        LidWmd | LidBert | Ngram1 | Ngram2 => "measures-echo",
        SimVec | SimWmd | SimWmdCat | SimBert | SimBertCat | WordFreq | SharedExpressions => "measures-so-far",
        LidWmdForward | LidBertForward => "measures-followed",
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shared: Shared,
    /// The view shows chance levels even where the settings name no baseline.
    #[prop_or_default]
    pub shows_chance: bool,
    /// The view picks a baseline itself where the settings name none.
    #[prop_or_default]
    pub picks_chance: bool,
}

impl Props {
    fn change<V: 'static>(&self, apply: impl Fn(&mut Settings, V) + 'static) -> Callback<V> {
        let settings = self.shared.settings.clone();
        self.shared.set_settings.reform(move |value| {
            let mut next = settings.clone();
            apply(&mut next, value);
            next
        })
    }
}

#[component]
pub fn Toolbar(props: &Props) -> Html {
    let text = use_text();
    let settings = &props.shared.settings;
    let group = |question: &str| {
        let mut measures: Vec<Measure> = Measure::ALL.to_vec();
        measures.retain(|&measure| question_of(measure) == question);
        measures.sort_by_key(|&measure| measure != Measure::SimStyle);
        html! {
            <fieldset class="chips">
                <legend>{ text.get(question) }</legend>
                { for measures.into_iter().map(|measure| chip(measure, props, &text)) }
            </fieldset>
        }
    };
    let parts = [Part::F1, Part::Precision, Part::Recall].map(|part| (part, text.of("part", part)));
    let has_slow_chance = settings.measures.iter().any(|measure| measure.is_slow_by_chance());
    let set_function_words = props.change(|settings, (_, lists): (String, Rc<str>)| {
        settings.function_words = Some(lists.to_string());
    });
    html! {
        <div class="toolbar">
            <div class="questions">{ for QUESTIONS.map(group) }</div>
            <div class="fields">
                <Select<Half>
                    id="half"
                    label={text.get("half")}
                    options={half_options(&text)}
                    value={settings.half}
                    on_change={props.change(|settings, half| settings.half = half)}
                />
                <Select<Words>
                    id="counted-words"
                    label={text.get("counted-words")}
                    options={[Words::All, Words::NoPunctuation, Words::Content].map(|words| (words, text.of("counted-words", words))).to_vec()}
                    value={settings.words}
                    on_change={props.change(|settings, words| settings.words = words)}
                />
                <Select<usize>
                    id="window"
                    label={text.get("window")}
                    options={WINDOWS.map(|window| (window, window.to_string())).to_vec()}
                    value={settings.window}
                    on_change={props.change(|settings, window| settings.window = window)}
                />
                <Select<Part>
                    id="part"
                    label={text.get("part")}
                    options={parts.to_vec()}
                    value={settings.bertscore}
                    on_change={props.change(|settings, part| settings.bertscore = part)}
                />
                <Check
                    label={text.get("idf")}
                    value={settings.idf}
                    on_change={props.change(|settings, idf| settings.idf = idf)}
                />
                <Check
                    label={text.get("raw-text")}
                    value={settings.raw_text}
                    on_change={props.change(|settings, is_raw| settings.raw_text = is_raw)}
                />
                <Select<Option<Baseline>>
                    id="chance"
                    label={text.get("chance")}
                    options={baselines(props, &text)}
                    value={settings.chance}
                    on_change={props.change(|settings, chance| settings.chance = chance)}
                />
                if settings.chance == Some(Baseline::Swap) && has_slow_chance {
                    <Check
                        label={text.get("slow-chance")}
                        value={settings.slow_chance}
                        on_change={props.change(|settings, slow| settings.slow_chance = slow)}
                    />
                }
                if settings.function_words.is_some() {
                    <button class="quiet" onclick={props.change(|settings, _| settings.function_words = None)}>
                        { text.get("function-words-ours") }
                    </button>
                } else if settings.needs(Needs::FunctionWords) {
                    <OpenFile label={text.get("function-words-open")} on_text={set_function_words} />
                }
            </div>
        </div>
    }
}

fn chip(measure: Measure, props: &Props, text: &Text) -> Html {
    let chosen = &props.shared.settings.measures;
    let checked = chosen.contains(&measure);
    let toggle = props.change(move |settings, _: Event| {
        settings.measures.retain(|&other| other != measure);
        if !checked {
            settings.measures.push(measure);
            settings.measures.sort_unstable();
        }
    });
    let name = plain_name(measure, text);
    let own_name = text.measure(measure);
    html! {
        <label class="chip" title={plain_about(measure, text)}>
            <input type="checkbox" value={measure.id()} {checked} disabled={checked && chosen.len() == 1} onchange={toggle} />
            <span>{ &name }</span>
            if own_name != name { { " " }<small>{ own_name }</small> }
        </label>
    }
}

fn baselines(props: &Props, text: &Text) -> Vec<(Option<Baseline>, String)> {
    let unasked = if props.picks_chance {
        text.get("study-chance-picked")
    } else if props.shows_chance {
        text.get("chance-unasked")
    } else {
        text.get("chance-none")
    };
    let mut options = vec![(None, unasked), (Some(Baseline::Shuffle), text.get("chance-shuffle"))];
    if props.shared.work.as_ref().is_some_and(Work::can_swap) {
        options.push((Some(Baseline::Swap), text.get("chance-swap")));
    }
    options
}
