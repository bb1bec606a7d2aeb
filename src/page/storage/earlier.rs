//! The work that is stored but not open in this tab.

use std::rc::Rc;

use entrain_core::error::Result;
use entrain_work::{Header, Piece, Records, Workspace, listing, parts};

use super::session::TabSession;
use super::{read_records, tabs};

#[derive(Clone, PartialEq)]
pub struct Listed {
    pub header: Header,
    pub is_in_other_tab: bool,
}

/// With what the browser has refused to store, and so is only in this tab. Gives that alone if reading fails.
async fn records(session: &TabSession, prefix: &str) -> Records {
    let mut records = read_records(prefix).await.unwrap_or_default();
    session.look(|workspace| workspace.journal.apply_to(&mut records));
    records
}

pub async fn headers(session: &TabSession) -> Vec<Header> {
    listing::headers(&records(session, Header::PREFIX).await)
}

pub async fn load(session: &TabSession, header: &Header) -> Result<Piece> {
    let mut records = read_records(&Header::parts_prefix(&header.id)).await.or_else(|error| {
        let is_in_this_tab = session.look(|workspace| !workspace.journal.is_empty());
        if is_in_this_tab { Ok(Records::new()) } else { Err(error) }
    })?;
    session.look(|workspace| workspace.journal.apply_to(&mut records));
    Ok(Piece::from_records(header, &records))
}

pub async fn list(session: &TabSession) -> Vec<Listed> {
    let headers = headers(session).await;
    let held = tabs::held_elsewhere().await;
    let mut list = Vec::new();
    for header in listing::earlier(&headers, &session.look(Workspace::headers)) {
        let is_in_other_tab = held.contains(&header.id);
        list.push(Listed { header, is_in_other_tab });
    }
    list
}

/// A piece that another tab has is opened as a copy.
pub async fn open(session: &Rc<TabSession>, header: &Header) -> Result<()> {
    let is_free = tabs::claim(&header.id, false).await;
    let piece = load(session, header).await?;
    parts::check(&piece)?;
    session.change(|workspace| {
        let own = if is_free { piece } else { workspace.copy_of(&piece) };
        workspace.open(vec![own]);
    });
    Ok(())
}

/// Deletes every piece that holds this work, since the list shows them as one.
pub async fn delete(session: &Rc<TabSession>, header: &Header) -> Result<()> {
    let held = tabs::held_elsewhere().await;
    for other in headers(session).await {
        if listing::is_same_work(&other, header) && !held.contains(&other.id) {
            let piece = load(session, &other).await?;
            session.change(|workspace| workspace.delete(&piece));
        }
    }
    Ok(())
}
