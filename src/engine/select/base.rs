//! The example base: the pairs of turns at each change of speaker, by the act of the second.

use std::collections::{HashMap, HashSet};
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

/// Where an example's response is. Its query is the turn before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub dialogue: usize,
    pub turn: usize,
}

pub struct Act {
    pub name: String,
    pub examples: Vec<Place>,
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
    if turn == 0 || turns[turn].is_aside {
        return false;
    }
    let query = &turns[turn - 1];
    let response = &turns[turn];
    query.speaker != response.speaker && query.has_words() && response.has_words()
}

pub fn whole_history(turns: &[Said]) -> History {
    let mut history = History::default();
    for said in turns {
        said.add_to(&mut history);
    }
    history
}

impl Said {
    pub fn add_to(&self, history: &mut History) {
        if let Some(act) = self.act
            && self.has_words()
        {
            history.add(self.speaker, act, self.phrase.usage);
        }
    }

    fn has_words(&self) -> bool {
        self.phrase.usage.words > 0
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
        let mut maker = PhraseMaker::new(&word_numbers, space);
        let mut dialogues = Vec::new();
        let mut names = Vec::new();
        let mut act_numbers = HashMap::new();
        for dialogue in corpus {
            let mut turns = read_without_acts(&dialogue.turns, &mut maker);
            for (said, turn) in turns.iter_mut().zip(&dialogue.turns) {
                let name = turn.act.as_deref().unwrap_or_default();
                let number = *act_numbers.entry(act_key(name)).or_insert(names.len());
                if number == names.len() {
                    names.push(name.to_owned());
                }
                said.act = Some(number);
            }
            dialogues.push(turns);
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
        let mut all_said = read_without_acts(turns, maker);
        let has_acts = self.has_acts();
        for (said, turn) in all_said.iter_mut().zip(turns) {
            said.act = match &turn.act {
                _ if !has_acts => Some(0),
                Some(name) => self.act_number(name),
                None => self.likeliest_act(&said.phrase),
            };
        }
        all_said
    }

    pub fn query(&self, place: Place) -> &Said {
        &self.dialogues[place.dialogue][place.turn - 1]
    }

    pub fn response(&self, place: Place) -> &Said {
        &self.dialogues[place.dialogue][place.turn]
    }

    fn likeliest_act(&self, phrase: &Phrase) -> Option<usize> {
        let mut voters = Vec::new();
        for act in &self.acts {
            for (example, cosine) in act.index.nearest(&phrase.point, VOTERS) {
                voters.push((act.examples[example], cosine));
            }
        }
        voters.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        let mut votes = vec![0.0; self.acts.len()];
        for (&(place, cosine), rank) in voters.iter().zip(1..=VOTERS) {
            // A vote falls with its rank, so that one close match outweighs several loose ones.
            votes[self.query(place).act?] += cosine.max(1e-6) / rank as f64;
        }
        // Reversed, so that the first of equals wins.
        (0..votes.len()).rev().max_by(|&a, &b| votes[a].total_cmp(&votes[b]))
    }
}

fn read_without_acts<'a>(turns: &'a [Turn], maker: &mut PhraseMaker<'a>) -> Vec<Said> {
    let mut all_said = Vec::new();
    for (turn, speaker) in turns.iter().zip(SpeakerIndex::new(turns).of_turn) {
        all_said.push(Said { speaker, act: None, phrase: maker.phrase(&turn.text), is_aside: turn.reply_to.is_some() });
    }
    all_said
}

fn acts(names: Vec<String>, dialogues: &[Vec<Said>], options: &Options) -> Result<Vec<Act>> {
    let mut examples_by_act = vec![Vec::new(); names.len()];
    let mut totals = vec![Usage::default(); names.len()];
    let mut dialogues_with_examples = HashSet::new();
    for (dialogue, turns) in dialogues.iter().enumerate() {
        for (turn, said) in turns.iter().enumerate() {
            let Some(act) = said.act else { continue };
            totals[act] = totals[act].plus(said.phrase.usage);
            if is_response(turns, turn) {
                examples_by_act[act].push(Place { dialogue, turn });
                dialogues_with_examples.insert(dialogue);
            }
        }
    }
    if dialogues_with_examples.len() < 2 {
        return Err(Cause::TooFewExamples.into());
    }

    let non_partners = draw_non_partners(dialogues, options);
    let mut histories = HashMap::new();
    for &(dialogue, _) in &non_partners {
        histories.entry(dialogue).or_insert_with(|| whole_history(&dialogues[dialogue]));
    }
    let mut acts = Vec::new();
    for (number, (name, examples)) in names.into_iter().zip(examples_by_act).enumerate() {
        let queries: Vec<_> = examples.iter().map(|place| &dialogues[place.dialogue][place.turn - 1].phrase).collect();
        let mut words = WordModel::new(totals[number]);
        for &(dialogue, speaker) in &non_partners {
            words.add_non_partner(dialogue, histories[&dialogue].sides(speaker, number).speaker);
        }
        acts.push(Act { name, index: Index::new(&queries), examples, words });
    }
    Ok(acts)
}

/// Each is the number of a dialogue and that of a speaker in it.
fn draw_non_partners(dialogues: &[Vec<Said>], options: &Options) -> Vec<(usize, usize)> {
    let mut drawn = Vec::new();
    for (dialogue, turns) in dialogues.iter().enumerate() {
        let speaker_count = turns.iter().map(|said| said.speaker + 1).max().unwrap_or(0);
        for speaker in 0..speaker_count {
            drawn.push((dialogue, speaker));
        }
    }
    Random::new(options.seed.into()).shuffle(&mut drawn);
    drawn.truncate(options.non_partners);
    drawn
}
