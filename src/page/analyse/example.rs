//! The first screen: a sample that the build has scored, so that no model is needed until it is changed.

use entrain_core::language::Language;
use yew::prelude::*;

use super::lent::Lent;
use crate::intake::Shared;
use crate::recorded::Recorded;
use crate::text::use_text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shared: Shared,
    pub language: Language,
    pub is_active: bool,
}

#[component]
pub fn Example(Props { shared, language, is_active }: &Props) -> Html {
    let (text, example) = (use_text(), use_state(|| None));
    use_effect_with(*language, {
        let example = example.setter();
        |&language| wasm_bindgen_futures::spawn_local(async move { example.set(Recorded::fetch(language).await) })
    });
    html! {
        if let Some((recorded, dialogue)) = (*example).clone() {
            <ContextProvider<Recorded> context={recorded}>
                <p class="message done" data-example="">
                    <span>{ text.get("example-lead") }{ " " }<a href="#learn">{ text.get("example-learn") }</a></span>
                </p>
                <Lent {dialogue} shared={shared.clone()} is_active={*is_active} />
            </ContextProvider<Recorded>>
        }
    }
}
