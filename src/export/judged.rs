//! A corpus with a judge's scores, as rows that read back as the same corpus.

use std::rc::Rc;

use entrain_core::choice::name_of;
use entrain_core::dialogue::{Dialogue, column_names, labels, parent};
use entrain_core::signature::Signature;
use entrain_core::spreadsheet::guarded;
use serde_json::{Map, Value, json};

use crate::Record;

pub type Row = Map<String, Value>;

/// A row for each turn. `signature` is the present judge's, for the turns that have neither a score nor a reason.
pub fn rows<'a>(dialogues: &'a [Rc<Dialogue>], signature: &'a Signature) -> impl Iterator<Item = Row> + 'a {
    let own_columns = column_names(dialogues.iter().map(Rc::as_ref));
    // Two files' dialogues with one id would read back as one.
    let with_ids = dialogues.iter().zip(labels(dialogues));
    with_ids.flat_map(move |(dialogue, id)| dialogue_rows(dialogue, &id, &own_columns, signature))
}

fn dialogue_rows(dialogue: &Dialogue, id: &str, own_columns: &[&str], signature: &Signature) -> Vec<Row> {
    let ratings = dialogue.ratings_by_turn();
    let is_thread = dialogue.turns.iter().any(|turn| turn.reply_to.is_some());
    let mut rows = Vec::new();
    for (index, turn) in dialogue.turns.iter().enumerate() {
        let unscored = turn.judged.as_ref().and_then(|judged| judged.unscored.as_ref()).filter(|_| turn.base.is_none());
        let signature = match &turn.judged {
            Some(judged) => Some(&judged.signature),
            // A score that the corpus brought is no work of this judge.
            None if turn.base.is_some() => None,
            None => Some(signature),
        };
        let reply_to = if is_thread { parent(&dialogue.turns, index) } else { None };
        let cells = [
            ("dialogue", json!(id)),
            ("turn", json!(index + 1)),
            ("speaker", json!(turn.speaker)),
            ("text", json!(turn.text)),
            ("reply_to", json!(reply_to.map(|parent| parent + 1))),
            ("act", json!(turn.act)),
            ("condition", json!(dialogue.condition)),
            ("rating", json!(ratings[index])),
            ("base", json!(turn.base)),
            ("base_reason", json!(unscored.map(|unscored| name_of(unscored.failure)))),
            ("signature", json!(signature)),
            ("base_answer", json!(unscored.map(|unscored| &unscored.said))),
            ("rating_of", json!(ratings[index].map(|_| what_was_rated(dialogue, index)))),
            ("rating_question", json!(dialogue.question)),
        ];
        let mut row: Row = cells.into_iter().map(|(name, cell)| (name.to_owned(), cell)).collect();
        for &name in own_columns {
            if !is_taken(name, &row) {
                row.insert(name.to_owned(), json!(dialogue.column(index, name)));
            }
        }
        rows.push(row);
    }
    rows
}

/// Readers ignore the case and punctuation of a column's name. They would take `id` for what `reply_to` refers to.
fn is_taken(name: &str, row: &Row) -> bool {
    let letters = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let wanted = letters(name);
    wanted == "id" || row.keys().any(|taken| letters(taken) == wanted)
}

fn what_was_rated(dialogue: &Dialogue, turn: usize) -> &'static str {
    let speaker = &dialogue.turns[turn].speaker;
    let mut rated = "dialogue";
    for rating in &dialogue.ratings {
        if rating.turn == Some(turn) {
            return "turn";
        }
        if rating.turn.is_none() && rating.speaker.as_ref() == Some(speaker) {
            rated = "speaker";
        }
    }
    rated
}

pub fn record(row: Row) -> Record {
    let mut record = Record::new();
    for (name, value) in row {
        let cell = match value {
            Value::String(text) => guarded(&text),
            other => other.as_f64().map(|number| number.to_string()).unwrap_or_default(),
        };
        record.push((guarded(&name), cell));
    }
    record
}
