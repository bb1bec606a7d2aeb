//! The paste box, the samples, the file buttons, and files dropped on the page.

use entrain_core::language::Language;
use entrain_core::notice::Message;
use entrain_core::samples::{self, Sample};
use entrain_work::Workspace;
use entrain_work::corpus::{self, SourceFile, Sources, intake, ratings};
use yew::prelude::*;

use super::picked::{self, Picked};
use crate::client::Client;
use crate::controls::{FilePicker, ReformIf, Select, area_value, on_shortcut, on_submit};
use crate::drops::use_drops;
use crate::open_file::box_content;
use crate::status::Alert;
use crate::storage::session::{use_tab_session, use_watched};
use crate::text::{Text, use_text};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub compact: bool,
    pub for_study: bool,
    pub is_active: bool,
    pub on_press: Callback<()>,
}

#[component]
pub fn Input(Props { compact, for_study, is_active, on_press }: &Props) -> Html {
    let text = use_text();
    let session = use_tab_session();
    let client = use_context::<Client>().expect("the app provides the client");
    let failure = use_state_eq(|| None::<Message>);
    let revisions = use_watched(&session, |workspace| {
        [workspace.revision(corpus::DRAFT), workspace.revision(corpus::READ), workspace.revision(corpus::EDITS)]
    });
    let content = use_memo(revisions, |_| session.look(corpus::box_text));

    // Stores the files, and then does `then` with them.
    let take_files = |then: fn(&mut Workspace, Vec<SourceFile>)| {
        let then = session.callback(then);
        let client = client.clone();
        let failure = failure.setter();
        Callback::from(move |picked: Vec<Picked>| {
            let then = then.clone();
            let client = client.clone();
            let failure = failure.clone();
            wasm_bindgen_futures::spawn_local(async move {
                let sources = picked::as_sources(&client, picked).await;
                failure.set(sources.as_ref().err().cloned());
                if let Some(files) = sources.ok().filter(|files| !files.is_empty()) {
                    then.emit(files);
                }
            });
        })
    };
    let open = take_files(|workspace, files| intake::offer(workspace, Sources::of(files)));
    let add_ratings = take_files(|workspace, mut files| ratings::add(workspace, files.remove(0)));
    use_drops(*is_active, open.clone());

    let submit = {
        let on_press = on_press.clone();
        session.callback(move |workspace, ()| {
            intake::submit_box(workspace);
            if workspace.get(corpus::OFFERED).is_none() {
                on_press.emit(());
            }
        })
    };
    let offer = session.callback(intake::offer);
    let (value, placeholder) = box_content("dialogue", &content, "input-placeholder", &text);
    html! {
        <>
            <form class={classes!("card", "input", compact.then_some("compact"))} onsubmit={on_submit(submit.clone())}>
                <div hidden={*for_study}>
                    <label for="dialogue">{ text.get("input-label") }</label>
                    <textarea
                        id="dialogue"
                        spellcheck="false"
                        {value}
                        {placeholder}
                        onkeydown={on_shortcut(submit)}
                        oninput={session.callback(intake::type_in_box).reform(area_value)}
                    />
                </div>
                <div class="actions">
                    <button class="primary" hidden={*for_study}>{ text.get("analyse-button") }</button>
                    for language in Language::all() { { sample_button(language, *for_study, &offer, &text) } }
                    if !*for_study { { sample_menu(&content, &offer, &text) } }
                    <FilePicker label={text.get("open-file")} several=true on_pick={open.reform(Picked::from_files)} />
                    <FilePicker label={text.get("open-folder")} folder=true on_pick={open.reform(Picked::from_files)} />
                    if *for_study && *compact {
                        <FilePicker label={text.get("open-ratings")} on_pick={add_ratings.reform(Picked::from_files)} />
                    }
                    <span class="caption">{ text.get("drop-hint") }</span>
                </div>
            </form>
            <Alert message={(*failure).clone()} />
        </>
    }
}

fn sample_sources(sample: Sample, language: Language, text: &Text) -> Sources {
    let files = vec![SourceFile::of_text("", sample.text(language))];
    Sources { sample: Some(text.of("sample", sample)), ..Sources::of(files) }
}

fn sample_button(language: Language, for_study: bool, offer: &Callback<Sources>, text: &Text) -> Html {
    let name = text.of("sample", language);
    let sources = if for_study {
        Sources {
            ratings: vec![SourceFile::of_text("invented-ratings.csv", samples::RATINGS)],
            sample: Some(name.clone()),
            ..Sources::of(vec![SourceFile::of_text("sample.csv", samples::examples(language))])
        }
    } else {
        sample_sources(Sample::Converging, language, text)
    };
    html! { <button type="button" class="quiet" onclick={offer.reform(move |_| sources.clone())}>{ name }</button> }
}

fn sample_menu(content: &str, offer: &Callback<Sources>, text: &Text) -> Html {
    let language = text.locale.sample_language();
    let mut options = vec![(None, text.get("samples-choose"))];
    for sample in Sample::ALL {
        options.push((Some(sample), text.of("sample", sample)));
    }
    let on_change = offer.reform_if({
        let text = text.clone();
        move |sample: Option<Sample>| Some(sample_sources(sample?, language, &text))
    });
    html! {
        <Select<Option<Sample>>
            id="samples"
            label={text.get("samples")}
            {options}
            value={Sample::ALL.into_iter().find(|sample| sample.text(language) == content)}
            {on_change}
        />
    }
}
