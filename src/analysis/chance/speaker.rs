//! Adding up a speaker's real and drawn scores, and testing the real ones against the draws.

use entrain_core::stats::{self, rounded};

use super::{LEAST_SURROGATES, Level, Test, Verdict, p_value, sign};
use crate::measure::Measure;

/// The sums behind a mean and a least-squares slope.
#[derive(Clone, Copy, Default)]
struct Sums {
    count: f64,
    turn: f64,
    score: f64,
    turn_squared: f64,
    turn_times_score: f64,
}

impl Sums {
    fn add(&mut self, turn: f64, score: f64) {
        self.count += 1.0;
        self.turn += turn;
        self.score += score;
        self.turn_squared += turn * turn;
        self.turn_times_score += turn * score;
    }

    fn mean(&self) -> Option<f64> {
        if self.count == 0.0 {
            return None;
        }
        Some(self.score / self.count)
    }

    /// The change of the score with each turn. It takes three turns.
    fn slope(&self) -> Option<f64> {
        if self.count < 3.0 {
            return None;
        }
        let covariance = self.count * self.turn_times_score - self.turn * self.score;
        let variance = self.count * self.turn_squared - self.turn * self.turn;
        Some(covariance / variance)
    }
}

/// The values of the first half of the draws, which give the chance level.
fn level_half(drawn: &[Option<f64>]) -> Vec<f64> {
    drawn[..drawn.len() / 2].iter().flatten().copied().collect()
}

/// The values of the second half of the draws, which give the p-value.
fn test_half(drawn: &[Option<f64>]) -> &[Option<f64>] {
    &drawn[drawn.len() / 2..]
}

/// How often a draw is at least as close as the real value.
fn p_of_closeness(measure: Measure, real: f64, drawn: &[Option<f64>]) -> f64 {
    let sign = sign(measure);
    let closeness: Vec<f64> = test_half(drawn).iter().flatten().map(|value| sign * value).collect();
    p_value(sign * real, &closeness)
}

/// One speaker's scores by one measure, in the real dialogue and in each draw.
#[derive(Clone)]
pub struct SpeakerScores {
    real: Sums,
    drawn: Vec<Sums>,
    /// The speaker's value in each draw, for a measure whose value is not the mean of their turns.
    dialogue_values: Vec<Option<f64>>,
}

impl SpeakerScores {
    /// `draw_count` counts both halves.
    pub fn new(draw_count: usize) -> Self {
        SpeakerScores { real: Sums::default(), drawn: vec![Sums::default(); draw_count], dialogue_values: Vec::new() }
    }

    /// Takes a turn's real score and its score in each draw, and gives its chance level.
    pub fn add_turn(&mut self, turn: usize, real: f64, drawn: &[Option<f64>]) -> Option<Level> {
        self.real.add(turn as f64, real);
        for (sums, score) in self.drawn.iter_mut().zip(drawn) {
            if let Some(score) = score {
                sums.add(turn as f64, *score);
            }
        }
        Level::new(level_half(drawn))
    }

    /// Takes the speaker's value for the whole of the next draw.
    pub fn add_dialogue_value(&mut self, value: Option<f64>) {
        self.dialogue_values.push(value);
    }

    fn drawn_values(&self) -> Vec<Option<f64>> {
        if self.dialogue_values.is_empty() {
            self.drawn.iter().map(Sums::mean).collect()
        } else {
            self.dialogue_values.clone()
        }
    }

    fn test(&self, measure: Measure, reported_value: f64, surrogates: usize) -> Option<Test> {
        // A reported mean is rounded, and would not tie with a draw of the same turns.
        let real = if self.dialogue_values.is_empty() { self.real.mean()? } else { reported_value };
        let drawn = self.drawn_values();
        let p = p_of_closeness(measure, real, &drawn);
        let mut test = Test {
            level: Level::new(level_half(&drawn))?,
            p,
            q: p,
            verdict: Verdict::new(p, surrogates >= LEAST_SURROGATES),
            surrogates,
            trend: None,
            trend_chance: None,
            trend_p: None,
            lead: None,
            lead_p: None,
        };
        if let Some(slope) = self.real.slope() {
            let drawn_slopes: Vec<Option<f64>> = self.drawn.iter().map(Sums::slope).collect();
            test.trend = Some(rounded(slope));
            test.trend_chance = stats::mean(&level_half(&drawn_slopes)).map(rounded);
            test.trend_p = Some(p_of_closeness(measure, slope, &drawn_slopes));
        }
        Some(test)
    }

    /// How far past chance the speaker is: first really, and then in each draw behind the p-value.
    fn excesses(&self, measure: Measure, reported_value: f64, chance: f64) -> Vec<f64> {
        let mut excesses = vec![sign(measure) * (reported_value - chance)];
        for value in test_half(&self.drawn_values()) {
            excesses.push(sign(measure) * (value.unwrap_or(chance) - chance));
        }
        excesses
    }
}

/// A test for each speaker of a dialogue, from their scores, their reported values and their numbers of distinct draws.
pub fn tests(
    measure: Measure,
    scores: &[SpeakerScores],
    reported_values: &[Option<f64>],
    surrogates: &[usize],
) -> Vec<Option<Test>> {
    let mut tests = vec![None; scores.len()];
    let mut excesses = Vec::new();
    for (speaker, own_scores) in scores.iter().enumerate() {
        let Some(value) = reported_values[speaker] else { continue };
        let Some(test) = own_scores.test(measure, value, surrogates[speaker]) else { continue };
        excesses.push(own_scores.excesses(measure, value, test.level.mean));
        tests[speaker] = Some(test);
    }
    // A measure that sets whole histories side by side is the same for both speakers, and cannot say who moved.
    let is_directed = measure.counter().is_none_or(|counter| counter.is_directed);
    if is_directed && excesses.len() >= 2 {
        add_leads(&mut tests, &excesses);
    }
    tests
}

/// A speaker's lead is their excess less the mean of the others'. `excesses` has an entry for each test that exists.
fn add_leads(tests: &mut [Option<Test>], excesses: &[Vec<f64>]) {
    let other_speakers = (excesses.len() - 1) as f64;
    let mut totals = vec![0.0; excesses[0].len()];
    for own in excesses {
        for (total, excess) in totals.iter_mut().zip(own) {
            *total += excess;
        }
    }
    for (test, own) in tests.iter_mut().flatten().zip(excesses) {
        let mut leads = Vec::new();
        for (excess, total) in own.iter().zip(&totals) {
            leads.push(excess - (total - excess) / other_speakers);
        }
        let real_lead = leads[0];
        let drawn_sizes: Vec<f64> = leads[1..].iter().map(|lead| lead.abs()).collect();
        test.lead = Some(rounded(real_lead));
        test.lead_p = Some(p_value(real_lead.abs(), &drawn_sizes));
    }
}
