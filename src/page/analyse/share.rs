//! Making a link to the dialogue on show, when the user asks for one.

use std::rc::Rc;

use entrain_analysis::settings::Settings;
use entrain_core::dialogue::Dialogue;
use entrain_core::language::Language;
use entrain_core::notice::Message;
use entrain_rating::annotate::task::TaskDialogue;
use entrain_rating::project::TabWork;
use yew::prelude::*;

use crate::link::{self, CopyButton};
use crate::status::Alert;
use crate::text::use_text;

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub dialogue: Rc<Dialogue>,
    pub settings: Settings,
    pub language: Option<Language>,
}

/// Ratings, labels and file names stay out: the link holds only what its notice names.
fn shared(Props { dialogue, settings, language }: Props) -> TabWork {
    let dialogue = TaskDialogue::new("1", &dialogue.turns).dialogue();
    TabWork { dialogues: vec![Rc::new(dialogue)], settings, language, ..TabWork::default() }
}

#[component]
pub fn Share(props: &Props) -> Html {
    let (text, made) = (use_text(), use_state(|| None::<(Props, Result<String, Message>)>));
    let onclick = {
        let (props, made) = (props.clone(), made.setter());
        move |_| {
            let (props, made) = (props.clone(), made.clone());
            wasm_bindgen_futures::spawn_local(async move {
                let link = link::make(shared(props.clone())).await;
                made.set(Some((props, link.map_err(Message::from))));
            });
        }
    };
    // A link to what was here before a change would mislead.
    let current = made.as_ref().filter(|(made_for, _)| made_for == props).map(|(_, link)| link.clone());
    html! {
        <>
            <button {onclick}>{ text.get("link-make") }</button>
            if let Some(Ok(link)) = current {
                <div class="message notice wrapping share" role="status">
                    <p>{ text.get("link-notice") }</p>
                    <input type="text" readonly=true aria-label={text.get("link-label")} value={link.clone()} />
                    <CopyButton content={link} />
                </div>
            } else {
                <Alert message={current.and_then(Result::err)} />
            }
        </>
    }
}
