//! The clues that come from a reply's letters and words.

use std::collections::HashSet;

use entrain_core::language::Language;
use entrain_core::normalise::compatible;
use entrain_text::Word;

use super::sentence_model::Sentence;

/// A word is a content word if one of its tokens has this much information.
const CONTENT_INFORMATION: f32 = 0.4;

/// How an English sentence opens when it says back what it heard.
const ENGLISH_FRAMES: [&str; 22] = [
    "so",
    "it sounds",
    "sounds like you",
    "it seems",
    "i understand",
    "i hear",
    "i gather",
    "just to confirm",
    "in other words",
    "you said",
    "you mean",
    "you mentioned",
    "you want",
    "you wish",
    "you would like",
    "you'd like",
    "you are asking",
    "you're asking",
    "you're saying",
    "you're wondering",
    "u wanna",
    "ur asking",
];
/// What such a Japanese sentence contains.
const JAPANESE_FRAMES: [&str; 13] = [
    "のですね",
    "んですね",
    "んだね",
    "んやな",
    "いらっしゃいますね",
    "いうこと",
    "ってこと",
    "とのこと",
    "わけですね",
    "質問ですね",
    "って?",
    "つまり",
    "要するに",
];

/// The short runs of letters in the context. They survive a change of pronoun, ending or word order.
pub struct CopiedLetters {
    runs: HashSet<Vec<char>>,
    length: usize,
}

impl CopiedLetters {
    pub fn new(texts: &[&str], language: Language) -> Self {
        let length = match language {
            Language::En => 3,
            Language::Ja => 2,
        };
        let runs = texts.iter().flat_map(|text| letter_runs(text, length)).collect();
        CopiedLetters { runs, length }
    }

    /// The share of a reply's runs that the context has.
    pub fn share_in(&self, reply: &str) -> f64 {
        let runs = letter_runs(reply, self.length);
        if runs.is_empty() {
            return 0.0;
        }
        runs.intersection(&self.runs).count() as f64 / runs.len() as f64
    }
}

fn letter_runs(text: &str, length: usize) -> HashSet<Vec<char>> {
    let letters: Vec<char> = compatible(text).to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect();
    letters.windows(length).map(<[char]>::to_vec).collect()
}

/// Whether the last sentence is framed as a restatement. A reply that restates and then goes on is not.
pub fn restates(text: &str, language: Language) -> bool {
    let text = compatible(text).to_lowercase().replace('’', "'");
    let mut sentences = text.split_inclusive(['.', '!', '?', '。', '\n']);
    let Some(last) = sentences.rfind(|sentence| sentence.contains(char::is_alphanumeric)) else { return false };
    match language {
        Language::Ja => JAPANESE_FRAMES.iter().any(|frame| last.contains(frame)),
        Language::En => {
            let opening = last.trim_start_matches(|c: char| !c.is_alphanumeric());
            let mut rests = ENGLISH_FRAMES.iter().filter_map(|frame| opening.strip_prefix(frame));
            rests.any(|rest| rest.starts_with([' ', ',']))
        }
    }
}

/// The words that the partner has just used, in lower case.
pub struct PartnerWords(HashSet<String>);

pub struct Uptake {
    /// Of the reply's different content words.
    pub share: f64,
    pub words: Vec<String>,
}

impl PartnerWords {
    pub fn new(texts: &[&str]) -> Self {
        let words = texts.iter().flat_map(|text| entrain_text::words(text));
        PartnerWords(words.map(|word| singular(&word)).collect())
    }

    pub fn uptake(&self, reply: &str, sentence: &Sentence) -> Uptake {
        let mut content_words = HashSet::new();
        let mut words = Vec::new();
        for word in entrain_text::words(reply) {
            let form = singular(&word);
            if is_content(&word, sentence) && content_words.insert(form.clone()) && self.0.contains(&form) {
                words.push(reply[word.range].to_owned());
            }
        }
        Uptake { share: words.len() as f64 / content_words.len().max(1) as f64, words }
    }
}

/// Rough, but it lets "cakes" take up "cake".
fn singular(word: &Word) -> String {
    let lower = word.text.to_lowercase();
    match lower.strip_suffix('s') {
        Some(stem) if stem.len() > 2 => stem.trim_end_matches(['\'', '’']).to_owned(),
        _ => lower,
    }
}

fn is_content(word: &Word, sentence: &Sentence) -> bool {
    // Japanese writes its grammar in short runs of hiragana, which a rare token may span.
    let is_grammar = word.text.chars().count() < 4 && word.text.chars().all(|c| ('ぁ'..='ゖ').contains(&c));
    if is_grammar || !word.text.contains(char::is_alphanumeric) {
        return false;
    }
    sentence.tokens.iter().any(|token| {
        let overlaps = token.range.start < word.range.end && word.range.start < token.range.end;
        overlaps && token.information >= CONTENT_INFORMATION
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_reply_that_ends_on_its_restatement_restates() {
        assert!(restates("Oh no. So, you’ve lost the key?", Language::En));
        assert!(!restates("So you lost the key. Try the locksmith on Mill Lane.", Language::En));
        assert!(!restates("Soup is a good idea", Language::En));
        assert!(restates("鍵をなくしたんですね。", Language::Ja));
        assert!(!restates("鍵をなくしたんですね。管理人に電話しましょう。", Language::Ja));
        assert!(!restates("?!", Language::En));
    }

    #[test]
    fn copied_letters_ignore_case_width_and_punctuation() {
        let letters = CopiedLetters::new(&["My bike is broken!"], Language::En);
        assert_eq!(letters.share_in("ＢＩＫＥ… is broken"), 1.0);
        assert_eq!(letters.share_in("what a pity"), 0.0);
        assert_eq!(letters.share_in("ok"), 0.0);
    }
}
