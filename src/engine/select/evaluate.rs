//! Trying selection on real exchanges, which is both how λ is fitted and how it is evaluated.

use std::collections::HashMap;
use std::rc::Rc;

use entrain_analysis::select::{ActFigures, ActFit, Figures, SystemRow, score};
use entrain_core::dialogue::Dialogue;
use entrain_core::error::{Cause, Result};
use entrain_core::notice::Notice;
use entrain_core::progress::Progress;
use entrain_core::stats::rounded;
use entrain_models::vectors::Vectors;

use super::base::{Base, CANDIDATES, Said, is_response};
use super::fit::Selector;
use super::phrase::{Phrase, PhraseMaker};
use super::word_model::{History, entrainment};

/// Each with the λ that it fixes.
const SYSTEMS: [(&str, Option<f64>); 3] = [("similarity", Some(1.0)), ("entrainment", Some(0.0)), ("per_act", None)];

/// One candidate for a real exchange.
pub struct Terms {
    pub similarity: f64,
    pub entrainment: f64,
    /// Its cosine with the real reply.
    pub real: f64,
}

pub struct Trials<'a> {
    base: &'a Base,
    ideals: &'a [f64],
    /// A third of all queries are a few backchannels, so searches are remembered.
    searched: HashMap<(usize, *const Phrase), Vec<(usize, f64)>>,
}

impl<'a> Trials<'a> {
    /// The phrases of all that is tried must outlive this.
    pub fn new(base: &'a Base, ideals: &'a [f64]) -> Self {
        Trials { base, ideals, searched: HashMap::new() }
    }

    /// Gives `take` the act and the candidates of each exchange that has any, and returns how many had none.
    /// `own` is the dialogue's number if it is among the examples, where an exchange cannot answer itself.
    pub async fn run(
        &mut self,
        turns: &[Said],
        own: Option<usize>,
        progress: &impl Progress,
        mut take: impl FnMut(usize, &[Terms]),
    ) -> Result<usize> {
        let (mut history, mut unanswered) = (History::default(), 0);
        for (turn, said) in turns.iter().enumerate() {
            if is_response(turns, turn) {
                let tried = said.act.map(|act| (act, self.terms(act, turns, turn, own, &history)));
                match tried.filter(|(_, terms)| !terms.is_empty()) {
                    Some((act, terms)) => take(act, &terms),
                    None => unanswered += 1,
                }
            }
            said.add_to(&mut history);
            progress.advance(1).await?;
        }
        Ok(unanswered)
    }

    fn terms(
        &mut self,
        number: usize,
        turns: &[Said],
        turn: usize,
        own: Option<usize>,
        history: &History,
    ) -> Vec<Terms> {
        let (act, query, real) = (&self.base.acts[number], &turns[turn - 1].phrase, &turns[turn]);
        let search = || act.index.nearest(&query.point, CANDIDATES + 1);
        let nearest = self.searched.entry((number, Rc::as_ptr(query))).or_insert_with(search).iter();
        let others =
            nearest.filter(|(example, _)| Some(act.examples[*example]) != own.map(|dialogue| (dialogue, turn)));
        let [speaker, partner] = history.sides(real.speaker, number);
        let terms = |&(example, similarity): &(usize, f64)| {
            let (dialogue, turn) = act.examples[example];
            let reply = &self.base.dialogues[dialogue][turn].phrase;
            let ratio = act.words.ratio([speaker.plus(reply.usage), partner], own);
            Terms {
                similarity,
                entrainment: entrainment(ratio, self.ideals[number]),
                real: real.phrase.point.cosine(&reply.point),
            }
        };
        others.take(CANDIDATES).map(terms).collect()
    }
}

/// Of the cases, and of each one's MSE, COS and ENTR.
#[derive(Clone, Copy, Default)]
struct Sums(usize, [f64; 3]);

impl Sums {
    fn of_case(lambda: f64, terms: &[Terms]) -> Sums {
        let score_of = |terms: &Terms| score(lambda, terms.similarity, terms.entrainment);
        let error = terms.iter().map(|terms| (score_of(terms) - terms.real).powi(2)).sum::<f64>() / terms.len() as f64;
        let chosen = terms.iter().rev().max_by(|a, b| rounded(score_of(a)).total_cmp(&rounded(score_of(b))));
        chosen.map_or(Sums::default(), |chosen| Sums(1, [error, chosen.real, chosen.entrainment]))
    }

    fn plus(self, other: Sums) -> Sums {
        Sums(self.0 + other.0, [0, 1, 2].map(|figure| self.1[figure] + other.1[figure]))
    }

    fn figures(self) -> Figures {
        let [mse, cos, entr] = self.1.map(|sum| rounded(sum / self.0 as f64));
        Figures { cases: self.0, mse, cos, entr }
    }
}

impl Selector {
    pub async fn evaluate(
        &self,
        dialogues: &[Dialogue],
        vectors: Option<&Vectors>,
        progress: &impl Progress,
    ) -> Result<(Vec<SystemRow>, Vec<Notice>)> {
        let ideals: Vec<f64> = self.fits.iter().map(|fit| fit.r_ideal).collect();
        let mut maker = PhraseMaker::new(&self.base.word_numbers, self.fitted.space(vectors)?);
        let (mut trials, mut sums, mut count) =
            (Trials::new(&self.base, &ideals), vec![[Sums::default(); 3]; ideals.len()], 0);
        for dialogue in dialogues {
            let take = |act: usize, terms: &[Terms]| {
                for (sums, (_, lambda)) in sums[act].iter_mut().zip(SYSTEMS) {
                    *sums = sums.plus(Sums::of_case(lambda.unwrap_or(self.fits[act].lambda), terms));
                }
            };
            count += trials.run(&self.base.read(&dialogue.turns, &mut maker), None, progress, take).await?;
        }
        let mut tried: Vec<(&ActFit, [Sums; 3])> =
            self.fits.iter().zip(sums).filter(|(_, sums)| sums[0].0 > 0).collect();
        if tried.is_empty() {
            return Err(Cause::NoExchanges.into());
        }
        tried.sort_by_key(|(fit, _)| std::cmp::Reverse(fit.examples));
        let row = |(index, (system, lambda)): (usize, (&'static str, Option<f64>))| {
            let of_act = |(fit, sums): &(&ActFit, [Sums; 3])| ActFigures {
                act: fit.act.clone(),
                lambda: lambda.unwrap_or(fit.lambda),
                r_ideal: fit.r_ideal,
                figures: sums[index].figures(),
            };
            let figures = tried.iter().fold(Sums::default(), |all, (_, sums)| all.plus(sums[index])).figures();
            SystemRow {
                system,
                figures,
                acts: tried.iter().map(of_act).collect(),
                signature: self.fitted.summary.signature.clone(),
            }
        };
        let mut notices = self.unlabelled(dialogues.iter().flat_map(|dialogue| &dialogue.turns));
        notices.extend((count > 0).then_some(Notice::Unanswered { count }));
        Ok((SYSTEMS.into_iter().enumerate().map(row).collect(), notices))
    }
}
