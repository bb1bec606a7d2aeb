//! The cosine of two mean vectors. Sums serve as well as means, since a cosine ignores length.

pub fn sum<'a, T: Copy + Into<f64> + 'a>(rows: impl IntoIterator<Item = &'a [T]>) -> Vec<f64> {
    let mut total = Vec::new();
    for row in rows {
        total.resize(row.len(), 0.0);
        total.iter_mut().zip(row).for_each(|(total, &value)| *total += value.into());
    }
    total
}

/// `None` where the words of a side cancel out exactly.
pub fn cosine(a: &[f64], b: &[f64]) -> Option<f64> {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    Some(dot(a, b) / (dot(a, a).sqrt() * dot(b, b).sqrt())).filter(|cosine| cosine.is_finite())
}
