//! A word's nearest neighbours in style and in meaning.

use entrain_core::neighbours::NeighbourList;
use entrain_protocol::request;
use yew::prelude::*;

use crate::client::OwnModels;
use crate::controls::{input_value, on_submit};
use crate::job::use_job;
use crate::scale::number;
use crate::status::Status;
use crate::text::use_text;

const SUGGESTIONS: [&str; 6] = ["lol", "regards", "dog", "めっちゃ", "いたし", "猫"];

#[component]
pub fn NeighbourSearch() -> Html {
    let text = use_text();
    let models = use_context::<OwnModels>().unwrap_or_default();
    let draft = use_state(String::new);
    let asked = use_state(|| None::<String>);
    let found = use_job((*asked).clone().map(|word| models.call(request::Neighbours { word }, None)));
    let ask = Callback::from({
        let draft = draft.setter();
        let asked = asked.setter();
        move |word: String| {
            asked.set(Some(word.trim().to_owned()).filter(|word| !word.is_empty()));
            draft.set(word);
        }
    });
    let word_button = |word: &str| {
        let chosen = word.to_owned();
        html! { <button type="button" class="quiet" onclick={ask.reform(move |_| chosen.clone())}>{ word }</button> }
    };
    let list = |list: &NeighbourList| {
        html! {
            <table class="plain" data-half={entrain_core::choice::name_of(list.half)}>
                <thead>
                    <tr><th>{ text.of("near", list.half) }</th><th class="figure">{ text.get("cosine") }</th></tr>
                </thead>
                <tbody>
                    { for list.words.iter().map(|(word, cosine)| html! {
                    <tr><td>{word_button(word)}</td><td class="figure">{number(Some((*cosine).into()), 2)}</td></tr>
                }) }
                </tbody>
            </table>
        }
    };
    let typed = (*draft).clone();
    html! {
        <section class="card stack neighbours">
            <h2>{ text.get("neighbours-title") }</h2>
            <p class="caption">{ text.get("neighbours-lead") }</p>
            <form class="actions" onsubmit={on_submit(ask.reform(move |()| typed.clone()))}>
                <input
                    type="text"
                    aria-label={text.get("neighbours-word")}
                    placeholder={text.get("neighbours-word")}
                    value={(*draft).clone()}
                    oninput={draft.setter().to_callback().reform(input_value)}
                />
                <button class="primary">{ text.get("neighbours-button") }</button>
            </form>
            <div class="actions">{ for SUGGESTIONS.map(word_button) }</div>
            <Status control={found.control} name={text.get("job-words")} />
            { match found.result.as_deref() {
                Some(Some(found)) => html! { <div class="lists">{for found.lists.iter().map(list)}</div> },
                Some(None) => html! { <p class="message notice" role="status">{text.get("neighbours-unknown")}</p> },
                None => html! {},
            } }
        </section>
    }
}
