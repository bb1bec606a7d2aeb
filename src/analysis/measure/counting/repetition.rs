//! How many of a speaker's words lie in established expressions, in each draw of a chance level.
//!
//! One automaton holds the speaker's turns and every text that a partner could be given. A draw then only marks
//! which of its runs the partners use, and in which turn they first do.

use std::ops::Range;

use super::redrawn::Redrawn;
use super::shared_runs::SharedRuns;
use super::{Said, Talk, Token};

/// Given runs in the order of their words. They can overlap, and a word counts once.
pub fn covered_words(runs: impl Iterator<Item = Range<usize>>) -> usize {
    let mut words = 0;
    let mut end = 0;
    for run in runs {
        words += run.end - run.start.max(end);
        end = run.end;
    }
    words
}

struct OwnTurn {
    turn: usize,
    is_mark: Vec<bool>,
    follows_partner: bool,
}

struct Repetition {
    runs: SharedRuns,
    own_turns: Vec<OwnTurn>,
    partner_turns: Vec<usize>,
    /// Counts the draws, so that `first_uses` need not be cleared for each.
    draw_number: usize,
    /// For each run, the latest draw in which a partner used it, and their first turn with it there.
    first_uses: Vec<(usize, usize)>,
}

pub fn redrawn(talk: &Talk, texts: &[Vec<Token>], speaker: usize) -> Box<dyn Redrawn> {
    let is_own = |text: usize| talk.turns.get(text).is_some_and(|said| said.speaker == speaker);
    let mut two_sides = Vec::new();
    for (text, tokens) in texts.iter().enumerate() {
        two_sides.push(Said { speaker: if is_own(text) { 0 } else { 1 }, tokens, parent: None });
    }
    let runs = SharedRuns::new(&two_sides);

    let mut own_turns = Vec::new();
    let mut partner_turns = Vec::new();
    for (turn, prompt) in talk.prompts().enumerate() {
        if is_own(turn) {
            let is_mark = texts[turn].iter().map(|token| token.is_mark).collect();
            own_turns.push(OwnTurn { turn, is_mark, follows_partner: prompt.is_some() });
        } else {
            partner_turns.push(turn);
        }
    }
    let first_uses = vec![(0, 0); runs.run_count()];
    Box::new(Repetition { runs, own_turns, partner_turns, draw_number: 0, first_uses })
}

impl Repetition {
    fn is_used(&self, run: usize) -> bool {
        self.first_uses[run].0 == self.draw_number
    }

    /// Gives the number of the partners' words.
    fn mark_uses(&mut self, draw: &[u32]) -> usize {
        self.draw_number += 1;
        let mut words = 0;
        for &turn in &self.partner_turns {
            for &end in self.runs.longest(draw[turn] as usize) {
                words += 1;
                let mut run = end as usize;
                while run != 0 && self.first_uses[run].0 != self.draw_number {
                    self.first_uses[run] = (self.draw_number, turn);
                    run = self.runs.shorter(run);
                }
            }
        }
        words
    }

    /// `ends` is working space.
    fn repeated_words(&self, own: &OwnTurn, ends: &mut Vec<u32>) -> usize {
        ends.clear();
        for &end in self.runs.longest(own.turn) {
            let mut run = end as usize;
            while run != 0 && !self.is_used(run) {
                run = self.runs.shorter(run);
            }
            ends.push(run as u32);
        }
        let established = self.runs.outermost_of(ends).filter(|(run, _)| self.first_uses[*run].1 < own.turn);
        covered_words(established.map(|(_, words)| words).filter(|words| own.is_mark[words.clone()].contains(&false)))
    }
}

impl Redrawn for Repetition {
    fn count(&mut self, draw: &[u32], scores: &mut Vec<Option<f64>>) -> Option<f64> {
        let partner_words = self.mark_uses(draw);
        let mut ends = Vec::new();
        let mut all_repeated = 0;
        let mut all_words = 0;
        for own in &self.own_turns {
            let repeated = self.repeated_words(own, &mut ends);
            let words = own.is_mark.len();
            scores.push(if own.follows_partner && words > 0 { Some(repeated as f64 / words as f64) } else { None });
            all_repeated += repeated;
            all_words += words;
        }
        if all_words == 0 || partner_words == 0 { None } else { Some(all_repeated as f64 / all_words as f64) }
    }
}
