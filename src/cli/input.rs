//! Reading the files named on the command line.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use entrain_core::corpus::{Corpus, Field, ReadOptions};
use entrain_core::dialogue::Dialogue;
use entrain_core::error::{Cause, Error, Result, Setting};
use entrain_core::locale::Locale;
use entrain_core::notice::Message;
use entrain_core::say;
use entrain_import::{self as import, CorpusReader};
use walkdir::WalkDir;

use super::output;

#[derive(clap::Args)]
pub struct Reader {
    /// The encoding of input that has no byte order mark, such as shift_jis
    #[arg(long, default_value = "utf-8", value_name = "NAME")]
    encoding: String,
}

#[derive(clap::Args)]
pub struct Inputs {
    /// Transcripts, or folders of them; - is standard input. `entrain preview` shows how they are read
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten, next_help_heading = "Reading")]
    pub reader: Reader,
    /// Which column, by name, number or dotted path in JSON, holds speaker, text, dialogue, condition, rating, base, act or time. May be repeated
    #[arg(long, value_name = "FIELD=COLUMN", value_parser = column)]
    column: Vec<(Field, String)>,
    /// A table's first row is a turn; give its columns by number
    #[arg(long, requires = "column")]
    no_header: bool,
    /// Joins consecutive turns of one speaker
    #[arg(long)]
    merge: bool,
    /// Renames a speaker. May be repeated
    #[arg(long, value_name = "OLD=NEW", value_parser = pair)]
    rename: Vec<(String, String)>,
    /// Calls the speakers S1, S2… Names within the text stay
    #[arg(long)]
    mask: bool,
    /// A table with the columns dialogue and rating, and optionally speaker, turn, rater and question
    #[arg(long, value_name = "FILE")]
    ratings: Option<PathBuf>,
    /// Which of that table's questions to take
    #[arg(long)]
    question: Option<String>,
    /// Ratings that are labels, from the lowest to the highest
    #[arg(long, value_name = "LABEL,…", value_delimiter = ',')]
    order: Vec<String>,
}

fn pair(text: &str) -> std::result::Result<(String, String), String> {
    text.split_once('=')
        .map(|(key, value)| (key.trim().to_owned(), value.trim().to_owned()))
        .ok_or("write it with an = between".into())
}

fn column(text: &str) -> std::result::Result<(Field, String), String> {
    let (field, column) = pair(text)?;
    Ok((
        Field::from_str(&field, true)
            .map_err(|_| "the fields are speaker, text, dialogue, condition, rating, base, act and time")?,
        column,
    ))
}

pub fn name(path: &Path) -> String {
    if path == "-" { say!(Locale::En, "source-standard-input") } else { path.display().to_string() }
}

/// What could be read. Its own `dialogues` stand in for the corpus's.
pub struct Loaded {
    pub corpus: Corpus,
    pub dialogues: Vec<Dialogue>,
}

impl Loaded {
    fn errors(&self) -> impl Iterator<Item = &Message> {
        self.corpus.files.iter().chain(&self.corpus.ratings).filter_map(|file| file.error.as_ref())
    }

    /// Tells of the notices and the bad files, and refuses if there is nothing else.
    fn told(self) -> Result<Self> {
        for file in self.corpus.files.iter().chain(&self.corpus.ratings) {
            for notice in &file.notices {
                output::warn(&file.name, notice);
            }
        }
        let mut errors: Vec<&Message> = self.errors().collect();
        let last = errors.pop_if(|_| self.dialogues.is_empty()).map(Error::from);
        for error in errors {
            output::tell(say!(Locale::En, "error", message = error.message.as_str()));
        }
        last.map_or(Ok(self), Err)
    }

    /// For the end of a run, so that its exit code tells of the files that it went on without.
    pub fn check_whole(&self) -> Result<()> {
        match self.errors().count() {
            0 => Ok(()),
            count => Err(Setting::UnreadFiles { count }.into()),
        }
    }

    pub fn check_labels(&self) -> Result<()> {
        self.corpus.label_error().map(Error::from).map_or(Ok(()), Err)
    }
}

impl Inputs {
    pub fn options(&self) -> ReadOptions {
        let Inputs { column, no_header, merge, rename, mask, question, .. } = self;
        let columns = column.iter().cloned().collect();
        let renames = rename.iter().cloned().collect();
        ReadOptions {
            columns,
            no_header: *no_header,
            merge: *merge,
            renames,
            mask: *mask,
            question: question.clone(),
            order: self.order.clone(),
            ..ReadOptions::default()
        }
    }

    /// With each file's fate left for the caller to tell.
    pub fn read_quietly(&self) -> Loaded {
        self.reader.corpus(&self.files, self.ratings.as_deref(), self.options())
    }

    pub fn read(&self) -> Result<Loaded> {
        let loaded = self.read_quietly();
        loaded
            .corpus
            .ratings
            .iter()
            .filter_map(|table| table.error.as_ref())
            .try_for_each(|error| Err(Error::from(error)))?;
        let loaded = loaded.told()?;
        match self.rename.iter().find(|(old, _)| !loaded.corpus.speakers.contains(old)) {
            Some((name, _)) => Err(Cause::UnknownSpeaker { name: name.clone() }.into()),
            None => Ok(loaded),
        }
    }
}

fn bytes(path: &Path) -> Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        let file = File::open(path)?;
        import::check_size(file.metadata()?.len())?;
        Box::new(file)
    };
    let mut bytes = Vec::new();
    source.take(import::MAX_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A folder's transcripts by name, at any depth. Anything else, an empty folder too, stands for itself.
fn files_in(path: &Path) -> Vec<PathBuf> {
    let is_shown = |entry: &walkdir::DirEntry| {
        let is_hidden = entry.file_name().to_string_lossy().starts_with('.');
        entry.depth() == 0 || !(is_hidden || super::files::holds_results(entry.path()))
    };
    let entries = WalkDir::new(path).min_depth(1).sort_by_file_name().into_iter().filter_entry(is_shown);
    // What cannot be listed is kept, so that opening it gives the error.
    let listed = entries.filter_map(|entry| match entry {
        Ok(entry) => import::is_transcript_name(&entry.path().to_string_lossy())
            .then(|| entry.into_path())
            .filter(|path| !path.is_dir()),
        Err(error) => error.path().map(Path::to_owned),
    });
    Some(listed.collect::<Vec<_>>()).filter(|files| !files.is_empty()).unwrap_or_else(|| vec![path.to_owned()])
}

impl Reader {
    pub fn text(&self, path: &Path) -> Result<String> {
        bytes(path)
            .and_then(|bytes| import::one_text(&bytes, &self.encoding))
            .map_err(|error| error.in_file(name(path)))
    }

    fn corpus(&self, paths: &[impl AsRef<Path>], ratings: Option<&Path>, options: ReadOptions) -> Loaded {
        let mut reader = CorpusReader::new(options);
        let is_ratings = |path: &Path| {
            ratings.is_some_and(|table| {
                table.canonicalize().is_ok_and(|table| path.canonicalize().is_ok_and(|path| path == table))
            })
        };
        for path in paths.iter().flat_map(|path| {
            files_in(path.as_ref()).into_iter().filter(|file| file == path.as_ref() || !is_ratings(file))
        }) {
            let content = if path.is_dir() { Err(Cause::NoTranscripts.into()) } else { bytes(&path) };
            reader.add(&name(&path), content.as_deref().map_err(Error::clone), &self.encoding);
        }
        if let Some(path) = ratings {
            reader.add_ratings(&name(path), self.text(path));
        }
        let (corpus, dialogues) = reader.finish();
        Loaded { corpus, dialogues }
    }

    /// For what must not go on with a part of its input.
    pub fn whole(&self, paths: &[impl AsRef<Path>], options: ReadOptions) -> Result<Loaded> {
        let loaded = self.corpus(paths, None, options);
        loaded.errors().try_for_each(|error| Err(Error::from(error)))?;
        loaded.told()
    }

    pub fn dialogues(&self, paths: &[impl AsRef<Path>]) -> Result<Vec<Dialogue>> {
        Ok(self.whole(paths, ReadOptions::default())?.dialogues)
    }
}
