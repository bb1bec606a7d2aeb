//! Which words count as borrowed.

use super::support::{dialogue, text_at};
use crate::summarise;

/// Each as `borrower<lender: phrase`.
fn borrowed(lines: &str) -> Vec<String> {
    let summary = summarise(&dialogue(lines), None);
    let mut found = Vec::new();
    for borrowing in &summary.borrowings {
        let borrower = &summary.speakers[borrowing.borrower];
        let lender = &summary.speakers[borrowing.lender];
        found.push(format!("{borrower}<{lender}: {}", borrowing.phrase));
    }
    found
}

#[test]
fn a_phrase_is_found_whole_in_both_turns() {
    let dialogue = dialogue("A: café first, then the Dancing Ice Skater, ok?\nB: I have the dancing ice skater too");
    let summary = summarise(&dialogue, None);
    let [borrowing] = &summary.borrowings[..] else { panic!("{:?}", summary.borrowings) };
    assert_eq!(text_at(&dialogue, &borrowing.source), "Dancing Ice Skater");
    assert_eq!(text_at(&dialogue, &borrowing.taken), "dancing ice skater");
    assert_eq!((borrowing.lender, borrowing.borrower), (0, 1));
}

#[test]
fn what_everybody_says_is_not_borrowed() {
    for lines in [
        "A: Hello, how are you? I think that it is good.\nB: Hello, how are you? I think that it is good too.",
        "A: Thank you, have a good day\nB: Thank you, have a good day",
        "A: こんにちは。そうですね、私もそう思います。\nB: こんにちは。そうですね、私もそう思います。",
        "A: よろしくお願いします。\nB: よろしくお願いします。",
        "A: it was 4471\nB: 4471?",
        "A: 三十分か、二週間です。\nB: 三十分ですか。二週間ですか。",
        "A: Uh, it is, um, good. Bye.\nB: Um, yes, uh, I know. Bye.",
        "A: <Media omitted>\nB: <Media omitted>",
        "A: [laughter] see https://example.org/kittens\nB: [laughter] or https://example.org/kittens",
        "Zebedee: I am Zebedee\nB: hello Zebedee",
    ] {
        assert_eq!(borrowed(lines), [""; 0], "{lines}");
    }
}

#[test]
fn a_word_is_borrowed_once_and_never_by_whoever_said_it_first() {
    let lines = "A: a gazebo\nB: what gazebo\nA: that gazebo\nB: oh, the gazebo\nC: my gazebo";
    assert_eq!(borrowed(lines), ["B<A: gazebo", "C<A: gazebo"]);
}

#[test]
fn a_word_that_comes_back_much_later_is_not_borrowed() {
    let lines = format!("A: a gazebo\n{}B: a gazebo", "B: yes\nA: no\n".repeat(20));
    assert_eq!(borrowed(&lines), [""; 0]);
}

#[test]
fn slang_and_emoji_are_borrowed() {
    assert_eq!(borrowed("A: that was it lol\nB: I know lol\nA: go 🦀\nB: yes 🦀"), ["B<A: lol", "B<A: 🦀"]);
}

#[test]
fn a_japanese_phrase_starts_and_ends_with_a_whole_word() {
    assert_eq!(borrowed("A: 湖のそばでどう？\nB: あの湖のそばですか。"), ["B<A: 湖のそば"]);
    assert_eq!(borrowed("A: ランプ割っちゃった\nB: え、ランプ割ったの？"), ["B<A: ランプ割った"]);
}
