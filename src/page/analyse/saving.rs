//! Writing scores to a file, some rows at a time, so that the page takes input meanwhile.

use entrain_analysis::measure::Measure;
use entrain_analysis::report::{SpeakerRow, TurnRow};
use entrain_core::dialogue::Columns;
use entrain_core::notice::Message;
use entrain_export::{self as export, OwnColumns, Record};

use super::held::HeldScores;
use super::rows::Rows;
use crate::browser::TextFile;
use crate::client::pause;
use crate::job::ByAddress;

const ROWS_BETWEEN_PAUSES: usize = 500;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Turns,
    Means,
    Json,
}

#[derive(Clone, PartialEq)]
pub enum Source {
    Shown(ByAddress<Rows>, ByAddress<Vec<SpeakerRow>>),
    Corpus(ByAddress<HeldScores>),
}

type Reader<'a, T> = Box<dyn Iterator<Item = Result<T, Message>> + 'a>;

impl Source {
    fn turns(&self) -> Reader<'_, TurnRow> {
        match self {
            Source::Shown(rows, _) => Box::new((0..rows.len()).map(|turn| rows.merged(turn))),
            Source::Corpus(scores) => Box::new(scores.reports.iter().flat_map(|report| report.turns.iter())),
        }
    }

    fn speakers(&self) -> Reader<'_, SpeakerRow> {
        match self {
            Source::Shown(_, speakers) => Box::new(speakers.iter().cloned().map(Ok)),
            Source::Corpus(scores) => Box::new(scores.reports.iter().flat_map(|report| report.speakers.iter())),
        }
    }
}

pub async fn write(kind: Kind, source: Source, measures: &[Measure]) -> Result<TextFile, Message> {
    match kind {
        Kind::Turns => {
            let record = |row: &TurnRow| export::turn_record(row, measures);
            write_csv("entrain-turns.csv", source.turns(), |row| &row.columns, record).await
        }
        Kind::Means => {
            let record = |row: &SpeakerRow| export::speaker_record(row, measures);
            write_csv("entrain-means.csv", source.speakers(), |row| &row.columns, record).await
        }
        Kind::Json => write_json(source.turns()).await,
    }
}

/// Empty once no row is left.
async fn next_rows<T>(reader: &mut Reader<'_, T>) -> Result<Vec<T>, Message> {
    let mut rows = Vec::new();
    for row in reader.take(ROWS_BETWEEN_PAUSES) {
        rows.push(row?);
    }
    pause().await;
    Ok(rows)
}

async fn write_csv<T>(
    name: &'static str,
    mut reader: Reader<'_, T>,
    columns: fn(&T) -> &Columns,
    record: impl Fn(&T) -> Record,
) -> Result<TextFile, Message> {
    // The header names the user's own columns, so all rows are read before one is written.
    let mut batches = Vec::new();
    loop {
        let rows = next_rows(&mut reader).await?;
        if rows.is_empty() {
            break;
        }
        batches.push(rows);
    }
    let own = OwnColumns::new(batches.iter().flatten().map(columns));
    let file = TextFile::new(name, "text/csv");
    file.add(&export::for_excel(""));
    for (place, rows) in batches.into_iter().enumerate() {
        pause().await;
        file.add(&export::csv(rows.iter().map(|row| own.added(record(row), columns(row))), place == 0));
    }
    Ok(file)
}

async fn write_json(mut reader: Reader<'_, TurnRow>) -> Result<TextFile, Message> {
    let file = TextFile::new("entrain-turns.json", "application/json");
    file.add("[");
    let mut separator = "";
    loop {
        let rows = next_rows(&mut reader).await?;
        if rows.is_empty() {
            break;
        }
        let list = serde_json::to_string_pretty(&rows).expect("a row is plain data");
        file.add(separator);
        file.add(&list["[".len()..list.len() - "\n]".len()]);
        separator = ",";
    }
    file.add("\n]");
    Ok(file)
}
