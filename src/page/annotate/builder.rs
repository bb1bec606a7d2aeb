//! The lead builds a task.

use std::collections::BTreeSet;
use std::rc::Rc;

use entrain_core::dialogue::Dialogue;
use entrain_core::error::Result;
use entrain_core::notice::Message;
use entrain_rating::annotate::name_key;
use entrain_rating::annotate::task::{Question, Task};
use entrain_work::{Area, Part, parts};
use yew::prelude::*;

use super::comparisons::{Comparisons, Pairs};
use super::draft::{self, EVERYONE};
use super::made_task::{Made, MadeTask, earlier_tasks};
use super::question::{PRESETS, QuestionForm, preset};
use crate::controls::{Select, TextField, change};
use crate::job::ByAddress;
use crate::status::Alert;
use crate::storage::session::{use_piece_name, use_stored, use_tab_session};
use crate::text::{Text, use_text};

const SAMPLE_SIZES: [usize; 8] = [5, 10, 20, 50, 100, 200, 500, 1000];
/// With more speakers than this, none is offered by name.
const NAMED_SPEAKERS: usize = 30;

pub const IS_COMPARISON: Part<bool> = Part::choice(Area::Task, "is-comparison");
const SAMPLE_SIZE: Part<Option<usize>> = Part::choice(Area::Task, "sample-size");
const COMPARISON_PROMPT: Part<Option<String>> = Part::made(Area::Task, "comparison-prompt");
const MADE_TASKS: Part<Vec<Made>> = Part::made(Area::Task, "tasks");

type Corpus = ByAddress<Vec<Rc<Dialogue>>>;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub dialogues: Option<Corpus>,
    /// Raters compare two rerankers' replies, and rate no corpus.
    pub is_comparison: bool,
}

/// What the raters are to judge.
#[derive(Clone, PartialEq)]
enum Material {
    Corpus(Corpus),
    Comparison { pairs: ByAddress<Pairs>, prompt: String },
}

impl Material {
    fn count(&self) -> usize {
        match self {
            Material::Corpus(corpus) => corpus.len(),
            Material::Comparison { pairs, .. } => pairs.cases.len(),
        }
    }
}

/// Everything that a task is made from.
#[derive(Clone, PartialEq)]
struct Recipe {
    draft: Task,
    material: Material,
    sample_size: Option<usize>,
}

impl Recipe {
    fn make(&self) -> Result<Made> {
        match &self.material {
            Material::Corpus(corpus) => draft::corpus_task(&self.draft, corpus, self.sample_size),
            Material::Comparison { pairs, prompt } => {
                draft::comparison_task(&self.draft, pairs, prompt, self.sample_size)
            }
        }
    }
}

struct Editor {
    draft: Task,
    on_change: Callback<Task>,
}

impl Editor {
    /// A callback that changes one part of the draft.
    fn edit<V: 'static>(&self, apply: impl Fn(&mut Task, V) + 'static) -> Callback<V> {
        let draft = self.draft.clone();
        self.on_change.reform(move |value| {
            let mut draft = draft.clone();
            apply(&mut draft, value);
            draft
        })
    }
}

#[component]
pub fn Builder(Props { dialogues, is_comparison }: &Props) -> Html {
    let text = use_text();
    let session = use_tab_session();
    let stored_draft = use_stored(parts::TASK_DRAFT);
    let pairs = use_state(|| None::<ByAddress<Pairs>>);
    let sample_size = use_stored(SAMPLE_SIZE);
    let typed_prompt = use_stored(COMPARISON_PROMPT);
    let made_tasks = use_stored(MADE_TASKS);
    let attempt = use_state(|| None::<(Recipe, Result<Made>)>);
    let speakers = use_memo(dialogues.clone(), |corpus| speakers_to_offer(corpus.as_ref()));

    let editor = Editor {
        draft: (*stored_draft).clone().unwrap_or_else(|| draft::first_draft(&text)),
        on_change: stored_draft.setter().to_callback().reform(Some),
    };
    let has_work = stored_draft.is_some() || !made_tasks.is_empty();
    use_piece_name(Area::Task, if has_work { editor.draft.title.clone() } else { String::new() });
    let prompt = (*typed_prompt).clone().unwrap_or_else(|| text.get("preset-comparison-prompt"));
    let material = if *is_comparison {
        (*pairs).clone().map(|pairs| Material::Comparison { pairs, prompt: prompt.clone() })
    } else {
        dialogues.clone().map(Material::Corpus)
    };
    let available = material.as_ref().map_or(0, Material::count);
    let recipe = material.map(|material| Recipe { draft: editor.draft.clone(), material, sample_size: *sample_size });

    // A task on show is always the one that the form describes.
    let (on_show, failure) = match &*attempt {
        Some((made_from, outcome)) if Some(made_from) == recipe.as_ref() => match outcome {
            Ok(made) => (Some(made.clone()), None),
            Err(error) => (None, Some(Message::from(error.clone()))),
        },
        _ => (None, None),
    };
    let remove = change(&made_tasks, move |all, id: String| {
        session.set_aside(Area::Task);
        all.retain(|made| made.task.id != id);
    });
    let others: Vec<&Made> = made_tasks.iter().filter(|&made| Some(made) != on_show.as_ref()).collect();
    let earlier = earlier_tasks(&others, &remove, &text);
    let keep = change(&made_tasks, |all, made: Made| {
        all.retain(|known| known.task.id != made.task.id);
        all.push(made);
    });
    let can_make = recipe.is_some();
    let make = move |_| {
        let Some(recipe) = recipe.clone() else { return };
        let outcome = recipe.make();
        if let Ok(made) = &outcome {
            made.download_task();
            keep.emit(made.clone());
        }
        attempt.set(Some((recipe, outcome)));
    };

    html! {
        <>
            <div class="stack" hidden={!*is_comparison}>
                <Comparisons on_pairs={pairs.setter().to_callback()} />
                <TextField
                    wide=true
                    label={text.get("question-prompt")}
                    value={prompt}
                    on_change={typed_prompt.setter().to_callback().reform(Some)}
                />
            </div>
            if !*is_comparison { { question_forms(&editor, &speakers, &text) } }
            <section
                class="card stack"
            >
                { text_fields(&editor, &text) }
                <div class="fields">
                    { overlap_menu(&editor, &text) }
                    <Select<Option<usize>>
                        id="task-sample"
                        label={text.get("task-sample")}
                        options={sample_sizes(available, &text)}
                        value={*sample_size}
                        on_change={sample_size.setter().to_callback()}
                    />
                    <TextField
                        label={text.get("task-seed")}
                        value={editor.draft.seed.to_string()}
                        on_change={editor.edit(set_seed)}
                    />
                </div>
            </section>
            <div class="actions">
                <button class="primary" disabled={!can_make} onclick={make}>{ text.get("task-make") }</button>
                if !can_make { <span class="caption">{ text.get("task-needs-input") }</span> }
            </div>
            if let Some(message) = failure { <Alert {message} /> }
            if let Some(made) = on_show { <MadeTask {made} /> }
            { earlier }
        </>
    }
}

fn speakers_to_offer(corpus: Option<&Corpus>) -> Vec<String> {
    let Some(corpus) = corpus else { return Vec::new() };
    let mut names = BTreeSet::new();
    for dialogue in corpus.iter() {
        names.extend(dialogue.turns.iter().map(|turn| &turn.speaker));
    }
    if names.len() > NAMED_SPEAKERS {
        return Vec::new();
    }
    names.into_iter().cloned().collect()
}

fn question_forms(editor: &Editor, speakers: &[String], text: &Text) -> Html {
    let mut forms = Vec::new();
    for (index, question) in editor.draft.questions.iter().enumerate() {
        let on_change = editor.edit(move |task, changed: Option<Question>| {
            if let Some(question) = changed {
                task.questions[index] = question;
            } else {
                task.questions.remove(index);
            }
        });
        forms.push(html! {
            <QuestionForm number={index + 1} question={question.clone()} speakers={speakers.to_vec()} {on_change} />
        });
    }
    let mut add_buttons = Vec::new();
    for name in PRESETS {
        let question = Question { name: unused_name(name, &editor.draft), ..preset(name, text) };
        let onclick = editor.edit(move |task, _| task.questions.push(question.clone()));
        add_buttons.push(html! { <button {onclick}>{ "+ " }{ text.of("preset", name) }</button> });
    }
    html! { <>{ for forms }<div class="actions">{ for add_buttons }</div></> }
}

/// `note`, else `note 2`, and so on.
fn unused_name(wanted: &str, draft: &Task) -> String {
    let mut name = wanted.to_owned();
    let mut number = 1;
    while draft.questions.iter().any(|question| name_key(&question.name) == name) {
        number += 1;
        name = format!("{wanted} {number}");
    }
    name
}

fn text_fields(editor: &Editor, text: &Text) -> Html {
    html! {
        <>
            <TextField
                wide=true
                label={text.get("task-name")}
                value={editor.draft.title.clone()}
                on_change={editor.edit(|task, title| task.title = title)}
            />
            <TextField
                wide=true
                rows=3
                label={text.get("task-instructions")}
                value={editor.draft.instructions.clone()}
                on_change={editor.edit(|task, instructions| task.instructions = instructions)}
            />
            <TextField
                wide=true
                rows=2
                label={text.get("task-raters")}
                value={editor.draft.raters.join("\n")}
                on_change={editor.edit(|task, typed: String| task.raters = draft::lines(&typed))}
            />
            if let Some(name) = name_with_comma(&editor.draft) {
                <p class="message notice" role="status">{ text.with("task-one-rater", [("name", name.into())]) }</p>
            }
        </>
    }
}

/// It may be a surname and a given name, or a list that was meant as several raters.
fn name_with_comma(draft: &Task) -> Option<String> {
    draft::raters(draft).into_iter().find(|name| name.contains([',', '、', '，', ';']))
}

fn overlap_menu(editor: &Editor, text: &Text) -> Html {
    let mut options = vec![(EVERYONE, text.get("task-overlap-all"))];
    for count in 1..draft::raters(&editor.draft).len() {
        options.push((count, count.to_string()));
    }
    html! {
        <Select<usize>
            id="task-overlap"
            label={text.get("task-overlap")}
            {options}
            value={editor.draft.overlap}
            on_change={editor.edit(|task, overlap| task.overlap = overlap)}
        />
    }
}

fn sample_sizes(available: usize, text: &Text) -> Vec<(Option<usize>, String)> {
    let mut options = vec![(None, text.with("task-sample-all", [("count", available.into())]))];
    for size in SAMPLE_SIZES {
        if size < available {
            options.push((Some(size), text.with("task-sample-of", [("count", size.into())])));
        }
    }
    options
}

/// An empty box is 0, and anything else that is no number changes nothing.
fn set_seed(task: &mut Task, typed: String) {
    if typed.trim().is_empty() {
        task.seed = 0;
    } else if let Ok(seed) = typed.trim().parse() {
        task.seed = seed;
    }
}
