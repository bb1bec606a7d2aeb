//! The interface's wording, from the Fluent files in `locales/`.

use std::rc::Rc;

use entrain_analysis::measure::Measure;
use entrain_core::choice::name_of;
use entrain_core::language::Language;
use entrain_core::notice::Message;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use serde::Serialize;
use yew::prelude::*;

fn source(language: Language) -> &'static str {
    match language {
        Language::En => include_str!("locales/en.ftl"),
        Language::Ja => include_str!("locales/ja.ftl"),
    }
}

#[derive(Clone)]
pub struct Text {
    pub language: Language,
    bundle: Rc<FluentBundle<FluentResource>>,
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.language == other.language
    }
}

impl Text {
    pub fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new(language.code().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(
            FluentResource::try_new(source(language).to_owned()).unwrap_or_else(|(readable, _)| readable),
        );
        Text { language, bundle: Rc::new(bundle) }
    }

    fn find<'a>(&self, id: &str, args: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>) -> Option<String> {
        let args: FluentArgs = args.into_iter().collect();
        Some(
            self.bundle
                .format_pattern(self.bundle.get_message(id)?.value()?, Some(&args), &mut Vec::new())
                .into_owned(),
        )
    }

    pub fn get(&self, id: &str) -> String {
        self.with(id, [])
    }

    pub fn with<const N: usize>(&self, id: &str, args: [(&str, FluentValue); N]) -> String {
        self.find(id, args).unwrap_or_else(|| id.to_owned())
    }

    /// The message `GROUP-NAME`, for a member of a closed set.
    pub fn of(&self, group: &str, choice: impl Serialize) -> String {
        self.get(&format!("{group}-{}", name_of(choice)))
    }

    pub fn measure(&self, measure: Measure) -> String {
        measure.definition().name.get(self.language).to_owned()
    }

    pub fn about(&self, measure: Measure) -> String {
        measure.definition().about.get(self.language).to_owned()
    }

    /// Errors and notices come in English, which stands unless the locale has its own wording.
    pub fn message(&self, message: &Message) -> String {
        let args = message.args.iter().map(|(name, value)| {
            (name.as_str(), value.as_f64().map_or_else(|| value.as_str().unwrap_or_default().into(), FluentValue::from))
        });
        let Some(body) = self.find(&format!("message-{}", message.code), args) else {
            let mut letters = message.message.chars();
            let first =
                letters.next().map(|first| if message.file.is_some() { first } else { first.to_ascii_uppercase() });
            return first.into_iter().chain(letters).collect();
        };
        let file =
            message.file.as_ref().map(|file| self.find(&format!("input-{file}"), []).unwrap_or_else(|| file.clone()));
        let line = message.line.map(|line| self.with("at-line", [("line", line.into())]));
        file.into_iter().chain(line).chain([body]).collect::<Vec<_>>().join(": ")
    }
}

#[hook]
pub fn use_text() -> Text {
    use_context().expect("the app provides the wording")
}
