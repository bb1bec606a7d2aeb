//! Figures as they are shown to people.

use entrain_core::locale::Locale;
use entrain_core::wording::Wording;
use serde::{Deserialize, Serialize};

const MISSING: &str = "–";

/// Cells as they are to be shown.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl Table {
    pub fn new(header: &[Wording], locale: Locale, rows: impl Iterator<Item = Vec<String>>) -> Self {
        Table { header: header.iter().map(|name| name.get(locale)).collect(), rows: rows.collect() }
    }

    pub fn without_empty_columns(self) -> Self {
        let is_filled = |column: usize| column == 0 || self.rows.iter().any(|row| row[column] != MISSING);
        let kept: Vec<usize> = (0..self.header.len()).filter(|&column| is_filled(column)).collect();
        let pick = |cells: &Vec<String>| kept.iter().map(|&column| cells[column].clone()).collect();
        Table { header: pick(&self.header), rows: self.rows.iter().map(pick).collect() }
    }
}

pub fn estimate(value: Option<f64>, ends: Option<(f64, f64)>, decimals: usize) -> String {
    let interval =
        ends.map(|(low, high)| format!(" [{}, {}]", number(Some(low), decimals), number(Some(high), decimals)));
    number(value, decimals) + &interval.unwrap_or_default()
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

pub fn number(value: Option<f64>, decimals: usize) -> String {
    value.map_or_else(|| MISSING.to_owned(), |value| format!("{value:.decimals$}").replace('-', "−"))
}

pub fn p_text(p: Option<f64>) -> String {
    if p.is_some_and(|p| p < 0.001) { "<0.001".to_owned() } else { number(p, 3) }
}
