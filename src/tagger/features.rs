//! What the tagger looks at. Released weights rest on every detail here, so a change needs new weights with a new name.

/// Stands for the words and tags beyond a sentence's ends.
const EDGE: u32 = 0;

/// FNV-1a, which is quick and the same everywhere.
fn hash(bytes: impl IntoIterator<Item = u8>) -> u32 {
    let mut hash: u32 = 0x811c_9dc5;
    for byte in bytes {
        hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    }
    hash
}

fn letter_kind(letter: char) -> u8 {
    match letter {
        'ぁ'..='ゟ' => b'h',
        'ァ'..='ヿ' => b'k',
        '々' | '\u{3400}'..='\u{9fff}' => b'c',
        _ if letter.is_uppercase() => b'A',
        _ if letter.is_alphabetic() => b'a',
        _ if letter.is_numeric() => b'0',
        _ => b'.',
    }
}

/// Hashes of a word's parts, in lower case.
#[derive(Clone, Copy, Default)]
struct Parts {
    whole: u32,
    /// The kinds of its letters, with runs as one: `Aa` for "Entrain".
    shape: u32,
    length: u32,
    /// Of 1, 2, 3… letters.
    starts: [u32; 3],
    endings: [u32; 4],
}

impl Parts {
    fn new(word: &str) -> Self {
        let lower = word.to_lowercase();
        let mut offsets: Vec<usize> = lower.char_indices().map(|(offset, _)| offset).collect();
        let letters = offsets.len();
        offsets.push(lower.len());
        let mut kinds: Vec<u8> = word.chars().map(letter_kind).collect();
        kinds.dedup();
        Parts {
            whole: hash(lower.bytes()),
            shape: hash(kinds),
            length: letters.min(6) as u32,
            starts: [1, 2, 3].map(|count| hash(lower[..offsets[letters.min(count)]].bytes())),
            endings: [1, 2, 3, 4].map(|count| hash(lower[offsets[letters.saturating_sub(count)]..].bytes())),
        }
    }
}

pub struct Sentence {
    words: Vec<Parts>,
}

impl Sentence {
    pub fn new(words: &[&str]) -> Self {
        Sentence { words: words.iter().map(|word| Parts::new(word)).collect() }
    }

    /// `tags` are those of the words before this position.
    pub fn features(&self, position: usize, tags: &[u8]) -> Vec<u32> {
        let word_at = |offset: isize| {
            let found = position.checked_add_signed(offset).and_then(|other| self.words.get(other));
            found.copied().unwrap_or_default()
        };
        let tag_before = |count: usize| position.checked_sub(count).map_or(EDGE, |other| u32::from(tags[other]) + 1);
        let [second_last, last, word, next, second_next] = [-2, -1, 0, 1, 2].map(word_at);
        let last_tag = tag_before(1);
        let clues = [
            [0, 0],
            [word.whole, 0],
            [word.whole, word.shape],
            [word.shape, word.length],
            [word.starts[0], 0],
            [word.starts[1], 0],
            [word.starts[2], 0],
            [word.endings[0], 0],
            [word.endings[1], 0],
            [word.endings[2], 0],
            [word.endings[3], 0],
            [last_tag, 0],
            [last_tag, tag_before(2)],
            [last_tag, word.whole],
            [last_tag, word.shape],
            [last_tag, word.endings[1]],
            [last_tag, next.whole],
            [last.whole, 0],
            [last.whole, word.whole],
            [last.endings[2], 0],
            [last.shape, word.shape],
            [second_last.whole, 0],
            [next.whole, 0],
            [next.whole, word.whole],
            [next.whole, word.shape],
            [next.whole, second_next.whole],
            [next.endings[2], 0],
            [next.endings[0], word.shape],
            [next.shape, word.shape],
            [next.shape, word.whole],
            [second_next.whole, 0],
        ];
        let mut features = Vec::with_capacity(clues.len());
        for (kind, [first, second]) in (0..).zip(clues) {
            features.push(hash([kind].into_iter().chain(first.to_le_bytes()).chain(second.to_le_bytes())));
        }
        features
    }
}
