//! Summary statistics.

pub mod effect;
pub mod rank;
pub mod student;

/// Behind each bootstrap interval.
pub const RESAMPLES: usize = 1000;

pub fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

pub fn median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    let upper = values.get(values.len() / 2)?;
    Some((values[(values.len() - 1) / 2] + upper) / 2.0)
}

/// Between the two nearest values, as NumPy does it. `sorted` may not be empty.
pub fn quantile(sorted: &[f64], share: f64) -> f64 {
    let place = share * (sorted.len() - 1) as f64;
    let [below, above] = [place.floor(), place.ceil()].map(|place| sorted[place as usize]);
    below + (above - below) * place.fract()
}

/// Six decimals: `f32` models say nothing beyond them. Adding zero turns -0 into 0.
pub fn rounded(value: f64) -> f64 {
    (value * 1e6).round() / 1e6 + 0.0
}

/// One pair's term of the symmetric mean absolute percentage error, from 0 to 200.
pub fn smape(a: f64, b: f64) -> f64 {
    if a == b { 0.0 } else { 200.0 * (a - b).abs() / (a.abs() + b.abs()) }
}

/// The ends of the middle 95%.
pub fn middle_95(mut values: Vec<f64>) -> Option<[f64; 2]> {
    values.sort_by(f64::total_cmp);
    let tail = values.len() / 40;
    Some([*values.get(tail)?, values[values.len() - 1 - tail]])
}
