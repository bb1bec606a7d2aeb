//! Zoom's saved chat: `09:10:07 From Ann to Everyone:`, with the text beside or below it.

use entrain_core::corpus::Format;
use entrain_core::dialogue::Turn;
use entrain_core::error::Result;

use crate::collector::Collector;
use crate::{lines, stamp};

/// What stands before the sender and before the recipient, in each of Zoom's languages.
const ADDRESSES: [(&str, &[&str]); 9] = [
    ("From ", &[" to ", " To "]),
    ("Von ", &[" an ", " An "]),
    ("De ", &[" à ", " À ", " para ", " Para ", " a ", " A "]),
    ("Da ", &[" a ", " A "]),
    ("Van ", &[" aan ", " naar "]),
    ("От ", &[" кому ", " до "]),
    ("開始 ", &[" に ", " 終了 "]),
    ("送信元 ", &[" 送信先 "]),
    ("从 ", &[" 对 ", " 到 "]),
];

/// The sender, and any text on the same line.
fn split(line: &str) -> Option<(&str, &str)> {
    if line.starts_with(['\t', ' ']) {
        return None;
    }
    let rest = stamp::leading(line)?.rest;
    // A cloud recording's chat has only the name, between tabs.
    if let Some((name, said)) = rest.split_once(":\t")
        && line[..line.len() - rest.len()].ends_with('\t')
        && !name.contains('\t')
        && sender(name).is_none()
    {
        return Some((name.trim(), said));
    }
    let (address, said) = rest.split_once([':', '：'])?;
    Some((sender(address)?, said))
}

fn sender(address: &str) -> Option<&str> {
    for (from, words) in ADDRESSES {
        let Some(names) = address.strip_prefix(from) else { continue };
        return match words.iter().find_map(|word| names.rsplit_once(word)) {
            Some((name, _)) => Some(name.trim()),
            // Older versions name no recipient, and put a space before the colon. "De Niro:" is a name.
            None => (names.ends_with(' ') || from == "From ").then(|| names.trim()),
        };
    }
    address.split_once(" から ").map(|(name, _)| name.trim())
}

pub fn is_one(text: &str) -> bool {
    lines::opening(text).take(2).any(|line| split(line).is_some())
}

pub fn read(text: &str, collected: &mut Collector) -> Result<Format> {
    let mut messages: Vec<(usize, &str, Vec<&str>)> = Vec::new();
    for (number, line) in lines::numbered(text) {
        match (split(line), messages.last_mut()) {
            (Some((name, said)), _) => messages.push((number, name, vec![said.trim()])),
            (None, Some((_, _, said))) => said.push(line.trim()),
            (None, None) => collected.skipped.push(number),
        }
    }
    for (number, name, mut said) in messages {
        said.retain(|line| !line.is_empty() && !is_zooms_own(line));
        if said.is_empty() || name.is_empty() {
            collected.unsaid += 1;
        } else {
            collected.push_at(number, None, Turn::new(name, said.join("\n")))?;
        }
    }
    Ok(Format::Zoom)
}

/// A reaction, or the quotation above a reply.
fn is_zooms_own(line: &str) -> bool {
    let starts =
        ["Reacted to \"", "Replying to \"", "Reacted to “", "Replying to “", "Antwort auf \"", "Respondiendo a \""];
    starts.iter().any(|start| line.starts_with(start))
        || (line.starts_with("Removed a ") && line.contains(" from \""))
        || (line.contains(['"', '「'])
            && (line.ends_with("リアクションしました") || line.ends_with("に返信しています")))
}
