//! The output of fairseq-generate and fairseq-interactive.

use std::collections::BTreeMap;

use entrain_analysis::rerank::Candidate;
use entrain_core::dialogue::Turn;
use entrain_core::error::Result;
use entrain_core::notice::Notice;

use super::plain::optional_score;
use super::{List, detokenised};
use crate::lines;

/// The letter, the id and the rest of a line such as `H-7⇥…`. Copying from a terminal turns tabs into spaces.
fn tagged(line: &str) -> Option<(&str, u64, &str)> {
    let (tag, rest) = line.split_once(['\t', ' ']).unwrap_or((line, ""));
    let (letter, id) = tag.split_once('-')?;
    Some((letter, id.parse().ok()?, rest.trim_start_matches(' ')))
}

pub fn is_log(text: &str) -> bool {
    let is_scored = |rest: &str| rest.split_whitespace().next().is_some_and(|score| score.parse::<f64>().is_ok());
    text.lines().filter_map(tagged).any(|(letter, _, rest)| matches!(letter, "H" | "D") && is_scored(rest))
}

pub fn read(text: &str) -> Result<Vec<List>> {
    let mut lists = BTreeMap::<u64, List>::new();
    let mut previous = ("", 0);
    for (number, line) in lines::numbered(text) {
        let Some((letter @ ("S" | "T" | "H" | "D"), id, rest)) = tagged(line) else { continue };
        let list = lists.entry(id).or_insert_with(|| List {
            id: Some(id.to_string()),
            scores_in_bits: true,
            notices: vec![Notice::FairseqScores],
            ..List::default()
        });
        match letter {
            "S" => list.context = Some(source_turns(&detokenised(rest))),
            "T" => list.reference = Some(detokenised(rest)),
            _ => {
                let (score, text) = rest.split_once(['\t', ' ']).unwrap_or((rest, ""));
                // A D line is the readable form of the H line above it.
                if letter == "D" && previous == ("H", id) {
                    list.candidates.pop();
                }
                let logprob = optional_score(score).map_err(|error| error.at_line(number))?;
                list.candidates.push(Candidate { text: detokenised(text), logprob });
            }
        }
        previous = (letter, id);
    }
    Ok(lists.into_values().collect())
}

/// Japanese dialogue models take `[SPK1]…[SEP][SPK2]…`. Any other source is one turn.
fn source_turns(source: &str) -> Vec<Turn> {
    let turn = |part: &str| {
        let labelled =
            ["SPK1", "SPK2"].into_iter().find_map(|name| Some((name, part.strip_prefix(&format!("[{name}]"))?)));
        let (speaker, text) = labelled.unwrap_or(("source", part));
        Turn::new(speaker, text.trim())
    };
    source.split("[SEP]").map(str::trim).filter(|part| !part.is_empty()).map(turn).collect()
}
