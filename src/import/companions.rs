//! The files of an export that hold no turns, but tell of those that do: ConvoKit's labels and Slack's users.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use crate::collector::Collector;
use crate::formats::json;
use crate::names;
use crate::source::{Source, split_path};

const CONVOKIT_TURNS: &str = "utterances.jsonl";
const CONVOKIT_LABELS: &str = "conversations.json";
const SLACK_CHANNELS: &str = "channels.json";
const SLACK_USERS: &str = "users.json";

#[derive(Default)]
pub struct Companions {
    /// By folder.
    convokit_labels: HashMap<String, Value>,
    /// By id.
    slack_names: HashMap<String, String>,
}

fn folders_with(sources: &[Source], file: &str) -> HashSet<String> {
    let paths = sources.iter().map(|source| split_path(&source.name));
    paths.filter(|(_, name)| *name == file).map(|(folder, _)| folder.to_owned()).collect()
}

impl Companions {
    /// Takes them out of `sources`.
    pub fn take(sources: &mut Vec<Source>) -> Self {
        let convokit_folders = folders_with(sources, CONVOKIT_TURNS);
        // Slack's messages lie one folder further down.
        let slack_folders = &folders_with(sources, SLACK_CHANNELS) & &folders_with(sources, SLACK_USERS);
        let mut companions = Companions::default();
        sources.retain(|source| {
            let (folder, name) = split_path(&source.name);
            let is_convokits = convokit_folders.contains(folder) && name != CONVOKIT_TURNS && name.contains(".json");
            let is_slacks =
                slack_folders.contains(folder) && name.ends_with(".json") && !name.starts_with(char::is_numeric);
            let parsed = || serde_json::from_str::<Value>(source.text.as_ref().ok()?).ok();
            if is_convokits && name == CONVOKIT_LABELS {
                companions.convokit_labels.extend(parsed().map(|labels| (folder.to_owned(), labels)));
            }
            if is_slacks
                && name == SLACK_USERS
                && let Some(Value::Array(users)) = parsed()
            {
                let named = users.iter().filter_map(|user| json::slack_name(user.as_object()?));
                companions.slack_names =
                    names::without_clashes(named.map(|(id, name)| (id.into(), name.into())).collect());
            }
            !is_convokits && !is_slacks
        });
        companions
    }

    /// To what was read from `file`.
    pub fn apply(&self, file: &str, collected: &mut Collector) {
        if let Some(labels) = self.convokit_labels.get(split_path(file).0) {
            json::label_conversations(labels, collected);
        }
        collected.rename_speakers(&self.slack_names);
    }
}
