//! Scores a corpus. The page, the module and the command line all come through here, so their numbers agree.

use std::collections::BTreeMap;

use entrain_analysis::chance::{self, Baseline, pool};
use entrain_analysis::columns;
use entrain_analysis::report::Report;
use entrain_analysis::settings::Settings;
use entrain_core::dialogue::Dialogue;
use entrain_core::error::Result;
use entrain_core::language::{Language, OtherLanguage};
use entrain_core::model_kind::ModelKind;
use entrain_core::notice::Notice;
use entrain_neural::bert::Bert;

use crate::{Background, Engine, Tally, other_language};

/// The dialogues of one language, and all that their scores depend on but the models.
#[derive(Clone)]
pub struct Part<'a> {
    /// That of the packs.
    pub language: Language,
    /// What the dialogues are really in, if there is no pack for it.
    pub(crate) other_language: Option<OtherLanguage>,
    pub settings: Settings,
    /// Each with its position in the whole input.
    pub dialogues: Vec<(usize, &'a Dialogue)>,
    /// Where the frequent words, idf and strangers come from.
    pub(crate) corpus: Vec<&'a Dialogue>,
}

impl<'a> Part<'a> {
    pub fn background(&self, bert: Option<&Bert>) -> Result<Background> {
        Background::new(&self.settings, bert, self.language, &self.corpus)
    }

    fn all_dialogues(&self) -> impl Iterator<Item = &'a Dialogue> {
        self.dialogues.iter().map(|&(_, dialogue)| dialogue).chain(self.corpus.iter().copied())
    }

    /// Dialogues that share their strangers, or else each on its own. A batch is quickest scored on one thread.
    pub fn batches(&self, engine: &Engine) -> Vec<Vec<(usize, &'a Dialogue)>> {
        let mut batches: BTreeMap<usize, Vec<_>> = BTreeMap::new();
        for &(position, dialogue) in &self.dialogues {
            batches.entry(engine.pool_of(dialogue).unwrap_or(position)).or_default().push((position, dialogue));
        }
        batches.into_values().collect()
    }
}

/// What differs between the shells: where the models come from, and how many threads there are.
pub trait Scorer {
    /// Gives `take` each dialogue's position and report, in any order.
    async fn score(&mut self, part: &Part, take: &mut dyn FnMut(usize, Report) -> Result<()>) -> Result<Tally>;

    /// Whether the model of this kind is one that the user brought, and no pack's.
    fn has_own_model(&self, language: Language, kind: ModelKind) -> bool;
}

/// What the user should know about one part.
pub struct PartNotices {
    /// Of the part's dialogues.
    pub positions: Vec<usize>,
    pub notices: Vec<Notice>,
}

pub struct Run<'a> {
    settings: &'a Settings,
    pub parts: Vec<Part<'a>>,
}

impl<'a> Run<'a> {
    /// Without a `chosen` language, each dialogue has the one that is recognised in it.
    pub fn new(
        settings: &'a Settings,
        dialogues: &[&'a Dialogue],
        corpus: &[&'a Dialogue],
        chosen: Option<Language>,
    ) -> Self {
        let mut parts: Vec<Part> = Vec::new();
        for (position, &dialogue) in dialogues.iter().enumerate() {
            let (language, other_language) = language_of(dialogue, chosen);
            match parts.iter_mut().find(|part| part.language == language && part.other_language == other_language) {
                Some(part) => part.dialogues.push((position, dialogue)),
                None => parts.push(Part {
                    language,
                    other_language,
                    settings: settings.clone(),
                    dialogues: vec![(position, dialogue)],
                    corpus: Vec::new(),
                }),
            }
        }
        if settings.needs_corpus() {
            share_corpus(&mut parts, corpus, chosen);
        }
        Run { settings, parts }
    }

    /// Gives `take` each report in the input's order: as it is ready, or with chance levels once all are.
    pub async fn score(
        &self,
        scorer: &mut impl Scorer,
        mut take: impl FnMut(Report) -> Result<()>,
    ) -> Result<Vec<PartNotices>> {
        if let Some(name) = &self.settings.condition {
            let dialogues: Vec<&Dialogue> = self.parts.iter().flat_map(Part::all_dialogues).collect();
            columns::check(&dialogues, name)?;
        }
        // The verdicts are corrected for the number of tests, which needs them all.
        let waits_for_all = self.settings.chance.is_some();
        let mut waiting = BTreeMap::new();
        let mut next = 0;
        let mut put_in_order = |position, report| {
            waiting.insert(position, report);
            while !waits_for_all && let Some(report) = waiting.remove(&next) {
                take(report)?;
                next += 1;
            }
            Ok(())
        };

        let mut all_notices = Vec::new();
        for part in &self.parts {
            let mut notices = match &part.other_language {
                Some(language) => other_language::score(part, language, scorer, &mut put_in_order).await?,
                None => scorer.score(part, &mut put_in_order).await?.notices(),
            };
            if part.settings.chance != self.settings.chance {
                notices.push(Notice::FewOfLanguage { count: part.dialogues.len(), least: pool::LEAST_DIALOGUES });
            }
            let positions = part.dialogues.iter().map(|&(position, _)| position).collect();
            all_notices.push(PartNotices { positions, notices });
        }

        let mut reports: Vec<Report> = waiting.into_values().collect();
        chance::correct(&mut reports);
        for report in reports {
            take(report)?;
        }
        Ok(all_notices)
    }
}

fn language_of(dialogue: &Dialogue, chosen: Option<Language>) -> (Language, Option<OtherLanguage>) {
    match chosen {
        Some(language) => (language, None),
        None => (Language::recognise(dialogue.texts()), entrain_identify::other_language(dialogue.texts())),
    }
}

/// Gives each part the corpus's dialogues of its own language, or all of them if there is none.
fn share_corpus<'a>(parts: &mut [Part<'a>], corpus: &[&'a Dialogue], chosen: Option<Language>) {
    let mut by_language: BTreeMap<_, Vec<&Dialogue>> = BTreeMap::new();
    for &dialogue in corpus {
        by_language.entry(language_of(dialogue, chosen)).or_default().push(dialogue);
    }
    let can_swap = |dialogues: &Vec<&Dialogue>| dialogues.len() >= pool::LEAST_DIALOGUES;
    let some_can_swap = by_language.values().any(can_swap);
    for part in parts {
        part.corpus =
            by_language.get(&(part.language, part.other_language.clone())).map_or(corpus, Vec::as_slice).to_vec();
        // A stray dialogue in another language should not refuse the whole corpus.
        if part.settings.chance == Some(Baseline::Swap) && some_can_swap && !can_swap(&part.corpus) {
            part.settings = part.settings.without_swap();
        }
    }
}
