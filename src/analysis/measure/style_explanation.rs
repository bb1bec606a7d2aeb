//! Why a turn got its `sim_style`: the marks in it and in the partner's last turns, and both sides' dimensions.

use entrain_core::locale::Locale;
use entrain_core::say;
use entrain_style::{Dimension, Level, Mark, Profile, REGISTER, ScaleWording, TurnStyle};

use crate::report::{Marked, MarkedTurn, Piece, Table, number};

/// The older partner turns count too, but less, and would crowd the page.
const SHOWN_PARTNER_TURNS: usize = 3;

pub struct StyledTurn<'a> {
    /// From 0.
    pub position: usize,
    pub speaker: usize,
    pub text: &'a str,
    pub style: TurnStyle,
}

/// `partners` are the turns that the score looked at, nearest first.
pub fn explain(turn: &StyledTurn, partners: &[StyledTurn], locale: Locale) -> Marked {
    let mut turns = Vec::new();
    for partner in partners.iter().take(SHOWN_PARTNER_TURNS).rev() {
        turns.push(marked_turn(partner, locale));
    }
    turns.push(marked_turn(turn, locale));

    let own = &turn.style.profile;
    let theirs = Profile::recent(partners.iter().map(|partner| &partner.style.profile));
    let mut rows = vec![row(REGISTER, own.register(), theirs.register(), String::new(), locale)];
    for dimension in Dimension::ALL {
        let marks = names_of_marks(&turn.style.marks, dimension, locale);
        rows.push(row(dimension.wording(), own.level(dimension), theirs.level(dimension), marks, locale));
    }
    let header = vec![
        say!(locale, "sim-style-dimension"),
        say!(locale, "sim-style-turn"),
        say!(locale, "sim-style-partner"),
        say!(locale, "sim-style-marks"),
    ];
    Marked { turns, table: Table { header, rows }, caption: say!(locale, "sim-style-caption") }
}

fn row(scale: ScaleWording, own: Level, theirs: Level, marks: String, locale: Locale) -> Vec<String> {
    let name = scale.name.get(locale);
    let title =
        say!(locale, "sim-style-scale", name = name, low = scale.low.get(locale), high = scale.high.get(locale));
    vec![title, shown_value(own), shown_value(theirs), marks]
}

/// Without evidence, the value is only the scale's usual one.
fn shown_value(level: Level) -> String {
    if level.evidence > 0.0 { number(Some(level.value), 2) } else { number(None, 2) }
}

fn names_of_marks(marks: &[Mark], dimension: Dimension, locale: Locale) -> String {
    let mut kinds = Vec::new();
    for mark in marks {
        if mark.kind.dimension() == dimension && !kinds.contains(&mark.kind) {
            kinds.push(mark.kind);
        }
    }
    let names: Vec<String> = kinds.iter().map(|kind| kind.name().get(locale)).collect();
    names.join(&say!(locale, "sim-style-separator"))
}

/// Where marks overlap, the earlier one shows.
fn marked_turn(turn: &StyledTurn, locale: Locale) -> MarkedTurn {
    let mut pieces = Vec::new();
    let mut end = 0;
    for mark in &turn.style.marks {
        if !mark.kind.is_notable() || mark.range.end <= end {
            continue;
        }
        let start = mark.range.start.max(end);
        pieces.push(Piece { text: turn.text[end..start].to_owned(), mark: None });
        end = mark.range.end;
        let label = mark.kind.name().get(locale);
        pieces.push(Piece { text: turn.text[start..end].to_owned(), mark: Some((label, turn.speaker)) });
    }
    pieces.push(Piece { text: turn.text[end..].to_owned(), mark: None });
    MarkedTurn { turn: turn.position, pieces }
}

#[cfg(test)]
mod tests {
    use entrain_core::language::Language;

    use super::*;

    fn styled(position: usize, text: &str) -> StyledTurn<'_> {
        StyledTurn { position, speaker: position % 2, text, style: entrain_style::read(text, Language::En) }
    }

    #[test]
    fn both_sides_are_shown_whole_with_their_marks_and_values() {
        let text = "I am afraid that it is prohibited.";
        let marked = explain(&styled(1, text), &[styled(0, "gonna park here lol")], Locale::En);

        let whole: String = marked.turns[1].pieces.iter().map(|piece| piece.text.as_str()).collect();
        assert_eq!(whole, text);
        let gonna = Piece { text: "gonna".to_owned(), mark: Some(("words run together".to_owned(), 0)) };
        assert!(marked.turns[0].pieces.contains(&gonna));

        let formality = &marked.table.rows[1];
        assert_eq!(formality[0], "Formality (0 casual, 1 formal)");
        assert!(formality[1].as_str() > "0.70" && formality[2].as_str() < "0.30", "{formality:?}");
        assert_eq!(formality[3], "uncontracted form, passive, formal word");
    }
}
