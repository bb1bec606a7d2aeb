//! Choosing between the files' own ratings and the tables that were added, and among a table's questions.

use entrain_core::corpus::Corpus;
use entrain_work::corpus::{READ, TABLES, intake};
use yew::prelude::*;

use crate::controls::Select;
use crate::job::ByAddress;
use crate::nothing::nothing;
use crate::storage::session::{use_tab_session, use_watched};
use crate::text::use_text;

const SHOWN_QUESTIONS: usize = 200;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub corpus: ByAddress<Corpus>,
}

#[component]
pub fn RatingsChoice(Props { corpus }: &Props) -> Html {
    let text = use_text();
    let session = use_tab_session();
    let tables = use_watched(&session, |workspace| (*workspace.get(TABLES)).clone());
    if tables.all.is_empty() && corpus.questions.len() < 2 {
        return nothing();
    }

    let has_own = corpus.dialogues.iter().any(|dialogue| !dialogue.ratings.is_empty());
    let mut table_options = vec![(None, text.get(if has_own { "ratings-own" } else { "ratings-none" }))];
    for (place, table) in tables.all.iter().enumerate() {
        let namesakes = tables.all[..place].iter().filter(|other| other.file.path == table.file.path).count();
        let number = if namesakes > 0 { format!(" ({})", namesakes + 1) } else { String::new() };
        table_options.push((Some(place), format!("{}{number}", table.file.path)));
    }
    let choose_table = session.callback(|workspace, chosen| workspace.update(TABLES, |tables| tables.chosen = chosen));

    let mut question_options = vec![(None, "–".to_owned())];
    for name in corpus.questions.iter().take(SHOWN_QUESTIONS) {
        question_options.push((Some(name.clone()), name.clone()));
    }
    let question = match tables.in_use() {
        Some(table) => table.question.clone(),
        None => session.look(|workspace| workspace.get(READ).sources.question.clone()),
    };
    let choose_question = session.callback(|workspace, question: Option<String>| {
        let mut tables = (*workspace.get(TABLES)).clone();
        if let Some(table) = tables.in_use_mut() {
            table.question = question;
            workspace.set(TABLES, tables);
        } else {
            intake::change_reading(workspace, |sources| sources.question = question);
        }
    });
    html! {
        <div class="fields">
            if !tables.all.is_empty() {
                <Select<Option<usize>>
                    id="ratings"
                    label={text.get("ratings-in-use")}
                    options={table_options}
                    value={tables.chosen}
                    on_change={choose_table}
                />
            }
            if corpus.questions.len() > 1 {
                <Select<Option<String>>
                    id="question"
                    label={text.get("question")}
                    options={question_options}
                    value={question}
                    on_change={choose_question}
                />
            }
        </div>
    }
}
