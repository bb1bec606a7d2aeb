//! Rating by people: a task, each rater's way through it, and their answers. `docs/annotation.md` has the formats.

pub mod answer;
pub mod plan;
pub mod session;
pub mod task;

use entrain_core::normalise::compatible;

/// What a name comes to whatever its case, width or spacing, as people type theirs differently each time.
pub fn name_key(name: &str) -> String {
    compatible(name)
        .chars()
        .flat_map(char::to_lowercase)
        .collect::<String>()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

#[cfg(test)]
mod tests;
