//! The wording by which a chatbot's talk about its replies is told from the replies.

/// What a chatbot calls the things that it lists.
const LISTED: &[&str] = &[
    "replies",
    "reply",
    "response",
    "option",
    "suggestion",
    "version",
    "variation",
    "alternative",
    "ideas",
    "draft",
    "ways to",
    "tone",
    "返信",
    "返事",
    "返答",
    "応答",
    "候補",
    "パターン",
    "トーン",
    "バージョン",
    "文面",
    "の案",
    "案を",
    "例を",
    "例です",
];
const INTRODUCING: &[&str] = &[
    "here are",
    "here's",
    "here is",
    "below are",
    "you could",
    "could send",
    "some possible",
    "a few",
    "以下",
    "いくつか",
    "考えました",
    "考えてみました",
    "提案します",
    "ご提案",
    "挙げ",
    "用意しました",
];
const OFFERING: &[&str] = &[
    "let me know",
    "would you like",
    "do you want",
    "want me to",
    "if you want",
    "if you'd like",
    "if you like",
    "if you tell me",
    "feel free",
    "i can ",
    "happy to",
    "pick ",
    "choose ",
    "which ",
    "need ",
    "each of",
    "お知らせください",
    "教えて",
    "必要",
    "ご希望",
    "選んで",
    "お選び",
    "合わせて",
    "いかがで",
    "できます",
];
/// What an offer to rework the list speaks of.
const REWORKING: &[&str] =
    &["of these", "these ", "shorter", "more formal", "more casual", "tweak", "adjust", "調整", "アレンジ", "使い分け"];
const FAREWELLS: &[&str] =
    &["hope that helps", "hope this helps", "hope these help", "参考になれば", "参考にして", "お役に立て"];
/// How a remark on a reply opens.
const NOTE_OPENINGS: &[&str] = &[
    "note:",
    "notes:",
    "tip:",
    "tips",
    "tone:",
    "style:",
    "why it works",
    "why this works",
    "why these work",
    "why:",
    "best for",
    "good for",
    "best if",
    "use this",
    "use when",
    "this one ",
    "this reply",
    "this response",
    "this option",
    "explanation",
    "my pick",
    "recommendation",
    "※",
    "→",
    "⇒",
    "💡",
    "ポイント",
    "補足",
    "解説",
    "理由",
    "コツ",
    "注:",
    "注：",
    "使い分け",
];

fn plain(text: &str) -> String {
    text.trim_start_matches(['*', '_', ' ']).to_lowercase().replace('’', "'").replace('*', "")
}

fn mentions(text: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| text.contains(phrase))
}

/// "Here are three replies."
pub fn is_opening(text: &str) -> bool {
    let text = plain(text);
    mentions(&text, INTRODUCING) && mentions(&text, LISTED)
}

/// "Let me know if you'd like another tone."
pub fn is_sign_off(text: &str) -> bool {
    let text = plain(text);
    mentions(&text, FAREWELLS) || (is_offer(&text) && (mentions(&text, LISTED) || mentions(&text, REWORKING)))
}

/// "Let me know!", which a reply could say too.
pub fn is_offer(text: &str) -> bool {
    mentions(&plain(text), OFFERING)
}

/// "Why it works: …"
pub fn is_note(text: &str) -> bool {
    let text = plain(text);
    NOTE_OPENINGS.iter().any(|opening| text.starts_with(opening))
}

/// A heading over advice, where the others stand over replies.
pub fn heads_notes(text: &str) -> bool {
    let text = plain(text);
    let words = text.trim_start_matches(|c: char| !c.is_alphanumeric()).trim_end_matches([':', '：']);
    is_note(&format!("{words}:")) || words.ends_with(" tips") || words.ends_with("ポイント") || words.ends_with("コツ")
}
