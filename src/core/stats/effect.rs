//! Means, differences and slopes, each with its interval, effect size and test.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{mean, rounded, student};

/// Scores have six decimals, so a smaller spread is rounding.
const LEAST_SPREAD: f64 = 1e-9;

/// Intervals are of 95%, and `p` is two-sided.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Effect {
    pub value: f64,
    pub low: f64,
    pub high: f64,
    /// Cohen's: the value in standard deviations.
    pub d: f64,
    pub d_low: f64,
    pub d_high: f64,
    pub p: f64,
    /// `p` corrected for the other tests of its table.
    pub p_adjusted: f64,
}

/// A standard deviation or a standard error, with its degrees of freedom.
struct Spread {
    size: f64,
    degrees: f64,
}

impl Effect {
    /// `None` where nothing varies.
    fn new(value: f64, error: Spread, deviation: Spread) -> Option<Self> {
        if error.size.is_nan() || error.size < LEAST_SPREAD || deviation.size < LEAST_SPREAD {
            return None;
        }
        let reach = student::reach_95(error.degrees);
        let d = value / deviation.size;
        // Hedges and Olkin's approximation: the deviation is an estimate too.
        let d_error = ((error.size / deviation.size).powi(2) + d * d / (2.0 * deviation.degrees)).sqrt();
        let p = student::p_value(value / error.size, error.degrees);
        Some(Effect {
            value: rounded(value),
            low: rounded(value - reach * error.size),
            high: rounded(value + reach * error.size),
            d: rounded(d),
            d_low: rounded(d - reach * d_error),
            d_high: rounded(d + reach * d_error),
            p,
            p_adjusted: p,
        })
    }

    /// The one-sample t test against 0.
    pub fn of_mean(values: &[f64]) -> Option<Self> {
        let count = values.len() as f64;
        let deviation = variance(values)?.sqrt();
        let error = Spread { size: deviation / count.sqrt(), degrees: count - 1.0 };
        Effect::new(mean(values)?, error, Spread { size: deviation, degrees: count - 1.0 })
    }

    /// The first mean less the second. Values with the same key are of one person or dialogue.
    ///
    /// This is the test for partly overlapping samples of Derrick, Toher and White (2017). It is Welch's t test where
    /// no key is in both, and the paired t test where all are.
    pub fn of_difference(first: &BTreeMap<usize, f64>, second: &BTreeMap<usize, f64>) -> Option<Self> {
        let mut pairs = Vec::new();
        for (key, &value) in first {
            if let Some(&other) = second.get(key) {
                pairs.push([value, other]);
            }
        }
        let first: Vec<f64> = first.values().copied().collect();
        let second: Vec<f64> = second.values().copied().collect();
        let first_count = first.len() as f64;
        let second_count = second.len() as f64;
        let first_variance = variance(&first)?;
        let second_variance = variance(&second)?;

        let first_part = first_variance / first_count;
        let second_part = second_variance / second_count;
        let pair_count = pairs.len() as f64;
        let covariance = correlation(&pairs).unwrap_or(0.0) * (first_variance * second_variance).sqrt();
        let squared_error = first_part + second_part - 2.0 * covariance * pair_count / (first_count * second_count);

        let welch_degrees = (first_part + second_part).powi(2)
            / (first_part.powi(2) / (first_count - 1.0) + second_part.powi(2) / (second_count - 1.0));
        let unpaired_share = 1.0 - 2.0 * pair_count / (first_count + second_count);
        let degrees = pair_count - 1.0 + (welch_degrees - pair_count + 1.0) * unpaired_share;

        let pooled_degrees = first_count + second_count - 2.0;
        let pooled = ((first_count - 1.0) * first_variance + (second_count - 1.0) * second_variance) / pooled_degrees;
        Effect::new(
            mean(&first)? - mean(&second)?,
            Spread { size: squared_error.sqrt(), degrees },
            Spread { size: pooled.sqrt(), degrees: pooled_degrees },
        )
    }

    /// The least-squares slope of independent points. Its `d` is in deviations of the residuals.
    pub fn of_slope(points: &[[f64; 2]]) -> Option<Self> {
        if points.len() < 3 {
            return None;
        }
        let sums = Products::new(points)?;
        let slope = slope(points)?;
        let degrees = points.len() as f64 - 2.0;
        let deviation = ((sums.yy - slope * sums.xy) / degrees).sqrt();
        Effect::new(slope, Spread { size: deviation / sums.xx.sqrt(), degrees }, Spread { size: deviation, degrees })
    }

    pub fn interval(&self) -> (f64, f64) {
        (self.low, self.high)
    }
}

/// Of a sample. It takes two values.
fn variance(values: &[f64]) -> Option<f64> {
    if values.len() < 2 {
        return None;
    }
    let centre = mean(values)?;
    let squares: f64 = values.iter().map(|value| (value - centre).powi(2)).sum();
    Some(squares / (values.len() - 1) as f64)
}

/// Sums of the products of distances from the means.
struct Products {
    xx: f64,
    xy: f64,
    yy: f64,
}

impl Products {
    fn new(points: &[[f64; 2]]) -> Option<Self> {
        let mean_x = mean(&points.iter().map(|point| point[0]).collect::<Vec<_>>())?;
        let mean_y = mean(&points.iter().map(|point| point[1]).collect::<Vec<_>>())?;
        let mut sums = Products { xx: 0.0, xy: 0.0, yy: 0.0 };
        for [x, y] in points {
            sums.xx += (x - mean_x) * (x - mean_x);
            sums.xy += (x - mean_x) * (y - mean_y);
            sums.yy += (y - mean_y) * (y - mean_y);
        }
        Some(sums)
    }
}

fn correlation(points: &[[f64; 2]]) -> Option<f64> {
    let sums = Products::new(points)?;
    Some(sums.xy / (sums.xx * sums.yy).sqrt()).filter(|r| r.is_finite())
}

/// By least squares. `None` where all the points have one x.
pub fn slope(points: &[[f64; 2]]) -> Option<f64> {
    let sums = Products::new(points)?;
    if sums.xx < LEAST_SPREAD { None } else { Some(sums.xy / sums.xx) }
}

/// Holm's correction, in place. It holds however the tests depend on each other.
pub fn correct_by_holm(mut p_values: Vec<&mut f64>) {
    p_values.sort_by(|a, b| a.total_cmp(b));
    let count = p_values.len();
    let mut largest: f64 = 0.0;
    for (rank, p) in p_values.into_iter().enumerate() {
        largest = largest.max(*p * (count - rank) as f64);
        *p = largest.min(1.0);
    }
}
