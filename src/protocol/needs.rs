//! Which models a request needs, so that no other is fetched.

use entrain_analysis::rerank::evaluation::EVALUATED;
use entrain_analysis::rerank::{Case, Method};
use entrain_analysis::select::{self, Cosine};
use entrain_analysis::settings::Settings;
use entrain_core::model_kind::ModelKind;

use crate::request::{self, Request};

impl Request {
    pub fn needs_model(&self, kind: ModelKind) -> bool {
        match self {
            Request::Flows(_) | Request::Neighbours(_) | Request::WordMap(_) | Request::OpenVectors(_) => {
                kind == ModelKind::Vectors
            }
            Request::Cosines(_) | Request::OpenModel(_) => kind == ModelKind::Bert,
            Request::Trial(request::Trial { trial }) => kind == trial.model(),
            Request::Fit(request::Fit { options: select::Options { cosine, .. }, .. })
            | Request::Select(request::Select { cosine, .. }) => {
                kind == ModelKind::Vectors && *cosine == Cosine::Vectors
            }
            _ => self.settings().is_some_and(|settings| settings.needs_model(kind)),
        }
    }

    /// The models whose work either backend can do. Looking words up is always for the CPU.
    pub fn models_for_backend(&self) -> Vec<ModelKind> {
        let mut kinds = Vec::new();
        if self.needs_model(ModelKind::Bert) {
            kinds.push(ModelKind::Bert);
        }
        if self.settings().is_some_and(|settings| settings.needs_model(ModelKind::Vectors)) {
            kinds.push(ModelKind::Vectors);
        }
        kinds
    }

    /// Whether the balanced method is to rank one of the request's cases.
    pub fn needs_sentence_model(&self, case: &Case) -> bool {
        match self {
            Request::Measure(request) => request.balanced,
            Request::Evaluate(_) => true,
            Request::Rerank(request::Rerank { options, .. }) | Request::Winners(request::Winners { options, .. }) => {
                options.method_for(case.has_likelihoods()) == Method::Balanced
            }
            _ => false,
        }
    }

    pub fn takes_predictor(&self) -> bool {
        match self {
            Request::Measure(_) | Request::Evaluate(_) | Request::OpenPredictor(_) => true,
            Request::Rerank(request::Rerank { options, .. }) | Request::Winners(request::Winners { options, .. }) => {
                options.wants_predictor()
            }
            _ => false,
        }
    }

    pub fn settings(&self) -> Option<Settings> {
        match self {
            Request::Score(request::Score { settings, .. })
            | Request::ScoreText(request::ScoreText { settings, .. })
            | Request::Study(request::Study { settings, .. })
            | Request::StudyFile(request::StudyFile { study: request::Study { settings, .. }, .. })
            | Request::Marks(request::Marks { settings, .. })
            | Request::Measure(request::Measure { settings, .. }) => Some(settings.clone()),
            Request::Rerank(request::Rerank { settings, options, .. }) => {
                Some(Settings { measures: vec![options.measure], ..settings.clone() })
            }
            Request::Winners(request::Winners { options, .. }) => {
                Some(Settings { measures: vec![options.measure], ..Settings::default() })
            }
            Request::Evaluate(request::Evaluate { half, .. }) => {
                Some(Settings { measures: EVALUATED.to_vec(), half: *half, ..Settings::default() })
            }
            _ => None,
        }
    }
}
