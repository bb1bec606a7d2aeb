//! `entrain correlate`.

use entrain_analysis::study::Study;
use entrain_analysis::study::outcomes::Association;
use entrain_core::dialogue::Dialogue;
use entrain_core::error::{Cause, Error, Result};
use entrain_core::locale::Locale;
use entrain_export as export;
use entrain_export::study::{records, sections};

use super::design::DesignArguments;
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
    questions: DesignArguments,
    #[command(flatten)]
    scoring: Scoring,
}

pub fn run(Arguments { format, inputs, questions, scoring }: Arguments) -> Result<()> {
    let settings = scoring.settings(&inputs)?;
    let loaded = inputs.read()?;
    loaded.check_labels()?;
    let dialogues: Vec<&Dialogue> = loaded.dialogues.iter().collect();
    let design = questions.design();
    design.check(&dialogues)?;
    if design.outcomes.is_empty() && dialogues.iter().all(|dialogue| dialogue.ratings.is_empty()) {
        return Err(Error::from(Cause::NoRatings).in_file(&loaded.corpus.files[0].name));
    }
    let study = Study::new(&dialogues, &scoring.reports(&settings, &inputs, &loaded)?, &settings, &design)?;
    let text = if design.outcomes.is_empty() { ratings(&study, format)? } else { outcomes(&study, format)? };
    output::print(&text)?;
    loaded.check_whole()
}

fn ratings(study: &Study, format: Format) -> Result<String> {
    let ratings = study.ratings.as_ref().ok_or(Cause::NoRatings)?;
    let rows = ratings.correlations.iter();
    let signature = &study.signatures();
    match format {
        Format::Jsonl => output::json_lines(&rows.map(|row| Signed { row, signature }).collect::<Vec<_>>()),
        Format::Csv => Ok(export::csv(rows.map(|row| records::correlation(row, signature)), true)),
        Format::Table => Ok(format!("{}{signature}\n", output::section(&sections::ratings(ratings, Locale::En)))),
    }
}

fn outcomes(study: &Study, format: Format) -> Result<String> {
    let rows: Vec<_> = study.associations().map(|row| Association { points: Vec::new(), ..row.clone() }).collect();
    let signature = &study.signatures();
    match format {
        Format::Jsonl => output::json_lines(&rows.iter().map(|row| Signed { row, signature }).collect::<Vec<_>>()),
        Format::Csv => Ok(export::csv(rows.iter().map(|row| records::association(row, signature)), true)),
        Format::Table => Ok(format!("{}{signature}\n", output::section(&sections::outcomes(study, Locale::En)))),
    }
}
