//! BERT with a memory of the texts that it has encoded.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;

use entrain_core::error::Result;
use entrain_core::progress::Progress;
use entrain_neural::bert::Bert;
use lru::LruCache;

/// With a pack, 32 MB hold some 2,000 chat turns. A browser's tab has less room, and never gives any back.
const CACHE_BYTES: usize = if cfg!(target_arch = "wasm32") { 32 << 20 } else { 64 << 20 };

pub type Rows = Rc<entrain_neural::bert::Rows>;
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
    cache: RefCell<LruCache<Vec<u32>, Rows>>,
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
    pub async fn encode(&self, texts: &[&[u32]], keep: bool, progress: &impl Progress) -> Result<Vec<Rows>> {
        let cached = |&ids| Some((ids, self.cache.borrow_mut().get(ids)?.clone()));
        let mut found: HashMap<&[u32], Rows> = texts.iter().filter_map(cached).collect();
        let mut missing: Vec<&[u32]> = texts.iter().copied().filter(|ids| !found.contains_key(ids)).collect();
        missing.sort_by_key(|&ids| (ids.len(), ids));
        missing.dedup();

        let lengths: Vec<usize> = missing.iter().map(|ids| ids.len()).collect();
        let hands = 1 + self.helpers.get().map_or(0, |helpers| helpers.available(lengths.iter().sum()));
        for round in self.bert.network.batches(&lengths, hands).chunks(hands) {
            progress.advance(0).await?;
            let round: Vec<&[&[u32]]> = round.iter().map(|batch| &missing[batch.clone()]).collect();
            for (&ids, rows) in round.iter().copied().flatten().zip(self.together(&round).await?) {
                let rows = Rows::from(rows);
                if keep {
                    self.remember(ids, rows.clone());
                }
                found.insert(ids, rows);
            }
        }
        Ok(texts.iter().map(|ids| found[ids].clone()).collect())
    }

    /// The first batch runs here, and each of the others on a helper.
    async fn together(&self, batches: &[&[&[u32]]]) -> Result<Vec<entrain_neural::bert::Rows>> {
        let network = &self.bert.network;
        let lend = |(helper, texts): (usize, &&[&[u32]])| {
            Some(self.helpers.get()?.forward(helper, network.embed(texts), texts.iter().map(|ids| ids.len()).collect()))
        };
        let lent: Vec<HelperOutput> = batches[1..].iter().enumerate().filter_map(lend).collect();
        let mut rows = network.encode(batches[0]).await?;
        for (texts, lent) in batches[1..].iter().zip(lent) {
            rows.extend(match lent.await {
                Some(output) => network.unit_rows(&output, texts)?,
                None => network.encode(texts).await?,
            });
        }
        Ok(rows)
    }

    fn remember(&self, ids: &[u32], rows: Rows) {
        let mut cache = self.cache.borrow_mut();
        let mut bytes = self.cached_bytes.get() + rows.byte_count();
        bytes -= cache.put(ids.to_vec(), rows).map_or(0, |replaced| replaced.byte_count());
        while bytes > CACHE_BYTES
            && let Some((_, oldest)) = cache.pop_lru()
        {
            bytes -= oldest.byte_count();
        }
        self.cached_bytes.set(bytes);
    }
}
