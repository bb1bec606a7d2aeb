//! How the files were read, and the choices that change it.

use std::collections::HashSet;

use entrain_core::corpus::{Corpus, FileReport};
use entrain_core::notice::Message;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::columns::Columns;
use super::source::Source;
use crate::controls::{Check, Select, change};
use crate::job::ByAddress;
use crate::open_file::ENCODINGS;
use crate::status::Notices;
use crate::table::figures_table;
use crate::text::{Text, use_text};

const SHOWN_ERRORS: usize = 5;
const SHOWN_FILES: usize = 200;
const SHOWN_SPEAKERS: usize = 24;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub corpus: ByAddress<Corpus>,
    pub source: UseStateHandle<Source>,
}

#[component]
pub fn Preview(Props { corpus, source }: &Props) -> Html {
    let text = use_text();
    let files: Vec<&FileReport> = corpus.files.iter().chain(&corpus.ratings).collect();
    // Each kind of notice is told once here, and the table has every file's.
    let mut told = HashSet::new();
    let named =
        |file: &FileReport, notice: &Message| notice.clone().in_file(if files.len() > 1 { &file.name } else { "" });
    let notices = files.iter().flat_map(|file| file.notices.iter().map(|notice| named(file, notice)));
    let notices: Vec<Message> = notices.filter(|notice| told.insert(notice.code.clone())).collect();
    let with_grid = corpus.files.iter().filter(|file| file.grid.is_some()).min_by_key(|file| file.error.is_none());
    let needs_columns = with_grid.is_some_and(|file| file.error.is_some());

    let line = |file: &&FileReport| {
        let remarks =
            file.error.iter().chain(&file.label_error).chain(&file.notices).map(|message| text.message(message));
        let format = file.format.map(|format| text.of("format", format)).unwrap_or_default();
        vec![
            file.name.clone(),
            format,
            file.dialogues.to_string(),
            file.turns.to_string(),
            remarks.collect::<Vec<_>>().join(" · "),
        ]
    };
    let header = ["file", "format", "dialogues", "turns", "remarks"].map(|name| text.of("preview", name));
    let rename = |(place, name): (usize, &String)| {
        let old = name.clone();
        let onchange = change(source, move |source, event: Event| {
            source.options.renames.insert(old.clone(), event.target_unchecked_into::<HtmlInputElement>().value());
        });
        html! {
            <span class="field">
                <span dir="auto">{ name }{ " →" }</span>
                <input
                    type="text"
                    size="10"
                    aria-label={text.with("rename", [("number", (place + 1).into())])}
                    value={source.options.renames.get(name).cloned().unwrap_or_default()}
                    {onchange}
                />
            </span>
        }
    };
    let counts = [
        ("files", corpus.files.len().into()),
        ("dialogues", corpus.dialogues.len().into()),
        ("speakers", corpus.speakers.len().into()),
    ];
    html! {
        <>
            { errors(&files, source, &text) }
            <Notices {notices} />
            if corpus.questions.len() > 1 {
                <Select<Option<String>>
                    id="question"
                    label={text.get("question")}
                    options={[(None, "–".to_owned())].into_iter().chain(corpus.questions.iter().take(SHOWN_FILES).map(|name| (Some(name.clone()), name.clone()))).collect::<Vec<_>>()}
                    value={source.options.question.clone()}
                    on_change={change(source, |source, question| source.options.question = question)}
                />
            }
            <details
                class="preview"
                open={needs_columns || !source.options.columns.is_empty()}
            >
                <summary>{ text.with("preview-summary", counts) }</summary>
                <div class="card stack">
                    <div class="files">{ figures_table(&header, files.iter().take(SHOWN_FILES).map(line)) }</div>
                    if let Some(grid) = with_grid.and_then(|file| file.grid.clone()) {
                        <Columns {grid} source={source.clone()} />
                    }
                    <div
                        class="fields"
                    >
                        <Check
                            label={text.get("merge")}
                            value={source.options.merge}
                            on_change={change(source, |source, merge| source.options.merge = merge)}
                        />
                        <Check
                            label={text.get("mask")}
                            value={source.options.mask}
                            on_change={change(source, |source, mask| source.options.mask = mask)}
                        />
                    </div>
                    <div class="fields">
                        <span class="caption">{ text.get("rename-speakers") }</span>
                        { for corpus.speakers.iter().take(SHOWN_SPEAKERS).enumerate().map(rename) }
                    </div>
                </div>
            </details>
        </>
    }
}

fn errors(files: &[&FileReport], source: &UseStateHandle<Source>, text: &Text) -> Html {
    let errors: Vec<&Message> = files.iter().filter_map(|file| file.error.as_ref()).collect();
    let misencoded: Vec<String> =
        errors.iter().filter(|error| error.code == "encoding").filter_map(|error| error.file.clone()).collect();
    let read_as = |encoding: &'static str| {
        let names = misencoded.clone();
        let onclick = change(source, move |source, _| {
            let failed = source
                .files
                .iter_mut()
                .chain(&mut source.ratings)
                .filter(|picked| names.iter().any(|name| name.starts_with(&picked.path)));
            failed.for_each(|picked| picked.encoding = Some(encoding));
        });
        html! { <button {onclick}>{ text.with("read-as", [("encoding", encoding.into())]) }</button> }
    };
    html! {
        if !errors.is_empty() {
            <div class="message error stack" role="alert">
                { for errors.iter().take(SHOWN_ERRORS).map(|error| html! { <p>{ text.message(error) }</p> }) }
                if errors.len() > SHOWN_ERRORS {
                    <p>{ text.with("more-errors", [("count", (errors.len() - SHOWN_ERRORS).into())]) }</p>
                }
                if !misencoded.is_empty() {
                    <div class="actions">{ for ENCODINGS.map(read_as) }</div>
                }
            </div>
        }
    }
}
