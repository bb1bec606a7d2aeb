//! ICU's dictionary of Japanese words. It is 2 MB, so WebAssembly leaves it out until a text needs it.

use std::cell::OnceCell;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use icu_collections::char16trie::Char16Trie;
use icu_provider::prelude::*;
use icu_segmenter::provider::{Baked, DictionaryBreakData, SegmenterDictionaryAutoV2, SegmenterLstmAutoV1};
use icu_segmenter::{WordSegmenter, WordSegmenterBorrowed};

static BUILT_IN: LazyLock<WordSegmenterBorrowed<'static>> =
    LazyLock::new(|| WordSegmenter::new_auto(Default::default()));
static MISSES: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static LOADED: OnceCell<WordSegmenter> = const { OnceCell::new() };
}

/// The length in bytes of ICU's first word.
pub(crate) fn first_word(text: &str) -> usize {
    if !cfg!(target_arch = "wasm32") {
        return first_word_by(*BUILT_IN, text);
    }
    LOADED.with(|loaded| match loaded.get() {
        Some(segmenter) => first_word_by(segmenter.as_borrowed(), text),
        None => {
            MISSES.fetch_add(1, Ordering::Relaxed);
            0
        }
    })
}

fn first_word_by(segmenter: WordSegmenterBorrowed, text: &str) -> usize {
    segmenter.segment_str(text).nth(1).unwrap_or(text.len())
}

/// How often the dictionary was needed before it was loaded. Work during which this grew has the wrong words.
pub fn misses() -> usize {
    MISSES.load(Ordering::Relaxed)
}

/// The file that `load` takes.
pub fn file() -> Vec<u8> {
    let id = DataIdentifierBorrowed::for_marker_attributes(DataMarkerAttributes::from_str_or_panic("cjdict"));
    let response: DataResponse<SegmenterDictionaryAutoV2> =
        Baked.load(DataRequest { id, ..DataRequest::default() }).expect("ICU has its dictionary");
    let DictionaryBreakData::Char16Trie(trie) = response.payload.get() else {
        unreachable!("ICU keeps this dictionary as a trie of UTF-16");
    };
    trie.data.as_bytes().to_vec()
}

pub fn load(file: &[u8]) {
    LOADED.with(|loaded| {
        loaded.get_or_init(|| segmenter_from(file));
    });
}

fn segmenter_from(file: &[u8]) -> WordSegmenter {
    let mut segmenter = WordSegmenter::new_for_non_complex_scripts(Default::default()).static_to_owned();
    segmenter.load_auto_unstable(&FileProvider(file)).expect("the provider gives no error");
    segmenter
}

struct FileProvider<'a>(&'a [u8]);

impl DataProvider<SegmenterDictionaryAutoV2> for FileProvider<'_> {
    fn load(&self, _: DataRequest) -> Result<DataResponse<SegmenterDictionaryAutoV2>, DataError> {
        let units = self.0.as_chunks().0.iter().map(|&unit| u16::from_le_bytes(unit)).collect();
        let payload = DataPayload::from_owned(DictionaryBreakData::Char16Trie(Char16Trie::new(units)));
        Ok(DataResponse { metadata: DataResponseMetadata::default(), payload })
    }
}

/// Only Japanese is given to the segmenter, so it needs no model for Thai and its neighbours.
impl DataProvider<SegmenterLstmAutoV1> for FileProvider<'_> {
    fn load(&self, _: DataRequest) -> Result<DataResponse<SegmenterLstmAutoV1>, DataError> {
        Err(DataErrorKind::IdentifierNotFound.into_error())
    }
}

#[cfg(test)]
mod tests {
    use entrain_core::language::Language;
    use entrain_core::script::Script;

    use super::*;

    #[test]
    fn the_file_gives_the_words_of_the_built_in_dictionary() {
        let loaded = segmenter_from(&file());
        let examples = Language::Ja.data().files.examples;
        for run in examples.split(|letter| Script::of(letter) != Some(Script::Japanese)) {
            let found: Vec<usize> = loaded.as_borrowed().segment_str(run).collect();
            assert_eq!(found, BUILT_IN.segment_str(run).collect::<Vec<_>>(), "{run}");
        }
        assert_eq!(first_word_by(loaded.as_borrowed(), "自転車屋に行く"), first_word("自転車屋に行く"));
    }
}
