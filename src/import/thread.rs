//! Dialogues that are trees of replies, as ConvoKit has them.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use entrain_core::dialogue::Dialogue;

pub struct Link {
    pub turn: usize,
    pub key: String,
    pub parent: Option<String>,
    pub time: Option<f64>,
}

/// Puts each turn after its parent, and otherwise in the order of time. Returns whether the dialogue branches.
pub fn arrange(dialogue: &mut Dialogue, links: &[Link]) -> bool {
    let count = dialogue.turns.len();
    let mut by_time: Vec<usize> = (0..count).collect();
    if links.len() == count && links.iter().all(|link| link.time.is_some()) {
        by_time.sort_by(|&a, &b| links[a].time.unwrap_or_default().total_cmp(&links[b].time.unwrap_or_default()));
    }
    let turn_of: HashMap<&str, usize> = links.iter().map(|link| (link.key.as_str(), link.turn)).collect();
    let mut parents = vec![None; count];
    links
        .iter()
        .for_each(|link| parents[link.turn] = link.parent.as_deref().and_then(|parent| turn_of.get(parent).copied()));
    // With no link at all, it is a plain sequence.
    let is_linked = parents.iter().any(Option::is_some);

    let (mut replies, mut ready) = (vec![Vec::new(); count], BinaryHeap::new());
    for (rank, &turn) in by_time.iter().enumerate() {
        match parents[turn] {
            Some(parent) => replies[parent].push(Reverse((rank, turn))),
            None => ready.push(Reverse((rank, turn))),
        }
    }
    // Turns that reply to each other in a ring are never ready, and come last.
    let (mut order, mut places, mut in_rings) = (Vec::new(), vec![None; count], by_time.into_iter());
    while let Some(turn) = ready.pop().map(|Reverse((_, turn))| turn).or_else(|| in_rings.next()) {
        if places[turn].is_none() {
            places[turn] = Some(order.len());
            order.push(turn);
            ready.extend(std::mem::take(&mut replies[turn]));
        }
    }
    let placed = |(place, &turn): (usize, &usize)| {
        let mut moved = std::mem::take(&mut dialogue.turns[turn]);
        let parent = parents[turn].and_then(|parent| places[parent]).filter(|&parent| parent < place);
        moved.reply_to = (is_linked && parent != place.checked_sub(1)).then(|| parent.unwrap_or(place));
        moved
    };
    dialogue.turns = order.iter().enumerate().map(placed).collect();
    dialogue.ratings.iter_mut().for_each(|rating| rating.turn = rating.turn.and_then(|turn| places[turn]));
    dialogue.turns.iter().any(|turn| turn.reply_to.is_some())
}
