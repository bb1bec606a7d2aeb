//! The one selection that the summary, the charts and the transcript share.

use std::ops::Range;
use std::rc::Rc;

use entrain_summary::Claim;
use yew::prelude::*;

/// The transcript shows this many turns at once: more than any telephone call.
pub const PAGE: usize = 600;
/// In a longer dialogue a claim's evidence lies far apart, so it is shown without the turns between.
const WHOLE_WITH_EVIDENCE: usize = 30;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Selection {
    /// The dialogue that it was made in.
    position: usize,
    pub turn: Option<usize>,
    /// Its place among the summary's sentences.
    pub claim: Option<usize>,
    /// In a group, the one pair that the summary is narrowed to.
    pub pair: Option<usize>,
    pub page: usize,
}

#[derive(Clone, Copy)]
pub enum Choice {
    Turn(Option<usize>),
    Claim(Option<usize>),
    Pair(Option<usize>),
    Page(usize),
}

impl Selection {
    fn in_dialogue(self, position: usize) -> Selection {
        if self.position == position { self } else { Selection { position, ..Selection::default() } }
    }

    pub fn page_turns(self, turn_count: usize) -> Range<usize> {
        let start = self.page.min(turn_count.saturating_sub(1) / PAGE) * PAGE;
        start..turn_count.min(start + PAGE)
    }

    /// The turns that the transcript lists, in order.
    pub fn shown_turns(self, turn_count: usize, claim: Option<&Claim>) -> Vec<usize> {
        let Some(claim) = claim.filter(|_| turn_count > WHOLE_WITH_EVIDENCE) else {
            return self.page_turns(turn_count).collect();
        };
        let mut turns = claim.turns.clone();
        turns.extend(self.turn);
        turns.sort_unstable();
        turns.dedup();
        turns
    }
}

impl Reducible for Selection {
    /// With the dialogue that it is made in.
    type Action = (usize, Choice);

    fn reduce(self: Rc<Self>, (position, choice): Self::Action) -> Rc<Self> {
        let before = self.in_dialogue(position);
        Rc::new(match choice {
            Choice::Turn(turn) => Selection { turn, page: turn.map_or(before.page, |turn| turn / PAGE), ..before },
            Choice::Claim(Some(claim)) => Selection { claim: Some(claim), turn: None, ..before },
            Choice::Claim(None) => Selection { claim: None, ..before },
            Choice::Pair(pair) => Selection { pair, claim: None, ..before },
            Choice::Page(page) => Selection { page, turn: None, claim: None, ..before },
        })
    }
}

#[hook]
pub fn use_selection(position: usize, turn_count: usize) -> (Selection, Callback<Choice>) {
    let stored = use_reducer_eq(Selection::default);
    let choose = use_callback((stored.dispatcher(), position), |choice, (stored, position)| {
        stored.dispatch((*position, choice));
    });
    let mut selection = stored.in_dialogue(position);
    // The dialogue may have been read again into fewer turns.
    selection.turn = selection.turn.filter(|&turn| turn < turn_count);
    (selection, choose)
}

/// The turn that an arrow, Home or End key moves the selection to.
pub fn stepped(event: &KeyboardEvent, from: Option<usize>, count: usize) -> Option<usize> {
    let turn = match event.key().as_str() {
        "ArrowDown" | "ArrowRight" => from.map_or(0, |turn| turn + 1).min(count - 1),
        "ArrowUp" | "ArrowLeft" => from.unwrap_or(0).saturating_sub(1),
        "Home" => 0,
        "End" => count - 1,
        _ => return None,
    };
    event.prevent_default();
    Some(turn)
}
