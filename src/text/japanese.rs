//! Splitting a run of kana and kanji.
//!
//! ICU's dictionary knows content words but few inflections, and its longest-match rule shreds the
//! endings that carry style (だ|っ|た, ま|した). So the split is the cheapest path through ICU's words
//! and our own list of endings and chat words.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::LazyLock;

use crate::dictionary::first_word;

const LONGEST_WORD: usize = 12;
const LONGEST_STEM: usize = 5;

static LISTED: LazyLock<HashSet<&'static str>> = LazyLock::new(|| {
    let lines = include_str!("japanese-words.txt").lines();
    lines.filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace).collect()
});

/// The words of `run`, as ranges of its characters.
pub fn split(run: &[char]) -> Vec<Range<usize>> {
    let text: String = run.iter().collect();
    let offsets: Vec<usize> = text.char_indices().map(|(offset, _)| offset).chain([text.len()]).collect();
    let slice = |start: usize, end: usize| &text[offsets[start]..offsets[end]];
    let stretches = run_lengths(run, is_stretch);
    let katakana = run_lengths(run, is_katakana);

    // For each position, the cost of the cheapest split up to it and where its last word starts.
    let mut best = vec![(u32::MAX, 0); run.len() + 1];
    best[0].0 = 0;
    for start in 0..run.len() {
        let cost_so_far = best[start].0;
        if cost_so_far == u32::MAX {
            continue;
        }
        let mut offer = |end: usize, cost: u32| {
            // A stretched or clipped word (ですー, はいっ) stays whole.
            let stretch = stretches[end];
            let tail = stretch + usize::from(run[end + stretch..] == ['っ']);
            let end = if is_kanji(run[start]) { end } else { end + tail };
            if cost_so_far + cost < best[end].0 {
                best[end] = (cost_so_far + cost, start);
            }
        };
        if is_katakana(run[start]) {
            offer(start + katakana[start], 10);
        }
        let reach = run.len().min(start + LONGEST_WORD);
        let longest_match = first_word(slice(start, reach));
        for end in start + 1..=reach {
            let word = slice(start, end);
            let letters = &run[start..end];
            if LISTED.contains(word) {
                offer(end, listed_cost(letters));
            } else if word.contains("です") {
                // The dictionary has whole phrases, such as そうですね, that would hide the ending.
                break;
            } else if letters.len() == 1 || (word.len() <= longest_match && in_dictionary(word)) {
                offer(end, unlisted_cost(letters));
            } else if letters.len() <= LONGEST_STEM && is_stem(letters) {
                offer(end, if is_kanji(letters[0]) { 9 } else { unlisted_cost(letters) + 1 });
            }
        }
    }

    let mut words = Vec::new();
    let mut end = run.len();
    while end > 0 {
        words.push(best[end].1..end);
        end = best[end].1;
    }
    words.reverse();
    words
}

/// For each position and the end, how many letters in a row from there belong.
fn run_lengths(letters: &[char], belongs: fn(char) -> bool) -> Vec<usize> {
    let mut lengths = vec![0; letters.len() + 1];
    for (position, &letter) in letters.iter().enumerate().rev() {
        lengths[position] = if belongs(letter) { lengths[position + 1] + 1 } else { 0 };
    }
    lengths
}

fn in_dictionary(word: &str) -> bool {
    first_word(word) == word.len()
}

/// Whether this inflects a verb or adjective of the dictionary: 食べ(る), 聞い from 聞く, 楽し(い).
fn is_stem(letters: &[char]) -> bool {
    /// Final kana, and what the dictionary form may have in their place; `*` is the kana itself.
    const ROWS: [(&str, &str); 12] = [
        ("わいえおっ", "う"),
        ("かきけこいっ", "く"),
        ("がぎげごい", "ぐ"),
        ("さしせそ", "す"),
        ("たちとっ", "つ"),
        ("ばびべぼん", "ぶ"),
        ("まみめもん", "む"),
        ("らりれろっ", "る"),
        ("くさ", "い"),
        ("いきぎじちびみりえけげせてでねべめれ", "*る"),
        ("しきなさたかる", "*い"),
        ("ん", "ぬ"),
    ];
    // The volitional form (行こう) is kept whole, as its ending is too short to stand alone.
    let letters = match letters {
        [.., 'お' | 'こ' | 'ご' | 'そ' | 'と' | 'ぼ' | 'も' | 'ろ', 'う'] => &letters[..letters.len() - 1],
        _ => letters,
    };
    let Some((&last, root)) = letters.split_last() else { return false };
    let root: String = root.iter().collect();
    let mut endings = ROWS.iter().filter(|(finals, _)| finals.contains(last));
    endings.any(|(_, ending)| in_dictionary(&(root.clone() + &ending.replace('*', last.encode_utf8(&mut [0; 4])))))
}

fn listed_cost(letters: &[char]) -> u32 {
    match letters {
        ['で' | 'ま', 'す'] | ['だ', 'よ'] => 5,
        // These could take the end of a stem: 行っ|て, not 行|って.
        [_] | ['っ' | 'い', 'て' | 'た'] => 8,
        _ => 6,
    }
}

/// The dictionary has many rare words in hiragana, which should lose to a string of particles.
fn unlisted_cost(letters: &[char]) -> u32 {
    match letters {
        ['っ' | 'ゃ' | 'ゅ' | 'ょ' | 'ー', ..] => 40,
        [letter] if is_kanji(*letter) => 12,
        [_] => 20,
        _ if letters.iter().all(|&letter| is_hiragana(letter)) => 18 - letters.len().min(5) as u32,
        _ => 10,
    }
}

fn is_hiragana(letter: char) -> bool {
    matches!(letter, 'ぁ'..='ゟ')
}

fn is_katakana(letter: char) -> bool {
    matches!(letter, 'ァ'..='ヿ')
}

fn is_kanji(letter: char) -> bool {
    !is_hiragana(letter) && !is_katakana(letter)
}

fn is_stretch(letter: char) -> bool {
    matches!(letter, 'ー' | 'ぁ' | 'ぃ' | 'ぅ' | 'ぇ' | 'ぉ')
}

#[cfg(test)]
mod tests {
    use crate::words;

    #[test]
    fn endings_survive_as_words() {
        for (text, expected) in [
            ("今日は晴れです。", "今日 は 晴れ です 。"),
            ("そうだよ！だよね", "そう だよ ! だよ ね"),
            ("これ好きだよ…", "これ 好き だよ ..."),
            ("めっちゃええやん😊", "めっちゃ ええ やん 😊"),
            ("映画を見ました", "映画 を 見 ました"),
            ("いいですねー", "いい です ねー"),
            ("食べて聞いたら楽しかったですが", "食べ て 聞い たら 楽し かった です が"),
            ("駅前のﾋﾞﾙでどう？", "駅前 の ビル で どう ?"),
            ("行こう、できるやんか", "行こう 、 できる やんか"),
        ] {
            let found: Vec<String> = words(text).into_iter().map(|word| word.text).collect();
            assert_eq!(found.join(" "), expected);
        }
    }
}
