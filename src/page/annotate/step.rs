//! One decision: what is asked, and the answers to choose from.

use entrain_rating::annotate::session::{Action, RatingSession, State};
use entrain_rating::annotate::task::Form;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::excerpt::Excerpt;
use crate::controls::{ReformIf, area_value, is_composing, on_shortcut};
use crate::job::ByAddress;
use crate::text::Text;

pub struct Handlers {
    pub act: Callback<Action>,
    pub type_note: Callback<String>,
    /// What takes the focus when the step changes, so that a screen reader reads it out.
    pub focus: NodeRef,
}

pub fn step(sitting: &RatingSession, Handlers { act, type_note, focus }: &Handlers, text: &Text) -> Html {
    let (step, task) = (&sitting.steps[sitting.position], &sitting.task);
    let (question, item) = (&task.questions[step.question], &step.item);
    let given = if let State::Answered(value) = &sitting.states[sitting.position] { Some(value) } else { None };
    let option = |(index, value): (usize, String)| {
        // The second click of a double click would answer the next item unseen.
        let onclick = act.reform_if(move |event: MouseEvent| (event.detail() < 2).then_some(Action::Pick(index)));
        let label = match &question.form {
            Form::Scale { low, .. } if index == 0 => low.clone(),
            Form::Scale { points, high, .. } => {
                if index + 1 == *points {
                    high.clone()
                } else {
                    String::new()
                }
            }
            Form::Comparison { .. } => match task.dialogues[step.dialogue].replies.as_ref().filter(|_| index < 2) {
                Some(replies) => replies[index ^ usize::from(step.is_flipped)].clone(),
                None => text.get("rate-tie"),
            },
            _ => value.clone(),
        };
        html! {
            <button
                aria-pressed={(given == Some(&value)).to_string()}
                aria-keyshortcuts={(index + 1).to_string()}
                {onclick}
            >
                <kbd>{ index + 1 }</kbd>
                { " " }
                <span dir="auto">{ label }</span>
            </button>
        }
    };
    let subject = match (&item.speaker, item.turn) {
        (Some(name), Some(_)) => text.with("rate-turn-of", [("name", name.as_str().into())]),
        (Some(name), None) => text.with("rate-side-of", [("name", name.as_str().into())]),
        _ => text.get("rate-replies"),
    };
    let prompt = if question.prompt.trim().is_empty() { &question.name } else { &question.prompt };
    let is_note = question.form == Form::Note;
    let confirm = on_shortcut(act.reform(|()| Action::Confirm));
    let onkeydown = move |event: KeyboardEvent| match event.key() == "Escape" && !is_composing(&event) {
        true => drop(event.target_unchecked_into::<HtmlElement>().blur()),
        false => confirm.emit(event),
    };
    html! {
        <>
            <Excerpt
                task={ByAddress(task.clone())}
                dialogue={step.dialogue}
                turn={item.turn}
                speaker={item.speaker.clone()}
            />
            <div
                key={sitting.position}
                class="decision"
                role="group"
                aria-labelledby="asked"
                data-question={item.question.clone()}
            >
                <h2
                    id="asked"
                    tabindex="-1"
                    aria-describedby={item.turn.map(|_| "rated-turn")}
                    ref={if is_note { NodeRef::default() } else { focus.clone() }}
                >
                    <span class="caption">{ subject }</span>
                    { " " }
                    <span dir="auto">{ prompt }</span>
                </h2>
                if is_note {
                    <textarea
                        ref={focus}
                        rows="3"
                        aria-labelledby="asked"
                        aria-describedby={item.turn.map(|_| "rated-turn")}
                        value={sitting.draft.as_ref().or(given).cloned().unwrap_or_default()}
                        oninput={type_note.reform(area_value)}
                        {onkeydown}
                    />
                    <div class="actions">
                        <button class="primary" onclick={act.reform(|_| Action::Confirm)}>
                            { text.get("rate-keep-note") }
                        </button>
                        <span class="caption">{ text.get("key-note-hint") }</span>
                    </div>
                } else {
                    <div class={classes!("options", entrain_core::choice::name_of(question.form.kind()))}>
                        { for sitting.options().into_iter().enumerate().map(option) }
                    </div>
                }
            </div>
        </>
    }
}
