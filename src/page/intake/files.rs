//! Each file's own reading, under its name.

use entrain_core::corpus::{ColumnChoice, Corpus, FileReport};
use entrain_work::corpus::{Sources, intake};
use yew::prelude::*;

use super::columns::Columns;
use crate::job::ByAddress;
use crate::storage::session::use_tab_session;
use crate::text::{Text, use_text};

const FILES_AT_A_TIME: usize = 200;
/// More open grids than this would bury the page.
const OPENED_FILES: usize = 3;

/// Whether the user should look at the file's reading before they trust the scores.
pub fn needs_a_look(file: &FileReport) -> bool {
    file.grid.is_some() && (file.error.is_some() || file.is_doubtful)
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub corpus: ByAddress<Corpus>,
    pub sources: Sources,
}

#[component]
pub fn Files(Props { corpus, sources }: &Props) -> Html {
    let text = use_text();
    let shown_count = use_state_eq(|| FILES_AT_A_TIME);
    let mut entries = Vec::new();
    let mut opened = 0;
    for (place, file) in corpus.files.iter().chain(&corpus.ratings).enumerate() {
        let choice = sources.columns.get(&file.name).cloned();
        let starts_open = opened < OPENED_FILES && (corpus.files.len() == 1 || needs_a_look(file) || choice.is_some());
        if starts_open {
            opened += 1;
        }
        if place < *shown_count || starts_open {
            let is_ratings = place == corpus.files.len();
            entries.push(html! {
                <File key={format!("{place} {}", file.name)} {place} file={file.clone()} {is_ratings} {choice} {starts_open} />
            });
        }
    }
    let hidden_count = corpus.files.len().saturating_sub(*shown_count);
    html! {
        <>
            <ul class="readings-by-file">{ for entries }</ul>
            if hidden_count > 0 {
                <div class="actions">
                    <button onclick={move |_| shown_count.set(*shown_count * 4)}>
                        { text.with("more-files", [("count", hidden_count.into())]) }
                    </button>
                </div>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct FileProps {
    place: usize,
    file: FileReport,
    is_ratings: bool,
    choice: Option<ColumnChoice>,
    starts_open: bool,
}

#[component]
fn File(FileProps { place, file, is_ratings, choice, starts_open }: &FileProps) -> Html {
    let text = use_text();
    let session = use_tab_session();
    let is_open = use_state_eq(|| *starts_open);
    let name = file.name.clone();
    let on_change = session.callback(move |workspace, choice: Option<ColumnChoice>| {
        intake::change_reading(workspace, |sources| {
            match choice {
                Some(choice) => sources.columns.insert(name.clone(), choice),
                None => sources.columns.remove(&name),
            };
        });
    });
    let toggle = {
        let is_open = is_open.clone();
        move |_| is_open.set(!*is_open)
    };
    html! {
        <li class="stack" data-file={file.name.clone()}>
            <div class="actions">
                <strong dir="auto">{ file_name(file, &text) }</strong>
                <span class="caption">{ facts(file, *is_ratings, choice.is_some(), &text) }</span>
                if file.grid.is_some() {
                    <button class="quiet apart" aria-expanded={is_open.to_string()} onclick={toggle}>
                        { text.get("file-columns") }
                    </button>
                } else if choice.is_some() {
                    <button onclick={on_change.reform(|_| None)}>{ text.get("read-automatically") }</button>
                }
            </div>
            for remark in file.error.iter().chain(&file.label_error).chain(&file.notices) {
                <p class="caption">{ text.message(remark) }</p>
            }
            if let Some(grid) = file.grid.clone().filter(|_| *is_open) {
                <Columns place={*place} {grid} choice={choice.clone()} {on_change} />
            }
        </li>
    }
}

pub fn file_name(file: &FileReport, text: &Text) -> String {
    if file.name.is_empty() { text.get("file-unnamed") } else { file.name.clone() }
}

fn facts(file: &FileReport, is_ratings: bool, has_choice: bool, text: &Text) -> String {
    if is_ratings {
        return text.get("file-ratings");
    }
    let mut facts = Vec::new();
    if let Some(format) = file.format {
        facts.push(text.of("format", format));
    }
    facts.push(text.with("file-counts", [("dialogues", file.dialogues.into()), ("turns", file.turns.into())]));
    if has_choice {
        facts.push(text.get("file-own-columns"));
    }
    facts.join(" · ")
}
