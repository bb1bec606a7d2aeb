//! Choosing the measures and their settings.

use std::rc::Rc;

use entrain_analysis::chance::Baseline;
use entrain_analysis::measure::Measure;
use entrain_analysis::measure::bertscore::Part;
use entrain_analysis::measure::counting::Needs;
use entrain_analysis::settings::Settings;
use entrain_core::choice::name_of;
use entrain_core::half::Half;
use yew::prelude::*;

use crate::controls::{Check, Select, half_options};
use crate::intake::{Shared, Work};
use crate::open_file::OpenFile;
use crate::text::use_text;

const WINDOWS: [usize; 6] = [1, 2, 3, 4, 5, 10];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shared: Shared,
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
    let (text, settings) = (use_text(), &props.shared.settings);
    let can_swap = props.shared.work.as_ref().is_some_and(Work::can_swap);
    let baselines = [Some(None), Some(Some(Baseline::Shuffle)), can_swap.then_some(Some(Baseline::Swap))];
    let chip = |measure: Measure| {
        let checked = settings.measures.contains(&measure);
        let toggle = props.change(move |settings, _: Event| {
            settings.measures = Measure::ALL
                .iter()
                .copied()
                .filter(|other| settings.measures.contains(other) != (*other == measure))
                .collect();
        });
        html! {
            <label class="chip" title={text.about(measure)}>
                <input
                    type="checkbox"
                    value={measure.id()}
                    {checked}
                    disabled={checked && settings.measures.len() == 1}
                    onchange={toggle}
                />
                <span>{ text.measure(measure) }</span>
            </label>
        }
    };
    let parts = [Part::F1, Part::Precision, Part::Recall].map(|part| (part, text.of("part", part)));
    html! {
        <div class="toolbar">
            <fieldset class="chips">
                <legend class="unseen">{ text.get("measures") }</legend>
                { for Measure::ALL.iter().copied().map(chip) }
            </fieldset>
            <div class="fields">
                <Select<Half>
                    id="half"
                    label={text.get("half")}
                    options={half_options(&text)}
                    value={settings.half}
                    on_change={props.change(|settings, half| settings.half = half)}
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
                <Select<Option<Baseline>>
                    id="chance"
                    label={text.get("chance")}
                    options={baselines.into_iter().flatten().map(|baseline| (baseline, text.get(&format!("chance-{}", baseline.map_or("none".to_owned(), name_of))))).collect::<Vec<_>>()}
                    value={settings.chance}
                    on_change={props.change(|settings, chance| settings.chance = chance)}
                />
                if settings.chance == Some(Baseline::Swap) && settings.measures.iter().any(|measure| measure.is_slow_by_chance()) {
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
                    <OpenFile
                        label={text.get("function-words-open")}
                        on_text={props.change(|settings, (_, lists): (String, Rc<str>)| settings.function_words = Some(lists.to_string()))}
                    />
                }
            </div>
        </div>
    }
}
