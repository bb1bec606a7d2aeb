//! The text inside the little HTML that captions and old chat dumps have.

const ENTITIES: [(&str, &str); 7] =
    [("amp", "&"), ("lt", "<"), ("gt", ">"), ("quot", "\""), ("apos", "'"), ("nbsp", " "), ("lrm", "")];

/// Drops the tags and decodes the entities. The end of a block becomes a line break.
pub fn plain(marked: &str) -> String {
    let mut parts = marked.split('<');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part
            .split_once('>')
            .filter(|_| part.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/' || part.starts_with('0')))
        {
            Some(("/p" | "/li" | "/pre" | "br" | "br/", after)) => text.extend(["\n", after]),
            Some((_, after)) => text += after,
            None => text.extend(["<", part]),
        }
    }
    let mut parts = text.split('&');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |decoded, part| {
        match part.split_once(';').and_then(|(name, after)| Some((entity(name)?, after))) {
            Some((letter, after)) => decoded + &letter + after,
            None => decoded + "&" + part,
        }
    })
}

fn entity(name: &str) -> Option<String> {
    let code = match name.strip_prefix('#') {
        None => return ENTITIES.iter().find(|(known, _)| *known == name).map(|(_, text)| (*text).to_owned()),
        Some(number) => {
            number.strip_prefix(['x', 'X']).map_or_else(|| number.parse(), |hex| u32::from_str_radix(hex, 16))
        }
    };
    char::from_u32(code.ok()?).map(String::from)
}
