//! The measures that use BERT.

use std::collections::{BTreeMap, BTreeSet};

use entrain_analysis::measure::bertscore::{Idf, Weights};
use entrain_analysis::measure::{Reason, Scope};
use entrain_analysis::report::Flag;
use entrain_analysis::settings::Settings;
use entrain_core::error::Result;
use entrain_core::normalise::is_blank;
use entrain_core::progress::Progress;
use entrain_models::bert::Tokens;
use entrain_neural::bert::{Side, match_pairs};

use super::comparer::{Count, Outcome, Query, Reading, Score};
use super::encoder::{Encoder, SharedRows};

/// How many pairs are matched between two chances to cancel.
const CPU_PAIRS: usize = 256;
const GPU_PAIRS: usize = 4096;

/// The positions of a turn and of a partner's turn.
type Pair = (usize, usize);

pub struct BertSide<'a> {
    encoder: &'a Encoder,
    settings: &'a Settings,
    idf: Option<&'a Idf>,
    /// By the texts' positions.
    turns: BTreeMap<usize, TokenisedTurn>,
}

struct TokenisedTurn {
    /// `None` for a blank turn.
    tokens: Option<Tokens>,
    input: std::result::Result<Input, Reason>,
    /// `None` until a comparison needs them.
    rows: Option<SharedRows>,
}

struct Input {
    ids: Vec<u32>,
    weights: Weights,
    was_cut: bool,
}

impl<'a> BertSide<'a> {
    pub fn new(encoder: &'a Encoder, settings: &'a Settings, idf: Option<&'a Idf>) -> Self {
        BertSide { encoder, settings, idf, turns: BTreeMap::new() }
    }

    /// Tokenises these turns, and forgets the others.
    pub fn hold(&mut self, turns: &BTreeSet<usize>, texts: &[&str]) -> Result<()> {
        self.turns.retain(|turn, _| turns.contains(turn));
        for &turn in turns {
            if !self.turns.contains_key(&turn) {
                let tokenised = self.tokenise(texts[turn])?;
                self.turns.insert(turn, tokenised);
            }
        }
        Ok(())
    }

    pub fn describe(&self, turn: usize, reading: &mut Reading) {
        let Some(turn) = self.turns.get(&turn) else { return };
        if let Some(tokens) = &turn.tokens {
            reading.tokens = Count { known: tokens.known, total: tokens.ids.len() };
        }
        let Ok(input) = &turn.input else { return };
        if input.was_cut {
            reading.flags.push(Flag::Truncated);
        }
        if input.weights.fell_back {
            reading.flags.push(Flag::EqualWeights);
        }
    }

    pub async fn compare(&mut self, queries: &[&Query], progress: &impl Progress) -> Result<Vec<Outcome>> {
        let mut partners_of_queries = Vec::new();
        let mut pairs = BTreeSet::new();
        let mut joined_queries = Vec::new();
        let mut to_encode = BTreeSet::new();
        for &query in queries {
            let partners = self.comparable_partners(query);
            if let Ok(partners) = &partners {
                to_encode.insert(query.turn);
                if is_joined(query) {
                    joined_queries.push(query);
                } else {
                    to_encode.extend(partners);
                    pairs.extend(partners.iter().map(|&partner| (query.turn, partner)));
                }
            }
            partners_of_queries.push(partners);
        }
        self.encode(&to_encode, progress).await?;
        let similarities = self.compare_pairs(&pairs, progress).await?;
        let mut joined_scores = self.compare_joined(&joined_queries, progress).await?.into_iter();

        let mut outcomes = Vec::new();
        for (query, partners) in queries.iter().zip(partners_of_queries) {
            outcomes.push(match partners {
                Err(reason) => Err(reason),
                Ok(_) if is_joined(query) => joined_scores.next().ok_or(Reason::NoComparablePartnerTurn),
                Ok(partners) => best_match(query, &partners, &similarities),
            });
        }
        Ok(outcomes)
    }

    fn tokenise(&self, text: &str) -> Result<TokenisedTurn> {
        if is_blank(text) {
            return Ok(TokenisedTurn { tokens: None, input: Err(Reason::Blank), rows: None });
        }
        let tokens = self.encoder.bert.tokenizer.tokens_of(text, self.settings.raw_text)?;
        let input = self.input_from(&tokens);
        Ok(TokenisedTurn { tokens: Some(tokens), input, rows: None })
    }

    fn input_from(&self, tokens: &Tokens) -> std::result::Result<Input, Reason> {
        // [UNK] matches [UNK] perfectly, so such a text would look like any other of its kind.
        if tokens.is_foreign || tokens.known == 0 {
            return Err(Reason::UnknownText);
        }
        let tokenizer = &self.encoder.bert.tokenizer;
        let (ids, was_cut) = tokenizer.single(tokens);
        let weights = Weights::new(&ids, tokenizer.special, self.idf).ok_or(Reason::NoKnownWord)?;
        Ok(Input { ids, weights, was_cut })
    }

    fn input(&self, turn: usize) -> std::result::Result<&Input, Reason> {
        self.turns[&turn].input.as_ref().map_err(|&reason| reason)
    }

    fn comparable_partners(&self, query: &Query) -> std::result::Result<Vec<usize>, Reason> {
        let (_, partners) = query.sides(|turn| self.input(turn))?;
        Ok(partners.into_iter().map(|(partner, _)| partner).collect())
    }

    fn side(&self, turn: usize) -> Side<'_> {
        Side {
            rows: self.turns[&turn].rows.as_ref().expect("a turn is encoded before it is compared"),
            shares: &self.input(turn).expect("only comparable turns are compared").weights.shares,
        }
    }

    async fn encode(&mut self, turns: &BTreeSet<usize>, progress: &impl Progress) -> Result<()> {
        let mut missing = Vec::new();
        let mut texts = Vec::new();
        for &turn in turns {
            if self.turns[&turn].rows.is_none()
                && let Ok(input) = self.input(turn)
            {
                missing.push(turn);
                texts.push(input.ids.as_slice());
            }
        }
        let encoded = self.encoder.encode(&texts, true, progress).await?;
        for (turn, rows) in missing.into_iter().zip(encoded) {
            self.turns.entry(turn).and_modify(|turn| turn.rows = Some(rows));
        }
        Ok(())
    }

    async fn similarities(&self, pairs: &[(Side<'_>, Side<'_>)], progress: &impl Progress) -> Result<Vec<f64>> {
        let network = &self.encoder.bert.network;
        let at_once = if network.backend.is_gpu { GPU_PAIRS } else { CPU_PAIRS };
        let mut similarities = Vec::with_capacity(pairs.len());
        for chunk in pairs.chunks(at_once) {
            for means in match_pairs(chunk, network).await? {
                similarities.push(means.score(self.settings.bertscore));
            }
            progress.advance(0).await?;
        }
        Ok(similarities)
    }

    async fn compare_pairs(&self, pairs: &BTreeSet<Pair>, progress: &impl Progress) -> Result<BTreeMap<Pair, f64>> {
        let mut sides = Vec::new();
        for &(turn, partner) in pairs {
            sides.push((self.side(turn), self.side(partner)));
        }
        Ok(pairs.iter().copied().zip(self.similarities(&sides, progress).await?).collect())
    }

    /// A joined context is large and serves one run of turns, so it is kept out of the cache.
    async fn compare_joined(&self, queries: &[&Query], progress: &impl Progress) -> Result<Vec<Score>> {
        let tokenizer = &self.encoder.bert.tokenizer;
        let mut contexts = Vec::new();
        for query in queries {
            let partner_tokens = query.partners.iter().filter_map(|partner| self.turns[partner].tokens.as_ref());
            contexts.push(tokenizer.joined(partner_tokens));
        }
        let texts: Vec<&[u32]> = contexts.iter().map(|(ids, _)| ids.as_slice()).collect();
        let encoded = self.encoder.encode(&texts, false, progress).await?;
        let mut context_shares = Vec::new();
        for ids in &texts {
            let weights = Weights::new(ids, tokenizer.special, self.idf);
            context_shares.push(weights.map(|weights| weights.shares).unwrap_or_default());
        }
        let mut sides = Vec::new();
        for (index, query) in queries.iter().enumerate() {
            sides.push((self.side(query.turn), Side { rows: &encoded[index], shares: &context_shares[index] }));
        }
        let similarities = self.similarities(&sides, progress).await?;

        let mut scores = Vec::new();
        for (index, query) in queries.iter().enumerate() {
            let (_, was_cut) = &contexts[index];
            let mut score = query.score(similarities[index], None);
            if *was_cut {
                score.flag = Some(Flag::ContextTruncated);
            }
            scores.push(score);
        }
        Ok(scores)
    }
}

fn is_joined(query: &Query) -> bool {
    query.measure.scope() == Some(Scope::Joined)
}

/// Of equals, the nearest partner turn is the match.
fn best_match(query: &Query, nearest_first: &[usize], similarities: &BTreeMap<Pair, f64>) -> Outcome {
    let mut best: Option<(f64, usize)> = None;
    for &partner in nearest_first {
        let similarity = similarities[&(query.turn, partner)];
        if best.is_none_or(|(highest, _)| similarity > highest) {
            best = Some((similarity, partner));
        }
    }
    let (similarity, partner) = best.ok_or(Reason::NoComparablePartnerTurn)?;
    Ok(query.score(similarity, Some(partner)))
}
