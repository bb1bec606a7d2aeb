//! `entrain rerank`.

mod evaluation;

use std::path::PathBuf;

use entrain_analysis::measure::Measure;
use entrain_analysis::rerank::{Blend, Case, Options, Pasted, Reranked, Target, id_text};
use entrain_analysis::rerank::evaluation::{EVALUATED, sweep};
use entrain_analysis::settings::Settings;
use entrain_core::choice::name_of;
use entrain_core::error::{Error, Result};
use entrain_core::half::Half;
use entrain_core::language::Language;
use entrain_engine::{Background, Encoder, Engine};
use entrain_export as export;
use entrain_import as import;

use crate::input::{self, Reader};
use crate::models::{self, ModelArguments, Models};
use crate::output::{self, Format, number};
use crate::progress;

#[derive(clap::Args)]
pub struct Arguments {
    /// Cases as JSON, a fairseq log, or with --context any list of candidates. - is standard input
    file: PathBuf,
    /// The dialogue so far
    #[arg(long, value_name = "FILE")]
    context: Option<PathBuf>,
    /// Who replies [default: the latest speaker other than the final one]
    #[arg(long, value_name = "NAME")]
    speaker: Option<String>,
    /// What was really said next, for --target oracle
    #[arg(long, value_name = "TEXT")]
    reference: Option<String>,
    /// lid_wmd, lid_bert, or sim_vec for the closest style
    #[arg(long, default_value_t = Options::default().measure)]
    measure: Measure,
    /// The LID to aim for: predicted, median (of the training corpus), oracle (the real reply's), closest, or a number
    /// [default: predicted, or median where no predictor belongs to the models]
    #[arg(long)]
    target: Option<Target>,
    /// A predictor from `entrain train predictor`; with --evaluate, one for each measure [default: the pack's]
    #[arg(long, value_name = "FILE")]
    predictor: Vec<PathBuf>,
    /// Larger favours entrainment; 0 is likelihood order
    #[arg(long, value_name = "B", default_value_t = Options::default().beta, allow_negative_numbers = true)]
    beta: f64,
    /// How likelihood and entrainment are combined
    #[arg(long, value_enum, default_value_t)]
    blend: Blend,
    /// Compares the likeliest reply and both rerankers' choices with the real replies
    #[arg(long)]
    evaluate: bool,
    /// With --evaluate: the predicted, median and oracle targets, each over a range of β
    #[arg(long, requires = "evaluate", conflicts_with_all = ["target", "beta"])]
    sweep: bool,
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
    let measures = if arguments.evaluate { EVALUATED.to_vec() } else { vec![measure] };
    let settings = Settings { measures, window, half, ..Settings::default() };
    let mut models = Models::new(arguments.models);
    let (vectors, bert) = models.load(&settings, Language::recognise(cases.iter().flat_map(Case::texts)))?;
    let encoder = bert.map(Encoder::new);
    let predictors = models::load_predictors(&arguments.predictor, &settings.measures)?;
    let background = Background::default();
    let engine = Engine::new(&settings, vectors, encoder.as_ref(), &background)?.with_predictors(&predictors);
    for &measure in &settings.measures {
        let is_own = predictors[..arguments.predictor.len()].iter().any(|own| own.measure == measure);
        if is_own || (Options { measure, ..options }).needs_predictor() {
            engine.predictor(measure)?;
        }
    }

    let bar = progress::bar("reranking", cases.iter().map(|case| case.candidates.len() as u64).sum());
    if arguments.evaluate {
        bar.inc_length(bar.length().unwrap_or(0));
        let trials = if arguments.sweep { sweep() } else { vec![(target, beta)] };
        let evaluation = pollster::block_on(engine.evaluate(
            &cases.iter().collect::<Vec<_>>(),
            &trials,
            blend,
            &progress::OnBar(&bar),
        ))?;
        drop(bar);
        return self::evaluation::print(&evaluation, &input::name(&arguments.file), format);
    }
    let (mut csv, mut told) = (output::Csv::default(), std::collections::HashSet::new());
    for case in &cases {
        let result = pollster::block_on(engine.measure_case(case, measure, &progress::OnBar(&bar)))?.rank(&options);
        let text = match format {
            Format::Jsonl => output::json_lines(&[&result])?,
            Format::Csv => csv.text(export::ranking_records(&result)),
            Format::Table => table(&result),
        };
        bar.suspend(|| {
            // Each case's JSON has all its notices; the terminal gets each wording once.
            let new = result.notices.iter().filter(|notice| told.insert(notice.message.clone()));
            new.for_each(|notice| output::warn(&format!("case {}", id_text(&result.id)), notice));
            output::print(&text)
        })?;
    }
    Ok(())
}

fn read(Arguments { file, context, speaker, reference, reader, .. }: &Arguments) -> Result<Vec<Case>> {
    let pasted = Pasted {
        candidates: reader.text(file)?,
        context: context.as_ref().map(|path| reader.text(path)).transpose()?.unwrap_or_default(),
        speaker: speaker.clone().unwrap_or_default(),
        reference: reference.clone().unwrap_or_default(),
    };
    let source = |error: &Error| context.as_ref().filter(|_| error.file.as_deref() == Some("context")).unwrap_or(file);
    import::read_cases(&pasted).map_err(|error| Error { file: Some(input::name(source(&error))), ..error })
}

fn table(result: &Reranked) -> String {
    let kind = name_of(result.target_kind).replace('_', " ");
    let title = format!("case {}, target {} ({kind})", id_text(&result.id), number(result.target));
    let header =
        ["rank", "was", "score", "likelihood", "entrainment", "logprob", "lid", ""].map(str::to_owned).to_vec();
    let rows = result.ranking.iter().zip(1..).map(|(entry, rank): (_, usize)| {
        let numbers =
            [entry.score, entry.likelihood_term, entry.entrainment_term, entry.logprob, entry.lid].map(number);
        let remark = entry.reason.map(name_of).or(entry.echo.then(|| "echo".to_owned()));
        let reason = remark.map(|remark| format!(" [{remark}]")).unwrap_or_default();
        [&[rank.to_string(), entry.likelihood_rank.to_string()][..], &numbers, &[entry.text.clone() + &reason]].concat()
    });
    format!("{}{}\n\n", output::table(&title, [header].into_iter().chain(rows)), result.signature)
}
