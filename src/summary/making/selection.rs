//! Which borrowings a summary keeps.

use std::collections::HashMap;

use crate::result::{Borrowing, DETAILED_TURNS, Pair};

const MOST_FOR_A_BORROWER: usize = 3;
/// Of the detailed turns, and as many again of the rest.
const MOST_FOR_THE_TRANSCRIPT: usize = 500;

/// For each two speakers, lower number first, the few most distinctive that each took from the other.
pub fn best_by_pair(borrowings: &[Borrowing]) -> HashMap<[usize; 2], Vec<Borrowing>> {
    let mut sorted: Vec<&Borrowing> = borrowings.iter().collect();
    sorted.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    let mut best: HashMap<[usize; 2], Vec<Borrowing>> = HashMap::new();
    for borrowing in sorted {
        let speakers = [borrowing.lender.min(borrowing.borrower), borrowing.lender.max(borrowing.borrower)];
        let kept = best.entry(speakers).or_default();
        let has_room = kept.iter().filter(|other| other.borrower == borrowing.borrower).count() < MOST_FOR_A_BORROWER;
        if has_room && !kept.iter().any(|other| is_variant(&other.phrase, &borrowing.phrase)) {
            kept.push(borrowing.clone());
        }
    }
    best
}

/// Such as "Triangle" and "two triangles", of which a sentence needs only one.
fn is_variant(first: &str, second: &str) -> bool {
    let first = first.to_lowercase();
    let second = second.to_lowercase();
    first.contains(&second) || second.contains(&first)
}

/// The most distinctive, and those that a pair's sentence may name, in the order of the turns.
pub fn for_transcript(mut borrowings: Vec<Borrowing>, pairs: &[Pair]) -> Vec<Borrowing> {
    borrowings.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    let (mut kept, mut later): (Vec<_>, Vec<_>) =
        borrowings.into_iter().partition(|borrowing| borrowing.taken.turn < DETAILED_TURNS);
    kept.truncate(MOST_FOR_THE_TRANSCRIPT);
    later.truncate(MOST_FOR_THE_TRANSCRIPT);
    kept.append(&mut later);
    for pair in pairs {
        kept.extend_from_slice(&pair.borrowings);
    }
    kept.sort_by_key(|borrowing| (borrowing.taken.turn, borrowing.taken.range.start));
    kept.dedup();
    kept
}
