//! The areas of the page, and the named parts in which their views keep their state.

use std::marker::PhantomData;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Work in one area is replaced, listed and opened again apart from the others'.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Area {
    /// Analyse and Study.
    Corpus,
    Rerank,
    Select,
    Task,
    Rate,
    Agreement,
    Models,
    Learn,
}

impl Area {
    pub const ALL: [Area; 8] =
        [Area::Corpus, Area::Rerank, Area::Select, Area::Task, Area::Rate, Area::Agreement, Area::Models, Area::Learn];
}

/// The start of the key of a part that the user made.
pub(crate) const MADE: &str = "made/";
const CHOICE: &str = "choice/";
pub(crate) const SETTING: &str = "setting/";

/// What a part can hold. Its default is not stored.
pub trait PartValue: Default + Serialize + DeserializeOwned + 'static {}

impl<T: Default + Serialize + DeserializeOwned + 'static> PartValue for T {}

/// Names a value of type `T`. Its kind and name are stored, so changing either needs a migration.
pub struct Part<T> {
    pub area: Area,
    kind: &'static str,
    name: &'static str,
    value: PhantomData<fn() -> T>,
}

impl<T> Clone for Part<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Part<T> {}

impl<T> Part<T> {
    /// Something that the user made or brought. A piece that has such a part is kept until the user deletes it.
    pub const fn made(area: Area, name: &'static str) -> Self {
        Part { area, kind: MADE, name, value: PhantomData }
    }

    /// A choice that means nothing without the rest of the piece, such as the case on show.
    pub const fn choice(area: Area, name: &'static str) -> Self {
        Part { area, kind: CHOICE, name, value: PhantomData }
    }

    /// A choice that carries over to the next piece.
    pub const fn setting(area: Area, name: &'static str) -> Self {
        Part { area, kind: SETTING, name, value: PhantomData }
    }

    pub(crate) fn key(self) -> String {
        format!("{}{}", self.kind, self.name)
    }
}
