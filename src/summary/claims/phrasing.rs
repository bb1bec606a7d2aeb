//! The wording of one locale, with the speakers' names at hand.

use entrain_core::locale::Locale;
use entrain_core::wording::{Argument, arguments};

use crate::result::Pair;

type Named<'a> = (&'a str, Argument<'a>);

pub struct Phrasing<'a> {
    speakers: &'a [String],
    locale: Locale,
}

impl<'a> Phrasing<'a> {
    pub fn new(speakers: &'a [String], locale: Locale) -> Self {
        Phrasing { speakers, locale }
    }

    pub fn say<const N: usize>(&self, id: &str, named: [Named; N]) -> String {
        crate::WORDING.say(self.locale, id, &arguments(named))
    }

    pub fn name(&self, role: &'static str, speaker: usize) -> Named<'a> {
        (role, self.speakers[speaker].as_str().into())
    }

    /// As `$first` and `$second`.
    pub fn names(&self, pair: &Pair) -> [Named<'a>; 2] {
        [self.name("first", pair.speakers[0]), self.name("second", pair.speakers[1])]
    }

    /// Joins items with the messages `KIND-more` and, for the last, `KIND-last`.
    pub fn list(&self, kind: &str, items: Vec<String>) -> String {
        let count = items.len();
        let mut list = String::new();
        for (index, item) in items.into_iter().enumerate() {
            if index == 0 {
                list = item;
            } else {
                let id = format!("{kind}-{}", if index + 1 == count { "last" } else { "more" });
                list = self.say(&id, [("list", list.into()), ("item", item.into())]);
            }
        }
        list
    }
}
