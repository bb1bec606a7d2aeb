//! The dialogues here are model-written.

use entrain_core::language::Language;

use super::other_language;

fn name(dialogue: &str) -> Option<String> {
    other_language(dialogue.split('|')).map(|language| language.name)
}

#[test]
fn other_languages_are_named() {
    for (expected, dialogue) in [
        (
            "German",
            "Wollen wir morgen den frühen Zug nehmen?|Ja, der frühe Zug passt mir gut.|Dann buche ich zwei Plätze.",
        ),
        ("German", "Hallo, wie geht es dir?|Mir geht es gut, danke. Und dir?"),
        (
            "Spanish",
            "¿Tomamos el tren de la mañana?|Sí, el tren de la mañana me viene bien.|Entonces reservo dos asientos.",
        ),
        ("French", "On prend le premier train demain ?|Oui, ça me va très bien.|Alors je réserve deux places."),
        (
            "Italian",
            "Prendiamo il primo treno domani?|Sì, per me va benissimo.|Allora prenoto due posti vicino al finestrino.",
        ),
        (
            "Dutch",
            "Zullen we morgen de vroege trein nemen?|Ja, dat is goed voor mij.|Dan boek ik twee plaatsen bij het raam.",
        ),
        (
            "Portuguese",
            "Vamos pegar o trem amanhã de manhã?|Sim, para mim está ótimo.|Então vou reservar dois lugares, não se preocupe.",
        ),
        ("Korean", "내일 아침 기차 탈까요?|네, 좋아요. KTX로 가요."),
        (
            "Russian",
            "Поедем завтра на раннем поезде?|Да, это мне подходит.|Тогда я закажу два места, чтобы было удобно.",
        ),
        ("Chinese", "我们明天坐早班车吧|好的，早班车很合适"),
        ("Chinese", "我們明天坐早班車吧|好的，早班車很合適"),
        ("Thai", "พรุ่งนี้ไปรถไฟเที่ยวเช้าไหม|ได้เลยครับ"),
    ] {
        assert_eq!(name(dialogue).as_deref(), Some(expected), "{dialogue}");
    }
}

#[test]
fn short_or_slangy_english_and_japanese_in_kanji_are_not_turned_away() {
    for dialogue in [
        "hi|yo",
        "yo wassup|nm hbu|lol same tbh|bruh fr fr|ngl kinda sus|no cap",
        "pizza?|pasta|lasagna, tiramisu|ok",
        "sudo apt-get install libgtk2.0-dev|thx, dpkg segfaults tho|pastebin dmesg plz",
        "purple kettle|red teapot, silver spoon, large saucer",
        "ice skater|kneeling, no feet|mostly rectangle body|standing facing left, arm out",
        "I had ラーメン for lunch today|nice",
        "了解|明日午前十時、第三会議室集合|資料確認済|承知致しました",
        "東京都知事選挙結果速報|経済産業省発表|是非確認|了解",
        "(´・ω・`)|Σ(ﾟДﾟ)",
        "🙂 123|",
    ] {
        assert_eq!(name(dialogue), None, "{dialogue}");
    }
    for language in Language::all() {
        let files = &language.data().files;
        for sample in [files.converging, files.diverging, files.register, files.parrot, files.three] {
            assert_eq!(other_language(sample.lines()), None);
        }
    }
}
