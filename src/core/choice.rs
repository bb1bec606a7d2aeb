//! The names of closed choices.

use serde::Serialize;

/// The name that a closed choice has in JSON, which is also its name on the command line.
pub fn name_of(choice: impl Serialize) -> String {
    serde_json::to_value(choice).ok().and_then(|name| name.as_str().map(str::to_owned)).unwrap_or_default()
}
