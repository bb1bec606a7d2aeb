//! Checkpoints from a folder, or from the Hugging Face hub through a cache.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use entrain_core::error::{Cause, DownloadFault, Error, Result, Setting};
use entrain_models::bert::{Checkpoint, Config};
use ureq::config::ConfigBuilder;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::typestate::AgentScope;

use super::files::PendingFile;
use super::output;
use super::progress;

/// Several times the largest BERT checkpoint.
const MAX_MODEL_BYTES: u64 = 8_000_000_000;

pub fn cache() -> Result<PathBuf> {
    let chosen = env::var_os("ENTRAIN_CACHE").map(PathBuf::from);
    let folder = chosen.or_else(|| Some(dirs::cache_dir()?.join("entrain")));
    folder.ok_or_else(|| Error::from(Setting::NoCacheFolder))
}

pub fn read_model_file(path: &Path) -> Result<Vec<u8>> {
    let read = || match fs::metadata(path)?.len() {
        0..=MAX_MODEL_BYTES => Ok(fs::read(path)?),
        _ => Err(Cause::FileTooLarge { limit: (MAX_MODEL_BYTES / 1_000_000) as usize }.into()),
    };
    read().map_err(|error: Error| error.in_file(path.display()))
}

/// The architecture is checked before the large files are touched.
fn assemble(read: impl Fn(&str) -> Result<Vec<u8>>) -> Result<Checkpoint> {
    let config = read(Checkpoint::CONFIG)?;
    Config::read(&config)?;
    Ok(Checkpoint { config, tokenizer: read(Checkpoint::TOKENIZER)?, weights: read(Checkpoint::WEIGHTS)? })
}

pub fn from_folder(folder: &Path) -> Result<Checkpoint> {
    assemble(|name| read_model_file(&folder.join(name)))
}

pub fn from_hub(id: &str, revision: &str) -> Result<Checkpoint> {
    let is_name = |part: &str| {
        part.starts_with(char::is_alphanumeric) && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
    };
    if id.split('/').count() > 2 || !id.split('/').chain([revision]).all(is_name) {
        return Err(Setting::NotAModelName { id: id.to_string() }.into());
    }
    let folder = cache()?.join("hub").join(id.replace('/', "--")).join(revision);
    assemble(|name| {
        let path = folder.join(name);
        if !path.exists() {
            let endpoint = env::var("HF_ENDPOINT").unwrap_or_else(|_| "https://huggingface.co".to_owned());
            let url = format!("{}/{id}/resolve/{revision}/{name}", endpoint.trim_end_matches('/'));
            download(&url, name, &path).map_err(|error| error.in_file(&url))?;
        }
        read_model_file(&path)
    })
}

pub fn connection() -> ConfigBuilder<AgentScope> {
    let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build();
    ureq::Agent::config_builder().tls_config(tls).timeout_connect(Some(Duration::from_secs(30)))
}

fn download(url: &str, name: &str, path: &Path) -> Result<()> {
    let agent = connection().build().new_agent();
    let request = env::var("HF_TOKEN")
        .into_iter()
        .fold(agent.get(url), |request, token| request.header("authorization", format!("Bearer {token}")));
    let body = request.call().map_err(|error| match error {
        ureq::Error::StatusCode(status @ (401 | 403 | 404)) => Error::from(DownloadFault::NotOnHub { status }),
        other => Error::from(DownloadFault::Unreachable { reported: other.to_string() }),
    });
    let body = body?.into_body();
    // A proxy's login page would otherwise stay in the cache for good.
    if body.mime_type() == Some("text/html") {
        return Err(DownloadFault::WebPage.into());
    }
    let bytes = body.content_length().unwrap_or(0);
    if bytes > 1_000_000 {
        output::tell(format_args!("downloading {url} ({} MB), once", bytes / 1_000_000));
    }
    let mut pending = PendingFile::create(path)?;
    let mut reader =
        progress::download_bar(name, bytes).wrap_read(body.into_with_config().limit(MAX_MODEL_BYTES).reader());
    io::copy(&mut reader, &mut pending.file).map_err(|error| DownloadFault::Library { detail: error.to_string() })?;
    pending.finish()
}
