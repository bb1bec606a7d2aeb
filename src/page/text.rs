//! The interface's wording, from the Fluent files in `locales/`.

use entrain_analysis::measure::Measure;
use entrain_core::choice::name_of;
use entrain_core::locale::Locale;
use entrain_core::notice::Message;
use entrain_core::wording::{Argument, arguments};
use serde::Serialize;
use yew::prelude::*;

use crate::WORDING;

#[derive(Clone, PartialEq)]
pub struct Text {
    pub locale: Locale,
}

impl Text {
    pub fn new(locale: Locale) -> Self {
        Text { locale }
    }

    pub fn get(&self, id: &str) -> String {
        self.with(id, [])
    }

    pub fn with<'a, const N: usize>(&self, id: &str, named: [(&'a str, Argument<'a>); N]) -> String {
        WORDING.say(self.locale, id, &arguments(named))
    }

    /// The message `GROUP-NAME`, for a member of a closed set.
    pub fn of(&self, group: &str, choice: impl Serialize) -> String {
        self.get(&format!("{group}-{}", name_of(choice)))
    }

    pub fn measure(&self, measure: Measure) -> String {
        measure.definition().name.get(self.locale)
    }

    pub fn about(&self, measure: Measure) -> String {
        measure.definition().about.get(self.locale)
    }

    /// An error or a notice, after its place. The page has its own wording where the core's names a flag.
    pub fn message(&self, message: &Message) -> String {
        let own = message.worded(&WORDING, self.locale);
        let Some(body) = own.or_else(|| message.worded(&entrain_core::WORDING, self.locale)) else {
            return if message.file.is_some() { message.message.clone() } else { capitalised(&message.message) };
        };
        let mut parts = Vec::new();
        if let Some(file) = &message.file {
            let box_name = WORDING.find(self.locale, &format!("input-{file}"), &arguments([]));
            parts.push(box_name.unwrap_or_else(|| file.clone()));
        }
        if let Some(line) = message.line {
            parts.push(self.with("at-line", [("line", line.into())]));
        }
        parts.push(body);
        let sentence = parts.join(": ");
        if message.file.is_some() { sentence } else { capitalised(&sentence) }
    }
}

fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    let first = letters.next().map(|first| first.to_ascii_uppercase());
    first.into_iter().chain(letters).collect()
}

#[hook]
pub fn use_text() -> Text {
    use_context().expect("the app provides the wording")
}
