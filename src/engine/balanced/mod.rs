//! Gathers the evidence that the balanced method ranks by.

mod information;
mod meaning;
mod sentence_model;
mod wording;

use std::collections::BTreeMap;

use entrain_analysis::measure::Reason;
use entrain_analysis::rerank::Case;
use entrain_analysis::rerank::balanced::{Assessed, Clue, Evidence, StyleLevels, VERSION};
use entrain_core::error::Result;
use entrain_core::normalise::is_blank;
use entrain_core::progress::Progress;
use entrain_core::signature::{Key, Signature};
use entrain_core::stats::rounded;
use entrain_style::{Dimension, Profile};

use meaning::Topic;
use sentence_model::Sentence;
pub use sentence_model::SentenceModel;
use wording::{CopiedLetters, PartnerWords};

/// How many of the context's newest turns say what the topic is.
const TOPIC_TURNS: usize = 5;
/// How many of the partner's newest turns a reply can take words from.
const UPTAKE_TURNS: usize = 2;
/// How many candidates are encoded together. It fills the helpers' batches and keeps memory flat.
const BATCH: usize = 96;

/// What every candidate of a case is compared with.
struct Conversation {
    topic: Topic,
    letters: CopiedLetters,
    partner: Option<Partner>,
}

struct Partner {
    profile: Profile,
    levels: StyleLevels,
    words: PartnerWords,
}

impl SentenceModel {
    /// Advances `progress` by one for each candidate.
    pub async fn assess(&self, case: &Case, progress: &impl Progress) -> Result<Assessed> {
        let conversation = self.read_conversation(case, progress).await?;
        let mut candidates = Vec::with_capacity(case.candidates.len());
        for batch in case.candidates.chunks(BATCH) {
            let texts: Vec<&str> = batch.iter().map(|candidate| candidate.text.as_str()).collect();
            for (text, sentence) in texts.iter().zip(self.read(&texts, progress).await?) {
                candidates.push(match (&conversation, sentence) {
                    (Ok(conversation), Ok(sentence)) => Ok(self.evidence(text, &sentence, conversation)),
                    (_, Err(reason)) => Err(reason),
                    (Err(reason), _) => Err(*reason),
                });
                progress.advance(1).await?;
            }
        }
        let partner = conversation.ok().and_then(|conversation| conversation.partner);
        Ok(Assessed {
            language: self.language,
            partner_style: partner.map(|partner| partner.levels),
            candidates,
            signature: Signature::default()
                .with(Key::Method, VERSION)
                .with(Key::SentenceModel, &self.encoder.bert.label)
                .with(Key::Style, entrain_style::VERSION),
        })
    }

    async fn read_conversation(
        &self,
        case: &Case,
        progress: &impl Progress,
    ) -> Result<std::result::Result<Conversation, Reason>> {
        let newest_first = case.context.iter().rev().map(|turn| turn.text.as_str());
        let texts: Vec<&str> = newest_first.filter(|text| !is_blank(text)).take(TOPIC_TURNS).collect();
        if texts.is_empty() {
            return Ok(Err(Reason::NoPartnerTurn));
        }
        let sentences: Vec<Sentence> = self.read(&texts, progress).await?.into_iter().flatten().collect();
        if sentences.is_empty() {
            return Ok(Err(Reason::NoComparablePartnerTurn));
        }
        Ok(Ok(Conversation {
            topic: Topic::new(sentences, &self.stock),
            letters: CopiedLetters::new(&texts, self.language),
            partner: self.read_partner(case),
        }))
    }

    fn read_partner(&self, case: &Case) -> Option<Partner> {
        let mut texts = Vec::new();
        let mut profiles = Vec::new();
        for turn in case.partner_turns(entrain_style::MEMORY) {
            let text = case.context[turn].text.as_str();
            if !is_blank(text) && entrain_style::can_read(text, self.language) {
                texts.push(text);
                profiles.push(entrain_style::read(text, self.language).profile);
            }
        }
        if texts.is_empty() {
            return None;
        }
        let profile = Profile::recent(&profiles);
        texts.truncate(UPTAKE_TURNS);
        Some(Partner { levels: StyleLevels::of(&profile), profile, words: PartnerWords::new(&texts) })
    }

    fn evidence(&self, text: &str, sentence: &Sentence, conversation: &Conversation) -> Evidence {
        let mut clues = BTreeMap::new();
        conversation.topic.add_clues(sentence, &self.stock, &mut clues);
        clues.insert(Clue::CopiedLetters, conversation.letters.share_in(text));
        clues.insert(Clue::Restates, f64::from(wording::restates(text, self.language)));

        let profile = entrain_style::read(text, self.language).profile;
        let style = StyleLevels::of(&profile);
        let mut shared_words = Vec::new();
        if let Some(partner) = &conversation.partner {
            if let Some(comparison) = entrain_style::compare(&profile, &partner.profile) {
                clues.insert(Clue::StyleSimilarity, comparison.similarity);
            }
            for dimension in Dimension::ALL {
                clues.insert(Clue::gap_in(dimension), (style.level(dimension) - partner.levels.level(dimension)).abs());
            }
            let uptake = partner.words.uptake(text, sentence);
            clues.insert(Clue::Uptake, uptake.share);
            shared_words = uptake.words;
        }
        for value in clues.values_mut() {
            *value = rounded(*value);
        }
        Evidence { clues, style, shared_words }
    }
}
