//! Habits: ways of saying one thing between which a writer chooses, such as "yes", "yeah" and "yep".
//!
//! They come from `data/habits.*.txt`. A turn has one vote in each habit that it had the chance to show, shared among
//! the options that it used.

use std::ops::Range;
use std::sync::LazyLock;

use entrain_core::language::Language;

use crate::lexicon::{data_lines, entries};
use crate::mark::{Mark, MarkKind};
use crate::phrases::Phrases;
use crate::token::Token;

/// Room for the options of all of a language's habits.
pub const OPTIONS: usize = 160;

pub struct Habit {
    pub name: &'static str,
    /// Its places among the language's options.
    pub options: Range<usize>,
    /// Whether the last option is to use none of the others.
    has_none_option: bool,
}

pub struct Habits {
    pub list: Vec<Habit>,
    /// A phrase gives a habit and one of its options.
    phrases: Phrases<(usize, usize)>,
    /// The options that each kind of mark counts for.
    options_of_kind: Vec<Vec<usize>>,
}

static ENGLISH: LazyLock<Habits> = LazyLock::new(|| Habits::parse(include_str!("data/habits.en.txt"), Language::En));
static JAPANESE: LazyLock<Habits> = LazyLock::new(|| Habits::parse(include_str!("data/habits.ja.txt"), Language::Ja));

impl Habits {
    pub fn of(language: Language) -> &'static Habits {
        match language {
            Language::En => &ENGLISH,
            Language::Ja => &JAPANESE,
        }
    }

    /// Each option's share of the turn's vote in its habit.
    pub fn votes(&self, tokens: &[Token], marks: &[Mark]) -> [f64; OPTIONS] {
        let mut votes = self.count(tokens, marks);
        for habit in &self.list {
            let uses: f64 = votes[habit.options.clone()].iter().sum();
            if uses > 0.0 {
                for option in habit.options.clone() {
                    votes[option] /= uses;
                }
            } else if habit.has_none_option {
                votes[habit.options.end - 1] = 1.0;
            }
        }
        votes
    }

    fn count(&self, tokens: &[Token], marks: &[Mark]) -> [f64; OPTIONS] {
        let mut uses = [0.0; OPTIONS];
        for mark in marks {
            for &option in &self.options_of_kind[mark.kind as usize] {
                uses[option] += 1.0;
            }
        }
        // Within a habit the longest phrase wins, and a token counts once.
        let mut counted_up_to = vec![0; self.list.len()];
        for start in 0..tokens.len() {
            for found in self.phrases.at(tokens, start) {
                let (habit, option) = found.value;
                if counted_up_to[habit] <= start {
                    counted_up_to[habit] = found.end;
                    uses[option] += 1.0;
                }
            }
        }
        uses
    }

    fn parse(file: &'static str, language: Language) -> Habits {
        let options_of_kind = vec![Vec::new(); MarkKind::ALL.len()];
        let mut habits = Habits { list: Vec::new(), phrases: Phrases::new(), options_of_kind };
        let mut next_option = 0;
        for line in data_lines(file) {
            let (name, options) = line.split_once(": ").expect("a built-in habit starts with its name");
            let first_option = next_option;
            for option in options.split(" | ") {
                habits.add_option(option, next_option, language);
                next_option += 1;
            }
            let has_none_option = options.ends_with(" | NONE");
            habits.list.push(Habit { name, options: first_option..next_option, has_none_option });
        }
        assert!(next_option <= OPTIONS, "the built-in habits have {next_option} options");
        habits
    }

    fn add_option(&mut self, list: &str, option: usize, language: Language) {
        for entry in entries(list) {
            if let Some(id) = entry.strip_prefix('@') {
                let kind = MarkKind::from_id(id).expect("a built-in habit names only known kinds of mark");
                self.options_of_kind[kind as usize].push(option);
            } else if entry != "NONE" {
                self.phrases.insert(entry, (self.list.len(), option), language);
            }
        }
    }
}
