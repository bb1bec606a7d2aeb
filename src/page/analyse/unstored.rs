//! Dialogues that are not the user's own. They can be explored, and become the user's own once they are edited.

use std::rc::Rc;

use entrain_core::dialogue::Dialogue;
use entrain_core::model_kind::NEWEST_PACK_VERSION;
use entrain_work::link::Link;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::results::Results;
use super::share::lacks;
use crate::browser;
use crate::client::OwnModels;
use crate::intake::{Shared, use_unstored};
use crate::models::chosen;
use crate::nothing::nothing;
use crate::text::use_text;
use crate::view::View;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub dialogue: Rc<Dialogue>,
    pub shared: Shared,
    pub is_active: bool,
}

/// Long enough for the user's own work to be drawn in the unstored one's place.
const REDRAW_MILLISECONDS: u32 = 100;

/// Calls `take_over` at the first edit, so that the edit is kept, and gives the focus back to the edited turn.
#[hook]
fn use_first_edit(unstored: &Shared, originals: &[Rc<Dialogue>], take_over: Callback<()>) {
    let edited_turn = unstored.work.as_ref().and_then(|work| {
        let texts = work.dialogues[work.position].texts();
        texts.zip(originals[work.position].texts()).position(|(text, original)| text != original)
    });
    use_effect_with(edited_turn, move |edited_turn| {
        if let Some(turn) = edited_turn {
            take_over.emit(());
            let selector = format!("[data-turn='{}'] .who", turn + 1);
            Timeout::new(REDRAW_MILLISECONDS, move || browser::focus_if_lost(&selector)).forget();
        }
    });
}

/// The example.
#[component]
pub fn Unstored(Props { dialogue, shared, is_active }: &Props) -> Html {
    let originals = std::slice::from_ref(dialogue);
    let unstored = use_unstored(shared, originals, 0, None);
    let take_over = Callback::from({
        let own = shared.clone();
        let unstored = unstored.clone();
        move |()| own.take_over(&unstored)
    });
    use_first_edit(&unstored, originals, take_over);
    html! {
        if let Some(work) = unstored.work.clone() {
            <Results {work} shared={unstored} is_active={*is_active} />
        } else {
            { nothing() }
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct LinkedProps {
    pub link: Rc<Link>,
    pub shared: Shared,
}

/// What a share link brought, under the link's own settings and the sender's version of the site's models.
#[component]
pub fn Linked(LinkedProps { link, shared }: &LinkedProps) -> Html {
    let text = use_text();
    let settings = use_state(|| link.settings.clone());
    let set_settings = use_callback(settings.setter(), |new, settings| settings.set(new));
    let own_version = use_context::<OwnModels>().and_then(|own| own.pack_version).unwrap_or(NEWEST_PACK_VERSION);
    let version = link.pack_version();
    let models = use_memo((), |()| OwnModels { pack_version: Some(version), ..chosen::models_in_address() });
    let mut linked = shared.clone();
    linked.settings = (*settings).clone();
    linked.set_settings = set_settings;
    let unstored = use_unstored(&linked, &link.dialogues, link.shown, link.language);

    let keep = Callback::from({
        let own = shared.clone();
        let unstored = unstored.clone();
        move |()| {
            own.take_over(&unstored);
            browser::set_view(View::Analyse);
        }
    });
    use_first_edit(&unstored, &link.dialogues, keep.clone());
    html! {
        <ContextProvider<OwnModels> context={(*models).clone()}>
            <div class="message done wrapping">
                <p>{ text.get("link-opened") }</p>
                <button onclick={keep.reform(drop)}>{ text.get(if shared.work.is_some() { "link-replace" } else { "link-keep" }) }</button>
                <button onclick={|_| browser::show_view(View::Analyse)}>{ text.get("link-close") }</button>
            </div>
            if version != own_version {
                <p class="message notice" role="status" data-link-version="">
                    { text.with("link-version", [("version", version.into()), ("own", own_version.into())]) }
                </p>
            }
            if !link.lacks.is_empty() {
                <div class="message notice" role="status">{ lacks(&link.lacks, "link-lacks-for-reader", &text) }</div>
            }
            if let Some(work) = unstored.work.clone() { <Results {work} shared={unstored} is_active=true /> }
        </ContextProvider<OwnModels>>
    }
}
