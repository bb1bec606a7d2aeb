//! Danescu-Niculescu-Mizil et al. (2012), as ConvoKit has it: whether a function word in a prompt draws one in reply.

use entrain_core::locale::Locale;
use entrain_core::stats;
use entrain_core::wording;
use serde_json::{Map, Value, json};

use crate::measure::counting::{Counter, Counts, Needs, Said, Talk, Working, bits};
use crate::measure::{Definition, Method, Reason};
use crate::report::{Table, percent};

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
    stats::mean(&classes.iter().filter_map(Class::gain).collect::<Vec<_>>())
}

fn classes_in(said: Said) -> u32 {
    said.tokens.iter().fold(0, |all, token| all | token.classes)
}

/// The turn that this one follows on from, if another speaker said it and neither is blank.
fn prompt(talk: &Talk, turn: usize) -> Option<usize> {
    let [before, reply] = [talk.turns[turn].parent?, turn].map(|turn| talk.turns[turn]);
    reply.parent.filter(|_| before.speaker != reply.speaker && !before.tokens.is_empty() && !reply.tokens.is_empty())
}

/// Each speaker's classes after the first `turns` turns.
fn tally(talk: &Talk, turns: usize, mut after_each: impl FnMut(Said, &[Class])) -> Vec<Vec<Class>> {
    let mut speakers =
        vec![vec![Class::default(); talk.vocabulary.lists.function_words.class_count()]; talk.names.len()];
    for (turn, &reply) in talk.turns[..turns].iter().enumerate() {
        let classes = &mut speakers[reply.speaker];
        if let Some(prompt) = prompt(talk, turn) {
            let (asked, answered) = (classes_in(talk.turns[prompt]), classes_in(reply));
            classes.iter_mut().for_each(|class| class.exchanges += 1);
            bits(asked).for_each(|class| classes[class].prompts += 1);
            bits(answered).for_each(|class| classes[class].replies += 1);
            bits(asked & answered).for_each(|class| classes[class].both += 1);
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

fn details(talk: &Talk) -> Vec<Value> {
    let name = |class: usize| talk.vocabulary.lists.function_words.name(class, Locale::En).to_owned();
    let by_class = |classes: Vec<Class>| -> Map<String, Value> {
        classes
            .iter()
            .enumerate()
            .map(|(index, class)| (name(index), class.gain().map(stats::rounded).into()))
            .collect()
    };
    tally(talk, talk.turns.len(), |_, _| {}).into_iter().map(|classes| json!({"classes": by_class(classes)})).collect()
}

fn explain(talk: &Talk, turn: usize, locale: Locale) -> Working {
    let names = &talk.vocabulary.lists.function_words;
    let echoed = |prompt: usize| {
        let both = classes_in(talk.turns[prompt]) & classes_in(talk.turns[turn]);
        [prompt, turn]
            .into_iter()
            .flat_map(move |turn| talk.mark_words(turn, |token| names.names(token.classes & both, locale)))
    };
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
        marks: prompt(talk, turn).into_iter().flat_map(echoed).collect(),
        table: Table::new(&header, locale, classes.iter().enumerate().map(row)),
        caption: caption.get(locale),
    }
}
