//! Keeps one tab's work, a part at a time, so that it is there after a reload.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use entrain_core::error::{Cause, Result};
use entrain_core::notice::Message;
use entrain_rating::project::TabWork;
use serde::Serialize;
use yew::prelude::*;

use super::{Entry, claim_desk, entry, failure, now, random_id, read, write};

/// A field of [`TabWork`].
pub struct Part<T> {
    pub name: &'static str,
    pub take: fn(TabWork) -> T,
}

macro_rules! part {
    ($field:ident) => {
        crate::storage::session::Part { name: stringify!($field), take: |desk| desk.$field }
    };
}
pub(crate) use part;

pub struct TabSession {
    /// Tells it from the session of the work that an opened project replaced.
    pub generation: usize,
    desk: String,
    /// As JSON. They are right even when the browser has refused to store them.
    parts: RefCell<BTreeMap<String, String>>,
    /// Parts that the browser refused, to be written with the next.
    behind: RefCell<BTreeMap<String, String>>,
    /// Hears how each write went.
    report: Callback<Option<Message>>,
}

impl PartialEq for TabSession {
    fn eq(&self, other: &Self) -> bool {
        self.generation == other.generation
    }
}

fn assembled<'a>(parts: impl Iterator<Item = (&'a String, &'a String)>) -> Result<TabWork> {
    let fields: Vec<String> = parts.map(|(name, json)| format!("\"{name}\":{json}")).collect();
    let desk = serde_json::from_str::<TabWork>(&format!("{{{}}}", fields.join(",")));
    Ok(desk.map_err(|error| Cause::Storage { detail: error.to_string() })?)
}

impl TabSession {
    /// Work that cannot be read is left as it is, and this tab starts a new desk.
    pub async fn open(report: Callback<Option<Message>>) -> Self {
        let stored = async {
            let desk = claim_desk().await.map_err(failure)?.as_string().unwrap_or_default();
            let parts: BTreeMap<_, _> = read(&format!("desk/{desk}/")).await?.into_iter().collect();
            assembled(parts.iter())?.check().map(|()| (desk, parts))
        };
        let (desk, parts) = stored.await.unwrap_or_else(|error| {
            report.emit(Some(error.into()));
            (random_id(), BTreeMap::new())
        });
        TabSession { generation: 0, desk, parts: parts.into(), behind: RefCell::default(), report }
    }

    /// A session of other work at the same desk, with the entries that store it.
    pub fn replaced(&self, work: &TabWork) -> Result<(Self, Vec<Entry>)> {
        let fields: BTreeMap<String, Box<serde_json::value::RawValue>> =
            serde_json::from_str(&serde_json::to_string(work)?)?;
        let parts: BTreeMap<_, _> = fields.into_iter().map(|(name, json)| (name, json.get().to_owned())).collect();
        let (entries, desk, report) = (self.entries(&parts), self.desk.clone(), self.report.clone());
        let generation = self.generation + 1;
        Ok((TabSession { generation, desk, parts: parts.into(), behind: RefCell::default(), report }, entries))
    }

    fn entries(&self, parts: &BTreeMap<String, String>) -> Vec<Entry> {
        let entries = parts.iter().map(|(name, json)| (format!("desk/{}/{name}", self.desk), json.clone()));
        entries.chain([entry(format!("used/{}", self.desk), &now())]).collect()
    }

    pub fn work(&self) -> Result<TabWork> {
        assembled(self.parts.borrow().iter())
    }

    pub fn get<T>(&self, part: Part<T>) -> T {
        (part.take)(assembled(self.parts.borrow().get_key_value(part.name).into_iter()).unwrap_or_default())
    }

    pub fn store<T: Serialize>(self: &Rc<Self>, part: Part<T>, value: &T) {
        let (name, json) = entry(part.name.to_owned(), value);
        let is_kept = match self.parts.borrow().get(&name) {
            Some(kept) => *kept == json,
            None => entry(String::new(), &(part.take)(TabWork::default())).1 == json,
        };
        if is_kept {
            return;
        }
        self.parts.borrow_mut().insert(name.clone(), json.clone());
        let (session, mut changed) = (self.clone(), self.behind.take());
        changed.insert(name, json);
        wasm_bindgen_futures::spawn_local(async move {
            let outcome = write(&session.entries(&changed)).await;
            let mut behind = session.behind.borrow_mut();
            for (name, json) in changed {
                behind.remove(&name);
                behind.extend(outcome.is_err().then_some((name, json)));
            }
            if outcome.is_err() || behind.is_empty() {
                session.report.emit(outcome.err().map(Message::from));
            }
        });
    }
}

#[hook]
pub fn use_tab_session() -> Rc<TabSession> {
    use_context().expect("the app provides the session")
}

/// A state that starts as it was kept, and is kept whenever it changes.
#[hook]
pub fn use_stored<T>(part: Part<T>) -> UseStateHandle<T>
where
    T: Clone + PartialEq + Serialize + 'static,
{
    let session = use_tab_session();
    let state = use_state(|| session.get(Part { ..part }));
    use_effect_with((*state).clone(), move |value| session.store(part, value));
    state
}
