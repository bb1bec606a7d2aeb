//! A matrix whose values are whole numbers of a step, entropy-coded row by row.
//!
//! Each row has a grade, and each grade its own step, so that the bits go to the rows that matter most.

use crate::entropy::{LARGEST_CODE, Table};

const MOST_GRADES: usize = 8;
/// A file that claims more values than this for each of its bytes is no real model.
const MOST_VALUES_A_BYTE: usize = 64;

/// The nearest code to a value.
pub fn code_of(value: f32, step: f32) -> i32 {
    ((value / step).round() as i32).clamp(-LARGEST_CODE, LARGEST_CODE)
}

/// The root of the values' mean square. Steps are set as fractions of it.
pub fn spread(values: &[f32]) -> f32 {
    let squares: f64 = values.iter().map(|&value| f64::from(value) * f64::from(value)).sum();
    (squares / values.len() as f64).sqrt() as f32
}

/// All that is stored of a coded matrix beside its rows' bytes.
#[derive(Clone)]
pub struct Layout {
    pub width: usize,
    /// For each row.
    pub grades: Vec<u8>,
    /// Where each row's bytes start, and then where the last row's end.
    pub edges: Vec<usize>,
    /// These two are for each grade.
    pub steps: Vec<f32>,
    pub tables: Vec<Table>,
}

impl Layout {
    /// Rounds each value by its row's step, and gives the rows' bytes too.
    pub fn of_values(values: &[f32], grades: Vec<u8>, steps: Vec<f32>) -> (Layout, Vec<u8>) {
        let mut codes = Vec::with_capacity(values.len());
        for (row, &grade) in values.chunks(values.len() / grades.len()).zip(&grades) {
            codes.extend(row.iter().map(|&value| code_of(value, steps[usize::from(grade)])));
        }
        Layout::of_codes(&codes, grades, steps)
    }

    pub fn of_codes(codes: &[i32], grades: Vec<u8>, steps: Vec<f32>) -> (Layout, Vec<u8>) {
        let width = codes.len() / grades.len();
        let reach = codes.iter().map(|code| code.abs()).max().unwrap_or(0);
        let mut tables = Vec::new();
        for grade in 0..steps.len() {
            let rows = codes.chunks(width).zip(&grades).filter(|&(_, &own)| usize::from(own) == grade);
            tables.push(Table::fitted(rows.flat_map(|(row, _)| row).copied(), reach));
        }
        let mut bytes = Vec::new();
        let mut edges = vec![0];
        for (row, &grade) in codes.chunks(width).zip(&grades) {
            bytes.extend(tables[usize::from(grade)].encode(row));
            edges.push(bytes.len());
        }
        (Layout { width, grades, edges, steps, tables }, bytes)
    }

    /// Whether a file's tables are few enough to be worth building.
    pub fn allows_grades(count: usize) -> bool {
        (1..=MOST_GRADES).contains(&count)
    }

    /// Whether every row can be read from these bytes.
    pub fn fits(&self, rows: usize, width: usize, bytes: &[u8]) -> bool {
        self.width == width
            && self.grades.len() == rows
            && self.edges.len() == rows + 1
            && self.edges[rows] == bytes.len()
            && self.tables.len() == self.steps.len()
            && self.grades.iter().all(|&grade| usize::from(grade) < self.steps.len())
            && rows.saturating_mul(width) / MOST_VALUES_A_BYTE <= bytes.len()
    }

    pub fn read_row(&self, bytes: &[u8], index: usize, row: &mut [f32]) {
        let grade = usize::from(self.grades[index]);
        self.tables[grade].decode(&bytes[self.edges[index]..self.edges[index + 1]], self.steps[grade], row);
    }
}
