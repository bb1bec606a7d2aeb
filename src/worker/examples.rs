//! Example-based selection in the worker: keeping a fitted model's index between requests.

use std::cell::RefCell;
use std::rc::Rc;

use entrain_analysis::select::{Answer, Question};
use entrain_core::error::Result;
use entrain_core::progress::Progress;
use entrain_engine::select::Fitted;
use entrain_engine::select::Selector;
use entrain_models::vectors::Vectors;
use entrain_text::dictionary;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Clone)]
pub struct LoadedExamples {
    fitted: Rc<Fitted>,
    selector: Rc<RefCell<Option<Rc<Selector>>>>,
}

#[wasm_bindgen]
impl LoadedExamples {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8], name: &str) -> Result<LoadedExamples> {
        let fitted = Fitted::read(bytes).map_err(|error| error.in_file(name))?;
        Ok(LoadedExamples { fitted: Rc::new(fitted), selector: Rc::default() })
    }
}

impl LoadedExamples {
    /// The first question builds the index.
    pub(super) async fn answer(
        &self,
        question: &Question,
        vectors: Option<&Vectors>,
        progress: &impl Progress,
    ) -> Result<Answer> {
        let misses_before = dictionary::misses();
        let built = self.selector.borrow().clone();
        let selector = match built {
            Some(selector) => selector,
            None => Rc::new(Selector::open(self.fitted.clone(), vectors, progress).await?),
        };
        // An index that lacked the Japanese dictionary has the wrong words, and the job will be run again.
        if dictionary::misses() == misses_before {
            self.selector.replace(Some(selector.clone()));
        }
        selector.answer(question, vectors)
    }
}
