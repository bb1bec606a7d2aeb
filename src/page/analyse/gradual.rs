//! A part of a long list that is drawn in a frame of its own, so that the page takes input between the parts.

use std::cell::{Cell, RefCell};

use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::nothing::nothing;

#[wasm_bindgen(raw_module = "./page/frames.js")]
extern "C" {
    #[wasm_bindgen(js_name = ownFrame)]
    async fn own_frame();
    #[wasm_bindgen(js_name = keepInView)]
    pub fn keep_in_view(element: &web_sys::Element);
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// It is drawn at once, and so is the change that ends this.
    pub is_urgent: bool,
    pub children: Html,
}

struct State {
    drawn: RefCell<Html>,
    is_due: Cell<bool>,
    is_waiting: Cell<bool>,
}

#[component]
pub fn Gradual(Props { is_urgent, children }: &Props) -> Html {
    let redraw = use_force_update();
    let state =
        use_memo((), |()| State { drawn: nothing().into(), is_due: Cell::new(false), is_waiting: Cell::new(false) });
    let is_due = state.is_due.replace(*is_urgent);
    if is_due || *is_urgent {
        *state.drawn.borrow_mut() = children.clone();
    } else if !state.is_waiting.replace(true) {
        let state = state.clone();
        wasm_bindgen_futures::spawn_local(async move {
            own_frame().await;
            state.is_waiting.set(false);
            state.is_due.set(true);
            redraw.force_update();
        });
    }
    state.drawn.borrow().clone()
}
