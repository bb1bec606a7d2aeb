//! Correlation with ratings, conditions, and the files that a study leaves.

use serde_json::{Value, json};

use crate::support::*;

const STUDY: &str = "tests/fixtures/study.csv";

fn correlate(flags: &str, input: &str) -> Vec<Value> {
    run(&format!("correlate {flags} --measures ngram_1 --format jsonl"), input).rows()
}

fn study(scratch: &Scratch, flags: &str, input: &str) -> Value {
    run(&format!("study {flags} --out {}", scratch.path("out")), input).ok();
    serde_json::from_str(&std::fs::read_to_string(scratch.path("out/study.json")).unwrap()).unwrap()
}

#[test]
fn the_statistics_agree_with_scipy() {
    let (rows, expected) = (correlate(STUDY, ""), json_lines(&fixture("study.expected.json")).remove(0));
    assert_eq!(
        rows.iter().map(|row| &row["measure"]).collect::<Vec<_>>(),
        ["ngram_1", "turns", "base", "weighted_ngram_1"]
    );
    for name in ["n", "rho", "rho_turns", "rho_partial"] {
        assert_near(&rows[0][name], expected[name].clone(), 1e-5);
    }
    // Two bootstraps differ by their draws.
    ["low", "high"]
        .iter()
        .enumerate()
        .for_each(|(end, name)| assert_near(&rows[0][name], expected["interval"][end].clone(), 0.04));
    assert_near(&rows[1]["rho"], expected["rho_turns"].clone(), 1e-5);
    assert_near(&rows[2]["rho"], expected["sweep"][0].clone(), 1e-5);
    let sweep: Vec<f64> = expected["sweep"].as_array().unwrap().iter().filter_map(Value::as_f64).collect();
    sweep.iter().enumerate().for_each(|(step, &rho)| assert_near(&rows[3]["sweep"][step][1], rho, 1e-5));
    let best = sweep.iter().copied().fold(f64::MIN, f64::max);
    assert_near(&rows[3]["alpha"], sweep.iter().position(|&rho| rho == best).unwrap() as f64 / 20.0, 1e-9);
    assert!((0.0..best).contains(&rows[3]["rho_cv"].as_f64().unwrap()));
    let threes = rows[0]["by_rating"].as_array().unwrap().iter().find(|spread| spread["rating"] == 3.0).unwrap();
    (0..3).for_each(|quartile| {
        assert_near(&threes["quantiles"][quartile + 1], expected["quartiles"][quartile].clone(), 1e-5)
    });

    let scratch = Scratch::new();
    let conditions = &study(&scratch, &format!("{STUDY} --measures ngram_1"), "")["conditions"][0];
    (0..3).for_each(|group| assert_near(&conditions["groups"][group]["mean"], expected["means"][group].clone(), 1e-5));
    assert_near(&conditions["p"], expected["kruskal"].clone(), 1e-10);
    let two = study(&scratch, "- --measures ngram_1", &fixture("study.csv").replace(",z\n", ",\n"));
    assert_near(&two["conditions"][0]["p"], expected["kruskal_of_two"].clone(), 1e-10);
}

#[test]
fn a_second_table_s_raters_are_averaged_whatever_the_speakers_are_renamed() {
    let (scratch, mut table) = (Scratch::new(), "My study\nAnnotator;Dialogue;Speaker;Question;Score\n".to_owned());
    for row in
        score("--measures ngram_1 --level dialogue", &fixture("study.csv")).iter().filter(|row| row["speaker"] == "bot")
    {
        let (id, rating) = (row["dialogue"].as_str().unwrap(), row["rating"].as_f64().unwrap());
        let shift = id.len() as f64;
        table += &format!(
            "a;{id};bot;liking;{}\nb;{id};bot;liking;{}\nb;{id};bot;length;1\n",
            rating - shift,
            rating + shift
        );
    }
    let flags = format!(
        "{STUDY} --column rating= --mask --ratings {}",
        scratch.file("ratings.csv", table + "a;gone;bot;liking;1")
    );
    run(&format!("correlate {flags}"), "").assert_refused("(--question): length, liking");
    assert_eq!(correlate(&format!("{flags} --question Liking"), ""), correlate(STUDY, ""));
    assert!(
        run(&format!("correlate {flags} --question liking --measures ngram_1"), "")
            .err
            .contains("1 rating names no dialogue")
    );
    for (row, cause) in [
        ("0,Bot,,4", "line 2: nobody in the corpus is called 'Bot'"),
        ("1,,99,4", "no turn 99"),
        ("1,,,good", "'good' is not a number"),
    ] {
        let table = scratch.file("bad.csv", format!("dialogue,speaker,turn,rating\n{row}"));
        run(&format!("correlate {STUDY} --ratings {table}"), "").assert_refused(cause);
    }
}

#[test]
fn turns_ratings_correlate_by_turn_and_constant_ones_give_no_number() {
    let by_turn = "dialogue,speaker,text,rating\n1,A,a b,\n1,B,a b,5\n1,A,a c,3\n1,B,d,1\n2,A,a,\n2,B,,2";
    let rows = correlate("-", by_turn);
    assert_eq!(
        [&rows[0]["n"], &rows[0]["left_out"], &rows[0]["rho"], &rows[1]["rho"]],
        [&json!(3), &json!(1), &json!(1.0), &json!(-1.0)]
    );
    let constant = correlate("-", "dialogue,speaker,text,rating\n1,A,a,\n1,B,a,3\n2,A,a,\n2,B,b,3");
    assert!(constant[0]["rho"].is_null() && constant[0]["low"].is_null());
    run("correlate -", "A: hi\nB: yo").assert_refused("there are no ratings");
    run("correlate -", "speaker,text,rating\nA,hi,\nB,yo,high").assert_refused("line 3: 'high' is not a number");
}

#[test]
fn convai2_s_rating_is_the_bot_s() {
    let dialogue = |reply: &str, rating: u32| json!({"eval_score": rating, "dialog": [{"sender": "participant1", "text": "a b"}, {"sender": "participant2", "text": reply}, {"sender": "participant1", "text": "c"}]});
    let rows = correlate("-", &json!([dialogue("a b", 5), dialogue("a c", 3), dialogue("c", 1)]).to_string());
    assert_eq!((&rows[0]["n"], &rows[0]["rho"]), (&json!(3), &json!(1.0)));
}

#[test]
fn a_study_s_files_keep_text_as_text_and_follow_from_each_other() {
    let scratch = Scratch::new();
    let input = "dialogue,speaker,text,condition\n=1,<b>,a b,<script>&\n=1,@B,-a b,\n=1,<b>,b,\n=1,@B,c b,\n2,<b>,a,y\n2,@B,a,\n2,<b>,b,\n2,@B,a,";
    study(&scratch, "- --measures word_freq,ngram_1 --chance shuffle --report-language ja", input);
    let read = |name: &str| std::fs::read_to_string(scratch.path(&format!("out/{name}"))).unwrap();
    for name in ["report.html", "figures/ngram_1-by-condition.svg", "figures/dialogue-1-ngram_1.svg"] {
        assert!(
            !read(name).contains("<script") && !read(name).contains("<b>") && read(name).contains("&lt;"),
            "{name}"
        );
    }
    assert!(read("methods.txt").contains("並べ替える 199 回") && read("report.html").contains("<svg"));
    assert!(std::fs::read(scratch.path("out/figures/ngram_1-by-turn.png")).unwrap().starts_with(b"\x89PNG"));

    let (turns, dialogues) = (read("turns.csv"), read("dialogues.csv"));
    assert!(turns.starts_with("\u{feff}dialogue,") && turns.contains("\n'=1,2,'@B,'-a b,-0."), "{turns}");
    assert_eq!(score("--measures ngram_1", &turns), score("--measures ngram_1", input));
    let cell = |line: &str| line.split(',').nth(5).unwrap().parse::<f64>().unwrap();
    let mean = turns.lines().filter(|line| line.starts_with("'=1") && line.contains("@B")).map(cell).sum::<f64>() / 2.0;
    assert_eq!(dialogues.lines().count(), 5);
    assert_near(&dialogues.lines().nth(2).unwrap().split(',').nth(4).unwrap().parse().unwrap(), mean, 1e-6);
}

fn rows_named<'a>(table: &'a Value, key: &'a str, value: &'a str) -> impl Iterator<Item = &'a Value> {
    table.as_array().unwrap().iter().filter(move |row| row[key] == value)
}

#[track_caller]
fn assert_fields_near(found: &Value, expected: &Value) {
    for (name, value) in expected.as_object().unwrap() {
        let tolerance = if name.starts_with('p') { 1e-3 * value.as_f64().unwrap() } else { 1e-5 };
        assert!(
            (found[name].as_f64().unwrap() - value.as_f64().unwrap()).abs() <= tolerance,
            "{name}: {found} {expected}"
        );
    }
}

#[test]
fn the_main_tables_agree_with_scipy_and_statsmodels() {
    let expected: Value = serde_json::from_str(&fixture("design.expected.json")).unwrap();
    let scratch = Scratch::new();
    let flags = "tests/fixtures/design.csv --measures ngram_1 --no-chance --time round --outcome points,liking --control age,site";
    let found = study(&scratch, flags, "");
    for (contrast, expected) in found["contrasts"].as_array().unwrap().iter().zip(expected["welch"].as_array().unwrap())
    {
        assert_fields_near(&contrast["difference"], expected);
    }
    assert_eq!(found["contrasts"].as_array().unwrap().len(), 2);
    assert_fields_near(&found["time"]["courses"][0]["change"], &expected["change"]);
    for outcome in 0..2 {
        for role in 0..2 {
            assert_fields_near(&found["outcomes"][outcome]["associations"][role], &expected["outcomes"][outcome][role]);
        }
    }
    let paired =
        study(&scratch, "tests/fixtures/design.csv --measures ngram_1 --no-chance --condition half --time age", "");
    assert_fields_near(&paired["contrasts"][0]["difference"], &expected["paired"]);
    let across =
        study(&scratch, "tests/fixtures/design.csv --measures ngram_1 --no-chance --column condition= --time age", "");
    assert_fields_near(&across["time"]["courses"][0]["change"], &expected["across"]);
}

#[test]
fn a_difference_of_length_is_named_as_one_and_strangers_show_no_effect() {
    let scratch = Scratch::new();
    let found = study(&scratch, "- --measures ngram_1,ngram_2 --draws 19", &crate::chance::stitched(120));
    assert_eq!(found["effects"].as_array().unwrap().len(), 8);
    for cell in found["effects"].as_array().unwrap() {
        assert!(cell["excess"]["p_adjusted"].as_f64().unwrap() > 0.05, "{cell}");
        assert_near(&cell["excess"]["value"], cell["score"].as_f64().unwrap() - cell["chance"].as_f64().unwrap(), 1e-5);
    }
    for contrast in rows_named(&found["contrasts"], "measure", "ngram_1") {
        assert!(contrast["raw"]["p"].as_f64().unwrap() < 0.001, "{contrast}");
    }
    let findings = std::fs::read_to_string(scratch.path("out/findings.txt")).unwrap();
    assert!(findings.contains("“guide” shows no clear difference between “calm” and “tense”"), "{findings}");
    assert!(findings.contains("mostly chance, which follows turn length"), "{findings}");
}

#[test]
fn a_participant_s_repeated_dialogues_count_once() {
    let mut table = "dialogue,speaker,text,user,points\n".to_owned();
    for dialogue in 0..120 {
        let person = dialogue % 12;
        let reply = format!("{}{}", "a ".repeat(1 + person), "b ".repeat(12 - person));
        table += &format!("{dialogue},A,a,,\n{dialogue},B,{reply},{person},{}\n", person + person * 7 % 5 * 3);
    }
    let width = |flags: &str| {
        let row = correlate(&format!("- --outcome points {flags}"), &table).remove(1);
        (row["units"].as_u64().unwrap(), row["high"].as_f64().unwrap() - row["low"].as_f64().unwrap())
    };
    let (people, dialogues) = (width(""), width("--participant="));
    assert!(people.0 == 12 && dialogues.0 == 120 && people.1 > 2.0 * dialogues.1, "{people:?} {dialogues:?}");
}

#[test]
fn labels_of_no_known_order_are_refused_until_they_are_given_one() {
    let table = "dialogue,speaker,text,sky\n1,A,a,rain\n1,B,b,\n2,A,a,sun\n2,B,a,\n3,A,a,cloud\n3,B,a b,";
    run("correlate - --outcome sky", table).assert_refused("sky=cloud<rain<sun");
    run("correlate - --outcome sky=rain<sun", table).assert_refused("sky=cloud<rain<sun");
    run("correlate - --outcome skye", table).assert_refused("the columns are sky, speaker");
    assert_eq!(correlate("- --outcome sky=Rain<Cloud<Sun", table)[1]["rho"], 1.0);
}

#[test]
fn the_user_s_columns_reach_every_export_and_a_folder_can_be_the_condition() {
    let scratch = Scratch::new();
    let table = "speaker,text,age,words,note\nA,a b,-3,x,=1\nB,a,40,y,\nA,b,-3,z,";
    for folder in ["young", "old"] {
        std::fs::create_dir_all(scratch.path(&format!("in/{folder}"))).unwrap();
        scratch.file(&format!("in/{folder}/1.csv"), table);
    }
    study(&scratch, &format!("{} --measures ngram_1 --no-chance --condition folder", scratch.path("in")), "");
    let read = |name: &str| std::fs::read_to_string(scratch.path(&format!("out/{name}"))).unwrap();
    let turns = read("turns.csv");
    assert!(turns.contains(",age,words_input,note\n") && turns.contains(",old,,,-3,x,'=1\n"), "{turns}");
    assert!(read("dialogues.csv").contains(",young,,40,,y\n"), "{}", read("dialogues.csv"));
    assert_eq!(score("--measures ngram_1", table)[1]["columns"], json!({"age": "40", "words": "y"}));
    assert!(run("score - --measures ngram_1 --format csv", table).ok().out.contains(",40,y,\n"));
}

#[test]
fn the_methods_say_only_what_was_run_and_name_each_language_s_models() {
    let scratch = Scratch::new();
    let methods = |flags: &str, input: &str| {
        study(&scratch, flags, input);
        std::fs::read_to_string(scratch.path("out/methods.txt")).unwrap()
    };
    let whole = methods(&format!("{STUDY} --measures ngram_1 --draws 9"), "");
    for said in ["Duran et al. 2019", "cross-validated", "same role in another dialogue of the same condition", "Holm"]
    {
        assert!(whole.contains(said), "{said}: {whole}");
    }
    let few: Vec<String> = fixture("study.csv").lines().take(30).map(str::to_owned).collect();
    let few = methods("- --measures ngram_1 --no-chance", &few.join("\n"));
    assert!(few.contains("α was swept"), "{few}");
    for unsaid in ["cross-validated", "Chance levels", "BERT", "window of", "averaged"] {
        assert!(!few.contains(unsaid), "{unsaid}: {few}");
    }
    let mixed = methods("- --measures lsm", "dialogue,speaker,text\n1,A,it is\n1,B,is it\n2,A,そうです\n2,B,ですね");
    assert!(
        mixed.contains("were en@1") && mixed.contains("Japanese dialogue") && mixed.contains("were ja@1"),
        "{mixed}"
    );
    let judged = "dialogue,speaker,text,rating,base,rating_question,signature\n1,A,a,,,warmth,\n1,B,a,4,0.5,warmth,entrain:0.1.0|judge:tiny#abc|context:20";
    let judged = methods("- --measures ngram_1", judged);
    assert!(judged.contains("model tiny") && judged.contains("starts abc") && judged.contains("“warmth”"), "{judged}");
    let every = methods(&format!("- {TOY} --measures all --no-chance"), "A: we go\nB: shall we go");
    assert!(!every.contains("methods-") && !every.contains('{'), "{every}");
}
