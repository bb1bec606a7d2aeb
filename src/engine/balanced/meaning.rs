//! The clues that come from the model's vectors: what a reply is about, and what it repeats.

use std::collections::{BTreeMap, BTreeSet};

use entrain_analysis::rerank::balanced::Clue;
use entrain_core::linear::{add_scaled, dot, make_unit};

use super::sentence_model::{Sentence, Token};

/// Each turn counts this much of the one after it.
const FADING: f32 = 0.7;
/// A reply's blandness is read from this many stock replies, so that no single one decides it.
const NEAREST_STOCK: usize = 3;

/// The meanings of replies that would fit any conversation, such as "I see" and "Thanks for sharing".
#[derive(Default)]
pub struct Stock {
    meanings: Vec<Vec<f32>>,
    /// Their mean, at unit length.
    direction: Vec<f32>,
}

impl Stock {
    pub fn new(meanings: Vec<Vec<f32>>) -> Self {
        let mut direction = vec![0.0; meanings.first().map_or(0, Vec::len)];
        for meaning in &meanings {
            add_scaled(&mut direction, 1.0, meaning);
        }
        make_unit(&mut direction);
        Stock { meanings, direction }
    }

    /// What is left of a meaning without the part that all small talk shares, at unit length.
    fn subject(&self, meaning: &[f32]) -> Vec<f32> {
        let mut subject = meaning.to_vec();
        add_scaled(&mut subject, -dot(meaning, &self.direction), &self.direction);
        make_unit(&mut subject);
        subject
    }

    fn nearness(&self, meaning: &[f32]) -> f32 {
        let mut cosines: Vec<f32> = self.meanings.iter().map(|stock| dot(stock, meaning)).collect();
        cosines.sort_by(|a, b| b.total_cmp(a));
        cosines.iter().take(NEAREST_STOCK).sum::<f32>() / NEAREST_STOCK as f32
    }
}

/// What the recent turns are about.
pub struct Topic {
    /// The newest first. There is at least one.
    turns: Vec<Sentence>,
    token_ids: BTreeSet<u32>,
    subject: Vec<f32>,
    latest_subject: Vec<f32>,
}

impl Topic {
    pub fn new(turns: Vec<Sentence>, stock: &Stock) -> Self {
        let latest_subject = stock.subject(&turns[0].meaning);
        let mut subject = vec![0.0; latest_subject.len()];
        let mut token_ids = BTreeSet::new();
        let mut weight = 1.0;
        for turn in &turns {
            add_scaled(&mut subject, weight, &stock.subject(&turn.meaning));
            weight *= FADING;
            token_ids.extend(turn.tokens.iter().map(|token| token.id));
        }
        make_unit(&mut subject);
        Topic { turns, token_ids, subject, latest_subject }
    }

    pub fn add_clues(&self, reply: &Sentence, stock: &Stock, clues: &mut BTreeMap<Clue, f64>) {
        let mut add = |clue, value: f32| clues.insert(clue, f64::from(value));

        let subject = stock.subject(&reply.meaning);
        add(Clue::ContextSimilarity, dot(&subject, &self.subject));
        add(Clue::LatestSimilarity, dot(&subject, &self.latest_subject));
        add(Clue::StockLikeness, dot(&reply.meaning, &stock.direction));
        add(Clue::NearestStock, stock.nearness(&reply.meaning));

        let context: Vec<&Token> = self.turns.iter().flat_map(|turn| &turn.tokens).collect();
        let matches = best_cosines(&reply.tokens, &context, |token| &token.vector);
        add(Clue::TokenMatch, matches.iter().sum::<f32>() / matches.len() as f32);
        add(Clue::ContentMatch, mean_by_information(&reply.tokens, &matches));

        let counterparts = best_cosines(&reply.tokens, &context, |token| &token.own_part);
        add(Clue::WordsFromContext, mean_by_information(&reply.tokens, &counterparts));
        let latest = &self.turns[0].tokens;
        let reply_tokens: Vec<&Token> = reply.tokens.iter().collect();
        let repeats = best_cosines(latest, &reply_tokens, |token| &token.own_part);
        add(Clue::LatestRepeated, mean_by_information(latest, &repeats));

        let (shared, new) = self.shared_and_new_information(reply);
        add(Clue::SharedInformation, shared.ln_1p());
        add(Clue::NewInformation, new.ln_1p());
    }

    /// Each token counts once, so that saying a thing twice adds nothing.
    fn shared_and_new_information(&self, reply: &Sentence) -> (f32, f32) {
        let mut counted = BTreeSet::new();
        let mut shared = 0.0;
        let mut new = 0.0;
        for token in &reply.tokens {
            if !counted.insert(token.id) {
                continue;
            }
            if self.token_ids.contains(&token.id) {
                // Squared, since common words are shared by chance.
                shared += token.information * token.information;
            } else {
                new += token.information;
            }
        }
        (shared, new)
    }
}

/// For each of `tokens`, its highest cosine with any of `others`.
fn best_cosines(tokens: &[Token], others: &[&Token], vector: fn(&Token) -> &[f32]) -> Vec<f32> {
    let mut cosines = Vec::with_capacity(tokens.len());
    for token in tokens {
        let mut best: f32 = -1.0;
        for other in others {
            best = best.max(dot(vector(token), vector(other)));
        }
        cosines.push(best);
    }
    cosines
}

/// 0 for a text of punctuation alone.
fn mean_by_information(tokens: &[Token], values: &[f32]) -> f32 {
    let mut sum = 0.0;
    let mut information = 0.0;
    for (token, value) in tokens.iter().zip(values) {
        sum += token.information * value;
        information += token.information;
    }
    if information > 0.0 { sum / information } else { 0.0 }
}
