//! The weights of an entropy-coded pack. A matrix's fineness is how many steps make up its spread.

use std::collections::HashMap;

use entrain_core::error::Result;
use entrain_core::language::Language;

use super::feedback::Feedback;
use super::{Vocabulary, is_tiny};
use crate::bert::{CheckpointWeights, Config, Embeddings, Integer, Tokenizer, WORD_EMBEDDINGS, Weights, tensor_shapes};
use crate::catalog::Coding;
use crate::coded::{Layout, spread};
use crate::tensors::Writer;

/// A block's matrices, by the input that they share. Each has a factor on the recipe's fineness, by how far its
/// rounding moves the hidden states.
const MATRICES: [&[(&str, f32)]; 4] = [
    &[("attention.self.query", 0.75), ("attention.self.key", 0.75), ("attention.self.value", 2.2)],
    &[("attention.output.dense", 0.9)],
    &[("intermediate.dense", 1.3)],
    &[("output.dense", 0.9)],
];
/// For a matrix that is rounded without activations.
const PLAIN_FINENESS: f32 = 20.0;

/// The rows of the word embeddings, from the finest to the coarsest.
#[derive(Clone, Copy)]
enum Grade {
    /// In one calibration turn out of ten, so that its error would reach most scores.
    Everywhere,
    /// In the calibration text.
    Common,
    Ordinary,
    /// Of another language.
    Unlikely,
    /// No text gives it.
    Unused,
}

/// In the order of [`Grade`].
const EMBEDDING_FINENESS: [f32; 5] = [40.0, 12.0, 5.0, 2.1, 0.1];

pub(super) fn write(
    config: &Config,
    weights: &CheckpointWeights,
    layers: usize,
    vocabulary: &Vocabulary,
    coding: &Coding,
) -> Result<Writer> {
    let tokenizer = Tokenizer::read(&vocabulary.tokenizer, config.token_limit())?;
    let mut texts = Vec::new();
    for line in calibration_text(coding.calibration).lines() {
        texts.push(tokenizer.single(&tokenizer.tokens(line)?).0);
    }
    let mut writer = Writer::default();
    let embeddings = vocabulary.embeddings(config, weights)?;
    let embeddings_spread = spread(&embeddings);
    let steps = EMBEDDING_FINENESS.map(|fineness| embeddings_spread / fineness).to_vec();
    writer.add_coded(WORD_EMBEDDINGS, Layout::of_values(&embeddings, grades(vocabulary, &tokenizer, &texts), steps));

    let feedbacks = feedbacks(config, weights, layers, vocabulary, &texts)?;
    for (name, rows, width) in tensor_shapes(config, layers) {
        let values = weights.values(&name, rows, width)?;
        match place_of(&name, layers) {
            Some((input, factor)) => {
                let step = spread(&values) / (coding.block_fineness * factor);
                let codes = feedbacks[input].round(&values, step);
                writer.add_coded(&name, Layout::of_codes(&codes, vec![0; rows], vec![step]));
            }
            None => add_plainly(&mut writer, &name, &values, width),
        }
    }
    Ok(writer)
}

/// Model-written turns of chat. A pack's hashes rest on them, so they never change.
fn calibration_text(language: Language) -> &'static str {
    match language {
        Language::En => include_str!("calibration.en.txt"),
        Language::Ja => include_str!("calibration.ja.txt"),
    }
}

pub fn add_plainly(writer: &mut Writer, name: &str, values: &[f32], width: usize) {
    if is_tiny(values, width) {
        writer.add(name, values, width);
    } else {
        let steps = vec![spread(values) / PLAIN_FINENESS];
        writer.add_coded(name, Layout::of_values(values, vec![0; values.len() / width], steps));
    }
}

/// For a block's matrix: the number of its input among all the blocks' inputs, and its factor on the fineness.
fn place_of(name: &str, layers: usize) -> Option<(usize, f32)> {
    for layer in 0..layers {
        for (input, matrices) in MATRICES.iter().enumerate() {
            for (part, factor) in *matrices {
                if name == format!("encoder.layer.{layer}.{part}.weight") {
                    return Some((layer * MATRICES.len() + input, *factor));
                }
            }
        }
    }
    None
}

/// Runs the calibration text through the checkpoint.
fn feedbacks(
    config: &Config,
    weights: &CheckpointWeights,
    layers: usize,
    vocabulary: &Vocabulary,
    texts: &[Vec<u32>],
) -> Result<Vec<Feedback>> {
    let mut with_old_ids: Vec<Vec<u32>> = Vec::new();
    for ids in texts {
        with_old_ids.push(ids.iter().map(|&id| vocabulary.old_ids[id as usize] as u32).collect());
    }
    let slices: Vec<&[u32]> = with_old_ids.iter().map(Vec::as_slice).collect();
    let embedded = Embeddings::new(config, weights)?.embed(&slices);
    let lengths: Vec<usize> = texts.iter().map(Vec::len).collect();

    let mut feedbacks = Vec::new();
    let mut watch = |input: &[f32], width: usize| feedbacks.push(Feedback::new(input, width));
    Integer::new(config, weights, layers)?.forward_watched(embedded, &lengths, &mut watch);
    Ok(feedbacks)
}

fn grades(vocabulary: &Vocabulary, tokenizer: &Tokenizer, texts: &[Vec<u32>]) -> Vec<u8> {
    let mut counts: HashMap<u32, usize> = HashMap::new();
    for &id in texts.iter().flatten() {
        *counts.entry(id).or_default() += 1;
    }
    let mut grades = Vec::new();
    for (id, old_id) in (0..).zip(&vocabulary.old_ids) {
        let count = counts.get(&id).copied().unwrap_or(0);
        let grade = if count * 10 > texts.len() {
            Grade::Everywhere
        } else if count > 0 {
            Grade::Common
        } else if tokenizer.piece(id).starts_with("[unused") {
            Grade::Unused
        } else if vocabulary.unlikely.contains(old_id) {
            Grade::Unlikely
        } else {
            Grade::Ordinary
        };
        grades.push(grade as u8);
    }
    grades
}
