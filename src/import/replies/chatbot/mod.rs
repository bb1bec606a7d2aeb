//! Lists as a chatbot writes them. An opening, a sign-off, headings, labels, quotes and notes are not replies.

mod cues;
mod line;
mod roles;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use entrain_analysis::rerank::LeftOut;

use line::Line;
use roles::{Form, Role};

#[derive(Default)]
pub struct Sorted {
    /// Each with the number of its first line. A score is still part of its text.
    pub replies: Vec<(usize, String)>,
    pub left_out: Vec<LeftOut>,
}

/// Takes the lines that are not blank, with their numbers. Those in `kept` are replies, just as they are written.
pub fn sort(numbered: &[(usize, &str)], kept: &BTreeSet<usize>) -> Sorted {
    let bulleted_rows = table_as_bullets(numbered);
    let mut lines = Vec::new();
    let mut above = None;
    for (place, &(number, written)) in numbered.iter().enumerate() {
        if !line::is_rule(written) {
            let written = bulleted_rows[place].as_deref().unwrap_or(written);
            lines.push(Line::read(number, written, above.is_some_and(|above| above + 1 < number)));
            above = Some(number);
        } else if written.trim() == ">" {
            above = Some(number);
        }
    }
    let (roles, form) = roles::assign(&lines);
    let replies: Vec<&Line> =
        lines.iter().zip(&roles).filter(|(_, role)| **role == Role::Reply).map(|(line, _)| line).collect();
    // "One thing: …" may open a reply, so bare labels count only if every reply has one.
    let has_bare_labels = replies.len() >= 2 && replies.iter().all(|line| line.bare_label().is_some());

    let mut sorted = Sorted::default();
    for (line, role) in lines.iter().zip(roles) {
        if kept.contains(&line.number) {
            sorted.replies.push((line.number, line.content.to_owned()));
            continue;
        }
        match (role, sorted.replies.last_mut()) {
            (Role::Continuation, Some((_, reply))) => join(reply, line.content),
            (Role::Heading | Role::Chatter, _) => {
                sorted.left_out.push(LeftOut {
                    line: line.number,
                    text: line.written.trim().to_owned(),
                    is_part: false,
                });
            }
            _ => sorted.add_reply(line, form, has_bare_labels),
        }
    }
    sorted
}

impl Sorted {
    fn add_reply(&mut self, line: &Line, form: Form, has_bare_labels: bool) {
        let is_whole_quote = line.quoted.as_ref().is_some_and(|quoted| quoted.note.is_empty() && line.label.is_empty());
        if form == Form::Bare && !has_bare_labels && !is_whole_quote {
            self.replies.push((line.number, line.written.to_owned()));
            return;
        }
        let mut label = line.label;
        let mut text = line.text.to_owned();
        let mut note = "";
        if let Some(quoted) = line.quoted.as_ref().filter(|quoted| quoted.note.is_empty() || form == Form::Quoted) {
            // A spreadsheet doubles the quotes within its quotes.
            text = quoted.inside.trim().replace("\"\"", "\"");
            join(&mut text, quoted.emoji);
            note = quoted.note;
        } else if let Some((bare, rest)) = line.bare_label().filter(|_| has_bare_labels) {
            label = bare;
            text = rest.to_owned();
        } else if let Some((before, aside)) = line.split_italic_note() {
            text = before.to_owned();
            note = aside;
        }
        if !label.is_empty() || !note.is_empty() {
            let parts = format!("{label} … {note}").trim().to_owned();
            self.left_out.push(LeftOut { line: line.number, text: parts, is_part: true });
        }
        self.replies.push((line.number, text));
    }
}

fn join(reply: &mut String, more: &str) {
    let is_unspaced = reply.ends_with(|c: char| ('\u{3000}'..='\u{9fff}').contains(&c) || ('！'..='～').contains(&c));
    if !more.is_empty() && !is_unspaced {
        reply.push(' ');
    }
    reply.push_str(more);
}

/// For each row of a Markdown table with no scores, a bullet that holds its reply. The head becomes a heading.
fn table_as_bullets(numbered: &[(usize, &str)]) -> Vec<Option<String>> {
    let mut rows = vec![None; numbered.len()];
    let is_row = |line: &str| line.trim_start().starts_with('|');
    let Some(rule) = numbered.iter().position(|(_, line)| is_row(line) && line::is_rule(line)) else { return rows };
    let mut body: Vec<Vec<&str>> = Vec::new();
    for (_, line) in numbered[rule + 1..].iter().take_while(|(_, line)| is_row(line)) {
        body.push(line.trim().trim_matches('|').split('|').map(str::trim).collect());
    }
    if rule == 0 || body.is_empty() {
        return rows;
    }
    let head: Vec<&str> = numbered[rule - 1].1.trim().trim_matches('|').split('|').collect();
    let length =
        |column: usize| body.iter().filter_map(|cells| cells.get(column)).map(|cell| cell.len()).sum::<usize>();
    let named = head.iter().position(|name| super::plain::TEXT.contains(&crate::fold(name).as_str()));
    let column = named.or((0..head.len().min(20)).max_by_key(|&column| length(column))).unwrap_or(0);
    rows[rule - 1] = Some(format!("# {}", numbered[rule - 1].1.trim()));
    for (row, cells) in rows[rule + 1..].iter_mut().zip(&body) {
        *row = Some(format!("- {}", cells.get(column).unwrap_or(&"")));
    }
    rows
}
