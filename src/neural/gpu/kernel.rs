//! The list of kernels, and running one over tensors.

use burn::cubecl::prelude::{CubeCount, CubeDim, KernelId};
use burn::cubecl::server::KernelArguments;
use burn::tensor::Tensor;
use burn_wgpu::{CubeBackend, CubeTensor, KernelSource, SourceKernel, SourceTemplate};
use entrain_core::error::{DeviceFault, Result};

/// The threads of a workgroup, in every kernel.
pub const THREADS: usize = 64;
/// The values in a buffer of 128 MB, which every GPU lets a kernel use.
pub const MOST_VALUES: usize = 1 << 25;
/// A grid may have 65,535 workgroups along a side, so a long list is folded into lines of this many.
const GRID_WIDTH: usize = 1 << 15;

/// Each is described at the top of its file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kernel {
    Dense,
    Attend,
    Normalise,
    BestCosines,
    WeightedSums,
    MeanCosines,
    Distances,
    Prices,
}

impl KernelSource for Kernel {
    fn source(&self) -> SourceTemplate {
        let own = match self {
            Kernel::Dense => include_str!("wgsl/dense.wgsl"),
            Kernel::Attend => include_str!("wgsl/attend.wgsl"),
            Kernel::Normalise => include_str!("wgsl/normalise.wgsl"),
            Kernel::BestCosines => include_str!("wgsl/best_cosines.wgsl"),
            Kernel::WeightedSums => include_str!("wgsl/weighted_sums.wgsl"),
            Kernel::MeanCosines => include_str!("wgsl/mean_cosines.wgsl"),
            Kernel::Distances => include_str!("wgsl/distances.wgsl"),
            Kernel::Prices => include_str!("wgsl/prices.wgsl"),
        };
        SourceTemplate::new(include_str!("wgsl/common.wgsl")).add_template(own)
    }

    fn id(&self) -> KernelId {
        KernelId::new::<Kernel>().info(*self)
    }

    fn lang(&self) -> &'static str {
        "wgsl"
    }
}

impl Kernel {
    /// The kernel's bindings are `numbers`, then the inputs, then `result`, which it changes in place.
    /// The result must not be among the inputs.
    pub fn run(self, workgroups: usize, numbers: &[u32], inputs: &[&Tensor<1>], result: &Tensor<1>) -> Result<()> {
        if workgroups == 0 {
            return Ok(());
        }
        let result = on_gpu(result)?;
        let numbers = result.client.create_from_slice(bytemuck::cast_slice(numbers));
        let mut arguments = KernelArguments::new().with_buffer(numbers.binding());
        for input in inputs {
            arguments = arguments.with_buffer(on_gpu(input)?.handle.binding());
        }
        arguments = arguments.with_buffer(result.handle.binding());

        let grid = CubeCount::Static(workgroups.min(GRID_WIDTH) as u32, workgroups.div_ceil(GRID_WIDTH) as u32, 1);
        let kernel = SourceKernel::new(self, CubeDim::new_1d(THREADS as u32));
        result.client.launch(Box::new(kernel), grid, arguments);
        Ok(())
    }
}

fn on_gpu(tensor: &Tensor<1>) -> Result<CubeTensor> {
    let primitive = tensor.clone().try_into_primitive::<CubeBackend>();
    primitive.map_err(|mismatch| DeviceFault::Library { detail: format!("{mismatch:?}") }.into())
}
