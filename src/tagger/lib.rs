//! Tags words with their parts of speech: an averaged perceptron (Collins 2002) that reads from left to right.

pub mod features;
mod released;
mod sentences;
pub mod weights;

use entrain_core::tags;
use entrain_text::Word;
use features::Sentence;
pub use released::{load, record};
use weights::Weights;

pub struct Tagger {
    /// For signatures.
    pub label: String,
    pub weights: Weights,
}

impl Tagger {
    /// A tag for each word of one sentence.
    pub fn tag_sentence(&self, words: &[&str]) -> Vec<u8> {
        let sentence = Sentence::new(words);
        let mut tags = Vec::new();
        for position in 0..words.len() {
            tags.push(self.weights.best_tag(&sentence.features(position, &tags)));
        }
        tags
    }

    /// A turn's words with their tags. A contraction such as "I'm" is two words.
    pub fn tag(&self, text: &str) -> Vec<(Word, u8)> {
        let words = sentences::split_contractions(entrain_text::words(text));
        let mut all_tags = Vec::new();
        for sentence in words.split_inclusive(|word| sentences::is_final_mark(&word.text)) {
            let spellings: Vec<&str> = sentence.iter().map(|word| word.text.as_str()).collect();
            all_tags.extend(self.tag_sentence(&spellings));
        }
        let symbol = tags::find("SYM").unwrap_or_default();
        for (word, tag) in words.iter().zip(&mut all_tags) {
            // The English treebank is older than emoji.
            if sentences::is_emoji(&word.text) {
                *tag = symbol;
            }
        }
        words.into_iter().zip(all_tags).collect()
    }
}

#[cfg(test)]
mod tests {
    use entrain_core::language::Language;
    use entrain_core::tags::TAGS;

    use super::*;

    fn tagged(language: Language, text: &str) -> String {
        let words = Tagger::of(language).unwrap().tag(text);
        words
            .iter()
            .map(|(word, tag)| format!("{}/{}", word.text, TAGS[usize::from(*tag)]))
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[test]
    fn plain_sentences_get_the_tags_that_a_grammar_gives() {
        assert_eq!(
            tagged(Language::En, "I don't like the old book. we'll book a room 🙂"),
            "I/PRON do/AUX n't/PART like/VERB the/DET old/ADJ book/NOUN ./PUNCT we/PRON 'll/AUX book/VERB a/DET room/NOUN 🙂/SYM"
        );
        assert_eq!(
            tagged(Language::Ja, "私は古い映画を見ました。"),
            "私/PRON は/ADP 古い/ADJ 映画/NOUN を/ADP 見/VERB ました/AUX 。/PUNCT"
        );
    }
}
