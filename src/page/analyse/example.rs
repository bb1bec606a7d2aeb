//! The first screen: a sample that the build has scored, so that no model is needed until it is changed.

use std::rc::Rc;

use entrain_core::language::Language;
use entrain_core::samples::Sample;
use yew::prelude::*;

use super::unstored::Unstored;
use crate::intake::Shared;
use crate::recorded::Recorded;
use crate::text::use_text;

#[derive(Clone)]
enum Answers {
    Awaited,
    Recorded(Recorded),
    /// The build recorded none, so the engine scores the sample like any other dialogue.
    Live,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shared: Shared,
    pub language: Language,
    pub is_active: bool,
}

#[component]
pub fn Example(Props { shared, language, is_active }: &Props) -> Html {
    let text = use_text();
    let answers = use_state(|| Answers::Awaited);
    let dialogue: Rc<_> = use_memo(*language, |&language| Sample::Converging.dialogue(language));
    use_effect_with(*language, {
        let answers = answers.setter();
        |&language| {
            wasm_bindgen_futures::spawn_local(async move {
                answers.set(Recorded::fetch(language).await.map_or(Answers::Live, Answers::Recorded));
            })
        }
    });
    let results = html! { <Unstored {dialogue} shared={shared.clone()} is_active={*is_active} /> };
    html! {
        <>
            <p class="example" data-example="">
                { text.get("example-lead") }
                { " " }
                <a href="#learn">{ text.get("example-learn") }</a>
            </p>
            { match (*answers).clone() {
                Answers::Awaited => html! {},
                Answers::Recorded(context) => html! {
                    <ContextProvider<Recorded> {context}>{ results }</ContextProvider<Recorded>>
                },
                Answers::Live => results,
            } }
        </>
    }
}
