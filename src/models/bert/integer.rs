//! The encoder on the CPU's integer kernels, for packs.

use entrain_core::error::Result;
use entrain_kernels::{self as kernels, Panels, Rounded};
use serde::{Deserialize, Serialize};

use super::config::Config;
use super::layer::{Dense, Layers, Norm};
use super::weights::Weights;

#[derive(Serialize, Deserialize)]
pub struct Integer(Layers<Panels, Norm>);

impl Integer {
    pub fn new(config: &Config, weights: &impl Weights, layers: usize) -> Result<Self> {
        let panels = |dense: Dense| Panels::new(&Rounded::new(&dense.weight, dense.inputs), &dense.bias);
        Layers::read(config, weights, layers, (panels, std::convert::identity)).map(Integer)
    }

    /// Takes and gives a row for each token of texts of these lengths, with no padding.
    pub fn forward(&self, hidden: Vec<f32>, lengths: &[usize]) -> Vec<f32> {
        self.forward_watched(hidden, lengths, &mut |_, _| {})
    }

    /// Shows `watch` the input of each product in turn, and the width of its rows.
    pub fn forward_watched(
        &self,
        mut hidden: Vec<f32>,
        lengths: &[usize],
        watch: &mut dyn FnMut(&[f32], usize),
    ) -> Vec<f32> {
        let Layers { width, heads, first_norm, blocks } = &self.0;
        let normalise = |rows: &mut [f32], added: &[f32], norm: &Norm| {
            kernels::normalise(rows, added, &norm.scale, &norm.shift, norm.epsilon as f32)
        };
        let mut rounded = Rounded::default();
        let mut dense = |panels: &Panels, rows: &[f32], result: &mut Vec<f32>| {
            watch(rows, panels.inputs());
            rounded.fill(rows, panels.inputs());
            panels.multiply(&rounded, result);
        };
        let mut projected = Vec::new();
        let mut widened = Vec::new();
        let mut added = Vec::new();
        let mut attended = vec![0.0; hidden.len()];

        normalise(&mut hidden, &[], first_norm);
        for block in blocks {
            dense(&block.project, &hidden, &mut projected);
            let mut start = 0;
            for size in lengths.iter().map(|length| length * width) {
                kernels::attend(&projected[3 * start..][..3 * size], *width, *heads, &mut attended[start..][..size]);
                start += size;
            }
            dense(&block.attention_output, &attended, &mut added);
            normalise(&mut hidden, &added, &block.attention_norm);
            dense(&block.widen, &hidden, &mut widened);
            kernels::gelu(&mut widened);
            dense(&block.narrow, &widened, &mut added);
            normalise(&mut hidden, &added, &block.output_norm);
        }
        hidden
    }
}
