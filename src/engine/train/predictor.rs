//! Training a predictor: examples from scored dialogues, a validation split and early stopping.

use std::collections::HashMap;

use entrain_analysis::measure::Measure;
use entrain_core::dialogue::{Dialogue, Turn};
use entrain_core::error::{Cause, Quantity, Result, check_ranges};
use entrain_core::random::Random;
use entrain_core::signature::Signature;
use entrain_core::stats;
use entrain_neural::predictor::{Context, Description, Learner, Loss, Predictor, SeenTurn, Units};
use serde::Serialize;

/// People rerank with a few pasted turns as often as with a whole dialogue, so we learn from excerpts this long.
const EXCERPT_TURNS: std::ops::Range<usize> = 4..17;
const LEAST_EXAMPLES: usize = 20;
const VALIDATION_BATCH: usize = 512;

#[derive(Debug, Clone, clap::Args, Serialize)]
pub struct Options {
    /// Kanezaki's network and sizes: it sees only the words, and has no dropout
    #[arg(long)]
    paper: bool,
    /// Of the embeddings and both GRUs [default: 32, or the paper's 300]
    #[arg(long, value_name = "N")]
    dimensions: Option<usize>,
    /// Rarer words are read as one unknown word
    #[arg(long, value_name = "N", default_value_t = 8000)]
    max_words: usize,
    /// Replies in a step
    #[arg(long, value_name = "N", default_value_t = 64)]
    batch: usize,
    /// Adam's learning rate
    #[arg(long, default_value_t = 1e-3)]
    rate: f32,
    /// The most passes over the corpus
    #[arg(long, value_name = "N", default_value_t = 30)]
    epochs: usize,
    /// Stops after this many passes that do not lower the validation error
    #[arg(long, value_name = "N", default_value_t = 2)]
    patience: usize,
    /// The share of the dialogues that is kept for validation
    #[arg(long, value_name = "SHARE", default_value_t = 0.1)]
    validation: f64,
    /// Seeds the excerpts, the split, the start and the order
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

impl Options {
    fn width(&self) -> usize {
        self.dimensions.unwrap_or(if self.paper { 300 } else { 32 })
    }

    pub fn check(&self) -> Result<()> {
        check_ranges([
            (Quantity::Dimensions, self.width() as f64, 1.0, 1024.0),
            (Quantity::MaxWords, self.max_words as f64, 1.0, 1e5),
            (Quantity::Batch, self.batch as f64, 1.0, 4096.0),
            (Quantity::Rate, self.rate.into(), 1e-6, 1.0),
            (Quantity::Epochs, self.epochs as f64, 1.0, 1000.0),
            (Quantity::Patience, self.patience as f64, 1.0, 1000.0),
            (Quantity::Validation, self.validation, 0.01, 0.5),
        ])
    }
}

/// Excerpts to be scored, those for validation first.
pub struct Excerpts {
    pub dialogues: Vec<Dialogue>,
    for_validation: usize,
}

impl Excerpts {
    /// A dialogue's excerpts all go to one side, unless there are too few dialogues to share out.
    pub fn new(dialogues: impl Iterator<Item = Dialogue>, options: &Options) -> Self {
        let mut random = Random::new(options.seed.into());
        let mut groups: Vec<Vec<Dialogue>> = dialogues.map(|dialogue| cut(dialogue, &mut random)).collect();
        if (groups.len() as f64) < 1.0 / options.validation {
            groups = groups.into_iter().flatten().map(|excerpt| vec![excerpt]).collect();
        }
        random.shuffle(&mut groups);
        let held_out = (groups.len() as f64 * options.validation).ceil() as usize;
        Excerpts { for_validation: groups[..held_out].iter().map(Vec::len).sum(), dialogues: groups.concat() }
    }
}

fn cut(dialogue: Dialogue, random: &mut Random) -> Vec<Dialogue> {
    let mut excerpts = Vec::new();
    let mut rest = dialogue.turns.into_iter().map(|turn| Turn { columns: Vec::new(), ..turn }).peekable();
    while let Some(first) = rest.next() {
        let length = EXCERPT_TURNS.start + random.below(EXCERPT_TURNS.len());
        let mut turns = vec![Turn { reply_to: None, ..first }];
        // An excerpt also ends where a thread branches.
        while turns.len() < length
            && let Some(turn) = rest.next_if(|turn| turn.reply_to.is_none())
        {
            turns.push(turn);
        }
        excerpts.push(Dialogue::new(&dialogue.id, turns));
    }
    excerpts
}

/// Validation sMAPEs after an epoch.
#[derive(Clone, Copy)]
pub struct Epoch {
    pub number: usize,
    pub error: f64,
    /// That of the training LIDs' median.
    pub constant_error: f64,
}

pub enum Event {
    /// Steps done in this epoch, and in all.
    Step(usize, usize),
    Epoch(Epoch),
}

type Example<'a> = (Context<'a>, f64);

fn examples<'a>(turns: &'a [SeenTurn<'a>]) -> Vec<Example<'a>> {
    let mut examples = Vec::new();
    for (position, reply) in turns.iter().enumerate().skip(1) {
        if let Some(lid) = reply.lid {
            examples.push((Context { turns: &turns[..position], responder: Some(reply.speaker) }, lid));
        }
    }
    examples
}

fn commonest<'a>(turns: impl Iterator<Item = &'a SeenTurn<'a>>, limit: usize) -> Vec<String> {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    for turn in turns {
        for word in &turn.words {
            *counts.entry(word).or_default() += 1;
        }
    }
    // Words seen once teach the unknown word's row, which new text needs.
    let mut words: Vec<(&str, usize)> = counts.into_iter().filter(|&(_, count)| count > 1).collect();
    words.sort_by_key(|&(word, count)| (std::cmp::Reverse(count), word));
    words.into_iter().take(limit).map(|(word, _)| word.to_owned()).collect()
}

fn mean_error(examples: &[Example], predictions: impl Iterator<Item = f64>) -> f64 {
    let terms: Vec<f64> = examples.iter().zip(predictions).map(|(&(_, lid), guess)| stats::smape(lid, guess)).collect();
    stats::mean(&terms).unwrap_or_default()
}

/// What is validated is the file, quantised as it will be used.
async fn validation_error(file: &[u8], validation: &[Example<'_>]) -> Result<f64> {
    let predictor = Predictor::read(file, "")?;
    let mut predictions = Vec::new();
    for batch in validation.chunks(VALIDATION_BATCH) {
        let contexts: Vec<Context> = batch.iter().map(|&(context, _)| context).collect();
        predictions.extend(predictor.predict(&contexts).await?);
    }
    Ok(mean_error(validation, predictions.into_iter()))
}

/// The file of the best epoch. `lids` has one for each turn of each excerpt, measured as `learned_from` says.
pub async fn train(
    excerpts: &Excerpts,
    lids: &[Vec<Option<f64>>],
    (measure, learned_from): (Measure, Signature),
    options: &Options,
    mut tell: impl FnMut(Event),
) -> Result<(Vec<u8>, Epoch)> {
    let mut seen: Vec<Vec<SeenTurn>> = Vec::new();
    for (excerpt, lids) in excerpts.dialogues.iter().zip(lids) {
        seen.push(excerpt.turns.iter().zip(lids).map(|(turn, &lid)| SeenTurn::new(turn, lid)).collect());
    }
    let (held_out, kept) = seen.split_at(excerpts.for_validation);
    let validation: Vec<Example> = held_out.iter().flat_map(|turns| examples(turns)).collect();
    // An excerpt's examples stay together, since they share their turns' encoding.
    let mut training: Vec<Vec<Example>> = kept.iter().map(|turns| examples(turns)).collect();
    let targets: Vec<f64> = training.iter().flatten().map(|&(_, lid)| lid).collect();
    let median = match stats::median(targets.clone()) {
        Some(median) if targets.len() >= LEAST_EXAMPLES && !validation.is_empty() => median,
        _ => return Err(Cause::TooFewReplies { least: LEAST_EXAMPLES }.into()),
    };
    let spread = targets.iter().map(|lid| (lid - median).abs()).sum::<f64>() / targets.len() as f64;

    let mut description = Description::new(measure, learned_from, Units { median, spread: spread.max(1e-3) });
    description.width = options.width();
    description.has_cues = !options.paper;
    description.words = commonest(kept.iter().flatten(), options.max_words);
    let mut random = Random::new(options.seed.into());
    let mut learner = Learner::new(description, Random::new(random.next()))?;
    let loss = if options.paper { Loss::Squared } else { Loss::Absolute };
    let dropout = if options.paper { 0.0 } else { 0.2 };
    let constant_error = mean_error(&validation, std::iter::repeat(median));

    let mut best: Option<(Vec<u8>, Epoch)> = None;
    for number in 1..=options.epochs {
        random.shuffle(&mut training);
        for (step, batch) in training.concat().chunks(options.batch).enumerate() {
            learner.learn(batch, loss, options.rate, dropout)?;
            tell(Event::Step(step + 1, targets.len().div_ceil(options.batch)));
        }
        learner.description.training = serde_json::json!({
            "options": options, "loss": loss, "dropout": dropout, "epoch": number, "replies": targets.len(),
        });
        let bytes = learner.to_bytes().await?;
        let epoch = Epoch { number, error: validation_error(&bytes, &validation).await?, constant_error };
        tell(Event::Epoch(epoch));
        match &best {
            Some((_, best)) if best.error <= epoch.error && number - best.number >= options.patience => break,
            Some((_, best)) if best.error <= epoch.error => {}
            _ => best = Some((bytes, epoch)),
        }
    }
    best.ok_or_else(|| Cause::Diverged.into())
}
