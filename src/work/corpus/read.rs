//! The sources of a corpus, what the readers made of them, and the ids of its turns.

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use entrain_core::corpus::{ColumnChoice, Corpus, FileReport, Format, ReadOptions};
use entrain_core::dialogue::{Dialogue, Turn};
use entrain_core::digest::sha256;
use entrain_core::language::Language;
use entrain_rating::project::{Project, TabWork};
use serde::{Deserialize, Serialize};

use crate::piece::to_json;
use crate::{StoredFile, shortened};

const TURNS_BETWEEN_PAUSES: usize = 2000;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SourceFile {
    /// Empty for pasted text.
    pub path: String,
    /// What was pasted, or made by the page.
    pub text: Option<Rc<str>>,
    /// Where its bytes are, if it has no `text`.
    pub stored: Option<StoredFile>,
    /// `None` is UTF-8.
    pub encoding: Option<String>,
}

impl SourceFile {
    pub fn of_text(path: &str, text: &str) -> Self {
        SourceFile { path: path.to_owned(), text: Some(text.into()), ..SourceFile::default() }
    }

    pub fn of_stored(stored: StoredFile) -> Self {
        SourceFile { path: stored.path.clone(), stored: Some(stored), ..SourceFile::default() }
    }

    fn is_same_file(&self, other: &SourceFile) -> bool {
        self.path == other.path && self.text == other.text && self.stored == other.stored
    }
}

/// The files of a corpus, and how each is read.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sources {
    pub files: Vec<SourceFile>,
    /// By a file's name. One that is not here is read automatically.
    pub columns: BTreeMap<String, ColumnChoice>,
    /// Tables of ratings that came with the files.
    pub ratings: Vec<SourceFile>,
    /// Whose ratings to take from a table that lies inside an archive.
    pub question: Option<String>,
    /// The name of the sample that this is.
    pub sample: Option<String>,
}

impl Sources {
    pub fn of(files: Vec<SourceFile>) -> Self {
        Sources { files, ..Sources::default() }
    }

    pub fn has_same_files(&self, other: &Sources) -> bool {
        self.files.len() == other.files.len() && self.files.iter().zip(&other.files).all(|(a, b)| a.is_same_file(b))
    }

    pub fn pasted_text(&self) -> Option<&str> {
        match self.files.as_slice() {
            [only] if only.path.is_empty() => only.text.as_deref(),
            _ => None,
        }
    }

    /// Asks for the turns as the files have them. Merging, renaming and ratings come later.
    pub fn request(&self) -> ReadRequest {
        let options =
            ReadOptions { by_file: self.columns.clone(), question: self.question.clone(), ..ReadOptions::default() };
        ReadRequest { files: self.files.clone(), ratings: None, options }
    }
}

/// What the worker's readers are asked.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "kind", rename = "read")]
pub struct ReadRequest {
    pub files: Vec<SourceFile>,
    pub ratings: Option<SourceFile>,
    pub options: ReadOptions,
}

/// It is stored, so that neither a reload nor a later release's readers change the corpus.
#[derive(Default, Serialize, Deserialize)]
pub struct Read {
    /// It has no files where the dialogues came from a link, a task or version 1.
    pub sources: Sources,
    pub corpus: Corpus,
    #[serde(skip)]
    ids: OnceCell<Vec<Vec<String>>>,
}

impl Read {
    pub fn new(sources: Sources, corpus: Corpus) -> Self {
        Read { sources, corpus, ids: OnceCell::new() }
    }

    pub(super) fn json_of(sources: &Sources, corpus_json: &str) -> String {
        [r#"{"sources":"#, &to_json(sources), r#","corpus":"#, corpus_json, "}"].concat()
    }

    /// Dialogues that were read elsewhere.
    pub fn of(dialogues: Vec<Rc<Dialogue>>) -> Self {
        let mut seen = HashSet::new();
        let mut speakers = Vec::new();
        let mut turns = 0;
        for turn in dialogues.iter().flat_map(|dialogue| &dialogue.turns) {
            turns += 1;
            if seen.insert(&turn.speaker) {
                speakers.push(turn.speaker.clone());
            }
        }
        let language = Language::recognise(dialogues.iter().flat_map(|dialogue| dialogue.texts()));
        let format = Some(Format::Project);
        let report = FileReport { format, language, dialogues: dialogues.len(), turns, ..FileReport::default() };
        Read::new(
            Sources::default(),
            Corpus { files: vec![report], dialogues, language, speakers, ..Corpus::default() },
        )
    }

    pub fn is_empty(&self) -> bool {
        self.corpus.dialogues.is_empty()
    }

    /// A request that gives this corpus again.
    pub fn request(&self) -> ReadRequest {
        let mut request = self.sources.request();
        if request.files.is_empty() {
            let work = TabWork { dialogues: self.corpus.dialogues.clone(), ..TabWork::default() };
            let project = Project { work: Some(work), ..Project::default() };
            request.files.push(SourceFile::of_text("", &project.to_json()));
        }
        request
    }

    /// The sample's name, the file's or the folder's, or else the first words.
    pub fn name(&self) -> String {
        let paths: Vec<&str> = self.sources.files.iter().map(|file| file.path.as_str()).collect();
        let name = match (&self.sources.sample, paths.as_slice()) {
            (Some(sample), _) => sample.clone(),
            (None, [] | [""]) => {
                let first_turn = self.corpus.dialogues.first().and_then(|dialogue| dialogue.texts().next());
                first_turn.unwrap_or_default().to_owned()
            }
            (None, [first, _, ..]) if first.contains('/') => first.split('/').next().unwrap_or(first).to_owned(),
            (None, _) => paths.join(", "),
        };
        shortened(name)
    }

    /// For each dialogue, each turn's id.
    pub(super) fn ids(&self) -> &[Vec<String>] {
        self.ids.get_or_init(|| turn_ids(&self.corpus.dialogues, self.corpus.files.len() > 1))
    }

    /// Works the ids out ahead of the first edit, awaiting `pause` now and then.
    pub async fn prepare_ids(&self, pause: impl AsyncFn()) {
        let mut namer = Namer::new(self.corpus.files.len() > 1);
        let mut ids = Vec::new();
        let mut turns_since_pause = 0;
        for dialogue in &self.corpus.dialogues {
            let mut dialogue_ids = Vec::new();
            for turn in &dialogue.turns {
                if self.ids.get().is_some() {
                    return;
                }
                dialogue_ids.push(namer.next_id(dialogue, turn));
                turns_since_pause += 1;
                if turns_since_pause == TURNS_BETWEEN_PAUSES {
                    turns_since_pause = 0;
                    pause().await;
                }
            }
            ids.push(dialogue_ids);
        }
        self.ids.get_or_init(|| ids);
    }
}

pub(super) fn turn_ids(dialogues: &[Rc<Dialogue>], has_several_files: bool) -> Vec<Vec<String>> {
    let mut namer = Namer::new(has_several_files);
    let mut ids = Vec::new();
    for dialogue in dialogues {
        ids.push(dialogue.turns.iter().map(|turn| namer.next_id(dialogue, turn)).collect());
    }
    ids
}

/// Gives a corpus's turns their ids, in order.
struct Namer {
    has_several_files: bool,
    counts: HashMap<String, usize>,
}

impl Namer {
    fn new(has_several_files: bool) -> Self {
        Namer { has_several_files, counts: HashMap::new() }
    }

    /// An id rests on who said what, and on how often they had said it before. It does not rest on the turn's place,
    /// so it holds when lines are added or the rows are divided into dialogues in another way.
    fn next_id(&mut self, dialogue: &Dialogue, turn: &Turn) -> String {
        let file = if self.has_several_files { dialogue.file.as_deref().unwrap_or_default() } else { "" };
        let mut hash = sha256(format!("{file}\0{}\0{}", turn.speaker, turn.text).as_bytes());
        hash.truncate(16);
        let count = self.counts.entry(hash.clone()).or_default();
        *count += 1;
        format!("{hash}-{count}")
    }
}
