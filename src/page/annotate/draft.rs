//! From the builder's form to a task. The form's state is a [`Task`] without dialogues, holding text as it was typed.

use std::rc::Rc;

use entrain_core::dialogue::Dialogue;
use entrain_core::error::Result;
use entrain_core::random::Random;
use entrain_rating::annotate::task::{Form, Per, Question, RatedSpeaker, Task, TaskDialogue};

use super::comparisons::Pairs;
use super::made_task::Made;
use super::question::{PRESETS, preset};
use crate::text::Text;

/// A draft's overlap when every rater gets every item.
pub const EVERYONE: usize = 0;

pub fn first_draft(text: &Text) -> Task {
    Task {
        title: text.get("task-default-title"),
        instructions: text.get("task-default-instructions"),
        seed: 1,
        questions: PRESETS[..2].iter().map(|name| preset(name, text)).collect(),
        ..Task::default()
    }
}

pub fn lines(typed: &str) -> Vec<String> {
    typed.split('\n').map(str::to_owned).collect()
}

fn without_blanks<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    names.map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned).collect()
}

pub fn raters(draft: &Task) -> Vec<String> {
    without_blanks(draft.raters.iter().map(String::as_str))
}

pub fn corpus_task(draft: &Task, corpus: &[Rc<Dialogue>], sample_size: Option<usize>) -> Result<Made> {
    let mut task = draft.clone();
    for question in &mut task.questions {
        question.name = question.name.trim().to_owned();
        if let Form::Choice { options } = &mut question.form {
            *options = without_blanks(options.iter().map(String::as_str));
        }
    }
    task.dialogues = corpus.iter().map(|dialogue| TaskDialogue::new(&dialogue.id, &dialogue.turns)).collect();
    finish(task, sample_size)
}

pub fn comparison_task(draft: &Task, pairs: &Pairs, prompt: &str, sample_size: Option<usize>) -> Result<Made> {
    let question = Question {
        name: pairs.systems.join(" vs "),
        prompt: prompt.to_owned(),
        per: Per::Dialogue,
        rated: RatedSpeaker::Each,
        form: Form::Comparison { systems: pairs.systems.clone() },
    };
    finish(Task { questions: vec![question], dialogues: pairs.cases.clone(), ..draft.clone() }, sample_size)
}

fn finish(mut task: Task, sample_size: Option<usize>) -> Result<Made> {
    task.raters = raters(&task);
    if task.overlap == EVERYONE || task.overlap >= task.raters.len() {
        task.overlap = task.raters.len().max(1);
    }
    if let Some(size) = sample_size
        && size < task.dialogues.len()
    {
        Random::new(task.seed.into()).shuffle(&mut task.dialogues);
        task.dialogues.truncate(size);
    }
    let key = task.blind();
    Ok(Made { task: Rc::new(task.with_id()?), key })
}
