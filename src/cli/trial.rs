//! `entrain trial`, which the benchmark calls.

use std::time::Instant;

use entrain_analysis::measure::Measure;
use entrain_analysis::report::Trial;
use entrain_analysis::settings::Settings;
use entrain_core::error::Result;
use entrain_core::language::Language;
use entrain_engine::{self as engine, Encoder};

use super::models::{ModelArguments, Models};
use super::output;

pub fn run(models: ModelArguments) -> Result<()> {
    let (trial, mut models) = (serde_json::from_reader::<_, Trial>(std::io::stdin().lock())?, Models::new(models));
    let measures = vec![Measure::lid_by(trial.model())];
    let (vectors, bert) = models.load(&Settings { measures, ..Settings::default() }, Language::En)?;
    let (encoder, start) = (bert.map(Encoder::new), Instant::now());
    let timed = pollster::block_on(engine::trial::run(&trial, vectors, encoder.as_ref(), &|| {
        start.elapsed().as_secs_f64() * 1e3
    }))?;
    output::print(&output::json_lines(&[timed])?)
}
