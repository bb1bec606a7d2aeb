//! Reading and writing safetensors files, whose matrices may be quantised.
//!
//! A quantised matrix `name` is stored as `U8` rows of codes, with `name.scales` beside it: one row
//! of scales for each, which cut it into equal blocks. A coded one is stored as its rows' bytes, with its
//! [`Layout`] in `name.width`, `name.lengths`, `name.grades`, `name.steps` and `name.frequencies`.

use std::borrow::Cow;
use std::collections::HashMap;

use entrain_core::error::{Cause, Damage, Error, Result};
use half::{bf16, f16};
use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};
use serde::de::DeserializeOwned;

use super::coded::Layout;
use super::entropy::Table;
use super::quantise;

#[derive(Clone)]
enum Storage {
    F32,
    F16,
    Bf16,
    Quantised { bits: usize, scales: Vec<f32> },
    Coded(Layout),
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
        matches!(self.storage, Storage::Quantised { .. } | Storage::Coded(_))
    }

    pub fn read_row(&self, index: usize, row: &mut [f32]) {
        let stride = self.bytes.len() / self.rows;
        let bytes = &self.bytes[index * stride..][..stride];
        match &self.storage {
            Storage::Coded(layout) => layout.read_row(&self.bytes, index, row),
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
        if self.has(&format!("{name}.frequencies")) {
            let layout = self.layout(name).filter(|layout| layout.fits(rows, width, view.data())).ok_or_else(wrong)?;
            return Ok(Matrix { rows, width, storage: Storage::Coded(layout), bytes: Cow::Borrowed(view.data()) });
        }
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

    fn layout(&self, name: &str) -> Option<Layout> {
        let part = |part: &str, dtype: Dtype| {
            let view = self.tensors.tensor(&format!("{name}.{part}")).ok()?;
            if view.dtype() == dtype && !view.data().is_empty() { Some(view.data()) } else { None }
        };
        let numbers = |name: &str| -> Option<Vec<u16>> {
            Some(part(name, Dtype::U16)?.as_chunks().0.iter().copied().map(u16::from_le_bytes).collect())
        };
        let steps: Vec<f32> =
            part("steps", Dtype::F32)?.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        let width = usize::from(numbers("width")?[0]);
        if !Layout::allows_grades(steps.len()) || width == 0 {
            return None;
        }
        let frequencies = numbers("frequencies")?;
        let mut tables = Vec::new();
        for of_grade in frequencies.chunks(frequencies.len().div_ceil(steps.len())) {
            tables.push(Table::new(of_grade.to_vec())?);
        }
        let mut edges = vec![0usize];
        for length in numbers("lengths")? {
            edges.push(edges[edges.len() - 1].checked_add(length.into())?);
        }
        Some(Layout { width, grades: part("grades", Dtype::U8)?.to_vec(), edges, steps, tables })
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

    pub(crate) fn add_coded(&mut self, name: &str, (layout, bytes): (Layout, Vec<u8>)) {
        let lengths: Vec<u16> = layout.edges.windows(2).map(|edges| (edges[1] - edges[0]) as u16).collect();
        let frequencies: Vec<u16> = layout.tables.iter().flat_map(Table::frequencies).copied().collect();
        for (part, numbers) in
            [("width", vec![layout.width as u16]), ("lengths", lengths), ("frequencies", frequencies)]
        {
            let bytes = numbers.iter().flat_map(|number| number.to_le_bytes()).collect();
            let name = format!("{name}.{part}");
            self.tensors.push(Written { name, dtype: Dtype::U16, shape: vec![numbers.len()], bytes });
        }
        for (name, bytes) in [(name.to_owned(), bytes), (format!("{name}.grades"), layout.grades)] {
            self.tensors.push(Written { name, dtype: Dtype::U8, shape: vec![bytes.len()], bytes });
        }
        self.add(&format!("{name}.steps"), &layout.steps, layout.steps.len());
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
