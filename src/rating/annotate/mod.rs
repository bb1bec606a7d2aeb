//! Rating by people: a task, each rater's way through it, and their answers. `docs/annotation.md` has the formats.

pub mod answer;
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

#[cfg(test)]
mod tests;
