//! Cutting a turn's words as the treebanks do.

use entrain_text::Word;

const CLITICS: [&str; 7] = ["n't", "'s", "'m", "'re", "'ve", "'ll", "'d"];

/// Both parts keep the range of the whole word.
pub fn split_contractions(words: Vec<Word>) -> Vec<Word> {
    let mut parts = Vec::new();
    for word in words {
        let lower = word.text.to_ascii_lowercase();
        match CLITICS.iter().find(|clitic| lower.len() > clitic.len() && lower.ends_with(*clitic)) {
            Some(clitic) => {
                let (stem, ending) = word.text.split_at(lower.len() - clitic.len());
                parts.push(Word { text: stem.to_owned(), range: word.range.clone() });
                parts.push(Word { text: ending.to_owned(), range: word.range.clone() });
            }
            None => parts.push(word),
        }
    }
    parts
}

pub fn is_final_mark(word: &str) -> bool {
    matches!(word, "." | "!" | "?" | "。")
}

pub fn is_emoji(word: &str) -> bool {
    word.starts_with(
        |letter| matches!(letter, '\u{2600}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}'),
    )
}
