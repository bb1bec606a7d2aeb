//! `entrain neighbours`.

use entrain_core::choice::name_of;
use entrain_core::error::{Error, Result, Setting};
use entrain_core::language::Language;
use entrain_core::locale::Locale;
use entrain_core::say;

use super::models;
use super::output::{self, Format};

#[derive(clap::Args)]
pub struct Arguments {
    word: String,
    /// A pack or a vector file [default: the pack of the word's language]
    #[arg(long, value_name = "PACK|FILE")]
    vectors: Option<String>,
    /// How many to list
    #[arg(long, value_name = "N", default_value_t = 10)]
    count: usize,
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
}

pub fn run(Arguments { word, vectors, count, format }: Arguments) -> Result<()> {
    let vectors = models::load_vectors(vectors.as_deref().unwrap_or(Language::recognise([word.as_str()]).code()))?;
    let found =
        vectors.neighbours(&word, count).ok_or_else(|| Error::from(Setting::UnknownWord { word: word.to_string() }))?;
    let rows = found.lists.iter().flat_map(|list| {
        list.words.iter().map(|(word, cosine)| vec![name_of(list.half), format!("{cosine:.3}"), word.clone()])
    });
    output::print(&match format {
        Format::Jsonl => output::json_lines(&[&found])?,
        Format::Csv => output::Csv::default().text(entrain_export::neighbour_records(&found)),
        Format::Table => output::table(
            &say!(Locale::En, "table-nearest", word = found.word.as_str(), vectors = vectors.label.as_str()),
            rows,
        ),
    })
}
