//! Scoring a dialogue's surrogates.

use entrain_analysis::chance::draws::Draws;
use entrain_analysis::chance::side::{self, Side};
use entrain_analysis::chance::{Baseline, pool};
use entrain_analysis::measure::counting::Counter;
use entrain_analysis::measure::{Measure, Scope};
use entrain_analysis::report::Report;
use entrain_core::dialogue::{Dialogue, Partners, SpeakerIndex};
use entrain_core::error::{Cause, Result};
use entrain_core::progress::Progress;
use entrain_core::random::Random;
use entrain_core::stats::rounded;
use entrain_text as text;

use super::comparer::{Comparer, Query};
use super::count_side::CountSide;
use super::{Engine, Tally};

/// The draws of one dialogue are all held at once.
const MAX_TURNS: usize = 20_000;
const MAX_SPEAKERS: usize = 1000;
/// A word count runs over a whole surrogate for each speaker in it.
const MAX_COUNTED_SPEAKERS: usize = 20;
/// About this many comparisons run together, so that their texts are looked up once.
const BATCH: usize = 4096;
/// Joined contexts are held encoded while they are matched.
const JOINED_BATCH: usize = 16;
/// About what one core encodes in a second, and the most that a context holds.
const WORDS_A_SECOND: usize = 2000;
const CONTEXT_WORDS: usize = 400;

struct Surrogates<'a> {
    dialogue: &'a Dialogue,
    cast: &'a SpeakerIndex<'a>,
    /// The dialogue's, then the strangers'.
    texts: Vec<&'a str>,
    draws: Draws,
}

impl Engine<'_> {
    /// Dialogues with the same number share their strangers, and are best scored one after another.
    pub fn pool_of(&self, dialogue: &Dialogue) -> Option<usize> {
        self.background.pool.as_ref().map(|pool| pool.block_of(pool::key(dialogue, self.settings.seed)))
    }

    pub(super) fn check_chance(&self, cast: &SpeakerIndex) -> Result<()> {
        let is_too_large = cast.of_turn.len() > MAX_TURNS || cast.names.len() > MAX_SPEAKERS;
        match self.settings.chance.is_some() && is_too_large {
            true => Err(Cause::TooLongForChance { turns: MAX_TURNS, speakers: MAX_SPEAKERS }.into()),
            false => Ok(()),
        }
    }

    /// Fills in the chance levels and tests of a report that has its scores.
    pub(super) async fn add_chance(
        &self,
        baseline: Baseline,
        (dialogue, cast): (&Dialogue, &SpeakerIndex<'_>),
        report: &mut Report,
        tally: &mut Tally,
        progress: &impl Progress,
    ) -> Result<()> {
        let (key, count) = (pool::key(dialogue, self.settings.seed), self.settings.draws);
        let (mut texts, lengths): (Vec<&str>, Vec<usize>) =
            dialogue.texts().zip(report.turns.iter().map(|row| row.words)).unzip();
        let draws = match &self.background.pool {
            Some(pool) => {
                let (theirs, strangers): (Vec<usize>, Vec<&str>) =
                    pool.strangers(key, |text| text::words(text).len()).into_iter().unzip();
                texts.extend(strangers);
                Draws::swapped(&lengths, &theirs, count, Random::new(key))
            }
            None => Draws::shuffled(cast, &lengths, count, Random::new(key)),
        };
        let (distinct, surrogates) = (draws.distinct(cast), Surrogates { dialogue, cast, texts, draws });
        let mut count_side = None;
        for &measure in &self.settings.measures {
            let mut sides = vec![Side::new(2 * count); cast.names.len()];
            report.turns.iter_mut().for_each(|row| _ = row.chance.insert(measure, None));
            match measure.counter() {
                _ if !baseline.suits(measure) => _ = tally.unshuffled.insert(measure),
                Some(_) if cast.names.len() > MAX_COUNTED_SPEAKERS => tally.crowded = Some(MAX_COUNTED_SPEAKERS),
                Some(counter) => {
                    let side =
                        count_side.get_or_insert_with(|| CountSide::new(self.background, cast, &surrogates.texts));
                    surrogates.count((measure, counter), side, report, &mut sides, progress).await?;
                }
                None if measure.is_slow_by_chance() && !self.settings.slow_chance => {
                    let heard =
                        lengths.iter().scan(0, |words, length| Some(std::mem::replace(words, *words + length) / 2));
                    let words: usize = heard.map(|words| words.min(CONTEXT_WORDS)).sum();
                    *tally.slow_seconds.get_or_insert(0.0) += (words * 2 * count) as f64 / WORDS_A_SECOND as f64;
                }
                None => surrogates.compare(self, measure, report, &mut sides, progress).await?,
            }
            let reals: Vec<Option<f64>> = report.speakers.iter().map(|row| row.means[&measure]).collect();
            for (row, test) in report.speakers.iter_mut().zip(side::tests(measure, &sides, &reals, &distinct)) {
                row.chance.insert(measure, test);
            }
            progress.advance(lengths.len()).await?;
        }
        Ok(())
    }
}

impl Surrogates<'_> {
    fn record(&self, measure: Measure, turn: usize, drawn: &[Option<f64>], report: &mut Report, sides: &mut [Side]) {
        let row = &mut report.turns[turn];
        row.chance.insert(
            measure,
            row.scores[&measure].and_then(|real| sides[self.cast.of_turn[turn]].add(turn, real, drawn)),
        );
    }

    async fn count(
        &self,
        (measure, counter): (Measure, &Counter),
        side: &CountSide<'_>,
        report: &mut Report,
        sides: &mut [Side],
        progress: &impl Progress,
    ) -> Result<()> {
        for speaker in 0..sides.len() {
            let own: Vec<usize> =
                (0..self.cast.of_turn.len()).filter(|&turn| self.cast.of_turn[turn] == speaker).collect();
            let mut drawn = vec![Vec::new(); own.len()];
            for draw in &self.draws.0 {
                let counts = (counter.count)(
                    &side.talk(|turn| if self.cast.of_turn[turn] == speaker { turn } else { draw[turn] as usize }),
                );
                drawn
                    .iter_mut()
                    .zip(&own)
                    .for_each(|(scores, &turn)| scores.push(counts.turns[turn].ok().map(rounded)));
                if let Some(wholes) = counts.speakers {
                    sides[speaker].wholes.get_or_insert_default().push(wholes[speaker].map(rounded));
                }
                progress.advance(0).await?;
            }
            own.into_iter().zip(drawn).for_each(|(turn, drawn)| self.record(measure, turn, &drawn, report, sides));
        }
        Ok(())
    }

    async fn compare(
        &self,
        engine: &Engine<'_>,
        measure: Measure,
        report: &mut Report,
        sides: &mut [Side],
        progress: &impl Progress,
    ) -> Result<()> {
        let (turns, mut comparer) = (&self.dialogue.turns, Comparer::new(engine, self.texts.clone()));
        let (partners, is_joined) = (Partners::new(turns), measure.scope() == Some(Scope::Joined));
        let scored = (0..turns.len()).filter(|&turn| report.turns[turn].scores[&measure].is_some()).collect::<Vec<_>>();
        let mut real_queries =
            scored.into_iter().filter_map(|turn| engine.query(turns, &partners, turn, measure)).peekable();
        let mut pair_scores = vec![None; self.texts.len()];
        while real_queries.peek().is_some() {
            let (mut batch, mut queries) = (Vec::new(), Vec::new());
            while queries.len() < BATCH
                && let Some(real) = real_queries.next()
            {
                let start = queries.len();
                queries.extend(self.drawn_queries(&real, is_joined));
                batch.push((real, start..queries.len()));
            }
            let mut scores = Vec::new();
            for chunk in queries.chunks(if measure.is_slow_by_chance() { JOINED_BATCH } else { queries.len() }) {
                scores.extend(
                    comparer
                        .run(chunk, progress)
                        .await?
                        .into_iter()
                        .map(|outcome| outcome.ok().map(|score| score.value)),
                );
            }
            for (real, range) in batch {
                let mut drawn = scores[range.clone()].to_vec();
                if !is_joined {
                    queries[range].iter().zip(drawn).for_each(|(query, score)| pair_scores[query.partners[0]] = score);
                    let closest = if measure.is_distance() { f64::min } else { f64::max };
                    let best = |draw: &Vec<u32>| {
                        real.partners.iter().filter_map(|&turn| pair_scores[draw[turn] as usize]).reduce(closest)
                    };
                    drawn = self.draws.0.iter().map(best).collect();
                }
                self.record(measure, real.turn, &drawn, report, sides);
            }
        }
        Ok(())
    }

    /// A query for each draw of a joined history. For a best match, one for each text that any draw offers, so that
    /// the draws only resample pair scores.
    fn drawn_queries(&self, Query { measure, turn, partners }: &Query, is_joined: bool) -> Vec<Query> {
        let query = |partners| Query { measure: *measure, turn: *turn, partners };
        let drawn = self.draws.0.iter().map(|draw| partners.iter().map(|&partner| draw[partner] as usize));
        if is_joined {
            return drawn.map(|texts| query(texts.collect())).collect();
        }
        let mut is_offered = vec![false; self.texts.len()];
        drawn
            .flatten()
            .filter(|&text| !std::mem::replace(&mut is_offered[text], true))
            .map(|text| query(vec![text]))
            .collect()
    }
}
