//! Fitting each act's R_ideal and λ, and the file that keeps them with their examples.

use std::rc::Rc;

use entrain_analysis::select::{ActFit, Cosine, Options, Summary};
use entrain_core::choice::name_of;
use entrain_core::dialogue::{Dialogue, Turn};
use entrain_core::digest;
use entrain_core::error::{Cause, Damage, Result};
use entrain_core::language::Language;
use entrain_core::notice::Notice;
use entrain_core::progress::Progress;
use entrain_core::signature::{Key, Signature};
use entrain_core::stats::{mean, rounded};
use entrain_models::catalog::have_like_models;
use entrain_models::pack::read_versioned;
use entrain_models::vectors::{Space, Vectors};
use entrain_text::SPLITTER;
use serde::{Deserialize, Serialize};

use super::base::{Act, Base, CANDIDATES, whole_history};
use super::trials::{Terms, Trials};

const FORMAT: u32 = 1;
/// How the file starts, which tells it from a corpus in JSON.
const KIND: &str = "entrain.select";

#[derive(Serialize, Deserialize)]
pub struct Fitted {
    kind: String,
    format: u32,
    pub summary: Summary,
    pub(super) dialogues: Vec<Dialogue>,
}

impl Fitted {
    pub fn is_one(text: &str) -> bool {
        text.chars().take(100).collect::<String>().contains(&format!("\"{KIND}\""))
    }

    pub fn read(bytes: &[u8]) -> Result<Self> {
        if !Self::is_one(&String::from_utf8_lossy(&bytes[..bytes.len().min(100)])) {
            return Err(Damage::NotFitted.into());
        }
        read_versioned(bytes, FORMAT)
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        Ok(serde_json::to_vec(self)?)
    }

    /// What to tell about the examples.
    pub fn notices(&self) -> Vec<Notice> {
        if !self.summary.has_acts() {
            return vec![Notice::NoActs];
        }
        let turns = self.dialogues.iter().flat_map(|dialogue| &dialogue.turns);
        let count = turns.filter(|turn| turn.act.is_none()).count();
        if count > 0 { vec![Notice::BlankActs { count }] } else { Vec::new() }
    }

    /// Checks that these are the vectors that it was fitted with, if it was fitted with any.
    pub(super) fn space<'a>(&self, vectors: Option<&'a Vectors>) -> Result<Option<Space<'a>>> {
        let fitted = self.summary.signature.only(&[Key::Vectors]);
        let in_use = vectors.map(|vectors| Signature::default().with(Key::Vectors, &vectors.label)).unwrap_or_default();
        if self.summary.options.cosine == Cosine::Vectors && !have_like_models(&fitted, &in_use) {
            return Err(Cause::ForeignVectors { fitted: fitted.to_string() }.into());
        }
        space(&self.summary.options, vectors)
    }
}

fn space<'a>(options: &Options, vectors: Option<&'a Vectors>) -> Result<Option<Space<'a>>> {
    match vectors {
        Some(vectors) if options.cosine == Cosine::Vectors => Ok(Some(vectors.space(options.half)?)),
        _ => Ok(None),
    }
}

pub struct Selector {
    pub fitted: Rc<Fitted>,
    pub(super) base: Base,
    /// In the order of the base's acts.
    pub(super) fits: Vec<ActFit>,
}

impl Selector {
    /// Reports each turn of the corpus to `progress` once.
    pub async fn fit(
        dialogues: Vec<Dialogue>,
        options: Options,
        language: Language,
        vectors: Option<&Vectors>,
        progress: &impl Progress,
    ) -> Result<Self> {
        let space = space(&options, vectors)?;
        let base = Base::new(&dialogues, &options, space, progress).await?;
        let fits = fit_acts(&base, progress).await?;
        let mut acts: Vec<ActFit> = fits.iter().filter(|fit| fit.examples > 0).cloned().collect();
        acts.sort_by_key(|fit| std::cmp::Reverse(fit.examples));
        let summary = Summary { options, language, acts, signature: sign(&dialogues, &options, space)? };
        Ok(Selector {
            fitted: Rc::new(Fitted { kind: KIND.to_owned(), format: FORMAT, summary, dialogues }),
            base,
            fits,
        })
    }

    pub async fn open(fitted: Rc<Fitted>, vectors: Option<&Vectors>, progress: &impl Progress) -> Result<Self> {
        let base = Base::new(&fitted.dialogues, &fitted.summary.options, fitted.space(vectors)?, progress).await?;
        let mut fits = Vec::new();
        for act in &base.acts {
            fits.push(stored_fit(&fitted.summary, act)?);
        }
        Ok(Selector { fitted, base, fits })
    }

    /// What to tell about new turns.
    pub(super) fn unlabelled<'a>(&self, turns: impl Iterator<Item = &'a Turn>) -> Vec<Notice> {
        let count = turns.filter(|turn| turn.act.is_none()).count();
        if count > 0 && self.base.has_acts() { vec![Notice::EstimatedActs { count }] } else { Vec::new() }
    }
}

fn stored_fit(summary: &Summary, act: &Act) -> Result<ActFit> {
    let is_share = |value: f64| (0.0..=1.0).contains(&value);
    match summary.acts.iter().find(|fit| fit.act == act.name) {
        Some(fit) if is_share(fit.lambda) && is_share(fit.r_ideal) => Ok(fit.clone()),
        // An act that only ever continues a speaker's own turn is never chosen.
        None if act.examples.is_empty() => {
            Ok(ActFit { act: act.name.clone(), examples: 0, lambda: 0.0, pooled: true, r_ideal: 0.5 })
        }
        _ => Err(Damage::ActUnfitted { act: act.name.to_string() }.into()),
    }
}

async fn fit_acts(base: &Base, progress: &impl Progress) -> Result<Vec<ActFit>> {
    let ideals = ideal_ratios(base);
    let mut trials = Trials::new(base, &ideals);
    let mut regressions = vec![Regression::default(); ideals.len()];
    for (number, turns) in base.dialogues.iter().enumerate() {
        trials.run(turns, Some(number), progress, |act, candidates| regressions[act].add(candidates)).await?;
    }
    let mut pooled = Regression::default();
    for regression in &regressions {
        pooled.products += regression.products;
        pooled.squares += regression.squares;
    }
    let mut fits = Vec::new();
    for (number, act) in base.acts.iter().enumerate() {
        let own_lambda = if act.examples.len() > CANDIDATES { regressions[number].lambda() } else { None };
        fits.push(ActFit {
            act: act.name.clone(),
            examples: act.examples.len(),
            // Where the two terms never differ, any λ fits as well as any other.
            lambda: own_lambda.or(pooled.lambda()).unwrap_or(0.5),
            pooled: own_lambda.is_none(),
            r_ideal: ideals[number],
        });
    }
    Ok(fits)
}

/// For each act, the mean R of the speakers who use it toward their real partners, over whole dialogues.
fn ideal_ratios(base: &Base) -> Vec<f64> {
    let mut ratios = vec![Vec::new(); base.acts.len()];
    for (dialogue, turns) in base.dialogues.iter().enumerate() {
        let is_monologue = turns.iter().all(|said| said.speaker == 0);
        if is_monologue {
            continue;
        }
        let history = whole_history(turns);
        for (speaker, act) in history.used() {
            ratios[act].push(base.acts[act].words.ratio(history.sides(speaker, act), Some(dialogue)));
        }
    }
    ratios.iter().map(|ratios| mean(ratios).map_or(0.5, rounded)).collect()
}

/// Least squares of `real − entrainment` on `similarity − entrainment`.
#[derive(Clone, Copy, Default)]
struct Regression {
    products: f64,
    squares: f64,
}

impl Regression {
    fn add(&mut self, candidates: &[Terms]) {
        for Terms { similarity, entrainment, real } in candidates {
            self.products += (similarity - entrainment) * (real - entrainment);
            self.squares += (similarity - entrainment).powi(2);
        }
    }

    fn lambda(self) -> Option<f64> {
        if self.squares > 0.0 { Some(rounded((self.products / self.squares).clamp(0.0, 1.0))) } else { None }
    }
}

fn sign(dialogues: &[Dialogue], options: &Options, space: Option<Space>) -> Result<Signature> {
    // The user's own columns take no part in the fit.
    let bare = |turn: &Turn| Turn { columns: Vec::new(), ..turn.clone() };
    let turns: Vec<Vec<Turn>> = dialogues.iter().map(|dialogue| dialogue.turns.iter().map(bare).collect()).collect();
    let mut signature = Signature::of_this_version()
        .with(Key::Splitter, SPLITTER)
        .with(Key::Examples, digest::labelled("", &digest::sha256(&serde_json::to_vec(&turns)?)))
        .with(Key::Cosine, name_of(options.cosine))
        .with(Key::NonPartners, options.non_partners)
        .with(Key::Seed, options.seed)
        .with(Key::Backend, "cpu");
    if let Some(space) = space {
        signature = signature.with(Key::Vectors, &space.vectors.label).with(Key::Half, name_of(options.half));
    }
    Ok(signature)
}
