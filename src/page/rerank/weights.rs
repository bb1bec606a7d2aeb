//! The balanced method's dials: the register to keep to, and how much each term counts.

use entrain_analysis::rerank::{Options, Register, Term, Weights};
use yew::prelude::*;

use crate::browser;
use crate::controls::{Switch, change, input_value};
use crate::scale::number;
use crate::text::use_text;

/// From this width on, the dials stand beside the list. The style sheet has the same number.
const SIDE_BY_SIDE_PIXELS: f64 = 1000.0;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub options: UseStateHandle<Options>,
    pub has_likelihoods: bool,
}

#[component]
pub fn WeightDials(Props { options, has_likelihoods }: &Props) -> Html {
    let text = use_text();
    let starts_open = *use_state(|| {
        let width = browser::window().inner_width().ok().and_then(|width| width.as_f64());
        width.is_none_or(|width| width >= SIDE_BY_SIDE_PIXELS) || options.weights != Weights::default()
    });
    let mut registers = vec![(None, text.get("register-partner"))];
    registers.extend(Register::ALL.map(|register| (Some(register), text.of("register", register))));

    let slider = |term: Term| {
        let id = format!("weight-{}", term.id());
        let weight = options.weights.get(term);
        let oninput =
            change(options, move |options, event| options.weights.set(term, input_value(event).parse().unwrap_or(1.0)));
        html! {
            <div class="slider">
                <label for={id.clone()}>{ text.of("term", term) }</label>
                <output>{ if weight == 0.0 { text.get("weight-off") } else { format!("× {}", number(Some(weight), 1)) } }</output>
                <input {id} type="range" min="0" max="3" step="0.1" value={weight.to_string()} {oninput} />
                <span class="caption">{ text.of("term-about", term) }</span>
            </div>
        }
    };
    let terms = Term::ALL.into_iter().filter(|&term| term != Term::Likelihood || *has_likelihoods);
    html! {
        <div class="card dials">
            <Switch<Option<Register>>
                id="register"
                label={text.get("register")}
                options={registers}
                value={options.register}
                on_change={change(options, |options, register| options.register = register)}
            />
            <details open={starts_open}>
                <summary>{ text.get("weights") }</summary>
                <div class="weights">
                    { for terms.map(slider) }
                    <button
                        disabled={options.weights == Weights::default()}
                        onclick={change(options, |options, _| options.weights = Weights::default())}
                    >
                        { text.get("weights-reset") }
                    </button>
                </div>
            </details>
        </div>
    }
}
