//! The lead builds a task.

use std::rc::Rc;

use entrain_core::dialogue::Dialogue;
use entrain_core::error::Result;
use entrain_core::notice::Message;
use entrain_core::random::Random;
use entrain_rating::annotate::name_key;
use entrain_rating::annotate::task::{Form, Per, Question, RatedSpeaker, Task, TaskDialogue};
use entrain_rating::project::Project;
use yew::prelude::*;

use super::comparisons::{Comparisons, Pairs};
use super::file_part;
use super::question::{PRESETS, QuestionForm, preset};
use crate::browser;
use crate::controls::{Select, TextField};
use crate::job::ByAddress;
use crate::status::Alert;
use crate::storage::session::{part, use_stored};
use crate::table::figures_table;
use crate::text::{Text, use_text};

const SAMPLE_SIZES: [usize; 8] = [5, 10, 20, 50, 100, 200, 500, 1000];
const NAMED_SPEAKERS: usize = 30;

fn listed(typed: &[String], separators: &[char]) -> Vec<String> {
    let names = typed.iter().flat_map(|line| line.split(separators)).map(str::trim);
    names.filter(|name| !name.is_empty()).map(str::to_owned).collect()
}

fn raters(draft: &Task) -> Vec<String> {
    listed(&draft.raters, &[',', '、', '，', ';'])
}

/// A draft's overlap of 0 is everyone.
fn finished(
    draft: &Task,
    mut questions: Vec<Question>,
    mut dialogues: Vec<TaskDialogue>,
    sample: usize,
) -> Result<Task> {
    let raters = raters(draft);
    let overlap =
        Some(draft.overlap).filter(|overlap| (1..raters.len()).contains(overlap)).unwrap_or(raters.len().max(1));
    for question in &mut questions {
        question.name = question.name.trim().to_owned();
        if let Form::Choice { options } = &mut question.form {
            *options = listed(options, &[]);
        }
    }
    if sample < dialogues.len() {
        Random::new(draft.seed.into()).shuffle(&mut dialogues);
        dialogues.truncate(sample);
    }
    Task { raters, overlap, questions, dialogues, ..draft.clone() }.with_id()
}

fn first_draft(text: &Text) -> Task {
    Task {
        title: text.get("task-default-title"),
        instructions: text.get("task-default-instructions"),
        seed: 1,
        questions: PRESETS[..2].iter().map(|name| preset(name, text)).collect(),
        ..Task::default()
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub dialogues: Option<ByAddress<Vec<Rc<Dialogue>>>>,
    /// Raters compare two rerankers' replies, and rate no corpus.
    pub is_comparison: bool,
}

#[component]
pub fn Builder(Props { dialogues, is_comparison }: &Props) -> Html {
    let (text, kept, pairs) = (use_text(), use_stored(part!(task_draft)), use_state(|| None::<ByAddress<Pairs>>));
    let (sample, made) = (use_state_eq(|| usize::MAX), use_state(|| None));
    let comparison_prompt = use_state(|| None);
    let draft = (*kept).clone().unwrap_or_else(|| first_draft(&text));
    let change = Changer(kept.setter(), draft.clone());
    let speakers = use_memo(dialogues.clone(), |dialogues| {
        let turns = dialogues.iter().flat_map(|dialogues| dialogues.iter()).flat_map(|dialogue| &dialogue.turns);
        let names: std::collections::BTreeSet<&String> = turns.map(|turn| &turn.speaker).collect();
        if names.len() <= NAMED_SPEAKERS { names.into_iter().cloned().collect() } else { Vec::new() }
    });

    let prompt: String = (*comparison_prompt).clone().unwrap_or_else(|| text.get("preset-comparison-prompt"));
    let (from_corpus, from_pairs) =
        (dialogues.clone().filter(|_| !*is_comparison), (*pairs).clone().filter(|_| *is_comparison));
    let available = from_corpus.as_ref().map(|all| all.len()).or(from_pairs.as_ref().map(|pairs| pairs.cases.len()));
    // A task on show is always the one that the form describes.
    let inputs = (draft.clone(), from_corpus, from_pairs, *sample, prompt.clone());
    let shown = made.as_ref().filter(|(made_from, _)| *made_from == inputs).map(|(_, outcome)| outcome);
    let shown: Option<std::result::Result<ByAddress<Task>, Message>> = shown.cloned();
    let make = move |_| {
        let (draft, corpus, pairs, sample, prompt) = &inputs;
        let (questions, dialogues) = match pairs {
            Some(pairs) => {
                let form = Form::Comparison { systems: pairs.systems.clone() };
                let name = pairs.systems.join(" vs ");
                (
                    vec![Question {
                        name,
                        prompt: prompt.clone(),
                        per: Per::Dialogue,
                        rated: RatedSpeaker::Each,
                        form,
                    }],
                    pairs.cases.clone(),
                )
            }
            None => {
                let all = corpus.iter().flat_map(|all| all.iter());
                (
                    draft.questions.clone(),
                    all.map(|dialogue| TaskDialogue::new(&dialogue.id, &dialogue.turns)).collect(),
                )
            }
        };
        let outcome = finished(draft, questions, dialogues, *sample).map(Rc::new).map(ByAddress).map_err(Message::from);
        outcome.iter().for_each(save);
        made.set(Some((inputs.clone(), outcome)));
    };

    let question = |(index, question): (usize, &Question)| {
        let on_change =
            change.by(move |task, changed: Option<Question>| drop(task.questions.splice(index..=index, changed)));
        html! {
            <QuestionForm number={index + 1} question={question.clone()} speakers={(*speakers).clone()} {on_change} />
        }
    };
    let add = |name: &'static str| {
        let mut added = preset(name, &text);
        let is_free = |name: &String| draft.questions.iter().all(|question| name_key(&question.name) != *name);
        added.name = [name.to_owned()]
            .into_iter()
            .chain((2..).map(|count| format!("{name} {count}")))
            .find(is_free)
            .unwrap_or_default();
        html! {
            <button onclick={change.by(move |task, _| task.questions.push(added.clone()))}>
                { "+ " }
                { text.of("preset", name) }
            </button>
        }
    };
    let overlaps = [(0, text.get("task-overlap-all"))]
        .into_iter()
        .chain((1..raters(&draft).len()).map(|count| (count, count.to_string())));
    let sizes = SAMPLE_SIZES
        .into_iter()
        .filter(|&size| Some(size) < available)
        .map(|size| (size, text.with("task-sample-of", [("count", size.into())])));
    let all = (usize::MAX, text.with("task-sample-all", [("count", available.unwrap_or(0).into())]));
    html! {
        <>
            <div class="stack" hidden={!*is_comparison}>
                <Comparisons on_pairs={pairs.setter().to_callback()} />
                <TextField
                    wide=true
                    label={text.get("question-prompt")}
                    value={prompt}
                    on_change={comparison_prompt.setter().to_callback().reform(Some)}
                />
            </div>
            if !*is_comparison {
                { for draft.questions.iter().enumerate().map(question) }
                <div class="actions">{ for PRESETS.map(add) }</div>
            }
            <section
                class="card stack"
            >
                <TextField
                    wide=true
                    label={text.get("task-name")}
                    value={draft.title.clone()}
                    on_change={change.by(|task, title| task.title = title)}
                />
                <TextField
                    wide=true
                    rows=3
                    label={text.get("task-instructions")}
                    value={draft.instructions.clone()}
                    on_change={change.by(|task, instructions| task.instructions = instructions)}
                />
                <TextField
                    wide=true
                    rows=2
                    label={text.get("task-raters")}
                    value={draft.raters.join("\n")}
                    on_change={change.by(|task, lines: String| task.raters = lines.split('\n').map(str::to_owned).collect())}
                />
                <div class="fields">
                    <Select<usize>
                        id="task-overlap"
                        label={text.get("task-overlap")}
                        options={overlaps.collect::<Vec<_>>()}
                        value={draft.overlap}
                        on_change={change.by(|task, overlap| task.overlap = overlap)}
                    />
                    <Select<usize>
                        id="task-sample"
                        label={text.get("task-sample")}
                        options={[all].into_iter().chain(sizes).collect::<Vec<_>>()}
                        value={*sample}
                        on_change={sample.setter().to_callback()}
                    />
                    <TextField
                        label={text.get("task-seed")}
                        value={draft.seed.to_string()}
                        on_change={change.by(|task, seed: String| task.seed = format!("0{}", seed.trim()).parse().unwrap_or(task.seed))}
                    />
                </div>
            </section>
            <div class="actions">
                <button class="primary" disabled={available.is_none()} onclick={make}>{ text.get("task-make") }</button>
                if available.is_none() { <span class="caption">{ text.get("task-needs-input") }</span> }
            </div>
            <Alert message={shown.clone().and_then(|outcome| outcome.err())} />
            if let Some(Ok(task)) = shown { <Made {task} /> }
        </>
    }
}

struct Changer(UseStateSetter<Option<Task>>, Task);

impl Changer {
    fn by<V: 'static>(&self, apply: impl Fn(&mut Task, V) + 'static) -> Callback<V> {
        let (kept, draft) = (self.0.clone(), self.1.clone());
        Callback::from(move |value| {
            let mut draft = draft.clone();
            apply(&mut draft, value);
            kept.set(Some(draft));
        })
    }
}

fn file_name(task: &Task) -> String {
    format!("entrain-task-{}.json", file_part(&task.title))
}

fn save(task: &ByAddress<Task>) {
    let project = Project { tasks: vec![task.0.clone()], ..Project::default() };
    browser::save_text(&file_name(task), "application/json", &project.to_json());
}

#[derive(Properties, PartialEq)]
struct MadeProps {
    task: ByAddress<Task>,
}

#[component]
fn Made(MadeProps { task }: &MadeProps) -> Html {
    let text = use_text();
    let anyone = task.raters.is_empty().then(|| text.get("task-anyone"));
    let load = |rater: &String| vec![rater.clone(), task.steps_for(rater).len().to_string()];
    let site = browser::site_address();
    html! {
        <section class="card stack" role="status">
            <h2>{ text.with("task-made", [("count", task.items().len().into())]) }</h2>
            { figures_table(&[text.get("task-rater"), text.get("task-items")], task.raters.iter().chain(&anyone).take(NAMED_SPEAKERS).map(load)) }
            <p>{ text.get("task-send") }</p>
            <p class="signature">{ format!("{site}?task={}#rate", file_name(task)) }</p>
        </section>
    }
}
