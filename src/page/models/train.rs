//! Training style vectors on the user's corpus.

use std::rc::Rc;

use entrain_core::dialogue::Dialogue;
use entrain_core::train_options::{Distant, TrainOptions};
use entrain_protocol::{TrainingCorpus, request};
use web_sys::File;
use yew::prelude::*;

use crate::browser;
use crate::client::{OwnModels, with_file};
use crate::controls::{Check, Select, change};
use crate::job::{ByAddress, use_file_job, use_result};
use crate::open_file::OpenFile;
use crate::status::Status;
use crate::text::use_text;

const FILE_NAME: &str = "trained.vectors";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub loaded: Option<ByAddress<Vec<Rc<Dialogue>>>>,
    pub on_trained: Callback<File>,
}

#[component]
pub fn Train(Props { loaded, on_trained }: &Props) -> Html {
    let text = use_text();
    // Smaller than the paper's 300 + 300, which one browser thread would take five times as long over.
    let options =
        use_state(|| TrainOptions { style_dimensions: 64, meaning_dimensions: 64, ..TrainOptions::default() });
    let (opened, started) = (use_state(|| None::<(String, Rc<str>)>), use_state(|| None::<request::Train>));
    let trained = use_file_job((*started).clone().map(|request| OwnModels::default().call(request, None)), |answer| {
        with_file::<()>(&answer, FILE_NAME).map(|(_, file)| Rc::new(file))
    });
    use_result(&trained, on_trained.reform(|file: Rc<File>| (*file).clone()));

    let from_file = (*opened).clone().map(|(name, content)| (name, TrainingCorpus::Text(content)));
    let corpus = from_file.or_else(|| Some((text.get("train-analysed"), TrainingCorpus::Dialogues(loaded.clone()?.0))));
    let request = corpus.clone().map(|(_, corpus)| request::Train { corpus, options: (*options).clone() });
    let start = Callback::from({
        let (started, retry) = (started.setter(), trained.control.retry.clone());
        move |_| {
            started.set(request.clone());
            retry.emit(());
        }
    });
    let number_menu = |name: &'static str, values: &[usize], value: usize, apply: fn(&mut TrainOptions, usize)| {
        html! {
            <Select<usize>
                id={name}
                label={text.get(name)}
                options={values.iter().map(|&value| (value, value.to_string())).collect::<Vec<_>>()}
                {value}
                on_change={change(&options, apply)}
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
            </div>
            <div class="fields">
                <Select<Distant>
                    id="distant"
                    label={text.get("distant")}
                    options={contexts.to_vec()}
                    value={options.distant}
                    on_change={change(&options, |options, distant| options.distant = distant)}
                />
                { number_menu("train-dimensions", &[16, 32, 64, 128, 300], options.style_dimensions, |options, each| {
                    (options.style_dimensions, options.meaning_dimensions) = (each, each);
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
                    on_change={change(&options, |options, lowercase| options.lowercase = lowercase)}
                />
            </div>
            <div class="actions">
                <button class="primary" disabled={corpus.is_none() || trained.is_running()} onclick={start}>
                    { text.get("train-button") }
                </button>
                if let Some(file) = trained.result.clone() {
                    <button onclick={move |_| browser::save(FILE_NAME, &file)}>{ text.get("train-save") }</button>
                }
            </div>
            <p class="caption">{ text.get("train-advice") }</p>
            <Status control={trained.control} name={text.get("job-training")} />
        </div>
    }
}
