//! Choosing among the stored pieces: those that a tab starts with, and those that are listed as earlier work.

use std::cmp::Reverse;

use crate::{Header, Records};

/// The newest first. A header that cannot be read is left in the store, and out of the list.
pub fn headers(records: &Records) -> Vec<Header> {
    let mut headers: Vec<Header> = Vec::new();
    for (key, json) in records {
        if key.starts_with(Header::PREFIX) {
            headers.extend(serde_json::from_str(json).ok());
        }
    }
    headers.sort_by(|a, b| b.changed.cmp(&a.changed));
    headers
}

/// The pieces that a new tab may start with, the best first. It takes the first of each area that no other tab has.
/// Mere settings, such as those of a tab that only showed a link, never hide work.
pub fn to_resume(headers: &[Header]) -> Vec<&Header> {
    let mut candidates: Vec<&Header> = headers.iter().filter(|header| !header.is_set_aside).collect();
    candidates.sort_by_key(|header| Reverse((header.digest.is_some(), &header.changed)));
    candidates
}

pub fn is_same_work(a: &Header, b: &Header) -> bool {
    a.area == b.area && a.digest == b.digest
}

/// The work that is not open in this tab. Of pieces that hold the same work, only the first is listed.
pub fn earlier(headers: &[Header], open: &[Header]) -> Vec<Header> {
    let mut listed: Vec<Header> = Vec::new();
    for header in headers {
        let is_known = open.iter().chain(&listed).any(|known| is_same_work(known, header));
        if header.digest.is_some() && !is_known {
            listed.push(header.clone());
        }
    }
    listed
}
