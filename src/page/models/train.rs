//! Training style vectors on the user's corpus.

use std::rc::Rc;

use entrain_core::train_options::{Distant, TrainOptions};
use entrain_protocol::{PackedDialogues, TrainingCorpus, request};
use entrain_work::{Area, Part, StoredFile};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use crate::browser;
use crate::client::{OwnModels, with_file};
use crate::controls::{Check, Select, change};
use crate::job::{use_job_read_by, use_result};
use crate::open_file::OpenFile;
use crate::status::Status;
use crate::storage::files;
use crate::storage::session::use_stored;
use crate::text::use_text;

const FILE_NAME: &str = "trained.vectors";
const OPTIONS: Part<Option<TrainOptions>> = Part::setting(Area::Models, "training-options");
/// The name and the text of the file to train on.
const CORPUS: Part<Option<(String, Rc<str>)>> = Part::choice(Area::Models, "training-corpus");

#[derive(Properties, PartialEq)]
pub struct Props {
    pub loaded: Option<PackedDialogues>,
    /// The file of the vectors in use. If it was trained here, it can be saved.
    pub in_use: Option<StoredFile>,
    pub on_trained: Callback<StoredFile>,
}

#[component]
pub fn Train(Props { loaded, in_use, on_trained }: &Props) -> Html {
    let text = use_text();
    let kept_options = use_stored(OPTIONS);
    let opened = use_stored(CORPUS);
    let last_trained = in_use.clone().filter(|stored| stored.path == FILE_NAME);
    let started = use_state(|| None::<request::Train>);
    let options = (*kept_options).clone().unwrap_or_else(first_options);

    let trained =
        use_job_read_by((*started).clone().map(|request| OwnModels::default().call(request, None)), |answer| {
            with_file::<()>(&answer, FILE_NAME).map(|(_, file)| Rc::new(file))
        });
    let on_trained = on_trained.clone();
    use_result(
        &trained,
        Callback::from(move |file: Rc<File>| {
            let on_trained = on_trained.clone();
            spawn_local(async move { on_trained.emit(files::keep(&file, FILE_NAME).await) });
        }),
    );

    let corpus = match (&*opened, loaded) {
        (Some((name, content)), _) => Some((name.clone(), TrainingCorpus::Text(content.clone()))),
        (None, Some(dialogues)) => Some((text.get("train-analysed"), TrainingCorpus::Dialogues(dialogues.clone()))),
        (None, None) => None,
    };
    let request = corpus.clone().map(|(_, corpus)| request::Train { corpus, options: options.clone() });
    let start = {
        let retry = trained.control.retry.clone();
        Callback::from(move |_| {
            started.set(request.clone());
            retry.emit(());
        })
    };
    let number_menu = |name: &'static str, values: &[usize], value: usize, apply: fn(&mut TrainOptions, usize)| {
        html! {
            <Select<usize>
                id={name}
                label={text.get(name)}
                options={values.iter().map(|&value| (value, value.to_string())).collect::<Vec<_>>()}
                {value}
                on_change={change_options(&kept_options, apply)}
            />
        }
    };
    let corpus_name = match &corpus {
        Some((name, _)) => text.with("train-corpus", [("name", name.into())]),
        None => text.get("train-no-corpus"),
    };
    let contexts =
        [Distant::Turn, Distant::Dialogue, Distant::Speaker].map(|distant| (distant, text.of("distant", distant)));
    html! {
        <div class="stack train">
            <h3>{ text.get("train-title") }</h3>
            <div class="actions">
                <OpenFile label={text.get("train-open")} on_text={opened.setter().to_callback().reform(Some)} />
                <span class="caption">{ corpus_name }</span>
                if opened.is_some() {
                    <button class="quiet" onclick={opened.setter().to_callback().reform(|_| None)}>{ text.get("train-use-analysed") }</button>
                }
            </div>
            <div class="fields">
                <Select<Distant>
                    id="distant"
                    label={text.get("distant")}
                    options={contexts.to_vec()}
                    value={options.distant}
                    on_change={change_options(&kept_options, |options, distant| options.distant = distant)}
                />
                { number_menu("train-dimensions", &[16, 32, 64, 128, 300], options.style_dimensions, |options, each| {
                    options.style_dimensions = each;
                    options.meaning_dimensions = each;
                }) }
                { number_menu("train-epochs", &[1, 3, 5, 10, 30, 100], options.epochs, |options, epochs| {
                    options.epochs = epochs;
                }) }
                { number_menu("train-min-count", &[1, 2, 3, 5, 10], options.min_count, |options, count| {
                    options.min_count = count;
                }) }
                <Check
                    label={text.get("train-lowercase")}
                    value={options.lowercase}
                    on_change={change_options(&kept_options, |options, lowercase| options.lowercase = lowercase)}
                />
            </div>
            <div class="actions">
                <button class="primary" disabled={corpus.is_none() || trained.is_running()} onclick={start}>
                    { text.get("train-button") }
                </button>
                if let Some(stored) = last_trained {
                    <button onclick={move |_| save(stored.clone())}>{ text.get("train-save") }</button>
                }
            </div>
            <p class="caption">{ text.get("train-advice") }</p>
            <Status control={trained.control} name={text.get("job-training")} />
        </div>
    }
}

/// Smaller than the paper's 300 + 300, which one browser thread would take five times as long over.
fn first_options() -> TrainOptions {
    TrainOptions { style_dimensions: 64, meaning_dimensions: 64, ..TrainOptions::default() }
}

fn change_options<V: 'static>(
    kept: &UseStateHandle<Option<TrainOptions>>,
    apply: fn(&mut TrainOptions, V),
) -> Callback<V> {
    change(kept, move |options, value| apply(options.get_or_insert_with(first_options), value))
}

fn save(stored: StoredFile) {
    spawn_local(async move {
        if let Some(file) = files::open(&stored).await {
            browser::save(FILE_NAME, &file);
        }
    });
}
