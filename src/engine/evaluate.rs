//! Reranks every case that has a real reply, and compares what each system chose with that reply.

use std::collections::BTreeMap;
use std::collections::HashMap;

use entrain_analysis::measure::mean_vector;
use entrain_analysis::rerank::evaluation::{Choice, EVALUATED, Evaluation, Figures, Prediction, SEED, SystemRow};
use entrain_analysis::rerank::{Blend, Case, Measured, Options, Target, TargetKind};
use entrain_core::error::{Cause, Result};
use entrain_core::normalise::is_blank;
use entrain_core::notice::{Message, Notice};
use entrain_core::progress::Progress;
use entrain_core::signature::Key;
use entrain_core::stats::smape;
use entrain_text as text;

use super::Engine;

impl Engine<'_> {
    /// A row for the most likely reply, then one for each measure at each target and β of `trials`.
    pub async fn evaluate(
        &self,
        cases: &[&Case],
        trials: &[(Option<Target>, f64)],
        blend: Blend,
        progress: &impl Progress,
    ) -> Result<Evaluation> {
        let usable: Vec<(&Case, &str)> = cases
            .iter()
            .filter_map(|&case| Some((case, case.reference.as_deref().filter(|text| !is_blank(text))?)))
            .collect();
        if usable.is_empty() {
            return Err(Cause::NoReferences.into());
        }
        let count = cases.len() - usable.len();
        let mut notices: Vec<Message> =
            (count > 0).then(|| Message::from(&Notice::MissingReferences { count })).into_iter().collect();
        let mut rerankers: Vec<(usize, Options)> = trials
            .iter()
            .flat_map(|&(target, beta)| {
                [0, 1].map(|side| (side, Options { measure: EVALUATED[side], target, beta, blend }))
            })
            .collect();
        rerankers.iter().try_for_each(|(_, options)| options.check())?;
        // Without a predictor, its rows would only repeat the median's.
        let has_median = trials.iter().any(|&(target, _)| target == Some(Target::Median));
        let planned = rerankers.len();
        rerankers
            .retain(|(_, options)| !has_median || options.target.is_some() || self.predictor(options.measure).is_ok());
        notices.extend((rerankers.len() < planned).then(|| Message::from(&Notice::NoPredictor)));

        // For each case, the candidate that each system chose, and the figures of those chosen.
        let (mut outcomes, mut labels, mut target_errors) = (Vec::new(), Vec::new(), [Vec::new(), Vec::new()]);
        for (case, reference) in usable {
            let measured = [
                self.measure_case(case, EVALUATED[0], progress).await?,
                self.measure_case(case, EVALUATED[1], progress).await?,
            ];
            for (errors, Measured { predicted, median, reference_lid, .. }) in target_errors.iter_mut().zip(&measured) {
                let known = predicted.zip(*median).zip(*reference_lid);
                errors.extend(known.map(|((predicted, median), real)| [smape(predicted, real), smape(median, real)]));
            }
            let results: Vec<_> = rerankers.iter().map(|(side, options)| measured[*side].rank(options)).collect();
            for notice in results.iter().flat_map(|result| &result.notices).filter(|notice| notice.code != "duplicates")
            {
                if !notices.iter().any(|told| told.code == notice.code) {
                    notices.push(notice.clone());
                }
            }
            let likeliest = results[0].ranking.iter().min_by_key(|entry| entry.likelihood_rank);
            let chosen: Vec<usize> = likeliest
                .into_iter()
                .chain(results.iter().map(|result| &result.ranking[0]))
                .map(|entry| entry.index)
                .collect();
            let mut choices = HashMap::new();
            for &index in &chosen {
                choices.entry(index).or_insert_with(|| self.choice(&measured, index, reference));
            }
            outcomes.push((chosen, choices));
            labels = results.into_iter().map(|result| (result.target_kind, result.signature)).collect();
        }

        let mut rows = Vec::new();
        let mut predictions = BTreeMap::new();
        for (measure, errors) in EVALUATED.into_iter().zip(target_errors) {
            predictions.insert(measure, Prediction::new(&errors));
        }
        for system in 0..=rerankers.len() {
            let figures =
                Figures::new(&outcomes.iter().map(|(chosen, choices)| &choices[&chosen[system]]).collect::<Vec<_>>());
            let reranker = system.checked_sub(1).map(|index| (&rerankers[index].1, &labels[index]));
            rows.push(SystemRow {
                system: reranker.map_or("likelihood", |(options, _)| options.measure.id()).to_owned(),
                target_kind: reranker.map(|(_, &(kind, _))| kind),
                beta: reranker.map(|(options, _)| options.beta),
                figures,
                prediction: reranker
                    .filter(|(_, (kind, _))| *kind == TargetKind::Predicted)
                    .and_then(|(options, _)| predictions[&options.measure].clone()),
                signature: reranker.map_or(&self.signature, |(_, (_, signature))| signature).with(Key::Seed, SEED),
            });
            progress.advance(0).await?;
        }
        Ok(Evaluation { rows, notices })
    }

    fn choice(&self, measured: &[Measured; 2], index: usize, reference: &str) -> Choice {
        let [reply, reference] = [&measured[0].entries[index].text, reference]
            .map(|text| text::words(text).into_iter().map(|word| word.text).collect::<Vec<_>>());
        let cosine = self.space.and_then(|space| {
            let sum = |words: &[String]| {
                mean_vector::sum(words.iter().filter_map(|word| space.find(word)).map(|word| space.row(word)))
            };
            mean_vector::cosine(&sum(&reply), &sum(&reference))
        });
        Choice::new(
            reply,
            &reference,
            measured.each_ref().map(|side| side.entries[index].lid.zip(side.reference_lid)),
            cosine,
        )
    }
}
