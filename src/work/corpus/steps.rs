//! Parsing a large corpus a little at a time. `pause` is awaited between the steps, so that a page can take input.

use std::rc::Rc;

use entrain_core::corpus::Corpus;
use entrain_core::dialogue::Dialogue;
use entrain_core::error::Result;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{READ, Read};
use crate::Piece;
use crate::piece::damaged;

const BYTES_BETWEEN_PAUSES: usize = 500_000;

#[derive(Deserialize)]
struct DialogueOutline<'a> {
    #[serde(borrow)]
    turns: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
struct CorpusOutline<'a> {
    #[serde(borrow)]
    dialogues: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
struct ReadOutline<'a> {
    #[serde(borrow)]
    corpus: CorpusOutline<'a>,
}

pub async fn parse_corpus(json: &str, pause: impl AsyncFn()) -> Result<Corpus> {
    pause_if_large(json, &pause).await;
    let outline: CorpusOutline = serde_json::from_str(json).map_err(damaged)?;
    let mut corpus: Corpus = serde_json::from_str(&without(json, &outline.dialogues)).map_err(damaged)?;
    corpus.dialogues = parse_dialogues(&outline.dialogues, &pause).await?;
    pause_if_large(json, &pause).await;
    Ok(corpus)
}

/// Parses the piece's corpus, if it has one, so that its first use need not do that all at once.
pub async fn parse_stored(piece: &Piece, pause: impl AsyncFn()) -> Result<()> {
    let Some(json) = piece.json(&READ.key()).filter(|_| piece.area == READ.area) else { return Ok(()) };
    pause_if_large(&json, &pause).await;
    let outline: ReadOutline = serde_json::from_str(&json).map_err(damaged)?;
    let mut read: Read = serde_json::from_str(&without(&json, &outline.corpus.dialogues)).map_err(damaged)?;
    read.corpus.dialogues = parse_dialogues(&outline.corpus.dialogues, &pause).await?;
    piece.set_parsed(READ, read);
    pause_if_large(&json, &pause).await;
    Ok(())
}

async fn pause_if_large(json: &str, pause: &impl AsyncFn()) {
    if json.len() > BYTES_BETWEEN_PAUSES {
        pause().await;
    }
}

/// The JSON with one of its lists emptied. `items` are that list's, and lie within `json`.
fn without(json: &str, items: &[&RawValue]) -> String {
    let (Some(first), Some(last)) = (items.first(), items.last()) else { return json.to_owned() };
    let place = |item: &RawValue| item.get().as_ptr().addr() - json.as_ptr().addr();
    [&json[..place(first)], &json[place(last) + last.get().len()..]].concat()
}

async fn parse_dialogues(items: &[&RawValue], pause: &impl AsyncFn()) -> Result<Vec<Rc<Dialogue>>> {
    let mut dialogues = Vec::new();
    let mut bytes_since_pause = 0;
    for item in items {
        let json = item.get();
        pause_if_due(json, &mut bytes_since_pause, pause).await;
        if json.len() > BYTES_BETWEEN_PAUSES {
            dialogues.push(Rc::new(parse_long_dialogue(json, pause).await?));
        } else {
            dialogues.push(Rc::new(serde_json::from_str(json).map_err(damaged)?));
        }
    }
    Ok(dialogues)
}

async fn parse_long_dialogue(json: &str, pause: &impl AsyncFn()) -> Result<Dialogue> {
    let outline: DialogueOutline = serde_json::from_str(json).map_err(damaged)?;
    let mut dialogue: Dialogue = serde_json::from_str(&without(json, &outline.turns)).map_err(damaged)?;
    let mut bytes_since_pause = BYTES_BETWEEN_PAUSES;
    for item in outline.turns {
        pause_if_due(item.get(), &mut bytes_since_pause, pause).await;
        dialogue.turns.push(serde_json::from_str(item.get()).map_err(damaged)?);
    }
    Ok(dialogue)
}

/// Comes before `json` is parsed.
async fn pause_if_due(json: &str, bytes_since_pause: &mut usize, pause: &impl AsyncFn()) {
    *bytes_since_pause += json.len();
    if *bytes_since_pause > BYTES_BETWEEN_PAUSES {
        *bytes_since_pause = 0;
        pause().await;
    }
}
