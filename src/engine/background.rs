//! What scores take from a whole corpus and its language, beyond the dialogue being scored.

use entrain_analysis::chance::Baseline;
use entrain_analysis::chance::pool::Pool;
use entrain_analysis::measure::bertscore::Idf;
use entrain_analysis::measure::counting::function_words::FunctionWords;
use entrain_analysis::measure::counting::{Needs, WordLists, most_frequent};
use entrain_analysis::measure::words::WordFilter;
use entrain_analysis::settings::Settings;
use entrain_core::dialogue::Dialogue;
use entrain_core::digest;
use entrain_core::error::Result;
use entrain_core::language::Language;
use entrain_core::model_kind::ModelKind;
use entrain_core::normalise::is_blank;
use entrain_neural::bert::Bert;
use entrain_tagger::Tagger;
use entrain_text as text;

use crate::Splitter;

#[derive(Default)]
pub struct Background {
    pub language: Language,
    pub idf: Option<Idf>,
    pub lists: WordLists,
    pub filter: WordFilter,
    pub tagger: Option<&'static Tagger>,
    pub pool: Option<Pool>,
}

impl Background {
    /// Reads the corpus only if the settings call for it.
    pub fn new(settings: &Settings, bert: Option<&Bert>, language: Language, corpus: &[&Dialogue]) -> Result<Self> {
        let pool = (settings.chance == Some(Baseline::Swap)).then(|| Pool::new(corpus, settings)).transpose()?;
        let texts = corpus.iter().flat_map(|dialogue| dialogue.texts());
        let mut lists = WordLists::default();
        let filter = WordFilter::new(settings.words, language, text::spelling)?;
        if settings.needs(Needs::FrequentWords) {
            let splitter = Splitter { filter: &filter, words: settings.words };
            lists.frequent = most_frequent(texts.clone().flat_map(|text| splitter.split(text)).map(|word| word.text));
        }
        if settings.needs(Needs::FunctionWords) {
            let (source, name) =
                settings.function_words.as_deref().map_or(FunctionWords::ours(language), |own| (own, "own"));
            let label = digest::labelled(name, &digest::sha256(source.as_bytes()));
            lists.function_words = FunctionWords::read(source, label, text::spelling)?;
        }
        let mut idf = None;
        if let Some(bert) = bert.filter(|_| settings.idf && settings.needs_model(ModelKind::Bert)) {
            idf = Some(count_idf(bert, texts, settings.raw_text)?);
        }
        let tagger = if settings.needs(Needs::Tags) { Some(Tagger::of(language)?) } else { None };
        Ok(Background { language, idf, lists, filter, tagger, pool })
    }
}

/// Each turn that is not blank counts as a document.
fn count_idf<'t>(bert: &Bert, texts: impl Iterator<Item = &'t str>, is_raw: bool) -> Result<Idf> {
    let mut idf = Idf::default();
    for text in texts.filter(|text| !is_blank(text)) {
        idf.add(&bert.tokenizer.single(&bert.tokenizer.tokens_of(text, is_raw)?).0);
    }
    Ok(idf)
}
