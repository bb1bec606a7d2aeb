//! Scoring dialogues in a language that has no pack. The measures that would need one are left empty.

use entrain_analysis::measure::counting::Needs;
use entrain_analysis::measure::{Measure, Reason};
use entrain_analysis::report::Report;
use entrain_analysis::settings::Settings;
use entrain_core::error::Result;
use entrain_core::language::OtherLanguage;
use entrain_core::notice::Notice;

use crate::run::{Part, Scorer};

/// Where no measure is left, this one is scored and thrown away, to get the rows.
const STAND_IN: Measure = Measure::Ngram1;

fn can_score(measure: Measure, part: &Part, scorer: &impl Scorer) -> bool {
    if let Some(kind) = measure.model() {
        return scorer.has_own_model(part.language, kind);
    }
    measure.counter().is_some_and(|counter| {
        let has_lists = counter.needs == Needs::FunctionWords && part.settings.function_words.is_some();
        has_lists || [Needs::Nothing, Needs::FrequentWords].contains(&counter.needs)
    })
}

pub async fn score(
    part: &Part<'_>,
    language: &OtherLanguage,
    scorer: &mut impl Scorer,
    take: &mut dyn FnMut(usize, Report) -> Result<()>,
) -> Result<Vec<Notice>> {
    let (kept, left_empty): (Vec<Measure>, Vec<Measure>) =
        part.settings.measures.iter().partition(|&&measure| can_score(measure, part, scorer));
    let has_stand_in = kept.is_empty();
    let settings = match has_stand_in {
        true => Settings { measures: vec![STAND_IN], chance: None, ..part.settings.clone() },
        false => part.settings.only(|measure| kept.contains(&measure)),
    };
    let mut complete = |position, mut report: Report| {
        if has_stand_in {
            remove(&mut report, STAND_IN);
        }
        for &measure in &left_empty {
            leave_empty(&mut report, measure, part.settings.chance.is_some());
        }
        take(position, report)
    };
    let mut notices = scorer.score(&Part { settings, ..part.clone() }, &mut complete).await?.notices();
    if !left_empty.is_empty() {
        notices.insert(0, language.notice(part.dialogues.len()));
    }
    Ok(notices)
}

fn remove(report: &mut Report, measure: Measure) {
    for row in &mut report.turns {
        row.scores.remove(&measure);
        row.reasons.remove(&measure);
    }
    for row in &mut report.speakers {
        row.means.remove(&measure);
        row.unscored.remove(&measure);
        row.details.remove(&measure);
    }
}

fn leave_empty(report: &mut Report, measure: Measure, has_chance: bool) {
    for row in &mut report.turns {
        row.set(measure, Err(Reason::OtherLanguage));
        if has_chance {
            row.chance.insert(measure, None);
        }
    }
    for row in &mut report.speakers {
        row.means.insert(measure, None);
        row.unscored.insert(measure, row.turns);
        if has_chance {
            row.chance.insert(measure, None);
        }
    }
}
