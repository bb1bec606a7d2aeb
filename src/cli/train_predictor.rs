//! `entrain train predictor`.

use std::path::PathBuf;

use entrain_analysis::measure::Measure;
use entrain_analysis::rerank::evaluation::EVALUATED;
use entrain_analysis::settings::Settings;
use entrain_core::dialogue::Dialogue;
use entrain_core::digest;
use entrain_core::error::{Result, Setting};
use entrain_core::half::Half;
use entrain_core::language::Language;
use entrain_core::locale::Locale;
use entrain_core::say;
use entrain_engine::Background;
use entrain_engine::train::predictor::{self, Epoch, Event, Excerpts, Options};

use super::input::Reader;
use super::job::{Job, Threads};
use super::models::{ModelArguments, Models};
use super::{files, hub, output, progress};

#[derive(clap::Args)]
pub struct Arguments {
    /// Transcripts, in any format that `entrain score` reads
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The file to write
    #[arg(short, long, value_name = "FILE")]
    out: PathBuf,
    /// The LID to learn: lid_wmd or lid_bert
    #[arg(long, default_value_t = EVALUATED[0])]
    measure: Measure,
    /// How many partner turns a reply is compared with
    #[arg(long, value_name = "K", default_value_t = Settings::default().window)]
    window: usize,
    /// Which half of the word vectors to use
    #[arg(long, value_enum, default_value_t)]
    half: Half,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    reader: Reader,
    #[command(flatten)]
    models: ModelArguments,
    #[command(flatten, next_help_heading = "Method")]
    options: Options,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let Arguments { files, out, measure, window, half, threads, reader, options, .. } = arguments;
    if !EVALUATED.contains(&measure) {
        return Err(Setting::PredictorLid.into());
    }
    options.check()?;
    files::check_output(&out, &[files.clone(), arguments.models.paths()].concat())?;
    let dialogues = reader.dialogues(&files)?;
    let language = Language::recognise(dialogues.iter().flat_map(Dialogue::texts));
    let excerpts = Excerpts::new(dialogues.into_iter(), &options);

    let settings = Settings { measures: vec![measure], window, half, ..Settings::default() };
    let mut models = Models::new(arguments.models);
    let models = models.load(&settings, language, excerpts.dialogues.iter().flat_map(Dialogue::texts))?;
    let job = Job { settings: &settings, models, background: &Background::default(), threads };
    let learned_from = job.with_engine(|engine| Ok(engine.lid_signature(measure)))?;
    let lids = cached_lids(&job, &excerpts.dialogues, &learned_from)?;

    let bar = progress::bar(&say!(Locale::En, "bar-training"), 0);
    let tell = |event| match event {
        Event::Step(done, total) => bar.update(|state| {
            state.set_len(total as u64);
            state.set_pos(done as u64);
        }),
        Event::Epoch(epoch) => bar.suspend(|| output::tell(figures(epoch))),
    };
    let (bytes, best) =
        pollster::block_on(predictor::train(&excerpts, &lids, (measure, learned_from), &options, tell))?;
    drop(bar);
    files::write(&out, &bytes)?;
    let megabytes = format!("{:.1}", bytes.len() as f64 / 1e6);
    let path = out.display().to_string();
    output::tell(say!(Locale::En, "wrote-predictor", path = path, megabytes = megabytes, epoch = figures(best)));
    if best.error >= best.constant_error {
        output::warn_that(say!(Locale::En, "predictor-no-gain"));
    }
    Ok(())
}

fn figures(Epoch { number, error, constant_error }: Epoch) -> String {
    let [error, constant_error] = [error, constant_error].map(|figure| format!("{figure:.2}"));
    say!(Locale::En, "epoch", number = number, error = error, constant_error = constant_error)
}

/// With BERT, measuring takes far longer than training, so the LIDs are kept for runs with other settings.
fn cached_lids(job: &Job, excerpts: &[Dialogue], learned_from: &str) -> Result<Vec<Vec<Option<f64>>>> {
    let key = serde_json::to_vec(&(env!("CARGO_PKG_VERSION"), learned_from, excerpts))?;
    let path = hub::cache()?.join("lids").join(digest::sha256(&key) + ".json");
    if let Some(lids) = std::fs::read(&path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()) {
        return Ok(lids);
    }
    let mut lids = Vec::new();
    let batches: Vec<_> = excerpts.iter().enumerate().map(|excerpt| vec![excerpt]).collect();
    let tally = job.score(&batches, &mut |_, report| {
        lids.push(report.turns.iter().map(|row| row.scores[&job.settings.measures[0]]).collect());
        Ok(())
    })?;
    for notice in &tally.notices() {
        output::warn(&say!(Locale::En, "source-corpus"), &notice.into());
    }
    if job.models.bert.is_some() {
        files::write(&path, &serde_json::to_vec(&lids)?)?;
    }
    Ok(lids)
}
