//! What a study found, in sentences.

use std::collections::BTreeSet;

use entrain_analysis::chance::{self, SIGNIFICANT};
use entrain_analysis::measure::Measure;
use entrain_analysis::report::{estimate, number};
use entrain_analysis::study::Study;
use entrain_analysis::study::effects::MOST_CONDITIONS;
use entrain_core::locale::Locale;
use entrain_core::say;
use entrain_core::stats::effect::Effect;

use super::names;

/// The answers to one of a study's questions.
pub struct Topic {
    pub title: String,
    pub sentences: Vec<String>,
    /// What could mislead a reader of these results.
    pub warnings: Vec<String>,
}

/// The user's own questions come first, and then whether anyone aligns at all.
pub fn all(study: &Study, locale: Locale) -> Vec<Topic> {
    let writer = Writer { study, locale };
    let mut topics = vec![writer.outcomes(), writer.contrasts(), writer.alignment()];
    let place = if study.time.column.is_some() { 0 } else { topics.len() };
    topics.insert(place, writer.time());
    topics.retain(|topic| !topic.sentences.is_empty() || !topic.warnings.is_empty());
    topics
}

/// For a terminal or a text file.
pub fn text(study: &Study, locale: Locale) -> Vec<String> {
    let mut lines = Vec::new();
    for topic in all(study, locale) {
        lines.push(topic.title);
        lines.extend(topic.sentences.iter().map(|sentence| format!("- {sentence}")));
        lines.extend(topic.warnings.iter().map(|warning| format!("! {warning}")));
        lines.push(String::new());
    }
    lines.push(lead(locale));
    lines
}

/// How to read the findings.
pub fn lead(locale: Locale) -> String {
    say!(locale, "findings-lead")
}

/// What one measure shows. `opening` is the sentence so far, which several measures can share.
struct Claim {
    opening: String,
    evidence: String,
}

/// "closer", "further" or "unclear", as the messages select them.
fn direction(measure: Measure, value: f64, p_adjusted: f64) -> &'static str {
    if p_adjusted > SIGNIFICANT {
        "unclear"
    } else if chance::sign(measure) * value > 0.0 {
        "closer"
    } else {
        "further"
    }
}

struct Writer<'a> {
    study: &'a Study,
    locale: Locale,
}

impl Writer<'_> {
    /// As the subject of a sentence.
    fn who(&self, role: &Option<String>, condition: &Option<String>) -> String {
        let locale = self.locale;
        let who = match role {
            Some(name) => say!(locale, "findings-role", name = name.as_str()),
            None if self.study.roles.len() == 1 => say!(locale, "findings-anyone"),
            None => say!(locale, "findings-anyone-else"),
        };
        match condition {
            Some(condition) => say!(locale, "findings-in-condition", who = who, condition = condition.as_str()),
            None => who,
        }
    }

    fn evidence(&self, measure: Measure, figure: String, p_adjusted: f64) -> String {
        let locale = self.locale;
        let measure = names::measure(measure, locale);
        say!(locale, "findings-evidence", measure = measure, figure = figure, p = names::p(p_adjusted))
    }

    fn size(&self, measure: Measure, effect: Effect) -> String {
        self.evidence(measure, format!("d = {}", names::size(Some(effect))), effect.p_adjusted)
    }

    /// One sentence for each opening, with all its evidence.
    fn sentences(&self, claims: Vec<Claim>) -> Vec<String> {
        let locale = self.locale;
        let mut gathered: Vec<(String, Vec<String>)> = Vec::new();
        for claim in claims {
            match gathered.iter_mut().find(|(opening, _)| *opening == claim.opening) {
                Some((_, evidence)) => evidence.push(claim.evidence),
                None => gathered.push((claim.opening, vec![claim.evidence])),
            }
        }
        let mut sentences = Vec::new();
        for (opening, evidence) in gathered {
            sentences.push(say!(
                locale,
                "findings-sentence",
                claim = opening,
                evidence = names::list(&evidence, locale)
            ));
        }
        sentences
    }

    fn conditions(&self) -> BTreeSet<&String> {
        self.study.effects.iter().filter_map(|cell| cell.condition.as_ref()).collect()
    }

    fn alignment(&self) -> Topic {
        let locale = self.locale;
        let mut claims = Vec::new();
        let mut warnings = Vec::new();
        let has_few_conditions = self.conditions().len() <= MOST_CONDITIONS;
        for cell in &self.study.effects {
            if let Some(excess) = cell.excess
                && has_few_conditions
            {
                let direction = direction(cell.measure, excess.value, excess.p_adjusted);
                let who = self.who(&cell.role, &cell.condition);
                let opening = say!(locale, "findings-alignment", who = who, direction = direction);
                claims.push(Claim { opening, evidence: self.size(cell.measure, excess) });
            }
        }
        if self.study.effects.iter().any(|cell| cell.unmatched_swap) {
            warnings.push(say!(locale, "findings-unmatched", least = chance::pool::LEAST_DIALOGUES));
        }
        let mut raw_measures = Vec::new();
        for &measure in &self.study.measures {
            if !self.study.effects.iter().any(|cell| cell.measure == measure && cell.chance.is_some()) {
                raw_measures.push(names::measure(measure, locale));
            }
        }
        if !raw_measures.is_empty() {
            warnings.push(say!(locale, "findings-no-chance", measures = names::list(&raw_measures, locale)));
        }
        if self.study.effects.iter().all(|cell| cell.n < 2) {
            warnings.push(say!(locale, "findings-too-few"));
        }
        Topic { title: say!(locale, "findings-alignment-title"), sentences: self.sentences(claims), warnings }
    }

    fn contrasts(&self) -> Topic {
        let locale = self.locale;
        let mut claims = Vec::new();
        let mut warnings = Vec::new();
        for contrast in &self.study.contrasts {
            let difference = contrast.difference;
            let who = self.who(&contrast.role, &None);
            let opening = say!(
                locale,
                "findings-contrast",
                who = who.as_str(),
                first = contrast.first.as_str(),
                second = contrast.second.as_str(),
                direction = direction(contrast.measure, difference.value, difference.p_adjusted),
            );
            claims.push(Claim { opening, evidence: self.size(contrast.measure, difference) });

            let may_be_length = !contrast.has_chance && contrast.lengths_differ && difference.p <= SIGNIFICANT;
            if contrast.is_mostly_chance() || may_be_length {
                let id = if may_be_length {
                    "findings-may-be-length"
                } else if contrast.lengths_differ {
                    "findings-length"
                } else {
                    "findings-chance-differs"
                };
                warnings.push(say!(
                    locale,
                    id,
                    who = who,
                    measure = names::measure(contrast.measure, locale),
                    first = contrast.first.as_str(),
                    second = contrast.second.as_str(),
                    raw = number(contrast.raw.map(|raw| raw.d), 2),
                    left = number(Some(difference.d), 2),
                    first_length = number(Some(contrast.words_per_turn[0]), 1),
                    second_length = number(Some(contrast.words_per_turn[1]), 1),
                ));
            }
        }
        let condition_count = self.conditions().len();
        if condition_count > MOST_CONDITIONS {
            warnings.push(say!(locale, "findings-many-conditions", count = condition_count, most = MOST_CONDITIONS));
        }
        Topic { title: say!(locale, "findings-contrasts-title"), sentences: self.sentences(claims), warnings }
    }

    fn outcomes(&self) -> Topic {
        let locale = self.locale;
        let mut claims = Vec::new();
        let mut warnings = Vec::new();
        for association in self.study.associations() {
            let rhos = &association.rhos;
            let who = self.who(&association.role, &None);
            let outcome = association.outcome.as_str();
            let (Some(rho), Some(p_adjusted)) = (rhos.rho_controlled, association.p_adjusted) else {
                let warning = say!(locale, "findings-untested-outcome", who = who, outcome = outcome);
                if !warnings.contains(&warning) {
                    warnings.push(warning);
                }
                continue;
            };
            let direction = direction(association.measure, rho, p_adjusted);
            let opening =
                say!(locale, "findings-outcome", who = who.as_str(), outcome = outcome, direction = direction);
            let figure = format!("ρ = {}", estimate(Some(rho), rhos.controlled_low.zip(rhos.controlled_high), 2));
            claims.push(Claim { opening, evidence: self.evidence(association.measure, figure, p_adjusted) });

            let is_plainly_clear = rhos.low.zip(rhos.high).is_some_and(|(low, high)| low * high > 0.0);
            if is_plainly_clear && rhos.rho.is_some_and(|plain| rho / plain < 0.5) {
                warnings.push(say!(
                    locale,
                    "findings-outcome-controls",
                    who = who,
                    outcome = outcome,
                    measure = names::measure(association.measure, locale),
                    plain = number(rhos.rho, 2),
                    left = number(Some(rho), 2),
                ));
            }
        }
        Topic { title: say!(locale, "findings-outcomes-title"), sentences: self.sentences(claims), warnings }
    }

    fn time(&self) -> Topic {
        let locale = self.locale;
        let time = &self.study.time;
        let span = match &time.column {
            Some(name) => say!(locale, "findings-over-column", name = name.as_str()),
            None => say!(locale, "findings-over-dialogue"),
        };
        let mut claims = Vec::new();
        let mut warnings = Vec::new();
        for course in &time.courses {
            let Some(change) = course.change else { continue };
            let who = self.who(&course.role, &course.condition);
            let direction = direction(course.measure, change.value, change.p_adjusted);
            // Unasked, only a clear change is worth a sentence.
            if time.column.is_some() || direction != "unclear" {
                let opening =
                    say!(locale, "findings-time", who = who.as_str(), span = span.as_str(), direction = direction);
                claims.push(Claim { opening, evidence: self.size(course.measure, change) });
            }
            if time.column.is_some() && course.is_mostly_chance() {
                warnings.push(say!(
                    locale,
                    "findings-time-chance",
                    who = who,
                    span = span.as_str(),
                    measure = names::measure(course.measure, locale),
                    raw = number(course.raw_change.map(|raw| raw.value), 3),
                    left = number(Some(change.value), 3),
                    first_length = number(course.points.first().map(|point| point.words_per_turn), 1),
                    last_length = number(course.points.last().map(|point| point.words_per_turn), 1),
                ));
            }
        }
        Topic { title: say!(locale, "findings-time-title"), sentences: self.sentences(claims), warnings }
    }
}
