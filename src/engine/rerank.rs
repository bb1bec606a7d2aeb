//! The LIDs that reranking needs: each candidate's, the real reply's, the usual one and the predicted one.

use entrain_analysis::measure::{HISTORY, Measure, Reason};
use entrain_analysis::rerank::{Case, Entry, Measured, TargetKind};
use entrain_analysis::settings::Settings;
use entrain_core::dialogue::Partners;
use entrain_core::error::Result;
use entrain_core::language::OtherLanguage;
use entrain_core::model_kind::ModelKind;
use entrain_core::notice::{Notice, messages};
use entrain_core::progress::Progress;
use entrain_core::stats;
use entrain_models::catalog::PACKS;
use entrain_neural::predictor::{self, Context, Predictor, SeenTurn};

use super::comparer::{CHUNK, Comparer, Outcome, Query};
use super::{Engine, SentenceModel, Tally};

/// The context's own median is taken over its newest this many turns.
const MEDIAN_TURNS: usize = 100;

impl Engine<'_> {
    /// `measure` must be among the engine's settings. With a `sentence_model`, the balanced method can rank it too.
    pub async fn measure_case(
        &self,
        case: &Case,
        measure: Measure,
        sentence_model: Option<&SentenceModel>,
        progress: &impl Progress,
    ) -> Result<Measured> {
        let corpus_median = self.corpus_median(measure);
        let predictor = self.predictor(measure).ok();
        let wanted_turns = match (corpus_median, predictor) {
            (None, _) => MEDIAN_TURNS,
            (Some(_), Some(_)) => predictor::TURNS,
            (Some(_), None) => 0,
        };
        let turn_count = wanted_turns.min(case.context.len());

        let mut tally = Tally::default();
        let mut notices = case.notices.clone();
        let other_language = if self.checks_language { entrain_identify::other_language(case.texts()) } else { None };
        let outcomes = if other_language.is_some() && self.uses_pack(measure) {
            vec![Err(Reason::OtherLanguage); turn_count + case.texts().count() - case.context.len()]
        } else {
            self.compare_case(case, measure, turn_count, &mut tally, progress).await?
        };
        if let Some(OtherLanguage { iso, name }) = other_language.clone()
            && (self.uses_pack(measure) || sentence_model.is_some())
        {
            notices.push((&Notice::CaseInOtherLanguage { iso, name }).into());
        }
        let (of_turns, of_replies) = outcomes.split_at(turn_count);
        let turn_lids: Vec<Option<f64>> = of_turns.iter().map(|outcome| lid(measure, outcome)).collect();

        let (median, median_kind) = match corpus_median {
            Some(median) => (Some(median), TargetKind::CorpusMedian),
            None => {
                let median = stats::median(turn_lids.iter().flatten().copied().collect());
                (median.map(stats::rounded), TargetKind::ContextMedian)
            }
        };
        let predicted = match predictor {
            Some(predictor) => predict(predictor, case, &turn_lids).await?,
            None => None,
        };
        let assessed = match sentence_model.filter(|_| other_language.is_none()) {
            Some(model) => Some(model.assess(case, progress).await?),
            None => None,
        };
        notices.extend(messages(&tally.notices()));
        Ok(Measured {
            id: case.id.clone(),
            speaker: case.responder().map(str::to_owned),
            context: case.context.clone(),
            entries: self.entries(case, measure, of_replies),
            scores_in_bits: case.scores_in_bits,
            reference_lid: of_replies.get(case.candidates.len()).and_then(|outcome| lid(measure, outcome)),
            predicted,
            predictor: predictor.map(|predictor| predictor.label.clone()),
            median,
            median_kind,
            assessed,
            notices,
            signature: self.signature.clone(),
        })
    }

    /// An outcome for each of the context's last `turn_count` turns, for each candidate, and for the real reply.
    async fn compare_case(
        &self,
        case: &Case,
        measure: Measure,
        turn_count: usize,
        tally: &mut Tally,
        progress: &impl Progress,
    ) -> Result<Vec<Outcome>> {
        let context = &case.context;
        let window = if measure.is_distance() { self.settings.window } else { HISTORY };
        let partners = Partners::new(context);
        let mut queries = Vec::new();
        for (turn, said) in context.iter().enumerate().skip(context.len() - turn_count) {
            queries.push(Query { measure, turn, partners: partners.before(&said.speaker, turn, window) });
        }
        let reply_partners = case.partner_turns(window);
        for turn in context.len()..case.texts().count() {
            queries.push(Query { measure, turn, partners: reply_partners.clone() });
        }

        let mut comparer = Comparer::new(self, case.texts().collect());
        let mut outcomes = Vec::new();
        for chunk in queries.chunks(CHUNK) {
            outcomes.extend(comparer.run(chunk, progress).await?);
            for query in chunk {
                tally.count(&comparer.reading(query.turn));
            }
            let replies = chunk.iter().filter(|query| query.turn >= context.len()).count();
            progress.advance(replies).await?;
        }
        Ok(outcomes)
    }

    fn entries(&self, case: &Case, measure: Measure, outcomes: &[Outcome]) -> Vec<Entry> {
        let mut recent = Vec::new();
        for turn in case.partner_turns(self.settings.window) {
            recent.push(bare_words(&case.context[turn].text));
        }
        let mut entries = Vec::new();
        for (index, (candidate, outcome)) in case.candidates.iter().zip(outcomes).enumerate() {
            let matched = outcome.ok().and_then(|score| score.matched);
            entries.push(Entry {
                index,
                text: candidate.text.clone(),
                logprob: candidate.logprob,
                lid: lid(measure, outcome),
                matched: matched.map(|turn| turn + 1),
                reason: outcome.err(),
                echo: is_echo(&bare_words(&candidate.text), &recent),
                ..Entry::default()
            });
        }
        entries
    }

    fn uses_pack(&self, measure: Measure) -> bool {
        if measure.needs_model(ModelKind::Bert) {
            self.encoder.is_some_and(|encoder| PACKS.iter().any(|pack| pack.model_label() == encoder.bert.label))
        } else {
            self.space.is_some_and(|space| PACKS.iter().any(|pack| pack.has_vectors(&space.vectors.label)))
        }
    }

    /// A pack's median holds only for the models and settings that it was measured with.
    fn corpus_median(&self, measure: Measure) -> Option<f64> {
        let default = Settings::default();
        if self.settings.window != default.window {
            return None;
        }
        if measure.needs_model(ModelKind::Bert) {
            let bert = &self.encoder?.bert;
            let pack = PACKS.iter().find(|pack| pack.model_label() == bert.label)?;
            let is_default = bert.layer == bert.layers
                && self.settings.bertscore == default.bertscore
                && self.background.idf.is_none();
            is_default.then_some(pack.median_lid_bert)
        } else {
            let vectors = self.space?.vectors;
            let pack = PACKS.iter().find(|pack| pack.has_vectors(&vectors.label))?;
            if self.settings.half == default.half { Some(pack.median_lid_wmd) } else { None }
        }
    }
}

/// For a similarity, one minus its value stands in for the LID.
fn lid(measure: Measure, outcome: &Outcome) -> Option<f64> {
    let value = outcome.ok()?.value;
    Some(if measure.is_distance() { value } else { stats::rounded(1.0 - value) })
}

/// `turn_lids` are those of the context's last turns.
async fn predict(predictor: &Predictor, case: &Case, turn_lids: &[Option<f64>]) -> Result<Option<f64>> {
    let count = turn_lids.len().min(predictor::TURNS);
    if count == 0 {
        return Ok(None);
    }
    let turns = &case.context[case.context.len() - count..];
    let lids = &turn_lids[turn_lids.len() - count..];
    let seen: Vec<SeenTurn> = turns.iter().zip(lids).map(|(turn, &lid)| SeenTurn::new(turn, lid)).collect();
    let mut predictions = predictor.predict(&[Context { turns: &seen, responder: case.responder() }]).await?;
    Ok(predictions.pop().map(stats::rounded))
}

/// The words in lower case and without punctuation, each between spaces.
fn bare_words(text: &str) -> String {
    let mut joined = " ".to_owned();
    for word in entrain_text::words(text) {
        if word.text.contains(char::is_alphanumeric) {
            joined.push_str(&word.text.to_lowercase());
            joined.push(' ');
        }
    }
    joined
}

/// A whole partner turn, or three words or more of one, and nothing else.
fn is_echo(reply: &str, partners: &[String]) -> bool {
    match reply.split_whitespace().count() {
        0 => false,
        1 | 2 => partners.iter().any(|partner| partner == reply),
        _ => partners.iter().any(|partner| partner.contains(reply)),
    }
}
