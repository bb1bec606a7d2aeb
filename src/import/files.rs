//! Reading many files into one corpus. A bad file gets its error, and the others are still read.

use std::collections::{HashMap, HashSet};

use entrain_core::corpus::{ColumnChoice, Corpus, FileReport, Format, Grid, ReadOptions};
use entrain_core::dialogue::Dialogue;
use entrain_core::error::{Cause, Error, Result};
use entrain_core::language::Language;
use entrain_core::notice::{Notice, messages};
use entrain_rating::project::Project;

use super::collector::{Collector, MAX_TURNS};
use super::companions::Companions;
use super::formats::{self, table};
use super::source::{Source, unpack};
use super::{json, lines, ratings, reshape, speaker_files};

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
        let (tables, sources): (Vec<Source>, Vec<Source>) =
            sources.into_iter().partition(|source| is_ratings(source, &options));
        let mut corpus = Corpus::default();
        let mut files = Vec::new();
        let is_alone = sources.len() == 1;
        let mut room = MAX_TURNS;
        for source in sources {
            if is_alone {
                corpus.text = editable(&source);
            }
            // Among several files, a dialogue without an id goes by its file's name.
            let id = if is_alone && tables.is_empty() { "1".to_owned() } else { source.name.clone() };
            let own_options = own_options(&source, &options);
            let (report, found) = read_source(source, &id, &companions, &own_options, room);
            room -= report.turns;
            files.push((report, found));
        }
        speaker_files::join(&mut files);
        let mut dialogues = Vec::new();
        for (report, found) in files {
            corpus.files.push(report);
            dialogues.extend(found);
        }
        let mut seen = HashSet::new();
        let speakers = dialogues.iter().flat_map(|dialogue| &dialogue.turns).map(|turn| &turn.speaker);
        corpus.speakers = speakers.filter(|&name| seen.insert(name)).cloned().collect();
        corpus.language = Language::recognise(dialogues.iter().flat_map(Dialogue::texts));
        for (position, dialogue) in dialogues.iter().enumerate() {
            if let Some(language) = entrain_identify::other_language(dialogue.texts()) {
                corpus.other_languages.push((position, language));
            }
        }
        let names = reshape::new_names(&corpus.speakers, &options);
        for dialogue in &mut dialogues {
            reshape::rename(dialogue, &names);
            if options.merge {
                reshape::merge(dialogue);
            }
        }

        if let Some((name, text)) = ratings {
            for table in tables.iter().filter(|table| table.name != name) {
                let notices = messages(&[Notice::RatingsUnused]);
                corpus.files.push(FileReport { name: table.name.clone(), notices, ..FileReport::default() });
            }
            join_ratings(&[Source::plain(&name, text)], &options, &names, &mut corpus, &mut dialogues);
        } else if dialogues.is_empty() {
            for Source { name, .. } in tables {
                let error = Some(Error::from(Cause::OnlyRatings).in_file(&name).into());
                corpus.files.push(FileReport { name, error, ..FileReport::default() });
            }
        } else if !tables.is_empty() {
            join_ratings(&tables, &options, &names, &mut corpus, &mut dialogues);
            if let Some(report) = &mut corpus.ratings {
                // Nobody asked for these ratings, so a fault in them stops only what uses them.
                report.label_error = report.error.take();
                if report.label_error.is_none() {
                    report.notices.insert(0, (&Notice::RatingsFound).into());
                }
            }
        }
        (corpus, dialogues)
    }
}

fn own_options(source: &Source, options: &ReadOptions) -> ReadOptions {
    let ColumnChoice { columns, no_header } = options.choice_for(&source.name);
    ReadOptions { columns, no_header, order: options.order.clone(), ..ReadOptions::default() }
}

fn is_ratings(source: &Source, options: &ReadOptions) -> bool {
    let is_picked = options.no_header || options.by_file.contains_key(&source.name);
    !is_picked && source.text.as_ref().is_ok_and(|text| ratings::is_one(text, options))
}

fn editable(source: &Source) -> Option<String> {
    let text = source.text.as_ref().ok()?;
    (source.container.is_none() && text.len() <= EDITABLE_BYTES && !Project::is_one(text)).then(|| text.clone())
}

/// Several tables, such as one from each rater, count as one.
fn join_ratings(
    tables: &[Source],
    options: &ReadOptions,
    new_names: &HashMap<String, String>,
    corpus: &mut Corpus,
    dialogues: &mut [Dialogue],
) {
    let name = tables.iter().map(|table| table.name.as_str()).collect::<Vec<_>>().join(", ");
    let mut notices = Vec::new();
    let mut join = || -> Result<()> {
        let mut rows = Vec::new();
        for table in tables {
            let text = table.text.as_ref().map_err(Error::clone)?;
            rows.extend(ratings::read(text, &mut notices).map_err(|error| error.in_file(&table.name))?);
        }
        corpus.questions = ratings::questions(&rows);
        ratings::apply_order(&mut rows, &options.order)?;
        notices.extend(ratings::join(&rows, options.question.as_deref(), dialogues, new_names)?);
        Ok(())
    };
    let error = join().err().map(|error| error.in_file(&name).into());
    corpus.ratings = Some(FileReport { name, notices: messages(&notices), error, ..FileReport::default() });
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
