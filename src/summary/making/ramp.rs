//! The shape of a change in style: one level, a steady move, then another level.

use super::track::{Observation, mean};

/// A move from turn `start` to the later turn `end`.
#[derive(Debug, Clone, Copy)]
pub struct Ramp {
    pub start: f64,
    pub end: f64,
}

/// A speaker's level before a ramp and after it.
#[derive(Debug, Clone, Copy)]
pub struct Ends {
    pub from: f64,
    pub to: f64,
}

impl Ends {
    pub fn change(self) -> f64 {
        self.to - self.from
    }
}

impl Ramp {
    /// How much of the move is done at a turn, from 0 to 1.
    pub fn progress(self, turn: usize) -> f64 {
        ((turn as f64 - self.start) / (self.end - self.start)).clamp(0.0, 1.0)
    }

    /// By weighted least squares, but never beyond a level that the speaker reached.
    pub fn fit(self, observations: &[Observation]) -> Option<Ends> {
        let line = self.line(observations)?;
        let values = observations.iter().map(|observation| observation.value);
        let lowest = values.clone().fold(f64::INFINITY, f64::min);
        let highest = values.fold(f64::NEG_INFINITY, f64::max);
        Some(Ends { from: line.from.clamp(lowest, highest), to: line.to.clamp(lowest, highest) })
    }

    /// The weighted sum of the squares that the fit leaves.
    pub fn misfit(self, observations: &[Observation]) -> f64 {
        let Some(line) = self.line(observations) else { return 0.0 };
        let mut sum = 0.0;
        for observation in observations {
            let error = observation.value - line.from - line.change() * self.progress(observation.turn);
            sum += observation.weight * error * error;
        }
        sum
    }

    fn line(self, observations: &[Observation]) -> Option<Ends> {
        let mean_value = mean(observations)?;
        let mut weight = 0.0;
        let mut progress_sum = 0.0;
        for observation in observations {
            weight += observation.weight;
            progress_sum += observation.weight * self.progress(observation.turn);
        }
        let mean_progress = progress_sum / weight;

        let mut covariance = 0.0;
        let mut variance = 0.0;
        for observation in observations {
            let progress = self.progress(observation.turn) - mean_progress;
            covariance += observation.weight * progress * (observation.value - mean_value);
            variance += observation.weight * progress * progress;
        }
        let change = if variance > 1e-9 { covariance / variance } else { 0.0 };
        let from = mean_value - change * mean_progress;
        Some(Ends { from, to: from + change })
    }
}

/// The first turn at which a speaker has made a fair part of their move, by the ramp that fits them best.
pub fn onset(observations: &[Observation]) -> Option<usize> {
    const FAIR_PART: f64 = 0.15;
    let mut best: Option<(f64, Ramp)> = None;
    for (index, first) in observations.iter().enumerate() {
        for last in &observations[index + 1..] {
            let ramp = Ramp { start: first.turn as f64, end: last.turn as f64 };
            let misfit = ramp.misfit(observations);
            if best.is_none_or(|(least, _)| misfit < least) {
                best = Some((misfit, ramp));
            }
        }
    }
    let (_, ramp) = best?;
    observations.iter().map(|observation| observation.turn).find(|&turn| ramp.progress(turn) >= FAIR_PART)
}
