//! A part of a report.

use entrain_analysis::report::Table;
use entrain_core::locale::Locale;
use entrain_core::wording::Wording;

use crate::chart::Chart;

/// A table under its heading. The page, the report and the terminal all show these.
pub struct Section {
    pub id: &'static str,
    pub title: String,
    pub lead: String,
    pub table: Table,
    /// Each with a name for its file.
    pub charts: Vec<(String, Chart)>,
}

impl Section {
    pub fn new(id: &'static str, [title, lead]: [Wording; 2], table: Table, locale: Locale) -> Self {
        let [title, lead] = [title, lead].map(|wording| wording.get(locale));
        Section { id, title, lead, table: table.without_empty_columns(), charts: Vec::new() }
    }
}
