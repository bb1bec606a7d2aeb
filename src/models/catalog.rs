//! The packs that have names. A released entry never changes: a better pack gets a new version below it.

use entrain_core::digest::{self, FileRecord};
use entrain_core::error::{Cause, Result, Setting};
use entrain_core::language::Language;
use entrain_core::signature::{Key, Signature};

use super::pack::MANIFEST;
use super::vectors::coded_copy;

/// A file's size in bytes, and its SHA-256.
type Pinned = (usize, &'static str);

pub struct Pack {
    pub name: &'static str,
    pub language: Language,
    pub recipe: Recipe<'static>,
    /// The manifest holds the hashes of the other files, so this pins the whole BERT pack.
    manifest: Pinned,
    /// How many blocks the checkpoint has.
    pub all_layers: usize,
    /// The blocks past the recipe's. Only the balanced method needs them, so the first packs have none.
    last_layers: Option<Pinned>,
    /// The file in `models/` that its vectors are, or are a coded copy of.
    pub trained_vectors: &'static str,
    vectors: Pinned,
    /// Whether a word that the vectors lack gets a vector from its spelling.
    pub spells_unknown_words: bool,
    /// Of `lid_wmd`, then of `lid_bert`.
    predictors: [Pinned; 2],
    /// Medians over the training corpus with the default settings; `docs/evaluation.md` has the method.
    pub median_lid_wmd: f64,
    pub median_lid_bert: f64,
}

/// How a BERT pack is made.
#[derive(Clone, Copy)]
pub struct Recipe<'a> {
    pub source: &'a str,
    pub revision: &'a str,
    pub layers: Option<usize>,
    pub precision: Precision,
    /// Keeps only the pieces that Japanese chat needs.
    pub japanese_only: bool,
}

#[derive(Clone, Copy)]
pub enum Precision {
    /// This many bits for the word embeddings, and 8 for the blocks.
    EmbeddingBits(usize),
    Coded(Coding),
}

#[derive(Clone, Copy)]
pub struct Coding {
    /// How many steps make up the spread of a block's weights.
    pub block_fineness: f32,
    /// The language of the text whose activations guide the rounding.
    pub calibration: Language,
}

const ENGLISH_RECIPE: Recipe = Recipe {
    source: "sentence-transformers/all-MiniLM-L6-v2",
    revision: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    layers: Some(4),
    precision: Precision::EmbeddingBits(7),
    japanese_only: false,
};

const JAPANESE_RECIPE: Recipe = Recipe {
    source: "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    revision: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    layers: Some(4),
    precision: Precision::EmbeddingBits(6),
    japanese_only: true,
};

/// Each language's newest comes last.
pub const PACKS: [Pack; 4] = [
    Pack {
        name: "en@1",
        language: Language::En,
        recipe: ENGLISH_RECIPE,
        manifest: (631, "1c1b13e8aee9ac2a423c62786fe155448dafa1a090da61608c993bfacce7e1a7"),
        all_layers: 6,
        last_layers: None,
        trained_vectors: "en@1.vectors",
        vectors: (3_737_648, "09a278f98d48dc9f68cd0b98a13908d2a52ad166a95cb8949665726700f92d2f"),
        spells_unknown_words: false,
        predictors: [
            (433_280, "a4c118fea246fc6fadadf2443d8524245e3a6d3e7196818fd9f782097aad8826"),
            (433_272, "a2b1819b3d70bbf11c5f773d76a64f5591b92e3165c8fdd0bec50c2a706f082e"),
        ],
        median_lid_wmd: 0.901,
        median_lid_bert: 0.493,
    },
    Pack {
        name: "ja@1",
        language: Language::Ja,
        recipe: JAPANESE_RECIPE,
        manifest: (653, "67a8b7f8bc8982df2960bd2aa730d295debe07da850ab5d6c781fc040ac7a8eb"),
        all_layers: 12,
        last_layers: None,
        trained_vectors: "ja@1.vectors",
        vectors: (3_748_004, "130f5c29df5b2b1ee156cab491d0c920e3b1fdc5c543f1790ea434fa1d4ed2d7"),
        spells_unknown_words: false,
        predictors: [
            (442_992, "f4e028811d245206571c652121ffdeb2e431dc1fc31bcbdcbb0b44153b22f353"),
            (444_064, "4f43fc6cb79c4ac8bef81fe16d4c5e7c21b580c34f5d3919d9b85b20e68356c4"),
        ],
        median_lid_wmd: 1.044,
        median_lid_bert: 0.558,
    },
    Pack {
        name: "en@2",
        language: Language::En,
        recipe: Recipe {
            precision: Precision::Coded(Coding { block_fineness: 16.5, calibration: Language::En }),
            ..ENGLISH_RECIPE
        },
        manifest: (631, "2e885602ac4440ad1f961942ceef5aefccff395f0a537dae53b7ccdb19b9f7cf"),
        all_layers: 6,
        last_layers: Some((2_898_148, "af30bee215aff5175bc82e29ab6d1f088c20054e5a9e7397c9c34d82fa496c37")),
        trained_vectors: "en@1.vectors",
        vectors: (1_894_942, "b7158d6ec47e8e1c5c60de48b56f6690cad0dc3aa244708ed7617362cea6bb8b"),
        spells_unknown_words: true,
        predictors: [
            (433_280, "fb23e2657e5d385a3ffc356149bebd6ce086be28e2102941542094473e91dcb3"),
            (433_272, "a138eea30fdacc3f710e79e90150896cce6e63ac1ba156d5aa9bde08c5224ceb"),
        ],
        median_lid_wmd: 0.903,
        median_lid_bert: 0.494,
    },
    Pack {
        name: "ja@2",
        language: Language::Ja,
        recipe: Recipe {
            precision: Precision::Coded(Coding { block_fineness: 12.0, calibration: Language::Ja }),
            ..JAPANESE_RECIPE
        },
        manifest: (653, "d257c8b730e5491b4741fab1f572bf4550ee291da82a3ecc57ba97c210ce656c"),
        all_layers: 12,
        last_layers: Some((11_632_878, "5aea1ebd1100174375cd7ae2fe68085052231b740a6a21dbb1ebe415fa7dd07c")),
        trained_vectors: "ja@1.vectors",
        vectors: (1_928_819, "000c40555f46bcdb863a7450e264c9be8b0c0f1bbc9ecf341a759e97a2f83d9c"),
        spells_unknown_words: true,
        predictors: [
            (442_992, "1d9f0731ca352e7cb395933e5b05db009f984c4b97f83e61cf158d773cb57526"),
            (444_064, "3d5f481b92efa375483d770cfc4469f1336a99fdfb66b6a8725f5ef6ab5ef6c2"),
        ],
        median_lid_wmd: 1.046,
        median_lid_bert: 0.558,
    },
];

/// The word splitter's dictionary, which only the workers fetch.
pub fn dictionary_record() -> FileRecord {
    let sha256 = "937aa803b38b70ae56b7ae465f793b990eb47f58c6796a46cd9fbe74c1b6b76d".to_owned();
    FileRecord { name: "japanese@1.dictionary".to_owned(), bytes: 2_007_110, sha256 }
}

/// Whether two signatures name the same models, or versions of one pack. Those score so nearly alike that what was
/// learned under one serves under another.
pub fn have_like_models(first: &Signature, second: &Signature) -> bool {
    without_versions(first).is_same_but_for_names(&without_versions(second))
}

fn without_versions(signature: &Signature) -> Signature {
    let mut general = signature.clone();
    for pack in &PACKS {
        if signature.get(Key::Vectors).is_some_and(|label| pack.has_vectors(label)) {
            general = general.with(Key::Vectors, pack.language.code());
        }
        if signature.get(Key::Model).is_some_and(|label| label == pack.model_label()) {
            general = general.with(Key::Model, pack.language.code());
        }
    }
    general
}

impl Pack {
    /// `en` is the newest English version and `en@1` that one. `None` for what is no pack's name at all.
    pub fn find(name: &str) -> Result<Option<&'static Pack>> {
        let newest = |code: &str| PACKS.iter().rfind(|pack| pack.language.code().eq_ignore_ascii_case(code));
        let Some((code, number)) = name.split_once('@') else { return Ok(newest(name)) };
        if newest(code).is_none() || number.parse::<u32>().is_err() {
            return Ok(None);
        }
        if let Some(pack) = PACKS.iter().find(|pack| pack.name.eq_ignore_ascii_case(name)) {
            return Ok(Some(pack));
        }
        let known = PACKS.map(|pack| pack.name).join(", ");
        Err(Cause::UnknownPack { name: name.to_owned(), known }.into())
    }

    pub fn newest(language: Language) -> &'static Pack {
        PACKS.iter().rfind(|pack| pack.language == language).expect("every language has a pack")
    }

    pub fn manifest_record(&self) -> FileRecord {
        FileRecord { name: MANIFEST.to_owned(), bytes: self.manifest.0, sha256: self.manifest.1.to_owned() }
    }

    /// It lies in the pack's folder, but not in the manifest, so that only reranking fetches it.
    pub fn last_layers_record(&self) -> Result<FileRecord> {
        let (bytes, sha256) = self.last_layers.ok_or(Setting::ModelNotLoaded)?;
        Ok(FileRecord { name: "last-layers.safetensors".to_owned(), bytes, sha256: sha256.to_owned() })
    }

    pub fn has_last_layers(&self) -> bool {
        self.last_layers.is_some()
    }

    /// Takes the content of [`Pack::trained_vectors`].
    pub fn vectors_file(&self, trained: &[u8]) -> Result<Vec<u8>> {
        let record = self.vectors_record();
        let file = if record.name == self.trained_vectors { trained.to_vec() } else { coded_copy(trained)? };
        record.check(&file)?;
        Ok(file)
    }

    pub fn vectors_record(&self) -> FileRecord {
        FileRecord { name: format!("{}.vectors", self.name), bytes: self.vectors.0, sha256: self.vectors.1.to_owned() }
    }

    pub fn predictor_record(&self, measure: &str) -> FileRecord {
        let [of_wmd, of_bert] = self.predictors;
        let (bytes, sha256) = if measure == "lid_bert" { of_bert } else { of_wmd };
        FileRecord { name: format!("{}.{measure}.predictor", self.name), bytes, sha256: sha256.to_owned() }
    }

    /// Whether these are its vectors, under any name.
    pub fn has_vectors(&self, label: &str) -> bool {
        label.ends_with(&digest::labelled("", self.vectors.1))
    }

    /// Of the BERT with its last layers.
    pub fn whole_model_label(&self) -> Result<String> {
        let hashes = [self.manifest.1, &self.last_layers_record()?.sha256].concat();
        Ok(digest::labelled(self.name, &digest::sha256(hashes.as_bytes())))
    }

    pub fn model_label(&self) -> String {
        digest::labelled(self.name, self.manifest.1)
    }
}

#[cfg(test)]
mod tests {
    use entrain_core::model_kind::NEWEST_PACK_VERSION;

    use super::*;

    #[test]
    fn every_language_has_every_version_that_a_link_can_name() {
        for code in ["en", "ja"] {
            for version in 1..=NEWEST_PACK_VERSION {
                assert!(Pack::find(&format!("{code}@{version}")).is_ok_and(|pack| pack.is_some()));
            }
            assert_eq!(Pack::find(code).unwrap().unwrap().name, format!("{code}@{NEWEST_PACK_VERSION}"));
        }
    }
}
