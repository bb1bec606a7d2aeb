//! Our own WGSL kernels, as operations on burn's tensors. No kernel depends on a size, so each is compiled once.

mod encoder;
mod kernel;
mod matching;
mod self_check;
mod words;

pub use encoder::{DeviceRows, GpuEncoder};
pub use matching::match_pairs;
pub use self_check::self_check;
pub use words::{least_distances, mean_cosines};
