//! The open corpus, looked over a little at a time, so that a large one does not stall the page.

use std::cell::Cell;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use entrain_analysis::columns;
use entrain_core::dialogue::{Dialogue, labels};
use entrain_protocol::PackedDialogues;
use yew::prelude::*;

use crate::client;
use crate::job::{ByAddress, use_task};

const TURNS_BETWEEN_PAUSES: usize = 2000;

pub struct Prepared {
    pub dialogues: PackedDialogues,
    /// Of the speakers and their texts. New ratings or a judge's scores leave it as it is.
    pub text_hash: u64,
    /// What each dialogue is called.
    pub names: Vec<String>,
    pub columns: Vec<String>,
}

/// `None` until the corpus is first wanted and ready. After a change, the earlier one stays until the new is ready.
#[hook]
pub fn use_prepared(dialogues: &PackedDialogues, is_wanted: bool) -> Option<ByAddress<Prepared>> {
    let latest = use_state(|| None::<ByAddress<Prepared>>);
    let is_current = latest.as_ref().is_some_and(|prepared| prepared.dialogues == *dialogues);
    let set_latest = latest.setter();
    use_task((dialogues.clone(), is_wanted && !is_current), async move |(dialogues, is_due), is_live| {
        if is_due && let Some(prepared) = prepare(&dialogues, is_live).await {
            set_latest.set(Some(ByAddress(Rc::new(prepared))));
        }
    });
    (*latest).clone()
}

/// Lets the browser draw and take input. `None` if the work is no longer wanted.
async fn pause(is_live: &Cell<bool>) -> Option<()> {
    client::pause().await;
    is_live.get().then_some(())
}

async fn prepare(dialogues: &PackedDialogues, is_live: &Cell<bool>) -> Option<Prepared> {
    let mut hasher = DefaultHasher::new();
    for (place, turn) in dialogues.iter().flat_map(|dialogue| &dialogue.turns).enumerate() {
        (&turn.speaker, &turn.text).hash(&mut hasher);
        if (place + 1) % TURNS_BETWEEN_PAUSES == 0 {
            pause(is_live).await?;
        }
    }
    let borrowed: Vec<&Dialogue> = dialogues.iter().map(Rc::as_ref).collect();
    let columns = columns::names(&borrowed).into_iter().map(str::to_owned).collect();
    pause(is_live).await?;
    Some(Prepared { dialogues: dialogues.clone(), text_hash: hasher.finish(), names: labels(dialogues), columns })
}
