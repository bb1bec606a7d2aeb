//! The measures that use BERT.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use entrain_analysis::measure::bertscore::{Idf, Matching, Part, Weights};
use entrain_analysis::measure::{Reason, Scope};
use entrain_analysis::report::Flag;
use entrain_core::error::Result;
use entrain_core::normalise::is_blank;
use entrain_core::progress::Progress;
use entrain_models::bert::Tokens;
use entrain_neural::bert::match_pairs;

use super::comparer::{Count, Outcome, Query, Reading, Score};
use super::encoder::{Encoder, Rows};

/// How many pairs are matched between two chances to cancel.
const CPU_PAIRS: usize = 256;
const GPU_PAIRS: usize = 8192;

pub struct BertSide<'a> {
    encoder: &'a Encoder,
    part: Part,
    idf: Option<&'a Idf>,
    held: BTreeMap<usize, Held>,
}

struct Held {
    /// `None` for a blank turn.
    tokens: Option<Tokens>,
    input: std::result::Result<Input, Reason>,
    rows: Option<Rows>,
}

struct Input {
    ids: Vec<u32>,
    weights: Weights,
    was_cut: bool,
}

impl<'a> BertSide<'a> {
    pub fn new(encoder: &'a Encoder, part: Part, idf: Option<&'a Idf>) -> Self {
        BertSide { encoder, part, idf, held: BTreeMap::new() }
    }

    pub fn hold(&mut self, turns: &BTreeSet<usize>, texts: &[&str]) -> Result<()> {
        let (tokenizer, idf) = (&self.encoder.bert.tokenizer, self.idf);
        self.held.retain(|turn, _| turns.contains(turn));
        for &turn in turns {
            let Entry::Vacant(slot) = self.held.entry(turn) else { continue };
            let tokens = (!is_blank(texts[turn])).then(|| tokenizer.tokens(texts[turn])).transpose()?;
            let input = match &tokens {
                None => Err(Reason::Blank),
                // [UNK] matches [UNK] perfectly, so such a text would look like any other of its kind.
                Some(tokens) if tokens.is_foreign || tokens.known == 0 => Err(Reason::UnknownText),
                Some(tokens) => Input::new(tokenizer.single(tokens), tokenizer.special, idf),
            };
            slot.insert(Held { tokens, input, rows: None });
        }
        Ok(())
    }

    pub fn describe(&self, turn: usize, reading: &mut Reading) {
        let Some(Held { tokens, input, .. }) = self.held.get(&turn) else { return };
        reading.tokens =
            tokens.as_ref().map(|tokens| Count { known: tokens.known, total: tokens.ids.len() }).unwrap_or_default();
        if let Ok(input) = input {
            reading.flags.extend(input.was_cut.then_some(Flag::Truncated));
            reading.flags.extend(input.weights.fell_back.then_some(Flag::EqualWeights));
        }
    }

    pub async fn compare(&mut self, queries: &[&Query], progress: &impl Progress) -> Result<Vec<Outcome>> {
        let comparable = |query: &Query| -> std::result::Result<Vec<usize>, Reason> {
            Ok(query.sides(|turn| self.input(turn))?.1.into_iter().map(|(partner, _)| partner).collect())
        };
        let partners: Vec<_> = queries.iter().map(|query| comparable(query)).collect();
        let (mut pairs, mut joined) = (BTreeSet::new(), Vec::new());
        for (&query, partners) in queries.iter().zip(&partners) {
            match partners {
                Ok(_) if query.measure.scope() == Some(Scope::Joined) => joined.push(query),
                Ok(partners) => pairs.extend(partners.iter().map(|&partner| (query.turn, partner))),
                Err(_) => {}
            }
        }
        let turns =
            pairs.iter().flat_map(|&(turn, partner)| [turn, partner]).chain(joined.iter().map(|query| query.turn));
        self.encode(turns.collect(), progress).await?;
        let similarities = self.compare_pairs(pairs.into_iter().collect(), progress).await?;
        let mut joined_scores = self.compare_joined(&joined, progress).await?.into_iter();

        let outcomes = queries.iter().zip(partners).map(|(query, partners)| {
            let partners = partners?;
            if query.measure.scope() == Some(Scope::Joined) {
                return joined_scores.next().ok_or(Reason::NoComparablePartnerTurn);
            }
            // Of equals, the nearest partner turn is the match.
            let scored = partners.into_iter().rev().map(|partner| (similarities[&(query.turn, partner)], partner));
            let (best, partner) = scored.max_by(|a, b| a.0.total_cmp(&b.0)).ok_or(Reason::NoComparablePartnerTurn)?;
            Ok(query.score(best, Some(partner)))
        });
        Ok(outcomes.collect())
    }

    fn input(&self, turn: usize) -> std::result::Result<&Input, Reason> {
        self.held[&turn].input.as_ref().map_err(|&reason| reason)
    }

    /// The rows and weights of a turn that `encode` has seen.
    fn encoded(&self, turn: usize) -> (&entrain_neural::bert::Rows, &[f64]) {
        match &self.held[&turn] {
            Held { rows: Some(rows), input: Ok(input), .. } => (rows, &input.weights.shares),
            _ => unreachable!("only comparable turns are compared, after encoding"),
        }
    }

    async fn encode(&mut self, turns: BTreeSet<usize>, progress: &impl Progress) -> Result<()> {
        let missing = turns.into_iter().filter(|turn| self.held[turn].rows.is_none());
        let (turns, ids): (Vec<usize>, Vec<&[u32]>) =
            missing.filter_map(|turn| Some((turn, self.input(turn).ok()?.ids.as_slice()))).unzip();
        for (turn, rows) in turns.into_iter().zip(self.encoder.encode(&ids, true, progress).await?) {
            self.held.entry(turn).and_modify(|held| held.rows = Some(rows));
        }
        Ok(())
    }

    async fn match_rows(
        &self,
        pairs: &[(&entrain_neural::bert::Rows, &entrain_neural::bert::Rows)],
        progress: &impl Progress,
    ) -> Result<Vec<Matching>> {
        let network = &self.encoder.bert.network;
        let mut matchings = Vec::with_capacity(pairs.len());
        for chunk in pairs.chunks(if network.is_bucketed() { GPU_PAIRS } else { CPU_PAIRS }) {
            matchings.extend(match_pairs(chunk, network).await?);
            progress.advance(0).await?;
        }
        Ok(matchings)
    }

    async fn compare_pairs(
        &self,
        pairs: Vec<(usize, usize)>,
        progress: &impl Progress,
    ) -> Result<BTreeMap<(usize, usize), f64>> {
        let rows: Vec<_> =
            pairs.iter().map(|&(turn, partner)| (self.encoded(turn).0, self.encoded(partner).0)).collect();
        let score = |(pair, matching): ((usize, usize), Matching)| {
            (pair, matching.score(self.part, self.encoded(pair.0).1, self.encoded(pair.1).1))
        };
        Ok(pairs.iter().copied().zip(self.match_rows(&rows, progress).await?).map(score).collect())
    }

    /// A joined context is large and serves one run of turns, so it is kept out of the cache.
    async fn compare_joined(&self, queries: &[&Query], progress: &impl Progress) -> Result<Vec<Score>> {
        let tokenizer = &self.encoder.bert.tokenizer;
        let context = |query: &&Query| {
            tokenizer.joined(query.partners.iter().filter_map(|partner| self.held[partner].tokens.as_ref()))
        };
        let contexts: Vec<(Vec<u32>, bool)> = queries.iter().map(context).collect();
        let ids: Vec<&[u32]> = contexts.iter().map(|(ids, _)| ids.as_slice()).collect();
        let encoded = self.encoder.encode(&ids, false, progress).await?;
        let rows: Vec<_> =
            queries.iter().zip(&encoded).map(|(query, context)| (self.encoded(query.turn).0, &**context)).collect();

        let matchings = self.match_rows(&rows, progress).await?;
        let scores = queries.iter().zip(&contexts).zip(matchings).map(|((query, (ids, was_cut)), matching)| {
            let shares =
                Weights::new(ids, tokenizer.special, self.idf).map(|weights| weights.shares).unwrap_or_default();
            let similarity = matching.score(self.part, self.encoded(query.turn).1, &shares);
            Score { flag: was_cut.then_some(Flag::ContextTruncated), ..query.score(similarity, None) }
        });
        Ok(scores.collect())
    }
}

impl Input {
    fn new(
        (ids, was_cut): (Vec<u32>, bool),
        special: [u32; 2],
        idf: Option<&Idf>,
    ) -> std::result::Result<Self, Reason> {
        Ok(Input { weights: Weights::new(&ids, special, idf).ok_or(Reason::NoKnownWord)?, ids, was_cut })
    }
}
