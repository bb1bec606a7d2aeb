//! A few words laid out on a plane, once by style and once by meaning.

use entrain_analysis::report::{Layout, WordMap};
use entrain_core::linear;
use entrain_models::vectors::{Space, Vectors};
use entrain_text as text;

/// More names than this cover one another.
const MOST_WORDS: usize = 24;
const ITERATIONS: usize = 200;

pub fn word_map(vectors: &Vectors, typed: &str) -> WordMap {
    let spaces: Vec<_> =
        vectors.halves().into_iter().filter_map(|half| Some((half, vectors.space(half).ok()?))).collect();
    let (mut map, mut positions) = (WordMap::default(), Vec::new());
    for word in
        typed.split(|letter: char| letter.is_whitespace() || ",、，".contains(letter)).filter(|word| !word.is_empty())
    {
        let found: Option<Vec<usize>> = spaces.iter().map(|(_, space)| space.find(&text::spelling(word))).collect();
        match found.filter(|_| positions.len() < MOST_WORDS) {
            Some(found) if positions.contains(&found[0]) => {}
            Some(found) => {
                positions.push(found[0]);
                map.words.push(word.to_owned());
            }
            None => map.left_out.push(word.to_owned()),
        }
    }
    let layout = |&(half, space): &(_, Space)| {
        let mut rows: Vec<Vec<f32>> = positions.iter().map(|&position| space.row(position).to_vec()).collect();
        rows.iter_mut().for_each(|row| _ = linear::make_unit(row));
        let cosines = rows.iter().map(|row| linear::dot(&rows[0], row).into()).collect();
        Layout { half, cosines, points: flattened(rows) }
    };
    WordMap { layouts: spaces.iter().map(layout).collect(), ..map }
}

/// The first two principal components, by power iteration.
fn flattened(mut rows: Vec<Vec<f32>>) -> Vec<[f64; 2]> {
    let (width, count) = (rows.first().map_or(0, Vec::len), rows.len());
    let mixed = |rows: &[Vec<f32>], weight: &dyn Fn(usize) -> f32| {
        let mut sum = vec![0.0; width];
        rows.iter().enumerate().for_each(|(index, row)| linear::add_scaled(&mut sum, weight(index), row));
        sum
    };
    let mean = mixed(&rows, &|_| 1.0 / count as f32);
    rows.iter_mut().for_each(|row| linear::add_scaled(row, -1.0, &mean));
    let mut points = vec![[0.0; 2]; count];
    for axis in 0..2 {
        // Leaning toward the first words keeps the map from flipping as more are typed.
        let mut direction = mixed(&rows, &|index| 0.7f32.powi(index as i32));
        for _ in 0..ITERATIONS {
            direction = mixed(&rows, &|index| linear::dot(&rows[index], &direction));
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
