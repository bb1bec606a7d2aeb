//! Writes the Japanese dictionary into a folder of the site, from where the workers fetch it.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use entrain_models::catalog::dictionary_record;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("usage: write-dictionary FOLDER")?);
    let record = dictionary_record();
    let content = entrain_text::dictionary::file();
    record.check(&content)?;
    Ok(fs::write(folder.join(record.name), content)?)
}
