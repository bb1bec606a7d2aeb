use entrain_analysis::rerank::{Case, Pasted};
use entrain_core::error::{Cause, Result};
use proptest::prelude::*;

use crate::read_cases;

fn read(context: &str, candidates: &str) -> Result<Vec<Case>> {
    read_cases(&Pasted { context: context.into(), candidates: candidates.into(), ..Pasted::default() })
}

fn replies(case: &Case) -> Vec<(&str, Option<f64>)> {
    case.candidates.iter().map(|candidate| (candidate.text.as_str(), candidate.logprob)).collect()
}

#[test]
fn every_generator_reads_the_same_and_says_what_its_scores_are() {
    let chat = r#"{"choices":[
        {"message":{"content":"it's fun"},"logprobs":{"content":[{"token":"it's","logprob":-0.25},{"token":" fun","logprob":-0.75}]}},
        {"message":{"content":"no"},"logprobs":{"content":[{"token":"no","logprob":-1,"bytes":null}]}}]}"#;
    for (text, code) in [
        (
            "INFO | loading\nH-0\t-0.5\t▁it ' s ▁fun\nD-0\t-0.5\tit's fun\nP-0\t-0.2 -0.8\nH-0\t-1\t▁no\nD-0\t-1\tno",
            "fairseq-scores",
        ),
        ("H-0\t-0.5\tit@@ 's fun\nP-0\t-0.2\nH-0   -1   no", "fairseq-scores"),
        ("0 ||| it's fun ||| LM0= -8 ||| -0.5 ||| 0-0\n0 ||| no ||| lm: -9 ||| -1", "moses-scores"),
        (r#"{"sequences":["<pad> it's fun</s>","no"],"sequences_scores":[-0.5,-1]}"#, "sequence-scores"),
        (
            "{'sequences': [\"it's fun\", 'no'],\n 'sequences_scores': tensor([-5.0e-01, -1.], device='cuda:0'), 'scores': None}",
            "sequence-scores",
        ),
        (chat, "token-scores"),
        (&format!(r#"{{"custom_id":"a","response":{{"body":{chat}}}}}"#), "token-scores"),
        (
            r#"{"choices":[{"text":" it's fun","logprobs":{"token_logprobs":[null,-0.5]}},{"text":"no","logprobs":{"token_logprobs":[-1]}}]}"#,
            "token-scores",
        ),
    ] {
        let cases = read("A: how was it", text).unwrap_or_else(|error| panic!("{error} in {text}"));
        assert_eq!(replies(&cases[0]), [("it's fun", Some(-0.5)), ("no", Some(-1.0))], "{text}");
        assert_eq!(cases[0].notices[0].code, code);
    }
}

#[test]
fn an_absent_score_is_never_zero() {
    for text in [
        r#"{"choices":[{"message":{"content":"it's fun"},"logprobs":null},{"message":{"content":"no"},"logprobs":{"content":[]}}]}"#,
        r#"[{"generated_text":"it's fun"},{"generated_text":"no"}]"#,
        r#"{"sequences":["it's fun","no"]}"#,
        r"['it\'s fun', 'no']",
    ] {
        assert_eq!(replies(&read("A: hi", text).unwrap()[0]), [("it's fun", None), ("no", None)], "{text}");
    }
}

#[test]
fn a_total_row_is_no_candidate_but_the_reply_average_is() {
    for text in ["text,logprob\nfun,-0.5\nno,-1\nTotal,-1.5", "fun\t-0.5\nno\t-1\n平均\t-0.75"] {
        let case = &read("A: how was it", text).unwrap()[0];
        assert_eq!(replies(case), [("fun", Some(-0.5)), ("no", Some(-1.0))], "{text}");
        assert_eq!(case.notices[0].code, "total-row");
    }
    let case = &read("A: how was it", "fun\t-0.5\nno\t-1\naverage\t-2").unwrap()[0];
    assert_eq!(replies(case)[2], ("average", Some(-2.0)));
}

#[test]
fn a_fairseq_log_is_grouped_by_id_and_brings_its_contexts() {
    let log = "S-10\thow was it\nT-10\tfun\nH-10\t-1\t▁a\nD-10\t-1\ta\nS-2\t[SPK1]やあ[SEP][SPK2]元気？\nH-2\t-2\tb\nD-2\t-2\tb\nH-10\t-3\t▁c\nD-10\t-3\tc";
    let cases = read("", log).unwrap();
    assert_eq!([&cases[0].id, &cases[1].id], ["2", "10"]);
    assert_eq!((cases[0].responder(), cases[0].context[1].text.as_str()), (Some("SPK1"), "元気？"));
    assert_eq!(
        (replies(&cases[1]), cases[1].reference.as_deref()),
        (vec![("a", Some(-1.0)), ("c", Some(-3.0))], Some("fun"))
    );
}

#[test]
fn any_kind_of_space_may_follow_a_moses_id() {
    for space in [' ', '\u{a0}', '\u{3000}'] {
        let case = &read("A: how was it", &format!("0{space}||| fun ||| f ||| -1")).unwrap()[0];
        assert_eq!(replies(case), [("fun", Some(-1.0))], "{space:?}");
    }
}

#[test]
fn lists_and_contexts_must_pair_up() {
    let nbest = "1 ||| b ||| f ||| -1\n0 ||| a ||| f ||| -1";
    let cases = read("dialogue,speaker,text\nx,A,first\ny,A,second", nbest).unwrap();
    assert_eq!((cases[1].context[0].text.as_str(), replies(&cases[1])), ("second", vec![("b", Some(-1.0))]));
    for (context, candidates, cause) in [
        ("A: hi", nbest, Cause::ListCount { lists: 2, dialogues: 1 }),
        ("", nbest, Cause::NoContext),
        ("A: hi", r#"{"context": [], "candidates": ["a"]}"#, Cause::TwoContexts),
        ("A: hi", r#"{"sequences": ["a", "b"], "sequences_scores": [-1]}"#, Cause::ScoreCount { texts: 2, scores: 1 }),
        ("A: hi", "0 ||| a ||| f ||| -1\n0 ||| cut sho", Cause::MosesLine),
        ("A: hi", "0,|||,a,|||,f,|||,-1", Cause::MosesLine),
        ("A: hi", "\"0 ||| oh, a ||| f ||| -1\"", Cause::MosesLine),
        ("A: hi", "0 ||| a ||| -1", Cause::MosesLine),
    ] {
        assert_eq!(read(context, candidates).unwrap_err().cause, cause);
    }
}

#[test]
fn special_tokens_and_prompts_are_no_part_of_a_reply() {
    for text in [
        r#"{"sequences": ["oh no<|eot_id|><|eot_id|>", "<bos>a <| b<end_of_turn><eos>"]}"#,
        r#"{"sequences": ["<|im_start|>user\nhi<|im_end|>\n<|im_start|>assistant\noh no<|im_end|>", "[INST] hi [/INST] a <| b</s>"]}"#,
        "[{'generated_text': [{'role': 'user', 'content': 'hi'}, {'role': 'assistant', 'content': 'oh no'}]}, {'generated_text': '<think>hm</think> a <| b'}]",
    ] {
        assert_eq!(replies(&read("A: hi", text).unwrap()[0]), [("oh no", None), ("a <| b", None)], "{text}");
    }
}

#[test]
fn a_batch_is_paired_with_its_dialogues_whatever_its_order() {
    let response = |id: &str, text: &str| {
        format!(r#"{{"custom_id":"{id}","response":{{"body":{{"choices":[{{"text":"{text}"}}]}}}}}}"#)
    };
    for (first, second) in [("y", "x"), ("request-9", "request-10")] {
        let batch = format!("{}\n{}", response(second, "tea"), response(first, "tyre"));
        let cases = read("dialogue,speaker,text\ny,A,bike\nx,A,drink", &batch).unwrap();
        assert_eq!((cases[0].context[0].text.as_str(), replies(&cases[0])), ("bike", vec![("tyre", None)]));
    }
}

#[test]
fn a_token_that_openai_did_not_score_is_left_out_of_the_mean() {
    let text = r#"{"choices":[{"text":"no","logprobs":{"token_logprobs":[-1,-9999.0,-2]}}]}"#;
    let case = &read("A: hi", text).unwrap()[0];
    assert_eq!((replies(case), case.notices[1].code.as_str()), (vec![("no", Some(-1.5))], "unscored-tokens"));
}

#[test]
fn a_typed_speaker_is_found_in_the_context_and_yields_to_a_cases_own() {
    let responder = |context: &str, candidates: &str, speaker: &str| {
        let pasted = Pasted {
            context: context.into(),
            candidates: candidates.into(),
            speaker: speaker.into(),
            ..Pasted::default()
        };
        let case = read_cases(&pasted).unwrap().remove(0);
        (case.speaker.unwrap(), case.notices.first().map(|notice| notice.code.clone()))
    };
    assert_eq!(responder("Ann: hi\nBo: hey", "yes", " bo"), ("Bo".into(), None));
    assert_eq!(responder("Ann: hi\nBo: hey", "yes", "Cy"), ("Cy".into(), Some("new-speaker".into())));
    let own = r#"{"context": "Ann: hi\nBo: hey", "speaker": "Ann", "candidates": ["yes"]}"#;
    assert_eq!(responder("", own, "Bo"), ("Ann".into(), Some("own-speaker".into())));
}

#[test]
fn the_best_candidate_is_named_by_its_index_or_its_text() {
    let best = |value: &str| {
        let case = format!(r#"{{"context": "A: hi", "candidates": ["no", "yes"], "best": {value}}}"#);
        read("", &case).map(|cases| cases[0].best).ok()
    };
    assert_eq!(["1", "1.0", r#""1""#, r#""yes""#].map(best), [Some(Some(1)); 4]);
    assert_eq!(["2", "-1", r#""maybe""#, "null"].map(best), [None, None, None, Some(None)]);
}

proptest! {
    #![proptest_config(entrain_testing::seeded(2000))]

    #[test]
    fn any_text_is_read_or_refused(text in r#"(\{'|\['|H-0\t-1|0 \|\|\| )(sequences|choices|tensor\(|D-0|\|\|\||[-1.,:'"\\é\t\n \[\]{})]){0,25}"#) {
        for case in read("A: hi", &text).unwrap_or_default() {
            prop_assert!(!case.candidates.is_empty() && replies(&case).iter().filter_map(|reply| reply.1).all(f64::is_finite));
        }
    }
}
