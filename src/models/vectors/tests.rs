//! The vectors that the built-in packs make for words that they lack.

use std::path::Path;
use std::sync::LazyLock;

use proptest::prelude::*;

use super::*;

static ENGLISH: LazyLock<Vectors> = LazyLock::new(|| built_in("en@2"));
static JAPANESE: LazyLock<Vectors> = LazyLock::new(|| built_in("ja@2"));

fn built_in(name: &str) -> Vectors {
    let pack = Pack::find(name).unwrap().unwrap();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../models").join(pack.trained_vectors);
    Vectors::of_pack(pack, &pack.vectors_file(&std::fs::read(path).unwrap()).unwrap()).unwrap()
}

fn cosine(vectors: &Vectors, first: &str, second: &str) -> f32 {
    let unit = |word| {
        let mut row = vectors.space(Half::Both).unwrap().vector(word).unwrap().row.into_owned();
        linear::make_unit(&mut row);
        row
    };
    linear::dot(&unit(first), &unit(second))
}

/// The first of each pair must be unknown, and nearer to the second than to any of `unrelated`.
fn assert_near(vectors: &Vectors, pairs: &[(&str, &str)], unrelated: &[&str]) {
    for (unknown, meant) in pairs {
        assert_eq!(vectors.space(Half::Both).unwrap().find(unknown), None, "{unknown} is listed");
        let near = cosine(vectors, unknown, meant);
        for other in unrelated {
            let far = cosine(vectors, unknown, other);
            assert!(near > far + 0.15, "{unknown} is at {near} to {meant}, and at {far} to {other}");
        }
    }
}

#[test]
fn an_english_misspelling_comes_near_its_word() {
    let pairs = [
        ("tommorrow", "tomorrow"),
        ("restaurnat", "restaurant"),
        ("beautyful", "beautiful"),
        ("hellllooooo", "hello"),
        ("coffée", "coffee"),
        ("uphil", "uphill"),
        ("derailleur", "deraileur"),
        ("zeppelins", "zeppelin"),
    ];
    assert_near(&ENGLISH, &pairs, &["pedal", "quokka", "table", "yesterweek", "mortgage"]);
}

#[test]
fn a_japanese_word_in_other_kana_or_stretched_comes_near_it() {
    let pairs = [
        ("タノシイ", "たのしい"),
        ("すごーーーい", "すごい"),
        ("ラーメンー", "ラーメン"),
        ("ディレイラー", "ディレーラー"),
    ];
    assert_near(&JAPANESE, &pairs, &["クオッカ", "机", "住宅", "鬱蒼"]);
}

#[test]
fn the_first_version_still_leaves_unknown_words_out() {
    let first = built_in("en@1");
    let first = first.space(Half::Both).unwrap();
    assert!(first.vector("uphill").is_none());
}

#[test]
fn coding_keeps_every_word_near_its_trained_vector() {
    let trained = built_in("en@1");
    assert_eq!(trained.words, ENGLISH.words);
    for position in 0..trained.word_count() {
        let [mut before, mut after] = [&trained, &ENGLISH].map(|vectors| vectors.row(position).to_vec());
        linear::make_unit(&mut before);
        linear::make_unit(&mut after);
        let least = if position < 2000 { 0.999 } else { 0.98 };
        assert!(linear::dot(&before, &after) > least, "{}", trained.words[position]);
    }
}

proptest! {
    #![proptest_config(entrain_testing::seeded(300))]

    #[test]
    fn any_word_has_one_vector_that_is_not_zero(word in "([a-c'0-1ーっァ-ンé]|\\PC){1,50}") {
        for half in [Half::Style, Half::Meaning] {
            let space = JAPANESE.space(half).unwrap();
            let vector = space.vector(&word).unwrap();
            prop_assert!(linear::dot(&vector.row, &vector.row).is_normal());
            prop_assert_eq!(vector.row, space.vector(&word).unwrap().row);
        }
    }

    #[test]
    fn letter_case_does_not_change_an_unknown_word(word in "zq[a-z]{3,9}") {
        let space = ENGLISH.space(Half::Both).unwrap();
        let lower = space.vector(&word).unwrap();
        let upper = space.vector(&word.to_uppercase()).unwrap();
        prop_assert_eq!((lower.id, lower.row), (upper.id, upper.row));
    }
}
