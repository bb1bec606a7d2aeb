//! `entrain pack`, and the cache of the named packs.

use std::path::{Path, PathBuf};

use entrain_core::error::{Error, Result, Setting};
use entrain_core::locale::Locale;
use entrain_core::say;
use entrain_models::bert::Checkpoint;
use entrain_models::catalog::{Pack, Precision, Recipe};
use entrain_models::pack::MANIFEST;
use entrain_models::packing;

use super::{files, hub, models, output};

#[derive(clap::Args)]
pub struct Arguments {
    /// A named pack (en, ja, en@1), a checkpoint's folder, or a Hugging Face id with an optional @REVISION
    #[arg(value_name = "PACK|DIR|HUB_ID")]
    source: String,
    /// The folder to write
    #[arg(short, long, value_name = "DIR")]
    out: PathBuf,
    /// How many blocks to keep [default: all]
    #[arg(long, value_name = "N")]
    layer: Option<usize>,
    /// Bits for each value of the word embeddings, from 4 to 8 [default: 8]
    #[arg(long, value_name = "N")]
    embedding_bits: Option<usize>,
    /// Prunes a multilingual vocabulary to Japanese, Latin and emoji
    #[arg(long)]
    japanese_only: bool,
}

pub fn run(Arguments { source, out, layer, embedding_bits, japanese_only }: Arguments) -> Result<()> {
    if out.join(Checkpoint::WEIGHTS).exists() && !out.join(MANIFEST).exists() {
        return Err(Error::from(Setting::FolderHoldsCheckpoint).in_file(out.display()));
    }
    files::check_output(&out.join(Checkpoint::WEIGHTS), &[PathBuf::from(&source)])?;
    let (manifest, pack) = match Pack::find(&source)? {
        Some(_) if layer.is_some() || embedding_bits.is_some() || japanese_only => {
            return Err(Setting::NamedPackIsFixed.into());
        }
        Some(pack) => {
            if pack.has_last_layers() {
                files::write(&out.join(pack.last_layers_record()?.name), &cached_last_layers(pack)?)?;
            }
            cached(pack)?
        }
        None => {
            let (id, revision) = split_revision(&source);
            let id = if Path::new(&source).is_dir() { &models::last_part(&source) } else { id };
            let recipe = Recipe {
                source: id,
                revision,
                layers: layer,
                precision: Precision::EmbeddingBits(embedding_bits.unwrap_or(8)),
                japanese_only,
            };
            let (manifest, pack) =
                packing::make(&checkpoint(&source)?, &models::last_part(&out.to_string_lossy()), &recipe)?;
            (serde_json::to_vec_pretty(&manifest)?, pack)
        }
    };
    write(&out, &manifest, &pack)?;
    let megabytes = pack.files().iter().map(|(_, content)| content.len()).sum::<usize>() as f64 / 1e6;
    output::tell(say!(
        Locale::En,
        "wrote-pack",
        path = out.display().to_string(),
        megabytes = format!("{megabytes:.1}")
    ));
    Ok(())
}

fn split_revision(name: &str) -> (&str, &str) {
    name.split_once('@').unwrap_or((name, "main"))
}

/// From a folder if there is one of that name, and otherwise from the hub.
pub fn checkpoint(name: &str) -> Result<Checkpoint> {
    let (id, revision) = split_revision(name);
    if Path::new(name).is_dir() { hub::from_folder(Path::new(name)) } else { hub::from_hub(id, revision) }
}

/// The manifest goes last, so that a folder with one is whole.
fn write(folder: &Path, manifest: &[u8], pack: &Checkpoint) -> Result<()> {
    for (name, content) in pack.files() {
        files::write(&folder.join(name), content)?;
    }
    files::write(&folder.join(MANIFEST), manifest)
}

/// A named pack and its manifest. It is made from its checkpoint when it is missing or damaged.
pub fn cached(pack: &Pack) -> Result<(Vec<u8>, Checkpoint)> {
    let folder = folder_of(pack)?;
    if let Ok(whole) = packing::read_named(pack, &folder) {
        return Ok(whole);
    }
    output::tell(say!(Locale::En, "making-pack", pack = pack.name, source = pack.recipe.source));
    let (manifest, files) = made_from_checkpoint(pack, packing::make_named)?;
    write(&folder, &manifest, &files)?;
    Ok((manifest, files))
}

/// The same for the blocks that a named pack leaves out.
pub fn cached_last_layers(pack: &Pack) -> Result<Vec<u8>> {
    let folder = folder_of(pack)?;
    if let Ok(content) = packing::read_last_layers(pack, &folder) {
        return Ok(content);
    }
    output::tell(say!(Locale::En, "making-last-layers", pack = pack.name, source = pack.recipe.source));
    let content = made_from_checkpoint(pack, packing::make_last_layers)?;
    files::write(&folder.join(pack.last_layers_record()?.name), &content)?;
    Ok(content)
}

fn folder_of(pack: &Pack) -> Result<PathBuf> {
    Ok(hub::cache()?.join("packs").join(pack.name))
}

fn made_from_checkpoint<T>(pack: &Pack, make: fn(&Pack, &Checkpoint) -> Result<T>) -> Result<T> {
    let checkpoint = hub::from_hub(pack.recipe.source, pack.recipe.revision)?;
    let downloads = hub::cache()?.join("hub");
    make(pack, &checkpoint).map_err(|error| error.in_file(downloads.display()))
}
