//! Scores a dialogue again in each of its draws, to give its chance levels and tests.

mod compared;
mod counted;
mod joined;
mod lags;
pub mod styles;

use std::cell::Cell;
use std::collections::BTreeSet;

use entrain_analysis::chance::draws::Draws;
use entrain_analysis::chance::speaker::{self, SpeakerScores};
use entrain_analysis::chance::stand_ins::StandIns;
use entrain_analysis::chance::{self, Baseline, MAX_SPEAKERS, MAX_TURNS, pool};
use entrain_analysis::measure::Measure;
use entrain_analysis::report::Report;
use entrain_core::dialogue::{Dialogue, SpeakerIndex};
use entrain_core::error::{Cause, Result};
use entrain_core::progress::Progress;
use entrain_core::random::Random;
use entrain_text as text;

use crate::count_side::CountSides;
use crate::{Engine, Tally};

/// A measure that counts words runs over a whole draw for each speaker in it.
const MAX_COUNTED_SPEAKERS: usize = 20;
/// About what one core encodes in a second.
const WORDS_PER_SECOND: usize = 2000;
/// About the most that a joined history holds.
const CONTEXT_WORDS: usize = 400;

/// A dialogue with its draws.
struct DrawnDialogue<'a> {
    dialogue: &'a Dialogue,
    speakers: &'a SpeakerIndex<'a>,
    /// The dialogue's own, and then the strangers'. A draw holds positions in this list.
    texts: Vec<&'a str>,
    draws: Draws,
    /// Those for whom some stand-ins are of another role or condition.
    unmatched_speakers: BTreeSet<usize>,
}

/// Takes one measure's drawn scores, turn by turn, and writes its chance levels and tests into a report.
struct Recorder<'a> {
    measure: Measure,
    speakers: &'a SpeakerIndex<'a>,
    report: &'a mut Report,
    scores: Vec<SpeakerScores>,
}

impl<'a> Recorder<'a> {
    fn new(measure: Measure, drawn: &DrawnDialogue<'a>, report: &'a mut Report) -> Self {
        for row in &mut report.turns {
            row.chance.insert(measure, None);
        }
        let scores = vec![SpeakerScores::new(drawn.draws.all.len()); drawn.speakers.names.len()];
        Recorder { measure, speakers: drawn.speakers, report, scores }
    }

    fn real_score(&self, turn: usize) -> Option<f64> {
        self.report.turns[turn].scores[&self.measure]
    }

    /// `drawn` has the turn's score in each draw. A turn with no real score gets no chance level.
    fn add_turn(&mut self, turn: usize, drawn: &[Option<f64>]) {
        let Some(real) = self.real_score(turn) else { return };
        let level = self.scores[self.speakers.of_turn[turn]].add_turn(turn, real, drawn);
        self.report.turns[turn].chance.insert(self.measure, level);
    }

    /// `distinct_draws` has a count for each speaker.
    fn finish(self, distinct_draws: &[usize]) {
        let values: Vec<Option<f64>> = self.report.speakers.iter().map(|row| row.means[&self.measure]).collect();
        let tests = speaker::tests(self.measure, &self.scores, &values, distinct_draws);
        for (row, test) in self.report.speakers.iter_mut().zip(tests) {
            row.chance.insert(self.measure, test);
        }
    }
}

/// One measure's pass over a dialogue. It reports no more turns than there are, however roughly it counts them.
struct Pass<'a, P> {
    progress: &'a P,
    turns_left: Cell<usize>,
}

impl<P: Progress> Progress for Pass<'_, P> {
    async fn advance(&self, turns: usize) -> Result<()> {
        let turns = turns.min(self.turns_left.get());
        self.turns_left.set(self.turns_left.get() - turns);
        self.progress.advance(turns).await
    }
}

impl Engine<'_> {
    /// Dialogues with the same number share their strangers, and are best scored one after another.
    pub fn pool_of(&self, dialogue: &Dialogue) -> Option<usize> {
        let pool = self.background.pool.as_ref()?;
        let sources = pool.sources(dialogue, pool::key(dialogue, self.settings.seed));
        sources.iter().map(|source| source.block).min()
    }

    pub(super) fn check_chance(&self, dialogue: &Dialogue) -> Result<()> {
        if self.settings.chance.is_some() && !chance::fits(dialogue) {
            return Err(Cause::TooLongForChance { turns: MAX_TURNS, speakers: MAX_SPEAKERS }.into());
        }
        Ok(())
    }

    /// Fills in the chance levels and tests of a report that has its scores.
    pub(super) async fn add_chance(
        &self,
        baseline: Baseline,
        (dialogue, speakers): (&Dialogue, &SpeakerIndex<'_>),
        report: &mut Report,
        tally: &mut Tally,
        progress: &impl Progress,
    ) -> Result<()> {
        let lengths: Vec<usize> = report.turns.iter().map(|row| row.words).collect();
        let drawn = self.draw(dialogue, speakers, &lengths);
        let distinct_draws = drawn.draws.distinct(speakers);
        if !drawn.unmatched_speakers.is_empty() {
            tally.unmatched_dialogues += 1;
        }
        for (speaker, row) in report.speakers.iter_mut().enumerate() {
            row.unmatched_swap = drawn.unmatched_speakers.iter().any(|&partner| partner != speaker);
        }
        let mut count_sides = CountSides::new(self, speakers, &drawn.texts);

        for &measure in &self.settings.measures {
            let mut recorder = Recorder::new(measure, &drawn, report);
            let progress = &Pass { progress, turns_left: Cell::new(lengths.len()) };
            if !baseline.suits(measure) {
                tally.unshuffled.insert(measure);
            } else if let Some(counter) = measure.counter() {
                if speakers.names.len() > MAX_COUNTED_SPEAKERS {
                    tally.crowded = Some(MAX_COUNTED_SPEAKERS);
                } else {
                    let side = count_sides.get(measure);
                    counted::score_draws(counter, side, &drawn, &mut recorder, progress).await?;
                }
            } else if measure.is_slow_by_chance() && !self.settings.slow_chance {
                *tally.slow_seconds.get_or_insert(0.0) += encoding_seconds(&lengths, drawn.draws.all.len());
            } else if let (Measure::SimVec, Some(space)) = (measure, self.space) {
                joined::score_mean_vectors(self, space, &drawn, &mut recorder, progress).await?;
            } else if measure == Measure::SimStyle {
                joined::score_styles(self, &drawn, &mut recorder, progress).await?;
            } else {
                compared::score_draws(self, &drawn, &mut recorder, progress).await?;
            }
            recorder.finish(&distinct_draws);
            progress.advance(lengths.len()).await?;
        }
        for &measure in self.settings.measures.iter().filter(|&&measure| self.settings.has_lags(measure)) {
            let by_speaker = lags::score(self, measure, &drawn, &mut count_sides, progress).await?;
            for (row, lags) in report.speakers.iter_mut().zip(by_speaker) {
                row.lags.insert(measure, lags);
            }
        }
        Ok(())
    }

    /// `lengths` has the number of words in each turn.
    fn draw<'a>(
        &'a self,
        dialogue: &'a Dialogue,
        speakers: &'a SpeakerIndex<'a>,
        lengths: &[usize],
    ) -> DrawnDialogue<'a> {
        let key = pool::key(dialogue, self.settings.seed);
        let mut random = Random::new(key);
        let mut texts: Vec<&str> = dialogue.texts().collect();
        let Some(pool) = &self.background.pool else {
            let draws = Draws::shuffled(speakers, lengths, self.settings.draws, &mut random);
            return DrawnDialogue { dialogue, speakers, texts, draws, unmatched_speakers: BTreeSet::new() };
        };

        let sources = pool.sources(dialogue, key);
        let stand_ins = StandIns::choose(pool, key, &sources, lengths, |text| text::words(text).len(), &mut random);
        let draws = Draws::swapped(&stand_ins.of_turn, self.settings.draws, &mut random);
        texts.extend(stand_ins.texts);
        let mut unmatched_speakers = BTreeSet::new();
        for (source, &speaker) in sources.iter().zip(&speakers.of_turn) {
            if source.is_unmatched {
                unmatched_speakers.insert(speaker);
            }
        }
        DrawnDialogue { dialogue, speakers, texts, draws, unmatched_speakers }
    }
}

/// About how long it would take to encode each turn's joined history in every draw.
fn encoding_seconds(lengths: &[usize], draw_count: usize) -> f64 {
    let mut words_so_far = 0;
    let mut encoded_words = 0;
    for length in lengths {
        // About half of what was said is the partner's.
        encoded_words += (words_so_far / 2).min(CONTEXT_WORDS);
        words_so_far += length;
    }
    encoded_words as f64 * draw_count as f64 / WORDS_PER_SECOND as f64
}
