//! Which lines of a list are its replies.
//!
//! A chatbot writes all its replies in one form: quoted, numbered, bulleted, under headings or after labels. The lines
//! in that form are replies, and each other line is judged by where it stands.

use super::cues;
use super::line::{Line, Marker};

/// An opening is looked for among this many first lines.
const OPENING_LINES: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Role {
    Reply,
    /// More of the reply above it.
    Continuation,
    Heading,
    /// An opening, a sign-off or a note.
    Chatter,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Form {
    Quoted,
    Marked(Marker),
    UnderHeadings,
    Labelled,
    /// One reply a line, and nothing to tell them by.
    Bare,
}

pub fn assign(lines: &[Line]) -> (Vec<Role>, Form) {
    let mut roles: Vec<Role> =
        lines.iter().map(|line| if line.is_heading { Role::Heading } else { Role::Reply }).collect();
    for marker in [Some(Marker::Number), Some(Marker::Bullet), None] {
        mark_titles(lines, marker, &mut roles);
    }
    mark_opening(lines, &mut roles);
    mark_closing(lines, &mut roles);
    let form = form_of(lines, &roles);
    if form != Form::Bare {
        mark_strays(lines, form, &mut roles);
    }
    if !roles.contains(&Role::Reply) {
        return (vec![Role::Reply; lines.len()], Form::Bare);
    }
    (roles, form)
}

/// Headings lose their bold when they are copied from a page. They still show: all the lines with one kind of marker
/// are short titles, and each has a line of another kind below it.
fn mark_titles(lines: &[Line], marker: Option<Marker>, roles: &mut [Role]) {
    let mut places = Vec::new();
    for (place, line) in lines.iter().enumerate() {
        let next = lines.get(place + 1);
        let is_candidate = match marker {
            Some(_) => line.marker == marker && !line.is_indented,
            None => {
                line.marker.is_none()
                    && (line.follows_blank || place == 0)
                    && next.is_some_and(|next| !next.follows_blank)
            }
        };
        if !is_candidate || line.is_heading {
            continue;
        }
        let Some(next) = next else { return };
        let has_body = match marker {
            Some(_) => next.marker != marker || next.is_indented,
            None => next.ends_sentence() || next.quoted.is_some() || next.marker.is_some(),
        };
        if !line.could_be_title() || !has_body || next.is_aside() || cues::is_note(next.content) {
            return;
        }
        places.push(place);
    }
    if places.len() >= 2 {
        for place in places {
            roles[place] = Role::Heading;
        }
    }
}

fn is_loose(line: &Line) -> bool {
    line.marker.is_none() && line.quoted.is_none() && !line.is_scored
}

/// The line that announces the list, with a "Sure!" above it.
fn mark_opening(lines: &[Line], roles: &mut [Role]) {
    let mut loose = lines.iter().take(OPENING_LINES).take_while(|line| is_loose(line));
    if let Some(place) = loose.position(|line| cues::is_opening(line.content)) {
        roles[..=place].fill(Role::Chatter);
    }
}

/// The sign-off, and any section of advice.
fn mark_closing(lines: &[Line], roles: &mut [Role]) {
    let has_opening = roles.first().is_some_and(|&role| role != Role::Reply);
    let mut has_replies = false;
    let mut is_in_advice = false;
    for (line, role) in lines.iter().zip(roles.iter_mut()) {
        if *role == Role::Heading {
            is_in_advice = has_replies && (cues::heads_notes(line.content) || cues::is_sign_off(line.content));
        }
        if is_in_advice && !line.is_scored {
            *role = Role::Chatter;
        }
        has_replies |= *role == Role::Reply;
    }
    for place in (1..lines.len()).rev() {
        let line = &lines[place];
        // Where the replies stand close together, a gap sets off what follows them.
        let is_set_off = line.follows_blank && !lines[place - 1].follows_blank;
        let is_farewell = cues::is_sign_off(line.content) && (has_opening || line.follows_blank);
        let is_afterword = has_opening && (cues::is_note(line.content) || (is_set_off && cues::is_offer(line.content)));
        let is_headed = roles[place - 1] == Role::Heading;
        if roles[place] != Role::Chatter && (!is_loose(line) || is_headed || !(is_farewell || is_afterword)) {
            break;
        }
        roles[place] = Role::Chatter;
    }
}

fn form_of(lines: &[Line], roles: &[Role]) -> Form {
    let mut kept = Vec::new();
    let mut headed = 0;
    for (place, line) in lines.iter().enumerate() {
        if roles[place] == Role::Reply {
            kept.push(line);
            if place > 0 && roles[place - 1] == Role::Heading {
                headed += 1;
            }
        }
    }
    let count = |holds: &dyn Fn(&Line) -> bool| kept.iter().filter(|line| holds(line)).count();
    // A few generated replies in a long list may start with a number or a quote by chance.
    let is_usual = |found: usize, of: usize| (found >= 2 && found * 3 >= of) || (found > 0 && found == of);

    let quoted = count(&|line| line.quoted.is_some() || line.is_block_quote);
    let numbered = count(&|line| line.marker == Some(Marker::Number));
    let bulleted = count(&|line| line.marker == Some(Marker::Bullet));
    let outermost = count(&|line| !line.is_indented && line.marker != Some(Marker::Bullet));
    // Without any of this, quotes are a spreadsheet's, which sets them round some replies only.
    let is_laid_out = kept.len() < lines.len() || count(&|line| line.marker.is_some() || line.follows_blank) > 0;
    if is_laid_out && is_usual(quoted, outermost.max(quoted)) && quoted * 2 > numbered {
        Form::Quoted
    } else if is_usual(numbered, outermost.max(numbered)) {
        Form::Marked(Marker::Number)
    } else if is_usual(bulleted, kept.len()) {
        Form::Marked(Marker::Bullet)
    } else if headed >= 2 && is_usual(headed, kept.len()) {
        Form::UnderHeadings
    } else if is_usual(count(&|line| !line.label.is_empty()), kept.len()) {
        Form::Labelled
    } else {
        Form::Bare
    }
}

/// For each line, whether it has the form of the list's replies.
fn in_form(lines: &[Line], form: Form, roles: &[Role]) -> Vec<bool> {
    let is_quoted = |line: &Line| line.quoted.is_some() || line.is_block_quote;
    let mut kept = lines.iter().zip(roles).filter(|(_, role)| **role == Role::Reply).map(|(line, _)| line);
    let model = kept.find(|line| match form {
        Form::Marked(marker) => line.marker == Some(marker),
        _ => is_quoted(line),
    });
    let is_like_model = |line: &Line| {
        model.is_some_and(|model| {
            model.marker.is_some() && line.marker == model.marker && (model.is_indented || !line.is_indented)
        })
    };
    let mut awaits_reply = false;
    let mut found = Vec::new();
    for (line, &role) in lines.iter().zip(roles) {
        let is_note = line.is_aside() || cues::is_note(line.content);
        let fits = match form {
            Form::Quoted => is_quoted(line) || (is_like_model(line) && !cues::is_note(line.content)),
            Form::Marked(marker) => is_like_model(line) || (marker == Marker::Number && line.marker == Some(marker)),
            Form::UnderHeadings => false,
            Form::Labelled => !line.label.is_empty() && !is_note,
            Form::Bare => true,
        };
        // Among quoted replies, what stands first under a heading may describe the tone.
        let is_headed = awaits_reply && !is_note && form == Form::UnderHeadings;
        let is_reply = role == Role::Reply && (fits || is_headed || line.is_scored);
        awaits_reply = role == Role::Heading || (awaits_reply && !is_reply);
        found.push(is_reply);
    }
    found
}

fn mark_strays(lines: &[Line], form: Form, roles: &mut [Role]) {
    let in_form = in_form(lines, form, roles);
    let last = in_form.iter().rposition(|&fits| fits).unwrap_or(0);
    let has_headings = roles.iter().filter(|&&role| role == Role::Heading).count() >= 2;
    let mut has_begun = false;
    for (place, line) in lines.iter().enumerate() {
        if roles[place] != Role::Reply {
            continue;
        }
        if !has_begun {
            has_begun = in_form[place];
            if !has_begun {
                roles[place] = Role::Chatter;
            }
            continue;
        }
        let above = &lines[place - 1];
        let follows_reply = matches!(roles[place - 1], Role::Reply | Role::Continuation);
        if in_form[place] {
            let is_same_block = above.is_block_quote && line.is_block_quote && !line.follows_blank && is_loose(line);
            if has_headings && follows_reply && is_same_block {
                roles[place] = if line.is_aside() { Role::Chatter } else { Role::Continuation };
            }
        } else if place > last && (line.follows_blank || !follows_reply) {
            roles[place] = Role::Chatter;
        } else {
            roles[place] = role_of_stray(line, above, follows_reply, form);
        }
    }
}

/// A line among the replies that lacks their form.
fn role_of_stray(line: &Line, above: &Line, follows_reply: bool, form: Form) -> Role {
    let is_note = line.is_aside() || cues::is_note(line.content) || cues::is_sign_off(line.content);
    let is_sub_item = line.marker == Some(Marker::Bullet) && form != Form::UnderHeadings;
    if form == Form::Quoted || is_note || is_sub_item {
        return Role::Chatter;
    }
    let is_wrapped = !above.ends_sentence() && line.text.starts_with(char::is_lowercase) && above.text.len() > 50;
    if follows_reply && !line.follows_blank && (line.is_indented || is_wrapped) {
        Role::Continuation
    } else {
        Role::Reply
    }
}
