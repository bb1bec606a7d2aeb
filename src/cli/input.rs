//! Reading the files named on the command line.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::output;
use crate::dialogue::Dialogue;
use crate::error::{Error, Result};
use crate::import::{self, Transcript};
use crate::notice::Message;

#[derive(clap::Args)]
pub struct Reader {
    /// The encoding of input that has no byte order mark, such as shift_jis
    #[arg(long, default_value = "utf-8", value_name = "NAME")]
    encoding: String,
}

pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".to_owned() } else { path.display().to_string() }
}

impl Reader {
    pub fn text(&self, path: &Path) -> Result<String> {
        let read = || {
            let source: Box<dyn Read> = if path == "-" {
                Box::new(io::stdin())
            } else {
                let file = File::open(path)?;
                import::check_size(file.metadata()?.len())?;
                Box::new(file)
            };
            let mut bytes = Vec::new();
            source.take(import::MAX_BYTES + 1).read_to_end(&mut bytes)?;
            import::decode(&bytes, &self.encoding)
        };
        read().map_err(|error: Error| error.in_file(name(path)))
    }

    pub fn dialogues(&self, paths: &[impl AsRef<Path>]) -> Result<Vec<Dialogue>> {
        Ok(self.transcripts(paths)?.into_iter().flat_map(|transcript| transcript.dialogues).collect())
    }

    /// Reads all the files before any work starts, so that a bad one is refused at once.
    pub fn transcripts(&self, paths: &[impl AsRef<Path>]) -> Result<Vec<Transcript>> {
        let read = |path: &Path| {
            // Among several files, a dialogue without an id goes by its file's name.
            let id = if paths.len() > 1 { name(path) } else { "1".to_owned() };
            let transcript =
                import::read_transcript(&self.text(path)?, &id).map_err(|error| error.in_file(name(path)))?;
            transcript.notices.iter().for_each(|notice| output::warn(&name(path), &Message::from(notice)));
            Ok(transcript)
        };
        paths.iter().map(|path| read(path.as_ref())).collect()
    }
}
