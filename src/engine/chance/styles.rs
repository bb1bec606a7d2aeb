//! The styles of stand-ins. Reading one is slow, and the dialogues of a block share most of theirs.

use std::cell::RefCell;
use std::collections::HashMap;

use entrain_core::language::Language;
use entrain_style::Profile;

use crate::style_side::read_style;

/// The texts of a few blocks.
const MOST_TEXTS: usize = 5000;

#[derive(Default)]
pub struct KnownStyles(RefCell<HashMap<String, Option<Profile>>>);

impl KnownStyles {
    /// `None` for a text that has no style to compare.
    pub fn profiles(&self, texts: &[&str], language: Language) -> Vec<Option<Profile>> {
        let mut known = self.0.borrow_mut();
        if known.len() > MOST_TEXTS {
            known.clear();
        }
        let mut profiles = Vec::new();
        for &text in texts {
            let read = || read_style(text, language).ok().map(|style| style.profile);
            profiles.push(known.entry(text.to_owned()).or_insert_with(read).clone());
        }
        profiles
    }
}
