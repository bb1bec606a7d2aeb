//! `entrain trial`, which the benchmark calls.

use std::time::Instant;

use entrain_analysis::measure::Measure;
use entrain_analysis::report::Trial;
use entrain_analysis::settings::Settings;
use entrain_core::error::Result;
use entrain_core::language::Language;
use entrain_engine::{self as engine, Encoder};

use super::models::{JobModels, ModelArguments, Models};
use super::output;

pub fn run(arguments: ModelArguments) -> Result<()> {
    let trial: Trial = serde_json::from_reader(std::io::stdin().lock())?;
    let settings = Settings { measures: vec![Measure::lid_by(trial.model())], ..Settings::default() };
    let mut models = Models::new(arguments);
    let JobModels { vectors, bert, .. } = models.load(&settings, Language::En, std::iter::empty())?;
    let encoder = bert.map(Encoder::new);
    let start = Instant::now();
    let milliseconds = || start.elapsed().as_secs_f64() * 1e3;
    let timed = pollster::block_on(engine::trial::run(&trial, vectors, encoder.as_ref(), &milliseconds))?;
    output::print(&output::json_lines(&[timed])?)
}
