//! What a component returns when it has nothing to show.

use yew::prelude::*;
use yew::virtual_dom::VText;

/// An empty text, since a component must never be without a node. Yew 0.23 panics if one such stands between a sibling
/// that appears and a sibling that goes (<https://github.com/yewstack/yew/issues/4092>).
pub fn nothing() -> Html {
    VText::new("").into()
}
