//! dialign (Dubuisson Duplessis et al. 2017): the lexicon of runs of words that the speakers share.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use entrain_core::locale::Locale;
use entrain_core::stats::rounded;
use entrain_core::{say, wording};
use serde_json::json;

use crate::measure::counting::redrawn::Redrawing;
use crate::measure::counting::repetition::{self, covered_words};
use crate::measure::counting::shared_runs::SharedRuns;
use crate::measure::counting::{Counter, Counts, Mark, Needs, Talk, Token, Working};
use crate::measure::{Definition, Method, Reason};
use crate::report::{Details, LexiconEntry, Table};

pub const DEFINITION: Definition = Definition {
    name: wording!("shared-expressions-name"),
    about: wording!("shared-expressions-about"),
    far: 0.0,
    close: 1.0,
    method: Method::Counted(Counter {
        needs: Needs::Nothing,
        follows_order: false,
        is_directed: true,
        count,
        redrawing: Redrawing::Speaker(repetition::redrawn),
        details: Some(details),
        explain,
    }),
};

/// How many of the turns that introduced a turn's expressions are shown with it.
const SHOWN_SOURCES: usize = 3;

struct Expression<'a> {
    tokens: &'a [Token],
    first_turn: usize,
    introducer: usize,
    /// The turn by which two speakers have used it, and once outside a longer expression.
    established: usize,
    free_turns: Vec<u32>,
}

struct Lexicon<'a> {
    runs: SharedRuns,
    /// By the number of their run.
    expressions: BTreeMap<usize, Expression<'a>>,
}

impl<'a> Lexicon<'a> {
    fn new(talk: &Talk<'a>) -> Self {
        let runs = SharedRuns::new(&talk.turns);
        let mut expressions = BTreeMap::new();
        for (turn, said) in talk.turns.iter().enumerate() {
            for (run, range) in runs.outermost(turn) {
                let tokens = &said.tokens[range];
                if tokens.iter().all(|token| token.is_mark) {
                    continue;
                }
                let [(first_turn, introducer), (taken_up, _)] = runs.first_uses(run);
                let established = taken_up.max(turn);
                let new = Expression { tokens, first_turn, introducer, established, free_turns: Vec::new() };
                let free_turns = &mut expressions.entry(run).or_insert(new).free_turns;
                if free_turns.last() != Some(&(turn as u32)) {
                    free_turns.push(turn as u32);
                }
            }
        }
        Lexicon { runs, expressions }
    }

    /// The expressions that a turn uses once they are established, in the order of its words.
    fn repeated(&self, turn: usize) -> impl Iterator<Item = (&Expression<'a>, Range<usize>)> {
        let used = self.runs.outermost(turn).filter_map(|(run, range)| Some((self.expressions.get(&run)?, range)));
        used.filter(move |(expression, _)| expression.established <= turn)
    }

    fn repeated_words(&self, turn: usize) -> usize {
        covered_words(self.repeated(turn).map(|(_, range)| range))
    }

    /// Each speaker's repeated words, and all their words.
    fn by_speaker(&self, talk: &Talk) -> Vec<[usize; 2]> {
        let mut speakers = vec![[0; 2]; talk.names.len()];
        for (turn, said) in talk.turns.iter().enumerate() {
            speakers[said.speaker][0] += self.repeated_words(turn);
            speakers[said.speaker][1] += said.tokens.len();
        }
        speakers
    }

    /// Expression variety and expression repetition, over all speakers.
    fn variety_and_repetition(&self, talk: &Talk) -> [Option<f64>; 2] {
        let speakers = self.by_speaker(talk);
        let [repeated, words] = [0, 1].map(|part| speakers.iter().map(|counts| counts[part]).sum());
        [self.expressions.len(), repeated]
            .map(|part| share(part, words).filter(|_| has_partners(&speakers)).map(rounded))
    }

    fn longest_first(&self) -> Vec<(usize, &Expression<'a>)> {
        let mut expressions: Vec<_> = self.expressions.iter().map(|(&run, expression)| (run, expression)).collect();
        expressions
            .sort_by_key(|(_, found)| (Reverse(found.tokens.len()), Reverse(found.free_turns.len()), found.first_turn));
        expressions
    }
}

fn share(part: usize, whole: usize) -> Option<f64> {
    (whole > 0).then(|| part as f64 / whole as f64)
}

fn has_partners(speakers: &[[usize; 2]]) -> bool {
    speakers.iter().filter(|[_, words]| *words > 0).count() > 1
}

fn count(talk: &Talk) -> Counts {
    let lexicon = Lexicon::new(talk);
    let score = |(turn, prompt): (usize, Option<usize>)| {
        let share = share(lexicon.repeated_words(turn), talk.turns[turn].tokens.len()).ok_or(Reason::Blank)?;
        prompt.map(|_| share).ok_or(Reason::NoPartnerTurn)
    };
    let speakers = lexicon.by_speaker(talk);
    let is_shared = has_partners(&speakers);
    Counts {
        turns: talk.prompts().enumerate().map(score).collect(),
        speakers: Some(
            speakers.into_iter().map(|[repeated, words]| share(repeated, words).filter(|_| is_shared)).collect(),
        ),
    }
}

fn details(talk: &Talk) -> Vec<Details> {
    let lexicon = Lexicon::new(talk);
    let mut turns_using = lexicon.runs.turns_using(lexicon.expressions.keys().copied());
    let from_1 = |turns: &[u32]| turns.iter().map(|turn| turn + 1).collect();
    let mut introduced = vec![Vec::new(); talk.names.len()];
    for (run, expression) in lexicon.longest_first() {
        introduced[expression.introducer].push(LexiconEntry {
            text: talk.vocabulary.spell(expression.tokens),
            established: expression.established + 1,
            turns: from_1(&turns_using.remove(&run).unwrap_or_default()),
            free_turns: from_1(&expression.free_turns),
        });
    }
    let [ev, er] = lexicon.variety_and_repetition(talk);
    let mut details = Vec::new();
    for own in introduced {
        let initiated = share(own.len(), lexicon.expressions.len()).map(rounded);
        details.push(Details { lexicon: Some(own), ..json!({"ev": ev, "er": er, "initiated": initiated}).into() });
    }
    details
}

fn explain(talk: &Talk, turn: usize, locale: Locale) -> Working {
    let lexicon = Lexicon::new(talk);
    let mut marks = Vec::new();
    let mut sources = Vec::new();
    let mut used: Vec<_> = lexicon.repeated(turn).collect();
    used.sort_by_key(|(expression, _)| Reverse(expression.tokens.len()));
    for (Expression { tokens, first_turn, introducer, .. }, range) in used {
        let name = talk.names[*introducer];
        let label = say!(locale, "shared-expressions-introduced-by", name = name);
        marks.push(Mark { turn, tokens: range, label: label.clone(), speaker: *introducer });
        if sources.len() < SHOWN_SOURCES && !sources.contains(first_turn) {
            sources.push(*first_turn);
        }
        let is_same =
            |window: &[Token]| window.iter().map(|token| token.word).eq(tokens.iter().map(|token| token.word));
        if sources.contains(first_turn)
            && let Some(at) = talk.turns[*first_turn].tokens.windows(tokens.len()).position(is_same)
        {
            marks.push(Mark { turn: *first_turn, tokens: at..at + tokens.len(), label, speaker: *introducer });
        }
    }
    let row = |(_, found): (usize, &Expression)| {
        let turns = [found.first_turn, found.established].map(|turn| (turn + 1).to_string());
        [[talk.vocabulary.spell(found.tokens), talk.names[found.introducer].to_owned()], turns].concat()
    };
    let header = [
        wording!("shared-expressions-expression"),
        wording!("shared-expressions-introduced"),
        wording!("shared-expressions-first-turn"),
        wording!("shared-expressions-established"),
    ];
    let [ev, er] = lexicon.variety_and_repetition(talk).map(Option::unwrap_or_default);
    let table = Table::new(&header, locale, lexicon.longest_first().into_iter().map(row));
    Working {
        marks,
        table,
        caption: say!(locale, "shared-expressions-caption", ev = format!("{ev:.3}"), er = format!("{er:.3}")),
    }
}
