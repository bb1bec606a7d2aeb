//! The lists of words and phrases that mark a style, from `data/words.*.txt`.

use std::sync::LazyLock;

use entrain_core::language::Language;

use crate::mark::MarkKind;
use crate::phrases::Phrases;

/// `None` is for a phrase that only looks like a mark, as ますます looks like ます.
pub type Lexicon = Phrases<Option<MarkKind>>;

static ENGLISH: LazyLock<Vec<Lexicon>> = LazyLock::new(|| parse(include_str!("data/words.en.txt"), Language::En));
static JAPANESE: LazyLock<Vec<Lexicon>> = LazyLock::new(|| parse(include_str!("data/words.ja.txt"), Language::Ja));

/// Each is matched on its own, so that いたします can be both a humble word and a polite form.
pub fn lexicons(language: Language) -> &'static [Lexicon] {
    match language {
        Language::En => &ENGLISH,
        Language::Ja => &JAPANESE,
    }
}

/// The lines of a data file that are neither empty nor comments.
pub fn data_lines(file: &str) -> impl Iterator<Item = &str> {
    file.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// The entries of a list that commas separate.
pub fn entries(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|entry| !entry.is_empty())
}

fn parse(file: &str, language: Language) -> Vec<Lexicon> {
    file.split("\n---\n").map(|part| parse_part(part, language)).collect()
}

fn parse_part(file: &str, language: Language) -> Lexicon {
    let mut lexicon = Phrases::new();
    let mut kind = None;
    for line in data_lines(file) {
        if let Some(heading) = line.strip_prefix('[').and_then(|line| line.strip_suffix(']')) {
            kind = MarkKind::from_id(heading);
            assert!(kind.is_some() || heading == "no-mark", "the built-in list has an unknown heading: {heading}");
            continue;
        }
        for pattern in entries(line) {
            lexicon.insert(pattern, kind, language);
        }
    }
    lexicon
}
