//! NFKC that remembers each character's place in the original text.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

pub struct Normalised {
    pub text: String,
    /// Where each grapheme starts, here and in the original, then both ends. Empty where nothing changed.
    starts: Vec<(usize, usize)>,
}

impl Normalised {
    pub fn new(original: &str) -> Self {
        if original.is_ascii() {
            return Normalised { text: original.to_owned(), starts: Vec::new() };
        }
        let (mut text, mut starts) = (String::with_capacity(original.len()), Vec::new());
        for (start, grapheme) in original.grapheme_indices(true) {
            starts.push((text.len(), start));
            text.extend(grapheme.nfkc());
        }
        starts.push((text.len(), original.len()));
        Normalised { text, starts }
    }

    /// The whole graphemes of the original that gave this range of bytes.
    pub fn original(&self, range: Range<usize>) -> Range<usize> {
        let Some(last) = self.starts.len().checked_sub(1) else { return range };
        let first = self.starts.partition_point(|&(here, _)| here <= range.start) - 1;
        let end = self.starts.partition_point(|&(here, _)| here < range.end).clamp(first, last);
        self.starts[first].1..self.starts[end].1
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
