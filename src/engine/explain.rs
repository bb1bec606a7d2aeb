//! Why one turn got its score.

use entrain_analysis::measure::Measure;
use entrain_analysis::measure::bertscore::{Matching, Part, Weights};
use entrain_analysis::measure::style_explanation::{self, StyledTurn};
use entrain_analysis::measure::wmd::{Bag, Problem};
use entrain_analysis::report::{Marked, Span, TokenCosines, WordFlow, WordFlows};
use entrain_core::dialogue::{Dialogue, Partners, SpeakerIndex};
use entrain_core::error::Result;
use entrain_core::linear;
use entrain_core::locale::Locale;
use entrain_core::progress::Progress;
use entrain_models::vectors::Space;
use entrain_text as text;

use super::count_side::CountSide;
use super::style_side::read_style;
use super::{Encoder, Engine};

/// More words than this cannot be told apart in a drawing.
const MAX_DRAWN_WORDS: usize = 400;

/// Each occurrence of a word moves on its own, which costs the same as moving the counted words.
/// `None` where a text has no known word, or too many to draw.
pub fn word_flows(space: Space, turn: &str, partner: &str) -> Option<WordFlows> {
    let side = |text: &str| {
        let found: Vec<_> = text::words(text).into_iter().map(|word| (word.range, space.find(&word.text))).collect();
        let known: Vec<(usize, usize)> =
            found.iter().enumerate().filter_map(|(index, (_, row))| Some((index, (*row)?))).collect();
        let bag = Bag::new(known.iter().map(|&(_, row)| (row, space.row(row), 1)))
            .filter(|_| found.len() <= MAX_DRAWN_WORDS)?;
        Some((found.into_iter().map(|(range, row)| Span { range, known: row.is_some() }).collect(), known, bag))
    };
    let ((turn, sources, from), (partner, sinks, to)) = (side(turn)?, side(partner)?);
    let problem = Problem::new(&from, &to)?;
    let plan = problem.solve();
    let flows = plan.flows.iter().map(|flow| WordFlow {
        from: sources[flow.source].0,
        to: sinks[flow.sink].0,
        mass: flow.mass,
        cost: problem.cost(flow.source, flow.sink).into(),
    });
    Some(WordFlows { turn, partner, flows: flows.collect(), distance: plan.cost })
}

/// `None` where a text has no tokens.
pub async fn token_cosines(
    encoder: &Encoder,
    turn: &str,
    partner: &str,
    progress: &impl Progress,
) -> Result<Option<TokenCosines>> {
    let (tokenizer, width) = (&encoder.bert.tokenizer, encoder.bert.network.width);
    let side = |text: &str| -> Result<(Vec<u32>, Vec<String>)> {
        let tokens = tokenizer.tokens(text)?;
        let (ids, _) = tokenizer.single(&tokens);
        // A token is labelled with the text that it came from, where that is its own.
        let label = |(slot, &id): (usize, &u32)| {
            let range = tokens.ranges.get(slot.wrapping_sub(1)).filter(|_| slot + 1 < ids.len());
            let piece = tokenizer.piece(id);
            let written = range
                .and_then(|range| text.get(range.clone()))
                .map(str::trim)
                .filter(|written| !written.is_empty() && piece != "▁");
            written.map_or(piece, str::to_owned)
        };
        let labels = ids.iter().enumerate().map(label).collect();
        Ok((ids, labels))
    };
    let ((turn_ids, turn), (partner_ids, partner)) = (side(turn)?, side(partner)?);
    let [Some(turn_weights), Some(partner_weights)] =
        [&turn_ids, &partner_ids].map(|ids| Weights::new(ids, tokenizer.special, None))
    else {
        return Ok(None);
    };
    let rows = encoder.encode(&[&turn_ids, &partner_ids], true, progress).await?;
    let rows = [rows[0].values(), rows[1].values()];
    let matching = Matching::greedy(&rows[0], &rows[1], width);
    let [precision, recall, f1] = [Part::Precision, Part::Recall, Part::F1]
        .map(|part| matching.score(part, &turn_weights.shares, &partner_weights.shares));
    let cosines = rows[0]
        .chunks(width)
        .map(|row| rows[1].chunks(width).map(|column| linear::dot(row, column)).collect())
        .collect();
    Ok(Some(TokenCosines { turn, partner, cosines, precision, recall, f1 }))
}

impl Engine<'_> {
    /// For the engine's first measure. `None` unless that has marks and the dialogue has this turn.
    pub fn marks(&self, dialogue: &Dialogue, turn: usize, locale: Locale) -> Option<Marked> {
        if turn >= dialogue.turns.len() {
            return None;
        }
        let measure = self.settings.measures[0];
        let speakers = SpeakerIndex::new(&dialogue.turns);
        if measure == Measure::SimStyle {
            return self.style_marks(dialogue, &speakers, turn, locale);
        }
        let counter = measure.counter()?;
        let texts: Vec<&str> = dialogue.texts().collect();
        Some(CountSide::new(self.background, &speakers, &texts).explain(counter, turn, &texts, locale))
    }

    fn style_marks(&self, dialogue: &Dialogue, speakers: &SpeakerIndex, turn: usize, locale: Locale) -> Option<Marked> {
        let styled = |position: usize| {
            let text = dialogue.turns[position].text.as_str();
            let style = read_style(text, self.background.language).ok()?;
            Some(StyledTurn { position, speaker: speakers.of_turn[position], text, style })
        };
        let query = self.query(&dialogue.turns, &Partners::new(&dialogue.turns), turn, Measure::SimStyle)?;
        let partners: Vec<StyledTurn> = query.partners.into_iter().filter_map(styled).collect();
        Some(style_explanation::explain(&styled(turn)?, &partners, locale))
    }
}
