//! BERT with a memory of the texts that it has encoded.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use lru::LruCache;

use crate::error::Result;
use crate::model::bert::{Bert, batches};
use crate::progress::Progress;

/// Some 2,500 chat turns with MiniLM.
const CACHE_BYTES: usize = 64 << 20;

/// A unit row for each token.
pub type Rows = Rc<[f32]>;

pub struct Encoder {
    pub bert: Arc<Bert>,
    cache: RefCell<LruCache<Vec<u32>, Rows>>,
    cached_bytes: Cell<usize>,
}

impl Encoder {
    pub fn new(bert: Arc<Bert>) -> Self {
        Encoder { bert, cache: RefCell::new(LruCache::unbounded()), cached_bytes: Cell::new(0) }
    }

    /// Encodes the texts that are not in the cache, and adds them to it if `keep` is set.
    pub async fn encode(&self, texts: &[&[u32]], keep: bool, progress: &impl Progress) -> Result<Vec<Rows>> {
        let cached = |&ids| Some((ids, self.cache.borrow_mut().get(ids)?.clone()));
        let mut found: HashMap<&[u32], Rows> = texts.iter().filter_map(cached).collect();
        let mut missing: Vec<&[u32]> = texts.iter().copied().filter(|ids| !found.contains_key(ids)).collect();
        missing.sort_by_key(|&ids| (ids.len(), ids));
        missing.dedup();

        let lengths: Vec<usize> = missing.iter().map(|ids| ids.len()).collect();
        for batch in batches(&lengths, self.bert.network.backend.is_gpu) {
            progress.advance(0).await?;
            for (&ids, rows) in missing[batch.clone()].iter().zip(self.bert.network.encode(&missing[batch]).await?) {
                let rows = Rows::from(rows);
                if keep {
                    self.remember(ids, rows.clone());
                }
                found.insert(ids, rows);
            }
        }
        Ok(texts.iter().map(|ids| found[ids].clone()).collect())
    }

    fn remember(&self, ids: &[u32], rows: Rows) {
        let mut cache = self.cache.borrow_mut();
        let mut bytes = self.cached_bytes.get() + size_of_val(&*rows);
        bytes -= cache.put(ids.to_vec(), rows).map_or(0, |replaced| size_of_val(&*replaced));
        while bytes > CACHE_BYTES
            && let Some((_, oldest)) = cache.pop_lru()
        {
            bytes -= size_of_val(&*oldest);
        }
        self.cached_bytes.set(bytes);
    }
}
