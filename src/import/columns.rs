//! Which column, or which key in JSON, holds each field.

use entrain_core::corpus::{Field, ReadOptions};
use entrain_core::error::{Cause, Result};

use super::cells::Header;
use super::fold;

// All names are folded, with the surest first.
pub const SPEAKER: &[&str] = &[
    "speaker",
    "話者",
    "発話者",
    "発言者",
    "話者名",
    "話し手",
    "speakername",
    "speakerid",
    "話者id",
    "speakerlabel",
    "speakertag",
    "speakeridx",
    "participant",
    "participantid",
    "role",
    "sender",
    "author",
    "who",
    "from",
    "interlocutor",
    "person",
    "character",
    "user",
    "name",
    "名前",
    "sendername",
    "authorname",
    "username",
    "interlocutorid",
];
pub const TEXT: &[&str] = &[
    "text",
    "発話",
    "発話内容",
    "発言",
    "発言内容",
    "utterance",
    "content",
    "message",
    "transcript",
    "transcription",
    "sentence",
    "utterancetext",
    "messagetext",
    "body",
    "テキスト",
    "本文",
    "内容",
    "セリフ",
];
pub const DIALOGUE: &[&str] = &[
    "dialogue",
    "dialogueid",
    "dialog",
    "dialogid",
    "対話",
    "対話id",
    "会話",
    "会話id",
    "対話番号",
    "conversation",
    "conversationid",
    "convid",
    "chatid",
    "session",
    "sessionid",
    "dyad",
    "dyadid",
    "root",
];
const ACT: &[&str] = &["act", "dialogueact", "dialogact", "acttag", "da", "datag", "speechact", "対話行為", "発話行為"];
pub const TURN: &[&str] = &["turn", "turnid", "turnno", "turnnumber", "ターン", "発話番号"];
pub const RATING: &[&str] = &["rating", "evalscore", "userrating", "humanrating", "評価", "評定", "評価値", "主観評価"];
const BASE: &[&str] = &["base", "basescore", "llmeval"];
const CONDITION: &[&str] = &["condition", "cond", "条件", "実験条件"];
pub const REPLY_TO: &[&str] = &["replyto", "返信先"];
const TIME: &[&str] = &[
    "timestamp",
    "timestampms",
    "starttime",
    "start",
    "startms",
    "begintime",
    "begin",
    "onset",
    "createdat",
    "createtime",
    "createddatetime",
    "originserverts",
    "sentat",
    "datetime",
    "ts",
    "開始時刻",
    "開始時間",
    "日時",
    "時刻",
    "time",
    "date",
];
/// Of a column that holds the day, where another holds the time of day.
pub const DATE: &[&str] = &["date", "日付"];

pub fn usual_names(field: Field) -> &'static [&'static str] {
    match field {
        Field::Speaker => SPEAKER,
        Field::Text => TEXT,
        Field::Dialogue => DIALOGUE,
        Field::Condition => CONDITION,
        Field::Rating => RATING,
        Field::Base => BASE,
        Field::Act => ACT,
        Field::Time => TIME,
    }
}

/// Gives `find` the names to look for: the user's, or else the usual ones.
pub fn by_name<T>(options: &ReadOptions, field: Field, find: impl FnOnce(&[&str]) -> T) -> T {
    match options.columns.get(&field).map(|name| fold(name)) {
        Some(name) if name.is_empty() => find(&[]),
        Some(name) => find(&[&name]),
        None => find(usual_names(field)),
    }
}

pub fn column(header: &Header, options: &ReadOptions, field: Field) -> Result<Option<usize>> {
    let named = if options.no_header { None } else { by_name(options, field, |names| header.column(names))? };
    let Some(name) = options.columns.get(&field).filter(|name| !name.is_empty()) else { return Ok(named) };
    let numbered = name.trim().parse::<usize>().ok().filter(|number| (1..=header.row.width).contains(number));
    let missing =
        || Cause::NoColumn { name: name.clone(), known: header.row.cells.join(", ").chars().take(300).collect() };
    Ok(Some(named.or(numbered.map(|number| number - 1)).ok_or_else(|| missing().at_line(header.row.line))?))
}
