//! Emoji, emoticons and written laughter. Each function looks at the start of a text and gives a length in bytes.

/// Faces that the rule of eyes, nose and mouth does not cover. Of two that start alike, the longer comes first.
const FIXED_FACES: &[&str] = &[
    "</3", "<3", "^_^", "^.^", "^-^", "^o^", "^^", "-_-", "-.-", "=.=", "=_=", ">_<", ">.<", "><", "T_T", "T.T", ";_;",
    "o_o", "O_O", "o_O", "O_o", "o.o", "O.O", "o.O", "O.o", "@_@", "*_*", "._.", "xD", "XD", "xP", "\\o/", "(:", "(=",
    "B-)", "8-)", "D:", "orz", "(泣)", "(涙)", "(汗)", "(怒)", "(照)", "m(_ _)m", "m(__)m",
];
/// A Japanese face in brackets has one of these.
const FACE_PARTS: &str = "^`ωД∀д▽∇゚°_;*><≧≦◕‿๑•ᴗ〃・ー˘▿□艸";
const LONGEST_FACE: usize = 16;

pub fn is_emoji(character: char) -> bool {
    matches!(character, '\u{1f000}'..='\u{1faff}' | '\u{2600}'..='\u{27bf}' | '\u{2b50}' | '\u{2b55}' | '\u{231a}')
}

/// A run of emoji, or one name such as `:smile:`.
pub fn emoji_length(text: &str) -> Option<usize> {
    if text.starts_with(is_emoji) {
        let continues = |character| is_emoji(character) || matches!(character, '\u{200d}' | '\u{fe0f}');
        return Some(text.len() - text.trim_start_matches(continues).len());
    }
    let name = text.strip_prefix(':')?;
    let after = name.trim_start_matches(|character: char| character.is_ascii_lowercase() || character == '_');
    let name_length = name.len() - after.len();
    if name_length >= 3 && after.starts_with(':') { Some(name_length + 2) } else { None }
}

pub fn emoticon_length(text: &str) -> Option<usize> {
    let length =
        fixed_face_length(text).or_else(|| sideways_face_length(text)).or_else(|| bracket_face_length(text))?;
    // ":Did" and "<30" are no faces.
    let ends_in_word = text[..length].ends_with(|character: char| character.is_ascii_alphanumeric());
    let word_goes_on = text[length..].starts_with(|character: char| character.is_ascii_alphanumeric());
    if ends_in_word && word_goes_on { None } else { Some(length) }
}

fn fixed_face_length(text: &str) -> Option<usize> {
    FIXED_FACES.iter().find(|face| text.starts_with(**face)).map(|face| face.len())
}

/// Eyes, perhaps a nose, and a mouth: `:-)`.
fn sideways_face_length(text: &str) -> Option<usize> {
    let after_eyes = text.strip_prefix([':', ';', '='])?;
    let after_nose = after_eyes.strip_prefix(['-', '\'', '^']).unwrap_or(after_eyes);
    let mouth = after_nose.chars().next().filter(|&mouth| ")(][DPpOoSsxX/\\|*3".contains(mouth))?;
    let after_mouth = after_nose.trim_start_matches(mouth);
    let starts_path = matches!(mouth, '/' | '\\') && after_mouth.starts_with(char::is_alphanumeric);
    if starts_path { None } else { Some(text.len() - after_mouth.len()) }
}

/// `(^_^)`, but not a remark in brackets.
fn bracket_face_length(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('(')?;
    let mut has_part = false;
    let mut letters_in_a_row = 0;
    for (position, character) in inside.char_indices().take(LONGEST_FACE) {
        if character == ')' {
            return if has_part { Some(position + 2) } else { None };
        }
        // After a kana, ー is part of a word, as in (ホーム).
        let lengthens_a_letter = character == 'ー' && letters_in_a_row > 0;
        if FACE_PARTS.contains(character) && !lengthens_a_letter {
            has_part = true;
            letters_in_a_row = 0;
        } else if character.is_alphanumeric() {
            letters_in_a_row += 1;
        }
        if letters_in_a_row > 1 {
            return None;
        }
    }
    None
}

/// 笑 on its own, not as part of 笑う or 笑顔.
pub fn japanese_laugh_length(text: &str) -> Option<usize> {
    for laugh in ["(笑)", "(爆)", "(苦笑)", "(爆笑)", "(笑"] {
        if text.starts_with(laugh) {
            return Some(laugh.len());
        }
    }
    let after = text.trim_start_matches('笑');
    if after.len() == text.len()
        || after.starts_with(['い', 'う', 'え', 'お', 'っ', 'わ', 'み', 'む', 'ん', '顔', '点'])
    {
        return None;
    }
    Some(text.len() - after.len())
}

/// Takes a word in lower case.
pub fn is_laugh(word: &str) -> bool {
    let is_made_of = |letters: &str| word.chars().all(|letter| letters.contains(letter));
    let repeats = |syllable: &str| word.matches(syllable).count() >= 2;
    if matches!(word, "heh" | "hah" | "ha" | "rofl" | "roflmao" | "lolz" | "lols" | "lul" | "lulz" | "teehee") {
        return true;
    }
    (is_made_of("habwmu") && repeats("ha"))
        || (is_made_of("he") && repeats("he"))
        || (is_made_of("lo") && word.starts_with("lo") && word.ends_with("ol"))
        || word.starts_with("lmao")
        || word.starts_with("lmfao")
}
