//! Back at the lead: bringing in the raters' files.

use std::cell::RefCell;
use std::rc::Rc;

use entrain_core::notice::Message;
use entrain_export::agreement::metric_name;
use entrain_protocol::request;
use entrain_rating::agree::alpha::Metric;
use entrain_rating::annotate::key::Key;
use entrain_rating::project::Project;
use entrain_work::{Area, Part, parts};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use super::figures::Figures;
use crate::client::{Call, Client, OwnModels};
use crate::controls::{FilePicker, Switch, TextField};
use crate::drops::use_drops;
use crate::intake::{Picked, Shared};
use crate::job::{ByAddress, use_job};
use crate::open_file::ENCODINGS;
use crate::status::{Alert, Status};
use crate::storage::session::{use_piece_name, use_stored, use_tab_session};
use crate::storage::task_store;
use crate::text::{Text, use_text};

const METRIC: Part<Metric> = Part::setting(Area::Agreement, "metric");
const ORDER: Part<String> = Part::choice(Area::Agreement, "order");

/// Each one's name and text.
type Files = Vec<(String, Rc<str>)>;

/// A file that is there already is not added again. Another of its name gets a number.
fn add(files: &mut Files, name: &str, content: &str) {
    if files.iter().any(|(known_name, known_content)| known_name == name && **known_content == *content) {
        return;
    }
    let mut unused_name = name.to_owned();
    let mut number = 1;
    while files.iter().any(|(known_name, _)| *known_name == unused_name) {
        number += 1;
        unused_name = format!("{name} ({number})");
    }
    files.push((unused_name, content.into()));
}

#[derive(Clone)]
struct Loader {
    client: Client,
    /// The list as it is now, which may have changed while a file was being decoded.
    latest_files: Rc<RefCell<Files>>,
    set_files: Callback<Files>,
    unread: UseStateSetter<Vec<(File, Message)>>,
}

impl Loader {
    fn start(&self, files: Vec<File>, encoding: &'static str) {
        spawn_local(self.clone().load(files, encoding));
    }

    async fn load(self, files: Vec<File>, encoding: &'static str) {
        let mut contents = Vec::new();
        let mut unread = Vec::new();
        for file in files {
            let (_, decoding) = self.client.run(&Call::decode(file.clone(), encoding).request, Callback::noop());
            match decoding.await {
                Ok(content) => contents.push((file.name(), content.as_string().unwrap_or_default())),
                Err(failure) => unread.push((file.clone(), failure.in_file(&file.name()))),
            }
        }
        for (name, content) in contents {
            add(&mut self.latest_files.borrow_mut(), &name, &content);
        }
        let all_files = self.latest_files.borrow().clone();
        self.set_files.emit(all_files);
        self.unread.set(unread);
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shared: Shared,
    pub is_active: bool,
}

#[component]
pub fn Returns(Props { shared, is_active }: &Props) -> Html {
    let text = use_text();
    let files = use_stored(parts::RETURNS);
    let metric = use_stored(METRIC);
    let order = use_stored(ORDER);
    let session = use_tab_session();
    let keys = use_stored_keys(*is_active);
    use_piece_name(Area::Agreement, files.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", "));
    let unread = use_state(Vec::new);
    let loader = Loader {
        client: use_context::<Client>().expect("the app provides the client"),
        latest_files: use_mut_ref(Files::new),
        set_files: files.setter().to_callback(),
        unread: unread.setter(),
    };
    loader.latest_files.replace((*files).clone());
    let load = Callback::from({
        let loader = loader.clone();
        move |picked: Vec<File>| loader.start(picked, "utf-8")
    });
    use_drops(*is_active, load.reform(|dropped: Vec<Picked>| dropped.into_iter().map(|picked| picked.file).collect()));

    let mut call = None;
    if let Some(keys) = &keys
        && !files.is_empty()
    {
        let labels = order.split([',', '、']).map(str::trim).filter(|label| !label.is_empty());
        let order = labels.map(str::to_owned).collect();
        let request = request::Agree { files: with_keys(&files, keys), metric: *metric, order };
        call = Some(OwnModels::default().call(request, None));
    }
    let job = use_job(call);
    let has_labels =
        job.result.iter().flat_map(|agreed| &agreed.notices).any(|notice| notice.code == "unordered-labels");
    let remove = loader.set_files.reform(move |others| {
        session.set_aside(Area::Agreement);
        others
    });
    let metrics = [Metric::Ordinal, Metric::Interval, Metric::Nominal];
    html! {
        <>
            if files.is_empty() {
                <div class="hero"><h1>{ text.get("agree-title") }</h1><p>{ text.get("agree-lead") }</p></div>
            }
            <div
                class="card stack"
            >
                <div class="actions">
                    <FilePicker label={text.get("agree-open")} several=true on_pick={load} />
                    <span class="caption">{ text.get("drop-hint") }</span>
                    <span class="apart">
                        <Switch<Metric>
                            id="metric"
                            label={text.get("agree-metric")}
                            options={metrics.map(|metric| (metric, metric_name(metric).get(text.locale))).to_vec()}
                            value={*metric}
                            on_change={metric.setter().to_callback()}
                        />
                    </span>
                </div>
                if !files.is_empty() { { file_list(&files, &remove, &text) } }
                if has_labels || !order.is_empty() {
                    <TextField
                        label={text.get("agree-order")}
                        value={(*order).clone()}
                        on_change={order.setter().to_callback()}
                        wide=true
                    />
                }
            </div>
            { unread_alerts(&unread, &loader, &text) }
            <Status control={job.control} name={text.get("view-agree")} />
            if let Some(agreed) = job.result { <Figures agreed={ByAddress(agreed)} shared={shared.clone()} /> }
        </>
    }
}

/// The keys of the A/B tasks that were made in this browser. `None` until they are read.
#[hook]
fn use_stored_keys(is_active: bool) -> Option<Vec<Key>> {
    let keys = use_state_eq(|| None);
    use_effect_with(is_active, {
        let keys = keys.setter();
        move |_| spawn_local(async move { keys.set(Some(task_store::keys().await.unwrap_or_default())) })
    });
    (*keys).clone()
}

/// The files, and one more that holds the keys which they need.
fn with_keys(files: &Files, keys: &[Key]) -> Files {
    let mut needed = Vec::new();
    for key in keys {
        if files.iter().any(|(_, content)| content.contains(&key.question)) {
            needed.push(key.clone());
        }
    }
    let mut all = files.clone();
    if !needed.is_empty() {
        all.push((String::new(), Project { keys: needed, ..Project::default() }.to_json().into()));
    }
    all
}

fn file_list(files: &Files, set_files: &Callback<Files>, text: &Text) -> Html {
    let mut chips = Vec::new();
    for (index, (name, _)) in files.iter().enumerate() {
        let mut others = files.clone();
        others.remove(index);
        let onclick = set_files.reform(move |_| others.clone());
        let label = text.with("remove-named", [("name", name.as_str().into())]);
        chips.push(html! {
            <li class="chip">{ name }{ " " }<button class="quiet" aria-label={label} {onclick}>{ "×" }</button></li>
        });
    }
    html! { <ul class="chips files">{ for chips }</ul> }
}

/// Where the encoding was wrong, a button reads all the unread files in another.
fn unread_alerts(unread: &[(File, Message)], loader: &Loader, text: &Text) -> Html {
    let mut buttons = Vec::new();
    for encoding in ENCODINGS {
        let loader = loader.clone();
        let files: Vec<File> = unread.iter().map(|(file, _)| file.clone()).collect();
        let onclick = move |_| loader.start(files.clone(), encoding);
        buttons.push(html! { <button {onclick}>{ text.with("read-as", [("encoding", encoding.into())]) }</button> });
    }
    html! {
        for (_, message) in unread {
            <Alert message={message.clone()}>if message.code == "encoding" { { for buttons.clone() } }</Alert>
        }
    }
}
