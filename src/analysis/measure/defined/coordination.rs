//! Danescu-Niculescu-Mizil et al. (2012), as ConvoKit has it: whether a function word in a prompt draws one in reply.

use entrain_core::locale::Locale;
use entrain_core::stats;
use entrain_core::wording;
use serde_json::{Map, json};

use crate::measure::counting::redrawn::{Redrawing, Redrawn};
use crate::measure::counting::{Counter, Counts, Needs, Said, Talk, Token, Working, bits};
use crate::measure::{Definition, Method, Reason};
use crate::report::{Details, Table, percent};

pub const DEFINITION: Definition = Definition {
    name: wording!("coordination-name"),
    about: wording!("coordination-about"),
    far: -0.5,
    close: 0.5,
    method: Method::Counted(Counter {
        needs: Needs::FunctionWords,
        follows_order: true,
        is_directed: true,
        count,
        redrawing: Redrawing::Speaker(redrawn),
        details: Some(details),
        explain,
    }),
};

const LEAST_PROMPTS: u32 = 3;

/// In how many of a speaker's exchanges the prompt, the reply, or both had a class.
#[derive(Clone, Copy, Default)]
struct Class {
    exchanges: u32,
    prompts: u32,
    replies: u32,
    both: u32,
}

impl Class {
    /// The share of replies with the class: after a prompt with it, and in all.
    fn shares(self) -> Option<[f64; 2]> {
        let share = |part: u32, whole: u32| f64::from(part) / f64::from(whole);
        (self.prompts >= LEAST_PROMPTS).then(|| [share(self.both, self.prompts), share(self.replies, self.exchanges)])
    }

    fn gain(&self) -> Option<f64> {
        self.shares().map(|[prompted, usual]| prompted - usual)
    }
}

fn mean_gain(classes: &[Class]) -> Option<f64> {
    let mut sum = 0.0;
    let mut count = 0.0;
    for gain in classes.iter().filter_map(Class::gain) {
        sum += gain;
        count += 1.0;
    }
    if count == 0.0 { None } else { Some(sum / count) }
}

/// A bit for each class that is there. `None` for a blank turn.
fn classes_in(tokens: &[Token]) -> Option<u32> {
    tokens.iter().map(|token| token.classes).reduce(|all, classes| all | classes)
}

fn add_exchange(classes: &mut [Class], asked: u32, answered: u32) {
    for class in classes.iter_mut() {
        class.exchanges += 1;
    }
    for class in bits(asked) {
        classes[class].prompts += 1;
    }
    for class in bits(answered) {
        classes[class].replies += 1;
    }
    for class in bits(asked & answered) {
        classes[class].both += 1;
    }
}

/// The turn that this one follows on from, if another speaker said it.
fn prompt(talk: &Talk, turn: usize) -> Option<usize> {
    talk.turns[turn].parent.filter(|&parent| talk.turns[parent].speaker != talk.turns[turn].speaker)
}

/// The classes in a turn's prompt and in the turn, if it has a prompt and neither is blank.
fn exchange(talk: &Talk, turn: usize) -> Option<(u32, u32)> {
    classes_in(talk.turns[prompt(talk, turn)?].tokens).zip(classes_in(talk.turns[turn].tokens))
}

/// Each speaker's classes after the first `turns` turns.
fn tally(talk: &Talk, turns: usize, mut after_each: impl FnMut(Said, &[Class])) -> Vec<Vec<Class>> {
    let class_count = talk.vocabulary.lists.function_words.class_count();
    let mut speakers = vec![vec![Class::default(); class_count]; talk.names.len()];
    for (turn, &reply) in talk.turns[..turns].iter().enumerate() {
        let classes = &mut speakers[reply.speaker];
        if let Some((asked, answered)) = exchange(talk, turn) {
            add_exchange(classes, asked, answered);
        }
        after_each(reply, classes);
    }
    speakers
}

fn count(talk: &Talk) -> Counts {
    let mut turns = Vec::new();
    let speakers = tally(talk, talk.turns.len(), |said, classes| {
        turns.push(if said.tokens.is_empty() {
            Err(Reason::Blank)
        } else {
            mean_gain(classes).ok_or(Reason::TooFewPrompts)
        })
    });
    Counts { turns, speakers: Some(speakers.iter().map(|classes| mean_gain(classes)).collect()) }
}

struct RedrawnReplies {
    class_count: usize,
    classes_by_text: Vec<Option<u32>>,
    /// Each of the speaker's turns, with its prompt.
    replies: Vec<(usize, Option<usize>)>,
}

fn redrawn(talk: &Talk, texts: &[Vec<Token>], speaker: usize) -> Box<dyn Redrawn> {
    let own_turns = (0..talk.turns.len()).filter(|&turn| talk.turns[turn].speaker == speaker);
    Box::new(RedrawnReplies {
        class_count: talk.vocabulary.lists.function_words.class_count(),
        classes_by_text: texts.iter().map(|tokens| classes_in(tokens)).collect(),
        replies: own_turns.map(|turn| (turn, prompt(talk, turn))).collect(),
    })
}

impl Redrawn for RedrawnReplies {
    fn count(&mut self, draw: &[u32], scores: &mut Vec<Option<f64>>) -> Option<f64> {
        let mut classes = vec![Class::default(); self.class_count];
        for &(turn, prompt) in &self.replies {
            let Some(answered) = self.classes_by_text[turn] else {
                scores.push(None);
                continue;
            };
            if let Some(asked) = prompt.and_then(|prompt| self.classes_by_text[draw[prompt] as usize]) {
                add_exchange(&mut classes, asked, answered);
            }
            scores.push(mean_gain(&classes));
        }
        mean_gain(&classes)
    }
}

fn details(talk: &Talk) -> Vec<Details> {
    let mut details = Vec::new();
    for classes in tally(talk, talk.turns.len(), |_, _| {}) {
        let mut gains = Map::new();
        for (index, class) in classes.iter().enumerate() {
            let name = talk.vocabulary.lists.function_words.name(index, Locale::En);
            gains.insert(name.to_owned(), class.gain().map(stats::rounded).into());
        }
        details.push(json!({"classes": gains}).into());
    }
    details
}

fn explain(talk: &Talk, turn: usize, locale: Locale) -> Working {
    let names = &talk.vocabulary.lists.function_words;
    let mut marks = Vec::new();
    if let (Some(prompt), Some((asked, answered))) = (prompt(talk, turn), exchange(talk, turn)) {
        for turn in [prompt, turn] {
            marks.extend(talk.mark_words(turn, |token| names.names(token.classes & asked & answered, locale)));
        }
    }
    let row = |(index, class): (usize, &Class)| {
        let shares = class.shares().map_or(["–"; 2].map(str::to_owned), |shares| shares.map(percent));
        [[names.name(index, locale).to_owned(), class.prompts.to_string()], shares].concat()
    };
    let header = [
        wording!("coordination-class"),
        wording!("coordination-prompts-it"),
        wording!("coordination-reply-then"),
        wording!("coordination-any-reply"),
    ];
    let caption = wording!("coordination-caption");
    let classes = &tally(talk, turn + 1, |_, _| {})[talk.turns[turn].speaker];
    Working {
        marks,
        table: Table::new(&header, locale, classes.iter().enumerate().map(row)),
        caption: caption.get(locale),
    }
}
