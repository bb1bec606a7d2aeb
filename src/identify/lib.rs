//! Tells when a dialogue is in a language that has no pack.
//!
//! `whatlang` names the language. It was built for prose, and takes short or slangy English for other languages and
//! Japanese without kana for Chinese, so it is believed only where the text also lacks the signs of those two.

use std::collections::HashSet;
use std::sync::LazyLock;

use encoding_rs::SHIFT_JIS;
use entrain_core::language::{Language, OtherLanguage};
use entrain_core::script::Script;
use whatlang::{Detector, Lang};

/// The start of a dialogue is enough to go by.
const SAMPLE_BYTES: usize = 6000;
/// One long turn, such as a pasted text, must not fill the sample.
const TURN_CHARACTERS: usize = 400;
/// With fewer different words in Latin letters, nothing can be told.
const LEAST_WORDS: usize = 5;
/// A few Greek or Cyrillic letters may be a face or a formula.
const LEAST_OTHER_LETTERS: usize = 6;
/// A text in which this share of the words are common English ones is English.
const ENGLISH_SHARE: f64 = 0.25;
/// How sure `whatlang` must be of its language against English alone.
const LEAST_CONFIDENCE: f64 = 0.5;

/// Common in English chat, beside the function words.
const CHAT_WORDS: &str = "hi hello hey bye goodbye yes yeah yep yup yea ok okay oh uh um huh hmm wow thanks thank thx ty \
    please pls plz sorry good great nice cool fine right sure lol lmao omg idk tbh ngl btw brb imo fr rn bro bruh dude \
    gotta wanna like know think want get got go going see say said look looks love need make one two time day morning \
    guy man thing person work try use new";
/// English words that are as common in some other language, and so say nothing.
const SHARED_WORDS: &str = "a i o u am an as at by do for he her im in is me no of on per plus so to was we will also \
    die man ya ok okay oh um hi hey hmm lol";
/// With fewer different words than this, all in plain letters, one of `FOREIGN_WORDS` must be among them.
const FEW_WORDS: usize = 40;
/// Common in talk in the larger languages that use Latin letters, and no English words.
const FOREIGN_WORDS: &str = "ich du ist und nicht das der ein eine wir sie es mit auch ja nein wie zu habe \
    el la los las que de en un una por para con muy bien pero como hola gracias si yo tu te se lo \
    je le les et est une pas vous nous oui merci avec il ce des che di sono io grazie ciao bene anche \
    eu voce nao sim uma obrigado tudo bem ik het een niet jij zijn dat wat goed hoe ook \
    jag det och inte jeg ikke og att har vi ei olen nie tak jest bir ve bu ne evet \
    saya aku kamu tidak yang ini itu apa dan ang ng ako mga ka ko sa na ni";
/// Everyday Chinese characters that Japanese can encode but hardly uses in talk.
const CHINESE_SIGNS: &str = "我是很們這嗎呢吧啊麼沒哪";

static ENGLISH_WORDS: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let mut words: HashSet<&str> = CHAT_WORDS.split_whitespace().collect();
    for line in Language::En.data().files.function_words.lines() {
        if let Some((_, listed)) = line.split_once(':') {
            words.extend(listed.split_whitespace());
        }
    }
    words
});

/// `None` for English, for Japanese, and where there is too little to tell.
pub fn other_language<'a>(texts: impl IntoIterator<Item = &'a str>) -> Option<OtherLanguage> {
    let sample = sample(texts);
    let language = match Script::main(&sample)? {
        Script::Latin => in_latin_letters(&sample)?,
        Script::Japanese => is_chinese(&sample).then_some(Lang::Cmn)?,
        Script::Other => in_other_letters(&sample)?,
    };
    let name = if language == Lang::Cmn { "Chinese" } else { language.eng_name() };
    Some(OtherLanguage { iso: language.code().to_owned(), name: name.to_owned() })
}

/// Without links, paths, mentions and codes, which belong to no language.
fn sample<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    let mut sample = String::new();
    for text in texts {
        let start: String = text.chars().take(TURN_CHARACTERS).collect();
        for word in start.split_whitespace() {
            let is_code = word.is_ascii() && word.contains(|c: char| c.is_ascii_digit() || "/@_=#\\".contains(c));
            if !is_code {
                sample.push_str(word);
                sample.push(' ');
            }
        }
        if sample.len() > SAMPLE_BYTES {
            break;
        }
    }
    sample
}

fn in_latin_letters(sample: &str) -> Option<Lang> {
    let lower = sample.to_lowercase().replace('’', "'");
    let mut different = HashSet::new();
    let mut words = 0;
    let mut english = 0;
    for word in lower.split(|c: char| !c.is_alphabetic() && c != '\'') {
        if word.is_empty() || SHARED_WORDS.split(' ').any(|shared| shared == word) {
            continue;
        }
        different.insert(word);
        words += 1;
        if ENGLISH_WORDS.contains(word) {
            english += 1;
        }
    }
    if different.len() < LEAST_WORDS || f64::from(english) >= ENGLISH_SHARE * f64::from(words) {
        return None;
    }
    // Short English with few function words, such as a list of things, looks like any language.
    let has_foreign_word = FOREIGN_WORDS.split_whitespace().any(|word| different.contains(word));
    if different.len() < FEW_WORDS && different.iter().all(|word| word.is_ascii()) && !has_foreign_word {
        return None;
    }

    let found = whatlang::detect_lang(sample)?;
    if matches!(found, Lang::Eng | Lang::Jpn | Lang::Cmn) {
        return None;
    }
    let against_english = Detector::with_allowlist(vec![Lang::Eng, found]).detect(sample)?;
    if against_english.lang() == found && against_english.confidence() >= LEAST_CONFIDENCE { Some(found) } else { None }
}

fn is_chinese(sample: &str) -> bool {
    let mut characters = 0;
    let mut kana = 0;
    let mut signs = HashSet::new();
    for letter in sample.chars().filter(|&letter| Script::of(letter) == Some(Script::Japanese)) {
        characters += 1;
        if matches!(letter, '\u{3040}'..='\u{30ff}' | '\u{ff66}'..='\u{ff9f}') {
            kana += 1;
            continue;
        }
        let (_, _, is_unknown_in_japan) = SHIFT_JIS.encode(letter.encode_utf8(&mut [0; 4]));
        if is_unknown_in_japan || CHINESE_SIGNS.contains(letter) {
            signs.insert(letter);
        }
    }
    kana * 20 < characters && signs.len() >= 2
}

fn in_other_letters(sample: &str) -> Option<Lang> {
    let is_kept = |c: &char| matches!(Script::of(*c), None | Some(Script::Other));
    let own: String = sample.chars().filter(is_kept).collect();
    let letters: HashSet<char> = own.chars().filter(|c| c.is_alphabetic()).collect();
    if letters.len() < LEAST_OTHER_LETTERS {
        return None;
    }
    whatlang::detect_lang(&own).filter(|found| !matches!(found, Lang::Eng | Lang::Jpn))
}

#[cfg(test)]
mod tests;
