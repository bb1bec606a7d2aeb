//! Back at the lead: the raters' files merged, their agreement, and the way to Study.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use entrain_core::notice::Message;
use entrain_export as export;
use entrain_export::agreement as sections;
use entrain_export::section::Section;
use entrain_protocol::{Agreed, request};
use entrain_rating::agree::alpha::Metric;
use entrain_rating::agree::merge::Merged;
use entrain_rating::agree::{self, Agreement};
use entrain_rating::annotate::answer::Item;
use entrain_rating::annotate::task::{Kind, TaskDialogue};
use web_sys::File;
use yew::prelude::*;

use crate::browser;
use crate::client::{Call, Client, OwnModels};
use crate::controls::{FilePicker, Switch, change};
use crate::drops::use_drops;
use crate::intake::{Picked, Shared};
use crate::job::{ByAddress, use_job};
use crate::open_file::ENCODINGS;
use crate::status::{Alert, Notices, Status};
use crate::storage::session::{part, use_stored};
use crate::table::section_card;
use crate::text::use_text;

type Files = Vec<(String, Rc<str>)>;

/// A file that is there already is not added again. Another of its name gets a number.
fn add(files: &mut Files, name: String, content: String) {
    if files.iter().all(|known| (&known.0, &*known.1) != (&name, &content)) {
        let mut names = [name.clone()].into_iter().chain((2..).map(|count| format!("{name} ({count})")));
        let free = names.find(|name| files.iter().all(|(known, _)| known != name)).unwrap_or_default();
        files.push((free, content.into()));
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shared: Shared,
    pub is_active: bool,
}

#[component]
pub fn Returns(Props { shared, is_active }: &Props) -> Html {
    let (text, client) = (use_text(), use_context::<Client>().expect("the app provides the client"));
    let (files, metric) = (use_stored(part!(returns)), use_state_eq(Metric::default));
    let (unread, latest) = (use_state(Vec::<(File, Message)>::new), use_mut_ref(Files::new));
    latest.replace((*files).clone());
    let load = Callback::from({
        let (files, unread) = (files.setter(), unread.setter());
        move |(picked, encoding): (Vec<File>, &'static str)| {
            let (client, files, unread, latest) = (client.clone(), files.clone(), unread.clone(), latest.clone());
            wasm_bindgen_futures::spawn_local(async move {
                let mut failures = Vec::new();
                for file in picked {
                    match client.run(&Call::decode(file.clone(), encoding).request, Callback::noop()).1.await {
                        Ok(content) => {
                            add(&mut latest.borrow_mut(), file.name(), content.as_string().unwrap_or_default())
                        }
                        Err(failure) => failures.push((file.clone(), failure.in_file(&file.name()))),
                    }
                }
                let all = latest.borrow().clone();
                files.set(all);
                unread.set(failures);
            });
        }
    });
    use_drops(
        *is_active,
        load.reform(|all: Vec<Picked>| (all.into_iter().map(|picked| picked.file).collect(), "utf-8")),
    );
    let request = (!files.is_empty()).then(|| request::Agree { files: (*files).clone(), metric: *metric });
    let job = use_job(request.map(|request| OwnModels::default().call(request, None)));

    let file = |(index, (name, _)): (usize, &(String, Rc<str>))| {
        let label = text.with("remove-named", [("name", name.as_str().into())]);
        html! {
            <li class="chip">
                { name }
                { " " }
                <button
                    class="quiet"
                    aria-label={label}
                    onclick={change(&files, move |files, _| drop(files.remove(index)))}
                >
                    { "×" }
                </button>
            </li>
        }
    };
    let failure = |(_, message): &(File, Message)| {
        let misencoded: Vec<File> = unread.iter().map(|(file, _)| file.clone()).collect();
        let read_as = |encoding: &'static str| {
            let files = misencoded.clone();
            html! {
                <button onclick={load.reform(move |_| (files.clone(), encoding))}>
                    { text.with("read-as", [("encoding", encoding.into())]) }
                </button>
            }
        };
        html! { <Alert message={message.clone()}>if message.code == "encoding" { { for ENCODINGS.map(read_as) } }</Alert> }
    };
    let metrics = [Metric::Ordinal, Metric::Interval, Metric::Nominal]
        .map(|metric| (metric, sections::metric_name(metric).get(text.locale)));
    html! {
        <>
            if files.is_empty() {
                <div class="hero"><h1>{ text.get("agree-title") }</h1><p>{ text.get("agree-lead") }</p></div>
            }
            <div
                class="card stack"
            >
                <div class="actions">
                    <FilePicker
                        label={text.get("agree-open")}
                        several=true
                        on_pick={load.reform(|files| (files, "utf-8"))}
                    />
                    <span class="caption">{ text.get("drop-hint") }</span>
                    <span class="apart">
                        <Switch<Metric>
                            id="metric"
                            label={text.get("agree-metric")}
                            options={metrics.to_vec()}
                            value={*metric}
                            on_change={metric.setter().to_callback()}
                        />
                    </span>
                </div>
                if !files.is_empty() { <ul class="chips files">{ for files.iter().enumerate().map(file) }</ul> }
            </div>
            { for unread.iter().map(failure) }
            <Status control={job.control} name={text.get("view-agree")} />
            if let Some(agreed) = job.result.map(ByAddress) { <Figures {agreed} shared={shared.clone()} /> }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct FiguresProps {
    agreed: ByAddress<Agreed>,
    shared: Shared,
}

fn table_of(merged: &Merged, question: Option<&str>) -> String {
    let rows = merged.rows.iter().filter(|row| question.is_none_or(|question| question == row.item.question));
    export::csv(rows.map(export::ratings::rating), true)
}

#[component]
fn Figures(FiguresProps { agreed, shared }: &FiguresProps) -> Html {
    let (text, Agreed { merged, agreements, notices, errors }) = (use_text(), &**agreed);
    let of_tasks = || merged.tasks.iter().flat_map(|task| &task.dialogues);
    let open: HashMap<&String, _> = shared
        .work
        .iter()
        .flat_map(|work| work.dialogues.iter())
        .map(|dialogue| (&dialogue.id, &dialogue.turns))
        .collect();
    let quote = |item: &Item| {
        let turns = of_tasks().find(|shown| shown.id == item.dialogue).map(|shown| &shown.turns);
        Some(
            turns
                .or(open.get(&item.dialogue).copied())?
                .get(item.turn?.checked_sub(1)?)?
                .text
                .chars()
                .take(200)
                .collect(),
        )
    };
    let mut seen = HashSet::new();
    let rated: Vec<&TaskDialogue> =
        of_tasks().filter(|shown| shown.replies.is_none() && seen.insert(&shown.id)).collect();
    // The open corpus is the better one to rate, as it has the conditions and a judge's scores.
    let is_open = rated
        .iter()
        .all(|shown| open.get(&shown.id).is_some_and(|turns| TaskDialogue::new(&shown.id, turns) == **shown));
    let replacement =
        (!is_open).then(|| Rc::new(rated.iter().map(|shown| Rc::new(shown.dialogue())).collect::<Vec<_>>()));

    let question = |agreement: &Agreement| {
        let (agreed, shared, name, replacement) =
            (agreed.clone(), shared.clone(), agreement.question.clone(), replacement.clone());
        let (can_send, hint) = match &replacement {
            Some(_) => (true, (!open.is_empty()).then_some("agree-replaces")),
            None => (!open.is_empty(), open.is_empty().then_some("agree-needs-corpus")),
        };
        let send = move |_| {
            shared.rate(&name, &table_of(&agreed.merged, Some(&name)), replacement.as_deref().cloned());
            browser::show_view(crate::view::View::Study);
        };
        html! {
            <section
                class="stack"
                data-question={agreement.question.clone()}
                data-alpha={agreement.alpha.map(|alpha| alpha.to_string())}
            >
                <div class="facts">
                    <h2 dir="auto">{ &agreement.question }</h2>
                    if agreement.kind == Kind::Scale {
                        <button disabled={!can_send} onclick={send}>{ text.get("agree-to-study") }</button>
                        if let Some(hint) = hint { <span class="caption">{ text.get(hint) }</span> }
                    }
                </div>
                <div class="pair">{ for sections::sections(agreement, text.locale, quote).iter().map(section_card) }</div>
            </section>
        }
    };
    let [for_ratings, for_figures] = [agreed.clone(), agreed.clone()];
    let save_figures = move |_| {
        let signature = agree::signature();
        let rows = for_figures.agreements.iter().map(|row| export::ratings::agreement(row, &signature));
        browser::save_csv("entrain-agreement.csv", &export::csv(rows, true))
    };
    let card = |section: Option<Section>| section.as_ref().map(section_card);
    let raters = merged.rows.iter().map(|row| &row.rater).collect::<HashSet<_>>().len();
    html! {
        <>
            { for errors.iter().map(|error| html! { <Alert message={error.clone()} lead={text.get("agree-left-out")} /> }) }
            <Notices notices={notices.clone()} />
            <div class="facts">
                <h1>
                    { text.with("agree-facts", [("ratings", merged.rows.len().into()), ("raters", raters.into())]) }
                </h1>
                <div class="export">
                    <span class="caption">{ text.get("export") }</span>
                    <button
                        onclick={move |_| browser::save_csv("entrain-ratings.csv", &table_of(&for_ratings.merged, None))}
                    >
                        { "ratings.csv" }
                    </button>
                    <button onclick={save_figures}>{ "agreement.csv" }</button>
                </div>
            </div>
            { card(sections::conflicts(&merged.conflicts, text.locale)) }
            { for agreements.iter().map(question) }
            { card(sections::notes(&merged.rows, text.locale)) }
        </>
    }
}
