//! Where a network runs, and moving values there and back.

use burn::tensor::{Device, Tensor, TensorData};
use entrain_core::error::{Cause, Result};

#[derive(Clone)]
pub struct Backend {
    #[cfg_attr(not(feature = "gpu"), expect(dead_code))]
    pub(crate) device: Device,
    pub is_gpu: bool,
}

impl Backend {
    pub fn cpu() -> Self {
        Backend { device: Device::flex(), is_gpu: false }
    }

    /// A GPU that has passed the self-check.
    #[cfg(feature = "gpu")]
    pub async fn gpu() -> Result<Self> {
        let device = Device::wgpu_options().init_async().await.map_err(Cause::device)?;
        let backend = Backend { device, is_gpu: true };
        crate::gpu::self_check(&backend).await?;
        Ok(backend)
    }

    #[cfg(not(feature = "gpu"))]
    pub async fn gpu() -> Result<Self> {
        Err(entrain_core::error::DeviceFault::NoGpuBuild.into())
    }

    pub fn name(&self) -> &'static str {
        if self.is_gpu { "gpu" } else { "cpu" }
    }
}

pub fn upload<const D: usize>(values: Vec<f32>, shape: [usize; D], device: &Device) -> Tensor<D> {
    Tensor::from_data(TensorData::new(values, shape), device)
}

#[cfg(feature = "gpu")]
pub fn upload_flat(values: Vec<f32>, device: &Device) -> Tensor<1> {
    let shape = [values.len()];
    upload(values, shape, device)
}

/// A browser's GPU can only be read asynchronously.
pub async fn download<const D: usize>(tensor: Tensor<D>) -> Result<Vec<f32>> {
    tensor.into_data_async().await.map_err(Cause::device)?.try_into_vec().map_err(Cause::device)
}
