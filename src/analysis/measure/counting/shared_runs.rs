//! The runs of words that two speakers or more use, found in linear time with a suffix automaton.
//!
//! A state stands for runs that end at the same places. Its link is the state of their next shorter ending.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Said;

/// Takes the place of a word between turns, so that no run crosses from one to the next.
const FIRST_BREAK: u64 = 1 << 32;

/// A turn, and its speaker.
pub type Use = (usize, usize);

#[derive(Clone, Default)]
struct State {
    length: usize,
    link: usize,
    next: BTreeMap<u64, usize>,
    /// The first use, and the first by another speaker.
    uses: Vec<Use>,
}

pub struct SharedRuns {
    states: Vec<State>,
    /// For each word of each turn, the state of the longest shared run that ends with it; 0 if none does.
    longest: Vec<Vec<usize>>,
}

impl SharedRuns {
    pub fn new(turns: &[Said]) -> Self {
        let (mut runs, mut last) = (SharedRuns { states: vec![State::default()], longest: Vec::new() }, 0);
        for (turn, said) in turns.iter().enumerate() {
            let ends = said.tokens.iter().map(|token| {
                last = runs.extend(last, token.word.into());
                runs.states[last].uses.push((turn, said.speaker));
                last
            });
            let ends = ends.collect();
            runs.longest.push(ends);
            last = runs.extend(last, FIRST_BREAK + turn as u64);
        }

        let mut shortest_first: Vec<usize> = (1..runs.states.len()).collect();
        shortest_first.sort_by_key(|&state| runs.states[state].length);
        for &state in shortest_first.iter().rev() {
            let link = runs.states[state].link;
            let mut uses = [runs.states[link].uses.as_slice(), &runs.states[state].uses].concat();
            uses.sort();
            uses.dedup_by_key(|(_, speaker)| *speaker);
            uses.truncate(2);
            runs.states[link].uses = uses;
        }
        let mut shared_ending = vec![0; runs.states.len()];
        for state in shortest_first {
            let State { link, uses, .. } = &runs.states[state];
            shared_ending[state] = if uses.len() == 2 { state } else { shared_ending[*link] };
        }
        runs.longest.iter_mut().flatten().for_each(|state| *state = shared_ending[*state]);
        runs
    }

    fn extend(&mut self, last: usize, symbol: u64) -> usize {
        let (states, mut ending) = (&mut self.states, Some(last));
        let added = states.len();
        states.push(State { length: states[last].length + 1, ..State::default() });
        let shorter = |states: &[State], state: usize| (state != 0).then(|| states[state].link);
        while let Some(state) = ending.filter(|&state| !states[state].next.contains_key(&symbol)) {
            states[state].next.insert(symbol, added);
            ending = shorter(states, state);
        }
        let Some(state) = ending else { return added };
        let (known, length) = (states[state].next[&symbol], states[state].length + 1);
        states[added].link = known;
        if states[known].length > length {
            // Only the shorter of its runs end here too, so they become a state of their own.
            let split = states.len();
            states.push(State { length, uses: Vec::new(), ..states[known].clone() });
            while let Some(state) = ending.filter(|&state| states[state].next[&symbol] == known) {
                states[state].next.insert(symbol, split);
                ending = shorter(states, state);
            }
            (states[known].link, states[added].link) = (split, split);
        }
        added
    }

    /// The shared runs of a turn that lie in no longer one. Equal runs have equal numbers.
    pub fn outermost(&self, turn: usize) -> impl Iterator<Item = (usize, Range<usize>)> {
        let ends = &self.longest[turn];
        let length = |at: usize| ends.get(at).map_or(0, |&state| self.states[state].length);
        let is_outermost = move |&at: &usize| length(at) > 0 && length(at + 1) <= length(at);
        (0..ends.len()).filter(is_outermost).map(move |at| (ends[at], at + 1 - length(at)..at + 1))
    }

    /// The first use of a run, and the first by another speaker.
    pub fn first_uses(&self, run: usize) -> [Use; 2] {
        [0, 1].map(|which| self.states[run].uses[which])
    }

    /// For each run's number, the turns that use it, inside longer runs too.
    pub fn turns_using(&self) -> Vec<Vec<usize>> {
        let mut turns = vec![Vec::new(); self.states.len()];
        for (turn, ends) in self.longest.iter().enumerate() {
            for mut run in ends.iter().copied() {
                while run != 0 && turns[run].last() != Some(&turn) {
                    turns[run].push(turn);
                    run = self.states[run].link;
                }
            }
        }
        turns
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::measure::counting::Token;

    proptest! {
        #![proptest_config(entrain_testing::seeded(400))]

        #[test]
        fn the_automaton_agrees_with_a_plain_search(turns in vec((0..3usize, vec(0..3u32, 0..7)), 1..7)) {
            let token = |&word: &u32| Token { word, rank: None, classes: 0, is_mark: false };
            let tokens: Vec<Vec<Token>> = turns.iter().map(|(_, words)| words.iter().map(token).collect()).collect();
            let said: Vec<Said> = turns.iter().zip(&tokens).map(|((speaker, _), tokens)| Said { speaker: *speaker, tokens, parent: None }).collect();
            let runs = SharedRuns::new(&said);
            let users = |run: &[u32]| -> Vec<Use> {
                let holds = |turn: &usize| turns[*turn].1.windows(run.len()).any(|window| window == run);
                (0..turns.len()).filter(holds).map(|turn| (turn, turns[turn].0)).collect()
            };
            for (turn, (_, words)) in turns.iter().enumerate() {
                let is_shared = |range: Range<usize>| words.get(range).map(users).is_some_and(|uses| uses.iter().any(|found| found.1 != uses[0].1));
                let expected: Vec<_> = (1..=words.len())
                    .flat_map(|end| (0..end).map(move |start| start..end))
                    .filter(|run| is_shared(run.clone()) && !is_shared(run.start..run.end + 1) && !is_shared(run.start.wrapping_sub(1)..run.end))
                    .collect();
                prop_assert_eq!(runs.outermost(turn).map(|(_, range)| range).collect::<Vec<_>>(), expected);
                for (run, range) in runs.outermost(turn) {
                    let uses = users(&words[range]);
                    prop_assert_eq!(runs.first_uses(run), [uses[0], *uses.iter().find(|found| found.1 != uses[0].1).unwrap()]);
                    prop_assert_eq!(&runs.turns_using()[run], &uses.iter().map(|found| found.0).collect::<Vec<_>>());
                }
            }
        }
    }
}
