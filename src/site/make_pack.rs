//! Makes a named BERT pack, as `entrain pack` does. curl fetches its checkpoint into the cache that both use.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use clap::Parser;
use entrain_models::bert::Checkpoint;
use entrain_models::catalog::{Pack, Recipe};
use entrain_models::pack::MANIFEST;
use entrain_models::packing;

#[derive(Parser)]
struct Arguments {
    /// Such as en@1, or en for the newest
    name: String,
    /// Entrain's cache folder
    #[arg(long)]
    cache: PathBuf,
}

fn main() -> ExitCode {
    match make(&Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Writes the pack to `packs/NAME` in the cache, unless it is there and whole.
fn make(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    let pack = Pack::find(&arguments.name)?.ok_or("no pack has this name")?;
    let folder = arguments.cache.join("packs").join(pack.name);
    let lacks_last_layers = pack.has_last_layers() && packing::read_last_layers(pack, &folder).is_err();
    if packing::read_named(pack, &folder).is_ok() && !lacks_last_layers {
        return Ok(());
    }
    let checkpoint = Checkpoint {
        config: fetch(&pack.recipe, Checkpoint::CONFIG, &arguments.cache)?,
        tokenizer: fetch(&pack.recipe, Checkpoint::TOKENIZER, &arguments.cache)?,
        weights: fetch(&pack.recipe, Checkpoint::WEIGHTS, &arguments.cache)?,
    };
    let (manifest, files) =
        packing::make_named(pack, &checkpoint).map_err(|error| error.in_file(arguments.cache.join("hub").display()))?;
    fs::create_dir_all(&folder)?;
    for (name, content) in files.files() {
        fs::write(folder.join(name), content)?;
    }
    if pack.has_last_layers() {
        fs::write(folder.join(pack.last_layers_record()?.name), packing::make_last_layers(pack, &checkpoint)?)?;
    }
    Ok(fs::write(folder.join(MANIFEST), manifest)?)
}

fn fetch(recipe: &Recipe, name: &str, cache: &Path) -> Result<Vec<u8>, Box<dyn Error>> {
    let path = cache.join("hub").join(recipe.source.replace('/', "--")).join(recipe.revision).join(name);
    if !path.exists() {
        let endpoint = env::var("HF_ENDPOINT").unwrap_or_else(|_| "https://huggingface.co".to_owned());
        let url = format!("{}/{}/resolve/{}/{name}", endpoint.trim_end_matches('/'), recipe.source, recipe.revision);
        // A download that is cut short must not be taken for the file.
        let partial = path.with_extension("part");
        let mut curl = Command::new("curl");
        curl.args(["--fail", "--location", "--silent", "--show-error", "--retry", "3", "--create-dirs"]);
        curl.args(["--speed-limit", "1", "--speed-time", "120", "--output"]).arg(&partial).arg(&url);
        if !curl.status().map_err(|error| format!("curl could not be run: {error}"))?.success() {
            return Err(format!("{url} could not be fetched").into());
        }
        fs::rename(partial, &path)?;
    }
    Ok(fs::read(path)?)
}
