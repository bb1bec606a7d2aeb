//! What a messaging app writes in place of a photo, a poll or a deleted message. Their form is the same in any language.

use crate::lines::is_gap;

const FILE_ENDINGS: &str = "jpg jpeg png gif webp heic mp4 mov 3gp opus ogg m4a mp3 aac amr wav pdf vcf doc docx xls xlsx \
    ppt pptx txt csv zip apk";
/// The last word of "image omitted", or its start, in lower case.
const OMITTED: &str =
    "omitted weggelassen omitid omis omess absent ocultad weggelaten utelämna отсутствует dihilangkan";
/// The same, in languages without spaces.
const OMITTED_ENDINGS: [&str; 5] = ["は含まれていません", "已忽略", "已略去", "省略", "생략됨"];
/// Whole messages, in lower case and without a full stop.
const NOTICES: &[&str] = &[
    "null",
    "this message was deleted",
    "you deleted this message",
    "waiting for this message",
    "missed voice call",
    "missed video call",
    "live location shared",
    "diese nachricht wurde gelöscht",
    "du hast diese nachricht gelöscht",
    "verpasster sprachanruf",
    "verpasster videoanruf",
    "live-standort wird geteilt",
    "ce message a été supprimé",
    "vous avez supprimé ce message",
    "appel vocal manqué",
    "appel vidéo manqué",
    "se eliminó este mensaje",
    "este mensaje fue eliminado",
    "eliminaste este mensaje",
    "llamada perdida",
    "videollamada perdida",
    "mensagem apagada",
    "esta mensagem foi apagada",
    "você apagou esta mensagem",
    "chamada de voz perdida",
    "questo messaggio è stato eliminato",
    "hai eliminato questo messaggio",
    "chiamata vocale persa",
    "dit bericht is verwijderd",
    "gemiste spraakoproep",
    "данное сообщение удалено",
    "このメッセージは削除されました",
    "このメッセージを削除しました",
    "メッセージを削除しました",
    "不在着信",
    "삭제된 메시지입니다",
    "这条消息已被删除",
];
/// Parts of words in notices about calls, security and groups, in lower case.
const NOTICE_STEMS: &str = "delet encrypt secur call contact added remov left creat chang join pinned disappear block \
    gelöscht verschlüssel sicherheit anruf hinzugefügt geändert supprim chiffr sécurit appel elimin cifrad seguridad \
    llamada apagad criptograf chamada crittograf chiamata verwijderd удал шифр";

/// For a line that the app has marked as its own or as left-to-right, which look alike.
pub fn may_be_notice(line: &str) -> bool {
    let lower = line.to_lowercase();
    lower.split_whitespace().count() <= 3
        || lower.matches('\u{200e}').count() > 1
        || NOTICE_STEMS.split(' ').any(|stem| lower.contains(stem))
}

/// `POLL:`, a question, and lines such as `OPTION: Friday (1 vote)`.
pub fn is_poll(said: &str) -> bool {
    let mut lines = said.trim_matches(is_gap).lines().map(|line| line.trim_matches(is_gap));
    let title = lines.next().unwrap_or_default();
    let is_title = title.ends_with([':', '：']) && !title.contains(char::is_lowercase);
    let is_option = |line: &str| {
        let votes = line.rsplit(['(', '（']).next().unwrap_or_default();
        line.contains([':', '：']) && line.ends_with([')', '）']) && votes.contains(char::is_numeric)
    };
    is_title && lines.any(is_option)
}

/// What was typed, which for an attachment is its caption. Empty if nothing was.
pub fn typed_part(said: &str) -> &str {
    if is_poll(said) {
        return "";
    }
    let said = said.trim_matches(is_gap);
    let (first, below) = said.split_once('\n').unwrap_or((said, ""));
    let typed = if is_placeholder(without_note(first.trim_matches(is_gap))) { below } else { said };
    without_note(typed.trim_matches(is_gap))
}

/// Without a last `<Media omitted>`, `<attached: a.jpg>` or `<This message was edited>`.
fn without_note(text: &str) -> &str {
    let Some((before, note)) = text.strip_suffix('>').and_then(|rest| rest.rsplit_once('<')) else { return text };
    let is_phrase = note.starts_with(char::is_alphabetic) && (note.contains(' ') || !note.is_ascii());
    if is_phrase && !note.contains(['=', '\n']) && before.chars().next_back().is_none_or(is_gap) {
        return before.trim_end_matches(is_gap);
    }
    text
}

fn is_placeholder(line: &str) -> bool {
    let lower = line.trim_end_matches(['.', '。']).to_lowercase();
    let words: Vec<&str> = lower.split_whitespace().collect();
    let is_omitted = (2..=3).contains(&words.len())
        && !["i", "he", "she", "you", "we", "it", "was"].contains(&words[0])
        && OMITTED.split(' ').any(|stem| words[words.len() - 1].starts_with(stem));
    let is_omitted_unspaced =
        lower.chars().count() <= 16 && OMITTED_ENDINGS.iter().any(|ending| lower.ends_with(ending));
    let is_location = words.len() <= 3 && lower.contains(": https://maps.google.com/?q=");
    lower.is_empty()
        || NOTICES.contains(&lower.as_str())
        || lower.starts_with("messages and calls are end-to-end encrypted.")
        || is_omitted
        || is_omitted_unspaced
        || is_location
        || is_attachment(&lower)
}

/// A file's name, and a note in brackets.
fn is_attachment(lower: &str) -> bool {
    let Some((file, _)) = lower.strip_suffix([')', '）']).and_then(|rest| rest.rsplit_once(['(', '（'])) else {
        return false;
    };
    let ending = file.trim_end_matches(is_gap).rsplit_once('.').map_or("", |(_, ending)| ending);
    FILE_ENDINGS.split(' ').any(|known| known == ending) || lower.ends_with("(file attached)")
}
