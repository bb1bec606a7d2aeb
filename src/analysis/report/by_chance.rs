//! A row's chance levels in JSON: each mean as `ID_chance` beside the scores, and everything under `chance`.

use std::collections::BTreeMap;

use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::chance::{Level, Test};
use crate::measure::Measure;

type ByMeasure<T> = BTreeMap<Measure, Option<T>>;

impl AsRef<Level> for Level {
    fn as_ref(&self) -> &Level {
        self
    }
}

impl AsRef<Level> for Test {
    fn as_ref(&self) -> &Level {
        &self.level
    }
}

pub fn serialize<T: AsRef<Level> + Serialize, S: Serializer>(
    chance: &ByMeasure<T>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let mut fields = serializer.serialize_map(None)?;
    for (measure, found) in chance {
        fields.serialize_entry(&format!("{measure}_chance"), &found.as_ref().map(|found| found.as_ref().mean))?;
    }
    if !chance.is_empty() {
        fields.serialize_entry("chance", chance)?;
    }
    fields.end()
}

pub fn deserialize<'de, T: Deserialize<'de>, D: Deserializer<'de>>(deserializer: D) -> Result<ByMeasure<T>, D::Error> {
    #[derive(Deserialize)]
    struct Fields<T> {
        chance: Option<ByMeasure<T>>,
    }
    Ok(Fields::deserialize(deserializer)?.chance.unwrap_or_default())
}

/// The scores, from among the fields that are left.
pub fn others<'de, D: Deserializer<'de>>(deserializer: D) -> Result<ByMeasure<f64>, D::Error> {
    let fields = BTreeMap::<String, Option<f64>>::deserialize(deserializer)?;
    Ok(fields.into_iter().filter_map(|(name, score)| Some((name.parse().ok()?, score))).collect())
}
