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
use entrain_models::bert::Tokenizer;
use entrain_models::vectors::Space;

use super::count_side::CountSides;
use super::style_side::read_style;
use super::{Encoder, Engine, Splitter};

/// More words than this cannot be told apart in a drawing.
const MAX_DRAWN_WORDS: usize = 400;

/// Each occurrence of a word moves on its own, which costs the same as moving the counted words.
/// `None` where a text has no known word, or too many to draw.
pub fn word_flows(space: Space, splitter: Splitter, turn: &str, partner: &str) -> Option<WordFlows> {
    let from = DrawnWords::new(space, splitter, turn)?;
    let to = DrawnWords::new(space, splitter, partner)?;
    let problem = Problem::new(&from.bag, &to.bag)?;
    let plan = problem.solve();
    let mut flows = Vec::new();
    for flow in &plan.flows {
        flows.push(WordFlow {
            from: from.known[flow.source],
            to: to.known[flow.sink],
            mass: flow.mass,
            cost: problem.cost(flow.source, flow.sink).into(),
        });
    }
    Some(WordFlows { turn: from.spans, partner: to.spans, flows, distance: plan.cost })
}

struct DrawnWords {
    spans: Vec<Span>,
    /// For each word of the bag, its place among the spans.
    known: Vec<usize>,
    bag: Bag,
}

impl DrawnWords {
    fn new(space: Space, splitter: Splitter, text: &str) -> Option<DrawnWords> {
        let words = splitter.split(text);
        if words.len() > MAX_DRAWN_WORDS {
            return None;
        }
        let mut spans = Vec::new();
        let mut known = Vec::new();
        let mut vectors = Vec::new();
        for word in words {
            let vector = space.vector(&word.text);
            let is_known = vector.is_some();
            if is_known {
                known.push(spans.len());
            }
            vectors.extend(vector);
            spans.push(Span { range: word.range, known: is_known });
        }
        let bag = Bag::new(vectors.iter().map(|vector| (vector.id, &*vector.row, 1)))?;
        Some(DrawnWords { spans, known, bag })
    }
}

/// `None` where a text has no tokens.
pub async fn token_cosines(
    encoder: &Encoder,
    turn: &str,
    partner: &str,
    is_raw: bool,
    progress: &impl Progress,
) -> Result<Option<TokenCosines>> {
    let tokenizer = &encoder.bert.tokenizer;
    let (turn_ids, turn) = labelled_tokens(tokenizer, turn, is_raw)?;
    let (partner_ids, partner) = labelled_tokens(tokenizer, partner, is_raw)?;
    let Some(turn_weights) = Weights::new(&turn_ids, tokenizer.special, None) else { return Ok(None) };
    let Some(partner_weights) = Weights::new(&partner_ids, tokenizer.special, None) else { return Ok(None) };

    let encoded = encoder.encode(&[&turn_ids, &partner_ids], true, progress).await?;
    let turn_rows = encoded[0].values().await?;
    let partner_rows = encoded[1].values().await?;
    let width = encoder.bert.network.width;
    let mut cosines = Vec::new();
    for row in turn_rows.chunks(width) {
        cosines.push(partner_rows.chunks(width).map(|column| linear::dot(row, column)).collect());
    }
    let matching = Matching::greedy(&turn_rows, &partner_rows, width);
    let means = matching.means(&turn_weights.shares, &partner_weights.shares);
    Ok(Some(TokenCosines {
        turn,
        partner,
        cosines,
        precision: means.precision,
        recall: means.recall,
        f1: means.score(Part::F1),
    }))
}

/// The model's input, and a label for each token: the text that it came from, where that is its own.
fn labelled_tokens(tokenizer: &Tokenizer, text: &str, is_raw: bool) -> Result<(Vec<u32>, Vec<String>)> {
    let tokens = tokenizer.tokens_of(text, is_raw)?;
    let (ids, _) = tokenizer.single(&tokens);
    let mut labels = Vec::new();
    for (position, &id) in ids.iter().enumerate() {
        let piece = tokenizer.piece(id);
        let is_special = position == 0 || position + 1 == ids.len();
        let written = if is_special { "" } else { text.get(tokens.ranges[position - 1].clone()).unwrap_or("").trim() };
        if written.is_empty() || piece == "▁" {
            labels.push(piece);
        } else {
            labels.push(written.to_owned());
        }
    }
    Ok((ids, labels))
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
        Some(CountSides::new(self, &speakers, &texts).get(measure).explain(counter, turn, &texts, locale))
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
