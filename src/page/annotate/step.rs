//! One decision: what is asked, and the answers to choose from.

use entrain_core::choice::name_of;
use entrain_rating::annotate::answer::Item;
use entrain_rating::annotate::session::{Action, RatingSession, State};
use entrain_rating::annotate::task::Form;
use yew::prelude::*;

use super::excerpt::Excerpt;
use crate::controls::{ReformIf, area_value, focus, is_composing, on_shortcut};
use crate::job::ByAddress;
use crate::text::Text;

#[derive(Clone)]
pub struct Handlers {
    pub act: Callback<Action>,
    /// Gets the position of the step, and the text.
    pub type_note: Callback<(usize, String)>,
    /// What takes the focus when the step changes, so that a screen reader reads it out.
    pub heading: NodeRef,
    pub note_box: NodeRef,
}

pub fn step(session: &RatingSession, handlers: &Handlers, text: &Text) -> Html {
    let step = &session.steps[session.position];
    let question = &session.task.questions[step.question];
    let item = &step.item;
    let prompt = match question.form {
        _ if !question.prompt.trim().is_empty() => question.prompt.clone(),
        // Its name may name the systems.
        Form::Comparison { .. } => text.get("preset-comparison-prompt"),
        _ => question.name.clone(),
    };
    let is_note = question.form == Form::Note;
    let numbers = [("number", (session.position + 1).into()), ("total", session.steps.len().into())];
    html! {
        <>
            <p class="caption">
                { text.with("rate-item", numbers) }
                if session.states[session.position] == State::Skipped { { " · " }{ text.get("rate-was-skipped") } }
            </p>
            <Excerpt
                task={ByAddress(session.task.clone())}
                dialogue={step.dialogue}
                turn={item.turn}
                speaker={item.speaker.clone()}
            />
            <div
                key={session.position}
                class="decision"
                role="group"
                aria-labelledby="asked"
            >
                <h2
                    id="asked"
                    tabindex="-1"
                    aria-describedby={item.turn.map(|_| "rated-turn")}
                    ref={&handlers.heading}
                >
                    <span class="caption">{ subject(item, text) }</span>
                    { " " }
                    <span dir="auto">{ prompt }</span>
                </h2>
                if is_note {
                    { note_box(session, handlers, text) }
                } else {
                    <div class={classes!("options", name_of(question.form.kind()))}>
                        { for option_buttons(session, &handlers.act, text) }
                    </div>
                }
            </div>
        </>
    }
}

fn subject(item: &Item, text: &Text) -> String {
    match (&item.speaker, item.turn) {
        (Some(name), Some(_)) => text.with("rate-turn-of", [("name", name.as_str().into())]),
        (Some(name), None) => text.with("rate-side-of", [("name", name.as_str().into())]),
        (None, _) => text.get("rate-replies"),
    }
}

fn note_box(session: &RatingSession, handlers: &Handlers, text: &Text) -> Html {
    let saved = session.states[session.position].value();
    let value = session.draft.as_ref().or(saved).cloned().unwrap_or_default();
    let confirm = on_shortcut(handlers.act.reform(|()| Action::Confirm));
    let position = session.position;
    let heading = handlers.heading.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" && !is_composing(&event) {
            focus(&heading);
        } else {
            confirm.emit(event);
        }
    };
    html! {
        <>
            <textarea
                ref={&handlers.note_box}
                rows="3"
                aria-labelledby="asked"
                aria-describedby={session.steps[session.position].item.turn.map(|_| "rated-turn")}
                {value}
                oninput={handlers.type_note.reform(move |event| (position, area_value(event)))}
                {onkeydown}
            />
            <div class="actions">
                <button class="primary" onclick={handlers.act.reform(|_| Action::Confirm)}>
                    { text.get("rate-keep-note") }
                </button>
                <span class="caption">{ text.get("key-note-hint") }</span>
            </div>
        </>
    }
}

fn option_buttons(session: &RatingSession, act: &Callback<Action>, text: &Text) -> Vec<Html> {
    let given = session.states[session.position].value();
    let mut buttons = Vec::new();
    for (index, value) in session.options().iter().enumerate() {
        // The second click of a double click would answer the next item unseen.
        let onclick = act.reform_if(move |click: MouseEvent| (click.detail() < 2).then_some(Action::Pick(index)));
        let is_given = given == Some(value);
        buttons.push(html! {
            <button aria-pressed={is_given.to_string()} aria-keyshortcuts={(index + 1).to_string()} {onclick}>
                <kbd>{ index + 1 }</kbd>
                { " " }
                <span dir="auto">{ option_label(session, index, value, text) }</span>
            </button>
        });
    }
    buttons
}

fn option_label(session: &RatingSession, index: usize, value: &str, text: &Text) -> String {
    let step = &session.steps[session.position];
    match &session.task.questions[step.question].form {
        Form::Scale { low, .. } if index == 0 => low.clone(),
        Form::Scale { points, high, .. } if index + 1 == *points => high.clone(),
        Form::Scale { .. } => String::new(),
        Form::Comparison { systems } => {
            let side = systems.iter().position(|system| system == value);
            match (side, &session.task.dialogues[step.dialogue].replies) {
                (Some(side), Some(replies)) => replies[side].clone(),
                _ => text.get("rate-tie"),
            }
        }
        Form::Choice { .. } | Form::Note => value.to_owned(),
    }
}
