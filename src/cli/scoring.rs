//! The flags that say how to score, and scoring a whole input by them.

use std::collections::HashSet;
use std::path::PathBuf;

use entrain_analysis::chance::Baseline;
use entrain_analysis::chance::pool::Strangers;
use entrain_analysis::measure::Measure;
use entrain_analysis::measure::bertscore::Part;
use entrain_analysis::measure::words::Words;
use entrain_analysis::report::Report;
use entrain_analysis::settings::Settings;
use entrain_core::corpus::ReadOptions;
use entrain_core::dialogue::Dialogue;
use entrain_core::error::Result;
use entrain_core::half::Half;
use entrain_core::locale::Locale;
use entrain_core::say;
use entrain_engine::run::Run;

use super::input::{Inputs, Loaded};
use super::job::{ThreadedScorer, Threads};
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
    /// Which words count for the word vectors, word_freq, shared_expressions and the n-grams
    #[arg(long, value_enum, default_value_t)]
    words: Words,
    /// Which part of BERTScore to use
    #[arg(long, value_enum, default_value_t)]
    bertscore: Part,
    /// Weights BERTScore's tokens by their rarity in the input
    #[arg(long)]
    idf: bool,
    /// Gives BERT the text as it was typed, without NFKC normalisation, as bert_score does
    #[arg(long)]
    raw_text: bool,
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
    /// Whose turns a swap draws on
    #[arg(long, value_enum, default_value_t)]
    strangers: Strangers,
    /// The column that holds the condition, or file, or folder. It may change within a dialogue
    #[arg(long, value_name = "COLUMN")]
    condition: Option<String>,
    /// How many surrogates the chance level and the p-value each rest on
    #[arg(long, value_name = "N", default_value_t = Settings::default().draws)]
    draws: usize,
    /// Also gives the chance level of sim_bert_cat, which encodes every draw
    #[arg(long, requires = "chance")]
    slow_chance: bool,
    /// Also scores each turn against each of the ten before it, less chance: the partner's, and the speaker's own
    #[arg(long, requires = "chance")]
    lags: bool,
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

/// The file of the first of these dialogues, for warnings about them.
fn source_name(loaded: &Loaded, positions: &[usize]) -> String {
    let mut names = Vec::new();
    let mut start = 0;
    for file in &loaded.corpus.files {
        let end = start + file.dialogues;
        if positions.partition_point(|&position| position < start)
            < positions.partition_point(|&position| position < end)
        {
            names.push(file.name.as_str());
        }
        start = end;
    }
    match names[..] {
        [] => String::new(),
        [only] => only.to_owned(),
        [first, ..] => say!(Locale::En, "source-several", first = first),
    }
}

impl Scoring {
    /// The files that these flags name.
    pub fn paths(&self) -> Vec<PathBuf> {
        let mut paths = self.models.paths();
        paths.extend(self.corpus.iter().chain(&self.idf_from).chain(&self.function_words).cloned());
        paths
    }

    pub fn settings(&self, inputs: &Inputs) -> Result<Settings> {
        let mut seen = HashSet::new();
        let settings = Settings {
            measures: self.measures.concat().into_iter().filter(|&measure| seen.insert(measure)).collect(),
            window: self.window,
            half: self.half,
            words: self.words,
            bertscore: self.bertscore,
            idf: self.idf || self.idf_from.is_some(),
            raw_text: self.raw_text,
            function_words: self.function_words.as_ref().map(|file| inputs.reader.text(file)).transpose()?,
            chance: self.chance,
            draws: self.draws,
            seed: self.seed,
            slow_chance: self.slow_chance,
            strangers: self.strangers,
            condition: self.condition.clone(),
            lags: self.lags,
        };
        settings.check().map(|()| settings)
    }

    /// Gives `take` each dialogue's report in order: as it is ready, or with chance levels once all are.
    pub fn run(
        self,
        settings: &Settings,
        inputs: &Inputs,
        loaded: &Loaded,
        take: impl FnMut(Report) -> Result<()>,
    ) -> Result<()> {
        let named: Vec<PathBuf> = self.corpus.into_iter().chain(self.idf_from).collect();
        let named = (!named.is_empty())
            .then(|| inputs.reader.whole(&named, ReadOptions { question: None, ..inputs.options() }))
            .transpose()?;
        let dialogues: Vec<&Dialogue> = loaded.dialogues.iter().collect();
        let corpus: Vec<&Dialogue> = named.as_ref().unwrap_or(loaded).dialogues.iter().collect();
        let mut scorer = ThreadedScorer { models: Models::new(self.models), threads: self.threads };
        let run = Run::new(settings, &dialogues, &corpus, scorer.models.chosen_language());
        for part in pollster::block_on(run.score(&mut scorer, take))? {
            for notice in &part.notices {
                output::warn(&source_name(loaded, &part.positions), &notice.into());
            }
        }
        Ok(())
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
