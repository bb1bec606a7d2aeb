//! Saving and opening the project file.

use std::collections::BTreeSet;
use std::rc::Rc;

use entrain_core::error::{Cause, Result};
use entrain_core::notice::Message;
use entrain_rating::project::Project;
use entrain_work::project::ProjectFile;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;
use yew::Callback;

use crate::browser;
use crate::storage::session::TabSession;
use crate::storage::{self, earlier, files, task_store};

/// A browser's strings end near 500 MB.
const MAX_MEGABYTES: usize = 400;

async fn text_of(file: &File) -> Result<String> {
    if file.size() > MAX_MEGABYTES as f64 * 1e6 {
        return Err(Cause::FileTooLarge { limit: MAX_MEGABYTES }.into());
    }
    let text = JsFuture::from(file.text()).await.map_err(|_| Cause::FileUnreadable)?;
    Ok(text.as_string().unwrap_or_default())
}

/// The tasks and answers of a project, task or answer file.
pub async fn read_file(file: &File) -> Result<Project> {
    text_of(file).await.and_then(|text| Project::read(&text)).map_err(|error| error.in_file(file.name()))
}

/// Saves what can be had even when the storage has failed, since that is when it is needed most.
pub fn save(session: Rc<TabSession>, with_earlier: bool, on_failure: Callback<Option<Message>>) {
    spawn_local(async move {
        let mut failures = Vec::new();
        match make(&session, with_earlier, &mut failures).await {
            Ok(json) => browser::save_text("entrain-project.json", "application/json", &json),
            Err(error) => failures.push(error.into()),
        }
        on_failure.emit(failures.pop());
    });
}

async fn make(session: &TabSession, with_earlier: bool, failures: &mut Vec<Message>) -> Result<String> {
    let shared = task_store::everything().await.unwrap_or_else(|error| {
        failures.push(error.into());
        Project::default()
    });
    let mut earlier_pieces = Vec::new();
    if with_earlier {
        for listed in earlier::list(session).await {
            match earlier::load(session, &listed.header).await {
                Ok(piece) => earlier_pieces.push(piece),
                Err(error) => failures.push(error.into()),
            }
        }
    }
    let mut project = session.look(|workspace| ProjectFile::new(shared, workspace, earlier_pieces));

    // A file that cannot be opened again would be no use, so files go in only while there is room.
    let limit = MAX_MEGABYTES * 1_000_000;
    let mut room = limit.checked_sub(project.to_json()?.len()).ok_or(Cause::FileTooLarge { limit: MAX_MEGABYTES })?;
    let mut seen = BTreeSet::new();
    let mut left_out = 0;
    let ids: Vec<String> = project.pieces.iter().flat_map(|piece| piece.header().files).collect();
    for id in ids.into_iter().filter(|id| seen.insert(id.clone())) {
        let written_size = |bytes: &Vec<u8>| bytes.len().div_ceil(3) * 4 + id.len() + 6;
        match files::bytes(&id).await.filter(|bytes| written_size(bytes) <= room) {
            Some(bytes) => {
                room -= written_size(&bytes);
                project.files.insert(id, bytes);
            }
            None => left_out += 1,
        }
    }
    if left_out > 0 {
        let args = [("count".to_owned(), left_out.into())].into();
        failures.push(Message { code: "files-left-out".to_owned(), args, ..Message::default() });
    }
    project.to_json()
}

/// All is checked before anything is written, so a refused file changes nothing.
pub async fn restore(file: &File, session: &Rc<TabSession>) -> Result<()> {
    let read = text_of(file).await.and_then(|text| ProjectFile::read(&text));
    let project = read.map_err(|error| error.in_file(file.name()))?;
    let additions = task_store::additions(&task_store::everything().await?, &project.shared)?;
    storage::write(&additions).await?;
    for (id, bytes) in &project.files {
        files::keep_bytes(id, bytes);
    }
    let stored = earlier::headers(session).await;
    session.change(|workspace| project.restore(workspace, &stored));
    Ok(())
}
