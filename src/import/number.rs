//! Numbers as people and spreadsheets write them.

use entrain_core::error::{Cause, Result};
use entrain_core::normalise::is_blank;
use unicode_normalization::UnicodeNormalization;

/// With a point or a comma for its decimals, and any kind of minus sign.
pub fn read(text: &str) -> Option<f64> {
    let plain: String = text.trim().nfkc().collect();
    plain.replace(['−', '–'], "-").replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

pub fn is_missing(text: &str) -> bool {
    is_blank(text) || ["na", "n/a", "#n/a", "nan", "null", "none", "-"].contains(&text.trim().to_lowercase().as_str())
}

/// A rating or a judge's score. No scale is as wide as the limit, and within it no sum overflows.
pub fn optional(text: &str) -> Result<Option<f64>> {
    let number = || {
        read(text)
            .filter(|number| number.abs() < 1e15)
            .ok_or_else(|| Cause::NotANumber { value: text.chars().take(40).collect() })
    };
    Ok((!is_missing(text)).then(number).transpose()?)
}
