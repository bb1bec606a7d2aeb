//! What writers in general do: each option's usual share, and how it changes with a turn's length.

use entrain_style::Profile;
use entrain_style::fitting::{Description, Weights};

use crate::corpus::{Corpus, Sources};

/// No option is taken to be rarer than about this, which bounds what sharing it can add.
const RAREST: f64 = 0.04;
/// Keeps the slope of a habit that few turns show near 0.
const SLOPE_DOUBT: f64 = 20.0;

/// Each corpus counts the same, and the contrasts together as one more.
pub fn set_shares(weights: &mut Weights, sources: &Sources) {
    let mut groups: Vec<Profile> = sources.corpora.iter().map(|corpus| profiles(corpus).collect()).collect();
    groups.push(sources.contrasts.iter().flat_map(|contrast| &contrast.lines).flatten().collect());
    for group in &groups {
        for (row, shares) in weights.rows.iter_mut().zip(Description::new(group).rows) {
            for (usual, share) in row.usual.iter_mut().zip(shares.of_option) {
                *usual += share + RAREST;
            }
        }
    }
    for row in &mut weights.rows {
        let total: f64 = row.usual.iter().sum();
        for usual in &mut row.usual {
            *usual /= total;
        }
    }
}

/// Least squares within each corpus, since corpora differ in both length and style for other reasons.
pub fn set_slopes(weights: &mut Weights, sources: &Sources) {
    let mut spreads = vec![SLOPE_DOUBT; weights.rows.len()];
    for corpus in &sources.corpora {
        let turns: Vec<Description> = profiles(corpus).map(Description::new).collect();
        for (index, row) in weights.rows.iter_mut().enumerate() {
            let showing: Vec<&Description> = turns.iter().filter(|turn| turn.rows[index].evidence > 0.0).collect();
            let mean_length = showing.iter().map(|turn| turn.length).sum::<f64>() / showing.len() as f64;
            for turn in showing {
                let extra_length = turn.length - mean_length;
                spreads[index] += extra_length * extra_length;
                for (slope, share) in row.by_length.iter_mut().zip(turn.rows[index].of_option) {
                    *slope += extra_length * share;
                }
            }
        }
    }
    for (row, spread) in weights.rows.iter_mut().zip(spreads) {
        for slope in &mut row.by_length {
            *slope /= spread;
        }
    }
}

fn profiles(corpus: &Corpus) -> impl Iterator<Item = &Profile> {
    corpus.writers.iter().flat_map(|writer| &writer.turns).map(|turn| &turn.profile)
}
