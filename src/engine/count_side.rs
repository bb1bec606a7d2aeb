//! The measures that count words.

use entrain_analysis::measure::counting::{Counter, Mark, Said, Talk, Token, Vocabulary, Working};
use entrain_analysis::report::{Marked, MarkedTurn, Piece};
use entrain_core::dialogue::SpeakerIndex;
use entrain_core::locale::Locale;
use entrain_text as text;

use super::Background;

pub struct CountSide<'a> {
    cast: &'a SpeakerIndex<'a>,
    vocabulary: Vocabulary<'a>,
    /// Of the dialogue's turns, then of any other texts.
    pub tokens: Vec<Vec<Token>>,
}

impl<'a> CountSide<'a> {
    pub fn new(background: &'a Background, cast: &'a SpeakerIndex<'a>, texts: &[&str]) -> Self {
        let mut vocabulary = Vocabulary::new(&background.lists);
        let tokens =
            texts.iter().map(|text| text::words(text).iter().map(|word| vocabulary.token(&word.text)).collect());
        CountSide { cast, tokens: tokens.collect(), vocabulary }
    }

    pub fn talk(&self) -> Talk<'_> {
        let mut turns = Vec::new();
        for (turn, &speaker) in self.cast.of_turn.iter().enumerate() {
            turns.push(Said { speaker, tokens: &self.tokens[turn], parent: self.cast.parents[turn] });
        }
        Talk { turns, names: &self.cast.names, vocabulary: &self.vocabulary }
    }

    /// `texts` are those that this was made from.
    pub fn explain(&self, counter: &Counter, turn: usize, texts: &[&str], locale: Locale) -> Marked {
        let Working { marks, table, caption } = (counter.explain)(&self.talk(), turn, locale);
        let shown: std::collections::BTreeSet<usize> = marks.iter().map(|mark| mark.turn).chain([turn]).collect();
        let marked = |turn: usize| MarkedTurn {
            turn,
            pieces: pieces(texts[turn], marks.iter().filter(|mark| mark.turn == turn)),
        };
        Marked { turns: shown.into_iter().map(marked).collect(), table, caption }
    }
}

/// The text, cut where its marks start and end. Where marks overlap, the earlier one shows.
fn pieces<'m>(text: &str, marks: impl Iterator<Item = &'m Mark>) -> Vec<Piece> {
    let mut words: Vec<_> = text::words(text).into_iter().map(|word| (word.range, None)).collect();
    for (index, mark) in marks.enumerate() {
        words[mark.tokens.clone()].iter_mut().for_each(|(_, owner)| *owner = owner.or(Some((index, mark))));
    }
    let (mut pieces, mut end) = (Vec::new(), 0);
    for run in words.chunk_by(|a, b| a.1.map(|(index, _)| index) == b.1.map(|(index, _)| index)) {
        let Some((_, mark)) = run[0].1 else { continue };
        // One character, such as ㍿, can hold several words.
        let start = run[0].0.start.max(end);
        pieces.push(Piece { text: text[end..start].to_owned(), mark: None });
        end = run[run.len() - 1].0.end.max(start);
        pieces.push(Piece { text: text[start..end].to_owned(), mark: Some((mark.label.clone(), mark.speaker)) });
    }
    pieces.push(Piece { text: text[end..].to_owned(), mark: None });
    pieces
}
