//! Annotations on a time line, as ELAN and Praat keep them: a tier for each speaker, and others for notes on them.

use std::collections::{HashMap, HashSet};

use entrain_core::dialogue::Turn;
use entrain_core::error::Result;
use entrain_core::notice::Notice;

use crate::collector::Collector;
use crate::{lines, names, unsaid};

/// Words in the name of a tier that holds something other than speech, in lower case.
const NOT_SPEECH: &str = "gloss glosses translation translations ft ge mb ps pos ref gesture gestures gaze head hand \
    hands nod note notes comment comments phon phons phone phones pitch error errors phoneme phonemes syllable syllables tone tones topic topics noise \
    event events code codes coding act acts emotion silences 翻訳 注釈 視線 ジェスチャー";
/// What aligners put after the speaker's name.
const WORD_TIER_ENDINGS: [&str; 2] = [" - words", " - word"];

#[derive(Default)]
pub struct Tier {
    pub name: String,
    /// Empty if the file names none.
    pub participant: String,
    /// Whether its annotations belong to those of another tier.
    pub is_dependent: bool,
    pub spans: Vec<Span>,
}

pub struct Span {
    /// In seconds.
    pub start: f64,
    pub text: String,
}

impl Tier {
    fn speaker(&self) -> &str {
        if !self.participant.trim().is_empty() {
            return self.participant.trim();
        }
        let name = self.name.trim();
        let name = name.rsplit_once('@').map_or(name, |(_, speaker)| speaker);
        WORD_TIER_ENDINGS.iter().find_map(|ending| name.strip_suffix(ending)).unwrap_or(name)
    }

    /// Its words in lower case, with nothing between them.
    fn letters(&self) -> String {
        let letters = self.spans.iter().flat_map(|span| span.text.chars()).filter(|letter| letter.is_alphanumeric());
        letters.flat_map(char::to_lowercase).collect()
    }

    fn is_named_as_notes(&self) -> bool {
        let name = self.name.to_lowercase();
        let is_listed = |word: &str| NOT_SPEECH.split(' ').any(|listed| listed == word);
        self.name != self.participant && name.split(|c: char| !c.is_alphabetic()).any(is_listed)
    }

    fn has_single_words(&self) -> bool {
        let is_single =
            |span: &&Span| !span.text.contains(' ') && (span.text.is_ascii() || span.text.chars().count() <= 4);
        self.spans.iter().filter(is_single).count() * 20 >= self.spans.len() * 19
    }

    /// Whether it holds ids, or the same few labels over and over.
    fn holds_codes(&self) -> bool {
        let different = names::counts(self.spans.iter().map(|span| span.text.as_str())).len();
        let are_ids = self.spans.iter().all(|span| span.text.contains(char::is_numeric));
        let are_labels = self.participant.is_empty() && different <= 12 && different * 3 <= self.spans.len();
        (are_ids && self.spans.iter().all(|span| !span.text.contains(' '))) || (are_labels && self.has_single_words())
    }
}

/// The places of the tiers that hold the speakers' own words: one for each speaker.
fn speech_tiers(tiers: &[Tier]) -> Vec<usize> {
    let mut best: HashMap<&str, ((bool, usize), usize)> = HashMap::new();
    let participants: HashSet<&String> =
        tiers.iter().map(|tier| &tier.participant).filter(|name| !name.is_empty()).collect();
    for (place, tier) in tiers.iter().enumerate() {
        let is_nobodys =
            tier.participant.is_empty() && !tier.name.contains('@') && (participants.len() > 1 || tier.is_dependent);
        if tier.speaker().is_empty() || is_nobodys || tier.is_named_as_notes() || tier.holds_codes() {
            continue;
        }
        let rank = (!tier.is_dependent, tier.spans.iter().map(|span| span.text.len()).sum());
        if best.get(tier.speaker()).is_none_or(|(best_rank, _)| rank > *best_rank) {
            best.insert(tier.speaker(), (rank, place));
        }
    }
    let mut places: Vec<usize> = best.into_values().map(|(_, place)| place).collect();
    // One speech that is divided in two ways, as into words and into phrases, is not two speakers.
    places.sort_unstable_by_key(|&place| (tiers[place].spans.len(), place));
    let mut span_counts = HashMap::new();
    places.retain(|&place| {
        let count = tiers[place].spans.len();
        *span_counts.entry(tiers[place].letters()).or_insert(count) == count
    });
    places.sort_unstable();
    places
}

/// Takes the speakers' annotations as the turns of one dialogue, in the order in which they start.
pub fn push(mut tiers: Vec<Tier>, id: Option<&str>, collected: &mut Collector) -> Result<()> {
    for tier in &mut tiers {
        for span in &mut tier.spans {
            span.text = unsaid::spoken_words(&span.text);
        }
        tier.spans.retain(|span| !span.text.is_empty());
    }
    tiers.retain(|tier| !tier.spans.is_empty());
    let places = speech_tiers(&tiers);
    let mut spans: Vec<(&str, &Span)> = Vec::new();
    let mut others = Vec::new();
    for (place, tier) in tiers.iter().enumerate() {
        if places.binary_search(&place).is_ok() {
            spans.extend(tier.spans.iter().map(|span| (tier.speaker(), span)));
        } else {
            others.push(tier.name.as_str());
        }
    }
    if !others.is_empty() {
        collected.note(Notice::OtherTiers { names: others.join(", ").chars().take(300).collect() });
    }
    spans.sort_by(|(_, a), (_, b)| a.start.total_cmp(&b.start));

    let are_words = spans.len() >= 6 && places.iter().all(|&place| tiers[place].has_single_words());
    if are_words {
        collected.note(Notice::JoinedWords);
    }
    for run in spans.chunk_by(|(speaker, _), (next, _)| are_words && speaker == next) {
        let (speaker, first) = run[0];
        let mut turn = Turn::new(speaker, "");
        for (_, span) in run {
            lines::append_word(&mut turn.text, &span.text);
        }
        turn.columns = collected.own_columns([("time", first.start.to_string().as_str())]);
        collected.push(id, turn)?;
    }
    Ok(())
}
