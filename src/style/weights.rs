//! How much each scale and each habit counts in a comparison. The program in `fit/` writes `data/weights.*.tsv`.

use std::fmt;
use std::sync::LazyLock;

use entrain_core::language::Language;

use crate::dimension::Dimension;
use crate::habit::Habits;
use crate::lexicon::data_lines;

#[derive(Debug, Clone, PartialEq)]
pub struct Weights {
    /// The log-odds of two texts of usual length that show nothing.
    pub start: f64,
    /// Takes out the drift with length that the rows leave.
    pub length: f64,
    /// The register, the dimensions, and then the habits.
    pub rows: Vec<Row>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Row {
    pub name: String,
    pub agreement: f64,
    pub gap: f64,
    /// The share of each option among writers in general.
    pub usual: Vec<f64>,
    /// How each share changes with length alone: a long turn has more room for a comma, whoever writes it.
    pub by_length: Vec<f64>,
}

static ENGLISH: LazyLock<Weights> = LazyLock::new(|| Weights::built_in(include_str!("data/weights.en.tsv")));
static JAPANESE: LazyLock<Weights> = LazyLock::new(|| Weights::built_in(include_str!("data/weights.ja.tsv")));

impl Weights {
    pub fn of(language: Language) -> &'static Weights {
        match language {
            Language::En => &ENGLISH,
            Language::Ja => &JAPANESE,
        }
    }

    /// The right rows for a language, with every number 0.
    pub fn blank(language: Language) -> Weights {
        let mut rows = vec![Row::blank("register", 2)];
        for dimension in Dimension::ALL {
            rows.push(Row::blank(dimension.id(), 2));
        }
        for habit in &Habits::of(language).list {
            rows.push(Row::blank(habit.name, habit.options.len()));
        }
        Weights { start: 0.0, length: 0.0, rows }
    }

    /// What each of a comparison's terms is multiplied by.
    pub fn factors(&self) -> Vec<f64> {
        let mut factors = vec![self.start, self.length];
        for row in &self.rows {
            factors.extend([row.agreement, row.gap]);
        }
        factors
    }

    /// Reads what `Display` writes.
    pub fn parse(file: &str) -> Option<Weights> {
        let mut lines = data_lines(file);
        let start = lines.next()?.strip_prefix("start\t")?.parse().ok()?;
        let length = lines.next()?.strip_prefix("length\t")?.parse().ok()?;
        let mut rows = Vec::new();
        for line in lines {
            let mut cells = line.split('\t');
            rows.push(Row {
                name: cells.next()?.to_owned(),
                agreement: cells.next()?.parse().ok()?,
                gap: cells.next()?.parse().ok()?,
                usual: parse_list(cells.next()?)?,
                by_length: parse_list(cells.next()?)?,
            });
        }
        Some(Weights { start, length, rows })
    }

    fn built_in(file: &str) -> Weights {
        Weights::parse(file).expect("the built-in weights are well formed")
    }
}

impl Row {
    fn blank(name: &str, options: usize) -> Row {
        Row {
            name: name.to_owned(),
            agreement: 0.0,
            gap: 0.0,
            usual: vec![0.0; options],
            by_length: vec![0.0; options],
        }
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "start\t{:.3}", self.start)?;
        writeln!(formatter, "length\t{:.3}", self.length)?;
        for row in &self.rows {
            let usual = format_list(&row.usual);
            let by_length = format_list(&row.by_length);
            writeln!(formatter, "{}\t{:.3}\t{:.3}\t{usual}\t{by_length}", row.name, row.agreement, row.gap)?;
        }
        Ok(())
    }
}

fn parse_list(cell: &str) -> Option<Vec<f64>> {
    cell.split(' ').map(|number| number.parse().ok()).collect()
}

fn format_list(numbers: &[f64]) -> String {
    let texts: Vec<String> = numbers.iter().map(|number| format!("{number:.3}")).collect();
    texts.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weights_were_fitted_to_the_habits_as_they_are_now() {
        let layout = |weights: &Weights| -> Vec<(String, usize)> {
            weights.rows.iter().map(|row| (row.name.clone(), row.usual.len())).collect()
        };
        for language in [Language::En, Language::Ja] {
            assert_eq!(layout(Weights::of(language)), layout(&Weights::blank(language)));
        }
    }
}
