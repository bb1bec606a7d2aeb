//! The Annotate views: rating a task, building one, and merging what comes back.

mod builder;
mod comparisons;
mod draft;
mod driver;
mod excerpt;
mod figures;
mod keys;
mod lobby;
mod made_task;
mod question;
mod rating;
mod returns;
mod step;
mod task_card;

pub use builder::{Builder, IS_COMPARISON};
pub use lobby::Lobby;
pub use returns::Returns;

const LONGEST_FILE_PART: usize = 40;

/// A name that is safe as part of a file's.
fn file_part(name: &str) -> String {
    let words: Vec<&str> =
        name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    words.join("-").chars().take(LONGEST_FILE_PART).collect()
}
