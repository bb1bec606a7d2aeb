//! Laying texts of different lengths out as one matrix of tokens.

use std::ops::Range;

/// A CPU batch is small enough to cancel between, and a GPU batch large enough to fill one.
const CPU_TOKENS: usize = 512;
pub const GPU_TOKENS: usize = 4096;

/// The GPU compiles kernels for each new shape, so lengths are rounded up to a few sizes.
pub fn bucket(length: usize) -> usize {
    length.next_power_of_two().max(8)
}

/// Batches for a GPU, each as full as it may be.
pub fn filled(lengths: &[usize], is_bucketed: bool) -> Vec<Range<usize>> {
    let mut batches = Vec::new();
    let mut start = 0;
    let mut tokens = 0;
    for (index, &length) in lengths.iter().enumerate() {
        let slots = if is_bucketed { bucket(length) } else { length };
        let is_full = tokens + slots > GPU_TOKENS;
        let is_other_size = is_bucketed && slots != bucket(lengths[start]);
        if index > start && (is_full || is_other_size) {
            batches.push(start..index);
            start = index;
            tokens = 0;
        }
        tokens += slots;
    }
    if start < lengths.len() {
        batches.push(start..lengths.len());
    }
    batches
}

/// Batches for the CPU, of about equal work, and as many for each thread.
pub fn even(lengths: &[usize], threads: usize) -> Vec<Range<usize>> {
    let total: usize = lengths.iter().sum();
    let count = total.div_ceil(CPU_TOKENS).next_multiple_of(threads) as u64;
    let mut before = 0;
    let mut batches: Vec<(u64, Range<usize>)> = Vec::new();
    for (index, &length) in lengths.iter().enumerate() {
        let share = (before + length / 2) as u64 * count / total as u64;
        before += length;
        match batches.last_mut() {
            Some((last, batch)) if *last == share => batch.end += 1,
            _ => batches.push((share, index..index + 1)),
        }
    }
    batches.into_iter().map(|(_, batch)| batch).collect()
}

/// Texts that take the same number of rows each, and so share one attention product.
pub struct Group {
    pub first_row: usize,
    pub slots: usize,
    pub lengths: Vec<usize>,
}

impl Group {
    /// On the CPU a text takes as many rows as it has tokens: nothing is padded.
    pub fn lay_out(lengths: &[usize], on_gpu: bool) -> Vec<Group> {
        let slots = |length: usize| if on_gpu { bucket(length) } else { length };
        let mut first_row = 0;
        let mut groups = Vec::new();
        for lengths in lengths.chunk_by(|&a, &b| slots(a) == slots(b)) {
            let group = Group { first_row, slots: slots(lengths[0]), lengths: lengths.to_vec() };
            first_row = group.rows().end;
            groups.push(group);
        }
        groups
    }

    pub fn rows(&self) -> Range<usize> {
        self.first_row..self.first_row + self.slots * self.lengths.len()
    }

    /// The rows of each text, without its padding.
    pub fn texts(&self) -> impl Iterator<Item = Range<usize>> {
        self.rows().step_by(self.slots).zip(&self.lengths).map(|(start, length)| start..start + length)
    }

    /// What to add to attention scores so that padding gets no weight; `None` without padding.
    pub fn padding_bias(&self) -> Option<Vec<f32>> {
        if self.lengths.iter().all(|&length| length == self.slots) {
            return None;
        }
        let mut bias = Vec::new();
        for &length in &self.lengths {
            for slot in 0..self.slots {
                bias.push(if slot < length { 0.0 } else { -1e9 });
            }
        }
        Some(bias)
    }
}
