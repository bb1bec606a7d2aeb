//! `entrain agree`.

use std::path::PathBuf;

use entrain_core::error::{Cause, Error, Result};
use entrain_core::locale::Locale;
use entrain_export as export;
use entrain_export::agreement as sections;
use entrain_export::section::Section;
use entrain_import::returns::{self, Returns};
use entrain_rating::agree;
use entrain_rating::agree::alpha::Metric;

use super::input::{self, Reader};
use super::output::{self, Format, PendingFile, Signed};

#[derive(clap::Args)]
pub struct Arguments {
    /// Raters' answer files, or tables of dialogue, rater and rating (optionally speaker, turn and question)
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// How numbers are compared. Labels are always nominal
    #[arg(long, visible_alias = "level", value_enum, ignore_case = true, default_value = "ordinal")]
    metric: Metric,
    /// Writes all the ratings as one table, which `entrain correlate --ratings` takes
    #[arg(long, value_name = "FILE")]
    merged: Option<PathBuf>,
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
    #[command(flatten)]
    reader: Reader,
}

pub fn run(Arguments { files, metric, merged: out, format, reader }: Arguments) -> Result<()> {
    out.iter().try_for_each(|out| output::check_writable(out, &files))?;
    let texts = files.iter().map(|path| Ok((input::name(path), reader.text(path)?))).collect::<Result<Vec<_>>>()?;
    let named: Vec<(&str, &str)> = texts.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect();
    let Returns { merged, notices, errors } = returns::read(&named, metric == Metric::Nominal);
    // An α from some of the files could be taken for that of all.
    errors.into_iter().next().map_or(Ok(()), Err)?;
    if merged.rows.is_empty() {
        return Err(Error::from(Cause::NoRatings).in_file(&texts[0].0));
    }
    notices.iter().for_each(|notice| output::tell(format_args!("warning: {}", notice.message)));
    if let Some(out) = &out {
        let table = export::for_excel(&export::csv(merged.rows.iter().map(export::ratings::rating), true));
        PendingFile::create(out)?.finish(table.as_bytes())?;
    }

    let (rows, signature) = (agree::agreements(&merged.rows, metric), &agree::signature());
    for row in rows.iter().filter(|_| format != Format::Table) {
        row.remark.iter().for_each(|remark| {
            output::tell(format_args!("note: {}: {}", row.question, sections::explanation(*remark).get(Locale::En)))
        });
    }
    output::print(&match format {
        Format::Jsonl => output::json_lines(&rows.iter().map(|row| Signed { row, signature }).collect::<Vec<_>>())?,
        Format::Csv => export::csv(rows.iter().map(|row| export::ratings::agreement(row, signature)), true),
        Format::Table => {
            let of_questions = rows.iter().flat_map(|row| {
                let remark = row.remark.map(|remark| sections::explanation(remark).get(Locale::En));
                sections::sections(row, Locale::En, |_| None).into_iter().map(move |section| {
                    let remark =
                        remark.as_ref().filter(|_| section.id == "alpha").map(|remark| format!("{remark}\n\n"));
                    let title = format!("{}: {}", row.question, section.title);
                    output::section(&Section { title, ..section }) + &remark.unwrap_or_default()
                })
            });
            let conflicts = sections::conflicts(&merged.conflicts, Locale::En).map(|section| output::section(&section));
            of_questions.chain(conflicts).chain([format!("{signature}\n")]).collect()
        }
    })
}
