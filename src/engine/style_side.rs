//! The measure of style, which needs no model loaded.

use std::collections::{BTreeMap, BTreeSet};

use entrain_analysis::measure::Reason;
use entrain_analysis::report::{Flag, StyleOfTurn};
use entrain_core::language::Language;
use entrain_style::{Profile, TurnStyle};

use super::comparer::{Outcome, Query, Reading};

pub struct StyleSide {
    language: Language,
    /// By the texts' positions.
    styles: BTreeMap<usize, Result<TurnStyle, Reason>>,
}

impl StyleSide {
    pub fn new(language: Language) -> Self {
        StyleSide { language, styles: BTreeMap::new() }
    }

    /// Reads these turns, and forgets the others.
    pub fn hold(&mut self, turns: &BTreeSet<usize>, texts: &[&str]) {
        self.styles.retain(|turn, _| turns.contains(turn));
        for &turn in turns {
            self.styles.entry(turn).or_insert_with(|| read_style(texts[turn], self.language));
        }
    }

    pub fn describe(&self, turn: usize, text: &str, reading: &mut Reading) {
        if let Some(Ok(style)) = self.styles.get(&turn) {
            reading.style = Some(StyleOfTurn::new(style, text));
        }
    }

    pub fn compare(&self, query: &Query) -> Outcome {
        let (own, partners) = query.sides(|turn| self.profile(turn))?;
        let history = Profile::recent(partners.iter().map(|&(_, profile)| profile));
        let comparison = entrain_style::compare(own, &history).ok_or(Reason::NoComparablePartnerTurn)?;
        let mut score = query.score(comparison.similarity, None);
        if comparison.is_thin {
            score.flag = Some(Flag::LittleStyle);
        }
        Ok(score)
    }

    fn profile(&self, turn: usize) -> Result<&Profile, Reason> {
        match &self.styles[&turn] {
            Ok(style) => Ok(&style.profile),
            Err(reason) => Err(*reason),
        }
    }
}

pub fn read_style(text: &str, language: Language) -> Result<TurnStyle, Reason> {
    if !entrain_style::can_read(text, language) {
        return Err(Reason::UnknownText);
    }
    let style = entrain_style::read(text, language);
    if style.profile.turns() == 0 { Err(Reason::Blank) } else { Ok(style) }
}
