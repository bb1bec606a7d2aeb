//! The draws of a measure that compares a turn with some partner turns.

use entrain_analysis::measure::{Measure, Scope};
use entrain_core::dialogue::Partners;
use entrain_core::error::Result;
use entrain_core::progress::Progress;

use super::{DrawnDialogue, Recorder};
use crate::Engine;
use crate::comparer::{Comparer, Query};

/// About this many comparisons run together, so that their texts are looked up once.
const BATCH: usize = 4096;
/// Joined histories are held encoded while they are matched, so few fit at once.
const ENCODED_BATCH: usize = 16;

/// Some real turns, and the comparisons that their draws need.
#[derive(Default)]
struct Batch {
    /// Each real turn's query, with the number of `queries` that belong to it.
    turns: Vec<(Query, usize)>,
    queries: Vec<Query>,
}

pub async fn score_draws(
    engine: &Engine<'_>,
    drawn: &DrawnDialogue<'_>,
    recorder: &mut Recorder<'_>,
    progress: &impl Progress,
) -> Result<()> {
    let measure = recorder.measure;
    let turns = &drawn.dialogue.turns;
    let partners = Partners::new(turns);
    let mut comparer = Comparer::new(engine, drawn.texts.clone());
    let mut batch = Batch::default();
    for turn in 0..turns.len() {
        if recorder.real_score(turn).is_some()
            && let Some(real) = engine.query(turns, &partners, turn, measure)
        {
            let queries = if is_joined(measure) { query_per_draw(&real, drawn) } else { query_per_text(&real, drawn) };
            batch.turns.push((real, queries.len()));
            batch.queries.extend(queries);
        }
        if batch.queries.len() >= BATCH || turn + 1 == turns.len() {
            let scores = compare(&mut comparer, measure, &batch.queries, progress).await?;
            record(&batch, &scores, drawn, recorder);
            progress.advance(batch.turns.len()).await?;
            batch = Batch::default();
        }
    }
    Ok(())
}

fn is_joined(measure: Measure) -> bool {
    measure.scope() == Some(Scope::Joined)
}

/// A joined history is a new text in every draw.
fn query_per_draw(real: &Query, drawn: &DrawnDialogue) -> Vec<Query> {
    let mut queries = Vec::new();
    for draw in &drawn.draws.all {
        let partners = real.partners.iter().map(|&partner| draw[partner] as usize).collect();
        queries.push(Query { measure: real.measure, turn: real.turn, partners });
    }
    queries
}

/// For a best match, the turn is compared once with each text that any draw offers. The draws then pick among
/// those scores.
fn query_per_text(real: &Query, drawn: &DrawnDialogue) -> Vec<Query> {
    let mut queries = Vec::new();
    let mut has_query = vec![false; drawn.texts.len()];
    for draw in &drawn.draws.all {
        for &partner in &real.partners {
            let text = draw[partner] as usize;
            if !has_query[text] {
                has_query[text] = true;
                queries.push(Query { measure: real.measure, turn: real.turn, partners: vec![text] });
            }
        }
    }
    queries
}

async fn compare(
    comparer: &mut Comparer<'_>,
    measure: Measure,
    queries: &[Query],
    progress: &impl Progress,
) -> Result<Vec<Option<f64>>> {
    let at_once = if measure.is_slow_by_chance() { ENCODED_BATCH } else { usize::MAX };
    let mut scores = Vec::new();
    for chunk in queries.chunks(at_once) {
        for outcome in comparer.run(chunk, progress).await? {
            scores.push(outcome.ok().map(|score| score.value));
        }
    }
    Ok(scores)
}

/// `scores` has one for each query of the batch.
fn record(batch: &Batch, scores: &[Option<f64>], drawn: &DrawnDialogue, recorder: &mut Recorder) {
    let mut score_by_text = vec![None; drawn.texts.len()];
    let mut start = 0;
    for (real, query_count) in &batch.turns {
        let end = start + query_count;
        if is_joined(real.measure) {
            recorder.add_turn(real.turn, &scores[start..end]);
        } else {
            for index in start..end {
                score_by_text[batch.queries[index].partners[0]] = scores[index];
            }
            recorder.add_turn(real.turn, &best_per_draw(real, drawn, &score_by_text));
        }
        start = end;
    }
}

fn best_per_draw(real: &Query, drawn: &DrawnDialogue, score_by_text: &[Option<f64>]) -> Vec<Option<f64>> {
    let closer = if real.measure.is_distance() { f64::min } else { f64::max };
    let mut bests = Vec::new();
    for draw in &drawn.draws.all {
        let scores = real.partners.iter().filter_map(|&partner| score_by_text[draw[partner] as usize]);
        bests.push(scores.reduce(closer));
    }
    bests
}
