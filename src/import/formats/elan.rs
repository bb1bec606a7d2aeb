//! ELAN's own files.

use std::collections::HashMap;

use entrain_core::corpus::Format;
use entrain_core::error::Result;

use super::tiers::{self, Span, Tier};
use crate::collector::Collector;
use crate::xml::{self, Piece, attribute};

/// Longer chains of annotations that refer to one another are rings.
const DEEPEST_TIER: usize = 20;

/// Where an annotation has its start from.
#[derive(Clone)]
enum Anchor {
    Slot(String),
    Annotation(String),
}

pub fn is_one(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.contains("<ANNOTATION_DOCUMENT")
}

pub fn read(text: &str, collected: &mut Collector) -> Result<Format> {
    let mut slots = HashMap::new();
    let mut latest_seconds = 0.0;
    let mut anchors = HashMap::new();
    let mut tiers: Vec<(Tier, Vec<Anchor>)> = Vec::new();
    let mut is_in_value = false;
    xml::read(text, |piece| match piece {
        Piece::Open("TIME_SLOT", tag) => {
            // Slots are listed in order, so one with no time follows the one above.
            latest_seconds = attribute(tag, "TIME_VALUE").parse::<f64>().map_or(latest_seconds, |time| time / 1000.0);
            slots.insert(attribute(tag, "TIME_SLOT_ID"), latest_seconds);
        }
        Piece::Open("TIER", tag) => {
            let name = attribute(tag, "TIER_ID");
            let participant = attribute(tag, "PARTICIPANT");
            let is_dependent = !attribute(tag, "PARENT_REF").is_empty();
            tiers.push((Tier { name, participant, is_dependent, spans: Vec::new() }, Vec::new()));
        }
        Piece::Open(kind @ ("ALIGNABLE_ANNOTATION" | "REF_ANNOTATION"), tag) => {
            let anchor = match kind {
                "REF_ANNOTATION" => Anchor::Annotation(attribute(tag, "ANNOTATION_REF")),
                _ => Anchor::Slot(attribute(tag, "TIME_SLOT_REF1")),
            };
            anchors.insert(attribute(tag, "ANNOTATION_ID"), anchor.clone());
            if let Some((tier, own_anchors)) = tiers.last_mut() {
                tier.spans.push(Span { start: 0.0, text: String::new() });
                own_anchors.push(anchor);
            }
        }
        Piece::Open("ANNOTATION_VALUE", _) => is_in_value = true,
        Piece::Close("ANNOTATION_VALUE") => is_in_value = false,
        Piece::Text(content) if is_in_value => {
            if let Some(span) = tiers.last_mut().and_then(|(tier, _)| tier.spans.last_mut()) {
                span.text.push_str(content);
            }
        }
        _ => {}
    })?;

    let mut timed = Vec::new();
    for (mut tier, own_anchors) in tiers {
        let mut start = 0.0;
        for (span, anchor) in tier.spans.iter_mut().zip(&own_anchors) {
            start = seconds(anchor, &anchors, &slots).unwrap_or(start);
            span.start = start;
        }
        timed.push(tier);
    }
    tiers::push(timed, None, collected)?;
    Ok(Format::Elan)
}

fn seconds(anchor: &Anchor, anchors: &HashMap<String, Anchor>, slots: &HashMap<String, f64>) -> Option<f64> {
    let mut anchor = anchor;
    for _ in 0..DEEPEST_TIER {
        match anchor {
            Anchor::Slot(id) => return slots.get(id).copied(),
            Anchor::Annotation(id) => anchor = anchors.get(id)?,
        }
    }
    None
}
