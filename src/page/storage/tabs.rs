//! The page's side of `www/page/tabs.js`.

use entrain_work::Workspace;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./page/tabs.js")]
extern "C" {
    #[wasm_bindgen(js_name = ownPieces, catch)]
    fn own_pieces_js() -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(js_name = claim)]
    async fn claim_js(id: &str, was_own: bool) -> JsValue;
    #[wasm_bindgen(js_name = holdOnly, catch)]
    fn hold_only(open: Vec<String>, undoable: Vec<String>) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = heldElsewhere, catch)]
    async fn held_elsewhere_js() -> Result<JsValue, JsValue>;
}

/// How the ids start of the pieces that this tab had before a reload.
pub fn own_pieces() -> Vec<String> {
    own_pieces_js().unwrap_or_default()
}

/// False if another tab has the piece.
pub async fn claim(id: &str, was_own: bool) -> bool {
    claim_js(id, was_own).await.is_truthy()
}

/// Keeps other tabs from the pieces that are open here, or that Undo would open.
pub fn hold(workspace: &Workspace) {
    let open = workspace.pieces().map(|piece| piece.id.clone()).collect();
    let undoable = workspace.replaced().iter().map(|piece| piece.id.clone()).collect();
    // It fails only where storage is shut off, which the next write reports.
    hold_only(open, undoable).ok();
}

pub async fn held_elsewhere() -> Vec<String> {
    serde_wasm_bindgen::from_value(held_elsewhere_js().await.unwrap_or_default()).unwrap_or_default()
}
