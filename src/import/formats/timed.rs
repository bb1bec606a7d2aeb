//! Lines of a speaker, times and a text with no header: ELAN's tab-delimited export, and NIST's STM.

use std::collections::HashMap;

use entrain_core::corpus::Format;
use entrain_core::error::Result;

use super::tiers::{self, Span, Tier};
use crate::collector::Collector;
use crate::{lines, times};

/// What STM has for the stretches that hold no speech.
const GAPS: [&str; 3] = ["inter_segment_gap", "excluded_region", "ignore_time_segment_in_scoring"];

struct Segment<'a> {
    recording: Option<&'a str>,
    tier: &'a str,
    participant: &'a str,
    start: f64,
    text: &'a str,
}

/// `tier ⇥ participant ⇥ start ⇥ … ⇥ text`, where the participant may be left out and each time may come in several forms.
fn elan_segment(line: &str) -> Option<Segment<'_>> {
    let cells: Vec<&str> = line.split('\t').map(str::trim).collect();
    let (text, cells) = cells.split_last()?;
    let first_time =
        cells.iter().position(|cell| times::seconds(cell).is_some()).filter(|place| (1..=2).contains(place))?;
    let start = times::seconds(cells[first_time])?;
    let has_times =
        cells.len() >= first_time + 2 && cells[first_time..].iter().all(|cell| times::seconds(cell).is_some());
    let participant = if first_time == 2 { cells[1] } else { "" };
    (has_times && !cells[0].is_empty()).then(|| Segment { recording: None, tier: cells[0], participant, start, text })
}

/// `recording channel speaker start end <labels> text`.
fn stm_segment(line: &str) -> Option<Segment<'_>> {
    let mut rest = line.trim();
    let mut fields = [""; 5];
    for field in &mut fields {
        let (word, after) = rest.split_once(' ').unwrap_or((rest, ""));
        *field = word;
        rest = after.trim_start();
    }
    let [recording, channel, speaker, start, end] = fields;
    let is_span = start.parse::<f64>().ok()? <= end.parse::<f64>().ok()? && line.contains('.');
    if !is_span || channel.len() > 2 || line.contains('\t') {
        return None;
    }
    let text = rest.strip_prefix('<').and_then(|labels| labels.split_once('>')).map_or(rest, |(_, text)| text);
    Some(Segment { recording: Some(recording), tier: speaker, participant: speaker, start: start.parse().ok()?, text })
}

fn segment(line: &str) -> Option<Segment<'_>> {
    elan_segment(line).or_else(|| stm_segment(line))
}

fn is_comment(line: &str) -> bool {
    line.starts_with(";;") || line.trim_start_matches('"').starts_with(['#']) || line.starts_with("file:")
}

pub fn is_one(text: &str) -> bool {
    let mut participants = HashMap::new();
    let mut count = 0;
    for (_, line) in lines::numbered(text).filter(|(_, line)| !is_comment(line)).take(50) {
        let Some(segment) = segment(line) else { return false };
        // A first cell that several speakers share is a dialogue's id, and no tier.
        if participants.insert(segment.tier, segment.participant).is_some_and(|last| last != segment.participant) {
            return false;
        }
        count += 1;
    }
    count > 1
}

pub fn read(text: &str, collected: &mut Collector) -> Result<Format> {
    let mut recordings: Vec<(Option<&str>, Vec<Tier>)> = Vec::new();
    let mut recording_places = HashMap::new();
    let mut tier_places = HashMap::new();
    for (number, line) in lines::numbered(text).filter(|(_, line)| !is_comment(line)) {
        let Some(Segment { recording, tier, participant, start, text }) = segment(line) else {
            collected.skipped.push(number);
            continue;
        };
        if GAPS.contains(&tier) || GAPS.contains(&text.trim().to_lowercase().as_str()) {
            continue;
        }
        let place = *recording_places.entry(recording).or_insert(recordings.len());
        if place == recordings.len() {
            recordings.push((recording, Vec::new()));
        }
        let own = &mut recordings[place].1;
        let place = *tier_places.entry((recording, tier)).or_insert(own.len());
        if place == own.len() {
            own.push(Tier { name: tier.to_owned(), participant: participant.to_owned(), ..Tier::default() });
        }
        own[place].spans.push(Span { start, text: text.to_owned() });
    }
    for (id, own) in recordings {
        tiers::push(own, id, collected)?;
    }
    Ok(Format::Timed)
}
