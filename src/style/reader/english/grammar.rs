//! Contractions, the full forms that could have been contracted, and the passive.

use crate::mark::MarkKind;
use crate::reader::Turn;
use crate::sentence::ends_clause;

/// After another word, 's may show possession.
const TAKES_IS: &[&str] = &["it", "he", "she", "that", "there", "here", "what", "who", "where", "how"];
const PRONOUNS: &[&str] = &["i", "you", "we", "they", "he", "she", "it", "there", "that", "who"];
const TAKES_NOT: &[&str] =
    &["do", "does", "did", "is", "are", "was", "were", "have", "has", "had", "will", "would", "could", "should", "can"];
const FORMS_OF_BE: &[&str] = &["is", "are", "was", "were", "be", "been", "being"];
const ADVERBS: &[&str] =
    &["not", "never", "also", "already", "now", "then", "often", "always", "since", "just", "still"];
const IRREGULAR_PARTICIPLES: &[&str] = &[
    "been",
    "given",
    "taken",
    "made",
    "held",
    "sent",
    "paid",
    "kept",
    "shown",
    "known",
    "seen",
    "found",
    "built",
    "written",
    "drawn",
    "withdrawn",
    "brought",
    "chosen",
    "borne",
    "sold",
    "told",
    "met",
    "undertaken",
    "understood",
    "forbidden",
    "sought",
    "withheld",
    "worn",
    "spent",
    "taught",
    "dealt",
    "heard",
    "thought",
];
/// These follow "have" as participles, but "be" as adjectives.
const NEVER_PASSIVE: &[&str] = &[
    "got",
    "had",
    "gone",
    "done",
    "come",
    "become",
    "lost",
    "left",
    "said",
    "tired",
    "excited",
    "interested",
    "bored",
    "married",
    "scared",
    "supposed",
    "worried",
    "surprised",
    "pissed",
    "stoked",
    "pumped",
    "screwed",
    "confused",
    "amazed",
    "annoyed",
    "stressed",
    "swamped",
    "knackered",
    "gutted",
    "chuffed",
    "obsessed",
    "finished",
    "fried",
    "shocked",
    "cooked",
    "wiped",
    "sorted",
    "hyped",
    "thrilled",
    "embarrassed",
    "messed",
    "fucked",
    "wrecked",
    "used",
    "shattered",
    "doomed",
    "psyched",
    "bummed",
    "soaked",
    "stuffed",
    "called",
    "exhausted",
    "terrified",
    "packed",
];

pub fn mark(turn: &mut Turn) {
    let mut full_form_end = 0;
    for position in 0..turn.tokens.len() {
        if is_contraction(turn.key(position)) {
            turn.mark_token(position, MarkKind::Contraction);
        }
        if position >= full_form_end
            && let Some(length) = full_form_length(turn, position)
        {
            full_form_end = position + length;
            turn.mark(position..full_form_end, MarkKind::FullForm);
        }
        if let Some(length) = passive_length(turn, position) {
            turn.mark(position..position + length, MarkKind::Passive);
        }
    }
}

fn is_contraction(word: &str) -> bool {
    match word.split_once('\'') {
        Some((host, "s")) => TAKES_IS.contains(&host) || host == "let",
        Some((host, "t")) => host.ends_with('n'),
        Some((_, "m" | "re" | "ve" | "ll" | "d")) => true,
        _ => false,
    }
}

fn full_form_length(turn: &Turn, position: usize) -> Option<usize> {
    let first = turn.key(position);
    let second = turn.key(position + 1);
    if first == "cannot" {
        return Some(1);
    }
    if second == "not" && TAKES_NOT.contains(&first) {
        return Some(2);
    }
    let could_contract = match second {
        "am" => first == "i",
        "is" => TAKES_IS.contains(&first),
        "are" => matches!(first, "you" | "we" | "they"),
        "will" | "would" => PRONOUNS.contains(&first),
        "have" | "has" | "had" => PRONOUNS.contains(&first) && is_perfect(turn, position + 2),
        "us" => first == "let",
        _ => false,
    };
    // Nobody can contract "yes, it is".
    if could_contract && !ends_clause(turn.tokens, position + 2) { Some(2) } else { None }
}

/// Whether what follows "have" makes a tense of it, as in "have seen" but not "have a cat".
fn is_perfect(turn: &Turn, position: usize) -> bool {
    let word = turn.key(position);
    is_adverb(word) || is_participle(word) || NEVER_PASSIVE.contains(&word)
}

fn passive_length(turn: &Turn, position: usize) -> Option<usize> {
    if !FORMS_OF_BE.contains(&turn.key(position)) {
        return None;
    }
    let length = if is_adverb(turn.key(position + 1)) { 3 } else { 2 };
    let verb = turn.key(position + length - 1);
    if is_participle(verb) && verb != "been" && !NEVER_PASSIVE.contains(&verb) { Some(length) } else { None }
}

fn is_adverb(word: &str) -> bool {
    ADVERBS.contains(&word) || (word.len() > 5 && word.ends_with("ly"))
}

fn is_participle(word: &str) -> bool {
    IRREGULAR_PARTICIPLES.contains(&word) || (word.len() > 4 && word.ends_with("ed") && !word.ends_with("eed"))
}
