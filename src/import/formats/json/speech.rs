//! What speech recognisers write when they tell speakers apart.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::keys::Keys;
use crate::json::Object;
use crate::lines;

const WORD_LISTS: [&str; 5] = ["words", "word_segments", "items", "tokens", "results"];
const START_KEYS: [&str; 5] = ["start", "start_time", "startTime", "start_ms", "offsetMilliseconds"];

pub fn is_timed(object: &Object) -> bool {
    START_KEYS.iter().any(|key| object.contains_key(*key))
}

pub fn are_words(items: &[&Object], key: &str, keys: &Keys) -> bool {
    let is_word =
        |item: &&Object| keys.text(item).is_some_and(|text| !text.trim().contains(' ') && text.chars().count() < 30);
    let is_said = items.iter().all(|item| item.contains_key("word"));
    let is_likely = key == "words" || (WORD_LISTS.contains(&key) && items.iter().any(|item| is_timed(item)));
    (is_said || is_likely) && items.iter().filter(|item| is_word(item)).count() * 10 >= items.len() * 9
}

/// Amazon Transcribe's older files give the words' speakers in a list of their own, by the time at which each starts.
pub fn amazon_words(results: &Object) -> Option<Vec<Value>> {
    if results.contains_key("audio_segments") {
        return None;
    }
    let mut speakers = HashMap::new();
    for segment in results.get("speaker_labels")?["segments"].as_array()? {
        for item in segment["items"].as_array()? {
            speakers.insert(item["start_time"].as_str()?, &segment["speaker_label"]);
        }
    }
    let word = |item: &Value| {
        let speaker = item["start_time"].as_str().and_then(|start| speakers.get(start));
        json!({"speaker": speaker, "text": item["alternatives"][0]["content"]})
    };
    Some(results.get("items")?.as_array()?.iter().map(word).collect())
}

/// A speaker and a text for each run of one speaker's words. A word with no speaker, such as a comma, continues the run.
pub fn joined(words: &[Value], keys: &Keys) -> Vec<(String, String)> {
    let mut runs: Vec<(String, String)> = Vec::new();
    for word in words.iter().filter_map(Value::as_object) {
        let text = keys.text(word).unwrap_or_default();
        if text.trim().is_empty() || word.get("type").is_some_and(|kind| kind == "audio_event") {
            continue;
        }
        match (keys.speaker(word), runs.last_mut()) {
            (speaker, Some((last, said))) if speaker.as_ref().is_none_or(|speaker| speaker == last) => {
                lines::append_word(said, text.trim());
            }
            (Some(speaker), _) => runs.push((speaker, text.trim().to_owned())),
            (None, _) => {}
        }
    }
    runs
}
