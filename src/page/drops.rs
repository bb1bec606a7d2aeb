//! Files dropped anywhere on the page.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::DataTransfer;
use yew::prelude::*;

use super::browser;
use super::intake::Picked;

fn listen(phase: EventListenerPhase, handle: impl Fn(&DataTransfer, bool) + Clone + 'static) -> [EventListener; 2] {
    ["dragover", "drop"].map(|kind| {
        let handle = handle.clone();
        let options = EventListenerOptions { phase, passive: false };
        EventListener::new_with_options(&browser::window(), kind, options, move |event| {
            let transfer = event.dyn_ref::<DragEvent>().and_then(DragEvent::data_transfer);
            if let Some(transfer) = transfer.filter(|transfer| transfer.types().includes(&"Files".into(), 0)) {
                event.prevent_default();
                handle(&transfer, kind == "drop");
            }
        })
    })
}

/// Where no view takes a dropped file, the browser would open it in place of the page.
pub fn refuse_by_default() -> [EventListener; 2] {
    listen(EventListenerPhase::Capture, |transfer, _| transfer.set_drop_effect("none"))
}

#[hook]
pub fn use_drops(is_active: bool, on_drop: Callback<Vec<Picked>>) {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(on_drop);
    use_effect_with(is_active, move |is_active| {
        let take = move |transfer: &DataTransfer, is_drop: bool| {
            transfer.set_drop_effect("copy");
            if is_drop {
                let files = Picked::from_drop(transfer);
                let on_drop = latest.borrow().clone();
                wasm_bindgen_futures::spawn_local(async move { on_drop.emit(files.await) });
            }
        };
        let listeners = is_active.then(|| listen(EventListenerPhase::Bubble, take));
        || drop(listeners)
    });
}
