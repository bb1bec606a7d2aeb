//! Agreement as it is read, in the page and in the terminal.

use entrain_analysis::report::{Table, estimate, number, p_text, percent};
use entrain_core::dialogue::Turn;
use entrain_core::locale::Locale;
use entrain_core::wording::Wording;
use entrain_core::{say, wording};
use entrain_rating::agree::alpha::Metric;
use entrain_rating::agree::merge::{Conflict, RatingRow};
use entrain_rating::agree::{Agreement, RaterSummary, Remark};
use entrain_rating::annotate::answer::Item;
use entrain_rating::annotate::task::{Kind, TaskDialogue};

use crate::section::Section;

/// With more different answers than this, a column for each is no help.
const COUNTED_VALUES: usize = 12;
const LISTED_ROWS: usize = 200;
const QUOTED_CHARACTERS: usize = 200;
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

/// Such as `call-3 · #12 · Ann`.
fn item_name(item: &Item) -> String {
    let mut parts = vec![item.dialogue.clone()];
    if let Some(turn) = item.turn {
        parts.push(format!("#{turn}"));
    }
    if let Some(speaker) = &item.speaker {
        parts.push(speaker.clone());
    }
    parts.join(" · ")
}

/// What an item is about: its turn, the start of its speaker's side, or the two replies that were compared.
pub fn quote(item: &Item, dialogue: &TaskDialogue) -> Option<String> {
    let text = match (item.turn, &dialogue.replies) {
        (Some(turn), _) => dialogue.turns.get(turn.checked_sub(1)?)?.text.clone(),
        (None, Some(replies)) => return Some(replies.each_ref().map(|reply| shortened(reply)).join(" ↔ ")),
        (None, None) => {
            let is_rated = |turn: &&Turn| item.speaker.as_ref().is_none_or(|name| *name == turn.speaker);
            let texts: Vec<&str> = dialogue.turns.iter().filter(is_rated).map(|turn| turn.text.as_str()).collect();
            texts.join(" / ")
        }
    };
    Some(shortened(&text))
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(QUOTED_CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// `quote` gives the words that an item is about, where they are known.
pub fn sections(agreement: &Agreement, locale: Locale, quote: impl Fn(&Item) -> Option<String>) -> Vec<Section> {
    let mut sections = vec![alphas(agreement, locale)];
    sections.extend(comparison(agreement, locale));
    sections.push(raters(agreement, locale));
    if !agreement.disagreements.is_empty() {
        sections.push(disagreements(agreement, locale, quote));
    }
    sections
}

fn alphas(agreement: &Agreement, locale: Locale) -> Section {
    let header = [
        wording!("agreement-metric"),
        wording!("agreement-alpha-interval"),
        wording!("agreement-raw-agreement"),
        wording!("agreement-items-rated-twice"),
        wording!("agreement-raters"),
    ];
    let alpha = if agreement.alpha.is_some() {
        estimate(agreement.alpha, agreement.low.zip(agreement.high), 3)
    } else {
        say!(locale, "agreement-undefined")
    };
    let raw_agreement = match agreement.raw_agreement {
        Some(share) => percent(share),
        None => number(None, 0),
    };
    let mut rows = vec![vec![
        metric_name(agreement.metric).get(locale),
        alpha,
        raw_agreement,
        format!("{} / {}", agreement.items, agreement.items_rated),
        agreement.raters.to_string(),
    ]];
    for (&metric, &alpha) in &agreement.alphas {
        if metric != agreement.metric {
            let mut row = vec![metric_name(metric).get(locale), number(alpha, 3)];
            row.resize(header.len(), String::new());
            rows.push(row);
        }
    }
    let lead = match agreement.remark {
        Some(remark) => explanation(remark),
        None => wording!("agreement-alpha-lead"),
    };
    let table = Table::new(&header, locale, rows.into_iter());
    Section::new("alpha", [wording!("agreement-krippendorffs-alpha"), lead], table, locale)
}

fn comparison(agreement: &Agreement, locale: Locale) -> Option<Section> {
    let comparison = agreement.comparison.as_ref()?;
    let header = [
        wording!("agreement-preferred"),
        wording!("agreement-items"),
        wording!("agreement-win-rate"),
        wording!("agreement-p-sign-test"),
    ];
    let mut rows = Vec::new();
    for side in 0..2 {
        rows.push(vec![
            comparison.systems[side].clone(),
            comparison.wins[side].to_string(),
            percent(comparison.win_rates[side]),
            if side == 0 { p_text(comparison.p) } else { String::new() },
        ]);
    }
    rows.push(vec![say!(locale, "agreement-neither"), comparison.ties.to_string(), String::new(), String::new()]);
    let texts = [wording!("agreement-duel-title"), wording!("agreement-duel-lead")];
    Some(Section::new("duel", texts, Table::new(&header, locale, rows.into_iter()), locale))
}

fn raters(agreement: &Agreement, locale: Locale) -> Section {
    let values = if agreement.values.len() <= COUNTED_VALUES { &agreement.values[..] } else { &[] };
    let header =
        [RATER, wording!("agreement-rating-count"), wording!("agreement-mean"), wording!("agreement-median-seconds")];
    let mut rows = Vec::new();
    for RaterSummary { rater, ratings, mean, median_seconds, counts } in &agreement.by_rater {
        let mut row = vec![rater.clone(), ratings.to_string(), number(*mean, 2), number(*median_seconds, 1)];
        for value in values {
            row.push(counts.get(value).unwrap_or(&0).to_string());
        }
        rows.push(row);
    }
    let mut table = Table::new(&header, locale, rows.into_iter());
    table.header.extend_from_slice(values);
    let texts = [wording!("agreement-raters-title"), wording!("agreement-raters-lead")];
    Section::new("raters", texts, table, locale)
}

fn disagreements(agreement: &Agreement, locale: Locale, quote: impl Fn(&Item) -> Option<String>) -> Section {
    let mut rows = Vec::new();
    for disagreement in &agreement.disagreements {
        let ratings: Vec<_> = disagreement.ratings.iter().map(|(rater, value)| format!("{rater}: {value}")).collect();
        let text = quote(&disagreement.item).unwrap_or_else(|| number(None, 0));
        rows.push(vec![item_name(&disagreement.item), ratings.join(", "), text]);
    }
    let header = [ITEM, wording!("agreement-ratings"), wording!("agreement-text")];
    let texts = [wording!("agreement-largest-disagreements"), wording!("agreement-disagreements-lead")];
    Section::new("disagreements", texts, Table::new(&header, locale, rows.into_iter()), locale)
}

pub fn conflicts(conflicts: &[Conflict], locale: Locale) -> Option<Section> {
    if conflicts.is_empty() {
        return None;
    }
    let mut rows = Vec::new();
    for Conflict(ratings) in conflicts.iter().take(LISTED_ROWS) {
        let values: Vec<_> = ratings.iter().map(|rating| format!("{} ({})", rating.value, rating.source)).collect();
        let RatingRow { item, rater, .. } = &ratings[0];
        rows.push(vec![item_name(item), item.question.clone(), rater.clone(), values.join(" → ")]);
    }
    let header = [ITEM, QUESTION, RATER, wording!("agreement-ratings")];
    let texts = [wording!("agreement-conflicts"), wording!("agreement-conflicts-lead")];
    Some(Section::new("conflicts", texts, Table::new(&header, locale, rows.into_iter()), locale))
}

pub fn notes(ratings: &[RatingRow], locale: Locale) -> Option<Section> {
    let mut rows = Vec::new();
    for note in ratings.iter().filter(|rating| rating.kind == Kind::Note).take(LISTED_ROWS) {
        rows.push(vec![item_name(&note.item), note.item.question.clone(), note.rater.clone(), note.value.clone()]);
    }
    if rows.is_empty() {
        return None;
    }
    let header = [ITEM, QUESTION, RATER, wording!("agreement-note")];
    let texts = [wording!("agreement-notes"), wording!("agreement-notes-lead")];
    Some(Section::new("notes", texts, Table::new(&header, locale, rows.into_iter()), locale))
}
