//! Wording, from Fluent files. A crate keeps its own in `locales/LOCALE/` and declares them with [`catalog!`](crate::catalog).

use std::cell::RefCell;
use std::collections::HashMap;

pub use fluent_bundle::{FluentArgs as Arguments, FluentValue as Argument};
use fluent_bundle::{FluentBundle, FluentResource};

use crate::locale::Locale;
use crate::script::sets_direction;

/// One crate's Fluent files.
pub struct Catalog {
    pub name: &'static str,
    pub files: &'static [(Locale, &'static str)],
}

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    /// Each catalog is parsed once for each locale that is asked for.
    static BUNDLES: RefCell<HashMap<(&'static str, Locale), Bundle>> = RefCell::default();
}

impl Catalog {
    pub fn find(&self, locale: Locale, id: &str, arguments: &Arguments) -> Option<String> {
        BUNDLES.with_borrow_mut(|bundles| {
            let bundle = bundles.entry((self.name, locale)).or_insert_with(|| self.parse(locale));
            let pattern = bundle.get_message(id)?.value()?;
            let sentence = bundle.format_pattern(pattern, Some(arguments), &mut Vec::new());
            Some(sentence.replace(sets_direction, ""))
        })
    }

    /// A missing message shows as its id. A test checks that none is missing.
    pub fn say(&self, locale: Locale, id: &str, arguments: &Arguments) -> String {
        self.find(locale, id, arguments).unwrap_or_else(|| id.to_owned())
    }

    fn parse(&self, locale: Locale) -> Bundle {
        let mut bundle = FluentBundle::new(locale.code().parse().into_iter().collect());
        // The isolating marks would end up in terminals and exported files.
        bundle.set_use_isolating(false);
        for &(own_locale, source) in self.files {
            if own_locale == locale {
                let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, _)| readable);
                bundle.add_resource_overriding(resource);
            }
        }
        bundle
    }
}

pub fn arguments<'a, const N: usize>(named: [(&'a str, Argument<'a>); N]) -> Arguments<'a> {
    named.into_iter().collect()
}

/// A message that takes no arguments, to be worded once the locale is known. [`wording!`](crate::wording!) makes one.
#[derive(Clone, Copy)]
pub struct Wording {
    pub catalog: &'static Catalog,
    pub id: &'static str,
}

impl Wording {
    pub fn get(self, locale: Locale) -> String {
        self.catalog.say(locale, self.id, &Arguments::new())
    }
}

/// Declares the calling crate's `WORDING`, from the files `locales/LOCALE/NAME.ftl`. It belongs in the crate's root.
#[macro_export]
macro_rules! catalog {
    ($($name:literal),+ $(,)?) => {
        pub static WORDING: $crate::wording::Catalog = $crate::wording::Catalog {
            name: env!("CARGO_PKG_NAME"),
            files: &[$(
                ($crate::locale::Locale::En, include_str!(concat!("locales/en/", $name, ".ftl"))),
                ($crate::locale::Locale::Ja, include_str!(concat!("locales/ja/", $name, ".ftl"))),
            )+],
        };
    };
}

/// Words a message of the calling crate: `say!(locale, "turn-count", count = 3)`.
#[macro_export]
#[expect(clippy::crate_in_macro_def, reason = "the catalog is the caller's")]
macro_rules! say {
    ($locale:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        crate::WORDING.say($locale, $id, &$crate::wording::arguments([$((stringify!($name), $value.into())),*]))
    };
}

/// A [`Wording`] of the calling crate.
#[macro_export]
#[expect(clippy::crate_in_macro_def, reason = "the catalog is the caller's")]
macro_rules! wording {
    ($id:literal) => {
        $crate::wording::Wording { catalog: &crate::WORDING, id: $id }
    };
}
