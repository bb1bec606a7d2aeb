use std::collections::BTreeSet;

use entrain_analysis::rerank::{Case, Pasted};
use proptest::prelude::*;

use crate::read_cases;

fn read_keeping(list: &str, kept: &[usize]) -> Case {
    let kept_lines = BTreeSet::from_iter(kept.iter().copied());
    let pasted =
        Pasted { context: "Mia: I got the job".into(), candidates: list.into(), kept_lines, ..Pasted::default() };
    read_cases(&pasted).unwrap_or_else(|error| panic!("{error} in {list}")).remove(0)
}

fn texts(case: Case) -> Vec<String> {
    case.candidates.into_iter().map(|candidate| candidate.text).collect()
}

#[test]
fn every_way_that_a_chatbot_lists_two_replies_reads_the_same() {
    for layout in [
        "Sure, here are two replies:\n\n1. ONE\n2. TWO\n\nHope that helps!",
        "Sure!\n\n1. ONE\n2. TWO\nLet me know if you'd like another tone.",
        "Great news for Mia.\nHere are some options.\n\n- “ONE”\n- “TWO”\n\nGood luck!",
        "1. **Warm:** \"ONE\"\n2. **Curious**: \"TWO\"\n\nWould you like me to make these shorter?",
        "1. **Warm** – ONE\n2. **Curious** (if you are close): TWO",
        "- 🎉 **Warm:** ONE\n- 🤔 **Curious:** TWO",
        "1. Warm: \"ONE\"\n2. Curious - \"TWO\"",
        "Warm: ONE\nCurious and light: TWO",
        "Tom: ONE\nTom: TWO",
        "Option 1: ONE\nOption 2: TWO",
        "**Option A (warm):** ONE\n\n**Option B (curious):** TWO",
        "Reply 1 (warm): \"ONE\"\nReply 2 (curious): \"TWO\"",
        "A) ONE\nB) TWO",
        "1\u{fe0f}\u{20e3} ONE\n2\u{fe0f}\u{20e3} TWO",
        "Here are two options:\n\n**1. Warm**\nONE\n\n**2. Curious**\nTWO\n\nBoth keep it light.",
        "## Replies\n\n### Option 1: Warm\n> ONE\n\n*Shows that you care.*\n\n---\n\n### Option 2: Curious\n> \"TWO\"",
        "1. **Warm**\n   \"ONE\"\n   Shows that you care.\n2. **Curious**\n   \"TWO\"\n   Keeps her talking.",
        "1. Warm\nONE\n2. Curious\nTWO",
        "Warm\nONE\n\nCurious\nTWO",
        "**Warm:**\n- ONE\n\n**Curious:**\n- TWO\n\n**Tips:**\n- Be quick\n- Use her name",
        "1. \"ONE\" (warm)\n2. \"TWO\" – keeps her \"talking\"",
        "1. ONE *(warm)*\n2. TWO *(curious)*",
        "1. ONE\n   - Tone: warm\n2. TWO\n   - Keeps her talking\n\nNote: all are casual.",
        "1. ONE\n   *Why it works: it is warm.*\n2. TWO\n   (curious)",
        "1. *\"ONE\"*\n2. **\"TWO\"**",
        "Here are a few replies Tom could send:\n\nONE\n\nTWO\n\nLet me know if you want more options!",
        "\"ONE\"\n\n\"TWO\"\n\nGood luck!",
        "Here you go:\n```\nONE\nTWO\n```",
        "| Tone | Message |\n|---|---|\n| Warm | \"ONE\" |\n| Curious | TWO |\n\nEnjoy!",
    ] {
        let replies = ["That's amazing, well done!", "Leeds! Are you going to move there?"];
        let list = layout.replace("ONE", replies[0]).replace("TWO", replies[1]);
        assert_eq!(texts(read_keeping(&list, &[])), replies, "{layout}");
    }
}

#[test]
fn japanese_lists_read_the_same() {
    for layout in [
        "以下は返信の候補です。\n\n1. 「ONE」\n2. 「TWO」\n\nほかのトーンの案が必要でしたら、お知らせください。",
        "いくつか返信を考えました！\n\n①ONE\n②TWO\n\n参考になれば幸いです。",
        "【カジュアル】\nONE\n\n【丁寧】\nTWO",
        "・【カジュアル】ONE\n・【丁寧】TWO",
        "案1：「ONE」（親しい相手に）\n案2：「TWO」（目上の人に）",
        "1. **カジュアル**：ONE\n2. **丁寧**：TWO\n※相手に合わせてください",
        "1．カジュアル：ONE\n2．丁寧：TWO",
        "パターン1（カジュアル）\n「ONE」\n→ 気軽な言い方です。\n\nパターン2（丁寧）\n「TWO」\n→ 敬語です。",
    ] {
        let replies = ["いいね！『麺屋』に行こうよ", "それは何よりでございます。"];
        let list = layout.replace("ONE", replies[0]).replace("TWO", replies[1]);
        assert_eq!(texts(read_keeping(&list, &[])), replies, "{layout}");
    }
}

#[test]
fn replies_that_only_look_like_chatter_stay_whole() {
    let replies = [
        "Here's to you!",
        "*hugs*",
        "\"Dune\" is on tonight",
        "\"Yes\" or \"no\"",
        "「鬼滅」いいよね",
        "One thing: ask about pay",
        "oh no D:",
        "**So** proud of you",
        "-_-",
        "#winning",
        "Let me know if you need help moving!",
    ];
    for marker in ["", "- ", "1. "] {
        let case = read_keeping(&replies.map(|reply| format!("{marker}{reply}")).join("\n"), &[]);
        assert_eq!(case.left_out, [], "{marker}");
        assert_eq!(texts(case), replies, "{marker}");
    }
}

#[test]
fn a_reply_may_run_over_lines_and_keeps_its_emoji() {
    for list in [
        "1. Well done!\n   Drinks on you. 🎉\n2. Nice",
        "1. \"Well done! Drinks on you.\" 🎉\n2. \"Nice\"",
        "**Long**\n> Well done!\n>\n> Drinks on you. 🎉\n\n**Short**\n> Nice",
    ] {
        assert_eq!(texts(read_keeping(list, &[])), ["Well done! Drinks on you. 🎉", "Nice"], "{list}");
    }
}

#[test]
fn what_is_left_out_is_listed_and_can_be_taken_back() {
    let list = "Here are two replies:\n\n1. **Warm:** Well done!\n2. Nice\n\nYou deserve it.";
    let case = read_keeping(list, &[]);
    let left_out: Vec<_> = case.left_out.iter().map(|part| (part.line, part.text.as_str(), part.is_part)).collect();
    assert_eq!(
        left_out,
        [(1, "Here are two replies:", false), (3, "**Warm:** …", true), (6, "You deserve it.", false)]
    );
    assert_eq!(case.notices[0].args["lines"], "1, 6");
    assert_eq!(texts(read_keeping(list, &[3, 6])), ["**Warm:** Well done!", "Nice", "You deserve it."]);
}

proptest! {
    #![proptest_config(entrain_testing::seeded(2000))]

    #[test]
    fn no_line_goes_missing_without_a_word(text in r#"(1\. |- |> |# |\*\*|Option 1|案|Here are replies|[aBé話:："“”「」()|*—\n\n ]){0,24}"#) {
        let numbered: Vec<_> = crate::lines::numbered(&text).collect();
        let sorted = super::sort(&numbered, &BTreeSet::new());
        let listed = sorted.left_out.iter().filter(|part| !part.is_part).map(|part| part.line).collect();
        let all_kept = super::sort(&numbered, &listed);
        prop_assert!(all_kept.left_out.iter().all(|part| part.is_part));
        prop_assert_eq!(all_kept.replies.len(), sorted.replies.len() + listed.len());
    }
}
