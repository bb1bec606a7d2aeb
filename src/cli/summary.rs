//! `entrain summary`.

use entrain_core::error::Result;
use entrain_core::language::Language;
use entrain_core::locale::Locale;
use entrain_summary::{Summariser, Summary};

use super::input::Inputs;
use super::output::{self, Format};
use super::progress;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
    /// The language of the dialogues [default: recognised in each]
    #[arg(long, value_enum)]
    language: Option<Language>,
    /// The language that the sentences are written in [default: each dialogue's own]
    #[arg(long, value_enum)]
    report_language: Option<Locale>,
    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(Arguments { format, language, report_language, inputs }: Arguments) -> Result<()> {
    let loaded = inputs.read()?;
    let turn_count: usize = loaded.dialogues.iter().map(|dialogue| dialogue.turns.len()).sum();
    let bar = progress::bar("", turn_count as u64);
    let mut csv = output::Csv::default();
    for dialogue in &loaded.dialogues {
        let mut summariser = Summariser::new(dialogue, language);
        while summariser.read_next_turn() {
            bar.inc(1);
        }
        let summary = summariser.finish();
        let locale = report_language.unwrap_or(summary.own_locale());
        let text = match format {
            Format::Jsonl => output::json_lines(&summary.rows(locale))?,
            Format::Csv => csv.text(summary.rows(locale).iter().map(|row| row.record())),
            Format::Table => for_reading(&summary, locale),
        };
        bar.suspend(|| {
            if let Some(notice) = summary.notice() {
                output::warn(&dialogue.id, &(&notice).into());
            }
            output::print(&text)
        })?;
    }
    drop(bar);
    if format == Format::Table {
        output::print(&format!("{}\n", entrain_summary::signature()))?;
    }
    loaded.check_whole()
}

/// A sentence a line. A group's sentences are followed by a table of its pairs.
fn for_reading(summary: &Summary, locale: Locale) -> String {
    let sentences = summary.claims(locale).into_iter().map(|claim| vec![claim.text]);
    let mut text = output::table(&summary.title(locale), sentences);
    if summary.pairs.len() > 1 {
        let mut rows = Vec::new();
        for pair in &summary.pairs {
            let sentence = summary.pair_claims(pair, locale).remove(0).text;
            rows.push(vec![pair.pattern.name().to_owned(), sentence]);
        }
        text += &output::table(&summary.pairs_title(locale), rows);
    }
    text
}
