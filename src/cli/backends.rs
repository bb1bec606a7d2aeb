//! Choosing the backend for each kind of model. `auto` times both once, and keeps the times in the cache.

use std::cell::OnceCell;
use std::time::Instant;
use std::{fs, thread};

use entrain_core::error::Result;
use entrain_core::locale::Locale;
use entrain_core::model_kind::ModelKind;
use entrain_core::say;
use entrain_neural::backend::Backend;
use entrain_neural::speed::Speed;
use serde::{Deserialize, Serialize};

use super::{files, hub, output};

/// Another layout needs another name.
const TIMES_FILE: &str = "backends-1.json";

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Choice {
    /// Whichever is faster for the job, by a trial that is made once
    Auto,
    Cpu,
    Gpu,
}

#[derive(Serialize, Deserialize)]
struct Times {
    cpu: Speed,
    /// `None` where there is no GPU that works.
    gpu: Option<Speed>,
    gpu_start_milliseconds: f64,
}

pub struct Backends {
    choice: Choice,
    gpu: OnceCell<Option<Backend>>,
    times: OnceCell<Option<Times>>,
}

impl Backends {
    pub fn new(choice: Choice) -> Self {
        Backends { choice, gpu: OnceCell::new(), times: OnceCell::new() }
    }

    /// For a job of this many characters.
    pub fn choose(&self, kind: ModelKind, characters: usize) -> Backend {
        let wants_gpu = match self.choice {
            Choice::Cpu => false,
            Choice::Gpu => true,
            Choice::Auto => cfg!(feature = "gpu") && self.is_gpu_faster(kind, characters),
        };
        match wants_gpu {
            true => self.gpu().cloned().unwrap_or_else(Backend::cpu),
            false => Backend::cpu(),
        }
    }

    fn gpu(&self) -> Option<&Backend> {
        let open = || match pollster::block_on(Backend::gpu()) {
            Ok(gpu) => Some(gpu),
            Err(error) => {
                if self.choice == Choice::Gpu {
                    output::warn_that(say!(Locale::En, "using-cpu", cause = error.cause.to_string()));
                }
                None
            }
        };
        self.gpu.get_or_init(open).as_ref()
    }

    /// The CPU is credited with all its cores, and the GPU is charged for starting.
    fn is_gpu_faster(&self, kind: ModelKind, characters: usize) -> bool {
        let times = self.times.get_or_init(|| self.kept_or_new_times().ok());
        let Some(Times { cpu, gpu: Some(gpu), gpu_start_milliseconds }) = times else { return false };
        let cores = thread::available_parallelism().map_or(1, |cores| cores.get()) as f64;
        let start = if self.gpu.get().is_some() { 0.0 } else { *gpu_start_milliseconds };
        start + gpu.of(kind) * (characters as f64) < cpu.of(kind) * characters as f64 / cores
    }

    fn kept_or_new_times(&self) -> Result<Times> {
        let path = hub::cache()?.join(TIMES_FILE);
        if let Some(times) = fs::read(&path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()) {
            return Ok(times);
        }
        // A trial whose result cannot be kept would be paid for on every run.
        files::check_output(&path, &[])?;
        let start = Instant::now();
        let now = || start.elapsed().as_secs_f64() * 1e3;
        let gpu = self.gpu();
        let times = Times {
            gpu_start_milliseconds: now(),
            gpu: gpu.and_then(|gpu| pollster::block_on(gpu.time(&now)).ok()),
            cpu: pollster::block_on(Backend::cpu().time(&now))?,
        };
        files::write(&path, &serde_json::to_vec_pretty(&times)?)?;
        Ok(times)
    }
}
