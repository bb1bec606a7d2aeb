//! The paper's dials: the target, β and the formula.

use entrain_analysis::measure::Measure;
use entrain_analysis::rerank::{Blend, Measured, Options, Target};
use yew::prelude::*;

use crate::controls::{Switch, change, input_value};
use crate::job::ByAddress;
use crate::scale::{number, reach};
use crate::text::{Text, use_text};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub measured: ByAddress<Measured>,
    /// The target that holds for this case, and its value.
    pub chosen: Target,
    pub target: Option<f64>,
    pub options: UseStateHandle<Options>,
}

#[component]
pub fn Dials(props: &Props) -> Html {
    let Props { measured, chosen, target, options } = props;
    let text = use_text();
    let blends = [Blend::Paper, Blend::Smooth].map(|blend| (blend, text.of("blend", blend)));
    let slid = |event: InputEvent| input_value(event).parse::<f64>().unwrap_or(0.0);
    html! {
        <div class="card dials">
            <Switch<Target>
                id="target"
                label={text.get("target")}
                options={targets(props, &text)}
                value={*chosen}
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
            if measured.has_likelihoods() {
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
            }
        </div>
    }
}

/// Those that mean something for this case.
fn targets(Props { measured, chosen, target, options }: &Props, text: &Text) -> Vec<(Target, String)> {
    let mut targets = Vec::new();
    if measured.predictor.is_some() {
        targets.push((Target::Predicted, text.get("target-predicted")));
    }
    if options.measure != Measure::SimVec {
        targets.push((Target::Median, text.of("target", measured.median_kind)));
    }
    if measured.reference_lid.is_some() {
        targets.push((Target::Oracle, text.get("target-oracle")));
    }
    targets.push((Target::Closest, text.get("target-closest")));
    let own = if let Target::Number(_) = chosen { *chosen } else { Target::Number(target.unwrap_or(0.5)) };
    targets.push((own, text.get("target-number")));
    targets
}
