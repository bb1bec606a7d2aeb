//! BERT with a memory of the texts that it has encoded.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;

use entrain_core::error::Result;
use entrain_core::progress::Progress;
use entrain_neural::bert::{Bert, Rows};
use lru::LruCache;

/// With a pack, 32 MB hold some 2,000 chat turns. A browser's tab has less room, and never gives any back.
const CACHE_BYTES: usize = if cfg!(target_arch = "wasm32") { 32 << 20 } else { 64 << 20 };

pub type SharedRows = Rc<Rows>;
/// A helper's output, or `None` if it failed.
pub type HelperOutput = Pin<Box<dyn Future<Output = Option<Vec<f32>>>>>;

/// Other threads that can run the model's blocks.
pub trait Helpers {
    /// How many can share work of this size.
    fn available(&self, tokens: usize) -> usize;
    /// Starts at once, and not only when it is awaited.
    fn forward(&self, helper: usize, embedded: Vec<f32>, lengths: Vec<usize>) -> HelperOutput;
}

pub struct Encoder {
    pub bert: Arc<Bert>,
    pub helpers: OnceCell<Box<dyn Helpers>>,
    cache: RefCell<LruCache<Vec<u32>, SharedRows>>,
    cached_bytes: Cell<usize>,
}

impl Encoder {
    pub fn new(bert: Arc<Bert>) -> Self {
        Encoder {
            bert,
            helpers: OnceCell::new(),
            cache: RefCell::new(LruCache::unbounded()),
            cached_bytes: Cell::new(0),
        }
    }

    /// Encodes the texts that are not in the cache, and adds them to it if `keep` is set.
    pub async fn encode(&self, texts: &[&[u32]], keep: bool, progress: &impl Progress) -> Result<Vec<SharedRows>> {
        let mut found: HashMap<&[u32], SharedRows> = HashMap::new();
        let mut missing: Vec<&[u32]> = Vec::new();
        for &ids in texts {
            if let Some(rows) = self.recall(ids) {
                found.insert(ids, rows);
            } else {
                missing.push(ids);
            }
        }
        missing.sort_by_key(|&ids| (ids.len(), ids));
        missing.dedup();

        let lengths: Vec<usize> = missing.iter().map(|ids| ids.len()).collect();
        let mut threads = 1;
        if let Some(helpers) = self.helpers.get() {
            threads += helpers.available(lengths.iter().sum());
        }
        for ranges in self.bert.network.batches(&lengths, threads).chunks(threads) {
            progress.advance(0).await?;
            let batches: Vec<&[&[u32]]> = ranges.iter().map(|range| &missing[range.clone()]).collect();
            let encoded = self.encode_side_by_side(&batches).await?;
            for (ids, rows) in batches.concat().into_iter().zip(encoded) {
                let rows = Rc::new(rows);
                if keep {
                    self.remember(ids, rows.clone());
                }
                found.insert(ids, rows);
            }
        }
        Ok(texts.iter().map(|ids| found[ids].clone()).collect())
    }

    /// The first batch runs here, and each of the others on a helper.
    async fn encode_side_by_side(&self, batches: &[&[&[u32]]]) -> Result<Vec<Rows>> {
        let network = &self.bert.network;
        let mut helper_outputs = Vec::new();
        if let Some(helpers) = self.helpers.get() {
            for (helper, texts) in batches[1..].iter().enumerate() {
                let lengths = texts.iter().map(|ids| ids.len()).collect();
                helper_outputs.push(helpers.forward(helper, network.embeddings.embed(texts), lengths));
            }
        }
        let mut rows = network.encode(batches[0]).await?;
        for (texts, output) in batches[1..].iter().zip(helper_outputs) {
            match output.await {
                Some(output) => rows.extend(network.unit_rows(&output, texts)?),
                None => rows.extend(network.encode(texts).await?),
            }
        }
        Ok(rows)
    }

    fn recall(&self, ids: &[u32]) -> Option<SharedRows> {
        let mut cache = self.cache.borrow_mut();
        // A GPU keeps a whole batch while any text of it is cached, so there the texts leave in the order they came.
        if self.bert.network.backend.is_gpu { cache.peek(ids).cloned() } else { cache.get(ids).cloned() }
    }

    fn remember(&self, ids: &[u32], rows: SharedRows) {
        let mut cache = self.cache.borrow_mut();
        let mut bytes = self.cached_bytes.get() + rows.byte_count();
        if let Some(replaced) = cache.put(ids.to_vec(), rows) {
            bytes -= replaced.byte_count();
        }
        while bytes > CACHE_BYTES
            && let Some((_, oldest)) = cache.pop_lru()
        {
            bytes -= oldest.byte_count();
        }
        self.cached_bytes.set(bytes);
    }
}
