//! Praat's TextGrid. Its long and short forms hold the same numbers and quoted strings, and Praat ignores the rest.

use entrain_core::corpus::Format;
use entrain_core::error::{Cause, Result};

use super::tiers::{self, Span, Tier};
use crate::collector::Collector;
use crate::lines;

pub fn is_one(text: &str) -> bool {
    text.contains("ooTextFile") && lines::opening(text).take(2).any(|line| line.contains("\"TextGrid\""))
}

pub fn read(text: &str, collected: &mut Collector) -> Result<Format> {
    let mut values = Values { rest: text };
    let Some(found) = read_tiers(&mut values) else {
        let line = text[..text.len() - values.rest.len()].matches('\n').count() + 1;
        return Err(Cause::BrokenTextGrid.at_line(line));
    };
    tiers::push(found, None, collected)?;
    Ok(Format::Textgrid)
}

fn read_tiers(values: &mut Values) -> Option<Vec<Tier>> {
    let _file_type = values.string()?;
    let _class = values.string()?;
    let _extent = [values.number()?, values.number()?];
    let mut found = Vec::new();
    for _ in 0..values.number()? as usize {
        let has_intervals = values.string()? == "IntervalTier";
        let mut tier = Tier { name: values.string()?, ..Tier::default() };
        let _extent = [values.number()?, values.number()?];
        for _ in 0..values.number()? as usize {
            let start = values.number()?;
            if has_intervals {
                let _end = values.number()?;
            }
            tier.spans.push(Span { start, text: values.string()? });
        }
        // The other kind marks points in time, such as tones.
        if has_intervals {
            found.push(tier);
        }
    }
    Some(found)
}

struct Values<'a> {
    rest: &'a str,
}

impl Values<'_> {
    /// Moves to the next string, or the next number that stands alone.
    fn skip_labels(&mut self) {
        loop {
            self.rest = self.rest.trim_start_matches(|c: char| c.is_whitespace() || c == '=');
            if self.rest.is_empty() || self.rest.starts_with(|c: char| c == '"' || c == '-' || c.is_ascii_digit()) {
                return;
            }
            let ends_label =
                |c: char| if self.rest.starts_with('!') { c == '\n' } else { c.is_whitespace() || c == '=' };
            let length = self.rest.find(ends_label).unwrap_or(self.rest.len());
            self.rest = &self.rest[length..];
        }
    }

    fn number(&mut self) -> Option<f64> {
        self.skip_labels();
        let (word, rest) = self.rest.split_at(self.rest.find(char::is_whitespace).unwrap_or(self.rest.len()));
        let number = word.parse().ok()?;
        self.rest = rest;
        Some(number)
    }

    /// A quote within it is written twice.
    fn string(&mut self) -> Option<String> {
        self.skip_labels();
        let mut string = String::new();
        loop {
            let (part, rest) = self.rest.strip_prefix('"')?.split_once('"')?;
            string.push_str(part);
            self.rest = rest;
            if !rest.starts_with('"') {
                return Some(string);
            }
            string.push('"');
        }
    }
}
