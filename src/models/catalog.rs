//! The packs that have names. A released entry never changes: a better pack gets a new version below it.

use entrain_core::digest::{self, FileRecord};
use entrain_core::error::{Cause, Result};
use entrain_core::language::Language;

use super::pack::MANIFEST;

pub struct Pack {
    pub name: &'static str,
    pub language: Language,
    pub recipe: Recipe<'static>,
    /// The manifest holds the hashes of the other files, so this pins the whole BERT pack.
    manifest: (usize, &'static str),
    /// How many blocks the checkpoint has. Those past the recipe's are in a file of their own.
    pub all_layers: usize,
    last_layers: (usize, &'static str),
    vectors: (usize, &'static str),
    /// Of `lid_wmd`, then of `lid_bert`.
    predictors: [(usize, &'static str); 2],
    /// Medians over the training corpus with the default settings; `docs/models.md` has the method.
    pub median_lid_wmd: f64,
    pub median_lid_bert: f64,
}

/// How a BERT pack is made.
#[derive(Clone, Copy)]
pub struct Recipe<'a> {
    pub source: &'a str,
    pub revision: &'a str,
    pub layers: Option<usize>,
    pub embedding_bits: usize,
    /// Keeps only the pieces that Japanese chat needs.
    pub japanese_only: bool,
}

pub const PACKS: [Pack; 2] = [
    Pack {
        name: "en@1",
        language: Language::En,
        recipe: Recipe {
            source: "sentence-transformers/all-MiniLM-L6-v2",
            revision: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
            layers: Some(4),
            embedding_bits: 7,
            japanese_only: false,
        },
        manifest: (631, "1c1b13e8aee9ac2a423c62786fe155448dafa1a090da61608c993bfacce7e1a7"),
        all_layers: 6,
        last_layers: (3_804_872, "fed329b0defdde17685ba1a32ad7d1f66e218aadcf9c92953bf8e2d156df8260"),
        vectors: (3_737_648, "09a278f98d48dc9f68cd0b98a13908d2a52ad166a95cb8949665726700f92d2f"),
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
        recipe: Recipe {
            source: "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
            revision: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
            layers: Some(4),
            embedding_bits: 6,
            japanese_only: true,
        },
        manifest: (653, "67a8b7f8bc8982df2960bd2aa730d295debe07da850ab5d6c781fc040ac7a8eb"),
        all_layers: 12,
        last_layers: (15_219_680, "20c737ecf6242edfcfde8045bc26841a9f33001e026fa71a93cec3505a02ca24"),
        vectors: (3_748_004, "130f5c29df5b2b1ee156cab491d0c920e3b1fdc5c543f1790ea434fa1d4ed2d7"),
        predictors: [
            (442_992, "f4e028811d245206571c652121ffdeb2e431dc1fc31bcbdcbb0b44153b22f353"),
            (444_064, "4f43fc6cb79c4ac8bef81fe16d4c5e7c21b580c34f5d3919d9b85b20e68356c4"),
        ],
        median_lid_wmd: 1.044,
        median_lid_bert: 0.558,
    },
];

/// The word splitter's dictionary, which only the workers fetch.
pub fn dictionary_record() -> FileRecord {
    let sha256 = "937aa803b38b70ae56b7ae465f793b990eb47f58c6796a46cd9fbe74c1b6b76d".to_owned();
    FileRecord { name: "japanese@1.dictionary".to_owned(), bytes: 2_007_110, sha256 }
}

/// What a name such as `en@2` stands for. A version may use the files of an earlier one in a new way.
pub struct Version {
    pub name: &'static str,
    pub pack: &'static Pack,
    /// Whether a word that the vectors lack gets a vector from its spelling.
    pub spells_unknown_words: bool,
}

const VERSIONS: [Version; 4] = [
    Version { name: "en@1", pack: &PACKS[0], spells_unknown_words: false },
    Version { name: "ja@1", pack: &PACKS[1], spells_unknown_words: false },
    Version { name: "en@2", pack: &PACKS[0], spells_unknown_words: true },
    Version { name: "ja@2", pack: &PACKS[1], spells_unknown_words: true },
];

impl Version {
    /// `en` is the newest English version and `en@1` that one. `None` for what is no pack's name at all.
    pub fn find(name: &str) -> Result<Option<&'static Version>> {
        let Some((code, number)) = name.split_once('@') else { return Ok(Version::newest(name)) };
        if Version::newest(code).is_none() || number.parse::<u32>().is_err() {
            return Ok(None);
        }
        if let Some(version) = VERSIONS.iter().find(|version| version.name.eq_ignore_ascii_case(name)) {
            return Ok(Some(version));
        }
        let known = VERSIONS.map(|version| version.name).join(", ");
        Err(Cause::UnknownPack { name: name.to_owned(), known }.into())
    }

    fn newest(language_code: &str) -> Option<&'static Version> {
        VERSIONS.iter().rfind(|version| version.pack.language.code().eq_ignore_ascii_case(language_code))
    }
}

impl Pack {
    /// The files of the version that has this name.
    pub fn find(name: &str) -> Result<Option<&'static Pack>> {
        Ok(Version::find(name)?.map(|version| version.pack))
    }

    pub fn newest(language: Language) -> &'static Pack {
        PACKS.iter().rfind(|pack| pack.language == language).expect("every language has a pack")
    }

    pub fn manifest_record(&self) -> FileRecord {
        FileRecord { name: MANIFEST.to_owned(), bytes: self.manifest.0, sha256: self.manifest.1.to_owned() }
    }

    /// It lies in the pack's folder, but not in the manifest, so that only reranking fetches it.
    pub fn last_layers_record(&self) -> FileRecord {
        let (bytes, sha256) = self.last_layers;
        FileRecord { name: "last-layers.safetensors".to_owned(), bytes, sha256: sha256.to_owned() }
    }

    pub fn vectors_record(&self) -> FileRecord {
        FileRecord { name: format!("{}.vectors", self.name), bytes: self.vectors.0, sha256: self.vectors.1.to_owned() }
    }

    pub fn predictor_record(&self, measure: &str) -> FileRecord {
        let (bytes, sha256) = self.predictors[usize::from(measure == "lid_bert")];
        FileRecord { name: format!("{}.{measure}.predictor", self.name), bytes, sha256: sha256.to_owned() }
    }

    /// Whether these are its vectors, under the name of any version.
    pub fn has_vectors(&self, label: &str) -> bool {
        label.ends_with(&digest::labelled("", self.vectors.1))
    }

    /// Of the BERT with its last layers.
    pub fn whole_model_label(&self) -> String {
        digest::labelled(self.name, &digest::sha256([self.manifest.1, self.last_layers.1].concat().as_bytes()))
    }

    pub fn model_label(&self) -> String {
        digest::labelled(self.name, self.manifest.1)
    }
}
