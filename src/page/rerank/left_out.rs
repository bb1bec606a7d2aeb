//! What was not read as a reply, with a way to take each line back.

use std::collections::BTreeSet;

use entrain_analysis::rerank::{Case, Pasted};
use yew::prelude::*;

use crate::job::ByAddress;
use crate::nothing::nothing;
use crate::text::use_text;

/// The notices that this panel says in full.
pub const NOTICES: [&str; 2] = ["not-replies", "labels-left-out"];
const MOST_SHOWN: usize = 200;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub case: ByAddress<Case>,
    pub pasted: ByAddress<Pasted>,
    /// Gets all the lines that are to be replies just as they are written.
    pub on_keep: Callback<BTreeSet<usize>>,
}

#[component]
pub fn LeftOutLines(Props { case, pasted, on_keep }: &Props) -> Html {
    let text = use_text();
    if case.left_out.is_empty() && pasted.kept_lines.is_empty() {
        return nothing();
    }
    let row = |line: usize, written: &str, action: &str| {
        let mut kept = pasted.kept_lines.clone();
        if !kept.remove(&line) {
            kept.insert(line);
        }
        html! {
            <li key={line} data-line={line.to_string()}>
                <span class="caption">{ text.with("left-out-line", [("line", line.into())]) }</span>
                <span dir="auto">{ written }</span>
                // The lines of a list within a JSON case are not those of the box.
                if !pasted.context.trim().is_empty() {
                    <button class="quiet" onclick={on_keep.reform(move |_| kept.clone())}>{ text.get(action) }</button>
                }
            </li>
        }
    };
    let mut rows = Vec::new();
    for left_out in case.left_out.iter().take(MOST_SHOWN) {
        let action = if left_out.is_part { "left-out-keep" } else { "left-out-take-back" };
        rows.push((left_out.line, row(left_out.line, &left_out.text, action)));
    }
    for (written, line) in pasted.candidates.lines().zip(1..) {
        if pasted.kept_lines.contains(&line) {
            rows.push((line, row(line, written, "left-out-again")));
        }
    }
    rows.sort_by_key(|(line, _)| *line);

    let parts = case.left_out.iter().filter(|left_out| left_out.is_part).count();
    let mut facts = vec![text.with("left-out-replies", [("count", case.candidates.len().into())])];
    for (id, count) in [
        ("left-out-lines", case.left_out.len() - parts),
        ("left-out-parts", parts),
        ("left-out-kept", pasted.kept_lines.len()),
    ] {
        if count > 0 {
            facts.push(text.with(id, [("count", count.into())]));
        }
    }
    html! {
        <details class="left-out" open={!pasted.kept_lines.is_empty()}>
            <summary>{ facts.join(" · ") }</summary>
            <ul>{ for rows.into_iter().map(|(_, row)| row) }</ul>
        </details>
    }
}
