//! The flags of `entrain rerank`.

use std::path::PathBuf;

use entrain_analysis::measure::Measure;
use entrain_analysis::rerank::{Blend, Case, Method, Options, Pasted, Register, Target, Term, Weights, evaluation};
use entrain_analysis::settings::Settings;
use entrain_core::error::{Error, Result};
use entrain_core::half::Half;

use crate::input::{self, Reader};
use crate::models::ModelArguments;
use crate::output::Format;

const BALANCED: &str = "The balanced method";
const PAPER: &str = "The paper's method";

#[derive(clap::Args)]
pub struct Arguments {
    /// Cases as JSON, a fairseq log, or with --context any list of candidates. - is standard input
    pub file: PathBuf,
    /// The dialogue so far
    #[arg(long, value_name = "FILE")]
    context: Option<PathBuf>,
    /// Who replies, where a case does not say [default: the latest speaker other than the final one]
    #[arg(long, value_name = "NAME")]
    speaker: Option<String>,
    /// What was really said next, for --target oracle and --evaluate
    #[arg(long, value_name = "TEXT")]
    reference: Option<String>,
    /// Lines of the list to read as replies, just as they are written
    #[arg(long, value_name = "N,…", value_delimiter = ',')]
    keep_lines: Vec<usize>,
    /// [default: the method whose flags are given; with none, balanced for a list with no scores, and else paper]
    #[arg(long, value_enum)]
    pub method: Option<Method>,
    /// Compares each method's ranking with each case's real reply, or with the candidate that it names as best
    #[arg(long)]
    pub evaluate: bool,
    #[arg(long, value_enum, default_value = "table")]
    pub format: Format,

    /// How much each term counts, from 0 to 10, such as style=2,uptake=0. The terms are on_topic, adds, style, uptake
    /// and likelihood [default: 1 each]
    #[arg(long, value_name = "TERM=WEIGHT,…", value_delimiter = ',', value_parser = term_weight, help_heading = BALANCED)]
    weights: Vec<(Term, f64)>,
    /// The style to keep to [default: the partner's]
    #[arg(long, value_enum, help_heading = BALANCED)]
    register: Option<Register>,
    /// Prints the clues that the terms are fitted on, in place of a ranking
    #[arg(long, hide = true, conflicts_with = "evaluate")]
    pub clues: bool,

    /// lid_wmd, lid_bert, or sim_vec for the closest style [default: lid_wmd]
    #[arg(long, help_heading = PAPER)]
    measure: Option<Measure>,
    /// The LID to aim for: predicted, median (of the training corpus), oracle (the real reply's), closest, or a number
    /// [default: predicted, or median where no predictor belongs to the models]
    #[arg(long, help_heading = PAPER)]
    target: Option<Target>,
    /// A predictor from `entrain train predictor`; with --evaluate, one for each measure [default: the pack's]
    #[arg(long, value_name = "FILE", help_heading = PAPER)]
    pub predictor: Vec<PathBuf>,
    /// Larger favours entrainment; 0 is likelihood order [default: 1]
    #[arg(long, value_name = "B", allow_negative_numbers = true, help_heading = PAPER)]
    beta: Option<f64>,
    /// How likelihood and entrainment are combined [default: paper]
    #[arg(long, value_enum, help_heading = PAPER)]
    blend: Option<Blend>,
    /// With --evaluate: the predicted, median and oracle targets, each over a range of β
    #[arg(long, requires = "evaluate", conflicts_with_all = ["target", "beta"], help_heading = PAPER)]
    pub sweep: bool,
    /// How many partner turns a reply's LID looks at [default: 2]
    #[arg(long, value_name = "K", help_heading = PAPER)]
    window: Option<usize>,
    /// Which half of the word vectors to use [default: both]
    #[arg(long, value_enum, help_heading = PAPER)]
    half: Option<Half>,

    #[command(flatten)]
    reader: Reader,
    #[command(flatten)]
    pub models: ModelArguments,
}

impl Arguments {
    pub fn options(&self) -> Options {
        let default = Options::default();
        let mut weights = Weights::default();
        for &(term, weight) in &self.weights {
            weights.set(term, weight);
        }
        Options {
            method: self.method.or(self.implied_method()),
            weights,
            register: self.register,
            measure: self.measure.unwrap_or(default.measure),
            target: self.target,
            beta: self.beta.unwrap_or(default.beta),
            blend: self.blend.unwrap_or(default.blend),
        }
    }

    pub fn has_balanced_flag(&self) -> bool {
        !self.weights.is_empty() || self.register.is_some() || self.clues
    }

    fn implied_method(&self) -> Option<Method> {
        let has_paper_flag = self.measure.is_some()
            || self.target.is_some()
            || !self.predictor.is_empty()
            || self.beta.is_some()
            || self.blend.is_some()
            || self.window.is_some()
            || self.half.is_some();
        if self.has_balanced_flag() {
            Some(Method::Balanced)
        } else if has_paper_flag {
            Some(Method::Paper)
        } else {
            None
        }
    }

    pub fn settings(&self) -> Settings {
        let default = Settings::default();
        Settings {
            measures: if self.evaluate { evaluation::EVALUATED.to_vec() } else { vec![self.options().measure] },
            window: self.window.unwrap_or(default.window),
            half: self.half.unwrap_or(default.half),
            ..default
        }
    }

    pub fn read_cases(&self) -> Result<Vec<Case>> {
        let candidates = self.reader.text(&self.file)?;
        let context = match &self.context {
            Some(path) => self.reader.text(path)?,
            None => String::new(),
        };
        let pasted = Pasted {
            candidates,
            context,
            speaker: self.speaker.clone().unwrap_or_default(),
            reference: self.reference.clone().unwrap_or_default(),
            kept_lines: self.keep_lines.iter().copied().collect(),
        };
        entrain_import::read_cases(&pasted).map_err(|error| {
            let source = match &self.context {
                Some(path) if error.file.as_deref() == Some("context") => path,
                _ => &self.file,
            };
            Error { file: Some(input::name(source)), ..error }
        })
    }
}

fn term_weight(text: &str) -> std::result::Result<(Term, f64), String> {
    if let Some((name, weight)) = text.split_once('=')
        && let Some(term) = Term::ALL.into_iter().find(|term| term.id() == name.trim())
        && let Ok(weight) = weight.trim().parse()
    {
        return Ok((term, weight));
    }
    Err(format!("expected TERM=WEIGHT, where TERM is one of {}", Term::ALL.map(Term::id).join(", ")))
}
