//! A sentence that the reader edits, and ready-made ones to try in its place.

use std::rc::Rc;

use entrain_core::dialogue::{Dialogue, Turn};
use yew::prelude::*;

use super::Lesson;
use super::typed::{LessonText, use_lesson_text};
use crate::controls::TextField;
use crate::text::{Text, use_text};

pub struct Sentence {
    pub content: String,
    pub field: Html,
    on_choose: Callback<String>,
}

/// It starts as the message `LESSON-ROLE`, and is labelled with `learn-ROLE`.
#[hook]
pub fn use_sentence(lesson: Lesson, role: &str) -> Sentence {
    let text = use_text();
    let LessonText { content, on_type, on_choose } = use_lesson_text(lesson, role, text.of(lesson.name(), role));
    let field =
        html! { <TextField label={text.of("learn", role)} value={content.clone()} on_change={on_type} wide=true /> };
    Sentence { content, field, on_choose }
}

impl Sentence {
    /// A button for each line of the message `LESSON-tries`.
    pub fn tries(&self, lesson: Lesson, text: &Text) -> Html {
        let button = |line: &str| {
            let content = line.to_owned();
            let is_chosen = self.content == line;
            let onclick = self.on_choose.reform(move |_| content.clone());
            html! { <button aria-pressed={is_chosen.to_string()} {onclick}>{ line }</button> }
        };
        html! {
            <div class="actions tries">
                <span class="caption">{ text.get("learn-ready-made") }</span>
                { for text.of(lesson.name(), "tries").lines().map(button) }
            </div>
        }
    }

    /// A dialogue in which this answers `partner`.
    pub fn answering(&self, partner: &Sentence, id: &str) -> Rc<Dialogue> {
        Rc::new(Dialogue::new(id, vec![Turn::new("A", &partner.content), Turn::new("B", &self.content)]))
    }
}
