//! Finding the work that a tab starts with.

use entrain_core::error::{Error, Result};
use entrain_work::corpus::steps;
use entrain_work::{Header, Piece, Records, Stamps, Workspace, listing, migration, parts};

use super::{now, random_id, read_records, tabs, write_or_delete};
use crate::client::pause;

pub const STAMPS: Stamps = Stamps { now, new_id: random_id };

/// After a reload, the pieces that the tab had. Otherwise each area's latest that no other tab has.
/// Work that cannot be read stays in the store, and its error is added to `failures`.
pub async fn workspace(failures: &mut Vec<Error>) -> Result<Workspace> {
    migrate(failures).await?;
    let headers = listing::headers(&read_records(Header::PREFIX).await?);
    let mut candidates = listing::to_resume(&headers);
    let own_ids = tabs::own_pieces();
    let is_own = |header: &&Header| own_ids.iter().any(|id| header.id.starts_with(id));
    let is_reload = candidates.iter().any(is_own);
    if is_reload {
        candidates.retain(is_own);
    }

    let mut claimed: Vec<Piece> = Vec::new();
    let mut held_elsewhere = Vec::new();
    for header in candidates {
        if claimed.iter().any(|piece| piece.area == header.area) {
            continue;
        }
        let is_free = tabs::claim(&header.id, is_reload).await;
        if !is_free && !is_reload {
            continue;
        }
        let piece = Piece::from_records(header, &read_records(&Header::parts_prefix(&header.id)).await?);
        match steps::parse_stored(&piece, pause).await.and_then(|()| parts::check(&piece)) {
            Ok(()) if is_free => claimed.push(piece),
            Ok(()) => held_elsewhere.push(piece),
            Err(error) => failures.push(error),
        }
    }
    let mut workspace = Workspace::new(STAMPS, claimed);
    // A duplicated tab shows the same work, in copies of its own.
    let copies = held_elsewhere.iter().map(|piece| workspace.copy_of(piece)).collect();
    workspace.open(copies);
    Ok(workspace)
}

async fn migrate(failures: &mut Vec<Error>) -> Result<()> {
    let mut records = Records::new();
    for prefix in migration::PREFIXES {
        records.extend(read_records(prefix).await?);
    }
    for desk in migration::desks(&records) {
        match desk {
            Ok(writes) => write_or_delete(&writes).await?,
            Err(error) => failures.push(error),
        }
    }
    Ok(())
}
