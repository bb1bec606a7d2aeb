//! Parts of speech, as Universal Dependencies names them. A tag is a position in this list.

pub const TAGS: [&str; 17] = [
    "ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM", "PART", "PRON", "PROPN", "PUNCT", "SCONJ",
    "SYM", "VERB", "X",
];

pub fn find(name: &str) -> Option<u8> {
    TAGS.iter().position(|&tag| tag == name).map(|tag| tag as u8)
}
