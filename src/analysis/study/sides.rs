//! A study's observations, and which of them depend on each other.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use entrain_core::dialogue::Dialogue;
use entrain_core::stats::{mean, rounded};

use crate::columns;
use crate::grouping::{Group, Grouping};
use crate::measure::Measure;
use crate::report::{Report, SpeakerRow, TurnRow};

/// A participant in more than one of this many dialogues is a fixture, such as a bot, and not one of a sample.
const FIXTURE_SHARE: usize = 3;

/// One speaker's turns in one dialogue, in one role and condition.
#[derive(Clone)]
pub struct Side<'a> {
    /// Its position in the corpus.
    pub dialogue: usize,
    pub report: &'a Report,
    pub speaker: &'a SpeakerRow,
    pub group: Group,
    pub participant: Option<&'a str>,
    pub turns: Vec<usize>,
}

/// A score, with its chance level where the measure has those.
#[derive(Clone, Copy)]
pub struct Score {
    pub raw: f64,
    pub chance: Option<f64>,
}

impl Score {
    /// `None` where the score, or a chance level that it should have, is missing.
    fn new(raw: Option<f64>, chance: Option<f64>, has_chance: bool) -> Option<Self> {
        if has_chance && chance.is_none() {
            return None;
        }
        Some(Score { raw: raw?, chance })
    }

    pub fn of_turn(row: &TurnRow, measure: Measure, has_chance: bool) -> Option<Self> {
        let level = row.chance.get(&measure).copied().flatten();
        Score::new(*row.scores.get(&measure)?, level.map(|level| level.mean), has_chance)
    }

    /// What a study tests: the score less its chance level, or else the score.
    pub fn value(self) -> f64 {
        rounded(self.raw - self.chance.unwrap_or(0.0))
    }
}

/// Whether any speaker has a chance level by this measure.
pub fn has_chance(reports: &[Report], measure: Measure) -> bool {
    reports.iter().flat_map(|report| &report.speakers).any(|row| matches!(row.chance.get(&measure), Some(Some(_))))
}

impl Side<'_> {
    pub fn score(&self, measure: Measure, has_chance: bool) -> Option<Score> {
        if self.turns.len() == self.speaker.turns {
            let test = self.speaker.chance.get(&measure).copied().flatten();
            return Score::new(*self.speaker.means.get(&measure)?, test.map(|test| test.level.mean), has_chance);
        }
        let mut raws = Vec::new();
        let mut levels = Vec::new();
        for &turn in &self.turns {
            if let Some(score) = Score::of_turn(&self.report.turns[turn], measure, has_chance) {
                raws.push(score.raw);
                levels.extend(score.chance);
            }
        }
        Score::new(mean(&raws), mean(&levels), has_chance)
    }

    pub fn words_per_turn(&self) -> f64 {
        words_per_turn(self.report, &self.turns)
    }
}

pub fn words_per_turn(report: &Report, turns: &[usize]) -> f64 {
    let words: usize = turns.iter().map(|&turn| report.turns[turn].words).sum();
    words as f64 / turns.len().max(1) as f64
}

/// Without `splits_conditions`, a speaker's turns stay together whatever their condition.
pub fn sides<'a>(
    dialogues: &[&'a Dialogue],
    reports: &'a [Report],
    grouping: &Grouping,
    participant_column: Option<&str>,
    splits_conditions: bool,
) -> Vec<Side<'a>> {
    let mut sides = Vec::new();
    for (position, (&dialogue, report)) in dialogues.iter().zip(reports).enumerate() {
        let participants = participant_column.map(|name| columns::by_speaker(dialogue, name));
        let speakers: HashMap<&str, usize> = report.speakers.iter().map(|row| row.speaker.as_str()).zip(0..).collect();
        let mut turns_by_side: BTreeMap<(usize, Group), Vec<usize>> = BTreeMap::new();
        for (turn, mut group) in grouping.groups(dialogue).into_iter().enumerate() {
            if !splits_conditions {
                group.condition = None;
            }
            let speaker = speakers[report.turns[turn].speaker.as_str()];
            turns_by_side.entry((speaker, group)).or_default().push(turn);
        }
        for ((speaker, group), turns) in turns_by_side {
            let participant = participants.as_ref().and_then(|names| names[turns[0]]);
            let speaker = &report.speakers[speaker];
            sides.push(Side { dialogue: position, report, speaker, group, participant, turns });
        }
    }
    sides
}

/// The sides of one role, which is as far as a study ever pools.
pub struct Role<'a> {
    pub name: Option<String>,
    pub sides: Vec<Side<'a>>,
    /// For each side.
    pub units: Vec<usize>,
}

impl Role<'_> {
    /// Whether some unit has several dialogues.
    pub fn joins_dialogues(&self) -> bool {
        let dialogues: BTreeSet<usize> = self.sides.iter().map(|side| side.dialogue).collect();
        self.units.iter().collect::<BTreeSet<_>>().len() < dialogues.len()
    }
}

/// In the order in which the roles first speak.
pub fn by_role(sides: Vec<Side<'_>>) -> Vec<Role<'_>> {
    let mut roles: Vec<Role> = Vec::new();
    let mut positions = HashMap::new();
    for side in sides {
        let position = *positions.entry(side.group.role.clone()).or_insert(roles.len());
        if position == roles.len() {
            roles.push(Role { name: side.group.role.clone(), sides: Vec::new(), units: Vec::new() });
        }
        roles[position].sides.push(side);
    }
    for role in &mut roles {
        let members: Vec<_> = role.sides.iter().map(|side| (side.dialogue, side.participant)).collect();
        role.units = units(&members);
    }
    roles
}

/// Numbers the independent units from 0, given each observation's dialogue and participant.
///
/// A unit is a participant with all their dialogues, or else one dialogue. A dialogue with several participants
/// among the observations goes whole to the one who has the most dialogues.
pub fn units(members: &[(usize, Option<&str>)]) -> Vec<usize> {
    #[derive(PartialEq, Eq, Hash)]
    enum Unit<'a> {
        Participant(&'a str),
        Dialogue(usize),
    }
    let mut dialogues = BTreeSet::new();
    let mut dialogues_by_participant: BTreeMap<&str, BTreeSet<usize>> = BTreeMap::new();
    for &(dialogue, participant) in members {
        dialogues.insert(dialogue);
        if let Some(participant) = participant {
            dialogues_by_participant.entry(participant).or_default().insert(dialogue);
        }
    }
    let mut owners: HashMap<usize, (usize, &str)> = HashMap::new();
    for (&participant, own) in &dialogues_by_participant {
        if own.len() * FIXTURE_SHARE > dialogues.len() {
            continue;
        }
        for &dialogue in own {
            let owner = owners.entry(dialogue).or_insert((own.len(), participant));
            *owner = (*owner).max((own.len(), participant));
        }
    }

    let mut numbers = HashMap::new();
    let mut units = Vec::new();
    for &(dialogue, _) in members {
        let unit = owners.get(&dialogue).map_or(Unit::Dialogue(dialogue), |&(_, name)| Unit::Participant(name));
        let next = numbers.len();
        units.push(*numbers.entry(unit).or_insert(next));
    }
    units
}

/// Values that are averaged within each unit, so that a unit counts once.
#[derive(Default, Clone)]
pub struct ByUnit {
    /// Each unit's sum and count.
    sums: BTreeMap<usize, (f64, f64)>,
}

impl ByUnit {
    pub fn add(&mut self, unit: usize, value: f64) {
        let (sum, count) = self.sums.entry(unit).or_default();
        *sum += value;
        *count += 1.0;
    }

    pub fn means(&self) -> BTreeMap<usize, f64> {
        self.sums.iter().map(|(&unit, (sum, count))| (unit, sum / count)).collect()
    }

    pub fn values(&self) -> Vec<f64> {
        self.sums.values().map(|(sum, count)| sum / count).collect()
    }

    pub fn mean(&self) -> Option<f64> {
        mean(&self.values()).map(rounded)
    }

    pub fn unit_count(&self) -> usize {
        self.sums.len()
    }
}

/// The figures that stand together in a table's row.
#[derive(Default)]
pub struct Scores {
    pub raw: ByUnit,
    pub chance: ByUnit,
    pub value: ByUnit,
    pub words_per_turn: ByUnit,
}

impl Scores {
    pub fn add(&mut self, unit: usize, score: Score, words_per_turn: f64) {
        self.raw.add(unit, score.raw);
        if let Some(chance) = score.chance {
            self.chance.add(unit, chance);
        }
        self.value.add(unit, score.value());
        self.words_per_turn.add(unit, words_per_turn);
    }
}

/// At most `most` of the items, evenly spread. A figure cannot show more.
pub fn thinned<T>(items: Vec<T>, most: usize) -> Vec<T> {
    let step = items.len().div_ceil(most).max(1);
    items.into_iter().step_by(step).collect()
}
