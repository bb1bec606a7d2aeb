//! The target, β and the formula.

use entrain_analysis::measure::Measure;
use entrain_analysis::rerank::{Blend, Measured, Options, Target};
use yew::prelude::*;

use crate::controls::{Switch, change, input_value};
use crate::job::ByAddress;
use crate::scale::{number, reach};
use crate::text::use_text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub measured: ByAddress<Measured>,
    /// The value that the options come to.
    pub target: Option<f64>,
    pub options: UseStateHandle<Options>,
    pub on_accept: Callback<()>,
}

#[component]
pub fn Dials(Props { measured, target, options, on_accept }: &Props) -> Html {
    let text = use_text();
    let has_median = options.measure != Measure::SimVec;
    let chosen = measured.target(options);
    let own_number = if let Target::Number(_) = chosen { chosen } else { Target::Number(target.unwrap_or(0.5)) };
    let targets = [
        measured.predictor.as_ref().map(|_| (Target::Predicted, text.get("target-predicted"))),
        has_median.then(|| (Target::Median, text.of("target", measured.median_kind))),
        (measured.reference_lid.is_some() || chosen == Target::Oracle)
            .then(|| (Target::Oracle, text.get("target-oracle"))),
        Some((Target::Closest, text.get("target-closest"))),
        Some((own_number, text.get("target-number"))),
    ];
    let blends = [Blend::Paper, Blend::Smooth].map(|blend| (blend, text.of("blend", blend)));
    let slid = |event: InputEvent| input_value(event).parse::<f64>().unwrap_or(0.0);
    html! {
        <div class="card dials">
            <Switch<Target>
                id="target"
                label={text.get("target")}
                options={targets.into_iter().flatten().collect::<Vec<_>>()}
                value={chosen}
                on_change={change(options, |options, target| options.target = Some(target))}
            />
            <div class="slider">
                <label for="target-lid">{ text.get("target-lid") }</label>
                <output>{ number(*target, 2) }</output>
                <input
                    id="target-lid"
                    type="range"
                    min="0"
                    max={reach(options.measure).to_string()}
                    step="0.01"
                    value={target.unwrap_or(0.0).to_string()}
                    oninput={change(options, move |options, event| options.target = Some(Target::Number(slid(event))))}
                />
            </div>
            <div class="slider">
                <label for="beta">{ text.get("beta") }</label>
                <output>{ number(Some(options.beta), 1) }</output>
                <input
                    id="beta"
                    type="range"
                    min="0"
                    max="5"
                    step="0.1"
                    value={options.beta.to_string()}
                    oninput={change(options, move |options, event| options.beta = slid(event))}
                />
                <span class="caption">{ text.get("beta-low") }</span>
                <span class="caption">{ text.get("beta-high") }</span>
            </div>
            <Switch<Blend>
                id="blend"
                label={text.get("blend")}
                options={blends.to_vec()}
                value={options.blend}
                on_change={change(options, |options, blend| options.blend = blend)}
            />
            <button onclick={on_accept.reform(drop)}>{ text.get("accept") }</button>
        </div>
    }
}
