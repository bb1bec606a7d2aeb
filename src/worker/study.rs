//! Answers the requests for a study and for its files of scores.

use std::cell::RefCell;
use std::hash::{DefaultHasher, Hash, Hasher};

use entrain_analysis::chance::Verdict;
use entrain_analysis::grouping::Grouping;
use entrain_analysis::measure::Measure;
use entrain_analysis::report::Report;
use entrain_analysis::settings::{Level, Settings};
use entrain_analysis::study::Study;
use entrain_core::dialogue::Dialogue;
use entrain_core::error::Result;
use entrain_protocol::{ListedSpeaker, Packed, Scored, Studied, WithFile, request};

use crate::job::Job;
use crate::slices::Slices;

thread_local! {
    /// The last study's scores under their `scoring_key`, so that another outcome or new ratings need no second run.
    static LAST_SCORES: RefCell<Option<(u64, Scored)>> = const { RefCell::new(None) };
}

impl Job {
    pub(crate) async fn study(&self, request: &request::Study, progress: &Slices) -> Result<Packed<Studied>> {
        self.with_scores(request, progress, |dialogues, scored, settings| {
            Ok(Packed(Studied {
                study: Study::new(dialogues, &scored.reports, settings, &request.design)?,
                speakers: listed_speakers(&scored.reports, &settings.measures),
                notices: scored.notices.clone(),
            }))
        })
        .await
    }

    pub(crate) async fn study_file(&self, request: &request::StudyFile, progress: &Slices) -> Result<WithFile<()>> {
        self.with_scores(&request.study, progress, |_, scored, settings| {
            let text = entrain_export::study::score_file(&request.name, &scored.reports, &settings.measures);
            Ok(WithFile { about: (), bytes: text.into_bytes() })
        })
        .await
    }

    async fn with_scores<T>(
        &self,
        request: &request::Study,
        progress: &Slices,
        work: impl FnOnce(&[&Dialogue], &Scored, &Settings) -> Result<T>,
    ) -> Result<T> {
        let dialogues: Vec<&Dialogue> = self.input.dialogues.iter().map(|dialogue| &**dialogue).collect();
        let settings = request.design.settings(&request.settings, &dialogues);
        let key = self.scoring_key(&dialogues, &settings)?;
        let last = LAST_SCORES.take().filter(|(last_key, _)| *last_key == key);
        let scored = match last {
            Some((_, mut scored)) => {
                for (report, dialogue) in scored.reports.iter_mut().zip(&dialogues) {
                    report.label(dialogue, settings.condition.as_deref());
                }
                scored
            }
            None => {
                progress.total.set(self.input.texts().count() * settings.passes());
                self.score(&settings, Level::Turn, progress).await?
            }
        };
        let outcome = work(&dialogues, &scored, &settings);
        LAST_SCORES.set(Some((key, scored)));
        outcome
    }

    /// A hash of all that the scores depend on.
    fn scoring_key(&self, dialogues: &[&Dialogue], settings: &Settings) -> Result<u64> {
        let mut hasher = DefaultHasher::new();
        (serde_json::to_string(settings)?, self.chosen_language).hash(&mut hasher);
        for models in self.models.values() {
            models.vectors.as_ref().map(|vectors| &vectors.label).hash(&mut hasher);
            models.bert().map(|bert| (&bert.label, bert.layer)).hash(&mut hasher);
        }
        let grouping = Grouping::new(dialogues, settings.condition.as_deref());
        for dialogue in dialogues {
            (&dialogue.id, dialogue.turns.len()).hash(&mut hasher);
            for (turn, group) in dialogue.turns.iter().zip(grouping.groups(dialogue)) {
                (&turn.speaker, &turn.text, turn.reply_to, group.role, group.condition).hash(&mut hasher);
            }
        }
        Ok(hasher.finish())
    }
}

fn listed_speakers(reports: &[Report], measures: &[Measure]) -> Vec<ListedSpeaker> {
    let mut listed = Vec::new();
    for (position, report) in reports.iter().enumerate() {
        for row in &report.speakers {
            let mut scores = Vec::new();
            for measure in measures {
                let test = row.chance.get(measure).copied().flatten();
                scores.push((row.means[measure], test.is_some_and(|test| test.verdict == Verdict::Closer)));
            }
            listed.push(ListedSpeaker {
                position,
                speaker: row.speaker.clone(),
                condition: row.condition.clone(),
                turns: row.turns,
                rating: row.rating,
                scores,
            });
        }
    }
    listed
}
