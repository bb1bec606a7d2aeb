//! Rating by people: a task, each rater's way through it, and their answers. `docs/annotation.md` has the formats.

pub mod answer;
pub mod key;
pub mod plan;
pub mod session;
pub mod task;

use entrain_core::normalise::compatible;

/// A name without regard to case, width or spacing, as people type theirs differently each time.
pub fn name_key(name: &str) -> String {
    let lowercase: String = compatible(name).chars().flat_map(char::to_lowercase).collect();
    let words: Vec<&str> = lowercase.split_whitespace().collect();
    words.join(" ")
}

/// Whether one name could be a slip for the other, or a short form of it.
pub fn are_names_alike(first: &str, second: &str) -> bool {
    let first: Vec<char> = name_key(first).chars().filter(|letter| letter.is_alphanumeric()).collect();
    let second: Vec<char> = name_key(second).chars().filter(|letter| letter.is_alphanumeric()).collect();
    let shorter = first.len().min(second.len());
    let same_start = first.iter().zip(&second).take_while(|(a, b)| a == b).count();
    let same_end = first.iter().rev().zip(second.iter().rev()).take_while(|(a, b)| a == b).count();
    let differing = first.len().max(second.len()).saturating_sub(same_start + same_end);
    let allowed_slips = if shorter >= 4 { 2 } else { 1 };
    shorter >= 2 && (same_start == shorter || differing <= allowed_slips)
}

#[cfg(test)]
mod tests;
