//! The first sentence: the pattern, who moves, from when, and in what way.

use entrain_style::Dimension;

use super::phrasing::Phrasing;
use super::{Claim, ClaimKind};
use crate::result::{Pair, Pattern, Shift};

/// How many dimensions a sentence names for one speaker.
const MOST_WAYS: usize = 2;
/// More other pairs than this are counted, not named.
const MOST_NAMED_PAIRS: usize = 2;
/// Even of two who talk alike, a difference this large on one dimension is mentioned.
const PLAIN_CONTRAST: f64 = 0.2;
/// Two who stay apart by less than this differ only somewhat.
const WIDE_GAP: f64 = 0.3;
/// An overall style below the first is casual, and one above the second is formal.
const MIDDLE: (f64, f64) = (0.38, 0.68);

pub fn claim(phrasing: &Phrasing, pair: &Pair, others: &[Pair]) -> Claim {
    let clause = ("clause", clause(phrasing, pair).into());
    let text = match others_clause(phrasing, others) {
        Some(others) => phrasing.say("summary-sentence-with-others", [clause, ("others", others.into())]),
        None => phrasing.say("summary-sentence", [clause]),
    };
    Claim { kind: ClaimKind::Pattern, text, turns: pair.evidence.turns.clone(), places: pair.evidence.places.clone() }
}

fn clause(phrasing: &Phrasing, pair: &Pair) -> String {
    match pair.pattern {
        Pattern::Converge | Pattern::Diverge => movement(phrasing, pair),
        Pattern::Alike => alike(phrasing, pair),
        Pattern::Apart => apart(phrasing, pair),
        Pattern::Unclear => phrasing.say("summary-unclear", phrasing.names(pair)),
    }
}

fn movement(phrasing: &Phrasing, pair: &Pair) -> String {
    let [first, second] = phrasing.names(pair);
    // The wording tells a movement on one dimension from one of the whole style.
    let scope = ("scope", if pair.only_on.is_some() { "one" } else { "all" }.into());
    let turn = ("turn", (pair.from_turn.unwrap_or_default() + 1).into());
    let ways_of = |speaker: usize, most: usize| {
        let own = pair.shifts.iter().filter(|shift| shift.speaker == speaker);
        ways(phrasing, own.map(direction).take(most).collect())
    };
    let Some(mover) = pair.mover else {
        let first_ways = ("first_ways", ways_of(pair.speakers[0], 1).into());
        let second_ways = ("second_ways", ways_of(pair.speakers[1], 1).into());
        let id = format!("summary-{}-both", pair.pattern.name());
        return phrasing.say(&id, [first, second, scope, turn, first_ways, second_ways]);
    };
    let partner = if mover == pair.speakers[0] { pair.speakers[1] } else { pair.speakers[0] };
    let ways = ("ways", ways_of(mover, MOST_WAYS).into());
    let arguments =
        [first, second, scope, turn, ways, phrasing.name("mover", mover), phrasing.name("partner", partner)];
    phrasing.say(&format!("summary-{}", pair.pattern.name()), arguments)
}

fn alike(phrasing: &Phrasing, pair: &Pair) -> String {
    let [first, second] = phrasing.names(pair);
    let [of_first, of_second] = pair
        .speakers
        .map(|speaker| pair.shifts.iter().filter(|shift| shift.speaker == speaker).map(direction).collect::<Vec<_>>());
    let shared: Vec<_> = of_first.into_iter().filter(|way| of_second.contains(way)).take(MOST_WAYS).collect();
    if !shared.is_empty() {
        return phrasing.say("summary-alike-moving", [first, second, ("ways", ways(phrasing, shared).into())]);
    }
    if let Some(contrast) = pair.contrasts.first()
        && (contrast.values[0] - contrast.values[1]).abs() >= PLAIN_CONTRAST
    {
        let side = usize::from(contrast.values[1] > contrast.values[0]);
        let ways = ("ways", ways(phrasing, vec![(contrast.dimension, true)]).into());
        return phrasing.say("summary-alike-but", [first, second, phrasing.name("speaker", pair.speakers[side]), ways]);
    }
    let level = pair.levels.map_or(0.5, |[first, second]| (first + second) / 2.0);
    let id = if level < MIDDLE.0 {
        "summary-alike-casual"
    } else if level > MIDDLE.1 {
        "summary-alike-formal"
    } else {
        "summary-alike-middle"
    };
    phrasing.say(id, [first, second])
}

/// Describes the more formal of the two.
fn apart(phrasing: &Phrasing, pair: &Pair) -> String {
    let [first, second] = phrasing.names(pair);
    let side = usize::from(pair.levels.is_some_and(|[first, second]| second > first));
    let mut directions = Vec::new();
    for contrast in pair.contrasts.iter().take(MOST_WAYS) {
        directions.push((contrast.dimension, contrast.values[side] > contrast.values[1 - side]));
    }
    if directions.is_empty() {
        directions.push((Dimension::Formality, true));
    }
    let ways = ("ways", ways(phrasing, directions).into());
    let is_wide = pair.levels.is_some_and(|[first, second]| (first - second).abs() >= WIDE_GAP);
    let id = if is_wide { "summary-apart" } else { "summary-apart-somewhat" };
    phrasing.say(id, [first, second, phrasing.name("speaker", pair.speakers[side]), ways])
}

/// A dimension, and whether it goes up.
fn direction(shift: &Shift) -> (Dimension, bool) {
    (shift.dimension, shift.to > shift.from)
}

/// Such as "more casual and more expressive".
fn ways(phrasing: &Phrasing, mut directions: Vec<(Dimension, bool)>) -> String {
    directions.sort_unstable();
    let mut phrases = Vec::new();
    for (dimension, goes_up) in directions {
        phrases.push(phrasing.say(&format!("summary-{}-{}", dimension.id(), if goes_up { "up" } else { "down" }), []));
    }
    if phrases.is_empty() {
        return phrasing.say("summary-small-ways", []);
    }
    phrasing.list("summary-ways", phrases)
}

/// What the other pairs of a group do. `None` if none of them has a pattern.
fn others_clause(phrasing: &Phrasing, others: &[Pair]) -> Option<String> {
    let clear: Vec<&Pair> = others.iter().filter(|pair| pair.pattern != Pattern::Unclear).collect();
    if clear.is_empty() {
        return None;
    }
    let mut clauses = Vec::new();
    if clear.len() <= MOST_NAMED_PAIRS {
        for pair in clear {
            clauses.push(phrasing.say(&format!("summary-other-{}", pair.pattern.name()), phrasing.names(pair)));
        }
        return Some(
            phrasing.say("summary-others-named", [("list", phrasing.list("summary-clauses", clauses).into())]),
        );
    }
    for pattern in Pattern::ALL {
        let count = clear.iter().filter(|pair| pair.pattern == pattern).count();
        if count > 0 {
            clauses.push(phrasing.say(&format!("summary-count-{}", pattern.name()), [("count", count.into())]));
        }
    }
    let list = ("list", phrasing.list("summary-counts", clauses).into());
    Some(phrasing.say("summary-others-counted", [list, ("count", others.len().into())]))
}
