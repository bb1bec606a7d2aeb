//! The draws of a measure that counts words.

use entrain_analysis::measure::counting::Counter;
use entrain_core::error::Result;
use entrain_core::progress::Progress;
use entrain_core::stats::rounded;

use super::{DrawnDialogue, Recorder};
use crate::count_side::CountSide;

/// Counts each draw once for each speaker, whose own turns stay as they are while everyone else's are replaced.
pub async fn score_draws(
    counter: &Counter,
    side: &CountSide<'_>,
    drawn: &DrawnDialogue<'_>,
    recorder: &mut Recorder<'_>,
    progress: &impl Progress,
) -> Result<()> {
    let speaker_of = &drawn.speakers.of_turn;
    for speaker in 0..drawn.speakers.names.len() {
        let own_turns: Vec<usize> = (0..speaker_of.len()).filter(|&turn| speaker_of[turn] == speaker).collect();
        let mut scores_by_turn = vec![Vec::new(); own_turns.len()];
        for draw in &drawn.draws.all {
            let talk = side.talk(|turn| if speaker_of[turn] == speaker { turn } else { draw[turn] as usize });
            let counts = (counter.count)(&talk);
            for (scores, &turn) in scores_by_turn.iter_mut().zip(&own_turns) {
                scores.push(counts.turns[turn].ok().map(rounded));
            }
            if let Some(dialogue_values) = counts.speakers {
                recorder.scores[speaker].add_dialogue_value(dialogue_values[speaker].map(rounded));
            }
            progress.advance(0).await?;
        }
        for (scores, &turn) in scores_by_turn.iter().zip(&own_turns) {
            recorder.add_turn(turn, scores);
        }
    }
    Ok(())
}
