//! Each reader is given a good file with pieces cut out, repeated or put in.

use super::*;

fn seeds() -> Vec<String> {
    let message = r#"{"type":"message","user":"{N}","from":"{N}","ts":#,"sender_name":"{N}","text":"<{T}|é>","words":[{"word":"a","speaker":#}]}"#;
    let mut seeds = vec![
        tiers::ELAN.to_owned(),
        tiers::textgrid(&[("Å", &[(0.0, "a \"\"b\"\" {sp}"), (2.0, "話")]), ("B", &[(1.0, "[笑] c")])]),
        json::json(r#"{"a":{"b":[LIST]},"c":[LIST]}"#, message),
        json::json("[LIST]", r#"{"wer":{"n":"{N}"},"was":"{T}","time":"0:0#","call":1}"#),
    ];
    for pattern in [
        "{N}  0:0#\n{T}",
        "{N} — 今日 10:3#\n{T}",
        "0:0:#.0 --> 0:0:#.2\n{N}\n{T}",
        "[10:3#] <{N}> {T}",
        "{N} (0:0#): {T} [0:00:0#]",
        "09:1#:07 From {N} to Everyone:\n\t{T}",
        "2024. 3. 9. 오전 10:0# - {N}: \u{200e}{T} <a b>",
        "{N}\t\t0:00:0#.0\t#.5\t{T}",
        "c 1 N# #.1 #.7 <o> {T}",
        "d#;2024-03-09T10:0#:00+01:00;{N};\"{T}\"",
    ] {
        seeds.push(write(pattern));
    }
    seeds
}

proptest! {
    #![proptest_config(entrain_testing::seeded(3000))]

    #[test]
    fn a_damaged_file_is_read_or_refused(
        seed in prop::sample::select(seeds()),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..12usize, prop::sample::select(PIECES)), 1..5),
    ) {
        let mut letters: Vec<char> = seed.chars().collect();
        for (place, length, piece) in edits {
            let start = place.index(letters.len());
            letters.splice(start..letters.len().min(start + length / 2 * (length % 2)), piece.chars());
        }
        if let Ok(transcript) = read_transcript(&String::from_iter(letters), "1") {
            for dialogue in transcript.dialogues {
                prop_assert!(!dialogue.turns.is_empty() && dialogue.turns.iter().all(|turn| !turn.speaker.is_empty()));
            }
        }
    }
}
