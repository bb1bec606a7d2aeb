//! Making a summary: each turn is read once, and then each pair is described.

mod borrowing;
mod common;
mod evidence;
mod pair;
mod pairs;
mod pattern;
mod ramp;
mod reference;
mod selection;
mod series;
mod tokens;
mod track;
mod trend;
mod ways;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use entrain_core::dialogue::{Dialogue, SpeakerIndex};
use entrain_core::language::{Language, OtherLanguage};
use entrain_core::signature::{Key, Signature};
use entrain_style::Dimension;

pub use reference::Reference;
pub use tokens::plain_words;

use crate::result::{DETAILED_TURNS, Pair, Pattern, Summary, TurnStyle};
use borrowing::Finder;
use pair::Describer;
use tokens::Tokeniser;
use track::Track;

/// For signatures. It changes whenever a rule, a threshold or the data changes a result.
const VERSION: &str = "summary@1";
const MOST_PAIRS: usize = 1000;

/// Without a `language`, it is recognised in the dialogue.
pub fn summarise(dialogue: &Dialogue, language: Option<Language>) -> Summary {
    Summariser::new(dialogue, language).finish()
}

/// Summarises a turn at a time, so that a long job can show its progress and be cancelled.
pub struct Summariser<'a> {
    dialogue: &'a Dialogue,
    language: Language,
    other_language: Option<OtherLanguage>,
    speakers: SpeakerIndex<'a>,
    turns_read: usize,
    /// One for each speaker.
    tracks: Vec<Track>,
    turn_styles: Vec<TurnStyle>,
    tokeniser: Tokeniser,
    finder: Finder,
}

impl<'a> Summariser<'a> {
    pub fn new(dialogue: &'a Dialogue, language: Option<Language>) -> Self {
        let other_language = if language.is_none() { entrain_identify::other_language(dialogue.texts()) } else { None };
        let language = language.unwrap_or_else(|| Language::recognise(dialogue.texts()));
        let speakers = SpeakerIndex::new(&dialogue.turns);
        Summariser {
            dialogue,
            language,
            other_language,
            turns_read: 0,
            tracks: speakers.names.iter().map(|_| Track::default()).collect(),
            turn_styles: Vec::new(),
            tokeniser: Tokeniser::new(language, &speakers.names),
            finder: Finder::default(),
            speakers,
        }
    }

    /// False when no turn was left.
    pub fn read_next_turn(&mut self) -> bool {
        let index = self.turns_read;
        let Some(turn) = self.dialogue.turns.get(index) else { return false };
        let speaker = self.speakers.of_turn[index];
        let text = if self.other_language.is_some() { "" } else { readable(&turn.text, self.language) };
        let style = entrain_style::read(text, self.language);
        self.tracks[speaker].add(index, &style.profile);
        self.finder.read(index, speaker, text, self.tokeniser.tokens(text, &style.marks));
        if index < DETAILED_TURNS {
            self.turn_styles.push(describe_turn(style));
        }
        self.turns_read += 1;
        true
    }

    /// Reads whatever is left first.
    pub fn finish(mut self) -> Summary {
        while self.read_next_turn() {}
        let borrowings = self.finder.finish();
        let mut best_by_pair = selection::best_by_pair(&borrowings);

        let mut talking_pairs = pairs::talking_pairs(&self.speakers);
        let pairs_left_out = talking_pairs.len().saturating_sub(MOST_PAIRS);
        talking_pairs.truncate(MOST_PAIRS);
        let describer = Describer::new(&self.dialogue.turns, self.language, &self.tracks, &talking_pairs);
        let mut pairs = Vec::new();
        for talking in &talking_pairs {
            let mut pair = describer.describe(talking);
            pair.borrowings = best_by_pair.remove(&talking.speakers).unwrap_or_default();
            pairs.push(pair);
        }
        pairs.sort_by_key(telling_order);

        let paired: BTreeSet<usize> = pairs.iter().flat_map(|pair| pair.speakers).collect();
        Summary {
            dialogue: self.dialogue.id.clone(),
            language: self.language,
            other_language: self.other_language,
            turn_count: self.dialogue.turns.len(),
            speakers: self.speakers.names.iter().map(|&name| name.to_owned()).collect(),
            pairs_left_out,
            series: paired.into_iter().map(|speaker| series::series(speaker, &self.tracks[speaker])).collect(),
            turns: self.turn_styles,
            borrowings: selection::for_transcript(borrowings, &pairs),
            pairs,
            signature: signature(),
        }
    }
}

/// How one turn is written, as in [`Summary::turns`].
pub fn turn_style(text: &str, language: Language) -> TurnStyle {
    describe_turn(entrain_style::read(readable(text, language), language))
}

/// A turn in another script counts as blank, since its marks would be misread.
fn readable(text: &str, language: Language) -> &str {
    if entrain_style::can_read(text, language) { text } else { "" }
}

fn describe_turn(style: entrain_style::TurnStyle) -> TurnStyle {
    let mut values = Vec::new();
    for dimension in Dimension::ALL {
        let level = style.profile.level(dimension);
        if level.evidence > 0.0 {
            values.push((dimension, rounded_level(level.value)));
        }
    }
    let overall = if style.profile.is_thin() { None } else { Some(rounded_level(style.profile.register().value)) };
    TurnStyle { overall, values, marks: style.marks }
}

/// Movement comes first and the unclear last. Within each, those who talk most stay first.
fn telling_order(pair: &Pair) -> u8 {
    match pair.pattern {
        Pattern::Converge | Pattern::Diverge => 0,
        Pattern::Alike | Pattern::Apart => 1,
        Pattern::Unclear if pair.too_little => 3,
        Pattern::Unclear => 2,
    }
}

pub fn signature() -> Signature {
    SIGNATURE.clone()
}

/// Made once, since a corpus may have many thousands of dialogues.
static SIGNATURE: LazyLock<Signature> = LazyLock::new(|| {
    Signature::of_this_version()
        .with(Key::Splitter, entrain_text::SPLITTER)
        .with(Key::Style, entrain_style::VERSION)
        .with(Key::Summary, VERSION)
        .with(Key::Draws, trend::DRAWS)
        .with(Key::Seed, trend::SEED)
});

/// Three decimals are more than a level of style can bear, and keep the result small.
fn rounded_level(value: f64) -> f64 {
    (value * 1000.0).round() / 1000.0
}
