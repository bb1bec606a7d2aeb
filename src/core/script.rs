//! Telling scripts apart.

/// Whether it sets the direction of the text after it. Within a name, it would reverse the figures beside the name.
pub fn sets_direction(letter: char) -> bool {
    matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Script {
    Latin,
    Japanese,
    Other,
}

impl Script {
    /// `None` for what is not a letter.
    pub fn of(letter: char) -> Option<Script> {
        match letter {
            _ if !letter.is_alphabetic() => None,
            '\0'..='\u{24f}' | '\u{1e00}'..='\u{1eff}' | '\u{ff21}'..='\u{ff5a}' | '\u{1d400}'..='\u{1d6a3}' => {
                Some(Script::Latin)
            }
            '々'..='〇' | '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' => {
                Some(Script::Japanese)
            }
            '\u{ff66}'..='\u{ff9f}' | '\u{20000}'..='\u{323af}' => Some(Script::Japanese),
            _ => Some(Script::Other),
        }
    }

    /// The script that carries most of the text, if it has letters.
    pub fn main(text: &str) -> Option<Script> {
        let weights = Script::weigh([text]);
        let scripts = [Script::Other, Script::Japanese, Script::Latin].into_iter();
        scripts.filter(|&script| weights[script as usize] > 0).max_by_key(|&script| weights[script as usize])
    }

    /// A Japanese character says about as much as four Latin letters.
    pub(crate) fn weigh<'a>(texts: impl IntoIterator<Item = &'a str>) -> [usize; 3] {
        let mut weights = [0; 3];
        for text in texts {
            // The page weighs a whole dialogue at each edit, and bytes are far quicker than characters.
            if text.is_ascii() {
                for byte in text.as_bytes() {
                    weights[Script::Latin as usize] += usize::from(byte.is_ascii_alphabetic());
                }
                continue;
            }
            for script in text.chars().filter_map(Script::of) {
                weights[script as usize] += if script == Script::Japanese { 4 } else { 1 };
            }
        }
        weights
    }
}
