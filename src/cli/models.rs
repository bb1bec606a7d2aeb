//! Choosing and loading the models that the flags name.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use entrain_analysis::measure::Measure;
use entrain_analysis::rerank::evaluation::EVALUATED;
use entrain_analysis::settings::Settings;
use entrain_core::digest;
use entrain_core::error::{Cause, Result};
use entrain_core::language::Language;
use entrain_core::model_kind::ModelKind;
use entrain_engine::{Background, Encoder, Engine, SentenceModel};
use entrain_models::catalog::{PACKS, Pack};
use entrain_models::pack::{MANIFEST, Manifest};
use entrain_models::vectors::Vectors;
use entrain_neural::backend::Backend;
use entrain_neural::bert::Bert;
use entrain_neural::predictor::Predictor;

use super::backends::{Backends, Choice};
use super::{built_in, hub, pack};

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Models")]
pub struct ModelArguments {
    /// The BERT model: a pack (en, ja, en@2), a folder, or a Hugging Face id with an optional @REVISION
    #[arg(long, value_name = "PACK|DIR|HUB_ID")]
    model: Option<String>,
    /// How many blocks of the model to run [default: all that it has]
    #[arg(long, value_name = "N")]
    layer: Option<usize>,
    /// The word vectors: a pack, or a file in word2vec's text or binary format or in Entrain's
    #[arg(long, value_name = "PACK|FILE")]
    vectors: Option<String>,
    /// Whose packs to use where none is named [default: recognised in each dialogue]
    #[arg(long, value_enum)]
    language: Option<Language>,
    /// Where BERT and the word vectors run
    #[arg(long, value_enum, default_value = "auto")]
    backend: Choice,
}

impl ModelArguments {
    /// What may name a file or a folder, which no output must replace.
    pub fn paths(&self) -> Vec<PathBuf> {
        self.model.iter().chain(&self.vectors).map(PathBuf::from).collect()
    }
}

/// The models that one job needs.
pub struct JobModels<'a> {
    pub vectors: Option<&'a Vectors>,
    pub word_backend: Backend,
    pub bert: Option<Arc<Bert>>,
}

impl JobModels<'_> {
    /// Each engine has a cache of its own.
    pub fn with_engine<T>(
        &self,
        settings: &Settings,
        background: &Background,
        work: impl FnOnce(Engine) -> Result<T>,
    ) -> Result<T> {
        let encoder = self.bert.clone().map(Encoder::new);
        work(Engine::new(settings, self.vectors, encoder.as_ref(), background)?.with_word_backend(&self.word_backend))
    }

    pub fn uses_gpu(&self) -> bool {
        self.word_backend.is_gpu || self.bert.as_ref().is_some_and(|bert| bert.network.backend.is_gpu)
    }
}

/// Keeps what it loaded last, since the next file usually needs the same.
pub struct Models {
    arguments: ModelArguments,
    backends: Backends,
    vectors: Option<(String, Vectors)>,
    bert: Option<(String, Arc<Bert>)>,
}

impl Models {
    pub fn new(arguments: ModelArguments) -> Self {
        Models { backends: Backends::new(arguments.backend), arguments, vectors: None, bert: None }
    }

    /// The language that was named, or that of a named pack.
    pub fn chosen_language(&self) -> Option<Language> {
        let ModelArguments { model, vectors, language, .. } = &self.arguments;
        let named_pack = [model, vectors].into_iter().flatten().find_map(|name| Pack::find(name).ok()?);
        language.or(named_pack.map(|pack| pack.language))
    }

    pub fn is_named(&self, kind: ModelKind) -> bool {
        match kind {
            ModelKind::Vectors => self.arguments.vectors.is_some(),
            ModelKind::Bert => self.arguments.model.is_some(),
        }
    }

    pub fn language(&self, recognised: Language) -> Language {
        self.chosen_language().unwrap_or(recognised)
    }

    /// Whether a BERT was named that is no pack.
    pub fn has_own_bert(&self) -> bool {
        self.arguments.model.as_ref().is_some_and(|name| matches!(Pack::find(name), Ok(None)))
    }

    /// Whether word vectors were named that are no pack's.
    pub fn has_own_vectors(&self) -> bool {
        self.arguments.vectors.as_ref().is_some_and(|name| matches!(Pack::find(name), Ok(None)))
    }

    /// Loads only what `settings` needs. How much text there is decides the backend.
    pub fn load<'t>(
        &mut self,
        settings: &Settings,
        recognised: Language,
        texts: impl Iterator<Item = &'t str>,
    ) -> Result<JobModels<'_>> {
        let characters = texts.map(str::len).sum();
        settings.check()?;
        let newest_pack = self.language(recognised).code();
        let model = self.arguments.model.as_deref().unwrap_or(newest_pack).to_owned();
        let vectors = self.arguments.vectors.as_deref().unwrap_or(newest_pack).to_owned();

        if settings.needs_model(ModelKind::Vectors) && self.vectors.as_ref().is_none_or(|(name, _)| *name != vectors) {
            self.vectors = Some((vectors.clone(), load_vectors(&vectors)?));
        }
        if settings.needs_model(ModelKind::Bert) && self.bert.as_ref().is_none_or(|(name, _)| *name != model) {
            let backend = self.backends.choose(ModelKind::Bert, characters);
            self.bert = Some((model.clone(), Arc::new(load_bert(&model, self.arguments.layer, &backend)?)));
        }
        let mut word_backend = Backend::cpu();
        if settings.needs_model(ModelKind::Vectors) {
            word_backend = self.backends.choose(ModelKind::Vectors, characters);
        }
        Ok(JobModels {
            vectors: self.vectors.as_ref().map(|(_, vectors)| vectors),
            word_backend,
            bert: self.bert.as_ref().map(|(_, bert)| bert.clone()),
        })
    }
}

/// Those in `files`, then the packs' for each LID among `measures` that the files leave out.
pub fn load_predictors(files: &[PathBuf], measures: &[Measure]) -> Result<Vec<Predictor>> {
    let mut predictors = Vec::new();
    for file in files {
        let predictor = Predictor::read(&hub::read_model_file(file)?, &last_part(&file.to_string_lossy()))?;
        if !measures.contains(&predictor.measure) {
            return Err(Cause::PredictorMeasure { measure: measures[0].to_string() }.into());
        }
        predictors.push(predictor);
    }
    for measure in EVALUATED.into_iter().filter(|measure| measures.contains(measure)) {
        if predictors.iter().all(|own| own.measure != measure) {
            for pack in &PACKS {
                predictors
                    .push(Predictor::read(built_in::file(&pack.predictor_record(measure.id()).name)?, pack.name)?);
            }
        }
    }
    Ok(predictors)
}

/// The balanced method's scales were fitted to this model, so the flags cannot choose another.
pub fn load_sentence_model(language: Language) -> Result<SentenceModel> {
    let named = Pack::newest(language);
    let (_, files) = pack::cached(named)?;
    let bert = Bert::load_whole(named, &files, &pack::cached_last_layers(named)?)?;
    pollster::block_on(SentenceModel::new(bert, language))
}

pub fn load_vectors(name: &str) -> Result<Vectors> {
    match Pack::find(name)? {
        Some(pack) => Vectors::of_pack(pack, &pack.vectors_file(built_in::file(pack.trained_vectors)?)?),
        None => Vectors::read(&hub::read_model_file(Path::new(name))?, &last_part(name)),
    }
}

fn load_bert(name: &str, layer: Option<usize>, backend: &Backend) -> Result<Bert> {
    let folder = Path::new(name);
    let (checkpoint, label) = if let Some(pack) = Pack::find(name)? {
        (pack::cached(pack)?.1, pack.model_label())
    } else if folder.join(MANIFEST).exists() {
        let manifest_bytes = hub::read_model_file(&folder.join(MANIFEST))?;
        let manifest = Manifest::read(&manifest_bytes)?;
        let checkpoint = hub::from_folder(folder)?;
        manifest.check(&checkpoint)?;
        (checkpoint, digest::labelled(&manifest.name, &digest::sha256(&manifest_bytes)))
    } else {
        let checkpoint = pack::checkpoint(name)?;
        let label =
            digest::labelled(&if folder.is_dir() { last_part(name) } else { name.to_owned() }, &checkpoint.sha256());
        (checkpoint, label)
    };
    pollster::block_on(Bert::load(&checkpoint, label, layer, backend)).map_err(|mut error| {
        let file = error.file.take().filter(|_| !matches!(error.cause, Cause::Layer { .. }));
        error.in_file(file.map_or_else(|| name.to_owned(), |file| format!("{name}/{file}")))
    })
}

/// Signatures get published, so they hold a file's name and not its folder.
pub fn last_part(path: &str) -> String {
    Path::new(path).file_name().map_or_else(|| path.to_owned(), |name| name.to_string_lossy().into_owned())
}
