//! Which of the user's own models are in use, as the work stores it.

use entrain_core::model_kind::ModelKind;
use entrain_work::{Area, Part, StoredFile, Workspace};
use serde::{Deserialize, Serialize};
use serde_json::json;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::browser;
use crate::client::{OwnModels, to_js};
use crate::storage::session::{use_tab_session, use_watched};

/// An earlier version of the built-in models, if the user has chosen one.
pub const PACK_VERSION: Part<Option<u32>> = Part::setting(Area::Models, "pack-version");

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Vectors,
    Bert,
    Predictor,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Files(Vec<StoredFile>),
    /// An id on the Hugging Face hub, or an address.
    Remote(String),
    /// A path below this site.
    Site(String),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Chosen {
    pub source: Source,
    pub layer: Option<usize>,
}

impl Role {
    pub const ALL: [Role; 3] = [Role::Vectors, Role::Bert, Role::Predictor];

    /// As in the page's address, and in `entrain.d.ts`.
    pub fn name(self) -> &'static str {
        match self {
            Role::Vectors => "vectors",
            Role::Bert => "model",
            Role::Predictor => "predictor",
        }
    }

    fn part(self) -> Part<Option<Chosen>> {
        match self {
            Role::Vectors => Part::made(Area::Models, "vectors"),
            Role::Bert => Part::made(Area::Models, "bert"),
            Role::Predictor => Part::made(Area::Models, "predictor"),
        }
    }

    fn in_address(self) -> Option<Chosen> {
        browser::parameter(self.name()).map(|path| Chosen::new(Source::Site(path)))
    }

    /// A model that the address names comes first, so that a host's link gives everyone the same numbers.
    pub fn in_use(self, workspace: &Workspace) -> Option<Chosen> {
        self.in_address().or_else(|| (*workspace.get(self.part())).clone())
    }

    /// `None` goes back to the built-in model. The user's files that this replaces are kept for Undo.
    pub fn choose(self, workspace: &mut Workspace, chosen: Option<Chosen>) {
        browser::remove_parameter(self.name());
        if let Some(old) = &*workspace.get(self.part())
            && matches!(old.source, Source::Files(_))
            && chosen.as_ref().is_none_or(|chosen| chosen.source != old.source)
        {
            workspace.set_aside(Area::Models);
        }
        workspace.set(self.part(), chosen);
        let names = names_in_use(workspace);
        if !names.is_empty() {
            workspace.set(entrain_work::parts::name(Area::Models), names.join(", "));
        }
    }
}

impl Chosen {
    pub fn new(source: Source) -> Self {
        Chosen { source, layer: None }
    }

    /// Its file's or its folder's name.
    pub fn name(&self) -> String {
        match &self.source {
            Source::Files(files) => {
                let path = files.first().map_or("", |file| file.path.as_str());
                path.split('/').next().unwrap_or(path).to_owned()
            }
            Source::Remote(name) | Source::Site(name) => name.clone(),
        }
    }

    /// As `www/page/jobs.js` takes it.
    fn to_js(&self) -> JsValue {
        match &self.source {
            Source::Files(files) => to_js(files),
            Source::Remote(name) => to_js(&json!({ "remote": name })),
            // A link or a project can come from anyone, so the path cannot leave this site.
            Source::Site(path) => format!("./{path}").into(),
        }
    }

    pub fn add_to(&self, role: Role, models: &mut OwnModels) {
        let source = Some(self.to_js());
        match role {
            Role::Vectors => models.vectors = source,
            Role::Bert => (models.model, models.layer) = (source, self.layer),
            Role::Predictor => models.predictor = source,
        }
    }
}

pub fn names_in_use(workspace: &Workspace) -> Vec<String> {
    Role::ALL.iter().filter_map(|role| role.in_use(workspace)).map(|chosen| chosen.name()).collect()
}

/// The kinds of model for which a link's reader would get another than this page's.
pub fn private_kinds(models: &OwnModels) -> Vec<ModelKind> {
    let mut kinds = Vec::new();
    if models.vectors.is_some() && Role::Vectors.in_address().is_none() {
        kinds.push(ModelKind::Vectors);
    }
    if models.model.is_some() && Role::Bert.in_address().is_none() {
        kinds.push(ModelKind::Bert);
    }
    kinds
}

/// Only those that the address names.
pub fn models_in_address() -> OwnModels {
    let mut models = OwnModels::default();
    for role in Role::ALL {
        if let Some(chosen) = role.in_address() {
            chosen.add_to(role, &mut models);
        }
    }
    models
}

/// Each model stays the same value until it changes, so that changing one runs no job that needs only another.
#[hook]
pub fn use_own_models() -> OwnModels {
    let vectors = use_model(Role::Vectors);
    let bert = use_model(Role::Bert);
    let predictor = use_model(Role::Predictor);
    let session = use_tab_session();
    let pack_version = use_watched(&session, |workspace| *workspace.get(PACK_VERSION));
    OwnModels {
        vectors: vectors.vectors,
        model: bert.model,
        layer: bert.layer,
        predictor: predictor.predictor,
        examples: None,
        pack_version,
    }
}

#[hook]
fn use_model(role: Role) -> OwnModels {
    let session = use_tab_session();
    let chosen = use_watched(&session, move |workspace| role.in_use(workspace));
    let models = use_memo(chosen, |chosen| {
        let mut models = OwnModels::default();
        if let Some(chosen) = chosen {
            chosen.add_to(role, &mut models);
        }
        models
    });
    (*models).clone()
}
