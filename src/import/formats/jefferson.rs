//! The notation of conversation analysis, in a typed transcript.

use entrain_core::dialogue::Turn;

use crate::unsaid;

/// Overlap, latching, pace and loudness.
const MARKS: [char; 8] = ['[', ']', '=', '<', '>', '°', '↑', '↓'];

/// Whether the text has marks that nobody types in a chat: `(.)`, a timed pause, `°soft°` or `((a comment))`.
fn has_marks(text: &str) -> bool {
    let is_pause = |note: &str| note == "." || (note.starts_with("0.") && note.parse::<f64>().is_ok());
    let has_pause = unsaid::without_spans(text, "(", ")", is_pause).len() < text.len();
    let is_words = |inner: &str| inner.starts_with(char::is_alphabetic) && inner.ends_with(char::is_alphabetic);
    let has_comment = unsaid::without_spans(text, " ((", "))", is_words).len() < text.len();
    let has_soft_talk = text.split('°').nth(2).is_some() && text.split('°').nth(1).is_some_and(is_words);
    has_pause || has_comment || has_soft_talk
}

/// Code and mathematics have some of the marks too, so they must recur, and a pause or soft talk must be among them.
pub fn is_used(turns: &[(usize, Turn)]) -> bool {
    let marked = turns.iter().filter(|(_, turn)| has_marks(&turn.text)).count();
    let is_spoken = turns
        .iter()
        .any(|(_, turn)| turn.text.contains("(.)") || turn.text.contains(" (0.") || turn.text.contains('°'));
    marked >= 2 && marked * 10 >= turns.len() && is_spoken
}

/// Empty if no word is left.
pub fn spoken_words(text: &str) -> String {
    let unmarked = text.replace(MARKS, "");
    let mut words = Vec::new();
    for word in unsaid::spoken_words(&unmarked).split(' ') {
        // Runs of h are breaths. A colon stretches a sound, except in a time.
        let letters = word.trim_matches(['.', '(', ')']);
        if !letters.is_empty() && letters.chars().all(|letter| letter == 'h') {
            continue;
        }
        let word = word.replace("(h)", "");
        words.push(if word.contains(char::is_numeric) { word } else { word.replace(':', "") });
    }
    words.join(" ")
}
