//! A summary as the command line and the JavaScript module give it: with names, and with turns numbered from 1.

use entrain_core::language::Language;
use entrain_core::locale::Locale;
use entrain_core::signature::Signature;
use entrain_core::spreadsheet::guarded;
use entrain_style::Dimension;
use serde::{Deserialize, Serialize};

use crate::claims::join;
use crate::result::{Comparison, Contrast, Pair, Pattern, Summary};

/// One pair of speakers, or a whole dialogue that has no pair.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub dialogue: String,
    pub speakers: Vec<String>,
    pub pattern: Pattern,
    pub mover: Option<String>,
    pub text: String,
    pub too_little: bool,
    pub turns: usize,
    pub only_on: Option<Dimension>,
    pub from_turn: Option<usize>,
    pub gap_start: Option<f64>,
    pub gap_end: Option<f64>,
    pub p: Option<f64>,
    pub shifts: Vec<ShiftRow>,
    pub contrasts: Vec<Contrast>,
    pub evidence_turns: Vec<usize>,
    pub borrowed: Vec<BorrowingRow>,
    pub comparison: Option<Comparison>,
    pub language: Language,
    pub signature: Signature,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ShiftRow {
    pub speaker: String,
    pub dimension: Dimension,
    pub from: f64,
    pub to: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct BorrowingRow {
    pub phrase: String,
    pub lender: String,
    pub borrower: String,
    pub source_turn: usize,
    pub turn: usize,
}

impl Row {
    /// Its cells for a spreadsheet, each with the name of its column.
    pub fn record(&self) -> Vec<(String, String)> {
        let speaker = |index: usize| guarded(self.speakers.get(index).map_or("", String::as_str));
        let mut shifts = Vec::new();
        for shift in &self.shifts {
            shifts.push(format!("{}: {} {} → {}", shift.speaker, shift.dimension.id(), shift.from, shift.to));
        }
        let mut borrowed = Vec::new();
        for borrowing in &self.borrowed {
            borrowed.push(format!("{} ({} → {})", borrowing.phrase, borrowing.lender, borrowing.borrower));
        }
        let comparison = self.comparison.as_ref();
        let cells = [
            ("dialogue", guarded(&self.dialogue)),
            ("speaker_1", speaker(0)),
            ("speaker_2", speaker(1)),
            ("pattern", self.pattern.name().to_owned()),
            ("mover", guarded(self.mover.as_deref().unwrap_or_default())),
            ("text", guarded(&self.text)),
            ("too_little", self.too_little.to_string()),
            ("turns", self.turns.to_string()),
            ("only_on", cell(self.only_on.map(Dimension::id))),
            ("from_turn", cell(self.from_turn)),
            ("gap_start", cell(self.gap_start)),
            ("gap_end", cell(self.gap_end)),
            ("p", cell(self.p)),
            ("shifts", guarded(&shifts.join("; "))),
            ("borrowed", guarded(&borrowed.join("; "))),
            ("reference_corpus", cell(comparison.map(|comparison| &comparison.corpus))),
            ("reference_share_below", cell(comparison.map(|comparison| comparison.share_below))),
            ("language", self.language.code().to_owned()),
            ("signature", self.signature.to_string()),
        ];
        cells.into_iter().map(|(name, cell)| (name.to_owned(), cell)).collect()
    }
}

fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

impl Summary {
    /// A row for each pair, and never none, so that no dialogue goes missing from the output.
    pub fn rows(&self, locale: Locale) -> Vec<Row> {
        if self.pairs.is_empty() {
            return vec![self.row_without_pair(locale)];
        }
        self.pairs.iter().map(|pair| self.row(pair, locale)).collect()
    }

    fn row_without_pair(&self, locale: Locale) -> Row {
        Row {
            dialogue: self.dialogue.clone(),
            speakers: self.speakers.clone(),
            pattern: Pattern::Unclear,
            mover: None,
            text: self.text(locale),
            too_little: true,
            turns: self.turn_count,
            only_on: None,
            from_turn: None,
            gap_start: None,
            gap_end: None,
            p: None,
            shifts: Vec::new(),
            contrasts: Vec::new(),
            evidence_turns: Vec::new(),
            borrowed: Vec::new(),
            comparison: None,
            language: self.language,
            signature: self.signature.clone(),
        }
    }

    fn row(&self, pair: &Pair, locale: Locale) -> Row {
        let name = |speaker: usize| self.speakers[speaker].clone();
        let mut shifts = Vec::new();
        for shift in &pair.shifts {
            let speaker = name(shift.speaker);
            shifts.push(ShiftRow { speaker, dimension: shift.dimension, from: shift.from, to: shift.to });
        }
        let mut borrowed = Vec::new();
        for borrowing in &pair.borrowings {
            borrowed.push(BorrowingRow {
                phrase: borrowing.phrase.clone(),
                lender: name(borrowing.lender),
                borrower: name(borrowing.borrower),
                source_turn: borrowing.source.turn + 1,
                turn: borrowing.taken.turn + 1,
            });
        }
        Row {
            dialogue: self.dialogue.clone(),
            speakers: pair.speakers.map(name).to_vec(),
            pattern: pair.pattern,
            mover: pair.mover.map(name),
            text: join(&self.pair_claims(pair, locale), locale),
            too_little: pair.too_little,
            turns: pair.turn_count,
            only_on: pair.only_on,
            from_turn: pair.from_turn.map(|turn| turn + 1),
            gap_start: pair.gap_start,
            gap_end: pair.gap_end,
            p: pair.p,
            shifts,
            contrasts: pair.contrasts.clone(),
            evidence_turns: pair.evidence.turns.iter().map(|turn| turn + 1).collect(),
            borrowed,
            comparison: pair.comparison.clone(),
            language: self.language,
            signature: self.signature.clone(),
        }
    }
}
