//! NFKC that remembers each character's place in the original text.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

pub struct Normalised {
    pub text: String,
    /// Where each grapheme starts, and then where the text ends. Empty for ASCII, which NFKC leaves as it is.
    boundaries: Vec<Boundary>,
}

/// The byte offsets of one place in the two texts.
struct Boundary {
    normalised: usize,
    original: usize,
}

impl Normalised {
    pub fn new(original: &str) -> Self {
        if original.is_ascii() {
            return Normalised::unchanged(original);
        }
        let mut text = String::with_capacity(original.len());
        let mut boundaries = Vec::new();
        for (start, grapheme) in original.grapheme_indices(true) {
            boundaries.push(Boundary { normalised: text.len(), original: start });
            text.extend(grapheme.nfkc());
        }
        boundaries.push(Boundary { normalised: text.len(), original: original.len() });
        Normalised { text, boundaries }
    }

    pub fn unchanged(original: &str) -> Self {
        Normalised { text: original.to_owned(), boundaries: Vec::new() }
    }

    /// The whole graphemes of the original that gave this range of bytes.
    pub fn original(&self, range: Range<usize>) -> Range<usize> {
        if self.boundaries.is_empty() {
            return range;
        }
        let first = self.boundaries.partition_point(|boundary| boundary.normalised <= range.start) - 1;
        let end = self.boundaries.partition_point(|boundary| boundary.normalised < range.end);
        let end = end.clamp(first, self.boundaries.len() - 1);
        self.boundaries[first].original..self.boundaries[end].original
    }
}

/// Controls, and Unicode's default-ignorable code points.
pub fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(character,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
            | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
            | '\u{ffa0}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

pub fn is_blank(text: &str) -> bool {
    text.chars().all(|character| character.is_whitespace() || is_invisible(character))
}

/// Unicode's NFKC. The page asks the browser for it, since the tables would be a fifteenth of its size.
pub fn compatible(text: &str) -> String {
    #[cfg(all(feature = "browser-unicode", target_arch = "wasm32"))]
    return js_sys::JsString::from(text).normalize("NFKC").into();
    #[cfg(not(all(feature = "browser-unicode", target_arch = "wasm32")))]
    unicode_normalization::UnicodeNormalization::nfkc(text).collect()
}
