//! Says what was replaced, and offers it back.

use entrain_work::{Header, Piece};
use yew::prelude::*;

use crate::storage::session::{use_tab_session, use_watched};
use crate::text::{Text, use_text};

/// The piece's own name, or else its area's.
pub fn piece_name(header: &Header, text: &Text) -> String {
    if header.name.is_empty() { text.of("area", header.area) } else { header.name.clone() }
}

#[component]
pub fn UndoNotice() -> Html {
    let text = use_text();
    let session = use_tab_session();
    let replaced =
        use_watched(&session, |workspace| workspace.replaced().iter().map(Piece::header).collect::<Vec<_>>());
    let names: Vec<String> = replaced.iter().map(|header| piece_name(header, &text)).collect();
    html! {
        <div class="undo" aria-live="polite">
            if !names.is_empty() {
                <div class="message done" data-undo="">
                    <p>{ text.with("undo-replaced", [("name", names.join(" · ").into())]) }</p>
                    <button onclick={session.callback(|workspace, _| workspace.undo())}>{ text.get("undo") }</button>
                    <button
                        class="quiet"
                        aria-label={text.get("undo-dismiss")}
                        onclick={session.callback(|workspace, _| workspace.dismiss_undo())}
                    >
                        { "×" }
                    </button>
                </div>
            }
        </div>
    }
}
