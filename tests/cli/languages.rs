//! Dialogues in a language that has no pack.

use crate::support::*;

const GERMAN: &str =
    "A: Wollen wir morgen den frühen Zug nehmen?\nB: Ja, der frühe Zug passt mir gut.\nA: Dann buche ich den Zug.";

#[test]
fn the_language_is_named_and_only_what_needs_no_pack_is_scored() {
    let found =
        run("score - --measures lid_wmd,lid_bert,lsm,sim_style,ngram_1 --chance shuffle --format jsonl", GERMAN);
    assert!(found.err.contains("in German") && found.err.contains("--vectors"), "{}", found.err);
    let reply = found.rows().remove(1);
    assert!(reply["ngram_1"].as_f64() > Some(0.0));
    for measure in ["lid_wmd", "lid_bert", "lsm", "sim_style"] {
        assert!(reply[measure].is_null() && reply["reasons"][measure] == "other_language", "{reply}");
    }
    assert!(score("", GERMAN)[1].get("ngram_1").is_none());
    assert!(run("score - --chance shuffle", GERMAN).ok().out.contains("lid_bert"));
    assert!(run("preview -", GERMAN).ok().out.contains("language German"));
    assert_eq!(run("summary - --format jsonl", GERMAN).rows()[0]["pattern"], "unclear");
}

#[test]
fn the_user_s_own_models_or_choice_of_language_give_scores() {
    let scratch = Scratch::new();
    let vectors = scratch.file("de.txt", "3 2\nzug 1 0\nmorgen 0 1\ngut 1 1\n");
    let own = score(&format!("--measures lid_wmd,lid_bert --vectors {vectors}"), GERMAN).remove(1);
    assert!(own["lid_wmd"].is_number() && own["lid_bert"].is_null(), "{own}");
    let checkpoint = score("--measures lid_bert --model tests/fixtures/toy-xlmr", GERMAN).remove(1);
    assert_ne!(checkpoint["reasons"]["lid_bert"], "other_language");
    assert!(score("--measures sim_style --language en", GERMAN)[1]["sim_style"].is_number());
}

#[test]
fn replies_in_a_language_with_no_pack_are_not_ranked_by_the_english_models() {
    let case = serde_json::json!({ "context": GERMAN, "candidates": ["Bananen sind gelb.", "Gut, ich danke dir."] });
    for flags in ["", "--method paper"] {
        let ranked = rerank(flags, &case);
        assert!(ranked["notices"][0]["message"].as_str().unwrap().contains("in German"), "{ranked}");
        for entry in ranked["ranking"].as_array().unwrap() {
            assert!(entry["score"].is_null() && entry["reason"] == "other_language", "{entry}");
        }
    }
    assert!(rerank("--language en", &case)["ranking"][0]["score"].is_number());
}
