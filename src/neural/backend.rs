//! Where a network runs, and moving values there and back.

use burn::tensor::{Device, Tensor, TensorData};
use entrain_core::error::{Cause, DeviceFault, Result};

#[derive(Clone)]
pub struct Backend {
    pub(super) device: Device,
    pub is_gpu: bool,
    #[cfg(feature = "gpu")]
    pub(super) kernels: Option<super::bert::Kernels>,
}

impl Backend {
    pub fn cpu() -> Self {
        Backend {
            device: Device::flex(),
            is_gpu: false,
            #[cfg(feature = "gpu")]
            kernels: None,
        }
    }

    /// A GPU that has passed the self-check. A software adapter is slower than the CPU path, so it is
    /// taken only when `accept_software` insists.
    #[cfg(feature = "gpu")]
    pub async fn gpu(accept_software: bool) -> Result<Self> {
        let (device, burn_wgpu::WgpuSetup { adapter, device: raw, queue, .. }) =
            Device::wgpu_options().init_with_setup_async().await.map_err(Cause::device)?;
        if !accept_software && adapter.get_info().device_type == wgpu::DeviceType::Cpu {
            return Err(DeviceFault::SoftwareAdapter.into());
        }
        let backend = Backend { device, is_gpu: true, kernels: Some(super::bert::Kernels::new(raw, queue)) };
        super::bert::self_check(&backend, false).await?;
        Ok(backend)
    }

    #[cfg(not(feature = "gpu"))]
    pub async fn gpu(_accept_software: bool) -> Result<Self> {
        Err(DeviceFault::NoGpuBuild.into())
    }

    pub fn name(&self) -> &'static str {
        if self.is_gpu { "gpu" } else { "cpu" }
    }
}

pub fn upload<const D: usize>(values: Vec<f32>, shape: [usize; D], device: &Device) -> Tensor<D> {
    Tensor::from_data(TensorData::new(values, shape), device)
}

/// A browser's GPU can only be read asynchronously.
pub async fn download<const D: usize>(tensor: Tensor<D>) -> Result<Vec<f32>> {
    tensor.into_data_async().await.map_err(Cause::device)?.try_into_vec().map_err(Cause::device)
}
