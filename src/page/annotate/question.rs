//! The form for one question of a task.

use entrain_rating::annotate::task::{Form, MAX_OPTIONS, Per, Question, RatedSpeaker};
use yew::prelude::*;

use super::draft::lines;
use crate::controls::{Select, TextField};
use crate::text::{Text, use_text};

/// The first two are the style paper's questions.
pub const PRESETS: [&str; 4] = ["preference", "similarity", "choice", "note"];

pub fn preset(name: &str, text: &Text) -> Question {
    let wording = |part: &str| text.get(&format!("preset-{name}-{part}"));
    let form = match name {
        "choice" => Form::Choice { options: wording("options").split(", ").map(str::to_owned).collect() },
        "note" => Form::Note,
        _ => Form::Scale { points: 5, low: wording("low"), high: wording("high") },
    };
    let per = if name == "preference" || name == "note" { Per::Dialogue } else { Per::Turn };
    Question { name: name.to_owned(), prompt: wording("prompt"), per, rated: RatedSpeaker::Second, form }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub number: usize,
    pub question: Question,
    /// Those who can be picked by name.
    pub speakers: Vec<String>,
    /// `None` removes the question.
    pub on_change: Callback<Option<Question>>,
}

impl Props {
    /// A callback that changes one part of the question.
    fn edit<V: 'static>(&self, apply: impl Fn(&mut Question, V) + 'static) -> Callback<V> {
        let question = self.question.clone();
        self.on_change.reform(move |value| {
            let mut question = question.clone();
            apply(&mut question, value);
            Some(question)
        })
    }

    fn field_id(&self, part: &str) -> String {
        format!("question-{}-{part}", self.number)
    }

    /// A speaker who was chosen stays on offer when another corpus is opened.
    fn rated_speakers(&self, text: &Text) -> Vec<(RatedSpeaker, String)> {
        let mut options = Vec::new();
        for rated in [RatedSpeaker::Second, RatedSpeaker::First, RatedSpeaker::Each] {
            options.push((rated.clone(), text.of("rated", rated)));
        }
        let mut names = self.speakers.clone();
        if let RatedSpeaker::Named(name) = &self.question.rated
            && !names.contains(name)
        {
            names.push(name.clone());
        }
        for name in names {
            options.push((RatedSpeaker::Named(name.clone()), name));
        }
        options
    }
}

#[component]
pub fn QuestionForm(props: &Props) -> Html {
    let text = use_text();
    let Props { number, question, on_change, .. } = props;
    html! {
        <fieldset class="card stack question">
            <legend class="unseen">{ text.with("question-number", [("number", (*number).into())]) }</legend>
            <div class="fields">
                <strong>{ number }{ ". " }{ text.of("kind", question.form.kind()) }</strong>
                <TextField
                    label={text.get("question-name")}
                    value={question.name.clone()}
                    on_change={props.edit(|question, name| question.name = name)}
                />
                <Select<Per>
                    id={props.field_id("per")}
                    label={text.get("question-per")}
                    options={[Per::Turn, Per::Dialogue].map(|per| (per, text.of("per", per))).to_vec()}
                    value={question.per}
                    on_change={props.edit(|question, per| question.per = per)}
                />
                <Select<RatedSpeaker>
                    id={props.field_id("rated")}
                    label={text.get("question-rated")}
                    options={props.rated_speakers(&text)}
                    value={question.rated.clone()}
                    on_change={props.edit(|question, rated| question.rated = rated)}
                />
                <button type="button" class="quiet apart" onclick={on_change.reform(|_| None)}>
                    { text.get("remove") }
                </button>
            </div>
            <TextField
                wide=true
                label={text.get("question-prompt")}
                value={question.prompt.clone()}
                on_change={props.edit(|question, prompt| question.prompt = prompt)}
            />
            { scale_fields(props, &text) }
            if let Form::Choice { options } = &question.form {
                <TextField
                    wide=true
                    rows=3
                    label={text.get("question-options")}
                    value={options.join("\n")}
                    on_change={props.edit(set_options)}
                />
            }
        </fieldset>
    }
}

fn set_options(question: &mut Question, typed: String) {
    question.form = Form::Choice { options: lines(&typed) };
}

fn scale_fields(props: &Props, text: &Text) -> Html {
    let Form::Scale { points, low, high } = &props.question.form else { return html! {} };
    let sizes: Vec<(usize, String)> = (2..=MAX_OPTIONS).map(|points| (points, format!("1–{points}"))).collect();
    let set_points = props.edit(|question, value: usize| {
        if let Form::Scale { points, .. } = &mut question.form {
            *points = value;
        }
    });
    let set_low = props.edit(|question, value: String| {
        if let Form::Scale { low, .. } = &mut question.form {
            *low = value;
        }
    });
    let set_high = props.edit(|question, value: String| {
        if let Form::Scale { high, .. } = &mut question.form {
            *high = value;
        }
    });
    html! {
        <div class="fields">
            <Select<usize>
                id={props.field_id("points")}
                label={text.get("question-points")}
                options={sizes}
                value={*points}
                on_change={set_points}
            />
            <TextField label={text.get("question-low")} value={low.clone()} on_change={set_low} />
            <TextField label={text.get("question-high")} value={high.clone()} on_change={set_high} />
        </div>
    }
}
