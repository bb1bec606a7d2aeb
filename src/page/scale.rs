//! Fixed scales and number formats, so that one picture can be compared with another.

use entrain_analysis::measure::Measure;
use entrain_export::chart::Ink;

use crate::text::Text;

pub use entrain_analysis::report::number;

/// How far from a perfect match a scale runs.
pub fn reach(measure: Measure) -> f64 {
    let (far, close) = ends(measure);
    (far - close).abs()
}

/// The values drawn as farthest and as closest. The rare score beyond them is drawn at the edge.
pub fn ends(measure: Measure) -> (f64, f64) {
    (measure.definition().far, measure.definition().close)
}

/// From 0, far, to 1, close.
pub fn closeness(measure: Measure, value: f64) -> f64 {
    let (far, close) = ends(measure);
    // The far end of a distance would be −0.
    ((value - far) / (close - far)).clamp(0.0, 1.0).abs()
}

/// A score as Analyse shows it: from 0 to 100, and higher is closer for every measure.
pub fn points(measure: Measure, value: Option<f64>) -> String {
    number(value.map(|value| 100.0 * closeness(measure, value)), 0)
}

/// The default measures go by what they follow, since a student reads them first.
pub fn plain_name(measure: Measure, text: &Text) -> String {
    if Measure::DEFAULT.contains(&measure) { text.of("plain-name", measure) } else { text.measure(measure) }
}

pub fn plain_about(measure: Measure, text: &Text) -> String {
    if Measure::DEFAULT.contains(&measure) { text.of("plain-about", measure) } else { text.about(measure) }
}

/// The class that gives a speaker's colour, by the order of first speaking.
pub fn speaker_class(index: usize) -> String {
    Ink::Series(index).class()
}
