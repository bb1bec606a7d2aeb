//! Every turn and speaker of a dialogue, by every chosen measure.

use entrain_analysis::measure::words::Words;
use entrain_analysis::measure::{HISTORY, Measure, Reason, Scope};
use entrain_analysis::report::{Coverage, Report, SpeakerRow, StyleValues, TurnRow};
use entrain_core::dialogue::{Dialogue, Partners, SpeakerIndex, Turn};
use entrain_core::error::Result;
use entrain_core::progress::Progress;
use entrain_core::stats;
use entrain_text as text;

use super::comparer::{CHUNK, Comparer, Query};
use super::count_side::CountSides;
use super::{Engine, Tally};

impl Engine<'_> {
    pub async fn score(&self, dialogue: &Dialogue, tally: &mut Tally, progress: &impl Progress) -> Result<Report> {
        let speakers = SpeakerIndex::new(&dialogue.turns);
        self.check_chance(dialogue)?;
        let mut turns = self.compare_turns(dialogue, tally, progress).await?;
        for row in &mut turns {
            row.words = text::words(&row.text).len();
        }
        let mut report = Report { turns, speakers: Vec::new() };
        for &name in &speakers.names {
            report.speakers.push(SpeakerRow {
                dialogue: dialogue.id.clone(),
                speaker: name.to_owned(),
                signature: self.signature.clone(),
                ..SpeakerRow::default()
            });
        }
        describe_speakers(&mut report, &speakers);
        report.label(dialogue, self.settings.condition.as_deref());
        for &measure in self.settings.measures.iter().filter(|measure| measure.counter().is_none()) {
            summarise(&mut report, &speakers, measure);
        }
        if self.settings.measures.iter().any(|measure| measure.counter().is_some()) {
            self.count(&mut report, &speakers, &dialogue.texts().collect::<Vec<_>>());
        }
        // A turn with no word that counts is not blank to its reader.
        for row in report.turns.iter_mut().filter(|row| row.words > 0) {
            for (&measure, reason) in &mut row.reasons {
                if *reason == Reason::Blank && self.settings.words.for_measure(measure) != Words::All {
                    *reason = Reason::TooShort;
                }
            }
        }
        if let Some(baseline) = self.settings.chance {
            self.add_chance(baseline, (dialogue, &speakers), &mut report, tally, progress).await?;
        }
        Ok(report)
    }

    /// The query of a measure that compares texts. `None` for one that counts words.
    pub(super) fn query(&self, turns: &[Turn], partners: &Partners, turn: usize, measure: Measure) -> Option<Query> {
        let speaker = &turns[turn].speaker;
        let partners = match measure.scope()? {
            Scope::Recent => partners.before(speaker, turn, self.settings.window),
            Scope::Upcoming => partners.after(turn, self.settings.window),
            Scope::Joined if measure == Measure::SimStyle => partners.before(speaker, turn, entrain_style::MEMORY),
            Scope::History | Scope::Joined => partners.before(speaker, turn, HISTORY),
        };
        Some(Query { measure, turn, partners })
    }

    async fn compare_turns(
        &self,
        dialogue: &Dialogue,
        tally: &mut Tally,
        progress: &impl Progress,
    ) -> Result<Vec<TurnRow>> {
        let turns = &dialogue.turns;
        let measures = &self.settings.measures;
        let partners = &Partners::new(turns);
        let mut comparer = Comparer::new(self, dialogue.texts().collect());
        let mut rows: Vec<TurnRow> =
            (0..turns.len()).map(|turn| TurnRow::new(dialogue, turn, &self.signature)).collect();
        for start in (0..turns.len()).step_by(CHUNK) {
            let chunk = start..turns.len().min(start + CHUNK);
            let mut queries = Vec::new();
            for turn in chunk.clone() {
                for &measure in measures {
                    queries.extend(self.query(turns, partners, turn, measure));
                }
            }
            let outcomes = comparer.run(&queries, progress).await?;
            for (query, outcome) in queries.iter().zip(outcomes) {
                let row = &mut rows[query.turn];
                row.set(query.measure, outcome.map(|score| score.value));
                let Ok(score) = outcome else { continue };
                if let Some(matched) = score.matched {
                    row.matches.insert(query.measure, matched + 1);
                }
                row.flags.extend(score.flag);
            }
            for turn in chunk.clone() {
                let mut reading = comparer.reading(turn);
                reading.flags.append(&mut rows[turn].flags);
                tally.count(&reading);
                rows[turn].coverage = reading.coverage();
                rows[turn].flags = reading.flags;
                rows[turn].style = reading.style;
            }
            progress.advance(chunk.len()).await?;
        }
        Ok(rows)
    }

    fn count(&self, report: &mut Report, speakers: &SpeakerIndex, texts: &[&str]) {
        let mut sides = CountSides::new(self, speakers, texts);
        for &measure in &self.settings.measures {
            let Some(counter) = measure.counter() else { continue };
            let talk = sides.get(measure).talk();
            let counts = (counter.count)(&talk);
            for (row, outcome) in report.turns.iter_mut().zip(counts.turns) {
                row.set(measure, outcome);
            }
            summarise(report, speakers, measure);
            if let Some(wholes) = counts.speakers {
                for (row, whole) in report.speakers.iter_mut().zip(wholes) {
                    row.means.insert(measure, whole.map(stats::rounded));
                    row.unscored.insert(measure, 0);
                }
                // A value of the whole dialogue leaves out only what has no words.
                for (row, &speaker) in report.turns.iter().zip(&speakers.of_turn) {
                    if row.reasons.get(&measure) == Some(&Reason::Blank) {
                        *report.speakers[speaker].unscored.entry(measure).or_default() += 1;
                    }
                }
            }
            if let Some(details_of) = counter.details {
                for (row, details) in report.speakers.iter_mut().zip(details_of(&talk)) {
                    row.details.insert(measure, details);
                }
            }
        }
    }
}

fn describe_speakers(report: &mut Report, speakers: &SpeakerIndex) {
    let mut sides = vec![Vec::new(); speakers.names.len()];
    for (row, &speaker) in report.turns.iter().zip(&speakers.of_turn) {
        sides[speaker].push(row);
    }
    for (row, own) in report.speakers.iter_mut().zip(sides) {
        let mean = |figure: fn(&TurnRow) -> Option<f64>| {
            stats::mean(&own.iter().filter_map(|turn| figure(turn)).collect::<Vec<_>>()).map(stats::rounded)
        };
        row.turns = own.len();
        row.words = own.iter().map(|turn| turn.words).sum();
        row.coverage =
            Coverage { vectors: mean(|turn| turn.coverage.vectors), model: mean(|turn| turn.coverage.model) };
        let styles: Vec<StyleValues> = own.iter().filter_map(|turn| Some(turn.style.as_ref()?.values)).collect();
        if let Some(style) = StyleValues::mean(&styles) {
            row.details.insert(Measure::SimStyle, serde_json::json!(style).into());
        }
    }
}

/// Gives each speaker the mean of their turns.
fn summarise(report: &mut Report, speakers: &SpeakerIndex, measure: Measure) {
    let mut values = vec![Vec::new(); speakers.names.len()];
    for (row, &speaker) in report.turns.iter().zip(&speakers.of_turn) {
        values[speaker].extend(row.scores[&measure]);
    }
    for (row, values) in report.speakers.iter_mut().zip(values) {
        row.means.insert(measure, stats::mean(&values).map(stats::rounded));
        row.unscored.insert(measure, row.turns - values.len());
    }
}
