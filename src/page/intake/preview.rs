//! How the files were read, and the choices that change it.

use std::collections::HashSet;
use std::rc::Rc;

use entrain_core::corpus::Corpus;
use entrain_core::notice::Message;
use entrain_work::Workspace;
use entrain_work::corpus::{self, Layout, SHAPE, Shape, SourceFile, intake};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::doubt::doubts;
use super::files::{Files, needs_a_look};
use crate::controls::Check;
use crate::job::ByAddress;
use crate::nothing::nothing;
use crate::open_file::ENCODINGS;
use crate::status::Notices;
use crate::storage::session::{TabSession, use_tab_session, use_watched};
use crate::text::{Text, use_text};

const SHOWN_ERRORS: usize = 5;
const SHOWN_SPEAKERS: usize = 24;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub corpus: ByAddress<Corpus>,
}

#[component]
pub fn Preview(Props { corpus }: &Props) -> Html {
    let text = use_text();
    let session = use_tab_session();
    let sources = use_watched(&session, intake::latest_sources);
    let shape = use_watched(&session, |workspace| (*workspace.get(SHAPE)).clone());
    // It opens when it is needed. Only the user closes it, so that a menu in it keeps the focus.
    let details = use_node_ref();
    use_effect_with((corpus.clone(), details.clone()), |(corpus, details)| {
        if let Some(details) = details.cast::<web_sys::Element>().filter(|_| corpus.files.iter().any(needs_a_look)) {
            details.set_attribute("open", "").ok();
        }
    });

    let reshape = |apply: fn(&mut Shape, bool)| {
        session.callback(move |workspace, is_on| workspace.update(SHAPE, |shape| apply(shape, is_on)))
    };
    let counts = [
        ("files", corpus.files.len().into()),
        ("dialogues", corpus.dialogues.len().into()),
        ("speakers", corpus.speakers.len().into()),
    ];
    html! {
        <>
            { errors(corpus, &session, &text) }
            { doubts(corpus, &text) }
            <Notices notices={notices(corpus)} />
            <details class="preview" ref={details}>
                <summary>{ text.with("preview-summary", counts) }</summary>
                <div class="card stack">
                    <Files corpus={corpus.clone()} {sources} />
                    <div class="fields">
                        <Check
                            label={text.get("merge")}
                            value={shape.merge}
                            on_change={reshape(|shape, merge| shape.merge = merge)}
                        />
                        <Check
                            label={text.get("mask")}
                            value={shape.mask}
                            on_change={reshape(|shape, mask| shape.mask = mask)}
                        />
                    </div>
                    <div class="fields">
                        <span class="caption">{ text.get("rename-speakers") }</span>
                        for (place, name) in corpus.speakers.iter().take(SHOWN_SPEAKERS).enumerate() {
                            { rename_field(place, name, &shape, &session, &text) }
                        }
                    </div>
                    <Edits />
                </div>
            </details>
        </>
    }
}

/// Each kind of notice once, but for those that are told with a doubtful reading. The list of files has them all.
fn notices(corpus: &Corpus) -> Vec<Message> {
    let has_several = corpus.files.len() > 1 || corpus.ratings.is_some();
    let mut told = HashSet::new();
    let mut notices = Vec::new();
    for file in corpus.files.iter().chain(&corpus.ratings) {
        for notice in file.notices.iter().filter(|_| !file.is_doubtful || file.dialogues == 0) {
            if told.insert(&notice.code) {
                notices.push(notice.clone().in_file(if has_several { &file.name } else { "" }));
            }
        }
    }
    notices
}

fn rename_field(place: usize, name: &str, shape: &Shape, session: &Rc<TabSession>, text: &Text) -> Html {
    let old_name = name.to_owned();
    let onchange = session.callback(move |workspace, event: Event| {
        let new_name = event.target_unchecked_into::<HtmlInputElement>().value();
        workspace.update(SHAPE, |shape| drop(shape.renames.insert(old_name.clone(), new_name)));
    });
    html! {
        <span class="field">
            <span dir="auto">{ name }{ " →" }</span>
            <input
                type="text"
                size="10"
                aria-label={text.with("rename", [("number", (place + 1).into())])}
                value={shape.renames.get(name).cloned().unwrap_or_default()}
                {onchange}
            />
        </span>
    }
}

/// How many turns the user has edited, and a way back to the sources' text.
#[component]
fn Edits() -> Html {
    let text = use_text();
    let session = use_tab_session();
    let revisions =
        use_watched(&session, |workspace| [workspace.revision(corpus::READ), workspace.revision(corpus::EDITS)]);
    let (count, in_use) = *use_memo(revisions, |_| {
        session.look(|workspace| {
            let edits = workspace.get(corpus::EDITS);
            (edits.len(), Layout::of(workspace).count_in_use(&edits))
        })
    });
    html! {
        if count > 0 {
            <div class="actions">
                if in_use > 0 { <span>{ text.with("edits-count", [("count", in_use.into())]) }</span> }
                if count > in_use { <span>{ text.with("edits-waiting", [("count", (count - in_use).into())]) }</span> }
                <button onclick={session.callback(|workspace, _| corpus::remove_edits(workspace))}>
                    { text.get("edits-remove") }
                </button>
            </div>
        } else {
            { nothing() }
        }
    }
}

fn errors(corpus: &Corpus, session: &Rc<TabSession>, text: &Text) -> Html {
    let errors: Vec<&Message> = corpus.files.iter().chain(&corpus.ratings).flat_map(|file| &file.error).collect();
    if errors.is_empty() {
        return html! {};
    }
    let misencoded: Vec<String> =
        errors.iter().filter(|error| error.code == "encoding").filter_map(|error| error.file.clone()).collect();
    let read_as = |encoding: &'static str| {
        let names = misencoded.clone();
        let onclick = session.callback(move |workspace, _| set_encoding(workspace, &names, encoding));
        html! { <button {onclick}>{ text.with("read-as", [("encoding", encoding.into())]) }</button> }
    };
    html! {
        <div class="message error stack" role="alert">
            for error in errors.iter().take(SHOWN_ERRORS) { <p>{ text.message(error) }</p> }
            if errors.len() > SHOWN_ERRORS {
                <p>{ text.with("more-errors", [("count", (errors.len() - SHOWN_ERRORS).into())]) }</p>
            }
            if !misencoded.is_empty() { <div class="actions">{ for ENCODINGS.map(read_as) }</div> }
        </div>
    }
}

/// A name may go on past its file's path, into an archive.
fn set_encoding(workspace: &mut Workspace, names: &[String], encoding: &str) {
    let set = |file: &mut SourceFile| {
        if names.iter().any(|name| name.starts_with(&file.path)) && file.stored.is_some() {
            file.encoding = Some(encoding.to_owned());
        }
    };
    intake::change_reading(workspace, |sources| sources.files.iter_mut().for_each(set));
    workspace.update(corpus::TABLES, |tables| tables.all.iter_mut().for_each(|table| set(&mut table.file)));
}
