//! Checkpoints from a folder, or from the Hugging Face hub through a cache.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use entrain_core::digest;
use entrain_core::error::{Cause, DownloadFault, Error, Result, Setting};
use entrain_core::locale::Locale;
use entrain_core::say;
use entrain_models::bert::{Checkpoint, Config};
use entrain_models::tensors;
use serde::de::IgnoredAny;
use ureq::config::{ConfigBuilder, RedirectAuthHeaders};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::typestate::AgentScope;

use super::files;
use super::output;
use super::progress;

/// Several times the largest BERT checkpoint.
const MAX_MODEL_BYTES: u64 = 8_000_000_000;
/// A download that sends nothing for this long has failed.
const STALL_SECONDS: u32 = 30;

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
    let endpoint = env::var("HF_ENDPOINT").unwrap_or_else(|_| "https://huggingface.co".to_owned());
    assemble(|name| {
        let url = format!("{}/{id}/resolve/{revision}/{name}", endpoint.trim_end_matches('/'));
        cached_or_downloaded(&folder, name, &url)
    })
}

fn cached_or_downloaded(folder: &Path, name: &str, url: &str) -> Result<Vec<u8>> {
    let path = folder.join(name);
    let hash_path = folder.join(format!("{name}.sha256"));
    if path.exists() {
        let content = read_model_file(&path)?;
        let is_whole = match fs::read_to_string(&hash_path) {
            Ok(hash) => hash == digest::sha256(&content),
            // The first release kept no hashes.
            Err(_) => check_form(name, &content).is_ok(),
        };
        if is_whole {
            return Ok(content);
        }
        output::warn_that(say!(Locale::En, "download-damaged", path = path.display().to_string()));
    }
    let content = download(url, name).map_err(|error| error.in_file(url))?;
    check_form(name, &content).map_err(|error| error.in_file(url))?;
    files::write(&path, &content)?;
    files::write(&hash_path, digest::sha256(&content).as_bytes())?;
    Ok(content)
}

fn check_form(name: &str, content: &[u8]) -> Result<()> {
    if name == Checkpoint::WEIGHTS {
        tensors::Reader::new(content)?;
    } else {
        serde_json::from_slice::<IgnoredAny>(content).map_err(Cause::damaged)?;
    }
    Ok(())
}

pub fn connection() -> ConfigBuilder<AgentScope> {
    let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build();
    ureq::Agent::config_builder().tls_config(tls).timeout_connect(Some(Duration::from_secs(30)))
}

/// Into memory, where the file is needed anyway, so that an interrupted run leaves nothing behind.
fn download(url: &str, name: &str) -> Result<Vec<u8>> {
    let chosen_seconds = env::var("HF_HUB_DOWNLOAD_TIMEOUT").ok().and_then(|seconds| seconds.parse().ok());
    let seconds: u32 = chosen_seconds.unwrap_or(STALL_SECONDS);
    let config = connection()
        .timeout_per_read(Some(Duration::from_secs(seconds.into())))
        .redirect_auth_headers(RedirectAuthHeaders::SameHost);
    let mut request = config.build().new_agent().get(url);
    if let Ok(token) = env::var("HF_TOKEN") {
        request = request.header("authorization", format!("Bearer {token}"));
    }
    let explain = |error: ureq::Error| match error {
        ureq::Error::StatusCode(status @ (401 | 403 | 404)) => DownloadFault::NotOnHub { status },
        ureq::Error::Timeout(ureq::Timeout::PerRead) => DownloadFault::Stalled { seconds },
        other => DownloadFault::Unreachable { reported: other.to_string() },
    };
    let body = request.call().map_err(explain)?.into_body();
    if body.mime_type() == Some("text/html") {
        return Err(DownloadFault::WebPage.into());
    }
    let bytes = body.content_length().unwrap_or(0);
    if bytes > 1_000_000 {
        output::tell(say!(Locale::En, "downloading", url = url, megabytes = bytes / 1_000_000));
    }
    let mut content = Vec::new();
    let reader = body.into_with_config().limit(MAX_MODEL_BYTES).reader();
    let read = progress::download_bar(name, bytes).wrap_read(reader).read_to_end(&mut content);
    read.map_err(|error| explain(error.into()))?;
    Ok(content)
}
