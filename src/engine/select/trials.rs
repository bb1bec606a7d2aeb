//! Trying selection on real exchanges, which is both how λ is fitted and how it is evaluated.

use std::collections::HashMap;
use std::rc::Rc;

use entrain_core::error::Result;
use entrain_core::progress::Progress;

use super::base::{Base, CANDIDATES, Place, Said, is_response};
use super::phrase::Phrase;
use super::word_model::{History, entrainment};

/// One candidate for a real exchange.
pub struct Terms {
    pub similarity: f64,
    pub entrainment: f64,
    /// Its cosine with the real reply.
    pub real: f64,
}

pub struct Trials<'a> {
    base: &'a Base,
    /// R_ideal of each act.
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
    /// `own_dialogue` is the dialogue's number if it is among the examples, where an exchange cannot answer itself.
    pub async fn run(
        &mut self,
        turns: &[Said],
        own_dialogue: Option<usize>,
        progress: &impl Progress,
        mut take: impl FnMut(usize, &[Terms]),
    ) -> Result<usize> {
        let mut history = History::default();
        let mut unanswered = 0;
        for (turn, said) in turns.iter().enumerate() {
            if is_response(turns, turn) {
                let candidates = self.candidates(turns, turn, own_dialogue, &history);
                match said.act {
                    Some(act) if !candidates.is_empty() => take(act, &candidates),
                    _ => unanswered += 1,
                }
            }
            said.add_to(&mut history);
            progress.advance(1).await?;
        }
        Ok(unanswered)
    }

    fn candidates(
        &mut self,
        turns: &[Said],
        turn: usize,
        own_dialogue: Option<usize>,
        history: &History,
    ) -> Vec<Terms> {
        let query = &turns[turn - 1].phrase;
        let real = &turns[turn];
        let Some(act_number) = real.act else { return Vec::new() };
        let act = &self.base.acts[act_number];
        // One more than is needed, since the exchange itself may be among them.
        let search = || act.index.nearest(&query.point, CANDIDATES + 1);
        let nearest = self.searched.entry((act_number, Rc::as_ptr(query))).or_insert_with(search);
        let own_place = own_dialogue.map(|dialogue| Place { dialogue, turn });
        let sides = history.sides(real.speaker, act_number);

        let mut candidates = Vec::new();
        for &(example, similarity) in nearest.iter() {
            let place = act.examples[example];
            if Some(place) == own_place || candidates.len() == CANDIDATES {
                continue;
            }
            let reply = &self.base.response(place).phrase;
            let ratio = act.words.ratio(sides.after_saying(reply.usage), own_dialogue);
            candidates.push(Terms {
                similarity,
                entrainment: entrainment(ratio, self.ideals[act_number]),
                real: real.phrase.point.cosine(&reply.point),
            });
        }
        candidates
    }
}
