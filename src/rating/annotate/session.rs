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
    /// Saves the note that is being typed.
    Confirm,
    Skip,
    Undo,
    Redo,
    Back,
    Next,
    GoTo(usize),
}

/// An answer's random id, its time, and how long its item was on screen.
#[derive(Clone, Default)]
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

impl State {
    pub fn value(&self) -> Option<&String> {
        match self {
            State::Answered(value) => Some(value),
            State::Open | State::Skipped => None,
        }
    }

    /// A blank note skips its item.
    fn of_note(note: &str) -> Self {
        let note = note.trim();
        if note.is_empty() { State::Skipped } else { State::Answered(note.to_owned()) }
    }
}

impl From<&Answer> for State {
    fn from(answer: &Answer) -> Self {
        match &answer.value {
            Some(value) => State::Answered(value.clone()),
            None if answer.skipped => State::Skipped,
            None => State::Open,
        }
    }
}

/// A state that a step can be put back to.
struct EarlierState {
    position: usize,
    state: State,
}

pub struct RatingSession {
    pub task: Rc<Task>,
    pub rater: String,
    pub steps: Vec<Step>,
    /// One for each step.
    pub states: Vec<State>,
    /// The step on screen. One past the last step is the closing screen.
    pub position: usize,
    /// A note that is typed but not yet saved as an answer.
    pub draft: Option<String>,
    position_of_item: HashMap<Item, usize>,
    /// For each step, every answer that it has had.
    logs: Vec<Vec<Answer>>,
    recorded_ids: HashSet<String>,
    undo_stack: Vec<EarlierState>,
    /// What was undone. An entry goes only when its own step changes, so that moving on loses no note.
    redo_stack: Vec<EarlierState>,
}

impl RatingSession {
    pub fn new(task: Rc<Task>, rater: String, log: Vec<Answer>) -> Self {
        let steps = task.steps_for(&rater);
        let mut position_of_item = HashMap::new();
        for (position, step) in steps.iter().enumerate() {
            position_of_item.insert(step.item.clone(), position);
        }
        let mut session = RatingSession {
            position_of_item,
            states: vec![State::Open; steps.len()],
            logs: vec![Vec::new(); steps.len()],
            recorded_ids: HashSet::new(),
            undo_stack: Vec::new(),
            redo_stack: Vec::new(),
            position: 0,
            draft: None,
            task,
            rater,
            steps,
        };
        for answer in log {
            session.record(answer);
        }
        (session.undo_stack, session.redo_stack) = session.stacks_from_log();
        session.position = session.next_open(0);
        session
    }

    /// Lets a rater undo and redo after a reload: each standing answer goes back to the one that it replaced.
    fn stacks_from_log(&self) -> (Vec<EarlierState>, Vec<EarlierState>) {
        let mut undo_stack = Vec::new();
        let mut redo_stack = Vec::new();
        for answer in standing(self.log()) {
            let position = self.position_of_item[&answer.item];
            let replaced = self.logs[position].iter().find(|other| answer.replaces.last() == Some(&other.id));
            let earlier = EarlierState { position, state: replaced.map(State::from).unwrap_or_default() };
            if State::from(answer) == State::Open {
                redo_stack.push(earlier);
            } else {
                undo_stack.push(earlier);
            }
        }
        (undo_stack, redo_stack)
    }

    pub fn log(&self) -> impl Iterator<Item = &Answer> + Clone {
        self.logs.iter().flatten()
    }

    /// Takes an answer from this tab or another. It ignores those of other raters and tasks, and those that it has.
    pub fn record(&mut self, answer: Answer) {
        if answer.task != self.task.id || name_key(&answer.rater) != name_key(&self.rater) {
            return;
        }
        let Some(&position) = self.position_of_item.get(&answer.item) else { return };
        let is_new = self.recorded_ids.insert(answer.id.clone());
        if is_new {
            self.logs[position].push(answer);
            let latest = standing(self.logs[position].iter()).pop();
            self.states[position] = latest.map(State::from).unwrap_or_default();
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
        !self.undo_stack.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    /// How many items have changed since `time`.
    pub fn changed_since(&self, time: &str) -> usize {
        let mut count = 0;
        for log in &self.logs {
            if log.iter().any(|answer| answer.time.as_str() > time) {
                count += 1;
            }
        }
        count
    }

    /// The first open step at or after `from`, else the first before it, else the closing screen.
    fn next_open(&self, from: usize) -> usize {
        let end = self.steps.len();
        for position in (from..end).chain(0..from.min(end)) {
            if self.states[position] == State::Open {
                return position;
            }
        }
        end
    }

    /// Carries out the action, and gives the answers that must be stored for it. A typed note is saved first, whatever
    /// the action, so that undoing it can be redone.
    pub fn act(&mut self, action: Action, stamp: Stamp) -> Vec<Answer> {
        let mut answers = Vec::new();
        if let Some(note) = self.draft.take() {
            let note_stamp = Stamp { id: format!("{}-note", stamp.id), ..stamp.clone() };
            answers.extend(self.change_state(State::of_note(&note), note_stamp));
        }
        match action {
            Action::Pick(index) => answers.extend(self.pick(index, stamp)),
            Action::Confirm | Action::Skip => answers.extend(self.skip_if_open(stamp)),
            Action::Undo => answers.extend(self.undo(stamp)),
            Action::Redo => answers.extend(self.redo(stamp)),
            Action::Back => self.position = self.position.saturating_sub(1),
            Action::Next => self.position = self.steps.len().min(self.position + 1),
            Action::GoTo(position) => self.position = self.steps.len().min(position),
        }
        answers
    }

    fn pick(&mut self, index: usize, stamp: Stamp) -> Option<Answer> {
        let value = self.options().get(index)?.clone();
        let answer = self.change_state(State::Answered(value), stamp);
        self.position = self.next_open(self.position + 1);
        answer
    }

    /// An item that has an answer keeps it.
    fn skip_if_open(&mut self, stamp: Stamp) -> Option<Answer> {
        let mut answer = None;
        if self.states.get(self.position) == Some(&State::Open) {
            answer = self.change_state(State::Skipped, stamp);
        }
        self.position = self.next_open(self.position + 1);
        answer
    }

    fn undo(&mut self, stamp: Stamp) -> Option<Answer> {
        let earlier = self.undo_stack.pop()?;
        self.position = earlier.position;
        self.redo_stack.push(EarlierState { position: self.position, state: self.states[self.position].clone() });
        Some(self.add_answer(earlier.state, stamp))
    }

    fn redo(&mut self, stamp: Stamp) -> Option<Answer> {
        let undone = self.redo_stack.pop()?;
        self.position = undone.position;
        self.undo_stack.push(EarlierState { position: self.position, state: self.states[self.position].clone() });
        Some(self.add_answer(undone.state, stamp))
    }

    /// Gives the present step a state, in a way that can be undone. `None` if nothing changes.
    fn change_state(&mut self, state: State, stamp: Stamp) -> Option<Answer> {
        let before = self.states.get(self.position)?.clone();
        if before == state {
            return None;
        }
        self.undo_stack.push(EarlierState { position: self.position, state: before });
        self.redo_stack.retain(|undone| undone.position != self.position);
        Some(self.add_answer(state, stamp))
    }

    /// Logs an answer that gives the present step this state.
    fn add_answer(&mut self, state: State, stamp: Stamp) -> Answer {
        let replaced = standing(self.logs[self.position].iter());
        let answer = Answer {
            id: stamp.id,
            task: self.task.id.clone(),
            rater: self.rater.clone(),
            item: self.steps[self.position].item.clone(),
            value: state.value().cloned(),
            skipped: state == State::Skipped,
            replaces: replaced.iter().map(|answer| answer.id.clone()).collect(),
            time: stamp.time,
            seconds: stamp.seconds,
        };
        self.record(answer.clone());
        answer
    }
}
