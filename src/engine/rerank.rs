//! The LIDs that reranking needs: each candidate's, the real reply's, the usual one and the predicted one.

use entrain_analysis::measure::{HISTORY, Measure};
use entrain_analysis::rerank::{Case, Entry, Measured, TargetKind};
use entrain_analysis::settings::Settings;
use entrain_core::dialogue::Partners;
use entrain_core::error::Result;
use entrain_core::model_kind::ModelKind;
use entrain_core::notice::messages;
use entrain_core::progress::Progress;
use entrain_core::stats;
use entrain_models::catalog::PACKS;
use entrain_neural::predictor::{self, Context, SeenTurn};
use entrain_text as text;

use super::comparer::{CHUNK, Comparer, Outcome, Query};
use super::{Engine, Tally};

/// The context's own median is taken over its newest this many turns.
const MEDIAN_TURNS: usize = 100;

impl Engine<'_> {
    /// `measure` must be among the engine's settings.
    pub async fn measure_case(&self, case: &Case, measure: Measure, progress: &impl Progress) -> Result<Measured> {
        let (context, window) = (&case.context, if measure.is_distance() { self.settings.window } else { HISTORY });
        let partners = Partners::new(context);
        let reply_partners = match case.responder() {
            Some(speaker) => partners.before(speaker, context.len(), window),
            None => (0..context.len()).rev().take(window).collect(),
        };
        let corpus_median = self.corpus_median(measure);
        let predictor = self.predictor(measure).ok();
        let own_count = if corpus_median.is_some() { predictor.map_or(0, |_| predictor::TURNS) } else { MEDIAN_TURNS };
        let own_turns = context.len().saturating_sub(own_count)..context.len();
        let own = own_turns.clone().map(|turn| Query {
            measure,
            turn,
            partners: partners.before(&context[turn].speaker, turn, window),
        });
        let replies =
            (context.len()..case.texts().count()).map(|turn| Query { measure, turn, partners: reply_partners.clone() });
        let queries: Vec<Query> = own.chain(replies).collect();

        let (mut comparer, mut tally, mut outcomes) =
            (Comparer::new(self, case.texts().collect()), Tally::default(), Vec::new());
        for chunk in queries.chunks(CHUNK) {
            outcomes.extend(comparer.run(chunk, progress).await?);
            chunk.iter().for_each(|query| tally.count(&comparer.reading(query.turn)));
            progress.advance(chunk.iter().filter(|query| query.turn >= context.len()).count()).await?;
        }

        let lid = |outcome: &Outcome| {
            outcome
                .ok()
                .map(|score| if measure.is_distance() { score.value } else { stats::rounded(1.0 - score.value) })
        };
        let recent: Vec<String> =
            reply_partners.iter().take(self.settings.window).map(|&turn| wording(&context[turn].text)).collect();
        let (own, replies) = outcomes.split_at(own_turns.len());
        let entries = case.candidates.iter().zip(replies).enumerate().map(|(index, (candidate, outcome))| Entry {
            index,
            text: candidate.text.clone(),
            logprob: candidate.logprob,
            lid: lid(outcome),
            matched: outcome.ok().and_then(|score| score.matched).map(|turn| turn + 1),
            reason: outcome.err(),
            echo: is_echo(&wording(&candidate.text), &recent),
            ..Entry::default()
        });
        let seen = context.iter().rev().zip(own.iter().rev()).take(predictor::TURNS).rev();
        let seen: Vec<SeenTurn> = seen.map(|(turn, outcome)| SeenTurn::new(turn, lid(outcome))).collect();
        let mut predicted = None;
        if let Some(predictor) = predictor.filter(|_| !seen.is_empty()) {
            predicted = predictor.predict(&[Context { turns: &seen, responder: case.responder() }]).await?.pop();
        }
        Ok(Measured {
            predicted: predicted.map(stats::rounded),
            predictor: predictor.map(|predictor| predictor.label.clone()),
            id: case.id.clone(),
            speaker: case.responder().map(str::to_owned),
            context: context.clone(),
            entries: entries.collect(),
            reference_lid: replies.get(case.candidates.len()).and_then(lid),
            median: corpus_median.or_else(|| stats::median(own.iter().filter_map(lid).collect()).map(stats::rounded)),
            median_kind: if corpus_median.is_some() { TargetKind::CorpusMedian } else { TargetKind::ContextMedian },
            notices: [case.notices.clone(), messages(&tally.notices())].concat(),
            signature: self.signature.clone(),
        })
    }

    /// A pack's median holds only for the models and settings that it was measured with.
    fn corpus_median(&self, measure: Measure) -> Option<f64> {
        let (settings, default) = (self.settings, Settings::default());
        PACKS.iter().filter(|_| settings.window == default.window).find_map(|pack| {
            if measure.needs_model(ModelKind::Bert) {
                let bert = &self.encoder?.bert;
                let is_default = bert.layer == bert.layers
                    && settings.bertscore == default.bertscore
                    && self.background.idf.is_none();
                (is_default && bert.label == pack.model_label()).then_some(pack.median_lid_bert)
            } else {
                (settings.half == default.half && pack.has_vectors(&self.space?.vectors.label))
                    .then_some(pack.median_lid_wmd)
            }
        })
    }
}

/// The words without their case and the marks, each between spaces.
fn wording(text: &str) -> String {
    let words = text::words(text).into_iter().filter(|word| word.text.contains(char::is_alphanumeric));
    words.fold(" ".to_owned(), |joined, word| joined + &word.text.to_lowercase() + " ")
}

/// A whole partner turn, or three words or more of one, and nothing else.
fn is_echo(reply: &str, partners: &[String]) -> bool {
    let length = reply.split_whitespace().count();
    length > 0 && partners.iter().any(|partner| partner == reply || (length >= 3 && partner.contains(reply)))
}
