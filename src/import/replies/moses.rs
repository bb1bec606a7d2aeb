//! Moses n-best lists: `id ||| text ||| features ||| total`, perhaps with alignments after.

use std::collections::BTreeMap;

use entrain_analysis::rerank::Candidate;
use entrain_core::error::{Cause, Result};
use entrain_core::notice::Notice;

use super::plain::optional_score;
use super::{List, detokenised};
use crate::lines;

fn fields(line: &str) -> Option<(u64, &str, &str)> {
    let mut fields = line.split("|||").map(str::trim);
    Some((fields.next()?.parse().ok()?, fields.next()?, fields.nth(1)?))
}

/// Looser than `fields`, so that a list which a spreadsheet has quoted or split is refused, not read as plain replies.
pub fn is_nbest(text: &str) -> bool {
    let is_padding = |character: char| character.is_whitespace() || [',', ';', '"'].contains(&character);
    let is_id = |field: &str| field.trim_matches(is_padding).parse::<u64>().is_ok();
    text.lines().any(|line| line.split_once("|||").is_some_and(|(id, rest)| is_id(id) && rest.contains("|||")))
}

pub fn read(text: &str) -> Result<Vec<List>> {
    let mut lists = BTreeMap::<u64, List>::new();
    for (number, line) in lines::numbered(text) {
        let (id, text, total) = fields(line).ok_or(Cause::MosesLine.at_line(number))?;
        let logprob = optional_score(total).map_err(|error| error.at_line(number))?;
        let list = lists.entry(id).or_insert_with(|| List {
            id: Some(id.to_string()),
            notices: vec![Notice::MosesScores],
            ..List::default()
        });
        list.candidates.push(Candidate { text: detokenised(text), logprob });
    }
    Ok(lists.into_values().collect())
}
