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
        match &self.storage {
            Storage::F32 => fill(row, bytes, f32::from_le_bytes),
            Storage::F16 => fill(row, bytes, |value| f16::from_le_bytes(value).into()),
            Storage::Bf16 => fill(row, bytes, |value| bf16::from_le_bytes(value).into()),
            Storage::Quantised { bits, scales } => {
                let block_count = scales.len() / self.rows;
                let codes_of_blocks = bytes.chunks(stride / block_count);
                for (number, (codes, block)) in
                    codes_of_blocks.zip(row.chunks_mut(self.width / block_count)).enumerate()
                {
                    quantise::decode(codes, *bits, scales[index * block_count + number], block);
                }
            }
        }
    }

    pub fn values(&self) -> Vec<f32> {
        let mut values = vec![0.0; self.rows * self.width];
        for (index, row) in values.chunks_mut(self.width).enumerate() {
            self.read_row(index, row);
        }
        values
    }

    pub fn into_owned(self) -> Matrix<'static> {
        Matrix { bytes: Cow::Owned(self.bytes.into_owned()), ..self }
    }
}

fn fill<const SIZE: usize>(row: &mut [f32], bytes: &[u8], decode: impl Fn([u8; SIZE]) -> f32) {
    for (value, &encoded) in row.iter_mut().zip(bytes.as_chunks().0) {
        *value = decode(encoded);
    }
}

pub struct Reader<'a> {
    tensors: SafeTensors<'a>,
    file: &'a [u8],
}

impl<'a> Reader<'a> {
    pub fn new(file: &'a [u8]) -> Result<Self> {
        match SafeTensors::deserialize(file) {
            Ok(tensors) => Ok(Reader { tensors, file }),
            Err(error) => Err(Damage::NotSafetensors { reported: error.to_string() }.into()),
        }
    }

    /// The versioned JSON under a key of the metadata, if there is any.
    pub fn description<T: DeserializeOwned>(&self, key: &str, newest: u32) -> Result<Option<T>> {
        let (_, header) = SafeTensors::read_metadata(self.file).map_err(Cause::damaged)?;
        let json = header.metadata().as_ref().and_then(|metadata| metadata.get(key));
        json.map(|json| super::pack::read_versioned(json.as_bytes(), newest)).transpose()
    }

    pub fn has(&self, name: &str) -> bool {
        self.tensors.tensor(name).is_ok()
    }

    /// A tensor of one dimension is a matrix of one row.
    pub fn matrix(&self, name: &str, rows: usize, width: usize) -> Result<Matrix<'a>> {
        let wrong = || Error::from(Cause::Tensor { name: name.to_owned() });
        let view = self.tensors.tensor(name).map_err(|_| wrong())?;
        let (stored_rows, stored_width) = match *view.shape() {
            [length] => (1, length),
            [rows, width] => (rows, width),
            _ => return Err(wrong()),
        };
        if stored_rows != rows || rows == 0 || width == 0 || width > stored_width.saturating_mul(2) {
            return Err(wrong());
        }
        let storage = match view.dtype() {
            Dtype::F32 if stored_width == width => Storage::F32,
            Dtype::F16 if stored_width == width => Storage::F16,
            Dtype::BF16 if stored_width == width => Storage::Bf16,
            Dtype::U8 if !name.ends_with(".scales") => {
                let scales = format!("{name}.scales");
                let blocks = self.tensors.tensor(&scales).ok().and_then(|view| view.shape().get(1).copied());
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
pub struct Writer {
    tensors: Vec<Written>,
}

struct Written {
    name: String,
    dtype: Dtype,
    shape: Vec<usize>,
    bytes: Vec<u8>,
}

impl Writer {
    pub fn add(&mut self, name: &str, values: &[f32], width: usize) {
        let shape = vec![values.len() / width, width];
        let bytes = values.iter().flat_map(|value| value.to_le_bytes()).collect();
        self.tensors.push(Written { name: name.to_owned(), dtype: Dtype::F32, shape, bytes });
    }

    /// Each `block` of values, which must divide `width`, gets its own scale.
    pub fn add_quantised(&mut self, name: &str, values: &[f32], width: usize, block: usize, bits: usize) {
        let mut codes = Vec::new();
        let scales: Vec<f32> = values.chunks(block).map(|block| quantise::encode(block, bits, &mut codes)).collect();
        let rows = values.len() / width;
        let shape = vec![rows, codes.len() / rows];
        self.tensors.push(Written { name: name.to_owned(), dtype: Dtype::U8, shape, bytes: codes });
        self.add(&format!("{name}.scales"), &scales, width / block);
    }

    /// One metadata entry at most: several would be written in a random order.
    pub fn finish(self, metadata: Option<(&str, String)>) -> Result<Vec<u8>> {
        let mut views = Vec::new();
        for tensor in &self.tensors {
            let view = TensorView::new(tensor.dtype, tensor.shape.clone(), &tensor.bytes).map_err(Cause::damaged)?;
            views.push((&tensor.name, view));
        }
        let metadata = metadata.map(|(key, value)| HashMap::from([(key.to_owned(), value)]));
        safetensors::serialize(views, metadata).map_err(Cause::damaged)
    }
}
