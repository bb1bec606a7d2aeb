//! The second sentence: how the pair compares with people's conversations of that length.

use super::phrasing::Phrasing;
use super::{Claim, ClaimKind};
use crate::result::{Pair, Pattern};

/// Between these percentiles a gap or a change is usual.
const USUAL: (usize, usize) = (25, 75);

/// In a group, the sentence has to say which pair it is about.
pub fn claim(phrasing: &Phrasing, pair: &Pair, is_in_group: bool) -> Option<Claim> {
    let comparison = pair.comparison.as_ref()?;
    let below = (comparison.share_below * 100.0).round() as usize;
    let (id, percent) = if comparison.is_of_change {
        (if below >= USUAL.1 { "summary-change-large" } else { "summary-change-usual" }, below)
    } else if below >= USUAL.1 {
        (if pair.pattern == Pattern::Alike { "summary-gap-large-yet-alike" } else { "summary-gap-large" }, below)
    } else if below < USUAL.0 {
        // The gap lies between two percentiles, and only the share above the upper one is certain.
        ("summary-gap-small", 99 - below)
    } else {
        ("summary-gap-usual", below)
    };

    let is_like_length = pair.turn_count <= 2 * comparison.turn_count;
    let conversations = phrasing.say(
        if is_like_length { "summary-conversations" } else { "summary-conversations-shorter" },
        [("corpus", comparison.corpus.as_str().into()), ("turns", comparison.turn_count.into())],
    );
    let gap = phrasing.say(if is_in_group { "summary-gap-named" } else { "summary-gap" }, phrasing.names(pair));
    let text =
        phrasing.say(id, [("gap", gap.into()), ("percent", percent.into()), ("conversations", conversations.into())]);
    Some(Claim { kind: ClaimKind::Comparison, text, turns: pair.evidence.turns.clone(), places: Vec::new() })
}
