//! The box in which a turn is edited.

use yew::prelude::*;

use crate::controls::{ReformIf, area_value, focus, is_composing, on_shortcut, on_submit};
use crate::text::use_text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub content: String,
    pub on_save: Callback<String>,
    pub on_cancel: Callback<()>,
}

#[component]
pub fn Editor(Props { content, on_save, on_cancel }: &Props) -> Html {
    let text = use_text();
    let draft = use_state(|| content.clone());
    let area = use_node_ref();
    use_effect_with(area.clone(), focus);
    let save = on_save.reform({
        let draft = draft.clone();
        move |()| (*draft).clone()
    });
    // An IME takes Escape to drop its conversion.
    let on_escape =
        on_cancel.reform_if(|event: KeyboardEvent| (event.key() == "Escape" && !is_composing(&event)).then_some(()));
    html! {
        <form class="editor" onsubmit={on_submit(save.clone())} onkeydown={on_escape}>
            <textarea
                ref={area}
                aria-label={text.get("edit-label")}
                value={(*draft).clone()}
                onkeydown={on_shortcut(save)}
                oninput={draft.setter().to_callback().reform(area_value)}
            />
            <div class="actions">
                <button class="primary">{ text.get("edit-save") }</button>
                <button type="button" class="edit quiet" onclick={on_cancel.reform(drop)}>
                    { text.get("cancel") }
                </button>
            </div>
        </form>
    }
}
