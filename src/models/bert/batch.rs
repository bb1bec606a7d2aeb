//! Laying texts of different lengths out as one matrix of tokens.

use std::ops::Range;

/// A CPU batch is small enough to cancel between, and a GPU batch large enough to fill one.
const CPU_TOKENS: usize = 512;
pub const GPU_TOKENS: usize = 4096;

/// Batches for a GPU, each as full as it may be.
pub fn filled(lengths: &[usize]) -> Vec<Range<usize>> {
    let mut batches = Vec::new();
    let mut start = 0;
    let mut tokens = 0;
    for (index, &length) in lengths.iter().enumerate() {
        if index > start && tokens + length > GPU_TOKENS {
            batches.push(start..index);
            start = index;
            tokens = 0;
        }
        tokens += length;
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

/// Neighbouring texts of one length, which share one attention product.
pub struct Group {
    pub first_row: usize,
    pub texts: usize,
    pub length: usize,
}

impl Group {
    pub fn lay_out(lengths: &[usize]) -> Vec<Group> {
        let mut first_row = 0;
        let mut groups = Vec::new();
        for run in lengths.chunk_by(|a, b| a == b) {
            groups.push(Group { first_row, texts: run.len(), length: run[0] });
            first_row += run.len() * run[0];
        }
        groups
    }
}
