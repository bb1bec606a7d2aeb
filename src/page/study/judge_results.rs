//! What judges have made of the open corpus so far, and saving it.

use std::rc::Rc;

use entrain_core::dialogue::{Dialogue, labels};
use entrain_core::signature::Signature;
use entrain_export::{self as export, judged};
use yew::prelude::*;

use crate::browser;
use crate::job::ByAddress;
use crate::nothing::nothing;
use crate::table::figures_table;
use crate::text::use_text;

const LISTED_TURNS: usize = 20;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub dialogues: ByAddress<Vec<Rc<Dialogue>>>,
}

#[component]
pub fn JudgeResults(Props { dialogues }: &Props) -> Html {
    let text = use_text();
    let mut signature = None;
    let mut scored = 0;
    let mut failed = 0;
    let mut rows = Vec::new();
    for (dialogue, label) in dialogues.iter().zip(labels(dialogues)) {
        for (index, turn) in dialogue.turns.iter().enumerate() {
            let Some(judged) = &turn.judged else { continue };
            signature = Some(&judged.signature);
            let (None, Some(unscored)) = (turn.base, &judged.unscored) else {
                scored += 1;
                continue;
            };
            failed += 1;
            if rows.len() < LISTED_TURNS {
                let reason = text.of("judge-failure", unscored.failure);
                rows.push(vec![format!("{label} · #{}", index + 1), reason, unscored.said.clone()]);
            }
        }
    }
    let Some(signature) = signature.cloned() else { return nothing() };
    let dialogues = dialogues.clone();
    let header = [text.get("judge-turn"), text.get("judge-reason"), text.get("judge-said")];
    html! {
        <div class="stack" data-section="unscored">
            <div class="actions">
                <span role="status">
                    { text.with("judge-done", [("scored", scored.into()), ("failed", failed.into())]) }
                </span>
                <button onclick={move |_| save(&dialogues, &signature)}>{ text.get("judge-save") }</button>
            </div>
            if !rows.is_empty() { { figures_table(&header, rows) } }
            if failed > LISTED_TURNS { <p class="caption">{ text.get("judge-more") }</p> }
        </div>
    }
}

fn save(dialogues: &[Rc<Dialogue>], signature: &Signature) {
    let records = judged::rows(dialogues, signature).map(judged::record);
    browser::save_csv("entrain-judged.csv", &export::csv(records, true));
}
