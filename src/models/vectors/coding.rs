//! Making a pack's vectors smaller, by giving rarer words fewer bits.

use entrain_core::error::Result;
use entrain_core::linear;

use super::{CENTRE, CODED_FORMAT, MATRIX, METADATA_KEY, Vectors, read_description};
use crate::coded::{Layout, spread};
use crate::tensors::{Reader, Writer};

/// For the words up to each rank, how many steps make up the values' spread. A rare word's vector is mostly noise.
const FINENESS: [(usize, f32); 3] = [(2000, 16.0), (8000, 4.0), (usize::MAX, 2.0)];

/// Takes a file of our trainer's, whose words are in order of frequency. Every machine makes the same bytes.
pub fn coded_copy(file: &[u8]) -> Result<Vec<u8>> {
    let reader = Reader::new(file)?;
    let mut description = read_description(&reader)?;
    let word_count = description.words.len();
    let width = description.width;
    let mut values = Vectors::read_values(&reader, &description)?;

    let mut centre = vec![0.0; width];
    for row in values.chunks(width) {
        linear::add_scaled(&mut centre, 1.0 / word_count as f32, row);
    }
    for row in values.chunks_mut(width) {
        linear::add_scaled(row, -1.0, &centre);
    }
    let mut grades = Vec::new();
    for rank in 0..word_count {
        grades.push(FINENESS.partition_point(|&(end, _)| end <= rank) as u8);
    }
    let spread = spread(&values);
    let steps = FINENESS.map(|(_, fineness)| spread / fineness).to_vec();

    let mut writer = Writer::default();
    writer.add_coded(MATRIX, Layout::of_values(&values, grades, steps));
    writer.add(CENTRE, &centre, width);
    description.format = CODED_FORMAT;
    writer.finish(Some((METADATA_KEY, serde_json::to_string(&description)?)))
}
