//! The corpus that Analyse and Study share: reading it, and the choices that hold for all of it.

mod columns;
mod input;
mod preview;
mod source;

use std::rc::Rc;

pub use source::Source;
use yew::prelude::*;

use super::client::Call;
use super::job::{Control, Same, use_job, use_result};
use super::status::Status;
use super::text::use_text;
use crate::chance::{Baseline, pool};
use crate::corpus::Corpus;
use crate::dialogue::Dialogue;
use crate::language::Language;
use crate::settings::Settings;
use input::Input;
use preview::Preview;

/// What the user has done with one corpus since it was read.
#[derive(Clone, PartialEq)]
pub struct Work {
    /// Tells it from the corpus before.
    pub number: usize,
    pub corpus: Same<Corpus>,
    /// With any edits, and a judge's scores.
    pub dialogues: Same<Vec<Rc<Dialogue>>>,
    /// The dialogue that Analyse shows.
    pub position: usize,
    pub chosen_language: Option<Language>,
}

impl Work {
    pub fn language(&self) -> Language {
        self.chosen_language.unwrap_or(self.corpus.language)
    }

    pub fn can_swap(&self) -> bool {
        self.dialogues.len() >= pool::LEAST_DIALOGUES
    }

    pub fn best_baseline(&self) -> Baseline {
        if self.can_swap() { Baseline::Swap } else { Baseline::Shuffle }
    }

    pub fn dialogue_mut(&mut self, position: usize) -> &mut Dialogue {
        Rc::make_mut(&mut Rc::make_mut(&mut self.dialogues.0)[position])
    }
}

type Change = Box<dyn FnOnce(&mut Work)>;

/// The last corpus that gave any dialogue: a failed read leaves the results, and the edits made in them, on the page.
#[derive(Default)]
pub struct Held(Option<Work>);

pub enum Action {
    Read(Rc<Corpus>),
    Change(Change),
}

impl Reducible for Held {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut work = self.0.clone();
        match action {
            Action::Read(corpus) if corpus.dialogues.is_empty() => {}
            Action::Read(corpus) => {
                let (number, dialogues) =
                    (work.map_or(0, |work| work.number + 1), Same(Rc::new(corpus.dialogues.clone())));
                work = Some(Work { number, corpus: Same(corpus), dialogues, position: 0, chosen_language: None });
            }
            Action::Change(change) => _ = work.as_mut().map(change),
        }
        Rc::new(Held(work))
    }
}

#[derive(Clone, PartialEq)]
pub struct Shared {
    pub work: Option<Work>,
    pub settings: Settings,
    pub set_settings: Callback<Settings>,
    dispatcher: UseReducerDispatcher<Held>,
}

impl Shared {
    pub fn change<V: 'static>(&self, apply: impl Fn(&mut Work, V) + Clone + 'static) -> Callback<V> {
        let dispatcher = self.dispatcher.clone();
        Callback::from(move |value| {
            let apply = apply.clone();
            dispatcher.dispatch(Action::Change(Box::new(move |work| apply(work, value))));
        })
    }
}

#[derive(Clone, PartialEq)]
pub struct Reading {
    source: UseStateHandle<Source>,
    /// The latest to be read, whether or not it gave a dialogue.
    latest: Option<Same<Corpus>>,
    control: Control,
}

#[hook]
pub fn use_corpus() -> (Shared, Reading) {
    let (source, chosen, held) = (use_state(Source::default), use_state(Settings::default), use_reducer(Held::default));
    let job = use_job::<Corpus>((!source.files.is_empty()).then(|| Call::Read((*source).clone())));
    // The preview stays while its options are being applied, so that they keep the focus.
    let latest = use_state(|| None);
    use_result(&job, {
        let (held, latest) = (held.dispatcher(), latest.setter());
        Callback::from(move |corpus: Rc<Corpus>| {
            latest.set(Some(Same(corpus.clone())));
            held.dispatch(Action::Read(corpus));
        })
    });
    let mut settings = (*chosen).clone();
    if held.0.as_ref().is_some_and(|work| !work.can_swap()) {
        settings.chance = settings.chance.map(|_| Baseline::Shuffle);
    }
    let set_settings = use_callback(chosen.setter(), |settings, chosen| chosen.set(settings));
    let shared = Shared { work: held.0.clone(), settings, set_settings, dispatcher: held.dispatcher() };
    (shared, Reading { source, latest: (*latest).clone(), control: job.control })
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub reading: Reading,
    pub has_corpus: bool,
    /// Study takes files, and has no paste box.
    pub for_study: bool,
    pub is_active: bool,
}

#[component]
pub fn Intake(
    Props { reading: Reading { source, latest, control }, has_corpus, for_study, is_active }: &Props,
) -> Html {
    let text = use_text();
    html! {
        <>
            <Input source={source.clone()} latest={latest.clone()} compact={*has_corpus} for_study={*for_study} is_active={*is_active} />
            <Status control={control.clone()} name={text.get("job-reading")} />
            if let Some(corpus) = latest.clone() { <Preview {corpus} source={source.clone()} /> }
        </>
    }
}
