//! A tagger's weights, and their file.
//!
//! The file starts with `HEADER`, which holds its version. Each feature follows as its hash in four bytes, the lowest
//! first, a byte that counts its weights, and for each of those a tag and a signed byte.

use std::collections::HashMap;

use entrain_core::tags::TAGS;

const HEADER: &[u8] = b"entrain tagger 1\n";

/// For each feature, a weight for each tag.
pub struct Weights(pub HashMap<u32, [i8; TAGS.len()]>);

/// The first of the highest.
pub fn best(scores: &[i32; TAGS.len()]) -> u8 {
    let mut best = 0;
    for (tag, &score) in scores.iter().enumerate() {
        if score > scores[best] {
            best = tag;
        }
    }
    best as u8
}

impl Weights {
    pub fn best_tag(&self, features: &[u32]) -> u8 {
        let mut scores = [0; TAGS.len()];
        for weights in features.iter().filter_map(|feature| self.0.get(feature)) {
            for (score, &weight) in scores.iter_mut().zip(weights) {
                *score += i32::from(weight);
            }
        }
        best(&scores)
    }

    /// `None` for a file that is no tagger's, or is cut short.
    pub fn read(file: &[u8]) -> Option<Self> {
        let mut weights = HashMap::new();
        let mut rest = file.strip_prefix(HEADER)?;
        while !rest.is_empty() {
            let (&[a, b, c, d, count], after) = rest.split_first_chunk()?;
            let (pairs, after) = after.split_at_checked(2 * usize::from(count))?;
            let mut own = [0; TAGS.len()];
            for &[tag, weight] in pairs.as_chunks().0 {
                *own.get_mut(usize::from(tag))? = weight.cast_signed();
            }
            weights.insert(u32::from_le_bytes([a, b, c, d]), own);
            rest = after;
        }
        Some(Weights(weights))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut features: Vec<_> = self.0.iter().collect();
        features.sort_unstable();
        let mut file = HEADER.to_vec();
        for (feature, weights) in features {
            file.extend(feature.to_le_bytes());
            file.push(weights.iter().filter(|&&weight| weight != 0).count() as u8);
            for (tag, &weight) in (0..).zip(weights) {
                if weight != 0 {
                    file.extend([tag, weight.cast_unsigned()]);
                }
            }
        }
        file
    }
}
