//! Putting a dialogue's turns in order: by their times, or as a tree of replies.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use entrain_core::dialogue::Dialogue;

/// A number of seconds above this is a date, and not a time within a recording or a day.
const EARLIEST_DATE: f64 = 1e8;

pub struct Link {
    pub turn: usize,
    pub key: String,
    pub parent: Option<String>,
}

#[derive(PartialEq)]
pub enum Timing {
    InOrder,
    Sorted,
    /// The times fall now and then, as at midnight or where another recording starts. The order is kept.
    GoesBack,
}

/// How sure it is that a column tells when each turn was taken.
#[derive(Clone, Copy, PartialEq)]
pub enum TimeSource {
    Chosen,
    Named,
    /// Plain numbers under a name such as "time" may be durations.
    Vague,
}

/// `times` has one for each turn.
pub fn sort_by_time(dialogue: &mut Dialogue, times: &[f64], source: TimeSource) -> Timing {
    let falls = times.windows(2).filter(|pair| pair[1] < pair[0]).count();
    if falls == 0 {
        return Timing::InOrder;
    }
    let is_newest_first = times.windows(2).all(|pair| pair[1] <= pair[0]);
    let is_shuffled = falls > 1 && falls * 4 >= times.len() && source != TimeSource::Vague;
    let are_dates = times.iter().all(|&time| time > EARLIEST_DATE);
    let is_explained = is_newest_first || is_shuffled || are_dates || is_each_speaker_in_order(dialogue, times);
    if source != TimeSource::Chosen && !is_explained {
        return Timing::GoesBack;
    }
    let mut order: Vec<usize> = (0..times.len()).collect();
    if is_newest_first {
        order.reverse();
    }
    order.sort_by(|&a, &b| times[a].total_cmp(&times[b]));
    reorder(dialogue, &order);
    Timing::Sorted
}

fn is_each_speaker_in_order(dialogue: &Dialogue, times: &[f64]) -> bool {
    let mut latest = HashMap::new();
    for (turn, &time) in dialogue.turns.iter().zip(times) {
        if latest.insert(&turn.speaker, time).is_some_and(|earlier| time < earlier) {
            return false;
        }
    }
    true
}

/// `order` lists the turns' present places in their new order. Gives each turn's new place.
fn reorder(dialogue: &mut Dialogue, order: &[usize]) -> Vec<usize> {
    let mut places = vec![0; order.len()];
    let mut turns = Vec::with_capacity(order.len());
    for (place, &turn) in order.iter().enumerate() {
        places[turn] = place;
        turns.push(std::mem::take(&mut dialogue.turns[turn]));
    }
    dialogue.turns = turns;
    for rating in &mut dialogue.ratings {
        rating.turn = rating.turn.map(|turn| places[turn]);
    }
    places
}

/// Puts each turn after its parent, and otherwise in the order of time. Returns whether the dialogue branches.
pub fn arrange_thread(dialogue: &mut Dialogue, links: &[Link], times: Option<&[f64]>) -> bool {
    let count = dialogue.turns.len();
    let mut by_time: Vec<usize> = (0..count).collect();
    if let Some(times) = times {
        by_time.sort_by(|&a, &b| times[a].total_cmp(&times[b]));
    }
    let turn_of: HashMap<&str, usize> = links.iter().map(|link| (link.key.as_str(), link.turn)).collect();
    let mut parents = vec![None; count];
    for link in links {
        let parent = link.parent.as_deref().and_then(|key| turn_of.get(key).copied());
        // Some corpora have the first turn reply to itself.
        parents[link.turn] = parent.filter(|&parent| parent != link.turn);
    }

    let order = parents_first(&parents, &by_time);
    let places = reorder(dialogue, &order);
    // With no link at all, it is a plain sequence.
    if parents.iter().all(Option::is_none) {
        return false;
    }
    for (place, &turn) in order.iter().enumerate() {
        let parent = parents[turn].map(|parent| places[parent]).filter(|&parent| parent < place);
        if parent != place.checked_sub(1) {
            dialogue.turns[place].reply_to = Some(parent.unwrap_or(place));
        }
    }
    dialogue.turns.iter().any(|turn| turn.reply_to.is_some())
}

fn parents_first(parents: &[Option<usize>], by_time: &[usize]) -> Vec<usize> {
    let mut replies = vec![Vec::new(); parents.len()];
    let mut ready = BinaryHeap::new();
    for (rank, &turn) in by_time.iter().enumerate() {
        match parents[turn] {
            Some(parent) => replies[parent].push(Reverse(rank)),
            None => ready.push(Reverse(rank)),
        }
    }
    let mut order = Vec::new();
    let mut is_placed = vec![false; parents.len()];
    // Turns that reply to each other in a ring are never ready, and come last.
    let mut in_rings = (0..parents.len()).map(Reverse);
    while let Some(Reverse(rank)) = ready.pop().or_else(|| in_rings.next()) {
        let turn = by_time[rank];
        if !is_placed[turn] {
            is_placed[turn] = true;
            order.push(turn);
            ready.extend(std::mem::take(&mut replies[turn]));
        }
    }
    order
}
