//! Answering a dialogue's last turn.

use entrain_analysis::select::{Answer, Question, Reply};
use entrain_core::dialogue::{responder, speakers};
use entrain_core::error::{Cause, Result};
use entrain_core::normalise::is_blank;
use entrain_core::notice::messages;
use entrain_core::signature::Key;
use entrain_core::stats::rounded;
use entrain_models::vectors::Vectors;

use super::base::{Act, CANDIDATES, whole_history};
use super::fit::Selector;
use super::phrase::{Phrase, PhraseMaker};
use super::word_model::entrainment;

impl Selector {
    /// The replies come by similarity, or as they were given. `Answer::ranked` orders them.
    pub fn answer(
        &self,
        Question { dialogue, act, candidates }: &Question,
        vectors: Option<&Vectors>,
    ) -> Result<Answer> {
        let turns =
            &dialogue.turns[..dialogue.turns.iter().rposition(|turn| !is_blank(&turn.text)).ok_or(Cause::NoTurns)? + 1];
        let mut maker = PhraseMaker::new(&self.base.word_numbers, self.fitted.space(vectors)?);
        let said = self.base.read(turns, &mut maker);
        let query = &said[said.len() - 1];
        // A last row with no text can say who replies, and with which act.
        let next = dialogue.turns.get(turns.len());
        let given = act.as_deref().or(next.and_then(|turn| turn.act.as_deref())).filter(|_| self.base.has_acts());
        let next_acts = self.next_acts(query.act);
        let number = given.map_or(Ok(next_acts[0].0), |name| self.answering_act(name))?;

        let (names, replier) = (speakers(turns), next.map(|turn| turn.speaker.as_str()).or_else(|| responder(turns)));
        let speaker = names.iter().position(|&name| Some(name) == replier).unwrap_or(names.len());
        let ([own, partner], act, fit) =
            (whole_history(&said).sides(speaker, number), &self.base.acts[number], &self.fits[number]);
        let reply = |text: &str, phrase: &Phrase| {
            let r = act.words.ratio([own.plus(phrase.usage), partner], None);
            let entrainment = rounded(entrainment(r, fit.r_ideal));
            Reply {
                text: text.to_owned(),
                query: None,
                similarity: None,
                r: rounded(r),
                entrainment,
                score: entrainment,
            }
        };
        let example = |(example, similarity): (usize, f64)| {
            let (dialogue, turn) = act.examples[example];
            let written = &self.fitted.dialogues[dialogue].turns;
            let found = reply(&written[turn].text, &self.base.dialogues[dialogue][turn].phrase);
            Reply { query: Some(written[turn - 1].text.clone()), similarity: Some(similarity), ..found }
        };
        let ranking = match candidates.is_empty() {
            true => act.index.nearest(&query.phrase.point, CANDIDATES).into_iter().map(example).collect(),
            false => candidates.iter().map(|text| reply(text, &maker.phrase(text))).collect(),
        };
        let name = |act: usize| self.base.acts[act].name.clone();
        Ok(Answer {
            dialogue: dialogue.id.clone(),
            query_act: query.act.map(name).or_else(|| turns[turns.len() - 1].act.clone()).unwrap_or_default(),
            next_acts: next_acts.into_iter().map(|(act, share)| (name(act), share)).collect(),
            act: name(number),
            act_estimated: given.is_none() && self.base.has_acts(),
            lambda: fit.lambda,
            r_ideal: fit.r_ideal,
            ranking,
            notices: messages(&self.unlabelled(turns.iter())),
            signature: self.fitted.summary.signature.with(Key::Act, &act.name),
        })
    }

    fn answering_act(&self, name: &str) -> Result<usize> {
        self.base.act_number(name).filter(|&act| !self.base.acts[act].examples.is_empty()).ok_or_else(|| {
            let known: Vec<&str> = self.fitted.summary.acts.iter().take(50).map(|fit| fit.act.as_str()).collect();
            Cause::UnknownAct { name: name.to_owned(), known: known.join(", ") }.into()
        })
    }

    /// The acts that answered `query_act` in the examples, or that answered anything if nothing answered it.
    fn next_acts(&self, query_act: Option<usize>) -> Vec<(usize, f64)> {
        let count = |follows: &dyn Fn(Option<usize>) -> bool| -> Vec<(usize, usize)> {
            let of_act =
                |act: &Act| act.examples.iter().filter(|&&example| follows(self.base.query_act(example))).count();
            self.base.acts.iter().map(of_act).enumerate().filter(|&(_, count)| count > 0).collect()
        };
        let mut counts = Some(count(&|act| act == query_act))
            .filter(|counts| !counts.is_empty())
            .unwrap_or_else(|| count(&|_| true));
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        let total: usize = counts.iter().map(|(_, count)| count).sum();
        counts.into_iter().map(|(act, count)| (act, rounded(count as f64 / total as f64))).collect()
    }
}
