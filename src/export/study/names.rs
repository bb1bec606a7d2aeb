//! How a study calls its measures, roles and figures in text.

use entrain_analysis::measure::Measure;
use entrain_analysis::report::{estimate, number};
use entrain_analysis::study::Study;
use entrain_core::locale::Locale;
use entrain_core::say;
use entrain_core::stats::effect::Effect;

pub fn measure(measure: Measure, locale: Locale) -> String {
    measure.definition().name.get(locale)
}

/// For a table, with an arrow where lower is closer.
pub fn measure_with_id(measure: Measure, locale: Locale) -> String {
    let arrow = if measure.is_distance() { " ↓" } else { "" };
    format!("{} ({measure}){arrow}", self::measure(measure, locale))
}

/// A line of the ratings' table: a measure, `turns`, `base` or `weighted_ID`.
pub fn correlation(id: &str, locale: Locale) -> String {
    if let Ok(found) = id.parse() {
        return measure(found, locale);
    }
    match id.strip_prefix("weighted_").map(str::parse) {
        Some(Ok(found)) => say!(locale, "study-blended", measure = measure(found, locale)),
        _ if id == "base" => say!(locale, "study-judge"),
        _ => say!(locale, "study-turn-count"),
    }
}

pub fn role(study: &Study, role: &Option<String>, locale: Locale) -> String {
    match role {
        Some(name) => name.clone(),
        None if study.roles.len() == 1 => say!(locale, "study-all-speakers"),
        None => say!(locale, "study-other-speakers"),
    }
}

pub fn group(study: &Study, own_role: &Option<String>, condition: &Option<String>, locale: Locale) -> String {
    match condition {
        Some(condition) if own_role.is_none() && study.roles.len() == 1 => condition.clone(),
        Some(condition) => format!("{}, {condition}", role(study, own_role, locale)),
        None => role(study, own_role, locale),
    }
}

pub fn list(items: &[String], locale: Locale) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [earlier @ .., last] => {
            let earlier = earlier.join(&say!(locale, "study-list-separator"));
            say!(locale, "study-list-end", earlier = earlier, last = last.as_str())
        }
    }
}

pub fn value(effect: Option<Effect>) -> String {
    estimate(effect.map(|effect| effect.value), effect.map(|effect| effect.interval()), 3)
}

pub fn size(effect: Option<Effect>) -> String {
    estimate(effect.map(|effect| effect.d), effect.map(|effect| (effect.d_low, effect.d_high)), 2)
}

/// As it stands in a sentence.
pub fn p(p: f64) -> String {
    if p < 0.001 { "p < 0.001".to_owned() } else { format!("p = {}", number(Some(p), 3)) }
}
