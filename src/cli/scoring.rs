//! The flags that say how to score, and scoring a whole input by them.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use entrain_analysis::chance::{self, Baseline};
use entrain_analysis::measure::Measure;
use entrain_analysis::measure::bertscore::Part;
use entrain_analysis::report::Report;
use entrain_analysis::settings::Settings;
use entrain_core::corpus::{FileReport, ReadOptions};
use entrain_core::dialogue::Dialogue;
use entrain_core::error::Result;
use entrain_core::half::Half;
use entrain_core::language::Language;
use entrain_core::locale::Locale;
use entrain_engine::Background;

use super::input::{Inputs, Loaded};
use super::job::{Job, Threads};
use super::models::{ModelArguments, Models};
use super::output;

#[derive(clap::Args)]
#[command(next_help_heading = "Scoring")]
pub struct Scoring {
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
    /// Takes the frequent words, idf and strangers from this whole corpus, so that runs on its parts agree. May be repeated
    #[arg(long, value_name = "FILE")]
    corpus: Vec<PathBuf>,
    /// Your own classes for lsm and coordination, one a line, as 'articles: a an the'
    #[arg(long, value_name = "FILE")]
    function_words: Option<PathBuf>,
    /// Gives each score a chance level, and each speaker a p-value
    #[arg(long, value_enum)]
    chance: Option<Baseline>,
    /// How many surrogates the chance level and the p-value each rest on
    #[arg(long, value_name = "N", default_value_t = Settings::default().draws)]
    draws: usize,
    /// Also gives the chance level of sim_bert_cat, which encodes every draw
    #[arg(long, requires = "chance")]
    slow_chance: bool,
    /// Seeds the surrogates and the resampling
    #[arg(long, default_value_t = Settings::default().seed)]
    seed: u32,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    models: ModelArguments,
}

fn measures(id: &str) -> std::result::Result<Vec<Measure>, String> {
    if id == "all" { Ok(Measure::ALL.to_vec()) } else { Ok(vec![id.parse()?]) }
}

fn measures_help() -> String {
    let line = |measure: &Measure| format!("\n{measure:<19}{}", measure.definition().about.get(Locale::En));
    "Any of these, or all:\n".to_owned() + &Measure::ALL.iter().map(line).collect::<String>()
}

/// Each run of files in one language, with its name for warnings.
fn runs<'a>(Loaded { corpus, dialogues }: &'a Loaded, models: &Models) -> Vec<(Language, String, &'a [Dialogue])> {
    let (files, mut rest) =
        (corpus.files.iter().filter(|file| file.dialogues > 0).collect::<Vec<_>>(), dialogues.as_slice());
    let language = |file: &FileReport| models.language(file.language);
    let run = |files: &[&FileReport]| {
        let own = rest.split_off(..files.iter().map(|file| file.dialogues).sum()).unwrap_or_default();
        (language(files[0]), files[0].name.clone() + if files.len() > 1 { " and others" } else { "" }, own)
    };
    files.chunk_by(|a, b| language(a) == language(b)).map(run).collect()
}

impl Scoring {
    pub fn settings(&self, inputs: &Inputs) -> Result<Settings> {
        let Scoring { window, half, bertscore, chance, draws, slow_chance, seed, .. } = *self;
        let mut seen = HashSet::new();
        let measures = self.measures.concat().into_iter().filter(|&measure| seen.insert(measure)).collect();
        let function_words = self.function_words.as_ref().map(|file| inputs.reader.text(file)).transpose()?;
        let idf = self.idf || self.idf_from.is_some();
        let settings =
            Settings { measures, window, half, bertscore, idf, function_words, chance, draws, seed, slow_chance };
        settings.check().map(|()| settings)
    }

    /// Gives `take` each dialogue's report in order: as it is ready, or with chance levels once all are.
    pub fn run(
        self,
        settings: &Settings,
        inputs: &Inputs,
        loaded: &Loaded,
        mut take: impl FnMut(Report) -> Result<()>,
    ) -> Result<()> {
        let named: Vec<PathBuf> = self.corpus.into_iter().chain(self.idf_from).collect();
        let named = (!named.is_empty())
            .then(|| inputs.reader.whole(&named, ReadOptions { question: None, ..inputs.options() }))
            .transpose()?;
        let mut models = Models::new(self.models);
        let (corpus, mut backgrounds, mut held) =
            (runs(named.as_ref().unwrap_or(loaded), &models), HashMap::new(), Vec::new());
        for (language, name, dialogues) in runs(loaded, &models) {
            let (vectors, bert) = models.load(settings, language)?;
            if !backgrounds.contains_key(language.code()) {
                let has_own = corpus.iter().any(|run| run.0 == language);
                let alike: Vec<&Dialogue> =
                    corpus.iter().filter(|run| run.0 == language || !has_own).flat_map(|run| run.2).collect();
                backgrounds.insert(language.code(), Background::new(settings, bert.as_deref(), language, &alike)?);
            }
            let job = Job { settings, vectors, bert, background: &backgrounds[language.code()], threads: self.threads };
            let tally = job.score(dialogues, |report| {
                if settings.chance.is_some() {
                    held.push(report);
                    return Ok(());
                }
                take(report)
            })?;
            tally.notices().iter().for_each(|notice| output::warn(&name, &notice.into()));
        }
        chance::correct(&mut held);
        held.into_iter().try_for_each(take)
    }

    pub fn reports(self, settings: &Settings, inputs: &Inputs, loaded: &Loaded) -> Result<Vec<Report>> {
        let mut reports = Vec::new();
        self.run(settings, inputs, loaded, |report| {
            reports.push(report);
            Ok(())
        })?;
        Ok(reports)
    }
}
