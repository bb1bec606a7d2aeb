//! Saving the scores of the dialogue on show, or of the whole corpus.

use entrain_analysis::settings::Settings;
use entrain_core::language::Language;
use entrain_protocol::{PackedDialogues, request};
use yew::prelude::*;

use super::held::use_held_scores;
use super::saving::{self, Kind, Source};
use crate::client::OwnModels;
use crate::controls::Check;
use crate::job::{ByAddress, Phase, use_task};
use crate::status::{Alert, Status};
use crate::text::use_text;

const KINDS: [(Kind, &str); 3] =
    [(Kind::Turns, "export-turns"), (Kind::Means, "export-means"), (Kind::Json, "export-json")];

/// A file that the user has asked for.
#[derive(Clone, PartialEq)]
struct Wanted {
    kind: Kind,
    /// `None` for the whole corpus, which is scored first.
    source: Option<Source>,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Those of the dialogue on show, once all are known.
    pub shown: Option<Source>,
    pub dialogues: PackedDialogues,
    pub settings: Settings,
    pub language: Option<Language>,
    /// Makes the chance levels on the screen a setting, and so a part of the exports.
    pub on_add_chance: Callback<()>,
}

#[component]
pub fn Export(Props { shown, dialogues, settings, language, on_add_chance }: &Props) -> Html {
    let text = use_text();
    let models = use_context::<OwnModels>().unwrap_or_default();
    let whole_corpus = use_state_eq(|| false);
    let wanted = use_state_eq(|| None::<Wanted>);
    let failure = use_state_eq(|| None);
    let request = || request::Score { dialogues: dialogues.clone(), corpus: None, settings: settings.clone() };
    let needs_scores = wanted.as_ref().is_some_and(|wanted| wanted.source.is_none());
    let scored = use_held_scores(needs_scores.then(|| models.call(request(), *language)));
    let mut ready = (*wanted).clone();
    if let (Some(ready), Some(scores)) = (&mut ready, scored.result) {
        ready.source = Some(Source::Corpus(ByAddress(scores)));
    }
    let is_writing = ready.as_ref().is_some_and(|ready| ready.source.is_some());
    use_task(ready, {
        let wanted = wanted.setter();
        let failure = failure.setter();
        let measures = settings.measures.clone();
        async move |ready, is_live| {
            let Some(Wanted { kind, source: Some(source) }) = ready else { return };
            let file = saving::write(kind, source, &measures).await;
            if is_live.get() {
                failure.set(file.map(|file| file.save()).err());
                wanted.set(None);
            }
        }
    });

    let button = |(kind, name): (Kind, &str)| {
        let wanted = wanted.setter();
        let source = shown.clone().filter(|_| !*whole_corpus);
        let disabled = shown.is_none() && !*whole_corpus;
        let onclick = move |_| wanted.set(Some(Wanted { kind, source: source.clone() }));
        html! { <button {disabled} {onclick}>{ text.get(name) }</button> }
    };
    let mut control = scored.control;
    if is_writing {
        control.phase = Phase::Running(None);
    }
    control.cancel = wanted.setter().to_callback().reform(|()| None);
    html! {
        <>
            <div class="export">
                <span class="caption">{ text.get("export") }</span>
                if dialogues.len() > 1 {
                    <Check
                        label={text.with("export-all", [("count", dialogues.len().into())])}
                        value={*whole_corpus}
                        on_change={whole_corpus.setter().to_callback()}
                    />
                }
                { for KINDS.map(button) }
            </div>
            if settings.chance.is_none() {
                <p class="caption">
                    { text.get("export-without-chance") }{ " " }
                    <button class="quiet" onclick={on_add_chance.reform(drop)}>{ text.get("export-add-chance") }</button>
                </p>
            }
            <Status {control} name={text.get("export")} />
            <Alert message={(*failure).clone()} />
        </>
    }
}
