//! Agreement as it is read, in the page and in the terminal.

use entrain_analysis::report::{Table, estimate, number, p_text, percent};
use entrain_core::locale::Locale;
use entrain_core::wording::Wording;
use entrain_core::{say, wording};
use entrain_rating::agree::alpha::Metric;
use entrain_rating::agree::merge::{Conflict, RatingRow};
use entrain_rating::agree::{Agreement, Disagreement, Habit, Remark};
use entrain_rating::annotate::answer::Item;
use entrain_rating::annotate::task::Kind;

use crate::section::Section;

/// With more different answers than this, a column for each is no help.
const COUNTED_VALUES: usize = 12;
const LISTED_ROWS: usize = 200;
const ITEM: Wording = wording!("agreement-item");
const RATER: Wording = wording!("agreement-rater");
const QUESTION: Wording = wording!("agreement-question");

pub fn metric_name(metric: Metric) -> Wording {
    match metric {
        Metric::Ordinal => wording!("agreement-ordinal"),
        Metric::Interval => wording!("agreement-interval"),
        Metric::Nominal => wording!("agreement-nominal"),
    }
}

pub fn explanation(remark: Remark) -> Wording {
    match remark {
        Remark::NoOverlap => wording!("agreement-no-overlap"),
        Remark::Constant => wording!("agreement-constant"),
        Remark::NearConstant => wording!("agreement-near-constant"),
    }
}

fn place(Item { dialogue, speaker, turn, .. }: &Item) -> String {
    let parts = [Some(dialogue.clone()), turn.map(|turn| format!("#{turn}")), speaker.clone()];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// `quote` gives the words that an item is about, where they are known.
pub fn sections(agreement: &Agreement, locale: Locale, quote: impl Fn(&Item) -> Option<String>) -> Vec<Section> {
    let sections = [Some(summary(agreement, locale)), duel(agreement, locale), Some(habits(agreement, locale))];
    let disputes = (!agreement.disagreements.is_empty()).then(|| disputes(agreement, locale, quote));
    sections.into_iter().chain([disputes]).flatten().collect()
}

fn summary(agreement: &Agreement, locale: Locale) -> Section {
    let header = [
        wording!("agreement-metric"),
        wording!("agreement-alpha-interval"),
        wording!("agreement-raw-agreement"),
        wording!("agreement-items-rated-twice"),
        wording!("agreement-raters"),
    ];
    let chosen = vec![
        metric_name(agreement.metric).get(locale),
        match agreement.alpha {
            Some(_) => estimate(agreement.alpha, agreement.low.zip(agreement.high), 3),
            None => say!(locale, "agreement-undefined"),
        },
        agreement.raw_agreement.map_or_else(|| number(None, 0), percent),
        format!("{} / {}", agreement.items, agreement.items_rated),
        agreement.raters.to_string(),
    ];
    let others = agreement.alphas.iter().filter(|(metric, _)| **metric != agreement.metric).map(|(metric, &alpha)| {
        vec![metric_name(*metric).get(locale), number(alpha, 3), String::new(), String::new(), String::new()]
    });
    let usual = wording!("agreement-alpha-lead");
    let texts = [wording!("agreement-krippendorffs-alpha"), agreement.remark.map_or(usual, explanation)];
    Section::new("alpha", texts, Table::new(&header, locale, [chosen].into_iter().chain(others)), locale)
}

fn duel(agreement: &Agreement, locale: Locale) -> Option<Section> {
    let duel = agreement.comparison.as_ref()?;
    let header = [
        wording!("agreement-preferred"),
        wording!("agreement-items"),
        wording!("agreement-win-rate"),
        wording!("agreement-p-sign-test"),
    ];
    let side = |side: usize| {
        let p = if side == 0 { p_text(duel.p) } else { String::new() };
        vec![duel.systems[side].clone(), duel.wins[side].to_string(), percent(duel.win_rates[side]), p]
    };
    let ties = [say!(locale, "agreement-neither"), duel.ties.to_string(), String::new(), String::new()];
    let texts = [wording!("agreement-duel-title"), wording!("agreement-duel-lead")];
    Some(Section::new(
        "duel",
        texts,
        Table::new(&header, locale, [side(0), side(1), ties.to_vec()].into_iter()),
        locale,
    ))
}

fn habits(agreement: &Agreement, locale: Locale) -> Section {
    let values = if agreement.values.len() <= COUNTED_VALUES { &agreement.values[..] } else { &[] };
    let header =
        [RATER, wording!("agreement-rating-count"), wording!("agreement-mean"), wording!("agreement-median-seconds")];
    let row = |Habit { rater, ratings, mean, median_seconds, counts }: &Habit| {
        let figures = [rater.clone(), ratings.to_string(), number(*mean, 2), number(*median_seconds, 1)];
        figures.into_iter().chain(values.iter().map(|value| counts.get(value).unwrap_or(&0).to_string())).collect()
    };
    let texts = [wording!("agreement-raters-title"), wording!("agreement-raters-lead")];
    let mut table = Table::new(&header, locale, agreement.by_rater.iter().map(row));
    table.header.extend_from_slice(values);
    Section::new("raters", texts, table, locale)
}

fn disputes(agreement: &Agreement, locale: Locale, quote: impl Fn(&Item) -> Option<String>) -> Section {
    let row = |Disagreement { item, ratings }: &Disagreement| {
        let ratings: Vec<_> = ratings.iter().map(|(rater, value)| format!("{rater}: {value}")).collect();
        vec![place(item), ratings.join(", "), quote(item).unwrap_or_else(|| number(None, 0))]
    };
    let header = [ITEM, wording!("agreement-ratings"), wording!("agreement-text")];
    let texts = [wording!("agreement-largest-disagreements"), wording!("agreement-disagreements-lead")];
    Section::new("disagreements", texts, Table::new(&header, locale, agreement.disagreements.iter().map(row)), locale)
}

pub fn conflicts(conflicts: &[Conflict], locale: Locale) -> Option<Section> {
    let row = |Conflict(rows): &Conflict| {
        let given: Vec<_> = rows.iter().map(|row| format!("{} ({})", row.value, row.source)).collect();
        vec![place(&rows[0].item), rows[0].item.question.clone(), rows[0].rater.clone(), given.join(" → ")]
    };
    let header = [ITEM, QUESTION, RATER, wording!("agreement-ratings")];
    let texts = [wording!("agreement-conflicts"), wording!("agreement-conflicts-lead")];
    let table = Table::new(&header, locale, conflicts.iter().take(LISTED_ROWS).map(row));
    (!conflicts.is_empty()).then(|| Section::new("conflicts", texts, table, locale))
}

pub fn notes(rows: &[RatingRow], locale: Locale) -> Option<Section> {
    let notes = rows.iter().filter(|row| row.kind == Kind::Note).take(LISTED_ROWS);
    let row =
        |note: &RatingRow| vec![place(&note.item), note.item.question.clone(), note.rater.clone(), note.value.clone()];
    let table = Table::new(&[ITEM, QUESTION, RATER, wording!("agreement-note")], locale, notes.map(row));
    let texts = [wording!("agreement-notes"), wording!("agreement-notes-lead")];
    (!table.rows.is_empty()).then(|| Section::new("notes", texts, table, locale))
}
