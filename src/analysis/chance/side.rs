//! Adding up each speaker's real and drawn scores, and testing the one against the others.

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
    product: f64,
}

impl Sums {
    fn add(&mut self, turn: f64, score: f64) {
        self.count += 1.0;
        self.turn += turn;
        self.score += score;
        self.turn_squared += turn * turn;
        self.product += turn * score;
    }

    fn mean(&self) -> Option<f64> {
        (self.count > 0.0).then(|| self.score / self.count)
    }

    fn slope(&self) -> Option<f64> {
        let spread = self.count * self.turn_squared - self.turn * self.turn;
        (self.count > 2.0).then(|| (self.count * self.product - self.turn * self.score) / spread)
    }
}

/// One speaker under one measure.
#[derive(Clone)]
pub struct Side {
    real: Sums,
    drawn: Vec<Sums>,
    /// The speaker's value in each draw, where that is not the mean of their turns.
    pub wholes: Option<Vec<Option<f64>>>,
}

impl Side {
    /// `draws` counts both halves.
    pub fn new(draws: usize) -> Self {
        Side { real: Sums::default(), drawn: vec![Sums::default(); draws], wholes: None }
    }

    /// Takes a turn that has a real score, and gives its chance level.
    pub fn add(&mut self, turn: usize, real: f64, drawn: &[Option<f64>]) -> Option<Level> {
        self.real.add(turn as f64, real);
        self.drawn
            .iter_mut()
            .zip(drawn)
            .for_each(|(sums, score)| score.iter().for_each(|&score| sums.add(turn as f64, score)));
        Level::new(drawn[..drawn.len() / 2].iter().flatten().copied().collect())
    }

    fn values(&self) -> Vec<Option<f64>> {
        self.wholes.clone().unwrap_or_else(|| self.drawn.iter().map(Sums::mean).collect())
    }

    fn test(&self, reported: f64, surrogates: usize, sign: f64) -> Option<Test> {
        // A reported mean is rounded, and would not tie with the same turns drawn.
        let real = if self.wholes.is_some() { reported } else { self.real.mean()? };
        let against = |real: f64, all: Vec<Option<f64>>| {
            let (levels, trials) = all.split_at(all.len() / 2);
            (
                levels.iter().flatten().copied().collect(),
                p_value(sign * real, trials.iter().flatten().map(|draw| sign * draw)),
            )
        };
        let (levels, p): (Vec<f64>, f64) = against(real, self.values());
        let trend = self.real.slope();
        let (slopes, trend_p) = trend.map(|trend| against(trend, self.drawn.iter().map(Sums::slope).collect())).unzip();
        Some(Test {
            level: Level::new(levels)?,
            p,
            q: p,
            verdict: Verdict::new(p, surrogates >= LEAST_SURROGATES),
            surrogates,
            trend: trend.map(rounded),
            trend_chance: slopes.and_then(|slopes| stats::mean(&slopes)).map(rounded),
            trend_p,
            lead: None,
            lead_p: None,
        })
    }
}

/// A test for each speaker of a dialogue, from their sides, their real values and their numbers of surrogates.
pub fn tests(measure: Measure, sides: &[Side], reals: &[Option<f64>], surrogates: &[usize]) -> Vec<Option<Test>> {
    let mut tests: Vec<Option<Test>> = (0..sides.len())
        .map(|speaker| sides[speaker].test(reals[speaker]?, surrogates[speaker], sign(measure)))
        .collect();
    // Each tested speaker's distance past chance: really, and then in each draw of the second half.
    let excesses = |speaker: usize| {
        let (level, values) = (tests[speaker]?.level.mean, sides[speaker].values());
        let all = [reals[speaker]].into_iter().chain(values[values.len() / 2..].iter().copied());
        Some((speaker, all.map(|value| sign(measure) * (value.unwrap_or(level) - level)).collect::<Vec<_>>()))
    };
    let excesses: Vec<(usize, Vec<f64>)> = (0..sides.len()).filter_map(excesses).collect();
    // What sets whole histories side by side is the same from both sides, and cannot say who moved.
    if excesses.len() < 2 || measure.counter().is_some_and(|counter| !counter.is_directed) {
        return tests;
    }
    let totals: Vec<f64> =
        (0..excesses[0].1.len()).map(|draw| excesses.iter().map(|(_, own)| own[draw]).sum()).collect();
    for (speaker, own) in &excesses {
        let leads: Vec<f64> =
            own.iter().zip(&totals).map(|(own, total)| own - (total - own) / (excesses.len() - 1) as f64).collect();
        if let Some(test) = &mut tests[*speaker] {
            test.lead = Some(rounded(leads[0]));
            test.lead_p = Some(p_value(leads[0].abs(), leads[1..].iter().map(|lead| lead.abs())));
        }
    }
    tests
}
