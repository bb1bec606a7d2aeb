//! Text to token ids, within the model's limit.

use std::ops::Range;

use entrain_core::error::{Damage, Error, Result, TokenizerFault};
use entrain_core::normalise::Normalised;
use entrain_core::script::Script;
use tokenizers::models::ModelWrapper;

use super::Checkpoint;

pub struct Tokenizer {
    inner: tokenizers::Tokenizer,
    /// `[CLS]` and `[SEP]`.
    pub special: [u32; 2],
    unknown: Option<u32>,
    /// Without the two special tokens.
    room: usize,
    /// An English model strips voicing marks as accents, and so cannot tell ビル from ヒル.
    reads_japanese: bool,
}

/// A text's tokens, all of them and without the special ones.
pub struct Tokens {
    pub ids: Vec<u32>,
    /// Bytes of the original text.
    pub ranges: Vec<Range<usize>>,
    pub known: usize,
    /// Whether most of the tokens that hold letters are unknown.
    pub is_foreign: bool,
}

fn unsupported(detail: impl ToString) -> Error {
    TokenizerFault::Library { detail: detail.to_string() }.into()
}

impl Tokenizer {
    pub fn read(bytes: &[u8], token_limit: usize) -> Result<Self> {
        Self::parse(bytes, token_limit).map_err(|error| error.in_file(Checkpoint::TOKENIZER))
    }

    fn parse(bytes: &[u8], token_limit: usize) -> Result<Self> {
        let mut inner =
            tokenizers::Tokenizer::from_bytes(bytes).map_err(|error| Damage::Library { detail: error.to_string() })?;
        // The file's own limits are for sentence embedding; ours is the model's position table.
        inner.with_padding(None).with_truncation(None).map_err(unsupported)?;
        let unknown = match inner.get_model() {
            ModelWrapper::WordPiece(model) => inner.token_to_id(&model.unk_token),
            ModelWrapper::Unigram(_) => inner.token_to_id("<unk>").or(inner.token_to_id("[UNK]")),
            ModelWrapper::BPE(_) => return Err(TokenizerFault::TokenizerModel { name: "BPE".to_owned() }.into()),
            ModelWrapper::WordLevel(_) => {
                return Err(TokenizerFault::TokenizerModel { name: "WordLevel".to_owned() }.into());
            }
        };
        let ids = |text: &str, special: bool| {
            inner.encode(text, special).map(|found| found.get_ids().to_vec()).map_err(unsupported)
        };
        let special = ids("", true)?.try_into().map_err(|_| Error::from(TokenizerFault::SpecialTokens))?;
        let reads_japanese = ids("ビル", false)? != ids("ヒル", false)?;
        Ok(Tokenizer { inner, special, unknown, room: token_limit - 2, reads_japanese })
    }

    pub fn highest_id(&self) -> u32 {
        self.inner.get_vocab(true).into_values().chain(self.special).max().unwrap_or(0)
    }

    pub fn piece(&self, id: u32) -> String {
        self.inner.id_to_token(id).unwrap_or_default()
    }

    pub fn is_unknown(&self, id: u32) -> bool {
        Some(id) == self.unknown
    }

    pub fn tokens(&self, original: &str) -> Result<Tokens> {
        self.tokens_of(original, false)
    }

    /// Raw text is not normalised first.
    pub fn tokens_of(&self, original: &str, is_raw: bool) -> Result<Tokens> {
        let normalised = if is_raw { Normalised::unchanged(original) } else { Normalised::new(original) };
        let encoding = self.inner.encode(normalised.text.as_str(), false).map_err(unsupported)?;
        let mut known = 0;
        let mut lettered = 0;
        let mut known_lettered = 0;
        for (&id, &(start, end)) in encoding.get_ids().iter().zip(encoding.get_offsets()) {
            let script = normalised.text.get(start..end).and_then(Script::main);
            let is_known = !self.is_unknown(id) && (self.reads_japanese || script != Some(Script::Japanese));
            if is_known {
                known += 1;
            }
            if script.is_some() {
                lettered += 1;
            }
            if is_known && script.is_some() {
                known_lettered += 1;
            }
        }
        let ranges = encoding.get_offsets().iter().map(|&(start, end)| normalised.original(start..end)).collect();
        Ok(Tokens { ids: encoding.get_ids().to_vec(), ranges, known, is_foreign: known_lettered * 2 < lettered })
    }

    /// The model's input for one turn, and whether its end was cut.
    pub fn single(&self, tokens: &Tokens) -> (Vec<u32>, bool) {
        let kept = &tokens.ids[..tokens.ids.len().min(self.room)];
        ([&self.special[..1], kept, &self.special[1..]].concat(), kept.len() < tokens.ids.len())
    }

    /// The model's input for turns joined by the separator, and whether its start was cut.
    pub fn joined<'a>(&self, newest_first: impl Iterator<Item = &'a Tokens>) -> (Vec<u32>, bool) {
        let [start, separator] = self.special;
        let mut backwards =
            newest_first.flat_map(|tokens| [separator].into_iter().chain(tokens.ids.iter().rev().copied()));
        let mut ids: Vec<u32> = backwards.by_ref().take(self.room + 1).chain([start]).collect();
        ids.reverse();
        (ids, backwards.next().is_some())
    }
}
