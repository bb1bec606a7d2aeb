//! Reads a turn: finds its marks, and sums them up.

mod english;
mod japanese;
mod scales;
mod typing;

use std::ops::Range;

use entrain_core::language::Language;
use entrain_core::normalise::Normalised;
use entrain_core::script::Script;

use crate::habit::Habits;
use crate::lexicon::{Lexicon, lexicons};
use crate::mark::{Mark, MarkKind};
use crate::profile::{Findings, Profile};
use crate::sentence::sentences;
use crate::token::{Token, TokenKind, tokens};

/// So many letters of another script can be a name, a borrowed word or part of a face.
const FEW_LETTERS: usize = 3;
const FEW_LATIN_LETTERS: usize = 20;
/// A Japanese word has about two characters.
const WORDS_IN_A_JAPANESE_CHARACTER: f64 = 0.5;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct TurnStyle {
    pub profile: Profile,
    /// In the order of their starts. They may overlap.
    pub marks: Vec<Mark>,
}

/// A blank text gives an empty profile and no marks.
pub fn read(text: &str, language: Language) -> TurnStyle {
    let normalised = Normalised::new(text);
    let tokens = tokens(&normalised.text, language);
    if tokens.iter().all(|token| token.kind == TokenKind::LineBreak) {
        return TurnStyle::default();
    }
    let sentences = sentences(&tokens, language);
    let mut turn = Turn { tokens: &tokens, sentences: &sentences, marks: Vec::new(), listed: vec![None; tokens.len()] };
    for lexicon in lexicons(language) {
        turn.mark_listed_phrases(lexicon);
    }
    typing::mark(&mut turn, language);
    match language {
        Language::En => english::mark(&mut turn),
        Language::Ja => japanese::mark(&mut turn),
    }

    let dimensions = scales::dimensions(&turn, language);
    let findings = Findings {
        words: length_in_words(&tokens),
        notable_marks: turn.marks.iter().filter(|mark| mark.kind.is_notable()).count(),
        register: scales::register(&dimensions, language),
        dimensions,
        votes: Habits::of(language).votes(&tokens, &turn.marks),
    };
    let mut marks = turn.marks;
    for mark in &mut marks {
        mark.range = normalised.original(mark.range.clone());
    }
    marks.sort_by_key(|mark| (mark.range.start, mark.range.end));
    TurnStyle { profile: Profile::of_turn(&findings, language), marks }
}

/// False for a text in another script, of which only the punctuation could be read.
pub fn can_read(text: &str, language: Language) -> bool {
    let mut own_letters = 0;
    let mut latin_letters = 0;
    let mut other_letters = 0;
    for token in tokens(text, language) {
        if !token.is_content() {
            continue;
        }
        for script in token.written.chars().filter_map(Script::of) {
            match (script, language) {
                (Script::Latin, Language::En) | (Script::Japanese, Language::Ja) => own_letters += 1,
                (Script::Latin, Language::Ja) => latin_letters += 1,
                _ => other_letters += 1,
            }
        }
    }
    let is_mostly_other = other_letters > FEW_LETTERS && other_letters > own_letters;
    let is_only_latin = latin_letters > FEW_LATIN_LETTERS && own_letters == 0;
    !is_mostly_other && !is_only_latin
}

/// A turn while it is being read.
struct Turn<'a> {
    tokens: &'a [Token<'a>],
    sentences: &'a [Range<usize>],
    /// In bytes of the normalised text.
    marks: Vec<Mark>,
    /// For each token, the listed phrase that it is part of.
    listed: Vec<Option<Listed>>,
}

#[derive(Clone, Copy)]
struct Listed {
    /// `None` for a phrase that is listed as no mark.
    kind: Option<MarkKind>,
}

impl Turn<'_> {
    fn mark(&mut self, tokens: Range<usize>, kind: MarkKind) {
        let range = self.tokens[tokens.start].range.start..self.tokens[tokens.end - 1].range.end;
        self.marks.push(Mark { range, kind });
    }

    fn mark_token(&mut self, position: usize, kind: MarkKind) {
        self.mark(position..position + 1, kind);
    }

    /// The token in lower case, or nothing past the end.
    fn key(&self, position: usize) -> &str {
        self.tokens.get(position).map_or("", |token| &token.key)
    }

    fn listed_kind(&self, position: usize) -> Option<MarkKind> {
        self.listed[position].and_then(|listed| listed.kind)
    }

    /// From left to right, the longest phrase wins.
    fn mark_listed_phrases(&mut self, lexicon: &Lexicon) {
        let mut start = 0;
        while start < self.tokens.len() {
            let found = lexicon.at(self.tokens, start);
            let Some(longest) = found.first() else {
                start += 1;
                continue;
            };
            self.listed[start..longest.end].fill(Some(Listed { kind: longest.value }));
            if let Some(kind) = longest.value
                && !english::is_name(self.tokens, start..longest.end, kind)
            {
                self.mark(start..longest.end, kind);
            }
            start = longest.end;
        }
    }
}

fn length_in_words(tokens: &[Token]) -> f64 {
    let mut words = 0.0;
    for token in tokens {
        match token.kind {
            TokenKind::Word | TokenKind::Number => words += 1.0,
            TokenKind::Japanese => words += WORDS_IN_A_JAPANESE_CHARACTER,
            _ => {}
        }
    }
    words
}
