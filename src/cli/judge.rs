//! `entrain judge`.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, SystemTime};

use entrain_analysis::judge::{self, Judge, Outcome, Place, Run, Step};
use entrain_core::choice::name_of;
use entrain_core::dialogue::Dialogue;
use entrain_core::error::{Cause, Result};
use entrain_core::locale::Locale;
use entrain_core::notice::Notice;
use entrain_core::say;
use entrain_core::signature::Signature;
use entrain_export::{self as export, judged};

use super::input::Inputs;
use super::judge_client::{Client, Journal};
use super::output::{self, Format};
use super::progress;

/// A longer wait is told of, so that the run is not taken to hang.
const QUIET_WAIT_SECONDS: f64 = 5.0;

#[derive(clap::Args)]
#[command(after_help = "The key, if the endpoint needs one, is taken from the variable ENTRAIN_JUDGE_KEY.")]
pub struct Arguments {
    /// An OpenAI-compatible address, such as http://127.0.0.1:8080/v1
    #[arg(long, value_name = "URL")]
    endpoint: String,
    /// The judge's name there
    #[arg(long, value_name = "NAME")]
    model: String,
    /// Judges only this speaker's turns
    #[arg(long, value_name = "NAME")]
    speaker: Option<String>,
    /// Your own prompt, with {context} and {turn} where the dialogue is quoted
    #[arg(long, value_name = "FILE")]
    prompt: Option<PathBuf>,
    /// How many earlier turns the judge sees
    #[arg(long, value_name = "N", default_value_t = judge::CONTEXT_TURNS)]
    context: usize,
    /// How long to wait for one answer
    #[arg(long, value_name = "SECONDS", default_value_t = judge::TIMEOUT_SECONDS, value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
    /// The most requests at a time
    #[arg(long, value_name = "N", default_value_t = judge::PARALLEL_REQUESTS as u8, value_parser = clap::value_parser!(u8).range(1..=32))]
    parallel: u8,
    /// Writes the answers that earlier runs have paid for, and sends nothing
    #[arg(long, conflicts_with = "dry_run")]
    kept_only: bool,
    /// Prints the prompts, and sends nothing
    #[arg(long)]
    dry_run: bool,
    /// CSV and JSON lines read back into `entrain correlate`
    #[arg(long, value_enum, default_value = "csv")]
    format: Format,
    #[command(flatten)]
    inputs: Inputs,
}

impl Arguments {
    fn judge(&self) -> Result<Judge> {
        let prompt = match &self.prompt {
            Some(file) => self.inputs.reader.text(file)?,
            None => judge::PROMPT.to_owned(),
        };
        let judge = Judge {
            endpoint: self.endpoint.clone(),
            model: self.model.clone(),
            prompt,
            context_turns: self.context,
            speaker: self.speaker.clone(),
        };
        judge.check()?;
        Ok(judge)
    }
}

pub fn run(arguments: Arguments) -> Result<()> {
    let judge = arguments.judge()?;
    let mut loaded = arguments.inputs.read()?;
    loaded.check_labels()?;
    let mut dialogues: Vec<Rc<Dialogue>> = loaded.dialogues.drain(..).map(Rc::new).collect();
    let places = judge.places(&dialogues);
    if places.is_empty() {
        return Err(judge.speaker.map_or(Cause::NoTurns, |name| Cause::UnknownSpeaker { name }).into());
    }
    let text_and_address = Notice::JudgeIsSent { count: places.len(), context: judge.context_turns, url: judge.url() };
    if arguments.dry_run {
        output::tell(say!(Locale::En, "judge-would-send", what = text_and_address.to_string()));
        for place in places {
            output::print(&format!("{}\n---\n", judge.question(&dialogues[place.dialogue].turns, place.turn)))?;
        }
        return Ok(());
    }

    let journal = Journal::open()?;
    let outcomes = if arguments.kept_only {
        judge.remembered(&dialogues, &journal)
    } else {
        output::tell(say!(Locale::En, "judge-sending", what = text_and_address.to_string()));
        let client = Client::new(judge.url(), arguments.timeout)?;
        ask(Run::new(judge.clone(), dialogues.clone(), journal, arguments.parallel.into()), &client, places.len())?
    };
    warn_of_gaps_and_changes(&outcomes, &dialogues, places.len());
    let signature = judge.signature();
    for (place, outcome) in outcomes {
        outcome.apply_to(&mut Rc::make_mut(&mut dialogues[place.dialogue]).turns[place.turn], &signature);
    }
    print(&dialogues, &signature, arguments.format)?;
    loaded.check_whole()
}

fn now() -> f64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64()
}

/// Each request has a thread of its own.
fn ask(mut run: Run<Journal>, client: &Client, total: usize) -> Result<Vec<(Place, Outcome)>> {
    let bar = progress::bar(&say!(Locale::En, "bar-judging"), total as u64);
    let (sender, responses) = mpsc::channel();
    let mut outcomes = Vec::new();
    let ending = loop {
        let step = run.next_step(now());
        outcomes.extend(run.take_outcomes());
        bar.set_position(outcomes.len() as u64);
        let arrived = match step {
            Step::Send(request) => {
                let client = client.clone();
                let sender = sender.clone();
                thread::spawn(move || {
                    let response = client.post(&request.body);
                    sender.send((request, response)).ok();
                });
                None
            }
            Step::Wait(seconds) => {
                if seconds > QUIET_WAIT_SECONDS {
                    bar.suspend(|| output::tell(Notice::JudgeWaits { seconds: seconds.ceil() as usize }));
                }
                responses.recv_timeout(Duration::from_secs_f64(seconds)).ok()
            }
            Step::Busy => responses.recv().ok(),
            Step::Finished(ending) => break ending,
        };
        if let Some((request, response)) = arrived {
            run.receive(request, response, now());
        }
    };
    drop(bar);
    let count = count_scores(&outcomes);
    if ending.is_err() && count > 0 {
        output::tell(Notice::ScoresKept { count });
    }
    ending.map(|()| outcomes)
}

fn count_scores(outcomes: &[(Place, Outcome)]) -> usize {
    outcomes.iter().filter(|(_, outcome)| matches!(outcome, Outcome::Score(_))).count()
}

fn warn_of_gaps_and_changes(outcomes: &[(Place, Outcome)], dialogues: &[Rc<Dialogue>], wanted: usize) {
    let unscored = wanted - count_scores(outcomes);
    if unscored > 0 {
        output::warn_that(Notice::TurnsUnscored { count: unscored });
    }
    let mut replaced = 0;
    for (place, outcome) in outcomes {
        let earlier = dialogues[place.dialogue].turns[place.turn].base;
        if matches!((outcome, earlier), (Outcome::Score(score), Some(earlier)) if *score != earlier) {
            replaced += 1;
        }
    }
    if replaced > 0 {
        output::warn_that(Notice::BaseReplaced { count: replaced });
    }
}

fn print(dialogues: &[Rc<Dialogue>], signature: &Signature, format: Format) -> Result<()> {
    let rows = judged::rows(dialogues, signature);
    let text = match format {
        Format::Csv => export::csv(rows.map(judged::record), true),
        Format::Jsonl => output::json_lines(&rows.collect::<Vec<_>>())?,
        Format::Table => dialogues.iter().map(|dialogue| table(dialogue)).collect(),
    };
    output::print(&text)
}

fn table(dialogue: &Dialogue) -> String {
    let mut lines = Vec::new();
    for (index, turn) in dialogue.turns.iter().enumerate() {
        let score_or_reason = match turn.judged.as_ref().and_then(|judged| judged.unscored.as_ref()) {
            Some(unscored) => name_of(unscored.failure),
            None => output::number(turn.base),
        };
        lines.push(vec![(index + 1).to_string(), turn.speaker.clone(), score_or_reason, turn.text.clone()]);
    }
    output::table(&format!("dialogue {}", dialogue.id), lines)
}
