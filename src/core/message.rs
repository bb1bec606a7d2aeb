//! An error or a notice as plain data, which can cross to the page and be worded there in the reader's locale.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::WORDING;
use crate::error::{Cause, Error};
use crate::locale::Locale;
use crate::notice::Notice;
use crate::wording::{Arguments, Catalog};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Message {
    pub code: String,
    /// The whole message in English, place included.
    pub message: String,
    /// Where a cause has kinds, `kind` names one and `detail` words it in English.
    pub args: BTreeMap<String, Value>,
    pub file: Option<String>,
    pub line: Option<usize>,
}

impl Message {
    /// From a [`Cause`] or a [`Notice`].
    pub(crate) fn new(tagged: &impl Serialize) -> Self {
        let mut args: BTreeMap<String, Value> =
            serde_json::to_value(tagged).and_then(serde_json::from_value).unwrap_or_default();
        let code = args.remove("code").as_ref().and_then(Value::as_str).unwrap_or_default().to_owned();
        let mut message = Message { code, args, ..Message::default() };
        if let Some(detail) = message.detail(Locale::En) {
            message.args.insert("detail".to_owned(), detail.into());
        }
        message.message = message.worded(&WORDING, Locale::En).unwrap_or_else(|| message.code.clone());
        message
    }

    /// Names the file, unless it names one already. Pasted text has an empty name.
    pub fn in_file(self, file: &str) -> Self {
        if self.file.is_some() || file.is_empty() {
            return self;
        }
        Message { message: format!("{file}: {}", self.message), file: Some(file.to_owned()), ..self }
    }

    /// What happened, without its place. `None` if the catalog has no wording for it.
    pub fn worded(&self, catalog: &Catalog, locale: Locale) -> Option<String> {
        let mut arguments = self.arguments();
        if let Some(detail) = self.detail(locale) {
            arguments.set("detail", detail);
        }
        catalog.find(locale, &format!("message-{}", self.code), &arguments)
    }

    fn detail(&self, locale: Locale) -> Option<String> {
        let kind = self.args.get("kind")?.as_str()?;
        WORDING.find(locale, &format!("detail-{kind}"), &self.arguments())
    }

    fn arguments(&self) -> Arguments<'_> {
        let mut arguments = Arguments::new();
        for (name, value) in &self.args {
            match value.as_f64() {
                Some(number) => arguments.set(name.as_str(), number),
                None => arguments.set(name.as_str(), value.as_str().unwrap_or_default()),
            }
        }
        arguments
    }
}

impl From<&Notice> for Message {
    fn from(notice: &Notice) -> Self {
        Message::new(notice)
    }
}

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        Message { message: error.to_string(), line: error.line, file: error.file, ..Message::new(&error.cause) }
    }
}

impl From<&Message> for Error {
    fn from(message: &Message) -> Self {
        let mut fields: serde_json::Map<String, Value> = message.args.clone().into_iter().collect();
        fields.insert("code".to_owned(), message.code.clone().into());
        match serde_json::from_value(fields.into()) {
            Ok(cause) => Error { cause, file: message.file.clone(), line: message.line },
            Err(_) => Cause::Io { detail: message.message.clone() }.into(),
        }
    }
}

/// Lets the worker throw an error into JavaScript.
#[cfg(feature = "javascript")]
impl From<Error> for wasm_bindgen::JsValue {
    fn from(error: Error) -> Self {
        let serializer = serde_wasm_bindgen::Serializer::json_compatible();
        Message::from(error).serialize(&serializer).unwrap_or(Self::NULL)
    }
}
