//! Entrain shows how far speakers come to talk alike, and picks replies that match a partner.
//!
//! Its interfaces are the `entrain` command, the page and the JavaScript module. The Rust library
//! only serves those, and has no public interface of its own.

// Each binary uses a part of the shared modules. The lint runs with every feature on, and so sees all uses.
#![cfg_attr(not(all(feature = "cli", feature = "page", feature = "worker")), allow(dead_code, unused_imports))]

mod agree;
mod annotate;
mod chance;
mod chart;
mod corpus;
mod dialogue;
mod error;
mod export;
mod judge;
mod kernels;
mod language;
mod linear;
mod measure;
mod notice;
mod progress;
mod project;
mod protocol;
mod random;
mod report;
mod rerank;
mod samples;
mod select;
mod settings;
mod signature;
mod stats;
mod study;
mod train_options;
mod transport;

#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "engine")]
mod import;
#[cfg(feature = "engine")]
mod model;
#[cfg(feature = "engine")]
mod text;
#[cfg(feature = "engine")]
mod train;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

#[cfg(feature = "page")]
#[doc(hidden)]
pub mod ui;
#[cfg(feature = "worker")]
#[doc(hidden)]
pub mod worker;

#[cfg(test)]
mod testing;
#[cfg(test)]
mod wording_tests;
