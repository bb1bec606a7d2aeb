//! Scoring one speaker again and again, with other texts in place of their partners' turns.

use super::{Talk, Token};
use crate::measure::Reason;

/// How a measure scores the draws of its chance level. Counting each draw from scratch would give the same, slowly.
#[derive(Clone, Copy)]
pub enum Redrawing {
    /// A turn's score depends on one partner turn alone. Takes the turn's tokens, and then the partner's.
    Pairs(PairScore),
    Speaker(Prepare),
}

/// Takes the real dialogue, the tokens of every text that a draw can name, and the speaker.
pub type Prepare = fn(&Talk, &[Vec<Token>], usize) -> Box<dyn Redrawn>;

pub type PairScore = fn(&[Token], &[Token]) -> Result<f64, Reason>;

pub trait Redrawn {
    /// `draw` names a text for each turn. Adds a score to `scores` for each of the speaker's own turns, which stay as
    /// they are, and gives the speaker's value for the whole dialogue.
    fn count(&mut self, draw: &[u32], scores: &mut Vec<Option<f64>>) -> Option<f64>;
}

#[cfg(test)]
mod tests {
    use entrain_core::stats::rounded;
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::measure::Measure;
    use crate::measure::counting::function_words::FunctionWords;
    use crate::measure::counting::{Said, Vocabulary, WordLists};

    const TURNS: usize = 14;

    proptest! {
        #![proptest_config(entrain_testing::seeded(150))]

        #[test]
        fn a_draw_scores_as_the_dialogue_that_it_makes(
            speakers in vec(0..3usize, TURNS),
            words in vec(vec("[abcd!]", 0..6), TURNS + 6),
            draws in vec(vec(TURNS as u32..TURNS as u32 + 6, TURNS), 2),
        ) {
            let function_words = FunctionWords::read("x: a b\ny: b c", String::new(), str::to_owned).unwrap();
            let lists = WordLists { frequent: vec!["a".into(), "!".into()], function_words };
            let mut vocabulary = Vocabulary::new(&lists);
            let texts: Vec<Vec<Token>> = words.iter().map(|text| text.iter().map(|word| vocabulary.token(word)).collect()).collect();
            let talk = |text_of: &dyn Fn(usize) -> usize| {
                let said = |turn: usize| Said { speaker: speakers[turn], tokens: &texts[text_of(turn)], parent: turn.checked_sub(1) };
                Talk { turns: (0..TURNS).map(said).collect(), names: &["A", "B", "C"], vocabulary: &vocabulary }
            };
            for counter in Measure::ALL.iter().filter_map(|measure| measure.counter()) {
                let Redrawing::Speaker(prepare) = counter.redrawing else { continue };
                let mut redrawn = prepare(&talk(&|turn| turn), &texts, 0);
                for draw in &draws {
                    let expected = (counter.count)(&talk(&|turn| if speakers[turn] == 0 { turn } else { draw[turn] as usize }));
                    let mut scores = Vec::new();
                    let whole = redrawn.count(draw, &mut scores);
                    prop_assert_eq!(whole.map(rounded), expected.speakers.unwrap()[0].map(rounded));
                    let own: Vec<_> = (0..TURNS).filter(|&turn| speakers[turn] == 0).map(|turn| expected.turns[turn].ok().map(rounded)).collect();
                    prop_assert_eq!(scores.into_iter().map(|score| score.map(rounded)).collect::<Vec<_>>(), own);
                }
            }
        }
    }
}
