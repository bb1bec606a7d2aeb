//! This tab's work, tied to the browser's store, and the hooks through which views keep their state in it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use entrain_core::notice::Message;
use entrain_work::{Area, Part, PartValue, Workspace, parts};
use yew::prelude::*;

use super::{resume, tabs, write_or_delete};

pub struct TabSession {
    workspace: RefCell<Workspace>,
    /// Hears how each write went. Work that is only shown has none, and is not stored.
    report: Option<Callback<Option<Message>>>,
    watchers: RefCell<BTreeMap<usize, Callback<()>>>,
    watcher_count: Cell<usize>,
}

impl PartialEq for TabSession {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl TabSession {
    /// Where the store cannot be read, the tab starts with no work, and `report` hears why.
    pub async fn open(report: Callback<Option<Message>>) -> Rc<Self> {
        let mut failures = Vec::new();
        let workspace = resume::workspace(&mut failures).await.unwrap_or_else(|error| {
            failures.push(error);
            Workspace::new(resume::STAMPS, Vec::new())
        });
        report.emit(failures.pop().map(Message::from));
        let session = TabSession::new(workspace, Some(report));
        session.save();
        session
    }

    /// For work that is not the user's own.
    pub fn unstored() -> Rc<Self> {
        TabSession::new(Workspace::new(resume::STAMPS, Vec::new()), None)
    }

    fn new(workspace: Workspace, report: Option<Callback<Option<Message>>>) -> Rc<Self> {
        let watchers = RefCell::default();
        Rc::new(TabSession { workspace: workspace.into(), report, watchers, watcher_count: Cell::new(0) })
    }

    pub fn look<T>(&self, look: impl FnOnce(&Workspace) -> T) -> T {
        look(&self.workspace.borrow())
    }

    /// Every change to the work goes through here, and so is stored and shown.
    pub fn change(self: &Rc<Self>, change: impl FnOnce(&mut Workspace)) {
        change(&mut self.workspace.borrow_mut());
        self.save();
        let watchers: Vec<Callback<()>> = self.watchers.borrow().values().cloned().collect();
        for watcher in watchers {
            watcher.emit(());
        }
    }

    pub fn callback<V: 'static>(self: &Rc<Self>, change: impl Fn(&mut Workspace, V) + 'static) -> Callback<V> {
        let session = self.clone();
        Callback::from(move |value| session.change(|workspace| change(workspace, value)))
    }

    pub fn get<T: PartValue + Clone>(&self, part: Part<T>) -> T {
        Rc::unwrap_or_clone(self.look(|workspace| workspace.get(part)))
    }

    /// Keeps the area's work as it is now, and offers Undo. A view calls this before it replaces anything.
    pub fn set_aside(self: &Rc<Self>, area: Area) {
        self.change(|workspace| workspace.set_aside(area));
    }

    fn save(self: &Rc<Self>) {
        let Some(report) = self.report.clone() else { return };
        self.look(tabs::hold);
        let session = self.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let writes = session.workspace.borrow_mut().journal.send();
            if writes.is_empty() {
                return;
            }
            let outcome = write_or_delete(&writes).await;
            session.workspace.borrow_mut().journal.settle(&writes, outcome.is_ok());
            if outcome.is_err() || session.look(|workspace| workspace.journal.is_empty()) {
                report.emit(outcome.err().map(Message::from));
            }
        });
    }
}

#[hook]
pub fn use_tab_session() -> Rc<TabSession> {
    use_context().expect("the app provides the session")
}

type Look<T> = Box<dyn Fn(&Workspace) -> T>;

/// What `look` sees in the work. The component is drawn again whenever that changes.
#[hook]
pub fn use_watched<T, F>(session: &Rc<TabSession>, look: F) -> T
where
    T: Clone + PartialEq + 'static,
    F: Fn(&Workspace) -> T + 'static,
{
    let redraw = use_force_update();
    let seen = session.look(&look);
    let latest = use_mut_ref(|| None::<(T, Look<T>)>);
    latest.replace(Some((seen.clone(), Box::new(look))));
    use_effect_with(session.clone(), move |session| {
        let session = session.clone();
        let watcher = Callback::from({
            let session = session.clone();
            move |()| {
                let has_changed = latest.borrow().as_ref().is_some_and(|(seen, look)| session.look(look) != *seen);
                if has_changed {
                    redraw.force_update();
                }
            }
        });
        // A child's effect may have changed the work since this component was drawn.
        watcher.emit(());
        let number = session.watcher_count.replace(session.watcher_count.get() + 1);
        session.watchers.borrow_mut().insert(number, watcher);
        move || drop(session.watchers.borrow_mut().remove(&number))
    });
    seen
}

/// A state that starts as it was kept, is kept whenever it changes, and follows when another piece is opened.
#[hook]
pub fn use_stored<T>(part: Part<T>) -> UseStateHandle<T>
where
    T: PartValue + Clone + PartialEq,
{
    let session = use_tab_session();
    let generation = use_watched(&session, move |workspace| workspace.generation(part.area));
    let state = use_state(|| session.get(part));
    let kept = use_mut_ref(|| (generation, (*state).clone()));
    use_effect({
        let state = state.clone();
        move || {
            let (kept_generation, kept_value) = &mut *kept.borrow_mut();
            let generation = session.look(|workspace| workspace.generation(part.area));
            if *kept_generation != generation {
                *kept_generation = generation;
                *kept_value = session.get(part);
                state.set(kept_value.clone());
            } else if *kept_value != *state {
                *kept_value = (*state).clone();
                session.change(|workspace| workspace.set(part, kept_value.clone()));
            }
        }
    });
    state
}

/// Gives the area's piece the name under which it is listed and offered for Undo.
#[hook]
pub fn use_piece_name(area: Area, name: String) {
    let session = use_tab_session();
    use_effect_with(name, move |name| {
        if !name.is_empty() {
            session.change(|workspace| workspace.set(parts::name(area), entrain_work::shortened(name.clone())));
        }
    });
}
