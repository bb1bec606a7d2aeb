//! The user's own columns, at the end of an exported row.

use std::borrow::Borrow;
use std::collections::HashSet;
use std::sync::Arc;

use entrain_core::dialogue::Columns;
use entrain_core::spreadsheet::guarded;

use crate::Record;

/// Every row of a file has the same columns, so their names are gathered first.
pub struct OwnColumns {
    names: Vec<Arc<str>>,
}

impl OwnColumns {
    pub fn new(rows: impl IntoIterator<Item = impl Borrow<Columns>>) -> Self {
        let mut seen = HashSet::new();
        let mut names = Vec::new();
        for row in rows {
            for (name, _) in row.borrow() {
                if seen.insert(name.clone()) {
                    names.push(name.clone());
                }
            }
        }
        OwnColumns { names }
    }

    /// A name that the record has already gets `_input` after it.
    pub fn added(&self, mut record: Record, columns: &Columns) -> Record {
        for name in &self.names {
            let mut heading = guarded(name);
            while record.iter().any(|(taken, _)| taken.eq_ignore_ascii_case(&heading)) {
                heading += "_input";
            }
            let value = columns.iter().find(|(own, _)| own == name).map_or("", |(_, value)| value);
            // A negative number is no formula, and must stay a number.
            let is_number = value.parse::<f64>().is_ok_and(f64::is_finite);
            record.push((heading, if is_number { value.to_owned() } else { guarded(value) }));
        }
        record
    }
}
