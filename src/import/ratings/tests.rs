use entrain_core::corpus::ReadOptions;
use proptest::prelude::*;

use super::*;
use crate::CorpusReader;

/// Dialogue, rater and rating, in order.
fn ratings(text: &str) -> Vec<String> {
    let rows = read(text, &mut Vec::new()).unwrap_or_else(|error| panic!("{error} in {text}"));
    let mut found: Vec<String> =
        rows.iter().map(|row| format!("{} {} {}", row.dialogue, row.rater, row.rating)).collect();
    found.sort();
    found
}

const TABLES: [&str; 9] = [
    "dialogue,rater,rating\nQ1,Ann,Not at all (1)\nQ1,Bo,2\nQ2,Ann,Agree (4)\nQ2,Bo,(5) Very much",
    "dialogue;rater;rating\nQ1;Ann;1 - Not at all\nQ1;Bo;２点\nQ2;Ann;4. Agree\nQ2;Bo;Very much = 5",
    "annotation_id,annotator,id,lead_time,alike\n7,Ann,Q1,3.2,\"[{\"\"rating\"\": 1}]\"\n8,Bo,Q1,3,[{'rating': 2}]\n\
        9,Ann,Q2,4,\"{\"\"choices\"\": [\"\"4 - Agree\"\"]}\"\n10,Bo,Q2,5,[{'number': 5}]",
    "Pilot\ndialogue,Ann,Bo,mean,words,notes\nQ1,1,2,1.5,210,odd\nQ2,4,5,4.5,340,\nMean,2.5,3.5,3,275,",
    "Q1,Q2,rater,age\n1,4,Ann,31\n2,5,Bo,28",
    "Timestamp,Name,Q1,Q2\n2024/03/09 10:00,Ann,1,4\n2024/03/09 10:05,Bo,2,5",
    "StartDate,Progress,ResponseId,Q1,Q2\nStart Date,Progress,Response ID,How alike?,And here?\n\
        {'ImportId':'a'},{'ImportId':'b'},{'ImportId':'c'},{'ImportId':'d'},{'ImportId':'e'}\n2024-03-09,100,Ann,1,4\n2024-03-09,100,Bo,2,5",
    "StartDate,ResponseId,Q1,Q2\nStart Date,Response ID,How alike?,And here?\n2024-03-09,Ann,1,4\n2024-03-09,Bo,2,5",
    r#"[{"id":"Q1","annotations":[{"completed_by":"Ann","result":[{"from_name":"q","value":{"rating":1}}]},
        {"completed_by":{"email":"Bo"},"result":[{"from_name":"q","value":{"rating":2}}]}]},
        {"id":5,"data":{"dialogue_id":"Q2"},"annotations":[{"completed_by":"Ann","result":[{"from_name":"q","value":{"choices":["4"]}}]},
        {"completed_by":"Bo","result":[{"from_name":"q","value":{"rating":5}}]}]}]"#,
];

#[test]
fn every_tool_s_export_gives_the_same_ratings() {
    for table in TABLES {
        assert_eq!(ratings(table), ["Q1 Ann 1", "Q1 Bo 2", "Q2 Ann 4", "Q2 Bo 5"], "{table}");
    }
}

#[test]
fn a_number_that_is_no_rating_stays_a_label() {
    for label in ["System 2", "2?", "2 or 3", "3-4 times", "A1", "4 for Ann, 2 for Bo", "2nd"] {
        assert_eq!(answer::labelled_number(label), None, "{label}");
    }
    assert_eq!(["-2 - Never", "Never (-2)"].map(answer::labelled_number), [Some(-2.0); 2]);
}

#[test]
fn columns_beside_a_dialogue_and_a_rater_are_questions() {
    let rows = read("dialogue,rater,warmth,pace\n1,Ann,4,2", &mut Vec::new()).unwrap();
    assert_eq!(questions(&rows), ["pace", "warmth"]);
    assert_eq!(questions(&read("dialogue,fluency,pace\n1,4,2", &mut Vec::new()).unwrap()), ["fluency", "pace"]);
}

fn open(files: &[(&str, &str)], options: ReadOptions) -> (entrain_core::corpus::Corpus, Vec<Option<f64>>) {
    let mut reader = CorpusReader::new(options);
    for (name, text) in files {
        reader.add(name, Ok(text.as_bytes()), "utf-8");
    }
    let (corpus, dialogues) = reader.finish();
    (corpus, dialogues.iter().map(|dialogue| dialogue.ratings_by_turn()[0]).collect())
}

const TWO: &str = "dialogue,speaker,text\n1,A,hi\n2,A,yo";

#[test]
fn a_table_among_the_transcripts_is_joined_by_file_and_id() {
    let table = "file,dialogue,rater,rating,comment\nb,1,Ann,3,a long way off\na.csv,1,Ann,1,\na,2,Bo,2,not bad at all";
    let (corpus, found) =
        open(&[("in/a.csv", TWO), ("in/ratings.csv", table), ("in/b.csv", TWO)], ReadOptions::default());
    assert_eq!((corpus.files.len(), corpus.label_error()), (2, None));
    assert_eq!(found, [Some(1.0), Some(2.0), Some(3.0), None]);
    let (alone, _) = open(&[("ratings.csv", table)], ReadOptions::default());
    assert_eq!(alone.files[0].error.as_ref().unwrap().code, "only-ratings");
}

#[test]
fn labels_take_their_order_from_the_user() {
    let ordered = || ReadOptions { order: vec!["Low".into(), "High".into()], ..ReadOptions::default() };
    let files = [("a.csv", TWO), ("r.csv", "dialogue,rating\n1,high\n2,Low")];
    assert_eq!(open(&files, ordered()).1, [Some(2.0), Some(1.0)]);
    assert_eq!(open(&files, ReadOptions::default()).0.label_error().unwrap().code, "not-a-number");
    assert_eq!(open(&[("a.csv", "speaker,text,rating\nA,hi,High")], ordered()).1, [Some(2.0)]);
    let stray = open(&[("a.csv", TWO), ("r.csv", "dialogue,rating\n1,High\n2,Middle")], ordered()).0;
    assert_eq!(stray.label_error().unwrap().code, "label-not-in-order");
}

proptest! {
    #![proptest_config(entrain_testing::seeded(3000))]

    #[test]
    fn a_damaged_table_is_read_or_refused(
        table in prop::sample::select(&TABLES[..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..6usize, "[,;\n\"(1.é -]{0,2}"), 1..4),
    ) {
        let mut letters: Vec<char> = table.chars().collect();
        for (place, length, piece) in edits {
            let start = place.index(letters.len());
            letters.splice(start..letters.len().min(start + length), piece.chars());
        }
        for row in read(&String::from_iter(letters), &mut Vec::new()).unwrap_or_default() {
            prop_assert!(row.line > 0 && !row.rating.is_empty());
        }
    }
}
