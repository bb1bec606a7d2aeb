//! Fixed scales and number formats, so that one picture can be compared with another.

use crate::measure::{Family, Measure};

const SPEAKER_COLOURS: usize = 6;

/// How far from a perfect match a scale runs. Unrelated unit vectors are √2 apart, and centred
/// ones often have a negative cosine.
pub fn reach(measure: Measure) -> f64 {
    if measure.family() == Family::Bert { 1.0 } else { 1.5 }
}

/// The values drawn as farthest and as closest. The rare score beyond them is drawn at the edge.
pub fn ends(measure: Measure) -> (f64, f64) {
    let reach = reach(measure);
    if measure.is_distance() { (reach, 0.0) } else { (1.0 - reach, 1.0) }
}

/// From 0, far, to 1, close.
pub fn closeness(measure: Measure, value: f64) -> f64 {
    let (far, close) = ends(measure);
    ((value - far) / (close - far)).clamp(0.0, 1.0)
}

pub fn number(value: Option<f64>, decimals: usize) -> String {
    value.map_or_else(|| "–".to_owned(), |value| format!("{value:.decimals$}").replace('-', "−"))
}

/// The class that gives a speaker's colour, by the order of first speaking.
pub fn speaker_class(index: usize) -> String {
    format!("speaker-{}", index % SPEAKER_COLOURS)
}
