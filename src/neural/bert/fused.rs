//! The encoder in our own WGSL, on burn's device: seven dispatches a block, and one read-back a batch.

use entrain_core::error::{Cause, DeviceFault, Error, Result};
use entrain_models::bert::Config;
use entrain_models::bert::Weights;
use entrain_models::bert::batch::GPU_TOKENS;
use entrain_models::bert::layer::{Dense, Layers, Norm};
use wgpu::util::{BufferInitDescriptor, DeviceExt};
use wgpu::{BindGroup, Buffer, BufferUsages, ComputePipeline};

/// The size of buffer that every GPU lets a kernel use.
const MAX_BUFFER_BYTES: usize = 128 << 20;
/// Rows and columns that one workgroup of `dense` covers, and rows for the other two kernels.
const TILE: [usize; 2] = [16, 128];
const GROUP_ROWS: usize = 32;

#[derive(Clone)]
pub struct Kernels {
    device: wgpu::Device,
    queue: wgpu::Queue,
    layout: wgpu::BindGroupLayout,
    dense: ComputePipeline,
    normalise: ComputePipeline,
    attend: ComputePipeline,
}

impl Kernels {
    pub fn new(device: wgpu::Device, queue: wgpu::Queue) -> Self {
        let entry = |binding: u32| wgpu::BindGroupLayoutEntry {
            binding,
            visibility: wgpu::ShaderStages::COMPUTE,
            ty: wgpu::BindingType::Buffer {
                ty: match binding {
                    0 => wgpu::BufferBindingType::Uniform,
                    _ => wgpu::BufferBindingType::Storage { read_only: binding < 4 },
                },
                has_dynamic_offset: false,
                min_binding_size: None,
            },
            count: None,
        };
        let entries = &[0, 1, 2, 3, 4].map(entry);
        let layout = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries });
        let shared = wgpu::PipelineLayoutDescriptor { bind_group_layouts: &[Some(&layout)], ..Default::default() };
        let (shared, module) =
            (device.create_pipeline_layout(&shared), device.create_shader_module(wgpu::include_wgsl!("fused.wgsl")));
        let [dense, normalise, attend] = ["dense", "normalise", "attend"].map(|name| {
            device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
                label: Some(name),
                layout: Some(&shared),
                module: &module,
                entry_point: Some(name),
                compilation_options: Default::default(),
                cache: None,
            })
        });
        Kernels { device, queue, layout, dense, normalise, attend }
    }

    fn empty(&self, values: usize, usage: BufferUsages) -> Buffer {
        let (size, usage) = (4 * values as u64, usage | BufferUsages::COPY_DST);
        self.device.create_buffer(&wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false })
    }

    fn filled(&self, values: &[f32]) -> Buffer {
        let buffer = self.empty(values.len(), BufferUsages::STORAGE);
        self.queue.write_buffer(&buffer, 0, bytemuck::cast_slice(values));
        buffer
    }
}

struct Dispatch {
    pipeline: ComputePipeline,
    bindings: BindGroup,
    /// The workgroups for a number of rows.
    grid: fn(usize, usize) -> [usize; 2],
    outputs: usize,
}

/// The buffers are as large as a batch can be, so that the whole pass is laid out once.
pub struct Fused {
    kernels: Kernels,
    pass: Vec<Dispatch>,
    batch: Buffer,
    hidden: Buffer,
}

fn capacity(config: &Config) -> usize {
    GPU_TOKENS.max(config.token_limit()).next_multiple_of(TILE[0])
}

fn widest(config: &Config) -> usize {
    config.intermediate_size.max(3 * config.hidden_size)
}

impl Fused {
    pub fn suits(config: &Config) -> bool {
        let rows =
            config.token_limit().clamp(GPU_TOKENS, MAX_BUFFER_BYTES).max(config.hidden_size).saturating_add(TILE[0]);
        config.suits_kernels()
            && config.hidden_size < 1 << 16
            && rows.saturating_mul(widest(config)) <= MAX_BUFFER_BYTES / 4
    }

    pub fn new(config: &Config, weights: &impl Weights, layers: usize, kernels: &Kernels) -> Result<Self> {
        let as_dense = |dense: Dense| {
            (kernels.filled(&[dense.transposed(), dense.bias.clone()].concat()), [dense.inputs, dense.bias.len()])
        };
        let as_norm = |norm: Norm| (kernels.filled(&[norm.scale, norm.shift].concat()), norm.epsilon as f32);
        let Layers { width, heads, first_norm, blocks } = Layers::read(config, weights, layers, (as_dense, as_norm))?;
        let rows =
            |width: usize| kernels.empty(capacity(config) * width, BufferUsages::STORAGE | BufferUsages::COPY_SRC);
        let (batch, hidden, attended, wide) = (rows(3), rows(width), rows(width), rows(widest(config)));

        let dispatch = |pipeline: &ComputePipeline,
                        grid,
                        [inputs, outputs]: [usize; 2],
                        (finish, epsilon): (u32, f32),
                        buffers: [&Buffer; 3]| {
            let step = [inputs as u32 / 4, outputs as u32 / 4, finish, epsilon.to_bits()];
            let step = BufferInitDescriptor {
                label: None,
                contents: bytemuck::cast_slice(&step),
                usage: BufferUsages::UNIFORM,
            };
            let step = kernels.device.create_buffer_init(&step);
            let bound = (0..).zip([&step, &batch].into_iter().chain(buffers));
            let entries: Vec<_> = bound
                .map(|(binding, buffer)| wgpu::BindGroupEntry { binding, resource: buffer.as_entire_binding() })
                .collect();
            let bindings = wgpu::BindGroupDescriptor { label: None, layout: &kernels.layout, entries: &entries };
            Dispatch {
                pipeline: pipeline.clone(),
                bindings: kernels.device.create_bind_group(&bindings),
                grid,
                outputs,
            }
        };
        let dense = |(weights, sizes): &(Buffer, [usize; 2]), finish: Finish, source, result| {
            let grid = |rows: usize, outputs: usize| [outputs.div_ceil(TILE[1]), rows.div_ceil(TILE[0])];
            dispatch(&kernels.dense, grid, *sizes, (finish as u32, 0.0), [weights, source, result])
        };
        let normalise = |(weights, epsilon): &(Buffer, f32)| {
            let grid = |rows: usize, _| [rows.div_ceil(GROUP_ROWS), 1];
            dispatch(&kernels.normalise, grid, [width, width], (0, *epsilon), [weights, &wide, &hidden])
        };
        let attend = || {
            let grid = |rows: usize, width: usize| [rows.div_ceil(GROUP_ROWS), width / 16];
            dispatch(&kernels.attend, grid, [width / heads, width], (0, 0.0), [&hidden, &wide, &attended])
        };
        let of_blocks = blocks.iter().flat_map(|block| {
            [
                dense(&block.project, Finish::Nothing, &hidden, &wide),
                attend(),
                dense(&block.attention_output, Finish::Add, &attended, &hidden),
                normalise(&block.attention_norm),
                dense(&block.widen, Finish::Gelu, &hidden, &wide),
                dense(&block.narrow, Finish::Add, &wide, &hidden),
                normalise(&block.output_norm),
            ]
        });
        let pass = [normalise(&first_norm)].into_iter().chain(of_blocks).collect();
        Ok(Fused { kernels: kernels.clone(), pass, batch, hidden })
    }

    /// Takes and gives a row for each token of texts of these lengths, with no padding.
    pub async fn forward(&self, embedded: &[f32], lengths: &[usize]) -> Result<Vec<f32>> {
        let (Kernels { device, queue, .. }, rows) = (&self.kernels, lengths.iter().sum::<usize>());
        let (mut batch, mut start) = (vec![[rows as u32, 0]], 0);
        for &length in lengths {
            batch.extend(std::iter::repeat_n([start, start + length as u32], length));
            start += length as u32;
        }
        queue.write_buffer(&self.batch, 0, bytemuck::cast_slice(&batch));
        queue.write_buffer(&self.hidden, 0, bytemuck::cast_slice(embedded));

        let mut commands = device.create_command_encoder(&Default::default());
        let mut pass = commands.begin_compute_pass(&Default::default());
        for Dispatch { pipeline, bindings, grid, outputs } in &self.pass {
            let [across, down] = grid(rows, *outputs);
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, bindings, &[]);
            pass.dispatch_workgroups(across as u32, down as u32, 1);
        }
        drop(pass);
        let readable = self.kernels.empty(embedded.len(), BufferUsages::MAP_READ);
        commands.copy_buffer_to_buffer(&self.hidden, 0, &readable, 0, readable.size());
        queue.submit([commands.finish()]);

        let (sender, mapped) = futures_channel::oneshot::channel();
        readable.map_async(wgpu::MapMode::Read, .., move |outcome| drop(sender.send(outcome)));
        // A browser polls by itself, and returns at once.
        device.poll(wgpu::PollType::wait_indefinitely()).map_err(Cause::device)?;
        mapped
            .await
            .map_err(|_| Error::from(DeviceFault::GpuLost))?
            .map_err(|_| Error::from(DeviceFault::GpuUnreadable))?;
        let values = bytemuck::pod_collect_to_vec(&readable.get_mapped_range(..).map_err(Cause::device)?);
        readable.destroy();
        Ok(values)
    }
}

/// As `fused.wgsl` numbers them.
enum Finish {
    Nothing,
    Gelu,
    Add,
}
