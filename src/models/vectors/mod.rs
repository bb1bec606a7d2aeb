//! Word vectors, and the file format of those that we train.

mod coding;
mod spelling;
#[cfg(test)]
mod tests;
mod variants;
mod word2vec;

use std::borrow::Cow;
use std::collections::HashMap;

use entrain_core::digest;
use entrain_core::error::{Cause, Error, Result, VectorFault};
use entrain_core::half::Half;
use entrain_core::linear;
use entrain_core::neighbours::NeighbourList;
use entrain_core::neighbours::Neighbours;
use entrain_core::script::Script;
use entrain_text as text;
use serde::{Deserialize, Serialize};

pub use self::coding::coded_copy;
use self::spelling::Speller;
use crate::catalog::Pack;
use crate::tensors::{Reader, Writer};

const FORMAT: u32 = 1;
/// The matrix is entropy-coded, less a centre that is stored beside it.
const CODED_FORMAT: u32 = 2;
const METADATA_KEY: &str = "entrain.vectors";
const MATRIX: &str = "vectors";
const CENTRE: &str = "centre";
/// A script with less of the vocabulary than this is there by accident.
const COVERED_SHARE: f64 = 0.02;

/// The metadata of our vector files, which are safetensors files of one quantised matrix.
#[derive(Serialize, Deserialize)]
struct Description {
    format: u32,
    width: usize,
    style_width: Option<usize>,
    /// How the vectors were made, for people to read.
    training: serde_json::Value,
    words: Vec<String>,
}

fn read_description(reader: &Reader) -> Result<Description> {
    reader.description(METADATA_KEY, CODED_FORMAT)?.ok_or(Error::from(VectorFault::NoVectorsInside))
}

pub struct Vectors {
    /// For signatures.
    pub label: String,
    pub width: usize,
    /// Where the style half ends, if that is known.
    pub style_width: Option<usize>,
    words: Vec<String>,
    values: Vec<f32>,
    positions: HashMap<String, usize>,
    words_by_script: [usize; 3],
    /// `None` where a word that is not listed is left out.
    speller: Option<Speller>,
}

/// A word's vector, listed or made from its spelling.
pub struct WordVector<'a> {
    /// A listed word's position. Another word has a hash of its spelling, above all positions.
    pub id: u64,
    pub row: Cow<'a, [f32]>,
}

impl Vectors {
    pub fn new(words: Vec<String>, values: Vec<f32>, width: usize, style_width: Option<usize>) -> Self {
        let mut positions = HashMap::with_capacity(words.len());
        let mut words_by_script = [0; 3];
        for (position, word) in words.iter().enumerate() {
            positions.entry(word.clone()).or_insert(position);
            if let Some(script) = Script::main(word) {
                words_by_script[script as usize] += 1;
            }
        }
        // Text is normalised before it is looked up, so a file's "don’t" must also answer to "don't".
        for (position, word) in words.iter().enumerate().filter(|(_, word)| !word.is_ascii()) {
            positions.entry(text::spelling(word)).or_insert(position);
        }
        Vectors { label: String::new(), width, style_width, words, values, positions, words_by_script, speller: None }
    }

    /// Reads the file of a named pack's vectors.
    pub fn of_pack(pack: &Pack, bytes: &[u8]) -> Result<Self> {
        let mut vectors = Vectors::read(bytes, pack.name)?;
        if pack.spells_unknown_words {
            vectors.speller = Some(Speller::new(&vectors));
        }
        Ok(vectors)
    }

    /// Reads our format or word2vec's.
    pub fn read(bytes: &[u8], name: &str) -> Result<Self> {
        let is_ours = bytes.get(4..10) == Some(b"\0\0\0\0{\"");
        let read = if is_ours { Self::read_ours(bytes) } else { Self::read_word2vec(bytes) };
        let mut vectors = read.map_err(|error| error.in_file(name))?;
        vectors.label = digest::labelled(name, &digest::sha256(bytes));
        Ok(vectors)
    }

    fn read_word2vec(bytes: &[u8]) -> Result<Self> {
        let table = word2vec::read(bytes)?;
        Ok(Vectors::new(table.words, table.values, table.width, None))
    }

    fn read_ours(bytes: &[u8]) -> Result<Self> {
        let reader = Reader::new(bytes)?;
        let description = read_description(&reader)?;
        let values = Vectors::read_values(&reader, &description)?;
        let Description { width, style_width, words, .. } = description;
        Ok(Vectors::new(words, values, width, style_width.filter(|style| (1..width).contains(style))))
    }

    fn read_values(reader: &Reader, description: &Description) -> Result<Vec<f32>> {
        let width = description.width;
        let mut values = reader.values(MATRIX, description.words.len(), width)?;
        if description.format == CODED_FORMAT {
            let centre = reader.values(CENTRE, 1, width)?;
            for row in values.chunks_mut(width) {
                linear::add_scaled(row, 1.0, &centre);
            }
        }
        Ok(values)
    }

    pub fn to_bytes(&self, training: serde_json::Value) -> Result<Vec<u8>> {
        let description = Description {
            format: FORMAT,
            width: self.width,
            style_width: self.style_width,
            training,
            words: self.words.clone(),
        };
        let mut writer = Writer::default();
        writer.add_quantised(MATRIX, &self.values, self.width, self.width, 8);
        writer.finish(Some((METADATA_KEY, serde_json::to_string(&description)?)))
    }

    pub fn to_word2vec_text(&self) -> String {
        word2vec::write_text(&self.words, &self.values, self.width)
    }

    pub fn word_count(&self) -> usize {
        self.words.len()
    }

    fn row(&self, position: usize) -> &[f32] {
        &self.values[position * self.width..][..self.width]
    }

    pub fn covers(&self, script: Script) -> bool {
        self.words_by_script[script as usize] as f64 >= COVERED_SHARE * self.words.len() as f64
    }

    pub fn space(&self, half: Half) -> Result<Space<'_>> {
        let (start, end) = match (half, self.style_width) {
            (Half::Both, _) => (0, self.width),
            (Half::Style, Some(style)) => (0, style),
            (Half::Meaning, Some(style)) => (style, self.width),
            (_, None) => return Err(Cause::NoHalves.into()),
        };
        Ok(Space { vectors: self, start, end })
    }

    /// The two halves, or the whole where they are not known.
    pub fn halves(&self) -> Vec<Half> {
        if self.style_width.is_some() { vec![Half::Style, Half::Meaning] } else { vec![Half::Both] }
    }

    pub fn neighbours(&self, word: &str, count: usize) -> Option<Neighbours> {
        let position = self.space(Half::Both).ok()?.find(&text::spelling(word))?;
        let mut lists = Vec::new();
        for half in self.halves() {
            lists.push(NeighbourList { half, words: self.space(half).ok()?.nearest(position, count) });
        }
        Some(Neighbours { word: self.words[position].clone(), lists })
    }
}

/// The vectors, seen through some of their dimensions.
#[derive(Clone, Copy)]
pub struct Space<'a> {
    pub vectors: &'a Vectors,
    start: usize,
    end: usize,
}

impl<'a> Space<'a> {
    pub fn row(&self, position: usize) -> &'a [f32] {
        &self.vectors.row(position)[self.start..self.end]
    }

    /// `None` for a word that is not listed, unless these vectors make one from its spelling.
    pub fn vector(&self, word: &str) -> Option<WordVector<'a>> {
        if let Some(position) = self.find(word) {
            return Some(WordVector { id: position as u64, row: Cow::Borrowed(self.row(position)) });
        }
        let speller = self.vectors.speller.as_ref()?;
        let word = word.to_lowercase();
        let row = speller.row(&word, self.vectors)[self.start..self.end].to_vec();
        Some(WordVector { id: spelling::hash(word.chars()) | 1 << 63, row: Cow::Owned(row) })
    }

    /// Looks a word up as written, then in lower case. A zero vector counts as unknown.
    pub fn find(&self, word: &str) -> Option<usize> {
        self.find_exactly(word).or_else(|| self.find_exactly(&word.to_lowercase()))
    }

    fn find_exactly(&self, word: &str) -> Option<usize> {
        let position = *self.vectors.positions.get(word)?;
        let is_zero = self.row(position).iter().all(|&value| value == 0.0);
        if is_zero { None } else { Some(position) }
    }

    fn nearest(&self, position: usize, count: usize) -> Vec<(String, f32)> {
        let length = |row: &[f32]| linear::dot(row, row).sqrt();
        let own = self.row(position);
        let own_length = length(own);
        let mut cosines = Vec::new();
        for other in 0..self.vectors.words.len() {
            let cosine = linear::dot(own, self.row(other)) / own_length / length(self.row(other));
            if other != position && cosine.is_finite() {
                cosines.push((cosine, other));
            }
        }
        cosines.sort_by(|a, b| b.0.total_cmp(&a.0));
        cosines.truncate(count);
        cosines.into_iter().map(|(cosine, other)| (self.vectors.words[other].clone(), cosine)).collect()
    }
}
