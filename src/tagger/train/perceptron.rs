//! The averaged perceptron, and cutting its weights down to bytes.

use std::collections::HashMap;

use entrain_core::random::Random;
use entrain_core::tags::TAGS;
use entrain_tagger::features::Sentence;
use entrain_tagger::weights::{Weights, best};

use crate::Example;

const EPOCHS: usize = 6;
/// In training, one of this many features is hidden, so that the others learn to do without it, as for a new word.
const HIDDEN_SHARE: usize = 4;
/// A stored weight counts in this fraction of one update.
const STEPS_PER_UPDATE: f64 = 4.0;
/// A smaller averaged weight is dropped, and then larger ones until the file has `MOST_BYTES` or fewer.
const LEAST_WEIGHT: f64 = 0.6;
const MOST_BYTES: usize = 1_400_000;

#[derive(Default)]
struct Feature {
    weights: [i32; TAGS.len()],
    /// The sum of each update times its step, from which the average over all steps follows.
    timed_updates: [i64; TAGS.len()],
}

pub fn train(mut examples: Vec<Example>) -> Weights {
    let mut learned: HashMap<u32, Feature> = HashMap::new();
    let mut random = Random::new(1);
    let mut step = 0;
    for _ in 0..EPOCHS {
        random.shuffle(&mut examples);
        for example in &examples {
            let sentence = Sentence::new(&example.words.iter().map(String::as_str).collect::<Vec<_>>());
            // Its own guesses, since those are what it will have in use.
            let mut guesses = Vec::new();
            for (position, &tag) in example.tags.iter().enumerate() {
                let mut features = sentence.features(position, &guesses);
                features.retain(|_| random.below(HIDDEN_SHARE) != 0);
                let guess = guess(&learned, &features);
                step += 1;
                if guess != tag {
                    update(&mut learned, &features, [(tag, 1), (guess, -1)], step);
                }
                guesses.push(guess);
            }
        }
    }
    let mut weights = averaged(&learned, step);
    let mut least = 0;
    while weights.to_bytes().len() > MOST_BYTES {
        least += 1;
        for weight in weights.0.values_mut().flatten() {
            if weight.unsigned_abs() < least {
                *weight = 0;
            }
        }
        weights.0.retain(|_, own| *own != [0; TAGS.len()]);
    }
    weights
}

fn guess(learned: &HashMap<u32, Feature>, features: &[u32]) -> u8 {
    let mut scores = [0; TAGS.len()];
    for feature in features.iter().filter_map(|feature| learned.get(feature)) {
        for (score, weight) in scores.iter_mut().zip(feature.weights) {
            *score += weight;
        }
    }
    best(&scores)
}

fn update(learned: &mut HashMap<u32, Feature>, features: &[u32], changes: [(u8, i32); 2], step: i64) {
    for &feature in features {
        let feature = learned.entry(feature).or_default();
        for (tag, change) in changes {
            feature.weights[usize::from(tag)] += change;
            feature.timed_updates[usize::from(tag)] += i64::from(change) * step;
        }
    }
}

fn averaged(learned: &HashMap<u32, Feature>, steps: i64) -> Weights {
    let mut weights = HashMap::new();
    for (&hash, feature) in learned {
        let mut own = [0; TAGS.len()];
        for (tag, stored) in own.iter_mut().enumerate() {
            let average = f64::from(feature.weights[tag]) - feature.timed_updates[tag] as f64 / steps as f64;
            if average.abs() >= LEAST_WEIGHT {
                *stored = (average * STEPS_PER_UPDATE).round() as i8;
            }
        }
        if own != [0; TAGS.len()] {
            weights.insert(hash, own);
        }
    }
    Weights(weights)
}
