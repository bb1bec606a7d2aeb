//! Label Studio's JSON export: tasks, each with its annotators' results.

use entrain_core::error::{Cause, Result};
use serde_json::Value;

use super::{Given, answer};
use crate::columns::DIALOGUE;
use crate::json::{as_text, field, for_each_item};

pub fn is_one(text: &str) -> bool {
    text.contains("\"annotations\"") && text.contains("\"from_name\"")
}

pub fn read(text: &str) -> Result<Vec<Given>> {
    let mut rows = Vec::new();
    for_each_item(text, |task, line| {
        let own_id = task["data"].as_object().and_then(|data| field(data, DIALOGUE)).and_then(as_text);
        // Under "dialogue" a task may as well have the text that was shown.
        let dialogue =
            own_id.filter(|id| !id.contains(' ')).or_else(|| as_text(&task["id"])).ok_or(Cause::NoRatedDialogue)?;
        for annotation in items(&task["annotations"]).iter().filter(|annotation| annotation["was_cancelled"] != true) {
            let who = &annotation["completed_by"];
            let rater =
                as_text(who).or_else(|| as_text(&who["email"])).or_else(|| as_text(&who["id"])).unwrap_or_default();
            for result in items(&annotation["result"]) {
                let Some(rating) = answer::in_result(&result["value"]) else { continue };
                let question = as_text(&result["from_name"]).unwrap_or_default();
                rows.push(Given {
                    line,
                    dialogue: dialogue.clone(),
                    question,
                    rating,
                    rater: rater.clone(),
                    ..Given::default()
                });
            }
        }
        Ok(())
    })?;
    Ok(rows)
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}
