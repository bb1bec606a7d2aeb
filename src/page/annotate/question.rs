//! The form for one question of a task.

use entrain_rating::annotate::task::{Form, Kind, MAX_OPTIONS, Per, Question, RatedSpeaker};
use yew::prelude::*;

use crate::controls::{Select, TextField};
use crate::text::{Text, use_text};

pub const PRESETS: [&str; 4] = ["preference", "similarity", "choice", "note"];

/// The first two are the style paper's questions.
pub fn preset(name: &str, text: &Text) -> Question {
    let word = |part: &str| text.get(&format!("preset-{name}-{part}"));
    let (per, form) = match name {
        "choice" => (Per::Turn, Form::Choice { options: word("options").split(", ").map(str::to_owned).collect() }),
        "note" => (Per::Dialogue, Form::Note),
        _ => (
            if name == "preference" { Per::Dialogue } else { Per::Turn },
            Form::Scale { points: 5, low: word("low"), high: word("high") },
        ),
    };
    Question { name: name.to_owned(), prompt: word("prompt"), per, rated: RatedSpeaker::Second, form }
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
    fn edit<V: 'static>(&self, apply: impl Fn(&mut Question, V) + 'static) -> Callback<V> {
        let question = self.question.clone();
        self.on_change.reform(move |value| {
            let mut question = question.clone();
            apply(&mut question, value);
            Some(question)
        })
    }

    fn scale<V: 'static>(&self, apply: fn((&mut usize, &mut String, &mut String), V)) -> Callback<V> {
        self.edit(move |question, value| {
            if let Form::Scale { points, low, high } = &mut question.form {
                apply((points, low, high), value);
            }
        })
    }
}

#[component]
pub fn QuestionForm(props: &Props) -> Html {
    let (text, Props { number, question, speakers, on_change }) = (use_text(), props);
    let id = |part: &str| format!("question-{number}-{part}");
    let by_place = [RatedSpeaker::Second, RatedSpeaker::First, RatedSpeaker::Each]
        .map(|rated| (rated.clone(), text.of("rated", rated)));
    let chosen = if let RatedSpeaker::Named(name) = &question.rated {
        Some(name).filter(|name| !speakers.contains(name))
    } else {
        None
    };
    let by_name = speakers.iter().chain(chosen).map(|name| (RatedSpeaker::Named(name.clone()), name.clone()));
    let kind: Kind = question.form.kind();
    html! {
        <fieldset class="card stack question">
            <legend class="unseen">{ text.with("question-number", [("number", (*number).into())]) }</legend>
            <div class="fields">
                <strong>{ number }{ ". " }{ text.of("kind", kind) }</strong>
                <TextField
                    label={text.get("question-name")}
                    value={question.name.clone()}
                    on_change={props.edit(|question, name| question.name = name)}
                />
                <Select<Per>
                    id={id("per")}
                    label={text.get("question-per")}
                    options={[Per::Turn, Per::Dialogue].map(|per| (per, text.of("per", per))).to_vec()}
                    value={question.per}
                    on_change={props.edit(|question, per| question.per = per)}
                />
                <Select<RatedSpeaker>
                    id={id("rated")}
                    label={text.get("question-rated")}
                    options={by_place.into_iter().chain(by_name).collect::<Vec<_>>()}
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
            if let Form::Scale { points, low, high } = &question.form {
                <div class="fields">
                    <Select<usize>
                        id={id("points")}
                        label={text.get("question-points")}
                        options={(2..=MAX_OPTIONS).map(|points| (points, format!("1–{points}"))).collect::<Vec<_>>()}
                        value={*points}
                        on_change={props.scale(|(points, ..), value| *points = value)}
                    />
                    <TextField
                        label={text.get("question-low")}
                        value={low.clone()}
                        on_change={props.scale(|(_, low, _), value| *low = value)}
                    />
                    <TextField
                        label={text.get("question-high")}
                        value={high.clone()}
                        on_change={props.scale(|(.., high), value| *high = value)}
                    />
                </div>
            }
            if let Form::Choice { options } = &question.form {
                <TextField
                    wide=true
                    rows=3
                    label={text.get("question-options")}
                    value={options.join("\n")}
                    on_change={props.edit(|question, lines: String| question.form = Form::Choice { options: lines.split('\n').map(str::to_owned).collect() })}
                />
            }
        </fieldset>
    }
}
