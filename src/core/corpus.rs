//! A corpus as it was read, and the choices that steer reading it.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::dialogue::{self, Dialogue};
use crate::language::{Language, OtherLanguage};
use crate::notice::Message;

/// The layout in which a transcript came.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Typed,
    Lines,
    Csv,
    Tsv,
    Xlsx,
    Json,
    Convai2,
    Convokit,
    Openai,
    Chatgpt,
    Sharegpt,
    Chat,
    Captions,
    Line,
    Whatsapp,
    Parlai,
    Docx,
    Elan,
    Textgrid,
    /// Columns of times, a speaker and a text, with no header that names them.
    Timed,
    /// Each speaker's name stands above the text.
    Headed,
    /// A date and time, a name and a text on each line.
    Log,
    Irc,
    Zoom,
    Telegram,
    Messenger,
    Slack,
    Discord,
    Claude,
    /// What a speech recogniser wrote.
    Speech,
    Dailydialog,
    Project,
}

/// What a column, or a key in JSON, can hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Field {
    Speaker,
    Text,
    Dialogue,
    Condition,
    Rating,
    Base,
    Act,
    Time,
}

impl Field {
    pub const ALL: [Field; 8] = [
        Field::Speaker,
        Field::Text,
        Field::Dialogue,
        Field::Condition,
        Field::Rating,
        Field::Base,
        Field::Act,
        Field::Time,
    ];
}

/// How one file's columns are read. The fields are as in `ReadOptions`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ColumnChoice {
    pub columns: BTreeMap<Field, String>,
    pub no_header: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ReadOptions {
    /// A column's name, its number from 1, or a dotted path in JSON. An empty one leaves the field unread.
    pub columns: BTreeMap<Field, String>,
    /// A table's first row is a turn.
    pub no_header: bool,
    /// Joins consecutive turns of one speaker.
    pub merge: bool,
    pub renames: BTreeMap<String, String>,
    /// Calls the speakers S1, S2… after any renaming.
    pub mask: bool,
    /// Whose ratings to take from a table of several questions.
    pub question: Option<String>,
    /// Ratings that are labels, from the lowest to the highest.
    pub order: Vec<String>,
    /// By a file's name. It takes the place of `columns` and `no_header` for that file.
    pub by_file: BTreeMap<String, ColumnChoice>,
}

impl ReadOptions {
    /// The choice of columns that holds for one file.
    pub fn choice_for(&self, file: &str) -> ColumnChoice {
        match self.by_file.get(file) {
            Some(choice) => choice.clone(),
            None => ColumnChoice { columns: self.columns.clone(), no_header: self.no_header },
        }
    }
}

/// A file's columns, for the user to check and reassign.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Grid {
    /// What `ReadOptions::columns` calls each.
    pub names: Vec<String>,
    pub first_rows: Vec<Vec<String>>,
    pub assigned: BTreeMap<Field, usize>,
}

/// How reading one file, or one sheet, went.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct FileReport {
    pub name: String,
    pub format: Option<Format>,
    pub language: Language,
    /// Whether the reading rests on a guess that the user should check.
    #[serde(default)]
    pub is_doubtful: bool,
    pub dialogues: usize,
    pub turns: usize,
    pub grid: Option<Grid>,
    pub notices: Vec<Message>,
    /// Why it gave no dialogues.
    pub error: Option<Message>,
    /// Why its ratings or `base` cannot be used. Scoring does not mind.
    pub label_error: Option<Message>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Corpus {
    /// Their dialogues follow one another in this order.
    pub files: Vec<FileReport>,
    pub dialogues: Vec<Rc<Dialogue>>,
    pub language: Language,
    /// For each dialogue in a language that has no pack, its position and that language.
    #[serde(default)]
    pub other_languages: Vec<(usize, OtherLanguage)>,
    /// As the files name them, in the order in which they first speak.
    pub speakers: Vec<String>,
    /// The second table, if there is one.
    pub ratings: Option<FileReport>,
    /// The questions in it.
    pub questions: Vec<String>,
    /// The text of a lone small file, for editing.
    pub text: Option<String>,
}

impl Corpus {
    pub fn labels(&self) -> Vec<String> {
        dialogue::labels(&self.dialogues)
    }

    pub fn other_language(&self, position: usize) -> Option<&OtherLanguage> {
        let place = self.other_languages.binary_search_by_key(&position, |(own, _)| *own).ok()?;
        Some(&self.other_languages[place].1)
    }

    /// The first reason why the ratings or `base` cannot be trusted.
    pub fn label_error(&self) -> Option<&Message> {
        if let Some(table) = &self.ratings
            && let Some(error) = table.error.as_ref().or(table.label_error.as_ref())
        {
            return Some(error);
        }
        self.files.iter().find_map(|file| file.label_error.as_ref())
    }
}
