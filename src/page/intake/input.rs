//! The paste box, the file buttons, and files dropped on the page.

use entrain_core::corpus::Corpus;
use entrain_core::language::Language;
use entrain_core::samples::{self, Sample};
use yew::prelude::*;

use super::source::{Picked, Source};
use crate::controls::{FilePicker, ReformIf, Select, area_value, change, on_shortcut, on_submit};
use crate::drops::use_drops;
use crate::job::ByAddress;
use crate::open_file::box_content;
use crate::storage::session::{part, use_stored};
use crate::text::use_text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub source: UseStateHandle<Source>,
    pub latest: Option<ByAddress<Corpus>>,
    pub compact: bool,
    pub for_study: bool,
    pub is_active: bool,
}

#[component]
pub fn Input(Props { source, latest, compact, for_study, is_active }: &Props) -> Html {
    let (text, draft) = (use_text(), use_stored(part!(draft)));
    let load = change(source, |source, files: Vec<Picked>| *source = source.replaced(files));
    use_drops(*is_active, load.clone());
    // A small file comes into the box, to be edited there.
    use_effect_with(latest.clone(), {
        let draft = draft.setter();
        move |latest| {
            let from_files =
                latest.iter().filter(|corpus| !corpus.dialogues.is_empty() && !corpus.files[0].name.is_empty());
            from_files.for_each(|corpus| draft.set(corpus.text.clone().unwrap_or_default()))
        }
    });
    let paste = load.reform(|content: String| Picked::from_text("", &content).into_iter().collect());
    let submit = paste.reform({
        let draft = draft.clone();
        move |()| (*draft).clone()
    });
    let show = paste.reform({
        let draft = draft.setter();
        move |(sample, language): (Sample, Language)| {
            draft.set(sample.text(language).to_owned());
            sample.text(language).to_owned()
        }
    });
    let named = |sample| (Some((sample, text.locale.sample_language())), text.of("sample", sample));
    let choices: Vec<_> = [(None, text.get("samples-choose"))].into_iter().chain(Sample::ALL.map(named)).collect();
    let chosen =
        choices.iter().filter_map(|(choice, _)| *choice).find(|(sample, language)| sample.text(*language) == *draft);
    let sample = |language: Language| {
        let (show, source, for_study) = (show.clone(), source.clone(), *for_study);
        let onclick = move |_| {
            if for_study {
                let files = Picked::from_text("sample.csv", samples::examples(language)).into_iter().collect();
                return source.set(Source {
                    ratings: Picked::from_text("invented-ratings.csv", samples::RATINGS),
                    ..source.replaced(files)
                });
            }
            show.emit((Sample::Converging, language));
        };
        html! { <button type="button" class="quiet" {onclick}>{ text.of("sample", language) }</button> }
    };
    let (value, placeholder) = box_content(&draft, "input-placeholder", &text);
    html! {
        <form class={classes!("card", "input", compact.then_some("compact"))} onsubmit={on_submit(submit.clone())}>
            <div hidden={*for_study}>
                <label for="dialogue">{ text.get("input-label") }</label>
                <textarea
                    id="dialogue"
                    spellcheck="false"
                    {value}
                    {placeholder}
                    onkeydown={on_shortcut(submit)}
                    oninput={draft.setter().to_callback().reform(area_value)}
                />
            </div>
            <div class="actions">
                <button class="primary" hidden={*for_study}>{ text.get("analyse-button") }</button>
                { for Language::all().map(sample) }
                if !*for_study {
                    <Select<Option<(Sample, Language)>>
                        id="samples"
                        label={text.get("samples")}
                        options={choices}
                        value={chosen}
                        on_change={show.reform_if(|choice| choice)}
                    />
                }
                <FilePicker
                    label={text.get("open-file")}
                    several=true
                    on_pick={load.reform(Picked::from_files)}
                />
                <FilePicker label={text.get("open-folder")} folder=true on_pick={load.reform(Picked::from_files)} />
                if *for_study && *compact {
                    <FilePicker
                        label={text.get("open-ratings")}
                        on_pick={change(source, |source, files| (source.ratings, source.options.question) = (Picked::from_files(files).pop(), None))}
                    />
                }
                <span
                    class="caption"
                >
                    { text.get("drop-hint") }
                </span>
            </div>
        </form>
    }
}
