//! The judge's way to the network from the page, and its memory of answers.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use entrain_analysis::judge::{Failure, HttpClient, Response, TIMEOUT_SECONDS};
use entrain_core::error::Result;
use wasm_bindgen::prelude::*;

use crate::browser;

/// Before each request's hash in local storage, whose value is its score. Another layout needs another name.
const STORED: &str = "entrain-judge-1:";

#[wasm_bindgen(raw_module = "./page/network.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn post(url: &str, key: &str, body: &str, seconds: u32) -> std::result::Result<JsValue, JsValue>;
    async fn pause(seconds: f64);
}

pub struct BrowserClient {
    pub key: String,
    /// An answer that is on its way when this is set is still kept.
    pub is_stopped: Rc<Cell<bool>>,
    /// Serves where storage is full or shut off.
    pub answers: Rc<RefCell<HashMap<String, f64>>>,
}

fn storage() -> Option<web_sys::Storage> {
    browser::window().local_storage().ok()?
}

impl HttpClient for BrowserClient {
    async fn post(&self, url: &str, body: &str) -> std::result::Result<Response, (Failure, String)> {
        if self.is_stopped.get() {
            return Err((Failure::Unreachable, String::new()));
        }
        let response = post(url, self.key.trim(), body, TIMEOUT_SECONDS).await.map_err(|thrown| {
            let error: js_sys::Error = thrown.unchecked_into();
            (
                if error.name() == "TimeoutError" { Failure::TimedOut } else { Failure::Unreachable },
                error.message().into(),
            )
        })?;
        serde_wasm_bindgen::from_value(response).map_err(|error| (Failure::ServerError, error.to_string()))
    }

    async fn wait(&self, seconds: f64) {
        if !self.is_stopped.get() {
            pause(seconds).await;
        }
    }

    fn recall(&self, key: &str) -> Option<f64> {
        self.answers
            .borrow()
            .get(key)
            .copied()
            .or_else(|| storage()?.get_item(&format!("{STORED}{key}")).ok()??.parse().ok())
    }

    fn remember(&self, key: &str, score: f64) -> Result<()> {
        self.answers.borrow_mut().insert(key.to_owned(), score);
        storage().map(|storage| storage.set_item(&format!("{STORED}{key}"), &score.to_string()));
        Ok(())
    }
}
