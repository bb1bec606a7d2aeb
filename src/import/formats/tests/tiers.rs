//! ELAN, Praat and STM.

use super::*;

pub fn textgrid(tiers: &[(&str, &[(f64, &str)])]) -> String {
    let mut text = format!(
        "File type = \"ooTextFile\"\nObject class = \"TextGrid\"\n\nxmin = 0\nxmax = 9\ntiers? <exists>\nsize = {}\nitem []:\n",
        tiers.len()
    );
    for (name, spans) in tiers {
        text += &format!("item [1]:\nclass = \"IntervalTier\"\nname = \"{name}\"\nxmin = 0\nxmax = 9\n");
        text += &format!("intervals: size = {}\n", spans.len());
        for (start, said) in *spans {
            text += &format!("intervals [1]:\nxmin = {start}\nxmax = {}\ntext = \"{said}\"\n", start + 0.5);
        }
    }
    text
}

#[test]
fn a_textgrid_s_tiers_are_its_speakers() {
    let long = textgrid(&[
        ("Ann Lee", &[(0.0, "Did the <UNSURE>kiln</UNSURE> cool down?"), (1.0, ""), (2.0, "Was it the blue one?")]),
        ("Bo", &[(0.5, "<UNIN/>"), (1.0, "It did, but a bowl ((laughs)) cracked."), (3.0, "Yes, the blue one.")]),
        ("comments", &[(0.0, "a door \"\"slams\"\"")]),
    ]);
    assert_reads(&long, Format::Textgrid, &[TALK]);
    assert_eq!(read(&long).notices, [Notice::OtherTiers { names: "comments".into() }]);
    let values = long.lines().skip(2).filter_map(|line| Some(line.split_once(" = ")?.1));
    let short =
        format!("File type = \"ooTextFile\"\nObject class = \"TextGrid\"\n{}", values.collect::<Vec<_>>().join("\n"));
    assert_reads(&short, Format::Textgrid, &[TALK]);
    assert_eq!(read_transcript(&long[..long.len() - 9], "1").unwrap_err().cause, Cause::BrokenTextGrid);

    let aligned = textgrid(&[
        ("A - words", &[(0.0, "some"), (1.0, "tea"), (2.0, "sil"), (5.0, "very"), (6.0, "good")]),
        ("A - phones", &[(0.0, "S"), (0.5, "AH")]),
        ("B - words", &[(3.0, "yes"), (4.0, "please")]),
    ]);
    assert_eq!(written(&aligned), [["A: some tea", "B: yes please", "A: very good"]]);
}

pub const ELAN: &str = r#"<?xml version="1.0"?><ANNOTATION_DOCUMENT><TIME_ORDER>
<TIME_SLOT TIME_SLOT_ID="t1" TIME_VALUE="900"/><TIME_SLOT TIME_SLOT_ID="t2" TIME_VALUE="1000"/><TIME_SLOT TIME_SLOT_ID="t3"/></TIME_ORDER>
<TIER TIER_ID="ref@B" PARTICIPANT="Bo"><ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="a1" TIME_SLOT_REF1="t3">
<ANNOTATION_VALUE>kiln.001</ANNOTATION_VALUE></ALIGNABLE_ANNOTATION></ANNOTATION></TIER>
<TIER TIER_ID="tx@B" PARTICIPANT="Bo" PARENT_REF="ref@B"><ANNOTATION><REF_ANNOTATION ANNOTATION_ID="a2" ANNOTATION_REF="a1">
<ANNOTATION_VALUE>R&amp;D, yes</ANNOTATION_VALUE></REF_ANNOTATION></ANNOTATION></TIER>
<TIER TIER_ID="Speech A" PARTICIPANT="Ann"><ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="a3" TIME_SLOT_REF1="t1">
<ANNOTATION_VALUE>at work?</ANNOTATION_VALUE></ALIGNABLE_ANNOTATION></ANNOTATION></TIER>
<TIER TIER_ID="German A" PARTICIPANT="Ann" PARENT_REF="Speech A"><ANNOTATION><REF_ANNOTATION ANNOTATION_ID="a4" ANNOTATION_REF="a3">
<ANNOTATION_VALUE>bei der Arbeit?</ANNOTATION_VALUE></REF_ANNOTATION></ANNOTATION></TIER></ANNOTATION_DOCUMENT>"#;

#[test]
fn elan_gives_each_participant_s_own_words_in_the_order_of_time() {
    assert_reads(ELAN, Format::Elan, &[&["Ann: at work?", "Bo: R&D, yes"]]);
    assert_eq!(read(ELAN).notices, [Notice::OtherTiers { names: "ref@B, German A".into() }]);
    assert_eq!(read(ELAN).dialogues[0].column(0, "time"), Some("0.9"));
    assert!(matches!(read_transcript(&ELAN[..ELAN.len() - 22], "1").unwrap_err().cause, Cause::Xml { .. }));
}

#[test]
fn timed_lines_need_no_header() {
    let expected: &[&str] = &["A: some tea?", "B: yes please", "A: here it is"];
    for text in [
        "A\t\t00:00:00.000\t0.0\t00:00:01.500\t1.5\tsome tea?\nA\t\t00:00:10.000\t10.0\t00:00:11.000\t11.0\there it is\n\
            B\t\t00:00:02.000\t2.0\t00:00:03.000\t3.0\tyes please",
        "B\t2000\t3000\t1000\tyes please\nA\t0\t1500\t1500\tsome tea?\nA\t10000\t11000\t1000\there it is",
        ";; a note\nc1 1 A 0.1 1.7 <o,f0,male> some tea?\nc1 1 A 10.1 11.7 here it is\nc1 2 B 2.1 3.7 yes please",
    ] {
        assert_reads(text, Format::Timed, &[expected]);
    }
}

#[test]
fn one_speech_in_two_tiers_is_one_speaker() {
    let twice = textgrid(&[
        ("unit", &[(0.0, "BOBBY"), (1.0, "LEFT"), (2.0, "EARLY")]),
        ("whole", &[(0.0, "Bobby left early.")]),
    ]);
    assert_eq!(written(&twice), [["whole: Bobby left early."]]);
}

#[test]
fn files_of_one_speaker_each_are_joined_by_their_names_and_times() {
    let read_all = |names: &[&str]| {
        let sides: [&[(f64, &str)]; 2] = [&[(0.0, "how are you?"), (10.0, "since when?")], &[(2.0, "my knee hurts")]];
        let mut reader = CorpusReader::new(ReadOptions::default());
        for (name, spans) in names.iter().zip(sides.iter().cycle()) {
            reader.add_text(name, Ok(textgrid(&[("Speaker", spans)])));
        }
        reader.finish()
    };
    let (corpus, dialogues) =
        read_all(&["v1_doctor.TextGrid", "v1_patient.TextGrid", "v2_doctor.TextGrid", "v2_patient.TextGrid"]);
    let turns: Vec<String> = dialogues[1].turns.iter().map(|turn| format!("{}: {}", turn.speaker, turn.text)).collect();
    assert_eq!(turns, ["doctor: how are you?", "patient: my knee hurts", "doctor: since when?"]);
    assert_eq!((dialogues.len(), dialogues[1].id.as_str()), (2, "v2"));
    assert_eq!(corpus.files.iter().map(|file| file.dialogues).collect::<Vec<_>>(), [1, 0, 1, 0]);
    assert!(corpus.files.iter().all(|file| file.notices.iter().any(|notice| notice.code == "joined-files")));
    assert_eq!(read_all(&["story_1.TextGrid", "story_2.TextGrid"]).1.len(), 2);
}
