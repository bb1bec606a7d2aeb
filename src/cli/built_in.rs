//! The packs' small files. The command line brings them, so the word measures need no network.

use std::io;

use entrain_core::error::{Error, Result};

macro_rules! model_files {
    ($($name:literal,)*) => {
        &[$(($name, include_bytes!(concat!("../../models/", $name))),)*]
    };
}

const FILES: &[(&str, &[u8])] = model_files![
    "en@1.vectors",
    "en@1.lid_wmd.predictor",
    "en@1.lid_bert.predictor",
    "en@2.lid_wmd.predictor",
    "en@2.lid_bert.predictor",
    "ja@1.vectors",
    "ja@1.lid_wmd.predictor",
    "ja@1.lid_bert.predictor",
    "ja@2.lid_wmd.predictor",
    "ja@2.lid_bert.predictor",
];

pub fn file(name: &str) -> Result<&'static [u8]> {
    match FILES.iter().find(|(own, _)| *own == name) {
        Some((_, content)) => Ok(content),
        None => Err(Error::from(io::Error::from(io::ErrorKind::NotFound)).in_file(name)),
    }
}
