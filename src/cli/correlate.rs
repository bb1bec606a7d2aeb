//! `entrain correlate`.

use entrain_analysis::study::Study;
use entrain_core::error::{Cause, Error, Result};
use entrain_core::locale::Locale;
use entrain_export as export;
use entrain_export::study::sections;

use super::input::Inputs;
use super::output::{self, Format, Signed};
use super::scoring::Scoring;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    scoring: Scoring,
}

pub fn run(Arguments { format, inputs, scoring }: Arguments) -> Result<()> {
    let (settings, loaded) = (scoring.settings(&inputs)?, inputs.read()?);
    loaded.check_labels()?;
    if loaded.dialogues.iter().all(|dialogue| dialogue.ratings.is_empty()) {
        return Err(Error::from(Cause::NoRatings).in_file(&loaded.corpus.files[0].name));
    }
    let Study { ratings, signature, .. } =
        Study::new(&loaded.dialogues, &scoring.reports(&settings, &inputs, &loaded)?, &settings)?;
    let ratings = ratings.ok_or(Cause::NoRatings)?;
    let (rows, signature) = (ratings.correlations.iter(), &*signature);
    output::print(&match format {
        Format::Jsonl => output::json_lines(&rows.map(|row| Signed { row, signature }).collect::<Vec<_>>())?,
        Format::Csv => export::csv(rows.map(|row| export::study::correlation(row, signature)), true),
        Format::Table => format!("{}{signature}\n", output::section(&sections::ratings(&ratings, Locale::En))),
    })?;
    loaded.check_whole()
}
