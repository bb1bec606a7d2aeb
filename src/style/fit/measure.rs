//! The figures by which a set of weights is judged.

use entrain_core::stats::mean;
use entrain_core::stats::rank::Ranker;
use entrain_style::fitting::Weights;

use crate::contrasts::{Contrast, Part};
use crate::corpus::{Corpus, Sources};

const TRIALS: usize = 5000;
const TRIPLETS: usize = 1000;

pub fn print(sources: &Sources, weights: &Weights) {
    println!("{:26} sender AUC  length ρ  own  stranger", "corpus");
    for corpus in &sources.corpora {
        print_corpus(corpus, weights);
    }
    println!("{:26} style wins  same style  other style", "contrast, held-out lines");
    for contrast in &sources.contrasts {
        print_contrast(contrast, weights);
    }
}

fn print_corpus(corpus: &Corpus, weights: &Weights) {
    let mut own = Vec::new();
    let mut strangers = Vec::new();
    let mut lengths = Vec::new();
    for trial in corpus.trials(TRIALS) {
        own.push(weights.similarity(&trial.turn.profile, &trial.own));
        strangers.push(weights.similarity(&trial.turn.profile, &trial.stranger));
        lengths.push(trial.turn.characters as f64);
    }
    let rho = Ranker::new(&strangers).spearman(&Ranker::new(&lengths), &vec![1.0; lengths.len()]).unwrap_or(f64::NAN);
    let auc = auc(&own, &strangers);
    println!("{:26} {auc:10.3} {rho:9.3} {:4.2} {:9.2}", corpus.name, average(&own), average(&strangers));
}

fn print_contrast(contrast: &Contrast, weights: &Weights) {
    let mut wins = Vec::new();
    let mut alike = Vec::new();
    let mut unlike = Vec::new();
    for triplet in contrast.triplets(Part::HeldOut, TRIPLETS) {
        let same_style = weights.similarity(triplet.anchor, triplet.same_style);
        let same_content = weights.similarity(triplet.anchor, triplet.same_content);
        wins.push(if same_style > same_content { 1.0 } else { 0.0 });
        alike.push(same_style);
        unlike.push(same_content);
    }
    println!("{:26} {:10.3} {:11.2} {:12.2}", contrast.name, average(&wins), average(&alike), average(&unlike));
}

/// The chance that one of `higher` is above one of `lower`, from the sum of their ranks.
fn auc(higher: &[f64], lower: &[f64]) -> f64 {
    let all = [higher, lower].concat();
    let ranks = Ranker::new(&all).centred_ranks(&vec![1.0; all.len()]);
    let rank_sum: f64 = ranks[..higher.len()].iter().sum();
    0.5 + rank_sum / (higher.len() * lower.len()) as f64
}

fn average(values: &[f64]) -> f64 {
    mean(values).unwrap_or(f64::NAN)
}
