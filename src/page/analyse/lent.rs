//! Dialogues that are not the user's own. They can be explored and edited, and nothing of them is stored.

use std::rc::Rc;

use entrain_core::dialogue::Dialogue;
use entrain_work::link::Link;
use yew::prelude::*;

use super::results::Results;
use super::share::lacks;
use crate::browser;
use crate::client::OwnModels;
use crate::intake::{Shared, use_lent};
use crate::models::chosen;
use crate::text::use_text;
use crate::view::View;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub dialogue: Rc<Dialogue>,
    pub shared: Shared,
    pub is_active: bool,
}

/// The example. Once the user edits it, it is their own work, and so is kept.
#[component]
pub fn Lent(Props { dialogue, shared, is_active }: &Props) -> Html {
    let lent = use_lent(shared, std::slice::from_ref(dialogue), 0, None);
    let is_edited = lent.work.as_ref().is_some_and(|work| work.dialogues[0] != *dialogue);
    use_effect_with(is_edited, {
        let own = shared.clone();
        let lent = lent.clone();
        move |is_edited| {
            if *is_edited {
                own.take_over(&lent);
            }
        }
    });
    html! { if let Some(work) = lent.work.clone() { <Results {work} shared={lent} is_active={*is_active} /> } }
}

#[derive(Properties, PartialEq)]
pub struct LinkedProps {
    pub link: Rc<Link>,
    pub shared: Shared,
}

/// What a share link brought, under the link's own settings and the site's models.
#[component]
pub fn Linked(LinkedProps { link, shared }: &LinkedProps) -> Html {
    let text = use_text();
    let settings = use_state(|| link.settings.clone());
    let set_settings = use_callback(settings.setter(), |new, settings| settings.set(new));
    let models = use_memo((), |()| chosen::models_in_address());
    let mut linked = shared.clone();
    linked.settings = (*settings).clone();
    linked.set_settings = set_settings;
    let lent = use_lent(&linked, &link.dialogues, link.shown, link.language);

    let keep = {
        let own = shared.clone();
        let lent = lent.clone();
        move |_| {
            own.take_over(&lent);
            browser::show_view(View::Analyse);
        }
    };
    html! {
        <ContextProvider<OwnModels> context={(*models).clone()}>
            <div class="message done wrapping">
                <p>{ text.get("link-opened") }</p>
                <button onclick={keep}>{ text.get(if shared.work.is_some() { "link-replace" } else { "link-keep" }) }</button>
                <button onclick={|_| browser::show_view(View::Analyse)}>{ text.get("link-close") }</button>
            </div>
            if !link.lacks.is_empty() {
                <div class="message notice" role="status">{ lacks(&link.lacks, "link-lacks-for-reader", &text) }</div>
            }
            if let Some(work) = lent.work.clone() { <Results {work} shared={lent} is_active=true /> }
        </ContextProvider<OwnModels>>
    }
}
