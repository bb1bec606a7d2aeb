//! The draws of a measure that counts words.

use entrain_analysis::measure::counting::Counter;
use entrain_analysis::measure::counting::redrawn::{PairScore, Redrawing, Redrawn};
use entrain_core::error::Result;
use entrain_core::progress::Progress;
use entrain_core::stats::rounded;

use super::{DrawnDialogue, Recorder};
use crate::count_side::CountSide;

pub async fn score_draws(
    counter: &Counter,
    side: &CountSide<'_>,
    drawn: &DrawnDialogue<'_>,
    recorder: &mut Recorder<'_>,
    progress: &impl Progress,
) -> Result<()> {
    match counter.redrawing {
        Redrawing::Pairs(pair) => score_pairs(pair, side, drawn, recorder, progress).await,
        Redrawing::Speaker(prepare) => {
            let talk = side.talk();
            for speaker in 0..drawn.speakers.names.len() {
                let mut redrawn = prepare(&talk, &side.tokens, speaker);
                score_speaker(&mut *redrawn, speaker, drawn, recorder, progress).await?;
            }
            Ok(())
        }
    }
}

/// A turn is scored once with each text that stands in for the partner's. The draws then pick among those scores.
async fn score_pairs(
    pair: PairScore,
    side: &CountSide<'_>,
    drawn: &DrawnDialogue<'_>,
    recorder: &mut Recorder<'_>,
    progress: &impl Progress,
) -> Result<()> {
    // Each text's score, with the turn that it was for.
    let mut known: Vec<Option<(usize, Option<f64>)>> = vec![None; drawn.texts.len()];
    let talk = side.talk();
    for (turn, prompt) in talk.prompts().enumerate() {
        let Some(prompt) = prompt else { continue };
        let mut scores = Vec::with_capacity(drawn.draws.all.len());
        for draw in &drawn.draws.all {
            let text = draw[prompt] as usize;
            let score = match known[text] {
                Some((known_turn, score)) if known_turn == turn => score,
                _ => pair(&side.tokens[turn], &side.tokens[text]).ok().map(rounded),
            };
            known[text] = Some((turn, score));
            scores.push(score);
        }
        recorder.add_turn(turn, &scores);
        progress.advance(1).await?;
    }
    Ok(())
}

async fn score_speaker(
    redrawn: &mut dyn Redrawn,
    speaker: usize,
    drawn: &DrawnDialogue<'_>,
    recorder: &mut Recorder<'_>,
    progress: &impl Progress,
) -> Result<()> {
    let speaker_of = &drawn.speakers.of_turn;
    let own_turns: Vec<usize> = (0..speaker_of.len()).filter(|&turn| speaker_of[turn] == speaker).collect();
    // All the own turns of the first draw, then of the second, and so on.
    let mut all_scores = Vec::with_capacity(own_turns.len() * drawn.draws.all.len());
    for draw in &drawn.draws.all {
        let value = redrawn.count(draw, &mut all_scores);
        recorder.scores[speaker].add_dialogue_value(value.map(rounded));
        progress.advance(own_turns.len() / drawn.draws.all.len()).await?;
    }
    for (place, &turn) in own_turns.iter().enumerate() {
        let scores = all_scores.iter().skip(place).step_by(own_turns.len());
        recorder.add_turn(turn, &scores.map(|score| score.map(rounded)).collect::<Vec<_>>());
    }
    Ok(())
}
