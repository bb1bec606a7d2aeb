//! The one place that writes files. It replaces no input, and leaves no file half written.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use entrain_core::error::{Error, Result, Setting};
use entrain_import::is_transcript_name;
use tempfile::NamedTempFile;

/// In a folder of results, the names of the files that the last run wrote. Another layout needs another name.
const WRITTEN_LIST: &str = ".entrain-results-1";

/// Asked before a long job, so that a bad path costs neither the work nor an input. An input may be a folder.
pub fn check_output(out: &Path, inputs: &[PathBuf]) -> Result<()> {
    if let Ok(real) = out.canonicalize() {
        for input in inputs.iter().filter_map(|input| input.canonicalize().ok()) {
            let is_read = is_transcript_name(&real.to_string_lossy()) || is_model_file(&real);
            if real == input || (real.starts_with(&input) && is_read) {
                return Err(Error::from(Setting::OverwritesInput).in_file(out.display()));
            }
        }
    }
    // Opening a pipe would wait for its reader.
    if is_stream(out) {
        return Ok(());
    }
    PendingFile::create(out).map(drop)
}

fn is_model_file(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "safetensors" || ending == "json")
}

/// A pipe or a device, which is written to and never replaced.
fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir())
}

pub fn write(path: &Path, content: &[u8]) -> Result<()> {
    if is_stream(path) {
        return fs::write(path, content).map_err(|error| in_file(error, path));
    }
    let mut pending = PendingFile::create(path)?;
    pending.file.write_all(content).map_err(|error| in_file(error, path))?;
    pending.finish()
}

fn in_file(error: io::Error, path: &Path) -> Error {
    Error::from(error).in_file(path.display())
}

/// A file that takes its name only once it is whole, so an interrupted run loses nothing.
pub struct PendingFile {
    path: PathBuf,
    pub file: NamedTempFile,
}

impl PendingFile {
    pub fn create(path: &Path) -> Result<Self> {
        // A link stays, and the file behind it is written.
        let real = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let folder = real.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
        fs::create_dir_all(folder).map_err(|error| in_file(error, path))?;
        // Made like any other file: a temporary file's own permissions would hide it from a web server.
        let file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path));
        Ok(PendingFile { file: file.map_err(|error| in_file(error, path))?, path: real })
    }

    pub fn finish(self) -> Result<()> {
        self.file.persist(&self.path).map_err(|error| in_file(error.error, &self.path))?;
        Ok(())
    }
}

/// A folder that holds the results of one run. The user's own files in it stay.
pub struct ResultsFolder {
    path: PathBuf,
    earlier: Vec<String>,
    written: Vec<String>,
}

impl ResultsFolder {
    /// `sources` are all the files that the run reads.
    pub fn open(path: &Path, sources: &[PathBuf]) -> Result<Self> {
        if let Ok(real) = path.canonicalize() {
            for source in sources.iter().filter_map(|source| source.canonicalize().ok()) {
                if source.parent() == Some(&real) {
                    return Err(Error::from(Setting::FolderHoldsInput).in_file(path.display()));
                }
            }
        }
        check_output(&path.join(WRITTEN_LIST), &[])?;
        Ok(ResultsFolder { path: path.to_owned(), earlier: listed_in(path), written: Vec::new() })
    }

    /// `name` may have a subfolder, as in `figures/a.svg`.
    pub fn write(&mut self, name: &str, content: &[u8]) -> Result<()> {
        self.written.push(name.to_owned());
        write(&self.path.join(name), content)
    }

    /// Removes what an earlier run wrote and this one did not.
    pub fn finish(self) -> Result<()> {
        for name in self.earlier.iter().filter(|name| !self.written.contains(name)) {
            let path = self.path.join(name);
            if path.is_file() {
                fs::remove_file(&path).map_err(|error| in_file(error, &path))?;
            }
        }
        write(&self.path.join(WRITTEN_LIST), self.written.join("\n").as_bytes())
    }
}

/// The folder may have come from someone else, so only names within it count.
fn listed_in(folder: &Path) -> Vec<String> {
    let list = fs::read_to_string(folder.join(WRITTEN_LIST)).unwrap_or_default();
    let real_folder = folder.canonicalize().unwrap_or_default();
    let mut names = Vec::new();
    for name in list.lines() {
        let is_plain = Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        if is_plain && folder.join(name).canonicalize().is_ok_and(|real| real.starts_with(&real_folder)) {
            names.push(name.to_owned());
        }
    }
    names
}

/// Such a folder inside a corpus is no part of it.
pub fn holds_results(folder: &Path) -> bool {
    folder.join(WRITTEN_LIST).is_file()
}
