//! Cuts a job into slices of time, between which the worker hears of cancellations and other requests.

use std::cell::Cell;

use entrain_core::error::{Cause, Result};
use entrain_core::progress::Progress;
use js_sys::{Date, Function, Promise};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

/// How long a job may keep the worker from its other messages.
const SLICE_MILLISECONDS: f64 = 80.0;

pub struct Slices {
    pause: Function,
    pub done: Cell<usize>,
    pub total: Cell<usize>,
    last_pause: Cell<f64>,
}

impl Slices {
    pub fn new(pause: Function, total: usize) -> Self {
        Slices { pause, done: Cell::new(0), total: Cell::new(total), last_pause: Cell::new(0.0) }
    }
}

impl Progress for Slices {
    async fn advance(&self, steps: usize) -> Result<()> {
        self.done.set(self.done.get() + steps);
        if Date::now() - self.last_pause.get() > SLICE_MILLISECONDS {
            let pause =
                self.pause.call2(&JsValue::NULL, &(self.done.get() as f64).into(), &(self.total.get() as f64).into());
            JsFuture::from(Promise::from(pause.map_err(|_| Cause::Cancelled)?)).await.map_err(|_| Cause::Cancelled)?;
            self.last_pause.set(Date::now());
        }
        Ok(())
    }
}
