//! Whether the gap between two speakers changes more steadily than it does when each one's turns are shuffled.

use entrain_core::random::Random;

use super::ramp::Ramp;
use super::track::{Observation, mean, total_weight};

pub const DRAWS: usize = 999;
/// What comes of a change that no shuffle matches.
pub const LEAST_P: f64 = 1.0 / (DRAWS + 1) as f64;
/// The same for every pair, so that a result depends on nothing but the pair's own turns.
pub const SEED: u64 = 0;

/// Where a move may start and end, as shares of the pair's turns.
struct Shape {
    start: f64,
    end: f64,
    /// One odd turn can pass for a move at the very start or end, so those count for less.
    credit: f64,
}

const SHAPES: [Shape; 6] = [
    Shape { start: 0.0, end: 1.0, credit: 1.0 },
    Shape { start: 0.0, end: 0.3, credit: 0.75 },
    Shape { start: 0.1, end: 0.6, credit: 0.9 },
    Shape { start: 0.35, end: 0.65, credit: 0.9 },
    Shape { start: 0.4, end: 0.9, credit: 0.9 },
    Shape { start: 0.7, end: 1.0, credit: 0.75 },
];

pub struct Trend {
    /// One for each shape.
    ramps: Vec<Ramp>,
    sides: [Side; 2],
}

/// One speaker's observations, laid out so that a shuffle costs one sum for each ramp.
struct Side {
    /// Each observation's weighted distance from the speaker's mean.
    residuals: Vec<f64>,
    /// For each ramp, what to multiply the residuals by to get the size of the move.
    factors: Vec<Vec<f64>>,
    /// For each ramp, the variance of that size over all the shuffles.
    variances: Vec<f64>,
}

impl Trend {
    /// Each speaker needs two observations or more.
    pub fn new(speakers: [&[Observation]; 2]) -> Self {
        let mut turns: Vec<f64> = speakers.concat().iter().map(|observation| observation.turn as f64).collect();
        turns.sort_by(f64::total_cmp);
        let turn_at = |share: f64| entrain_core::stats::quantile(&turns, share);
        let ramps: Vec<Ramp> =
            SHAPES.iter().map(|shape| Ramp { start: turn_at(shape.start), end: turn_at(shape.end) }).collect();
        let sides = speakers.map(|observations| Side::new(observations, &ramps));
        Trend { ramps, sides }
    }

    /// The ramp along which the gap changes most clearly.
    pub fn ramp(&self) -> Ramp {
        self.ramps[self.clearest([&self.sides[0].residuals, &self.sides[1].residuals]).0]
    }

    /// The share of shuffles in which the gap changes as clearly along any ramp, with the add-one correction.
    pub fn p(&self) -> f64 {
        let mut first = self.sides[0].residuals.clone();
        let mut second = self.sides[1].residuals.clone();
        let (_, observed) = self.clearest([&first, &second]);
        let mut random = Random::new(SEED);
        let mut as_clear = 0;
        for _ in 0..DRAWS {
            random.shuffle(&mut first);
            random.shuffle(&mut second);
            // A tie must count, whichever way its sums were rounded.
            if self.clearest([&first, &second]).1 >= observed - 1e-9 {
                as_clear += 1;
            }
        }
        (as_clear + 1) as f64 / (DRAWS + 1) as f64
    }

    /// A ramp's index, and the change of the gap along it in standard deviations, times the shape's credit.
    fn clearest(&self, residuals: [&[f64]; 2]) -> (usize, f64) {
        let [first, second] = &self.sides;
        let mut best = (0, 0.0);
        for (ramp, shape) in SHAPES.iter().enumerate() {
            let change = first.movement(ramp, residuals[0]) - second.movement(ramp, residuals[1]);
            let variance = first.variances[ramp] + second.variances[ramp];
            let clearness = if variance > 1e-12 { shape.credit * change.abs() / variance.sqrt() } else { 0.0 };
            if clearness > best.1 {
                best = (ramp, clearness);
            }
        }
        best
    }
}

impl Side {
    fn new(observations: &[Observation], ramps: &[Ramp]) -> Self {
        let count = observations.len() as f64;
        let mean_value = mean(observations).unwrap_or_default();
        let mean_weight = total_weight(observations) / count;
        let mut residuals = Vec::new();
        for observation in observations {
            residuals.push(observation.weight / mean_weight * (observation.value - mean_value));
        }

        let mut factors = Vec::new();
        let mut variances = Vec::new();
        for ramp in ramps {
            let progress: Vec<f64> = observations.iter().map(|observation| ramp.progress(observation.turn)).collect();
            let mean_progress = progress.iter().sum::<f64>() / count;
            let centred: Vec<f64> = progress.iter().map(|progress| progress - mean_progress).collect();
            let spread = dot(&centred, &centred).max(1e-9);
            let scaled: Vec<f64> = centred.iter().map(|progress| progress / spread).collect();
            variances.push(dot(&scaled, &scaled) * dot(&residuals, &residuals) / (count - 1.0));
            factors.push(scaled);
        }
        Side { residuals, factors, variances }
    }

    fn movement(&self, ramp: usize, residuals: &[f64]) -> f64 {
        dot(&self.factors[ramp], residuals)
    }
}

fn dot(first: &[f64], second: &[f64]) -> f64 {
    first.iter().zip(second).map(|(first, second)| first * second).sum()
}
