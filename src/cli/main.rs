//! The command line. Results go to standard output, and everything else to standard error.

mod agree;
mod backends;
mod built_in;
mod correlate;
mod design;
mod example;
mod files;
mod hub;
mod input;
mod job;
mod judge;
mod judge_client;
mod models;
mod neighbours;
mod output;
mod pack;
mod preview;
mod progress;
mod rerank;
mod score;
mod score_table;
mod scoring;
mod select;
mod study;
mod summary;
mod train_predictor;
mod train_vectors;
mod trial;
mod words;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use entrain_core::locale::Locale;
use entrain_core::say;
use entrain_core::wording::Catalog;

static WORDING: Catalog = Catalog { name: "entrain", files: &[(Locale::En, include_str!("locales/en/terminal.ftl"))] };

/// Shows how far speakers come to talk alike, and picks replies that match a partner.
#[derive(Parser)]
#[command(name = "entrain", version)]
#[command(
    after_help = "The code is under the MIT licence. The built-in vectors and predictors are under CC BY-SA 4.0: see 'entrain licences'."
)]
enum Command {
    /// Says in plain sentences whether speakers come to talk alike, who moves, and in what way
    Summary(summary::Arguments),
    /// Scores every turn of one or more transcripts
    Score(score::Arguments),
    /// Shows how transcripts are read: their format, speakers, columns and skipped lines
    Preview(preview::Arguments),
    /// Correlates scores with ratings, beside the turn count's own correlation
    Correlate(correlate::Arguments),
    /// Writes a study's tables, figures, report and methods paragraph to a folder
    Study(study::Arguments),
    /// Merges raters' files, and gives their agreement (Krippendorff's α) and A/B win rates
    Agree(agree::Arguments),
    /// Has a language model at an endpoint of your choice score each turn (LLM-Eval)
    Judge(judge::Arguments),
    /// Ranks candidate replies by likelihood and by how they entrain
    Rerank(rerank::Arguments),
    /// Chooses replies from examples, by similarity and by how they entrain for their dialogue act
    Select(select::Arguments),
    /// Lists a word's nearest words in style and in meaning
    Neighbours(neighbours::Arguments),
    /// Prints each turn as the word measures split it, one turn a line
    Words(words::Arguments),
    /// Trains a model on your own corpus
    #[command(subcommand)]
    Train(Train),
    /// Turns a checkpoint into a compact pack, or writes out a named pack for a site
    Pack(pack::Arguments),
    /// Prints the licences and sources of the built-in vectors, predictors and BERT packs
    Licences,
    #[command(hide = true)]
    Example(models::ModelArguments),
    #[command(hide = true)]
    Trial(models::ModelArguments),
}

#[derive(Subcommand)]
enum Train {
    /// Trains style vectors (Akama et al. 2018)
    Vectors(train_vectors::Arguments),
    /// Trains a predictor of how much the next turn entrains (Kanezaki et al.)
    Predictor(train_predictor::Arguments),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Summary(arguments) => summary::run(arguments),
        Command::Score(arguments) => score::run(arguments),
        Command::Preview(arguments) => preview::run(arguments),
        Command::Correlate(arguments) => correlate::run(arguments),
        Command::Study(arguments) => study::run(arguments),
        Command::Agree(arguments) => agree::run(arguments),
        Command::Judge(arguments) => judge::run(arguments),
        Command::Rerank(arguments) => rerank::run(arguments),
        Command::Select(arguments) => select::run(arguments),
        Command::Neighbours(arguments) => neighbours::run(arguments),
        Command::Words(arguments) => words::run(arguments),
        Command::Train(Train::Vectors(arguments)) => train_vectors::run(arguments),
        Command::Train(Train::Predictor(arguments)) => train_predictor::run(arguments),
        Command::Licences => output::print(include_str!("../../models/CARD.txt")),
        Command::Example(models) => example::run(models),
        Command::Trial(models) => trial::run(models),
        Command::Pack(arguments) => pack::run(arguments),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            output::tell(say!(Locale::En, "error", message = error.to_string()));
            ExitCode::FAILURE
        }
    }
}
