//! `entrain score`.

use entrain_analysis::chance::corpus;
use entrain_analysis::report::{Report, own_columns};
use entrain_analysis::settings::{Level, Settings};
use entrain_core::error::Result;
use entrain_core::locale::Locale;
use entrain_core::say;
use entrain_export as export;
use entrain_export::OwnColumns;
use entrain_export::study::sections;

use super::input::Inputs;
use super::output::{self, Format, Signed};
use super::score_table::table;
use super::scoring::Scoring;

#[derive(clap::Args)]
pub struct Arguments {
    /// What a row stands for
    #[arg(long, value_enum, default_value = "turn")]
    level: Level,
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    scoring: Scoring,
}

pub fn run(Arguments { level, format, inputs, scoring }: Arguments) -> Result<()> {
    let settings = scoring.settings(&inputs)?;
    let loaded = inputs.read()?;
    let measures = &settings.measures;
    let mut csv = output::Csv::default();
    let mut signatures = Vec::new();
    let mut summaries = Vec::new();
    let by_speaker = level == Level::Dialogue;
    let own = OwnColumns::new(loaded.dialogues.iter().flat_map(|dialogue| own_columns::of_rows(dialogue, by_speaker)));
    let wants_corpus = level == Level::Corpus || (settings.chance.is_some() && loaded.dialogues.len() > 1);
    scoring.run(&settings, &inputs, &loaded, |Report { turns, speakers }| {
        let signature = &speakers[0].signature;
        if !signatures.contains(signature) {
            signatures.push(signature.clone());
        }
        output::print(&match (format, level) {
            (_, Level::Corpus) => String::new(),
            (Format::Jsonl, Level::Turn) => output::json_lines(&turns)?,
            (Format::Jsonl, Level::Dialogue) => output::json_lines(&speakers)?,
            (Format::Csv, Level::Turn) => {
                csv.text(turns.iter().map(|row| own.added(export::turn_record(row, measures), &row.columns)))
            }
            (Format::Csv, Level::Dialogue) => {
                csv.text(speakers.iter().map(|row| own.added(export::speaker_record(row, measures), &row.columns)))
            }
            (Format::Table, Level::Turn) => table(&turns, &speakers, measures),
            (Format::Table, Level::Dialogue) => table(&[], &speakers, measures),
        })?;
        if wants_corpus {
            summaries.push(Report { turns: Vec::new(), speakers });
        }
        Ok(())
    })?;
    if wants_corpus {
        print_corpus(&summaries, &settings, level, format)?;
    }
    if format == Format::Table {
        output::print(&(say!(Locale::En, "table-key") + "\n"))?;
        for signature in signatures {
            output::print(&format!("{signature}\n"))?;
        }
    }
    loaded.check_whole()
}

fn print_corpus(reports: &[Report], settings: &Settings, level: Level, format: Format) -> Result<()> {
    let rows = corpus::rows(reports, &settings.measures, settings.seed);
    let signature = &reports[0].speakers[0].signature;
    let table = output::section(&sections::corpus(&rows, Locale::En));
    match (format, level) {
        (Format::Table, _) => output::print(&table),
        (Format::Jsonl, Level::Corpus) => {
            output::print(&output::json_lines(&rows.iter().map(|row| Signed { row, signature }).collect::<Vec<_>>())?)
        }
        (Format::Csv, Level::Corpus) => {
            output::print(&export::csv(rows.iter().map(|row| export::study::records::corpus(row, signature)), true))
        }
        // Rows of another shape would break a reader of the output.
        _ => {
            table.trim_end().lines().for_each(output::tell);
            Ok(())
        }
    }
}
