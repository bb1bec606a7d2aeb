//! `entrain score`.

use entrain_analysis::chance::{Test, corpus};
use entrain_analysis::measure::Measure;
use entrain_analysis::report::{Report, SpeakerRow, TurnRow};
use entrain_analysis::settings::{Level, Settings};
use entrain_core::error::Result;
use entrain_core::locale::Locale;
use entrain_export as export;
use entrain_export::study::sections;

use super::input::Inputs;
use super::output::{self, Format, Signed, number};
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
    let (settings, loaded) = (scoring.settings(&inputs)?, inputs.read()?);
    let (measures, mut csv, mut signatures, mut summaries) =
        (&settings.measures, output::Csv::default(), Vec::new(), Vec::new());
    let wants_corpus = level == Level::Corpus || (settings.chance.is_some() && loaded.dialogues.len() > 1);
    scoring.run(&settings, &inputs, &loaded, |Report { turns, speakers }| {
        let signature = &speakers[0].signature;
        signatures.extend((!signatures.contains(signature)).then(|| signature.clone()));
        output::print(&match (format, level) {
            (_, Level::Corpus) => String::new(),
            (Format::Jsonl, Level::Turn) => output::json_lines(&turns)?,
            (Format::Jsonl, Level::Dialogue) => output::json_lines(&speakers)?,
            (Format::Csv, Level::Turn) => csv.text(turns.iter().map(|row| export::turn_record(row, measures))),
            (Format::Csv, Level::Dialogue) => {
                csv.text(speakers.iter().map(|row| export::speaker_record(row, measures)))
            }
            (Format::Table, Level::Turn) => table(&turns, &speakers, measures),
            (Format::Table, Level::Dialogue) => table(&[], &speakers, measures),
        })?;
        summaries.extend(wants_corpus.then(|| Report { turns: Vec::new(), speakers }));
        Ok(())
    })?;
    if wants_corpus {
        print_corpus(&summaries, &settings, level, format)?;
    }
    if format == Format::Table {
        output::print(&format!(
            "↑ higher is closer, ↓ lower is closer, – not scored, ? mostly unknown words\n{}\n",
            signatures.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
        ))?;
    }
    loaded.check_whole()
}

fn print_corpus(reports: &[Report], settings: &Settings, level: Level, format: Format) -> Result<()> {
    let (rows, signature) =
        (corpus::rows(reports, &settings.measures, settings.seed), &reports[0].speakers[0].signature);
    let table = output::section(&sections::corpus(&rows, Locale::En));
    match (format, level) {
        (Format::Table, _) => output::print(&table),
        (Format::Jsonl, Level::Corpus) => {
            output::print(&output::json_lines(&rows.iter().map(|row| Signed { row, signature }).collect::<Vec<_>>())?)
        }
        (Format::Csv, Level::Corpus) => {
            output::print(&export::csv(rows.iter().map(|row| export::study::corpus(row, signature)), true))
        }
        // Rows of another shape would break a reader of the output.
        _ => {
            table.trim_end().lines().for_each(output::tell);
            Ok(())
        }
    }
}

fn table(turns: &[TurnRow], speakers: &[SpeakerRow], measures: &[Measure]) -> String {
    let line = |[first, second, last]: [&str; 3], cell: &dyn Fn(&Measure) -> String| -> Vec<String> {
        [first.to_owned(), second.to_owned()]
            .into_iter()
            .chain(measures.iter().map(cell))
            .chain([last.to_owned()])
            .collect()
    };
    let heading = |measure: &Measure| format!("{measure}{}", if measure.is_distance() { "↓" } else { "↑" });
    let turn_line = |row: &TurnRow| {
        line([&row.turn.to_string(), &row.speaker, &row.text], &|measure| {
            let chance = row.chance.get(measure).copied().flatten().map(|level| format!(" ({:.3})", level.mean));
            number(row.scores[measure]) + if row.is_doubtful(*measure) { "?" } else { "" } + &chance.unwrap_or_default()
        })
    };
    let speaker_lines = |row: &SpeakerRow| {
        let unscored: Vec<String> = measures.iter().map(|measure| row.unscored[measure].to_string()).collect();
        let figures: String = row.figures().map(|(name, value)| format!("; {name} {}", number(value))).collect();
        let note = format!("({} turns; left out: {}{figures})", row.turns, unscored.join(", "));
        let mut lines = vec![line(["mean", &row.speaker, &note], &|measure| number(row.means[measure]))];
        if let Some(any) = row.chance.values().flatten().next() {
            let figure = |measure: &Measure, pick: fn(Test) -> f64| number(row.chance[measure].map(pick));
            let verdict = |measure: &Measure| {
                Some(format!("{measure}: {}", row.chance[measure]?.verdict.wording().get(Locale::En)))
            };
            let (surrogates, verdicts) = (
                format!("({} distinct surrogates)", any.surrogates),
                measures.iter().filter_map(verdict).collect::<Vec<_>>(),
            );
            lines.push(line(["chance", &row.speaker, &surrogates], &|measure| figure(measure, |test| test.level.mean)));
            lines.push(line(["p", &row.speaker, &verdicts.join("; ")], &|measure| figure(measure, |test| test.p)));
        }
        lines
    };
    let lines = [line(["turn", "speaker", ""], &heading)].into_iter().chain(turns.iter().map(turn_line));
    output::table(&format!("dialogue {}", speakers[0].dialogue), lines.chain(speakers.iter().flat_map(speaker_lines)))
}
