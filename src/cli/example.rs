//! `entrain example`, with which the build scores the page's first screen.

use std::rc::Rc;

use entrain_analysis::chance::Baseline;
use entrain_analysis::measure::words::{WordFilter, Words};
use entrain_analysis::settings::Settings;
use entrain_core::dialogue::Dialogue;
use entrain_core::error::{Result, Setting};
use entrain_core::half::Half;
use entrain_core::language::Language;
use entrain_core::model_kind::ModelKind;
use entrain_core::notice::messages;
use entrain_core::samples::Sample;
use entrain_engine::run::Run;
use entrain_engine::{self as engine, Encoder};
use entrain_protocol::{PackedDialogues, Request, STAGES, Scored, request, stage};
use serde_json::{Value, json};

use super::job::{ThreadedScorer, Threads};
use super::models::{ModelArguments, Models};
use super::output;

/// Prints the dialogue, and each request that the page makes of it at first, with its answer.
pub fn run(models: ModelArguments) -> Result<()> {
    let models = Models::new(models);
    let language = models.language(Language::En);
    let dialogue = Rc::new(Sample::Converging.dialogue(language));
    let packed = PackedDialogues::one(dialogue.clone());
    let mut scorer = ThreadedScorer { models, threads: Threads::default() };
    let mut answers: Vec<(Request, Value)> = Vec::new();
    let summary = entrain_summary::summarise(&dialogue, Some(language));
    answers.push((Request::Summary(request::Summary { dialogue: packed.clone() }), json!(summary)));
    let mut matched = Vec::new();
    for (chance, index) in
        [None, Some(Baseline::Shuffle)].into_iter().flat_map(|chance| (0..STAGES).map(move |index| (chance, index)))
    {
        let settings = Settings { chance, ..Settings::default() }.only(|measure| stage(measure) == index);
        if settings.measures.is_empty() {
            continue;
        }
        let mut reports = Vec::new();
        let run = Run::new(&settings, &[&dialogue], &[&dialogue], Some(language));
        let parts = pollster::block_on(run.score(&mut scorer, |report| {
            reports.push(report);
            Ok(())
        }))?;
        let rows = reports[0].turns.iter().filter(|_| chance.is_none());
        matched.extend(rows.flat_map(|row| {
            row.matches.iter().map(|(measure, &partner)| (measure.needs_model(ModelKind::Bert), row.turn, partner))
        }));
        let scored = Scored { reports, corpus: Vec::new(), notices: messages(&parts[0].notices) };
        answers.push((
            Request::Score(request::Score { dialogues: packed.clone(), corpus: None, settings }),
            json!(scored),
        ));
    }

    let models = scorer.models.load(&Settings::default(), language, dialogue.texts())?;
    let (Some(vectors), Some(bert)) = (models.vectors, models.bert) else {
        return Err(Setting::ModelNotLoaded.into());
    };
    let hidden = indicatif::ProgressBar::hidden();
    let encoder = Encoder::new(bert);
    let progress = super::progress::OnBar(&hidden);

    let Dialogue { turns, .. } = &*dialogue;
    for (by_bert, turn, partner) in matched {
        let [turn, partner] = [turn, partner].map(|number| turns[number - 1].text.clone());
        answers.push(if by_bert {
            let cosines = pollster::block_on(engine::token_cosines(&encoder, &turn, &partner, false, &progress))?;
            (Request::Cosines(request::Cosines { turn, partner, raw_text: false }), json!(cosines))
        } else {
            let splitter = engine::Splitter { filter: &WordFilter::default(), words: Words::All };
            let flows = engine::word_flows(vectors.space(Half::Both)?, splitter, &turn, &partner);
            (Request::Flows(request::Flows { turn, partner, half: Half::Both, words: Words::All }), json!(flows))
        });
    }
    output::print(&json!({ "language": language, "answers": answers }).to_string())
}
