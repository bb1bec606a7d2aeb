//! The inner loops, compiled for each instruction set and chosen when they run. This is the only unsafe code.
//!
//! Integer sums are exact, and float sums have one fixed order with no fused multiply-add. So every
//! instruction set gives the same bits, and no row's result depends on the rows beside it.

#![allow(unsafe_code)]

mod attention;
mod isa;
mod product;
mod rounded;
mod rows;

pub use attention::attend;
pub use product::{Panels, best_products};
pub use rounded::Rounded;
pub use rows::{distances, gelu, normalise};

/// Floats are worked on this many at a time. The rows of an encoder must be a multiple of it.
pub const LANES: usize = 16;
type Floats = [f32; LANES];

#[inline(always)]
fn zip(a: Floats, b: Floats, combine: impl Fn(f32, f32) -> f32) -> Floats {
    let mut result = a;
    for lane in 0..LANES {
        result[lane] = combine(a[lane], b[lane]);
    }
    result
}

#[inline(always)]
fn reduce(lanes: Floats, combine: impl Fn(f32, f32) -> f32) -> f32 {
    let mut quarter = [0.0; 4];
    for lane in 0..4 {
        quarter[lane] = combine(combine(lanes[lane], lanes[lane + 8]), combine(lanes[lane + 4], lanes[lane + 12]));
    }
    combine(combine(quarter[0], quarter[2]), combine(quarter[1], quarter[3]))
}

/// One instruction, where `f32::max` is several because of NaN.
#[inline(always)]
fn larger(a: f32, b: f32) -> f32 {
    if a < b { b } else { a }
}

/// Adding this leaves the nearest whole number in the low bits.
const ROUNDER: f32 = 12_582_912.0;

#[cfg(test)]
mod tests;
