//! Every turn of a dialogue, by every chosen measure.

use super::comparer::{CHUNK, Comparer, Query};
use super::{Engine, Progress, Tally};
use crate::dialogue::{Dialogue, Partners};
use crate::error::Result;
use crate::measure::{HISTORY, Measure, Scope};
use crate::report::{Flag, TurnRow};

impl Engine<'_> {
    pub async fn score(
        &self,
        dialogue: &Dialogue,
        tally: &mut Tally,
        progress: &impl Progress,
    ) -> Result<Vec<TurnRow>> {
        let (turns, measures) = (&dialogue.turns, &self.settings.measures);
        let partners = Partners::new(turns);
        let query = |turn: usize, measure: Measure| {
            let speaker = &turns[turn].speaker;
            let partners = match measure.scope() {
                Scope::Recent => partners.before(speaker, turn, self.settings.window),
                Scope::Upcoming => partners.after(speaker, turn, self.settings.window),
                Scope::History | Scope::Joined => partners.before(speaker, turn, HISTORY),
            };
            Query { measure, turn, partners }
        };

        let mut comparer = Comparer::new(self, turns.iter().map(|turn| turn.text.as_str()).collect());
        let mut rows = Vec::with_capacity(turns.len());
        for start in (0..turns.len()).step_by(CHUNK) {
            let chunk = start..turns.len().min(start + CHUNK);
            let queries: Vec<Query> =
                chunk.clone().flat_map(|turn| measures.iter().map(move |&measure| query(turn, measure))).collect();
            let outcomes = comparer.run(&queries, progress).await?;
            for (turn, outcomes) in chunk.clone().zip(outcomes.chunks(measures.len())) {
                let mut reading = comparer.reading(turn);
                reading.flags.extend(
                    outcomes.iter().flatten().any(|score| score.context_was_cut).then_some(Flag::ContextTruncated),
                );
                tally.count(&reading);
                let by_measure = || measures.iter().copied().zip(outcomes.iter().copied());
                rows.push(TurnRow {
                    dialogue: dialogue.id.clone(),
                    turn: turn + 1,
                    speaker: turns[turn].speaker.clone(),
                    text: turns[turn].text.clone(),
                    scores: by_measure()
                        .map(|(measure, outcome)| (measure, outcome.ok().map(|score| score.value)))
                        .collect(),
                    reasons: by_measure().filter_map(|(measure, outcome)| Some((measure, outcome.err()?))).collect(),
                    matches: by_measure()
                        .filter_map(|(measure, outcome)| Some((measure, outcome.ok()?.matched? + 1)))
                        .collect(),
                    coverage: reading.coverage(),
                    flags: reading.flags,
                    signature: self.signature.clone(),
                });
            }
            progress.advance(chunk.len()).await?;
        }
        Ok(rows)
    }
}
