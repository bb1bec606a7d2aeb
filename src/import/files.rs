//! Reading many files into one corpus. A bad file gets its error, and the others are still read.

use std::collections::HashSet;

use entrain_core::corpus::{ColumnChoice, Corpus, FileReport, Format, Grid, ReadOptions};
use entrain_core::dialogue::Dialogue;
use entrain_core::error::{Cause, Result};
use entrain_core::language::Language;
use entrain_core::notice::{Notice, messages};
use entrain_rating::project::Project;

use super::collector::{Collector, MAX_TURNS};
use super::companions::Companions;
use super::formats::{self, table};
use super::source::{Source, unpack};
use super::{json, lines, ratings, reshape};

/// A text area holding more than this makes the whole page slow.
const EDITABLE_BYTES: usize = 200_000;

pub struct CorpusReader {
    options: ReadOptions,
    sources: Vec<Source>,
    ratings: Option<(String, Result<String>)>,
}

impl CorpusReader {
    pub fn new(options: ReadOptions) -> Self {
        CorpusReader { options, sources: Vec::new(), ratings: None }
    }

    pub fn add_text(&mut self, name: &str, text: Result<String>) {
        self.sources.push(Source::plain(name, text));
    }

    pub fn add(&mut self, name: &str, bytes: Result<&[u8]>, encoding: &str) {
        match bytes.and_then(|bytes| unpack(name, bytes, encoding, &self.options)) {
            Ok(sources) => self.sources.extend(sources),
            Err(error) => self.add_text(name, Err(error)),
        }
    }

    pub fn add_ratings(&mut self, name: &str, text: Result<String>) {
        self.ratings = Some((name.to_owned(), text));
    }

    /// The dialogues come beside the corpus, whose own list is left empty.
    pub fn finish(self) -> (Corpus, Vec<Dialogue>) {
        let CorpusReader { options, mut sources, ratings } = self;
        let companions = Companions::take(&mut sources);
        let (mut corpus, mut dialogues, is_alone, mut room) =
            (Corpus::default(), Vec::new(), sources.len() == 1, MAX_TURNS);
        for source in sources {
            let small = source
                .text
                .as_ref()
                .ok()
                .filter(|text| is_alone && source.container.is_none() && text.len() <= EDITABLE_BYTES);
            corpus.text = small.filter(|text| !Project::is_one(text)).cloned();
            // Among several files, a dialogue without an id goes by its file's name.
            let id = if is_alone { "1".to_owned() } else { source.name.clone() };
            let ColumnChoice { columns, no_header } = options.choice_for(&source.name);
            let own_options = ReadOptions { columns, no_header, ..ReadOptions::default() };
            let (report, found) = read_source(source, &id, &companions, &own_options, room);
            room -= report.turns;
            corpus.files.push(report);
            dialogues.extend(found);
        }
        let mut seen = HashSet::new();
        let speakers = dialogues.iter().flat_map(|dialogue| &dialogue.turns).map(|turn| &turn.speaker);
        corpus.speakers = speakers.filter(|&name| seen.insert(name)).cloned().collect();
        corpus.language = Language::recognise(dialogues.iter().flat_map(Dialogue::texts));
        let names = reshape::new_names(&corpus.speakers, &options);
        for dialogue in &mut dialogues {
            reshape::rename(dialogue, &names);
            options.merge.then(|| reshape::merge(dialogue));
        }
        corpus.ratings = ratings.map(|(name, text)| {
            let mut notices = Vec::new();
            let joined = text.and_then(|text| ratings::read(&text, &mut notices)).and_then(|rows| {
                corpus.questions = ratings::questions(&rows);
                ratings::join(&rows, options.question.as_deref(), &mut dialogues, &names)
            });
            let error = joined.map(|more| notices.extend(more)).err().map(|error| error.in_file(&name).into());
            FileReport { name, notices: messages(&notices), error, ..FileReport::default() }
        });
        (corpus, dialogues)
    }
}

fn read_source(
    source: Source,
    id: &str,
    companions: &Companions,
    options: &ReadOptions,
    room: usize,
) -> (FileReport, Vec<Dialogue>) {
    let Source { name, text, container, mut notices } = source;
    let mut report = FileReport { name, ..FileReport::default() };
    let transcript = text.and_then(|text| {
        let text = lines::cleaned(&text);
        let mut collected = Collector::new(id, options);
        let format = formats::read(&text, &mut collected);
        report.grid = collected.grid.take().or_else(|| grid(&text, format.as_ref().ok(), options));
        companions.apply(&report.name, &mut collected);
        let transcript = collected.finish(format?)?;
        if transcript.texts().count() > room {
            return Err(Cause::TooManyTurns { limit: MAX_TURNS }.into());
        }
        Ok(transcript)
    });
    let mut dialogues = Vec::new();
    match transcript {
        Err(error) => report.error = Some(error.in_file(&report.name).into()),
        Ok(transcript) => {
            report.format = Some(container.unwrap_or(transcript.format));
            report.language = transcript.language();
            report.turns = transcript.texts().count();
            report.dialogues = transcript.dialogues.len();
            report.label_error = transcript.label_error.map(|error| error.in_file(&report.name).into());
            notices.extend(transcript.notices);
            dialogues = transcript.dialogues;
            if transcript.format != Format::Project {
                take_from_name(&report.name, &mut dialogues);
            }
        }
    }
    report.is_doubtful = notices.iter().any(Notice::is_doubt);
    report.notices = messages(&notices);
    (report, dialogues)
}

/// For a text whose reader gave none. `format` is `None` if it was refused.
fn grid(text: &str, format: Option<&Format>, options: &ReadOptions) -> Option<Grid> {
    match format {
        _ if json::is_json(text) => None,
        None | Some(Format::Csv | Format::Tsv) => table::grid(text, options),
        Some(_) => None,
    }
}

fn take_from_name(file: &str, dialogues: &mut [Dialogue]) {
    // ALIGN's files are named like dyad3-cond1.txt.
    let ending = file.strip_suffix(".txt").and_then(|stem| stem.rsplit_once('-')).map(|(_, last)| last);
    let condition = ending.filter(|last| last.starts_with("cond") && !last.contains(['/', '\\']));
    for dialogue in dialogues {
        dialogue.condition = dialogue.condition.take().or(condition.map(str::to_owned));
        dialogue.file = Some(file.to_owned()).filter(|name| !name.is_empty());
    }
}
