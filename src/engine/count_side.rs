//! The measures that count words.

use std::collections::{BTreeMap, BTreeSet};

use entrain_analysis::measure::Measure;
use entrain_analysis::measure::counting::{Counter, Mark, Needs, Said, Talk, Token, Vocabulary, Working};
use entrain_analysis::measure::words::Words;
use entrain_analysis::report::{Marked, MarkedTurn, Piece};
use entrain_core::dialogue::SpeakerIndex;
use entrain_core::locale::Locale;
use entrain_tagger::Tagger;
use entrain_text::Word;

use crate::Engine;
use crate::splitter::Splitter;

/// Some texts as one measure sees them.
pub struct CountSide<'a> {
    speakers: &'a SpeakerIndex<'a>,
    splitter: Splitter<'a>,
    tagger: Option<&'a Tagger>,
    vocabulary: Vocabulary<'a>,
    /// Of the dialogue's turns, then of any other texts.
    pub tokens: Vec<Vec<Token>>,
}

/// Splits the texts once for all the measures that see the same words.
pub struct CountSides<'a> {
    engine: &'a Engine<'a>,
    speakers: &'a SpeakerIndex<'a>,
    texts: &'a [&'a str],
    /// By the words that count, and whether they are tagged.
    made: BTreeMap<(Words, bool), CountSide<'a>>,
}

impl<'a> CountSides<'a> {
    pub fn new(engine: &'a Engine<'a>, speakers: &'a SpeakerIndex<'a>, texts: &'a [&'a str]) -> Self {
        CountSides { engine, speakers, texts, made: BTreeMap::new() }
    }

    pub fn get(&mut self, measure: Measure) -> &CountSide<'a> {
        let background = self.engine.background;
        let words = self.engine.settings.words.for_measure(measure);
        let is_tagged = measure.counter().is_some_and(|counter| counter.needs == Needs::Tags);
        self.made.entry((words, is_tagged)).or_insert_with(|| {
            let mut side = CountSide {
                speakers: self.speakers,
                splitter: Splitter { filter: &background.filter, words },
                tagger: if is_tagged { background.tagger } else { None },
                vocabulary: Vocabulary::new(&background.lists),
                tokens: Vec::new(),
            };
            for text in self.texts {
                side.add(text);
            }
            side
        })
    }
}

impl CountSide<'_> {
    /// The words that count, each with its tag or with 0.
    fn split(&self, text: &str) -> Vec<(Word, u8)> {
        let Some(tagger) = self.tagger else {
            return self.splitter.split(text).into_iter().map(|word| (word, 0)).collect();
        };
        // Punctuation helps the tagger, so it goes only afterwards.
        let mut words = tagger.tag(text);
        words.retain(|(word, _)| self.splitter.keeps(word));
        words
    }

    fn add(&mut self, text: &str) {
        let words = self.split(text);
        let tokens = words.iter().map(|(word, tag)| Token { tag: *tag, ..self.vocabulary.token(&word.text) }).collect();
        self.tokens.push(tokens);
    }

    pub fn talk(&self) -> Talk<'_> {
        let mut turns = Vec::new();
        for (turn, &speaker) in self.speakers.of_turn.iter().enumerate() {
            turns.push(Said { speaker, tokens: &self.tokens[turn], parent: self.speakers.parents[turn] });
        }
        Talk { turns, names: &self.speakers.names, vocabulary: &self.vocabulary }
    }

    /// `texts` are those that this was made from.
    pub fn explain(&self, counter: &Counter, turn: usize, texts: &[&str], locale: Locale) -> Marked {
        let Working { marks, table, caption } = (counter.explain)(&self.talk(), turn, locale);
        let shown: BTreeSet<usize> = marks.iter().map(|mark| mark.turn).chain([turn]).collect();
        let mut turns = Vec::new();
        for turn in shown {
            let own_marks: Vec<&Mark> = marks.iter().filter(|mark| mark.turn == turn).collect();
            turns.push(MarkedTurn { turn, pieces: pieces(texts[turn], &self.split(texts[turn]), &own_marks) });
        }
        Marked { turns, table, caption }
    }
}

/// The text, cut where its marks start and end. Where marks overlap, the earlier one shows.
fn pieces(text: &str, words: &[(Word, u8)], marks: &[&Mark]) -> Vec<Piece> {
    let mut marked_words: Vec<(&Word, Option<usize>)> = words.iter().map(|(word, _)| (word, None)).collect();
    for (index, mark) in marks.iter().enumerate() {
        for (_, owner) in &mut marked_words[mark.tokens.clone()] {
            owner.get_or_insert(index);
        }
    }
    let mut pieces = Vec::new();
    let mut end = 0;
    for run in marked_words.chunk_by(|a, b| a.1 == b.1) {
        let Some(index) = run[0].1 else { continue };
        // One character, such as ㍿, can hold several words.
        let start = run[0].0.range.start.max(end);
        pieces.push(Piece { text: text[end..start].to_owned(), mark: None });
        end = run[run.len() - 1].0.range.end.max(start);
        pieces.push(Piece {
            text: text[start..end].to_owned(),
            mark: Some((marks[index].label.clone(), marks[index].speaker)),
        });
    }
    pieces.push(Piece { text: text[end..].to_owned(), mark: None });
    pieces
}
