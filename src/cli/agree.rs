//! `entrain agree`.

use std::path::PathBuf;

use entrain_core::error::{Cause, Error, Result};
use entrain_core::locale::Locale;
use entrain_core::say;
use entrain_export as export;
use entrain_export::agreement as sections;
use entrain_import::ratings;
use entrain_import::returns::{self, Returns};
use entrain_rating::agree::alpha::Metric;
use entrain_rating::agree::merge::Merged;
use entrain_rating::agree::{self, Agreement};
use entrain_rating::annotate::answer::Item;
use entrain_rating::annotate::task::Kind;

use super::files;
use super::input::{self, Reader};
use super::output::{self, Format, Signed};

#[derive(clap::Args)]
pub struct Arguments {
    /// Raters' answer files with any A/B task's key, or tables of dialogue, rater and rating (optionally speaker, turn and question)
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// How numbers are compared. Labels with no order are nominal [default: ordinal]
    #[arg(long, visible_alias = "level", value_enum, ignore_case = true)]
    metric: Option<Metric>,
    /// Answers that are labels, from the lowest to the highest
    #[arg(long, value_name = "LABEL,…", value_delimiter = ',')]
    order: Vec<String>,
    /// Writes all the ratings as one table, which `entrain correlate --ratings` takes
    #[arg(long, value_name = "FILE")]
    merged: Option<PathBuf>,
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
    #[command(flatten)]
    reader: Reader,
}

pub fn run(Arguments { files, metric: asked, order, merged: out, format, reader }: Arguments) -> Result<()> {
    if let Some(out) = &out {
        files::check_output(out, &files)?;
    }
    let metric = asked.unwrap_or(Metric::Ordinal);
    let merged = read(&files, &reader, asked, &order)?;
    if let Some(out) = &out {
        let table = export::for_excel(&export::csv(merged.rows.iter().map(export::ratings::rating), true));
        files::write(out, table.as_bytes())?;
    }

    let agreements = agree::agreements(&merged.rows, metric);
    let signature = &agree::signature();
    if format != Format::Table {
        tell_remarks(&agreements);
    }
    let text = match format {
        Format::Jsonl => {
            let signed: Vec<_> = agreements.iter().map(|row| Signed { row, signature }).collect();
            output::json_lines(&signed)?
        }
        Format::Csv => export::csv(agreements.iter().map(|row| export::ratings::agreement(row, signature)), true),
        Format::Table => format!("{}{signature}\n", tables(&agreements, &merged)),
    };
    output::print(&text)
}

fn read(files: &[PathBuf], reader: &Reader, asked: Option<Metric>, order: &[String]) -> Result<Merged> {
    let mut texts = Vec::new();
    for path in files {
        texts.push((input::name(path), reader.text(path)?));
    }
    let named: Vec<(&str, &str)> = texts.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect();
    let Returns { merged, notices, errors } = returns::read(&named, asked == Some(Metric::Nominal), order);
    // An α from some of the files could be taken for that of all.
    if let Some(error) = errors.into_iter().next() {
        return Err(error);
    }
    if merged.rows.is_empty() {
        return Err(Error::from(Cause::NoRatings).in_file(&texts[0].0));
    }
    if asked.is_some_and(|metric| metric != Metric::Nominal)
        && merged.rows.iter().all(|row| row.kind != Kind::Scale)
        && let Some((_, labels)) = ratings::unordered_labels(&merged.rows).pop()
    {
        return Err(Error::from(Cause::LabelsNeedOrder { labels }).in_file(&texts[0].0));
    }
    for notice in notices {
        output::warn_that(&notice.message);
    }
    Ok(merged)
}

fn tell_remarks(agreements: &[Agreement]) {
    for agreement in agreements {
        if let Some(remark) = agreement.remark {
            let explanation = sections::explanation(remark).get(Locale::En);
            output::tell(say!(Locale::En, "note-about", source = agreement.question.as_str(), message = explanation));
        }
    }
}

fn tables(agreements: &[Agreement], merged: &Merged) -> String {
    let mut text = String::new();
    for agreement in agreements {
        let dialogues = merged.dialogues_of(&agreement.question, &agreement.wording);
        let quote =
            |item: &Item| sections::quote(item, dialogues.iter().find(|dialogue| dialogue.id == item.dialogue)?);
        if !agreement.wording.is_empty() {
            text += &output::table(&format!("{}: {}", agreement.question, agreement.wording), []);
        }
        for mut section in sections::sections(agreement, Locale::En, quote) {
            section.title = format!("{}: {}", agreement.question, section.title);
            text += &output::section(&section);
            if section.id == "alpha" && agreement.remark.is_some() {
                text += &format!("{}\n\n", section.lead);
            }
        }
    }
    if let Some(section) = sections::conflicts(&merged.conflicts, Locale::En) {
        text += &output::section(&section);
    }
    text
}
