//! The corpus that Analyse and Study share: reading it, and the choices that hold for all of it.

mod columns;
mod input;
mod preview;
mod source;
mod work;

use std::rc::Rc;

pub use source::{Picked, Source};
pub use work::Work;
use yew::prelude::*;

use super::client::Call;
use super::job::{ByAddress, Control, use_job, use_result};
use super::status::Status;
use super::storage::session::{part, use_stored, use_tab_session};
use super::text::use_text;
use entrain_analysis::settings::Settings;
use entrain_core::corpus::Corpus;
use entrain_core::dialogue::Dialogue;
use entrain_core::language::Language;
use input::Input;
use preview::Preview;
use work::{Action, Held};

#[derive(Clone, PartialEq)]
pub struct Shared {
    pub work: Option<Work>,
    pub settings: Settings,
    pub set_settings: Callback<Settings>,
    dispatcher: UseReducerDispatcher<Held>,
    source: UseStateHandle<Source>,
}

impl Shared {
    /// Whether the user has given anything to read, even if it held no dialogue.
    pub fn has_source(&self) -> bool {
        !self.source.files.is_empty()
    }

    /// Makes lent work the user's own.
    pub fn take_over(&self, lent: &Shared) {
        let Some(work) = &lent.work else { return };
        self.dispatcher.dispatch(Action::Resume(work.chosen_language));
        self.set_settings.emit(lent.settings.clone());
        self.source.set(Source::of(work.dialogues.to_vec()));
    }

    /// Gives a table of one question's ratings to the open corpus, or to another in its place.
    pub fn rate(&self, question: &str, table: &str, other: Option<Vec<Rc<Dialogue>>>) {
        let mut source = other.map_or_else(|| (*self.source).clone(), Source::of);
        (source.ratings, source.options.question) = (Picked::from_text(&format!("{question}.csv"), table), None);
        self.source.set(source);
    }

    pub fn change<V: 'static>(&self, apply: impl Fn(&mut Work, V) + Clone + 'static) -> Callback<V> {
        let dispatcher = self.dispatcher.clone();
        Callback::from(move |value| {
            let apply = apply.clone();
            dispatcher.dispatch(Action::Change(Box::new(move |work| apply(work, value))));
        })
    }
}

/// `shared` with one dialogue in place of the user's work. Changes to that dialogue are not stored.
#[hook]
pub fn use_lent(shared: &Shared, dialogue: &Rc<Dialogue>, language: Option<Language>) -> Shared {
    let held = use_reducer(|| {
        let dialogues = vec![dialogue.clone()];
        let corpus = Corpus {
            language: Language::recognise(dialogue.texts()),
            dialogues: dialogues.clone(),
            ..Corpus::default()
        };
        let work = Work {
            number: 0,
            corpus: ByAddress(Rc::new(corpus)),
            dialogues: ByAddress(Rc::new(dialogues)),
            position: 0,
            chosen_language: language,
        };
        Held { work: Some(work), resumed: (0, None) }
    });
    let settings = shared.settings.without_swap();
    Shared { work: held.work.clone(), settings, dispatcher: held.dispatcher(), ..shared.clone() }
}

#[derive(Clone, PartialEq)]
pub struct Reading {
    source: UseStateHandle<Source>,
    /// The latest to be read, whether or not it gave a dialogue.
    latest: Option<ByAddress<Corpus>>,
    control: Control,
}

#[hook]
pub fn use_corpus() -> (Shared, Reading) {
    let (session, chosen) = (use_tab_session(), use_stored(part!(settings)));
    let source = use_state(|| Source::of(session.get(part!(dialogues))));
    let held = use_reducer(|| Held { work: None, resumed: (session.get(part!(shown)), session.get(part!(language))) });
    use_effect_with(held.work.as_ref().map(|work| work.dialogues.clone()), {
        let session = session.clone();
        move |dialogues| dialogues.iter().for_each(|dialogues| session.store(part!(dialogues), dialogues))
    });
    use_effect_with(held.work.as_ref().map(|work| (work.position, work.chosen_language)), move |chosen| {
        if let Some((position, language)) = chosen {
            session.store(part!(shown), position);
            session.store(part!(language), language);
        }
    });
    let job = use_job((!source.files.is_empty()).then(|| Call::read((*source).clone())));
    // The preview stays while its options are being applied, so that they keep the focus.
    let latest = use_state(|| None);
    use_result(&job, {
        let (held, latest) = (held.dispatcher(), latest.setter());
        Callback::from(move |corpus: Rc<Corpus>| {
            latest.set(Some(ByAddress(corpus.clone())));
            held.dispatch(Action::Read(corpus));
        })
    });
    let is_small = held.work.as_ref().is_some_and(|work| !work.can_swap());
    let settings = if is_small { chosen.without_swap() } else { (*chosen).clone() };
    let set_settings = use_callback(chosen.setter(), |settings, chosen| chosen.set(settings));
    let shared = Shared {
        work: held.work.clone(),
        settings,
        set_settings,
        dispatcher: held.dispatcher(),
        source: source.clone(),
    };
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
            <Input
                source={source.clone()}
                latest={latest.clone()}
                compact={*has_corpus}
                for_study={*for_study}
                is_active={*is_active}
            />
            <Status control={control.clone()} name={text.get("job-reading")} />
            if let Some(corpus) = latest.clone() { <Preview {corpus} source={source.clone()} /> }
        </>
    }
}
