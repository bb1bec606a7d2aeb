//! The worker's scores, with each row left as a JavaScript object until it is wanted. A long dialogue has too many to
//! read at once.

use std::marker::PhantomData;
use std::rc::Rc;

use entrain_analysis::measure::Measure;
use entrain_analysis::report::{SpeakerRow, TurnRow};
use entrain_core::notice::Message;
use entrain_protocol::Scored;
use js_sys::Array;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::client::{Call, from_js};
use crate::job::{Job, use_job_read_by};

#[wasm_bindgen(raw_module = "./page/series.js")]
extern "C" {
    #[wasm_bindgen(js_name = scoresOf)]
    fn scores_of(rows: &Array, measure: &str) -> Vec<f64>;
    #[wasm_bindgen(js_name = bandsOf)]
    fn bands_of(rows: &Array, measure: &str) -> Vec<f64>;
}

/// A [`Scored`].
#[derive(Deserialize)]
pub struct HeldScores {
    pub reports: Vec<HeldReport>,
    pub notices: Vec<Message>,
}

#[derive(Deserialize)]
pub struct HeldReport {
    pub turns: Held<TurnRow>,
    pub speakers: Held<SpeakerRow>,
}

/// A list of `T`.
#[derive(Clone, Deserialize)]
#[serde(transparent)]
pub struct Held<T> {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    rows: Array,
    #[serde(skip)]
    row_type: PhantomData<T>,
}

impl<T: DeserializeOwned + Clone> Held<T> {
    pub fn len(&self) -> usize {
        self.rows.length() as usize
    }

    pub fn get(&self, place: usize) -> Result<T, Message> {
        from_js(self.rows.get(place as u32)).map(Rc::unwrap_or_clone)
    }

    pub fn iter(&self) -> impl Iterator<Item = Result<T, Message>> {
        (0..self.len()).map(|place| self.get(place))
    }
}

impl Held<TurnRow> {
    /// For each turn, or for none if these rows lack the measure. A turn without a score has `NaN`.
    pub fn scores(&self, measure: Measure) -> Vec<f64> {
        scores_of(&self.rows, measure.id())
    }

    /// The low and then the high chance level, in the manner of `scores`.
    pub fn bands(&self, measure: Measure) -> Vec<f64> {
        bands_of(&self.rows, measure.id())
    }
}

#[hook]
pub fn use_held_scores(call: Option<Call<Scored>>) -> Job<HeldScores> {
    use_job_read_by(call, from_js)
}
