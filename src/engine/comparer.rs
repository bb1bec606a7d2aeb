//! Compares texts with their partners, a chunk at a time. Scoring and reranking both come down to this.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use entrain_analysis::measure::{Measure, Reason};
use entrain_analysis::report::{Coverage, Flag, StyleOfTurn};
use entrain_core::error::Result;
use entrain_core::model_kind::ModelKind;
use entrain_core::progress::Progress;

use super::Engine;
use super::bert_side::BertSide;
use super::style_side::StyleSide;
use super::word_side::WordSide;

/// Enough turns to fill BERT's batches, and few enough to keep memory flat and progress moving.
pub const CHUNK: usize = 32;

/// A text and its partner texts, nearest first, by their positions.
pub struct Query {
    pub measure: Measure,
    pub turn: usize,
    pub partners: Vec<usize>,
}

#[derive(Clone, Copy)]
pub struct Score {
    pub value: f64,
    pub matched: Option<usize>,
    /// What to keep in mind about the value.
    pub flag: Option<Flag>,
}

pub type Outcome = std::result::Result<Score, Reason>;

impl Query {
    /// What `prepared` gives for the turn, and for those partners that can be compared.
    pub fn sides<T>(
        &self,
        prepared: impl Fn(usize) -> std::result::Result<T, Reason>,
    ) -> std::result::Result<(T, Vec<(usize, T)>), Reason> {
        let own = prepared(self.turn)?;
        let partners: Vec<_> =
            self.partners.iter().filter_map(|&partner| Some((partner, prepared(partner).ok()?))).collect();
        match partners.len() {
            0 if self.partners.is_empty() => Err(Reason::NoPartnerTurn),
            0 => Err(Reason::NoComparablePartnerTurn),
            _ => Ok((own, partners)),
        }
    }

    /// Puts a similarity the way round that the measure wants it.
    pub fn score(&self, similarity: f64, matched: Option<usize>) -> Score {
        let value = if self.measure.is_distance() { 1.0 - similarity } else { similarity };
        Score { value: entrain_core::stats::rounded(value), matched, flag: None }
    }
}

/// How many of a text's words or tokens a model knows.
#[derive(Debug, Clone, Copy, Default)]
pub struct Count {
    pub known: usize,
    pub total: usize,
}

impl Count {
    pub fn share(self) -> Option<f64> {
        (self.total > 0).then(|| entrain_core::stats::rounded(self.known as f64 / self.total as f64))
    }
}

/// How the models got on with one text.
#[derive(Default)]
pub struct Reading {
    pub words: Count,
    pub tokens: Count,
    pub flags: Vec<Flag>,
    pub style: Option<StyleOfTurn>,
}

impl Reading {
    pub fn coverage(&self) -> Coverage {
        Coverage { vectors: self.words.share(), model: self.tokens.share() }
    }
}

pub struct Comparer<'a> {
    texts: Vec<&'a str>,
    words: Option<WordSide<'a>>,
    bert: Option<BertSide<'a>>,
    style: StyleSide,
}

impl<'a> Comparer<'a> {
    pub fn new(engine: &Engine<'a>, texts: Vec<&'a str>) -> Self {
        let bert =
            engine.encoder.map(|encoder| BertSide::new(encoder, engine.settings, engine.background.idf.as_ref()));
        Comparer {
            texts,
            words: engine.space.map(|space| WordSide::new(space, engine.splitter(), engine.word_backend.clone())),
            bert,
            style: StyleSide::new(engine.background.language),
        }
    }

    /// An outcome for each query, in order. Only the texts that these queries name stay in memory.
    pub async fn run(&mut self, queries: &[Query], progress: &impl Progress) -> Result<Vec<Outcome>> {
        // Style is the one measure here that has no model.
        let mut outcomes: BTreeMap<Option<ModelKind>, VecDeque<Outcome>> = BTreeMap::new();
        let style_queries = queries_for(None, queries);
        self.style.hold(&texts_named(&style_queries), &self.texts);
        for query in style_queries {
            outcomes.entry(None).or_default().push_back(self.style.compare(query));
        }
        progress.advance(0).await?;
        if let Some(side) = &mut self.words {
            let own = queries_for(Some(ModelKind::Vectors), queries);
            side.hold(&texts_named(&own), &self.texts);
            outcomes.insert(Some(ModelKind::Vectors), side.compare(&own, progress).await?.into());
        }
        if let Some(side) = &mut self.bert {
            let own = queries_for(Some(ModelKind::Bert), queries);
            side.hold(&texts_named(&own), &self.texts)?;
            outcomes.insert(Some(ModelKind::Bert), side.compare(&own, progress).await?.into());
        }
        Ok(queries.iter().filter_map(|query| outcomes.get_mut(&query.measure.model())?.pop_front()).collect())
    }

    /// For a turn of the last run.
    pub fn reading(&self, turn: usize) -> Reading {
        let mut reading = Reading::default();
        if let Some(side) = &self.words {
            side.describe(turn, &mut reading);
        }
        if let Some(side) = &self.bert {
            side.describe(turn, &mut reading);
        }
        self.style.describe(turn, self.texts[turn], &mut reading);
        if [reading.words, reading.tokens].iter().any(|count| count.known * 2 < count.total) {
            reading.flags.push(Flag::LowCoverage);
        }
        reading
    }
}

fn queries_for(model: Option<ModelKind>, queries: &[Query]) -> Vec<&Query> {
    queries.iter().filter(|query| query.measure.model() == model).collect()
}

/// The positions of the turns and partners that these queries name.
fn texts_named(queries: &[&Query]) -> BTreeSet<usize> {
    let mut positions = BTreeSet::new();
    for query in queries {
        positions.insert(query.turn);
        positions.extend(&query.partners);
    }
    positions
}
