//! The draws of the two measures that pool a partner's history cheaply: the mean vector, and style.

use entrain_analysis::measure::mean_vector;
use entrain_core::dialogue::Partners;
use entrain_core::error::Result;
use entrain_core::progress::Progress;
use entrain_core::stats::rounded;
use entrain_models::vectors::Space;
use entrain_style::Profile;

use super::{DrawnDialogue, Recorder};
use crate::Engine;
use crate::word_side::vector_sum;

/// The sum of the partners' word vectors in one draw.
#[derive(Clone, Default)]
struct History {
    sum: Vec<f64>,
    texts: usize,
}

impl History {
    fn add(&mut self, text: &[f64]) {
        self.sum.resize(text.len(), 0.0);
        for (sum, value) in self.sum.iter_mut().zip(text) {
            *sum += value;
        }
        self.texts += 1;
    }

    fn remove(&mut self, text: &[f64]) {
        for (sum, value) in self.sum.iter_mut().zip(text) {
            *sum -= value;
        }
        self.texts -= 1;
    }
}

/// Those of `turns` that are not among `others`. Both have the latest first.
fn not_among(turns: &[usize], others: &[usize]) -> Vec<usize> {
    turns.iter().copied().filter(|turn| others.binary_search_by(|other| turn.cmp(other)).is_err()).collect()
}

/// Each draw's history is carried on from one of a speaker's turns to the next, so a long one costs no more.
pub async fn score_mean_vectors(
    engine: &Engine<'_>,
    space: Space<'_>,
    drawn: &DrawnDialogue<'_>,
    recorder: &mut Recorder<'_>,
    progress: &impl Progress,
) -> Result<()> {
    let turns = &drawn.dialogue.turns;
    let partners = Partners::new(turns);
    let sums: Vec<Option<Vec<f64>>> =
        drawn.texts.iter().map(|text| vector_sum(space, engine.splitter(), text)).collect();
    let mut by_speaker: Vec<usize> = (0..turns.len()).collect();
    by_speaker.sort_by_key(|&turn| drawn.speakers.of_turn[turn]);

    let mut histories = vec![History::default(); drawn.draws.all.len()];
    let mut in_history = Vec::new();
    for turn in by_speaker {
        let Some(own) = &sums[turn] else { continue };
        let Some(query) = engine.query(turns, &partners, turn, recorder.measure) else { continue };
        let added = not_among(&query.partners, &in_history);
        let removed = not_among(&in_history, &query.partners);
        let own_length = mean_vector::length(own);
        let mut scores = Vec::with_capacity(histories.len());
        for (history, draw) in histories.iter_mut().zip(&drawn.draws.all) {
            for text in removed.iter().filter_map(|&partner| sums[draw[partner] as usize].as_ref()) {
                history.remove(text);
            }
            for text in added.iter().filter_map(|&partner| sums[draw[partner] as usize].as_ref()) {
                history.add(text);
            }
            let cosine = mean_vector::dot(own, &history.sum) / (own_length * mean_vector::length(&history.sum));
            scores.push(if history.texts > 0 && cosine.is_finite() { Some(rounded(cosine)) } else { None });
        }
        in_history = query.partners;
        recorder.add_turn(turn, &scores);
        progress.advance(1).await?;
    }
    Ok(())
}

pub async fn score_styles(
    engine: &Engine<'_>,
    drawn: &DrawnDialogue<'_>,
    recorder: &mut Recorder<'_>,
    progress: &impl Progress,
) -> Result<()> {
    let turns = &drawn.dialogue.turns;
    let partners = Partners::new(turns);
    let profiles = engine.known_styles.profiles(&drawn.texts, engine.background.language);
    for turn in 0..turns.len() {
        let Some(own) = &profiles[turn] else { continue };
        let Some(query) = engine.query(turns, &partners, turn, recorder.measure) else { continue };
        let comparer = entrain_style::Comparer::new(own);
        let mut scores = Vec::with_capacity(drawn.draws.all.len());
        for draw in &drawn.draws.all {
            let history = query.partners.iter().filter_map(|&partner| profiles[draw[partner] as usize].as_ref());
            let comparison = comparer.compare(&Profile::recent(history));
            scores.push(comparison.map(|comparison| rounded(comparison.similarity)));
        }
        recorder.add_turn(turn, &scores);
        progress.advance(1).await?;
    }
    Ok(())
}
