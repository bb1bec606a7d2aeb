//! `entrain score`.

use std::path::PathBuf;

use super::input::{self, Reader};
use super::models::{ModelArguments, Models};
use super::output::{self, Format, number};
use super::scoring::{Job, Threads};
use crate::engine::count_idf;
use crate::error::Result;
use crate::export;
use crate::import::Transcript;
use crate::measure::Measure;
use crate::measure::bertscore::Part;
use crate::report::{TurnRow, by_speaker};
use crate::settings::{Half, Level, Settings};

#[derive(clap::Args)]
pub struct Arguments {
    /// Typed dialogue, CSV, TSV or ConvAI2 JSON; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "ID,…", value_delimiter = ',', default_value = "sim_vec,lid_wmd,lid_bert")]
    #[arg(help = format!("Any of {}; or all", Measure::ALL.map(Measure::id).join(", ")), value_parser = measures)]
    measures: Vec<Vec<Measure>>,
    /// How many partner turns the lid_ measures look at
    #[arg(long, value_name = "K", default_value_t = Settings::default().window)]
    window: usize,
    /// Which half of the word vectors to use
    #[arg(long, value_enum, default_value_t)]
    half: Half,
    /// Which part of BERTScore to use
    #[arg(long, value_enum, default_value_t)]
    bertscore: Part,
    /// Weights BERTScore's tokens by their rarity in the input
    #[arg(long)]
    idf: bool,
    /// Takes that rarity from this corpus, so that runs on its parts agree
    #[arg(long, value_name = "FILE")]
    idf_from: Option<PathBuf>,
    /// What a row stands for
    #[arg(long, value_enum, default_value = "turn")]
    level: Level,
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    reader: Reader,
    #[command(flatten)]
    models: ModelArguments,
}

fn measures(id: &str) -> std::result::Result<Vec<Measure>, String> {
    if id == "all" { Ok(Measure::ALL.to_vec()) } else { Ok(vec![id.parse()?]) }
}

pub fn run(arguments: Arguments) -> Result<()> {
    let Arguments { files, window, half, bertscore, level, format, reader, .. } = arguments;
    let mut seen = std::collections::HashSet::new();
    let measures = arguments.measures.concat().into_iter().filter(|&measure| seen.insert(measure)).collect();
    let settings = Settings { measures, window, half, bertscore, idf: arguments.idf || arguments.idf_from.is_some() };
    let transcripts = reader.transcripts(&files)?;
    let idf_corpus = arguments.idf_from.map(|file| reader.transcripts(&[file])).transpose()?;

    let mut models = Models::new(arguments.models);
    let mut printer =
        Printer { level, format, measures: &settings.measures, csv: output::Csv::default(), signature: String::new() };
    for (file, transcript) in files.iter().zip(&transcripts) {
        let (vectors, bert) = models.load(&settings, transcript.language())?;
        let idf_texts = idf_corpus.as_ref().unwrap_or(&transcripts).iter().flat_map(Transcript::texts);
        let idf = bert.as_deref().filter(|_| settings.idf).map(|bert| count_idf(bert, idf_texts)).transpose()?;
        let job = Job { settings: &settings, vectors, bert, idf, threads: arguments.threads };
        let tally = job.score(&transcript.dialogues, |rows| printer.print(&rows))?;
        printer.end_file()?;
        tally.notices().iter().for_each(|notice| output::warn(&input::name(file), &notice.into()));
    }
    Ok(())
}

struct Printer<'a> {
    level: Level,
    format: Format,
    measures: &'a [Measure],
    csv: output::Csv,
    signature: String,
}

impl Printer<'_> {
    fn print(&mut self, rows: &[TurnRow]) -> Result<()> {
        let measures = self.measures;
        self.signature.clone_from(&rows[0].signature);
        output::print(&match (self.format, self.level) {
            (Format::Jsonl, Level::Turn) => output::json_lines(rows)?,
            (Format::Jsonl, Level::Dialogue) => output::json_lines(&by_speaker(rows))?,
            (Format::Csv, Level::Turn) => self.csv.text(rows.iter().map(|row| export::turn_record(row, measures))),
            (Format::Csv, Level::Dialogue) => {
                self.csv.text(by_speaker(rows).iter().map(|row| export::speaker_record(row, measures)))
            }
            (Format::Table, _) => self.table(rows),
        })
    }

    fn table(&self, rows: &[TurnRow]) -> String {
        let line = |[first, second, last]: [&str; 3], cell: &dyn Fn(&Measure) -> String| -> Vec<String> {
            [first.to_owned(), second.to_owned()]
                .into_iter()
                .chain(self.measures.iter().map(cell))
                .chain([last.to_owned()])
                .collect()
        };
        let heading = |measure: &Measure| format!("{measure}{}", if measure.is_distance() { "↓" } else { "↑" });
        let turn_line = |row: &TurnRow| {
            line([&row.turn.to_string(), &row.speaker, &row.text], &|measure| {
                number(row.scores[measure]) + if row.is_doubtful(*measure) { "?" } else { "" }
            })
        };
        let turns = rows.iter().filter(|_| self.level == Level::Turn).map(turn_line);
        let means = by_speaker(rows).into_iter().map(|row| {
            let unscored: Vec<String> = self.measures.iter().map(|measure| row.unscored[measure].to_string()).collect();
            let note = format!("({} turns; left out: {})", row.turns, unscored.join(", "));
            line(["mean", &row.speaker, &note], &|measure| number(row.means[measure]))
        });
        let header = line(["turn", "speaker", ""], &heading);
        output::table(&format!("dialogue {}", rows[0].dialogue), [header].into_iter().chain(turns).chain(means))
    }

    fn end_file(&self) -> Result<()> {
        match self.format {
            Format::Table => output::print(&format!(
                "↑ higher is closer, ↓ lower is closer, – not scored, ? mostly unknown words\n{}\n",
                self.signature
            )),
            Format::Csv | Format::Jsonl => Ok(()),
        }
    }
}
