//! Formulas over plain data. Nothing here loads a model or reads a file.

pub mod chance;
pub mod columns;
pub mod grouping;
pub mod judge;
pub mod measure;
pub mod report;
pub mod rerank;
pub mod select;
pub mod settings;
pub mod study;

entrain_core::catalog!["balanced", "chance", "measures"];
