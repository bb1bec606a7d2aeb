//! A dialogue that is not the user's own. It can be explored and edited, and nothing of it is stored.

use std::rc::Rc;

use entrain_core::dialogue::Dialogue;
use entrain_core::language::Language;
use entrain_rating::project::TabWork;
use yew::prelude::*;

use super::results::Results;
use crate::browser;
use crate::intake::{Shared, use_lent};
use crate::text::use_text;
use crate::view::View;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub dialogue: Rc<Dialogue>,
    #[prop_or_default]
    pub language: Option<Language>,
    pub shared: Shared,
    pub is_active: bool,
    /// Stands above the results, and may ask for the dialogue as it is now.
    #[prop_or_default]
    pub banner: Option<Callback<Shared, Html>>,
}

#[component]
pub fn Lent(Props { dialogue, language, shared, is_active, banner }: &Props) -> Html {
    let lent = use_lent(shared, std::slice::from_ref(dialogue), 0, *language);
    html! {
        if let Some(work) = lent.work.clone() {
            { banner.as_ref().map(|banner| banner.emit(lent.clone())) }
            <Results {work} shared={lent.clone()} is_active={*is_active} />
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct LinkedProps {
    /// With one dialogue.
    pub desk: Rc<TabWork>,
    pub shared: Shared,
}

/// What a share link brought, under the link's own settings.
#[component]
pub fn Linked(LinkedProps { desk, shared }: &LinkedProps) -> Html {
    let (text, settings) = (use_text(), use_state(|| desk.settings.clone()));
    let own = shared.clone();
    let banner = Callback::from(move |lent: Shared| {
        let label = text.get(if own.work.is_some() { "link-replace" } else { "link-keep" });
        let own = own.clone();
        let keep = move |_| {
            own.take_over(&lent);
            browser::show_view(View::Analyse);
        };
        html! {
            <div class="message done wrapping">
                <p>{ text.get("link-opened") }</p>
                <button onclick={keep}>{ label }</button>
                <button onclick={|_| browser::show_view(View::Analyse)}>{ text.get("link-close") }</button>
            </div>
        }
    });
    let mut shared = shared.clone();
    (shared.settings, shared.set_settings) = ((*settings).clone(), settings.setter().to_callback());
    html! { <Lent dialogue={desk.dialogues[0].clone()} language={desk.language} {shared} is_active=true {banner} /> }
}
