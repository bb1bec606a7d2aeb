//! The word-count measures, against ConvoKit and against cases worked from their definitions.

use serde_json::{Value, json};

use crate::support::*;

fn column(rows: &[Value], measure: &str) -> Vec<Value> {
    rows.iter().map(|row| row[measure].clone()).collect()
}

#[track_caller]
fn assert_scores(flags: &str, measure: &str, input: &str, expected: &[Option<f64>]) {
    let found = column(&score(&format!("--measures {measure} {flags}"), input), measure);
    assert_eq!(found.len(), expected.len());
    found.iter().zip(expected).for_each(|(found, &expected)| assert_near(found, expected, 1e-6));
}

#[test]
fn word_freq_is_the_gap_so_far_and_a_speakers_value_that_of_the_whole_dialogue() {
    let input = "A: tea tea cake\nB: Tea bun\nB: \u{200b}\nA: bun";
    // A's rates of tea, cake and bun are 2/3, 1/3, 0, and then 1/2, 1/4, 1/4. B's are 1/2, 0, 1/2.
    assert_scores("", "word_freq", input, &[None, Some(-1.0), None, Some(-0.5)]);
    assert_scores("--level dialogue", "word_freq", input, &[Some(-0.5), Some(-0.5)]);
}

#[test]
fn the_frequent_words_are_the_corpus_s_also_when_it_is_run_in_parts() {
    let filler: String = (0..24).map(|word| format!("w{word} ").repeat(3)).collect();
    let part = "dialogue,speaker,text\n1,A,tea tea cake\n1,B,tea bun";
    let scratch = Scratch::new();
    let whole = scratch.file("whole.csv", format!("{part}\n2,A,{filler}"));
    // Only "tea" is among the 25.
    assert_scores(&format!("--corpus {whole}"), "word_freq", part, &[None, Some(-1.0 / 6.0)]);
    let in_whole = run(&format!("score {whole} --measures word_freq --format jsonl"), "").rows();
    assert_eq!(in_whole[..2], score(&format!("--corpus {whole} --measures word_freq"), part));
}

#[test]
fn ngrams_are_compared_with_the_previous_partner_turn() {
    let input = "A: the red door is red\nB: The red door\nB: shut\nA: is it shut\nB:\nA: hello there";
    let first = 4.0 / (7.0f64 * 3.0).sqrt();
    assert_scores("", "ngram_1", input, &[None, Some(first), Some(0.0), Some(3.0f64.powf(-0.5)), None, None]);
    assert_scores("", "ngram_2", input, &[None, Some(0.5f64.sqrt()), None, None, None, None]);
    let reasons = column(&score("--measures ngram_2", input), "reasons");
    assert_eq!([&reasons[2]["ngram_2"], &reasons[3]["ngram_2"]], ["too_short", "no_comparable_partner_turn"]);
    assert_scores("", "ngram_1", "A：猫が好き\nB：犬が好き", &[None, Some(2.0 / 3.0)]);
}

#[test]
fn lsm_follows_liwc_s_formula() {
    let matching = |a: f64, b: f64| 1.0 - (a - b).abs() / (a + b + 0.0001);
    // Articles are 50% and 25% of the words, and personal pronouns 0% and 25%. Nobody uses the other seven classes.
    let expected = (matching(50.0, 25.0) + matching(0.0, 25.0) + 7.0) / 9.0;
    assert_scores("", "lsm", "A: The cat!!\nB: I saw a dog", &[None, Some(expected)]);
    assert_scores("", "lsm", "A：私は猫\nB：犬は犬", &[None, Some((matching(0.0, 100.0 / 3.0) + 8.0) / 9.0)]);

    let scratch = Scratch::new();
    for lists in [
        "pets: cat dog*\nverbs: saw",
        "\u{feff}Pets,Cat\r\n,\r\nverbs,saw\r\npets,\"dog*\"",
        "pets\tcat\tdog*\nverbs\tsaw",
    ] {
        let flags = format!("--function-words {}", scratch.file("lists.txt", lists));
        let expected = (matching(50.0, 25.0) + matching(0.0, 25.0)) / 2.0;
        assert_scores(&flags, "lsm", "A: The cat!!\nB: I saw a doggy", &[None, Some(expected)]);
    }
    run(&format!("score - --measures lsm --function-words {}", scratch.file("bad.txt", "a an the")), "A: hi")
        .assert_refused("'a an the' is not a class");
}

#[test]
fn every_listed_function_word_is_one_word_to_the_splitter() {
    for language in ["en", "ja"] {
        let lists = std::fs::read_to_string(format!("src/core/languages/{language}/function-words.txt")).unwrap();
        let words: Vec<&str> =
            lists.lines().skip(1).flat_map(|line| line.split(':').nth(1).unwrap().split_whitespace()).collect();
        let split = run("words -", &words.iter().map(|word| format!("A: {word}\n")).collect::<String>()).ok().out;
        assert_eq!(split.lines().collect::<Vec<_>>(), words);
    }
}

#[test]
fn coordination_agrees_with_convokit() {
    let examples =
        std::fs::read_to_string("src/core/languages/en/examples.csv").unwrap().replacen("dialogue", "part", 1);
    let expected: Value = serde_json::from_str(&fixture("coordination.expected.json")).unwrap();
    for row in score("--measures coordination --level dialogue", &examples) {
        let classes = &expected[row["speaker"].as_str().unwrap()];
        for (class, found) in row["details"]["coordination"]["classes"].as_object().unwrap() {
            assert_near(found, classes[class].clone(), 1e-6);
        }
        let values: Vec<f64> = classes.as_object().unwrap().values().filter_map(Value::as_f64).collect();
        assert_near(&row["coordination"], values.iter().sum::<f64>() / values.len() as f64, 1e-6);
    }
}

#[test]
fn coordination_needs_three_prompts_and_skips_a_speakers_own_turns() {
    let input = "A: the cat\nB: a dog\nB: the end\nA: cats\nB: dogs\nA: the cow\nB: a hen\nA: the pig\nB: hens";
    // B's four replies: three follow an article, of which two have one.
    assert_scores("--level dialogue", "coordination", input, &[None, Some(2.0 / 3.0 - 2.0 / 4.0)]);
    assert_eq!(score("--measures coordination", input)[6]["reasons"]["coordination"], "too_few_prompts");
}

#[test]
fn shared_expressions_count_from_the_turn_that_establishes_them() {
    let input = "A: is the red door open ?\nB: The red door is shut\nA: the red door ? the key ?\nB: a key ?";
    // "is" and "the red door" are established in turn 2, "the" alone in turn 3, and "key ?" in turn 4.
    assert_scores("", "shared_expressions", input, &[None, Some(0.8), Some(4.0 / 7.0), Some(2.0 / 3.0)]);
    let rows = score("--measures shared_expressions --level dialogue", input);
    assert_near(&rows[0]["shared_expressions"], 4.0 / 13.0, 1e-6);
    let details = &rows[0]["details"]["shared_expressions"];
    assert_near(&details["ev"], 4.0 / 21.0, 1e-6);
    assert_near(&details["er"], 10.0 / 21.0, 1e-6);
    assert_eq!(
        details["lexicon"][0],
        json!({"text": "the red door", "established": 2, "turns": [1, 2, 3], "free_turns": [1, 2, 3]})
    );
    let csv = run("score - --measures shared_expressions --level dialogue --format csv", input).ok().out;
    assert!(csv.contains("shared_expressions_ev,shared_expressions_er") && csv.contains(",0.190476,0.47619,"), "{csv}");
}

#[test]
fn a_long_echo_is_one_expression() {
    let turn = "well ".repeat(30_000);
    let rows = score("--measures shared_expressions --level dialogue", &format!("A: {turn}\nB: {turn}"));
    assert_eq!(rows[0]["details"]["shared_expressions"]["lexicon"].as_array().unwrap().len(), 1);
    assert_eq!(column(&rows, "shared_expressions"), [0.0, 1.0]);
}

#[test]
fn leaving_words_out_scores_as_if_they_were_never_written() {
    let flags = "--vectors en --measures ngram_1,ngram_2,word_freq,shared_expressions,lid_wmd,sim_vec";
    let written = "A: Um, the red kite is flying!\nB: Yeah, a red kite, flying in the wind! 🙂";
    for (words, left) in [
        ("no-punctuation", "A: Um the red kite is flying\nB: Yeah a red kite flying in the wind"),
        ("content", "A: red kite flying\nB: red kite flying wind"),
    ] {
        let found = score(&format!("{flags} --words {words}"), written).remove(1);
        let expected = score(flags, left).remove(1);
        for measure in ["ngram_1", "ngram_2", "word_freq", "shared_expressions", "lid_wmd", "sim_vec"] {
            assert_near(&found[measure], expected[measure].as_f64().unwrap(), 1e-9);
        }
        assert!(found["signature"].as_str().unwrap().contains(&format!("words:{words}")));
    }
    assert_eq!(score("--measures lsm --words content", written), score("--measures lsm", written));
    assert_eq!(
        score("--measures ngram_1 --words content", "A: kites\nB: oh yes!")[1]["reasons"]["ngram_1"],
        "too_short"
    );
}

#[test]
fn the_same_syntax_with_other_words_scores_high_and_a_parrot_does_not() {
    let pos = |dialogue: &str| {
        let row = score("--measures pos_2,pos_3 --words no-punctuation", dialogue).remove(1);
        [row["pos_2"].as_f64().unwrap(), row["pos_3"].as_f64().unwrap()]
    };
    assert_eq!(pos("A: The old man bought a car.\nB: A young woman sold the house."), [1.0, 1.0]);
    assert_eq!(pos("A: The old man bought a car.\nB: The old man bought a car."), [0.0, 0.0]);
    assert_eq!(pos("A: The old man bought a car.\nB: Why would he do that?"), [0.0, 0.0]);
    assert_eq!(pos("A: 私は本を読みました。\nB: 彼も映画に行きます。"), [1.0, 1.0]);
}
