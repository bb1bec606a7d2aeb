//! The third sentence: which words were borrowed, and from whom.

use super::phrasing::Phrasing;
use super::{Claim, ClaimKind};
use crate::result::{Borrowing, Pair};

/// How many phrases a sentence quotes in all.
const MOST_PHRASES: usize = 4;
/// A longer phrase is cut short.
const MOST_LETTERS: usize = 40;

/// `None` if nothing was borrowed and too little was said for that to mean anything.
pub fn claim(phrasing: &Phrasing, pair: &Pair) -> Option<Claim> {
    let quoted = &pair.borrowings[..pair.borrowings.len().min(MOST_PHRASES)];
    let Some(best) = quoted.first() else {
        if pair.too_little {
            return None;
        }
        let text = phrasing.say("summary-borrows-nothing", []);
        return Some(Claim { kind: ClaimKind::Borrowing, text, turns: Vec::new(), places: Vec::new() });
    };

    let (taken, given): (Vec<_>, Vec<_>) = quoted.iter().partition(|borrowing| borrowing.borrower == best.borrower);
    let borrower = phrasing.name("borrower", best.borrower);
    let lender = phrasing.name("lender", best.lender);
    let phrases = ("phrases", quotations(phrasing, taken).into());
    let text = if given.is_empty() {
        phrasing.say("summary-borrows", [borrower, lender, phrases])
    } else {
        let returned = ("returned", quotations(phrasing, given).into());
        phrasing.say("summary-borrows-both", [borrower, lender, phrases, returned])
    };

    let mut places = Vec::new();
    for borrowing in quoted {
        places.extend([borrowing.source.clone(), borrowing.taken.clone()]);
    }
    places.sort_by_key(|place| (place.turn, place.range.start));
    let mut turns: Vec<usize> = places.iter().map(|place| place.turn).collect();
    turns.dedup();
    Some(Claim { kind: ClaimKind::Borrowing, text, turns, places })
}

/// In the order in which they were taken up.
fn quotations(phrasing: &Phrasing, mut borrowings: Vec<&Borrowing>) -> String {
    borrowings.sort_by_key(|borrowing| (borrowing.taken.turn, borrowing.taken.range.start));
    let quote = |borrowing: &&Borrowing| phrasing.say("summary-quote", [("phrase", short(&borrowing.phrase).into())]);
    phrasing.list("summary-quotes", borrowings.iter().map(quote).collect())
}

/// On one line, and cut after a whole word where there are spaces.
fn short(phrase: &str) -> String {
    let line = phrase.split_whitespace().collect::<Vec<_>>().join(" ");
    let Some((end, _)) = line.char_indices().nth(MOST_LETTERS) else { return line };
    let start = &line[..end];
    format!("{}…", start.rsplit_once(' ').map_or(start, |(words, _)| words))
}
