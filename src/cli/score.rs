//! `entrain score`.

use std::path::PathBuf;

use super::input::{self, Reader};
use super::models::{ModelArguments, Models};
use super::output::{self, Format, number};
use super::scoring::{Job, Threads};
use crate::engine::Background;
use crate::error::Result;
use crate::export;
use crate::import::Transcript;
use crate::measure::Measure;
use crate::measure::bertscore::Part;
use crate::report::{Report, SpeakerRow, TurnRow};
use crate::settings::{Half, Level, Settings};

#[derive(clap::Args)]
pub struct Arguments {
    /// Typed dialogue, CSV, TSV or ConvAI2 JSON; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "ID,…", value_delimiter = ',', default_value = "sim_vec,lid_wmd,lid_bert")]
    #[arg(help = "Measures by id, or all; --help describes each", long_help = measures_help(), value_parser = measures)]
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
    /// The same as --idf --corpus FILE
    #[arg(long, value_name = "FILE", conflicts_with = "corpus", hide = true)]
    idf_from: Option<PathBuf>,
    /// Takes the frequent words and idf from this whole corpus, so that runs on its parts agree. May be repeated
    #[arg(long, value_name = "FILE")]
    corpus: Vec<PathBuf>,
    /// Your own classes for lsm and coordination, one a line, as 'articles: a an the'
    #[arg(long, value_name = "FILE")]
    function_words: Option<PathBuf>,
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

fn measures_help() -> String {
    let line = |measure: &Measure| format!("\n{measure:<19}{}", measure.definition().about.0);
    "Any of these, or all:\n".to_owned() + &Measure::ALL.iter().map(line).collect::<String>()
}

pub fn run(arguments: Arguments) -> Result<()> {
    let Arguments { files, window, half, bertscore, level, format, reader, .. } = arguments;
    let mut seen = std::collections::HashSet::new();
    let measures = arguments.measures.concat().into_iter().filter(|&measure| seen.insert(measure)).collect();
    let function_words = arguments.function_words.map(|file| reader.text(&file)).transpose()?;
    let idf = arguments.idf || arguments.idf_from.is_some();
    let settings = Settings { measures, window, half, bertscore, idf, function_words };
    let transcripts = reader.transcripts(&files)?;
    let named_corpus =
        reader.transcripts(&arguments.corpus.into_iter().chain(arguments.idf_from).collect::<Vec<_>>())?;
    let corpus = if named_corpus.is_empty() { &transcripts } else { &named_corpus };

    let mut models = Models::new(arguments.models);
    let mut printer =
        Printer { level, format, measures: &settings.measures, csv: output::Csv::default(), signature: String::new() };
    for (file, transcript) in files.iter().zip(&transcripts) {
        let language = models.language(transcript.language());
        let (vectors, bert) = models.load(&settings, language)?;
        let texts = corpus.iter().flat_map(Transcript::texts);
        let background = Background::new(&settings, bert.as_deref(), language, texts)?;
        let job = Job { settings: &settings, vectors, bert, background, threads: arguments.threads };
        let tally = job.score(&transcript.dialogues, |report| printer.print(&report))?;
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
    fn print(&mut self, Report { turns: rows, speakers }: &Report) -> Result<()> {
        let measures = self.measures;
        self.signature.clone_from(&rows[0].signature);
        output::print(&match (self.format, self.level) {
            (Format::Jsonl, Level::Turn) => output::json_lines(rows)?,
            (Format::Jsonl, Level::Dialogue) => output::json_lines(speakers)?,
            (Format::Csv, Level::Turn) => self.csv.text(rows.iter().map(|row| export::turn_record(row, measures))),
            (Format::Csv, Level::Dialogue) => {
                self.csv.text(speakers.iter().map(|row| export::speaker_record(row, measures)))
            }
            (Format::Table, _) => self.table(rows, speakers),
        })
    }

    fn table(&self, rows: &[TurnRow], speakers: &[SpeakerRow]) -> String {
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
        let means = speakers.iter().map(|row| {
            let unscored: Vec<String> = self.measures.iter().map(|measure| row.unscored[measure].to_string()).collect();
            let figures: String = row.figures().map(|(name, value)| format!("; {name} {}", number(value))).collect();
            let note = format!("({} turns; left out: {}{figures})", row.turns, unscored.join(", "));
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
