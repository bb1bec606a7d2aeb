//! Printing the rankings.

use std::collections::{BTreeMap, HashSet};

use entrain_analysis::rerank::{Entry, Method, Reranked, Term, id_text};
use entrain_core::choice::name_of;
use entrain_core::error::Result;
use entrain_core::locale::Locale;

use crate::output::{self, Csv, Format, number};

/// Prints the cases in input order, although those of one language are ranked together.
pub struct Printer {
    format: Format,
    csv: Csv,
    /// Each case's JSON has all its notices. The terminal gets most wordings once.
    told: HashSet<String>,
    waiting: BTreeMap<usize, Reranked>,
    next_place: usize,
}

impl Printer {
    pub fn new(format: Format) -> Self {
        Printer { format, csv: Csv::default(), told: HashSet::new(), waiting: BTreeMap::new(), next_place: 0 }
    }

    pub fn add(&mut self, place: usize, result: Reranked) -> Result<()> {
        self.waiting.insert(place, result);
        while let Some(result) = self.waiting.remove(&self.next_place) {
            self.print(&result)?;
            self.next_place += 1;
        }
        Ok(())
    }

    fn print(&mut self, result: &Reranked) -> Result<()> {
        for notice in &result.notices {
            if self.told.insert(notice.message.clone()) || notice.code == "all-poor" {
                output::warn(&format!("case {}", id_text(&result.id)), notice);
            }
        }
        let text = match self.format {
            Format::Jsonl => output::json_lines(&[result])?,
            Format::Csv => self.csv.text(entrain_export::ranking_records(result)),
            Format::Table if result.method == Method::Paper => {
                format!("{}{}\n\n", paper_table(result), result.signature)
            }
            Format::Table => format!("{}{}\n\n", balanced_table(result), result.signature),
        };
        output::print(&text)
    }
}

fn paper_table(result: &Reranked) -> String {
    let header = ["rank", "was", "score", "likelihood", "entrainment", "logprob", "lid", ""];
    let mut rows = vec![header.map(str::to_owned).to_vec()];
    for (place, entry) in result.ranking.iter().enumerate() {
        let mut row = vec![(place + 1).to_string(), entry.likelihood_rank.to_string()];
        row.extend([entry.score, entry.likelihood_term, entry.entrainment_term, entry.logprob, entry.lid].map(number));
        row.push(match entry.reason {
            Some(reason) => format!("{} [{}]", entry.text, name_of(reason)),
            None if entry.echo => format!("{} [echo]", entry.text),
            None => entry.text.clone(),
        });
        rows.push(row);
    }
    let kind = name_of(result.target_kind).replace('_', " ");
    output::table(&format!("case {}, target {} ({kind})", id_text(&result.id), number(result.target)), rows)
}

fn balanced_table(result: &Reranked) -> String {
    let value = |entry: &Entry, term| entry.terms.and_then(|terms| terms.get(term));
    let mut terms = Term::ALL.to_vec();
    terms.retain(|&term| result.ranking.iter().any(|entry| value(entry, term).is_some()));

    let mut header = vec!["rank", "score", "grade"];
    header.extend(terms.iter().map(|term| term.id()));
    header.push("");
    let mut rows = vec![header.into_iter().map(str::to_owned).collect()];
    for (place, entry) in result.ranking.iter().enumerate() {
        let mut row = vec![(place + 1).to_string(), number(entry.score), entry.grade.map(name_of).unwrap_or_default()];
        row.extend(terms.iter().map(|&term| number(value(entry, term))));
        let why = match entry.reason {
            Some(reason) => name_of(reason),
            None => entry.remarks_in(Locale::En).join("; "),
        };
        row.push(format!("{} [{why}]", entry.text));
        rows.push(row);
    }
    output::table(&format!("case {}, balanced", id_text(&result.id)), rows)
}
