//! The text inside the little HTML that captions and old chat dumps have.

const ENTITIES: [(&str, &str); 7] =
    [("amp", "&"), ("lt", "<"), ("gt", ">"), ("quot", "\""), ("apos", "'"), ("nbsp", " "), ("lrm", "")];

/// Drops the tags and decodes the entities. The end of a block becomes a line break.
pub fn plain(marked: &str) -> String {
    let mut parts = marked.split('<');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        // Captions have tags that are times, such as <00:01.500>.
        let is_tag = part.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/' || c == '0');
        match part.split_once('>') {
            Some((tag, after)) if is_tag => {
                if matches!(tag, "/p" | "/li" | "/pre" | "br" | "br/" | "br /") {
                    text.push('\n');
                }
                text.push_str(after);
            }
            _ => {
                text.push('<');
                text.push_str(part);
            }
        }
    }
    without_entities(&text)
}

pub fn without_entities(marked: &str) -> String {
    let mut parts = marked.split('&');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        if let Some((name, after)) = part.split_once(';')
            && let Some(letter) = entity(name)
        {
            text.push_str(&letter);
            text.push_str(after);
        } else {
            text.push('&');
            text.push_str(part);
        }
    }
    text
}

fn entity(name: &str) -> Option<String> {
    let Some(number) = name.strip_prefix('#') else {
        let (_, text) = ENTITIES.iter().find(|(known, _)| *known == name)?;
        return Some((*text).to_owned());
    };
    let code = match number.strip_prefix(['x', 'X']) {
        Some(hexadecimal) => u32::from_str_radix(hexadecimal, 16),
        None => number.parse(),
    };
    char::from_u32(code.ok()?).map(String::from)
}
