//! Fits the weights of `entrain-style`, and measures how well they do. `docs/style.md` says what it is given.
//!
//!     fit-style fit en|ja WEIGHTS TABLE…      writes WEIGHTS
//!     fit-style measure en|ja WEIGHTS TABLE…  reads WEIGHTS, and prints figures for each table
//!
//! A table is CSV with the columns `dialogue`, `speaker` and `text`, or with `formal` and `informal`.

mod contrasts;
mod corpus;
mod examples;
mod measure;
mod regression;
mod usual;

use std::error::Error;
use std::fs;

use entrain_core::language::Language;
use entrain_style::fitting::Weights;

use crate::corpus::Sources;

const USAGE: &str = "usage: fit-style fit|measure en|ja WEIGHTS TABLE…";
const HEADER: &str = "# Written by fit-style; docs/style.md gives its sources and their licences.
# name, weight of agreement, weight of gap, usual share of each option, its change with length";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [job, language, weights_path, tables @ ..] = arguments.as_slice() else { return Err(USAGE.into()) };
    let language = match language.as_str() {
        "en" => Language::En,
        "ja" => Language::Ja,
        _ => return Err(USAGE.into()),
    };
    let sources = Sources::read(tables, language)?;
    match job.as_str() {
        "fit" => fs::write(weights_path, format!("{HEADER}\n{}", regression::fit(&sources, language)))?,
        "measure" => {
            let weights = Weights::parse(&fs::read_to_string(weights_path)?).ok_or("the weights are malformed")?;
            measure::print(&sources, &weights);
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}
