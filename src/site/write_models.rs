//! Writes each pack's vectors and the Japanese dictionary into a folder of the site, from where the workers fetch them.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use entrain_models::catalog::{PACKS, dictionary_record};

const USAGE: &str = "usage: write-models TRAINED_MODELS_FOLDER OUT_FOLDER";

fn main() -> Result<(), Box<dyn Error>> {
    let trained = PathBuf::from(env::args_os().nth(1).ok_or(USAGE)?);
    let out = PathBuf::from(env::args_os().nth(2).ok_or(USAGE)?);
    for pack in &PACKS {
        let source = fs::read(trained.join(pack.trained_vectors))?;
        fs::write(out.join(pack.vectors_record().name), pack.vectors_file(&source)?)?;
    }
    let record = dictionary_record();
    let content = entrain_text::dictionary::file();
    record.check(&content)?;
    Ok(fs::write(out.join(record.name), content)?)
}
