//! Ratings and agreement as CSV.

use entrain_core::choice::name_of;
use entrain_rating::agree::Agreement;
use entrain_rating::agree::merge::RatingRow;
use entrain_rating::annotate::task::Kind;

use super::{Record, guarded, named, names, optional};

pub fn rating(RatingRow { item, rater, value, kind, seconds, time, wording, .. }: &RatingRow) -> Record {
    named([
        ("dialogue", guarded(&item.dialogue)),
        ("turn", optional(item.turn)),
        ("speaker", guarded(item.speaker.as_deref().unwrap_or_default())),
        ("question", guarded(&item.question)),
        ("rater", guarded(rater)),
        ("rating", if *kind == Kind::Scale { value.clone() } else { guarded(value) }),
        ("answer_kind", name_of(kind)),
        ("seconds", optional(*seconds)),
        ("time", guarded(time)),
        ("question_wording", guarded(wording)),
    ])
}

pub fn agreement(row: &Agreement, signature: &str) -> Record {
    let comparison = row.comparison.as_ref();
    named([
        ("question", guarded(&row.question)),
        ("metric", name_of(row.metric)),
        ("alpha", optional(row.alpha)),
        ("low", optional(row.low)),
        ("high", optional(row.high)),
        ("remark", names(row.remark)),
        ("raw_agreement", optional(row.raw_agreement)),
        ("items", row.items.to_string()),
        ("items_rated", row.items_rated.to_string()),
        ("raters", row.raters.to_string()),
        ("system_a", optional(comparison.map(|comparison| guarded(&comparison.systems[0])))),
        ("system_b", optional(comparison.map(|comparison| guarded(&comparison.systems[1])))),
        ("wins_a", optional(comparison.map(|comparison| comparison.wins[0]))),
        ("wins_b", optional(comparison.map(|comparison| comparison.wins[1]))),
        ("ties", optional(comparison.map(|comparison| comparison.ties))),
        ("p", optional(comparison.and_then(|comparison| comparison.p))),
        ("signature", signature.to_owned()),
    ])
}
