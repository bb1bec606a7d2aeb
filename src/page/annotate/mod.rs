//! The Annotate views: rating a task, building one, and merging what comes back.

mod builder;
mod comparisons;
mod driver;
mod excerpt;
mod keys;
mod lobby;
mod question;
mod rating;
mod returns;
mod step;

pub use builder::Builder;
pub use lobby::Lobby;
pub use returns::Returns;

/// A name that is safe as part of a file's.
fn file_part(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").chars().take(40).collect()
}
