//! A lesson's texts. What the reader types is kept with their work, and a ready-made text replaces it with Undo.

use std::collections::BTreeMap;

use entrain_work::{Area, Part, Workspace, parts};
use yew::prelude::*;

use super::Lesson;
use crate::nothing::nothing;
use crate::storage::session::{use_tab_session, use_watched};
use crate::text::{Text, use_text};

/// By `LESSON/LOCALE/FIELD`.
const TYPED: Part<BTreeMap<String, String>> = Part::made(Area::Learn, "typed");

pub struct LessonText {
    pub content: String,
    pub on_type: Callback<String>,
    /// Takes a ready-made text.
    pub on_choose: Callback<String>,
}

fn prefix(lesson: Lesson, text: &Text) -> String {
    format!("{}/{}/", lesson.name(), text.locale.code())
}

fn has_typed(workspace: &Workspace, prefix: &str) -> bool {
    workspace.get(TYPED).keys().any(|key| key.starts_with(prefix))
}

fn set_typed_aside(workspace: &mut Workspace, prefix: &str) {
    if has_typed(workspace, prefix) {
        workspace.set_aside(Area::Learn);
        workspace.update(TYPED, |typed| typed.retain(|key, _| !key.starts_with(prefix)));
    }
}

#[hook]
pub fn use_lesson_text(lesson: Lesson, field: &str, start: String) -> LessonText {
    let text = use_text();
    let session = use_tab_session();
    let key = prefix(lesson, &text) + field;
    let ready_made = use_state(|| start);
    let typed = use_watched(&session, {
        let key = key.clone();
        move |workspace| workspace.get(TYPED).get(&key).cloned()
    });
    let on_type = session.callback({
        let key = key.clone();
        let name = text.of("view", lesson.name());
        move |workspace, content| {
            workspace.update(TYPED, |typed| drop(typed.insert(key.clone(), content)));
            workspace.set(parts::name(Area::Learn), name.clone());
        }
    });
    let set_ready_made = ready_made.setter();
    let on_choose = Callback::from(move |content| {
        session.change(|workspace| set_typed_aside(workspace, &key));
        set_ready_made.set(content);
    });
    LessonText { content: typed.unwrap_or_else(|| (*ready_made).clone()), on_type, on_choose }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lesson: Lesson,
}

/// Shown once the reader has typed in the lesson.
#[component]
pub fn StartAgain(&Props { lesson }: &Props) -> Html {
    let text = use_text();
    let session = use_tab_session();
    let prefix = prefix(lesson, &text);
    let is_shown = use_watched(&session, {
        let prefix = prefix.clone();
        move |workspace| has_typed(workspace, &prefix)
    });
    let onclick = session.callback(move |workspace, _| set_typed_aside(workspace, &prefix));
    html! {
        if is_shown {
            <div class="actions"><button class="quiet" {onclick}>{ text.get("learn-start-again") }</button></div>
        } else {
            { nothing() }
        }
    }
}
