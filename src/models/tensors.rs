//! Reading and writing safetensors files, whose matrices may be quantised.
//!
//! A quantised matrix `name` is stored as `U8` rows of codes, with `name.scales` beside it: one row
//! of scales for each, which cut it into equal blocks.

use std::borrow::Cow;
use std::collections::HashMap;

use entrain_core::error::{Cause, Damage, Error, Result};
use half::{bf16, f16};
use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};
use serde::de::DeserializeOwned;

use super::quantise;

#[derive(Clone)]
enum Storage {
    F32,
    F16,
    Bf16,
    Quantised { bits: usize, scales: Vec<f32> },
}

/// A matrix as the file stores it. Rows are decoded when asked for, which keeps a large vocabulary small.
#[derive(Clone)]
pub struct Matrix<'a> {
    pub rows: usize,
    pub width: usize,
    storage: Storage,
    bytes: Cow<'a, [u8]>,
}

impl Matrix<'_> {
    pub fn from_values(values: &[f32], width: usize) -> Matrix<'static> {
        let bytes = values.iter().flat_map(|value| value.to_le_bytes()).collect();
        Matrix { rows: values.len() / width, width, storage: Storage::F32, bytes }
    }

    pub fn is_quantised(&self) -> bool {
        matches!(self.storage, Storage::Quantised { .. })
    }

    pub fn read_row(&self, index: usize, row: &mut [f32]) {
        let stride = self.bytes.len() / self.rows;
        let bytes = &self.bytes[index * stride..][..stride];
        let mut fill =
            |values: &mut dyn Iterator<Item = f32>| row.iter_mut().zip(values).for_each(|(slot, value)| *slot = value);
        match &self.storage {
            Storage::F32 => fill(&mut bytes.as_chunks().0.iter().map(|&value| f32::from_le_bytes(value))),
            Storage::F16 => fill(&mut bytes.as_chunks().0.iter().map(|&value| f16::from_le_bytes(value).into())),
            Storage::Bf16 => fill(&mut bytes.as_chunks().0.iter().map(|&value| bf16::from_le_bytes(value).into())),
            Storage::Quantised { bits, scales } => {
                let blocks = scales.len() / self.rows;
                let parts = bytes.chunks(stride / blocks).zip(row.chunks_mut(self.width / blocks));
                parts
                    .zip(&scales[index * blocks..])
                    .for_each(|((codes, block), &scale)| quantise::decode(codes, *bits, scale, block));
            }
        }
    }

    pub fn values(&self) -> Vec<f32> {
        let mut values = vec![0.0; self.rows * self.width];
        values.chunks_mut(self.width).enumerate().for_each(|(index, row)| self.read_row(index, row));
        values
    }

    pub fn into_owned(self) -> Matrix<'static> {
        Matrix { bytes: Cow::Owned(self.bytes.into_owned()), ..self }
    }
}

pub struct Reader<'a>(SafeTensors<'a>, &'a [u8]);

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self> {
        SafeTensors::deserialize(bytes)
            .map(|tensors| Reader(tensors, bytes))
            .map_err(|error| Error::from(Damage::NotSafetensors { reported: error.to_string() }))
    }

    /// The versioned JSON under a key of the metadata, if there is any.
    pub fn description<T: DeserializeOwned>(&self, key: &str, newest: u32) -> Result<Option<T>> {
        let (_, header) = SafeTensors::read_metadata(self.1).map_err(Cause::damaged)?;
        let json = header.metadata().as_ref().and_then(|metadata| metadata.get(key));
        json.map(|json| super::pack::read_versioned(json.as_bytes(), newest)).transpose()
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.tensor(name).is_ok()
    }

    /// A tensor of one dimension is a matrix of one row.
    pub fn matrix(&self, name: &str, rows: usize, width: usize) -> Result<Matrix<'a>> {
        let wrong = || Error::from(Cause::Tensor { name: name.to_owned() });
        let view = self.0.tensor(name).map_err(|_| wrong())?;
        let (stored_rows, stored_width) = match *view.shape() {
            [length] => (1, length),
            [rows, width] => (rows, width),
            _ => return Err(wrong()),
        };
        let storage = match view.dtype() {
            _ if stored_rows != rows || rows == 0 || width == 0 || width > stored_width.saturating_mul(2) => {
                return Err(wrong());
            }
            Dtype::F32 if stored_width == width => Storage::F32,
            Dtype::F16 if stored_width == width => Storage::F16,
            Dtype::BF16 if stored_width == width => Storage::Bf16,
            Dtype::U8 if !name.ends_with(".scales") => {
                let scales = format!("{name}.scales");
                let blocks = self.0.tensor(&scales).ok().and_then(|view| view.shape().get(1).copied());
                let blocks = blocks.filter(|&blocks| width.checked_rem(blocks) == Some(0)).ok_or_else(wrong)?;
                let fits = |&bits: &usize| quantise::row_bytes(width / blocks, bits) * blocks == stored_width;
                Storage::Quantised {
                    bits: quantise::BITS.rev().find(fits).ok_or_else(wrong)?,
                    scales: self.values(&scales, rows, blocks)?,
                }
            }
            _ => return Err(wrong()),
        };
        Ok(Matrix { rows, width, storage, bytes: Cow::Borrowed(view.data()) })
    }

    pub fn values(&self, name: &str, rows: usize, width: usize) -> Result<Vec<f32>> {
        let values = self.matrix(name, rows, width)?.values();
        if values.iter().all(|value| value.is_finite()) {
            Ok(values)
        } else {
            Err(Cause::Tensor { name: name.to_owned() }.into())
        }
    }
}

#[derive(Default)]
pub struct Writer(Vec<(String, Dtype, Vec<usize>, Vec<u8>)>);

impl Writer {
    pub fn add(&mut self, name: &str, values: &[f32], width: usize) {
        let shape = vec![values.len() / width, width];
        self.0.push((
            name.to_owned(),
            Dtype::F32,
            shape,
            values.iter().flat_map(|value| value.to_le_bytes()).collect(),
        ));
    }

    /// Each `block` of values, which must divide `width`, gets its own scale.
    pub fn add_quantised(&mut self, name: &str, values: &[f32], width: usize, block: usize, bits: usize) {
        let mut codes = Vec::new();
        let scales: Vec<f32> = values.chunks(block).map(|block| quantise::encode(block, bits, &mut codes)).collect();
        let rows = values.len() / width;
        self.0.push((name.to_owned(), Dtype::U8, vec![rows, codes.len() / rows], codes));
        self.add(&format!("{name}.scales"), &scales, width / block);
    }

    /// One metadata entry at most: several would be written in a random order.
    pub fn finish(self, metadata: Option<(&str, String)>) -> Result<Vec<u8>> {
        let views = self
            .0
            .iter()
            .map(|(name, dtype, shape, bytes)| TensorView::new(*dtype, shape.clone(), bytes).map(|view| (name, view)));
        let metadata = metadata.map(|(key, value)| HashMap::from([(key.to_owned(), value)]));
        views
            .collect::<std::result::Result<Vec<_>, _>>()
            .and_then(|views| safetensors::serialize(views, metadata))
            .map_err(Cause::damaged)
    }
}
