//! The columns by which a judged corpus reads back as it was saved.

use std::collections::HashSet;

use entrain_core::dialogue::{Dialogue, Rating};
use entrain_core::judgement::{Judgement, Unscored};
use entrain_core::signature::{Key, Signature};

/// Returns whether the file says what each rating is of, so that there is no need to guess.
pub fn restore(dialogues: &mut [Dialogue]) -> bool {
    let mut has_ratings = false;
    let mut says_what_is_rated = true;
    for dialogue in dialogues.iter_mut() {
        for turn in 0..dialogue.turns.len() {
            if let Some(judgement) = judgement(dialogue, turn) {
                dialogue.turns[turn].judged = Some(Box::new(judgement));
            }
        }
        if let Some(question) = dialogue.column(0, "rating_question").map(str::to_owned) {
            dialogue.question = Some(question);
        }
        for rating in &dialogue.ratings {
            has_ratings = true;
            says_what_is_rated &= rating.turn.is_some_and(|turn| dialogue.column(turn, "rating_of").is_some());
        }
    }
    if !has_ratings || !says_what_is_rated {
        return false;
    }
    for dialogue in dialogues {
        dialogue.ratings = ratings(dialogue);
    }
    true
}

fn judgement(dialogue: &Dialogue, turn: usize) -> Option<Judgement> {
    let reason = dialogue.column(turn, "base_reason");
    let has_score = dialogue.turns[turn].base.is_some();
    if !has_score && reason.is_none() {
        return None;
    }
    let signature: Signature = serde_json::from_value(dialogue.column(turn, "signature")?.into()).ok()?;
    signature.get(Key::Judge)?;
    let mut unscored = None;
    if !has_score {
        let failure = serde_json::from_value(reason?.into()).ok()?;
        unscored =
            Some(Unscored { failure, said: dialogue.column(turn, "base_answer").unwrap_or_default().to_owned() });
    }
    Some(Judgement { signature, unscored })
}

/// A speaker's or a dialogue's rating stands on each of its rows, and counts once.
fn ratings(dialogue: &Dialogue) -> Vec<Rating> {
    let mut seen = HashSet::new();
    let mut ratings = Vec::new();
    for rating in &dialogue.ratings {
        let rating = match rating.turn.and_then(|turn| dialogue.column(turn, "rating_of")) {
            Some("dialogue") => Rating { speaker: None, turn: None, value: rating.value },
            Some("speaker") => Rating { turn: None, ..rating.clone() },
            _ => rating.clone(),
        };
        if seen.insert((rating.speaker.clone(), rating.turn, rating.value.to_bits())) {
            ratings.push(rating);
        }
    }
    ratings
}
