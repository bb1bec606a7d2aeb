//! Answering a dialogue's last turn.

use std::cmp::Reverse;

use entrain_analysis::select::{Answer, Question, Reply};
use entrain_core::dialogue::{Turn, responder, speakers};
use entrain_core::error::{Cause, Result};
use entrain_core::normalise::is_blank;
use entrain_core::notice::messages;
use entrain_core::signature::Key;
use entrain_core::stats::rounded;
use entrain_models::vectors::Vectors;

use super::base::{CANDIDATES, whole_history};
use super::fit::Selector;
use super::phrase::{Phrase, PhraseMaker};
use super::word_model::{Sides, entrainment};

/// An error lists no more acts than this.
const MOST_NAMED_ACTS: usize = 50;

impl Selector {
    /// The replies come by similarity, or as they were given. `Answer::ranked` orders them.
    pub fn answer(&self, question: &Question, vectors: Option<&Vectors>) -> Result<Answer> {
        let dialogue = &question.dialogue;
        let last = dialogue.turns.iter().rposition(|turn| !is_blank(&turn.text)).ok_or(Cause::NoTurns)?;
        let turns = &dialogue.turns[..=last];
        let mut maker = PhraseMaker::new(&self.base.word_numbers, self.fitted.space(vectors)?);
        let said = self.base.read(turns, &mut maker);
        let query = &said[last];

        // A last row with no text can say who replies, and with which act.
        let next_row = dialogue.turns.get(last + 1);
        let given_act = self.given_act(question, next_row);
        let next_acts = self.next_acts(query.act);
        let act_number = match given_act {
            Some(name) => self.answering_act(name)?,
            None => next_acts[0].0,
        };
        let act = &self.base.acts[act_number];
        let sides = whole_history(&said).sides(replying_speaker(turns, next_row), act_number);

        let mut ranking = Vec::new();
        for text in &question.candidates {
            ranking.push(self.reply(act_number, sides, text, &maker.phrase(text)));
        }
        if question.candidates.is_empty() {
            for (example, similarity) in act.index.nearest(&query.phrase.point, CANDIDATES) {
                let place = act.examples[example];
                let written = &self.fitted.dialogues[place.dialogue].turns;
                let phrase = &self.base.response(place).phrase;
                let mut reply = self.reply(act_number, sides, &written[place.turn].text, phrase);
                reply.query = Some(written[place.turn - 1].text.clone());
                reply.similarity = Some(similarity);
                ranking.push(reply);
            }
        }

        let name_of = |act: usize| self.base.acts[act].name.clone();
        let query_act = match query.act {
            Some(act) => name_of(act),
            None => turns[last].act.clone().unwrap_or_default(),
        };
        Ok(Answer {
            dialogue: dialogue.id.clone(),
            query_act,
            next_acts: next_acts.into_iter().map(|(act, share)| (name_of(act), share)).collect(),
            act: act.name.clone(),
            act_estimated: given_act.is_none() && self.base.has_acts(),
            lambda: self.fits[act_number].lambda,
            r_ideal: self.fits[act_number].r_ideal,
            ranking,
            notices: messages(&self.unlabelled(turns.iter())),
            signature: self.fitted.summary.signature.with(Key::Act, &act.name),
        })
    }

    fn reply(&self, act: usize, sides: Sides, text: &str, phrase: &Phrase) -> Reply {
        let ratio = self.base.acts[act].words.ratio(sides.after_saying(phrase.usage), None);
        let entrainment = rounded(entrainment(ratio, self.fits[act].r_ideal));
        Reply {
            text: text.to_owned(),
            query: None,
            similarity: None,
            r: rounded(ratio),
            entrainment,
            score: entrainment,
        }
    }

    fn given_act<'a>(&self, question: &'a Question, next_row: Option<&'a Turn>) -> Option<&'a str> {
        if !self.base.has_acts() {
            return None;
        }
        question.act.as_deref().or_else(|| next_row?.act.as_deref())
    }

    fn answering_act(&self, name: &str) -> Result<usize> {
        if let Some(act) = self.base.act_number(name)
            && !self.base.acts[act].examples.is_empty()
        {
            return Ok(act);
        }
        let fits = self.fitted.summary.acts.iter().take(MOST_NAMED_ACTS);
        let known: Vec<&str> = fits.map(|fit| fit.act.as_str()).collect();
        Err(Cause::UnknownAct { name: name.to_owned(), known: known.join(", ") }.into())
    }

    /// The acts that answered `query_act` in the examples, or that answered anything if nothing answered it.
    /// Each has its share, and the commonest comes first.
    fn next_acts(&self, query_act: Option<usize>) -> Vec<(usize, f64)> {
        let mut counts = self.count_answers(|act| act == query_act);
        if counts.is_empty() {
            counts = self.count_answers(|_| true);
        }
        counts.sort_by_key(|&(_, count)| Reverse(count));
        let total: usize = counts.iter().map(|(_, count)| count).sum();
        counts.into_iter().map(|(act, count)| (act, rounded(count as f64 / total as f64))).collect()
    }

    fn count_answers(&self, is_wanted_query: impl Fn(Option<usize>) -> bool) -> Vec<(usize, usize)> {
        let mut counts = Vec::new();
        for (number, act) in self.base.acts.iter().enumerate() {
            let count = act.examples.iter().filter(|&&place| is_wanted_query(self.base.query(place).act)).count();
            if count > 0 {
                counts.push((number, count));
            }
        }
        counts
    }
}

/// A speaker who has not spoken yet gets the next number.
fn replying_speaker(turns: &[Turn], next_row: Option<&Turn>) -> usize {
    let replier = match next_row {
        Some(row) => Some(row.speaker.as_str()),
        None => responder(turns),
    };
    let names = speakers(turns);
    names.iter().position(|&name| Some(name) == replier).unwrap_or(names.len())
}
