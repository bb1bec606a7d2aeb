//! The summary in two or three plain sentences, each with what shows it.

mod borrowing;
mod comparison;
mod pattern;
mod phrasing;

use entrain_core::locale::Locale;
use entrain_core::say;
use serde::{Deserialize, Serialize};

use crate::result::{Pair, Place, Summary};
use phrasing::Phrasing;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClaimKind {
    Pattern,
    Comparison,
    Borrowing,
    TooLittle,
}

/// One sentence, and what to select in the transcript to show it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Claim {
    pub kind: ClaimKind,
    /// It holds the speakers' names and words, so it must be shown as text.
    pub text: String,
    /// In ascending order. There may be none.
    pub turns: Vec<usize>,
    /// The marks or phrases within those turns.
    pub places: Vec<Place>,
}

impl Claim {
    fn too_little(text: String) -> Claim {
        Claim { kind: ClaimKind::TooLittle, text, turns: Vec::new(), places: Vec::new() }
    }
}

impl Summary {
    /// The sentences for the whole dialogue. In a group they are mostly about the most telling pair.
    pub fn claims(&self, locale: Locale) -> Vec<Claim> {
        let phrasing = Phrasing::new(&self.speakers, locale);
        let Some((first, others)) = self.pairs.split_first() else {
            let id = match self.speakers.len() {
                0 => "summary-no-turns",
                1 => "summary-one-speaker",
                _ => "summary-no-pair",
            };
            return vec![Claim::too_little(phrasing.say(id, []))];
        };
        let mut claims = vec![first_claim(&phrasing, first, others)];
        claims.extend(comparison::claim(&phrasing, first, self.speakers.len() > 2));
        let borrowers = self.pairs.iter().find(|pair| !pair.borrowings.is_empty()).unwrap_or(first);
        claims.extend(borrowing::claim(&phrasing, borrowers));
        claims
    }

    pub fn pair_claims(&self, pair: &Pair, locale: Locale) -> Vec<Claim> {
        let phrasing = Phrasing::new(&self.speakers, locale);
        let mut claims = vec![first_claim(&phrasing, pair, &[])];
        claims.extend(comparison::claim(&phrasing, pair, false));
        claims.extend(borrowing::claim(&phrasing, pair));
        claims
    }

    pub fn text(&self, locale: Locale) -> String {
        join(&self.claims(locale), locale)
    }

    pub fn title(&self, locale: Locale) -> String {
        say!(locale, "summary-title", dialogue = self.dialogue.as_str())
    }

    pub fn pairs_title(&self, locale: Locale) -> String {
        say!(locale, "summary-pairs-title", dialogue = self.dialogue.as_str())
    }
}

fn first_claim(phrasing: &Phrasing, pair: &Pair, others: &[Pair]) -> Claim {
    if pair.too_little {
        return Claim::too_little(phrasing.say("summary-too-little", phrasing.names(pair)));
    }
    pattern::claim(phrasing, pair, others)
}

/// Japanese puts no space after a full stop.
pub(crate) fn join(claims: &[Claim], locale: Locale) -> String {
    let sentences: Vec<&str> = claims.iter().map(|claim| claim.text.as_str()).collect();
    sentences.join(if locale == Locale::Ja { "" } else { " " })
}
