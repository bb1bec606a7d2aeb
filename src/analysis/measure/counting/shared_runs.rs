//! The runs of words that two speakers or more use, found in linear time with a suffix automaton.
//!
//! A state stands for runs that end at the same places. Its link is the state of their next shorter ending.
//! A long chat has millions of states, so they hold `u32` and no collections of their own.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::Said;

/// The state of the empty run.
const ROOT: usize = 0;
const NONE: u32 = u32::MAX;

/// A turn, and its speaker.
pub type Use = (usize, usize);

#[derive(Clone, Copy)]
struct State {
    length: u32,
    link: u32,
    /// The turn and speaker of the first use, and of the first by another speaker.
    uses: [(u32, u32); 2],
}

impl State {
    fn new(length: u32, link: u32) -> Self {
        State { length, link, uses: [(NONE, NONE); 2] }
    }

    fn add_use(&mut self, added: (u32, u32)) {
        let [first, second] = self.uses;
        if added < first {
            self.uses = [added, if added.1 == first.1 { second } else { first }];
        } else if added.1 != first.1 && added < second {
            self.uses[1] = added;
        }
    }

    fn is_shared(&self) -> bool {
        self.uses[1].0 != NONE
    }
}

/// The automaton while it is built. Only the states outlive it.
struct Builder {
    states: Vec<State>,
    /// From a state, by a word, to a state.
    steps: HashMap<(u32, u32), u32>,
    /// Each state's words form a chain through `words`, starting here.
    latest_word: Vec<u32>,
    /// A word, and the place of the one before it in its chain.
    words: Vec<(u32, u32)>,
}

impl Builder {
    fn add_state(&mut self, length: u32, link: u32) -> u32 {
        self.states.push(State::new(length, link));
        self.latest_word.push(NONE);
        self.states.len() as u32 - 1
    }

    fn add_step(&mut self, from: u32, word: u32, to: u32) {
        self.steps.insert((from, word), to);
        self.words.push((word, self.latest_word[from as usize]));
        self.latest_word[from as usize] = self.words.len() as u32 - 1;
    }

    /// Gives the state of all that was said, once `word` has followed the state `last`.
    fn extend(&mut self, last: u32, word: u32) -> u32 {
        let added = self.add_state(self.states[last as usize].length + 1, ROOT as u32);
        let mut ending = last;
        while ending != NONE && !self.steps.contains_key(&(ending, word)) {
            self.add_step(ending, word, added);
            ending = self.states[ending as usize].link;
        }
        if ending == NONE {
            return added;
        }
        let known = self.steps[&(ending, word)];
        let length = self.states[ending as usize].length + 1;
        if self.states[known as usize].length == length {
            self.states[added as usize].link = known;
            return added;
        }

        // Only the shorter of its runs end here too, so they become a state of their own.
        let split = self.add_state(length, self.states[known as usize].link);
        let mut place = self.latest_word[known as usize];
        while place != NONE {
            let (next_word, earlier) = self.words[place as usize];
            self.add_step(split, next_word, self.steps[&(known, next_word)]);
            place = earlier;
        }
        while ending != NONE && self.steps[&(ending, word)] == known {
            self.steps.insert((ending, word), split);
            ending = self.states[ending as usize].link;
        }
        self.states[known as usize].link = split;
        self.states[added as usize].link = split;
        added
    }
}

/// A run's number is its state. Equal runs have equal numbers, and 0 is no run.
pub struct SharedRuns {
    states: Vec<State>,
    /// For each word of each turn, the longest shared run that ends with it.
    longest: Vec<Vec<u32>>,
}

impl SharedRuns {
    pub fn new(turns: &[Said]) -> Self {
        let mut runs = SharedRuns::of_every_run(turns);
        let states = &mut runs.states;
        let mut shortest_first: Vec<u32> = (1..states.len() as u32).collect();
        shortest_first.sort_unstable_by_key(|&state| states[state as usize].length);
        for &state in shortest_first.iter().rev() {
            let State { link, uses, .. } = states[state as usize];
            for found in uses {
                states[link as usize].add_use(found);
            }
        }
        let mut shared_ending = vec![ROOT as u32; states.len()];
        for state in shortest_first {
            let own = &states[state as usize];
            shared_ending[state as usize] = if own.is_shared() { state } else { shared_ending[own.link as usize] };
        }
        for state in runs.longest.iter_mut().flatten() {
            *state = shared_ending[*state as usize];
        }
        runs
    }

    /// Its `longest` runs reach back to the start of the dialogue, and its uses are not yet passed along the links.
    fn of_every_run(turns: &[Said]) -> Self {
        let mut builder =
            Builder { states: Vec::new(), steps: HashMap::new(), latest_word: Vec::new(), words: Vec::new() };
        let mut last = builder.add_state(0, NONE);
        let mut longest = Vec::new();
        for (turn, said) in turns.iter().enumerate() {
            let mut ends = Vec::with_capacity(said.tokens.len());
            for token in said.tokens {
                last = builder.extend(last, token.word);
                builder.states[last as usize].add_use((turn as u32, said.speaker as u32));
                ends.push(last);
            }
            longest.push(ends);
            // A word of its own between turns, so that no run crosses from one to the next.
            last = builder.extend(last, NONE - turn as u32);
        }
        SharedRuns { states: builder.states, longest }
    }

    /// One more than the highest number of a run.
    pub fn run_count(&self) -> usize {
        self.states.len()
    }

    pub fn length(&self, run: usize) -> usize {
        self.states[run].length as usize
    }

    /// The next shorter run that this one ends with.
    pub fn shorter(&self, run: usize) -> usize {
        self.states[run].link as usize
    }

    /// For each word of a turn, the longest shared run that ends with it.
    pub fn longest(&self, turn: usize) -> &[u32] {
        &self.longest[turn]
    }

    /// The shared runs of a turn that lie in no longer one.
    pub fn outermost(&self, turn: usize) -> impl Iterator<Item = (usize, Range<usize>)> {
        self.outermost_of(&self.longest[turn])
    }

    /// Given the longest run that ends with each word, those that lie in no longer one.
    pub fn outermost_of(&self, ends: &[u32]) -> impl Iterator<Item = (usize, Range<usize>)> {
        (0..ends.len()).filter_map(move |at| {
            let length = self.length(ends[at] as usize);
            let goes_on = ends.get(at + 1).is_some_and(|&next| self.length(next as usize) > length);
            if length == 0 || goes_on { None } else { Some((ends[at] as usize, at + 1 - length..at + 1)) }
        })
    }

    /// The first use of a run, and the first by another speaker.
    pub fn first_uses(&self, run: usize) -> [Use; 2] {
        self.states[run].uses.map(|(turn, speaker)| (turn as usize, speaker as usize))
    }

    /// For each of these runs, the turns that use it, inside longer runs too.
    pub fn turns_using(&self, runs: impl Iterator<Item = usize>) -> BTreeMap<usize, Vec<u32>> {
        let mut turns: BTreeMap<usize, Vec<u32>> = runs.map(|run| (run, Vec::new())).collect();
        let mut last_turns = vec![NONE; self.states.len()];
        for (ends, turn) in self.longest.iter().zip(0..) {
            for &end in ends {
                let mut run = end as usize;
                while run != ROOT && last_turns[run] != turn {
                    last_turns[run] = turn;
                    if let Some(own) = turns.get_mut(&run) {
                        own.push(turn);
                    }
                    run = self.shorter(run);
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
            let token = |&word: &u32| Token { word, rank: None, classes: 0, is_mark: false, tag: 0 };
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
                    prop_assert_eq!(&runs.turns_using([run].into_iter())[&run], &uses.iter().map(|found| found.0 as u32).collect::<Vec<_>>());
                }
            }
        }
    }
}
