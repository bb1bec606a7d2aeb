//! Measures that set a speaker's rates of some kinds of word beside their partners' rates.

use super::{Counts, Said, Talk, Token, bits};
use crate::measure::Reason;

pub struct Rates {
    pub kinds: usize,
    /// A bit for each kind that a token is of. `None` leaves it out of the totals too.
    pub kinds_of: fn(Token) -> Option<u32>,
}

/// For each kind, its share of the speaker's words and of the partners'.
pub type Shares = Vec<[f64; 2]>;

/// Counts of each kind, then of all words: for each speaker, then for everyone.
struct Usage(Vec<Vec<u32>>);

impl Usage {
    fn shares(&self, speaker: usize) -> Result<Shares, Reason> {
        let (own, all) = (&self.0[speaker], &self.0[self.0.len() - 1]);
        let kinds = own.len() - 1;
        let totals = match (own[kinds], all[kinds] - own[kinds]) {
            (0, _) => return Err(Reason::TooShort),
            (_, 0) => return Err(Reason::NoPartnerTurn),
            (own, partners) => [own, partners].map(f64::from),
        };
        Ok((0..kinds)
            .map(|kind| [f64::from(own[kind]) / totals[0], f64::from(all[kind] - own[kind]) / totals[1]])
            .collect())
    }
}

impl Rates {
    fn run(&self, turns: &[Said], speakers: usize, mut after_each: impl FnMut(&Usage, Said)) -> Usage {
        let mut usage = Usage(vec![vec![0; self.kinds + 1]; speakers + 1]);
        for &said in turns {
            for kinds in said.tokens.iter().filter_map(|&token| (self.kinds_of)(token)) {
                for column in bits(kinds).chain([self.kinds]) {
                    usage.0[said.speaker][column] += 1;
                    usage.0[speakers][column] += 1;
                }
            }
            after_each(&usage, said);
        }
        usage
    }

    /// A turn's score is over all that was said so far, and a speaker's over the whole dialogue.
    pub fn count(&self, talk: &Talk, score: impl Fn(Shares) -> f64) -> Counts {
        let mut turns = Vec::new();
        let whole = self.run(&talk.turns, talk.names.len(), |usage, said| {
            turns.push(if said.tokens.is_empty() { Err(Reason::Blank) } else { usage.shares(said.speaker).map(&score) })
        });
        Counts {
            turns,
            speakers: Some((0..talk.names.len()).map(|speaker| whole.shares(speaker).map(&score).ok()).collect()),
        }
    }

    /// Those of a turn's speaker, up to and with that turn.
    pub fn shares_at(&self, talk: &Talk, turn: usize) -> Shares {
        self.run(&talk.turns[..=turn], talk.names.len(), |_, _| {}).shares(talk.turns[turn].speaker).unwrap_or_default()
    }
}
