//! Transcripts in JSON: loose turns, and lists of turns wherever they are nested.

mod apps;
mod assistant;
mod keys;
mod lists;
mod speech;
mod survey;

use std::collections::HashMap;

pub use apps::slack_name;
use entrain_core::corpus::{Field, Format, ReadOptions};
use entrain_core::dialogue::{Columns, Rating, Turn};
use entrain_core::error::{Cause, Result};
use entrain_core::notice::Notice;
use keys::Keys;
use lists::{Kind, List};
use serde_json::Value;
use survey::Survey;

use crate::collector::{Collector, Labels};
use crate::columns::REPLY_TO;
use crate::json::{Object, as_text, field, for_each_item};
use crate::order::TimeSource;
use crate::{fold, names};

const CONVAI2_BOT: &str = "participant2";

/// One turn on its own, as in a rerank case.
pub fn turn(item: &Value, options: &ReadOptions) -> Result<Turn> {
    let keys = Keys::new(options);
    let object = item.as_object().ok_or(Cause::JsonLayout)?;
    let text = text_of(object, &keys).ok_or(Cause::JsonLayout)?;
    Ok(Turn::new(keys.speaker(object).ok_or(Cause::NoSpeaker)?, text))
}

/// A null text is a blank turn.
fn text_of(object: &Object, keys: &Keys) -> Option<String> {
    let is_null = |key: &str| object.get(key).is_some_and(Value::is_null);
    let may_be_blank = !keys.options.columns.contains_key(&Field::Text) && (is_null("text") || is_null("content"));
    keys.text(object).or_else(|| may_be_blank.then(String::new))
}

fn labels(object: &Object, keys: &Keys) -> Labels {
    Labels::new(|wanted| keys.value(object, wanted).map(|value| as_text(value).unwrap_or_else(|| value.to_string())))
}

/// The plain values of an object and of its `meta`, but for those that are read as a field.
fn own_columns(object: &Object, keys: &Keys, collected: &mut Collector) -> Columns {
    let fields = Field::ALL.into_iter().filter(|&field| field != Field::Time);
    let read: Vec<&Value> = fields.filter_map(|field| keys.value(object, field)).collect();
    let meta = object.get("meta").and_then(Value::as_object);
    let mut cells = Vec::new();
    for (key, value) in object.iter().chain(meta.into_iter().flatten()) {
        if let Some(text) = as_text(value).or(value.as_bool().map(|flag| flag.to_string()))
            && !read.iter().any(|field| std::ptr::eq(*field, value))
        {
            cells.push((key.as_str(), text));
        }
    }
    collected.own_columns(cells.iter().map(|(key, text)| (*key, text.as_str())))
}

struct Reader<'a, 'c> {
    collected: &'c mut Collector<'a>,
    keys: Keys<'a>,
    has_assistant: bool,
    format: Format,
    lists: usize,
    turns: usize,
    /// How many messages were the system's or a tool's.
    backstage: usize,
    /// The lines of the objects that have no text.
    textless: Vec<usize>,
    /// Slack's users, by id.
    user_names: HashMap<String, String>,
}

impl Reader<'_, '_> {
    fn read_item(&mut self, item: &Value, line: usize) -> Result<()> {
        let found = lists::find(item, &self.keys);
        match item.as_object() {
            _ if !found.is_empty() => found.iter().try_for_each(|list| self.read_list(list, line)),
            Some(object) if lists::is_empty_holder(object) => {
                self.lists += 1;
                Ok(())
            }
            Some(object) => self.read_turn(object, self.keys.id(object).as_deref(), line),
            None => Err(Cause::JsonLayout.into()),
        }
    }

    fn read_list(&mut self, list: &List, line: usize) -> Result<()> {
        self.lists += 1;
        self.format = match (list.key, list.kind) {
            (_, Kind::Words) => Format::Speech,
            ("dialog", Kind::Named) => Format::Convai2,
            ("messages", _) if self.has_assistant => Format::Openai,
            ("conversations", _) if self.has_assistant => Format::Sharegpt,
            ("mapping", _) => Format::Chatgpt,
            ("chat_messages", _) => Format::Claude,
            _ => self.format,
        };
        let own_id =
            list.owner.and_then(|owner| self.keys.id(owner).or_else(|| as_text(field(owner, &["id", "uuid"])?)));
        let id = own_id.or(list.name.map(str::to_owned)).unwrap_or_else(|| self.lists.to_string());
        let position = self.collected.start_dialogue(&id);
        if list.kind == Kind::Strings {
            self.collected.note(Notice::Alternating);
        }
        if list.kind == Kind::Words {
            self.collected.note(Notice::JoinedWords);
            for (speaker, text) in speech::joined(&list.items, &self.keys) {
                self.turns += 1;
                self.collected.push(Some(&id), Turn::new(speaker, text))?;
            }
        } else {
            // A list that no id stands beside may hold the turns of several dialogues.
            let has_id = list.name.is_some() || list.owner.is_some_and(|owner| self.keys.id(owner).is_some());
            for item in list.items.iter() {
                let object = item.as_object().ok_or(Cause::JsonLayout)?;
                let turns_own = if has_id { None } else { self.keys.id(object) };
                self.read_turn(object, Some(turns_own.as_deref().unwrap_or(&id)), line)?;
            }
        }
        if let Some(owner) = list.owner {
            let speaker = field(owner, &["evalscore"]).map(|_| CONVAI2_BOT.to_owned());
            let rating = |value| Rating { speaker, turn: None, value };
            self.collected.label_dialogue(position, labels(owner, &self.keys), rating, line);
            let columns = own_columns(owner, &self.keys, self.collected);
            self.collected.set_dialogue_columns(position, columns);
        }
        Ok(())
    }

    /// `None` for what is no turn, which is counted for a notice.
    fn said(&mut self, object: &Object, line: usize) -> Option<Turn> {
        let speaker = self.keys.speaker(object);
        let text = if let Some(app) = apps::recognise(object) {
            self.format = app;
            let text = apps::text(app, object, &self.keys);
            if text.is_none() {
                self.collected.unsaid += 1;
            }
            text?
        } else if let Some(role) = speaker.as_deref().filter(|_| self.has_assistant && assistant::is_message(object)) {
            let turn = assistant::turn(object, role, &self.keys);
            if turn.is_none() {
                self.backstage += 1;
            }
            return turn;
        } else if let Some(text) = text_of(object, &self.keys) {
            text
        } else {
            self.textless.push(line);
            return None;
        };
        let Some(speaker) = speaker else {
            self.collected.speakerless.push(line);
            return None;
        };
        Some(match self.format {
            Format::Messenger => Turn::new(apps::repaired(&speaker), text),
            // Whisper starts each segment with a space.
            _ if speech::is_timed(object) => Turn::new(speaker, text.trim()),
            _ => Turn::new(speaker, text),
        })
    }

    fn read_turn(&mut self, object: &Object, id: Option<&str>, line: usize) -> Result<()> {
        let Some(mut turn) = self.said(object, line) else { return Ok(()) };
        turn.columns = own_columns(object, &self.keys, self.collected);
        self.collected.push(id, turn)?;
        self.turns += 1;
        self.collected.label(labels(object, &self.keys), line);
        if let Some(time) = self.keys.value(object, Field::Time).and_then(as_text) {
            self.collected.time(time);
        }
        if object.keys().any(|key| key.len() < 10 && fold(key) == REPLY_TO[0]) {
            if self.lists == 0 {
                self.format = Format::Convokit;
            }
            if let Some(key) = field(object, &["id"]).and_then(as_text) {
                self.collected.link(key, field(object, REPLY_TO).and_then(as_text));
            }
        }
        if self.format == Format::Json && speech::is_timed(object) {
            self.format = Format::Speech;
        }
        if self.format == Format::Slack
            && let Some((user, name)) = slack_name(object)
        {
            self.user_names.insert(user.to_owned(), name.to_owned());
        }
        Ok(())
    }
}

pub fn read(text: &str, collected: &mut Collector) -> Result<Format> {
    let options = collected.options;
    let mut survey = Survey::new(text, options);
    let (keys, notices) = survey.guess(options);
    collected.grid = survey.grid(&keys);
    collected.notices.extend(notices);
    let mut reader = Reader {
        collected,
        keys,
        has_assistant: assistant::is_mentioned(text),
        format: Format::Json,
        lists: 0,
        turns: 0,
        backstage: 0,
        textless: Vec::new(),
        user_names: HashMap::new(),
    };
    for_each_item(text, |item, line| reader.read_item(&item, line))?;

    let Reader { collected, format, turns, backstage, textless, user_names, .. } = reader;
    if let Some(&line) = textless.first().or(collected.speakerless.first())
        && (turns == 0 || textless.len() > turns)
    {
        return Err(Cause::JsonLayout.at_line(line));
    }
    if backstage + textless.len() > 0 {
        collected.notices.push(Notice::Backstage { count: backstage + textless.len() });
    }
    collected.rename_speakers(&names::without_clashes(user_names));
    collected.time_source = match format {
        _ if options.columns.contains_key(&Field::Time) => Some(TimeSource::Chosen),
        // Telegram's times are local, and fall back in autumn. Its order, like an assistant's, is right as it is.
        Format::Telegram | Format::Claude | Format::Openai | Format::Convai2 => None,
        _ => survey.time_source(),
    };
    Ok(format)
}

/// Takes the labels in ConvoKit's `conversations.json`, which has an object for each id.
pub fn label_conversations(conversations: &Value, collected: &mut Collector) {
    let keys = Keys::new(collected.options);
    for (id, object) in conversations.as_object().into_iter().flatten() {
        if let Some((position, object)) = collected.position(id).zip(object.as_object()) {
            let rating = |value| Rating { speaker: None, turn: None, value };
            collected.label_dialogue(position, labels(object, &keys), rating, 1);
            let columns = own_columns(object, &keys, collected);
            collected.set_dialogue_columns(position, columns);
        }
    }
}
