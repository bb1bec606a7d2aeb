//! The example base: the pairs of turns at each change of speaker, by the act of the second.

use std::collections::HashMap;
use std::rc::Rc;

use entrain_analysis::measure::counting::most_frequent;
use entrain_analysis::select::Options;
use entrain_core::dialogue::{Dialogue, SpeakerIndex, Turn};
use entrain_core::error::{Cause, Quantity, Result, check_ranges};
use entrain_core::progress::Progress;
use entrain_core::random::Random;
use entrain_models::vectors::Space;
use entrain_text as text;

use super::index::Index;
use super::phrase::{Phrase, PhraseMaker, WordNumbers};
use super::word_model::{History, Usage, WordModel};

/// How many examples compete for a reply.
pub const CANDIDATES: usize = 20;
/// Ten times the largest tag sets. More means that the column holds something else.
const MAX_ACTS: usize = 2000;
/// How many of the most similar turns vote on an unlabelled turn's act.
const VOTERS: usize = 10;

#[derive(Clone)]
pub struct Said {
    pub speaker: usize,
    /// `None` for an act that the examples lack.
    pub act: Option<usize>,
    pub phrase: Rc<Phrase>,
    /// In a thread, it answers something other than the turn before, and so makes no example.
    is_aside: bool,
}

pub struct Act {
    pub name: String,
    /// The dialogue and the turn of each response. Its query is the turn before.
    pub examples: Vec<(usize, usize)>,
    pub index: Index,
    pub words: WordModel,
}

pub struct Base {
    pub dialogues: Vec<Vec<Said>>,
    pub acts: Vec<Act>,
    act_numbers: HashMap<String, usize>,
    pub word_numbers: WordNumbers,
}

fn act_key(name: &str) -> String {
    text::spelling(name).to_lowercase()
}

/// Whether a turn answers the one before.
pub fn is_response(turns: &[Said], turn: usize) -> bool {
    let has_words = |said: &Said| said.phrase.usage.words > 0;
    turn > 0
        && !turns[turn].is_aside
        && turns[turn - 1].speaker != turns[turn].speaker
        && turns[turn - 1..=turn].iter().all(has_words)
}

pub fn whole_history(turns: &[Said]) -> History {
    let mut history = History::default();
    turns.iter().for_each(|said| said.add_to(&mut history));
    history
}

impl Said {
    pub fn add_to(&self, history: &mut History) {
        if let Some(act) = self.act.filter(|_| self.phrase.usage.words > 0) {
            history.add(self.speaker, act, self.phrase.usage);
        }
    }
}

impl Base {
    pub async fn new(
        corpus: &[Dialogue],
        options: &Options,
        space: Option<Space<'_>>,
        progress: &impl Progress,
    ) -> Result<Self> {
        check_ranges([(Quantity::NonPartners, options.non_partners as f64, 1.0, 1e4)])?;
        let words = corpus.iter().flat_map(Dialogue::texts).flat_map(text::words).map(|word| word.text);
        let mut word_numbers = WordNumbers::new(most_frequent(words));
        let (mut maker, mut dialogues) = (PhraseMaker::new(&word_numbers, space), Vec::new());
        let (mut names, mut act_numbers) = (Vec::new(), HashMap::new());
        for dialogue in corpus {
            dialogues.push(read(&dialogue.turns, &mut maker, |name, _| {
                let name = name.unwrap_or_default();
                Some(*act_numbers.entry(act_key(name)).or_insert_with(|| {
                    names.push(name.to_owned());
                    names.len() - 1
                }))
            }));
            if names.len() > MAX_ACTS {
                return Err(Cause::TooManyActs { limit: MAX_ACTS }.into());
            }
            progress.advance(0).await?;
        }
        word_numbers.extend(maker.into_new_words());
        Ok(Base { acts: acts(names, &dialogues, options)?, dialogues, act_numbers, word_numbers })
    }

    pub fn act_number(&self, name: &str) -> Option<usize> {
        self.act_numbers.get(&act_key(name)).copied()
    }

    pub fn has_acts(&self) -> bool {
        self.acts.iter().any(|act| !act.name.is_empty())
    }

    /// A new dialogue. A turn without an act takes the one that the most similar turns have.
    pub fn read<'a>(&self, turns: &'a [Turn], maker: &mut PhraseMaker<'a>) -> Vec<Said> {
        read(turns, maker, |name, phrase| match name {
            _ if !self.has_acts() => Some(0),
            Some(name) => self.act_number(name),
            None => self.likeliest_act(phrase),
        })
    }

    pub fn query_act(&self, (dialogue, turn): (usize, usize)) -> Option<usize> {
        self.dialogues[dialogue][turn - 1].act
    }

    fn likeliest_act(&self, phrase: &Phrase) -> Option<usize> {
        let nearest = |act: &'_ Act| -> Vec<_> {
            act.index
                .nearest(&phrase.point, VOTERS)
                .into_iter()
                .map(|(example, cosine)| (act.examples[example], cosine))
                .collect()
        };
        let mut voters: Vec<_> = self.acts.iter().flat_map(nearest).collect();
        voters.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        let mut votes = vec![0.0; self.acts.len()];
        for (&(example, cosine), rank) in voters.iter().zip(1..=VOTERS) {
            // A vote falls with its rank, so that one close match outweighs several loose ones.
            votes[self.query_act(example)?] += cosine.max(1e-6) / rank as f64;
        }
        (0..votes.len()).rev().max_by(|&a, &b| votes[a].total_cmp(&votes[b]))
    }
}

fn read<'a>(
    turns: &'a [Turn],
    maker: &mut PhraseMaker<'a>,
    mut act: impl FnMut(Option<&str>, &Phrase) -> Option<usize>,
) -> Vec<Said> {
    let said = |(turn, speaker): (&'a Turn, usize)| {
        let phrase = maker.phrase(&turn.text);
        Said { speaker, act: act(turn.act.as_deref(), &phrase), phrase, is_aside: turn.reply_to.is_some() }
    };
    turns.iter().zip(SpeakerIndex::new(turns).of_turn).map(said).collect()
}

fn acts(names: Vec<String>, dialogues: &[Vec<Said>], options: &Options) -> Result<Vec<Act>> {
    let (mut examples, mut totals, mut sides) =
        (vec![Vec::new(); names.len()], vec![Usage::default(); names.len()], Vec::new());
    for (dialogue, turns) in dialogues.iter().enumerate() {
        for (turn, act) in turns.iter().enumerate().filter_map(|(turn, said)| Some((turn, said.act?))) {
            totals[act] = totals[act].plus(turns[turn].phrase.usage);
            examples[act].extend(is_response(turns, turn).then_some((dialogue, turn)));
        }
        let speakers = turns.iter().map(|said| said.speaker + 1).max().unwrap_or(0);
        sides.extend((0..speakers).map(|speaker| (dialogue, speaker)));
    }
    let mut sources = examples.iter().flatten().map(|&(dialogue, _)| dialogue);
    if sources.next().is_none_or(|first| sources.all(|dialogue| dialogue == first)) {
        return Err(Cause::TooFewExamples.into());
    }

    Random::new(options.seed.into()).shuffle(&mut sides);
    sides.truncate(options.non_partners);
    let mut histories = HashMap::new();
    sides.iter().for_each(|&(dialogue, _)| {
        _ = histories.entry(dialogue).or_insert_with(|| whole_history(&dialogues[dialogue]))
    });
    let act = |(act, (name, examples)): (usize, (String, Vec<(usize, usize)>))| {
        let index = Index::new(examples.iter().map(|&(dialogue, turn)| &dialogues[dialogue][turn - 1].phrase));
        let non_partners =
            sides.iter().map(|&(dialogue, speaker)| (dialogue, histories[&dialogue].sides(speaker, act)[0]));
        Act { name, examples, index, words: WordModel::new(totals[act], non_partners) }
    };
    Ok(names.into_iter().zip(examples).enumerate().map(act).collect())
}
