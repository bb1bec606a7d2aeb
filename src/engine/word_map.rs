//! A few words laid out on a plane, once by style and once by meaning.

use entrain_analysis::report::{Layout, WordMap};
use entrain_core::half::Half;
use entrain_core::linear;
use entrain_models::vectors::{Space, Vectors};
use entrain_text as text;

/// More names than this cover one another.
const MOST_WORDS: usize = 24;
const ITERATIONS: usize = 200;

pub fn word_map(vectors: &Vectors, typed: &str) -> WordMap {
    let mut spaces = Vec::new();
    for half in vectors.halves() {
        if let Ok(space) = vectors.space(half) {
            spaces.push((half, space));
        }
    }
    let mut map = WordMap::default();
    let mut positions = Vec::new();
    for word in typed.split(is_separator).filter(|word| !word.is_empty()) {
        match find_in_all(&spaces, &text::spelling(word)) {
            Some(position) if positions.contains(&position) => {}
            Some(position) if positions.len() < MOST_WORDS => {
                positions.push(position);
                map.words.push(word.to_owned());
            }
            _ => map.left_out.push(word.to_owned()),
        }
    }
    for (half, space) in spaces {
        let mut rows = Vec::new();
        for &position in &positions {
            let mut row = space.row(position).to_vec();
            linear::make_unit(&mut row);
            rows.push(row);
        }
        let cosines = rows.iter().map(|row| linear::dot(&rows[0], row).into()).collect();
        map.layouts.push(Layout { half, cosines, points: flattened(rows) });
    }
    map
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",、，".contains(character)
}

/// The word's position, if every half knows it.
fn find_in_all(spaces: &[(Half, Space)], word: &str) -> Option<usize> {
    let mut position = None;
    for (_, space) in spaces {
        position = position.or(Some(space.find(word)?));
    }
    position
}

/// The first two principal components, by power iteration.
fn flattened(mut rows: Vec<Vec<f32>>) -> Vec<[f64; 2]> {
    let count = rows.len();
    let mean = weighted_sum(&rows, |_| 1.0 / count as f32);
    for row in &mut rows {
        linear::add_scaled(row, -1.0, &mean);
    }
    let mut points = vec![[0.0; 2]; count];
    for axis in 0..2 {
        // Leaning toward the first words keeps the map from flipping as more are typed.
        let mut direction = weighted_sum(&rows, |index| 0.7f32.powi(index as i32));
        for _ in 0..ITERATIONS {
            direction = weighted_sum(&rows, |index| linear::dot(&rows[index], &direction));
            linear::make_unit(&mut direction);
        }
        for (row, point) in rows.iter_mut().zip(&mut points) {
            let along = linear::dot(row, &direction);
            linear::add_scaled(row, -along, &direction);
            point[axis] = along.into();
        }
    }
    points
}

fn weighted_sum(rows: &[Vec<f32>], weight_of_row: impl Fn(usize) -> f32) -> Vec<f32> {
    let mut sum = vec![0.0; rows.first().map_or(0, Vec::len)];
    for (index, row) in rows.iter().enumerate() {
        linear::add_scaled(&mut sum, weight_of_row(index), row);
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_words_keep_their_distances_and_unknown_ones_are_named() {
        let words = ["a", "b", "c"].map(str::to_owned).to_vec();
        let vectors = Vectors::new(words, vec![2.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.6, 0.0, 0.8], 3, None);
        let map = word_map(&vectors, "a, B zebra a、c");
        assert_eq!((map.words.join(" "), map.left_out.join(" ")), ("a B c".into(), "zebra".into()));
        let Layout { points, cosines, .. } = &map.layouts[0];
        for (from, to, cosine) in [(0, 1, 0.0f64), (0, 2, 0.6), (1, 2, 0.0)] {
            let drawn = (points[from][0] - points[to][0]).hypot(points[from][1] - points[to][1]);
            assert!((drawn - (2.0 - 2.0 * cosine).sqrt()).abs() < 1e-4, "{from} to {to}: {drawn}");
        }
        assert!((cosines[2] - 0.6).abs() < 1e-6);
        assert_eq!(word_map(&vectors, "a").layouts[0].points, [[0.0, 0.0]]);
        assert!(word_map(&vectors, " ").layouts[0].points.is_empty());
    }
}
