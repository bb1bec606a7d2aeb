//! One rater's way through a task.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::answer::{Answer, Item, standing};
use super::name_key;
use super::plan::Step;
use super::task::{Form, Task};

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    /// An answer by its place on screen, from 0.
    Pick(usize),
    /// Keeps the note that is being typed.
    Confirm,
    Skip,
    Undo,
    Back,
    Next,
    GoTo(usize),
}

/// What the clock and the dice add to an answer.
#[derive(Default)]
pub struct Stamp {
    pub id: String,
    pub time: String,
    pub seconds: f64,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub enum State {
    #[default]
    Open,
    Skipped,
    Answered(String),
}

impl From<&Answer> for State {
    fn from(answer: &Answer) -> Self {
        answer.value.clone().map_or(if answer.skipped { State::Skipped } else { State::Open }, State::Answered)
    }
}

pub struct RatingSession {
    pub task: Rc<Task>,
    pub rater: String,
    pub steps: Vec<Step>,
    pub states: Vec<State>,
    /// One past the last step is the closing screen.
    pub position: usize,
    /// A note that is typed but not yet kept.
    pub draft: Option<String>,
    places: HashMap<Item, usize>,
    logs: Vec<Vec<Answer>>,
    known: HashSet<String>,
    /// Steps, with the state that each had before.
    undoable: Vec<(usize, State)>,
}

impl RatingSession {
    pub fn new(task: Rc<Task>, rater: String, log: Vec<Answer>) -> Self {
        let steps = task.steps_for(&rater);
        let mut sitting = RatingSession {
            places: steps.iter().map(|step| step.item.clone()).zip(0..).collect(),
            states: vec![State::Open; steps.len()],
            logs: vec![Vec::new(); steps.len()],
            known: HashSet::new(),
            undoable: Vec::new(),
            position: 0,
            draft: None,
            task,
            rater,
            steps,
        };
        log.into_iter().for_each(|answer| sitting.record(answer));
        let before = |answer: &Answer| {
            let place = sitting.places[&answer.item];
            let replaced = sitting.logs[place].iter().find(|other| answer.replaces.last() == Some(&other.id));
            (place, replaced.map(State::from).unwrap_or_default())
        };
        let made = standing(sitting.log()).into_iter().filter(|&answer| State::from(answer) != State::Open);
        sitting.undoable = made.map(before).collect();
        sitting.position = sitting.next_open(0);
        sitting
    }

    pub fn log(&self) -> impl Iterator<Item = &Answer> + Clone {
        self.logs.iter().flatten()
    }

    /// Takes an answer from this tab or another. Those of other raters and tasks are not its business.
    pub fn record(&mut self, answer: Answer) {
        let is_own = answer.task == self.task.id && name_key(&answer.rater) == name_key(&self.rater);
        if let Some(&place) = self.places.get(&answer.item).filter(|_| is_own && self.known.insert(answer.id.clone())) {
            self.logs[place].push(answer);
            self.states[place] = standing(self.logs[place].iter()).pop().map(State::from).unwrap_or_default();
        }
    }

    /// The present step's answers, in the order in which they are shown.
    pub fn options(&self) -> Vec<String> {
        let Some(step) = self.steps.get(self.position) else { return Vec::new() };
        let form = &self.task.questions[step.question].form;
        let mut values = form.values();
        if step.is_flipped && matches!(form, Form::Comparison { .. }) {
            values.swap(0, 1);
        }
        values
    }

    pub fn can_undo(&self) -> bool {
        !self.undoable.is_empty()
    }

    /// How many items have changed since `time`.
    pub fn changed_since(&self, time: &str) -> usize {
        self.logs.iter().filter(|log| log.iter().any(|answer| answer.time.as_str() > time)).count()
    }

    fn next_open(&self, from: usize) -> usize {
        let mut onward = (from..self.steps.len()).chain(0..from.min(self.steps.len()));
        onward.find(|&place| self.states[place] == State::Open).unwrap_or(self.steps.len())
    }

    /// Carries out the action, and gives the answer that must be stored for it.
    pub fn act(&mut self, action: Action, stamp: Stamp) -> Option<Answer> {
        let (here, end) = (self.position, self.steps.len());
        let picked = match action {
            Action::Pick(index) => Some(State::Answered(self.options().get(index)?.clone())),
            _ => None,
        };
        // A typed note is kept whichever way the rater leaves it.
        let noted = self.draft.take().map(|note| match note.trim() {
            "" => State::Skipped,
            note => State::Answered(note.to_owned()),
        });
        let unless_answered = self.states.get(here).filter(|&state| *state == State::Open).map(|_| State::Skipped);
        let (state, destination) = match action {
            Action::Undo if noted.is_some() => return None,
            Action::Undo => {
                let (place, before) = self.undoable.pop()?;
                self.position = place;
                return Some(self.answer(place, before, stamp));
            }
            Action::Pick(_) => (picked, None),
            Action::Confirm | Action::Skip => (noted.or(unless_answered), None),
            Action::Back => (noted, Some(here.saturating_sub(1))),
            Action::Next => (noted, Some(here + 1)),
            Action::GoTo(place) => (noted, Some(place)),
        };
        let answer = state.filter(|state| self.states.get(here).is_some_and(|now| now != state)).map(|state| {
            self.undoable.push((here, self.states[here].clone()));
            self.answer(here, state, stamp)
        });
        self.position = destination.map_or_else(|| self.next_open(here + 1), |place| place.min(end));
        answer
    }

    fn answer(&mut self, place: usize, state: State, Stamp { id, time, seconds }: Stamp) -> Answer {
        let answer = Answer {
            id,
            task: self.task.id.clone(),
            rater: self.rater.clone(),
            item: self.steps[place].item.clone(),
            skipped: state == State::Skipped,
            value: if let State::Answered(value) = state { Some(value) } else { None },
            replaces: standing(self.logs[place].iter()).iter().map(|answer| answer.id.clone()).collect(),
            time,
            seconds,
        };
        self.record(answer.clone());
        answer
    }
}
