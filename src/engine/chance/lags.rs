//! Scores each turn against each of the ten before it, and against their stand-ins.

use entrain_analysis::chance::lags::{self, LagScores, Lags, Pair};
use entrain_analysis::measure::Measure;
use entrain_analysis::measure::counting::redrawn::Redrawing;
use entrain_core::error::Result;
use entrain_core::progress::Progress;

use super::DrawnDialogue;
use crate::Engine;
use crate::comparer::{Comparer, Query};
use crate::count_side::CountSides;

/// This many turns' pairs run together, so that their texts are looked up once.
const BATCH_TURNS: usize = 128;

/// One for each speaker. `measure` is a pairwise one.
pub async fn score(
    engine: &Engine<'_>,
    measure: Measure,
    drawn: &DrawnDialogue<'_>,
    count_sides: &mut CountSides<'_>,
    progress: &impl Progress,
) -> Result<Vec<Lags>> {
    let speakers = drawn.speakers;
    let mut comparer = Comparer::new(engine, drawn.texts.clone());
    let mut profiles = Vec::new();
    if measure == Measure::SimStyle {
        profiles = engine.known_styles.profiles(&drawn.texts, engine.background.language);
    }
    let mut by_speaker = vec![LagScores::default(); speakers.names.len()];
    let all_turns: Vec<usize> = (0..speakers.of_turn.len()).collect();
    for turns in all_turns.chunks(BATCH_TURNS) {
        let pairs: Vec<Pair> = turns.iter().flat_map(|&turn| lags::pairs(turn, speakers, &drawn.draws)).collect();
        let mut queries = Vec::new();
        for pair in &pairs {
            queries.extend(pair.texts.iter().map(|&text| Query { measure, turn: pair.turn, partners: vec![text] }));
        }
        let mut scores = Vec::new();
        if let Some(Redrawing::Pairs(score)) = measure.counter().map(|counter| counter.redrawing) {
            let tokens = &count_sides.get(measure).tokens;
            scores.extend(queries.iter().map(|query| score(&tokens[query.turn], &tokens[query.partners[0]]).ok()));
        } else if measure == Measure::SimStyle {
            for query in &queries {
                let both = profiles[query.turn].as_ref().zip(profiles[query.partners[0]].as_ref());
                let comparison = both.and_then(|(own, earlier)| entrain_style::compare(own, earlier));
                scores.push(comparison.map(|comparison| comparison.similarity));
            }
        } else {
            let outcomes = comparer.run(&queries, progress).await?;
            scores.extend(outcomes.into_iter().map(|outcome| outcome.ok().map(|score| score.value)));
        }

        let mut start = 0;
        for pair in &pairs {
            by_speaker[speakers.of_turn[pair.turn]].add(pair, &scores[start..start + pair.texts.len()]);
            start += pair.texts.len();
        }
        progress.advance(turns.len()).await?;
    }
    Ok(by_speaker.iter().map(LagScores::means).collect())
}
