//! How near the predicted target itself comes to the real reply's LID, beside the median target.

use entrain_core::random::Random;
use entrain_core::stats::{RESAMPLES, middle_95, rounded, smape};
use serde::{Deserialize, Serialize};

use super::SEED;
use crate::rerank::Measured;

/// One case's sMAPE of each target, or their sums over cases.
#[derive(Debug, Clone, Copy, Default)]
pub struct TargetErrors {
    predicted: f64,
    median: f64,
}

impl TargetErrors {
    pub fn of(measured: &Measured) -> Option<Self> {
        let real = measured.reference_lid?;
        Some(TargetErrors { predicted: smape(measured.predicted?, real), median: smape(measured.median?, real) })
    }

    fn sum(cases: &[&TargetErrors]) -> Self {
        let mut sum = TargetErrors::default();
        for case in cases {
            sum.predicted += case.predicted;
            sum.median += case.median;
        }
        sum
    }

    fn gain(self) -> Option<f64> {
        if self.median > 0.0 { Some(rounded(1.0 - self.predicted / self.median)) } else { None }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Prediction {
    pub smape: f64,
    pub median_smape: f64,
    /// The share of the median's error that the predictor saves.
    pub gain: f64,
    /// From resamples of the cases, each with both its errors.
    pub gain_interval: [f64; 2],
}

impl Prediction {
    pub fn new(errors: &[TargetErrors]) -> Option<Self> {
        let cases: Vec<&TargetErrors> = errors.iter().collect();
        let sum = TargetErrors::sum(&cases);
        let gain = sum.gain()?;
        let mut random = Random::new(SEED);
        let mut draws = Vec::new();
        for _ in 0..RESAMPLES {
            draws.extend(TargetErrors::sum(&random.resample(&cases)).gain());
        }
        Some(Prediction {
            smape: rounded(sum.predicted / cases.len() as f64),
            median_smape: rounded(sum.median / cases.len() as f64),
            gain,
            gain_interval: middle_95(draws)?,
        })
    }
}
