//! The rows of the dialogue on show. The stages' scores for a turn are merged only when that turn is wanted.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use entrain_analysis::measure::Measure;
use entrain_analysis::report::TurnRow;
use entrain_core::dialogue::Dialogue;
use entrain_core::notice::Message;
use entrain_core::signature::Signature;
use entrain_export::chart::timeline::TurnPoint;

use super::held::Held;

pub struct Rows {
    dialogue: Rc<Dialogue>,
    /// Those that have finished.
    stages: Vec<Held<TurnRow>>,
    /// Stages of which only the chance levels are taken. Their rows start at the turn `chance_start`.
    chance_stages: Vec<Held<TurnRow>>,
    chance_start: usize,
    /// That of every row.
    pub signature: Signature,
    known_rows: RefCell<BTreeMap<usize, Rc<TurnRow>>>,
    known_points: RefCell<HashMap<Measure, Rc<Vec<TurnPoint>>>>,
}

impl Rows {
    pub fn new(dialogue: Rc<Dialogue>, stages: Vec<Held<TurnRow>>) -> Self {
        let mut signature = Signature::default();
        for stage in &stages {
            if let Ok(first) = stage.get(0) {
                signature = signature.merged(&first.signature);
            }
        }
        Rows {
            dialogue,
            stages,
            chance_stages: Vec::new(),
            chance_start: 0,
            signature,
            known_rows: RefCell::default(),
            known_points: RefCell::default(),
        }
    }

    /// With the chance levels of `part`, which begins at the turn `start`.
    pub fn with_chance(&self, part: &Rows, start: usize) -> Self {
        let rows = Rows::new(self.dialogue.clone(), self.stages.clone());
        Rows { chance_stages: part.stages.clone(), chance_start: start, ..rows }
    }

    pub fn has_scores(&self) -> bool {
        !self.stages.is_empty()
    }

    pub fn len(&self) -> usize {
        self.dialogue.turns.len()
    }

    /// The same row each time, so that a view of it is not drawn again.
    pub fn get(&self, turn: usize) -> Rc<TurnRow> {
        let mut known = self.known_rows.borrow_mut();
        let unscored = |_| TurnRow::new(&self.dialogue, turn, &self.signature);
        known.entry(turn).or_insert_with(|| Rc::new(self.merged(turn).unwrap_or_else(unscored))).clone()
    }

    pub fn merged(&self, turn: usize) -> Result<TurnRow, Message> {
        let mut row = TurnRow::new(&self.dialogue, turn, &Signature::default());
        for stage in &self.stages {
            // Merging the same signatures for each turn would be most of the work.
            row.merge(TurnRow { signature: Signature::default(), ..stage.get(turn)? });
        }
        row.signature = self.signature.clone();
        for stage in &self.chance_stages {
            if (self.chance_start..self.chance_start + stage.len()).contains(&turn) {
                row.chance.extend(stage.get(turn - self.chance_start)?.chance);
            }
        }
        Ok(row)
    }

    /// `speakers` has each turn's speaker, by their place among the names.
    pub fn points(&self, measure: Measure, speakers: &[usize]) -> Rc<Vec<TurnPoint>> {
        let mut known = self.known_points.borrow_mut();
        known.entry(measure).or_insert_with(|| Rc::new(self.gather_points(measure, speakers))).clone()
    }

    fn gather_points(&self, measure: Measure, speakers: &[usize]) -> Vec<TurnPoint> {
        let mut points: Vec<TurnPoint> =
            speakers.iter().map(|&speaker| TurnPoint { speaker, score: None, band: None }).collect();
        for stage in &self.stages {
            for (point, score) in points.iter_mut().zip(stage.scores(measure)) {
                if !score.is_nan() {
                    point.score = Some(score);
                }
            }
            add_bands(&mut points, &stage.bands(measure));
        }
        for stage in &self.chance_stages {
            add_bands(&mut points[self.chance_start..], &stage.bands(measure));
        }
        points
    }
}

fn add_bands(points: &mut [TurnPoint], bands: &[f64]) {
    for (point, &[low, high]) in points.iter_mut().zip(bands.as_chunks().0) {
        if !low.is_nan() {
            point.band = Some([low, high]);
        }
    }
}
