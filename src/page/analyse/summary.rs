//! Asking for the summary of the dialogue on show, and for the marks of style in the turns that it leaves out.

use std::collections::HashMap;
use std::rc::Rc;

use entrain_core::dialogue::Dialogue;
use entrain_core::language::Language;
use entrain_protocol::request;
use entrain_summary::{Claim, DETAILED_TURNS, Pair, Summary, TurnStyle};
use yew::prelude::*;

use super::selection::Selection;
use crate::client::OwnModels;
use crate::intake::Work;
use crate::job::{ByAddress, Control, use_job};
use crate::text::Text;

#[derive(Clone, PartialEq)]
pub struct SummaryJob {
    /// Of the dialogue as it is now.
    pub fresh: Option<ByAddress<Summary>>,
    /// While an edit is summarised the summary before it stays, so that nothing jumps.
    pub shown: Option<ByAddress<Summary>>,
    pub control: Control,
}

#[hook]
pub fn use_summary(work: &Work) -> SummaryJob {
    let dialogue = work.packed_shown.clone();
    let job = use_job(Some(OwnModels::default().call(request::Summary { dialogue }, work.chosen_language)));
    let is_running = job.is_running();
    let fresh = job.result.map(ByAddress);
    let latest = use_memo((work.corpus.clone(), work.position), |_| std::cell::RefCell::new(None));
    if !is_running {
        latest.replace(fresh.clone());
    }
    let shown = latest.borrow().clone();
    SummaryJob { fresh, shown, control: job.control }
}

pub fn chosen_pair(summary: &Summary, selection: Selection) -> Option<&Pair> {
    summary.pairs.get(selection.pair?)
}

/// The sentences about the chosen pair, or else about the whole dialogue.
pub fn claims(summary: &Summary, selection: Selection, text: &Text) -> Vec<Claim> {
    match chosen_pair(summary, selection) {
        Some(pair) => summary.pair_claims(pair, text.locale),
        None => summary.claims(text.locale),
    }
}

/// The style of each of `turns` that is known by now.
#[hook]
pub fn use_turn_styles(
    dialogue: &Rc<Dialogue>,
    summary: &Option<ByAddress<Summary>>,
    turns: &[usize],
    language: Language,
) -> ByAddress<HashMap<usize, TurnStyle>> {
    let later: Vec<usize> = turns.iter().copied().filter(|&turn| turn >= DETAILED_TURNS).collect();
    let texts: Vec<String> = later.iter().map(|&turn| dialogue.turns[turn].text.clone()).collect();
    let request = request::TurnStyles { texts, language };
    let job = use_job((!later.is_empty()).then(|| OwnModels::default().call(request, Some(language))));
    let known = (summary.clone(), job.result.map(ByAddress), later);
    ByAddress(use_memo(known, |(summary, later_styles, later)| {
        let mut styles = HashMap::new();
        if let Some(summary) = summary {
            styles.extend(summary.turns.iter().cloned().enumerate());
        }
        if let Some(later_styles) = later_styles {
            styles.extend(later.iter().copied().zip(later_styles.iter().cloned()));
        }
        styles
    }))
}
