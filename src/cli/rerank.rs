//! `entrain rerank`.

use std::path::PathBuf;

use super::input::{self, Reader};
use super::models::{ModelArguments, Models};
use super::output::{self, Format, number};
use super::progress;
use crate::engine::{Encoder, Engine};
use crate::error::{Error, Result};
use crate::language::Language;
use crate::measure::Measure;
use crate::rerank::{Blend, Case, Options, Reranked, Target};
use crate::settings::{Half, Settings, name_of};
use crate::{export, import};

#[derive(clap::Args)]
pub struct Arguments {
    /// Cases as JSON, one a line; or with --context, a list of candidates. - is standard input
    file: PathBuf,
    /// The dialogue so far
    #[arg(long, value_name = "FILE")]
    context: Option<PathBuf>,
    /// Who replies [default: the latest speaker other than the final one]
    #[arg(long, value_name = "NAME", requires = "context")]
    speaker: Option<String>,
    /// What was really said next, for --target oracle
    #[arg(long, value_name = "TEXT", requires = "context")]
    reference: Option<String>,
    /// lid_wmd or lid_bert
    #[arg(long, default_value_t = Options::default().measure)]
    measure: Measure,
    /// The LID to aim for: median (of the training corpus), oracle (the real reply's), closest, or a number
    #[arg(long, default_value_t)]
    target: Target,
    /// Larger favours entrainment; 0 is likelihood order
    #[arg(long, value_name = "B", default_value_t = Options::default().beta, allow_negative_numbers = true)]
    beta: f64,
    /// How likelihood and entrainment are combined
    #[arg(long, value_enum, default_value_t)]
    blend: Blend,
    /// How many partner turns a reply is compared with
    #[arg(long, value_name = "K", default_value_t = Settings::default().window)]
    window: usize,
    /// Which half of the word vectors to use
    #[arg(long, value_enum, default_value_t)]
    half: Half,
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
    #[command(flatten)]
    reader: Reader,
    #[command(flatten)]
    models: ModelArguments,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let Arguments { measure, target, beta, blend, window, half, format, .. } = arguments;
    let options = Options { measure, target, beta, blend };
    options.check()?;
    let cases = read(&arguments)?;
    let settings = Settings { measures: vec![measure], window, half, ..Settings::default() };
    let mut models = Models::new(arguments.models);
    let (vectors, bert) = models.load(&settings, Language::recognise(cases.iter().flat_map(Case::texts)))?;
    let encoder = bert.map(Encoder::new);
    let engine = Engine::new(&settings, vectors, encoder.as_ref(), None)?;

    let bar = progress::bar("reranking", cases.iter().map(|case| case.candidates.len() as u64).sum());
    let (mut csv, mut told) = (output::Csv::default(), std::collections::HashSet::new());
    for case in &cases {
        let result = pollster::block_on(engine.measure_case(case, measure, &bar))?.rank(&options);
        let text = match format {
            Format::Jsonl => output::json_lines(&[&result])?,
            Format::Csv => csv.text(export::ranking_records(&result)),
            Format::Table => table(&result),
        };
        bar.suspend(|| {
            // Each case's JSON has all its notices; the terminal gets each wording once.
            let new = result.notices.iter().filter(|notice| told.insert(notice.message.clone()));
            new.for_each(|notice| output::warn(&format!("case {}", result.id_text()), notice));
            output::print(&text)
        })?;
    }
    Ok(())
}

fn read(Arguments { file, context, speaker, reference, reader, .. }: &Arguments) -> Result<Vec<Case>> {
    let text = reader.text(file)?;
    let Some(context) = context else {
        return import::read_cases(&text).map_err(|error| error.in_file(input::name(file)));
    };
    let case = serde_json::json!({"context": reader.text(context)?, "candidates": text, "speaker": speaker, "reference": reference});
    let source = |error: &Error| if error.file.as_deref() == Some("context") { context } else { file };
    Ok(vec![import::read_case(&case, 1).map_err(|error| Error { file: Some(input::name(source(&error))), ..error })?])
}

fn table(result: &Reranked) -> String {
    let kind = name_of(result.target_kind).replace('_', " ");
    let title = format!("case {}, target {} ({kind})", result.id_text(), number(result.target));
    let header =
        ["rank", "was", "score", "likelihood", "entrainment", "logprob", "lid", ""].map(str::to_owned).to_vec();
    let rows = result.ranking.iter().zip(1..).map(|(entry, rank): (_, usize)| {
        let numbers =
            [entry.score, entry.likelihood_term, entry.entrainment_term, entry.logprob, entry.lid].map(number);
        let reason = entry.reason.map(|reason| format!(" [{}]", name_of(reason))).unwrap_or_default();
        [&[rank.to_string(), entry.likelihood_rank.to_string()][..], &numbers, &[entry.text.clone() + &reason]].concat()
    });
    format!("{}{}\n\n", output::table(&title, [header].into_iter().chain(rows)), result.signature)
}
