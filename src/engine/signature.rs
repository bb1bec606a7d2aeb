//! The signature of an engine's settings and models.

use entrain_analysis::measure::counting::Needs;
use entrain_analysis::measure::words::Words;
use entrain_analysis::measure::{HISTORY, Measure};
use entrain_analysis::settings::Settings;
use entrain_core::choice::name_of;
use entrain_core::digest;
use entrain_core::error::Result;
use entrain_core::signature::{Key, Signature};
use entrain_models::vectors::Space;
use entrain_text::SPLITTER;

use crate::{Background, Encoder};

pub fn describe(
    settings: &Settings,
    space: Option<Space>,
    encoder: Option<&Encoder>,
    background: &Background,
) -> Result<Signature> {
    let mut signature = Signature::of_this_version()
        .with(Key::Window, settings.window)
        .with(Key::History, HISTORY)
        .with(Key::Seed, "none")
        .with(Key::Backend, "cpu");
    if let Some(space) = space {
        signature = signature
            .with(Key::Vectors, &space.vectors.label)
            .with(Key::Half, name_of(settings.half))
            .with(Key::Splitter, SPLITTER);
    }
    if let Some(baseline) = settings.chance {
        signature = signature
            .with(Key::Chance, name_of(baseline))
            .with(Key::Draws, settings.draws)
            .with(Key::Seed, settings.seed);
    }
    if let Some(pool) = &background.pool {
        signature = signature.with(Key::Pool, hash(&pool.bytes()));
        if pool.is_grouped() {
            let condition = settings.condition.as_deref().unwrap_or("condition");
            signature = signature.with(Key::Strangers, format!("role+{condition}"));
        }
    }
    if settings.measures.iter().any(|measure| measure.counter().is_some()) {
        signature = signature.with(Key::Splitter, SPLITTER);
    }
    if settings.measures.iter().any(|&measure| settings.words.for_measure(measure) != Words::All) {
        signature = signature.with(Key::Words, name_of(settings.words));
    }
    if settings.needs(Needs::FrequentWords) {
        signature = signature.with(Key::Frequent, hash(background.lists.frequent.join(" ").as_bytes()));
    }
    if settings.needs(Needs::FunctionWords) {
        signature = signature.with(Key::FunctionWords, &background.lists.function_words.label);
    }
    if let Some(tagger) = background.tagger {
        signature = signature.with(Key::Tagger, &tagger.label);
    }
    if settings.measures.contains(&Measure::SimStyle) {
        signature = signature.with(Key::Style, format!("{}-{}", entrain_style::VERSION, background.language.code()));
    }
    if let Some(Encoder { bert, .. }) = encoder {
        let idf = match &background.idf {
            Some(counts) => hash(&serde_json::to_vec(counts)?),
            None => "no".to_owned(),
        };
        signature = signature
            .with(Key::Model, &bert.label)
            .with(Key::Layer, bert.layer)
            .with(Key::Bertscore, name_of(settings.bertscore))
            .with(Key::Idf, idf)
            .with(Key::Backend, bert.network.backend.name());
        if settings.raw_text {
            signature = signature.with(Key::Text, "raw");
        }
    }
    Ok(signature)
}

fn hash(content: &[u8]) -> String {
    digest::labelled("", &digest::sha256(content))
}
