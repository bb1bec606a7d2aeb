//! An axis and its ticks.

/// A longer name loses its middle, since like names tend to differ at their ends. The chart's table has it whole.
const NAME_LETTERS: usize = 120;
const MOST_STEPS: f64 = 6.0;

#[derive(Debug, Clone, PartialEq)]
pub struct Axis {
    pub label: String,
    /// The values at the left or bottom, and at the right or top.
    pub from: f64,
    pub to: f64,
    pub ticks: Vec<(f64, String)>,
    pub has_grid: bool,
}

impl Axis {
    /// With ticks at round numbers.
    pub fn numbers(label: impl Into<String>, from: f64, to: f64) -> Self {
        let low = from.min(to);
        let high = from.max(to);
        let power = 10f64.powf(((high - low) / MOST_STEPS).log10().floor());
        let step =
            [1.0, 2.0, 5.0, 10.0].map(|digit| digit * power).into_iter().find(|step| (high - low) / step <= MOST_STEPS);
        let ticks = step.filter(|step| step.is_normal()).map_or_else(Vec::new, |step| {
            let decimals = (-step.log10()).ceil().clamp(0.0, 6.0) as usize;
            let values =
                (0..=MOST_STEPS as usize).map(|index| ((low / step - 1e-9).ceil() + index as f64) * step + 0.0);
            let tick = |value: f64| (value, format!("{value:.decimals$}").replace('-', "−"));
            values.filter(|&value| value <= high + step * 1e-9).map(tick).collect()
        });
        Axis { label: label.into(), from, to, ticks, has_grid: true }
    }

    /// Holds all the values, with some room at each end.
    pub fn around(label: impl Into<String>, values: impl IntoIterator<Item = f64>) -> Self {
        let (low, high) =
            values.into_iter().fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)));
        let (low, high) = if low <= high { (low, high) } else { (0.0, 1.0) };
        let room = if low < high { (high / 10.0 - low / 10.0).max(1e-6) } else { 0.5 };
        Axis::numbers(label, low - room, high + room)
    }

    /// The names stand at 0, 1, 2…
    pub fn names(label: impl Into<String>, names: impl IntoIterator<Item = String>) -> Self {
        let mut ticks = Vec::new();
        for (place, name) in names.into_iter().enumerate() {
            ticks.push((place as f64, shortened(name)));
        }
        Axis { label: label.into(), from: -0.5, to: ticks.len() as f64 - 0.5, ticks, has_grid: false }
    }

    pub fn reversed(self) -> Self {
        Axis { from: self.to, to: self.from, ..self }
    }

    /// From 0 to 1. The rare value beyond the ends is drawn at the edge.
    pub fn share(&self, value: f64) -> f64 {
        Some((value - self.from) / (self.to - self.from))
            .filter(|share| !share.is_nan())
            .map_or(0.5, |share| share.clamp(0.0, 1.0))
    }
}

fn shortened(name: String) -> String {
    let letters: Vec<char> = name.chars().collect();
    if letters.len() <= NAME_LETTERS {
        return name;
    }
    let start: String = letters[..NAME_LETTERS / 2].iter().collect();
    let end: String = letters[letters.len() - NAME_LETTERS / 2..].iter().collect();
    format!("{start}…{end}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round_and_any_values_give_an_axis() {
        let labels = |axis: Axis| axis.ticks.into_iter().map(|(_, label)| label).collect::<Vec<_>>().join(" ");
        assert_eq!(labels(Axis::numbers("", 1.0, -0.5)), "−0.5 0.0 0.5 1.0");
        assert_eq!(labels(Axis::numbers("", 0.5, 308.5)), "100 200 300");
        for values in [&[][..], &[3.0], &[f64::MIN, f64::MAX], &[1e300, 1e300]] {
            assert!((0.0..=1.0).contains(&Axis::around("", values.iter().copied()).share(3.0)));
        }
    }
}
