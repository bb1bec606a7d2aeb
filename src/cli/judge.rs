//! `entrain judge`.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use entrain_analysis::judge::{self, Failure, HttpClient, Judge, Response};
use entrain_core::choice::name_of;
use entrain_core::dialogue::{Dialogue, Turn};
use entrain_core::error::{Cause, Error, Result};
use entrain_export as export;

use super::input::Inputs;
use super::output::{self, Format};
use super::{hub, progress};

const KEY_VARIABLE: &str = "ENTRAIN_JUDGE_KEY";
/// A line for each answer: the hash of its request, and its score. Another layout needs another name.
const JOURNAL: &str = "judge-1.txt";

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
    /// Prints the prompts, and sends nothing
    #[arg(long)]
    dry_run: bool,
    /// CSV and JSON lines read back into `entrain correlate`
    #[arg(long, value_enum, default_value = "csv")]
    format: Format,
    #[command(flatten)]
    inputs: Inputs,
}

struct Network {
    agent: ureq::Agent,
    key: Option<String>,
    known: RefCell<HashMap<String, f64>>,
    journal: File,
}

impl Network {
    fn open(timeout: u32) -> Result<Self> {
        let path = hub::cache()?.join(JOURNAL);
        let opened =
            fs::create_dir_all(hub::cache()?).and_then(|()| File::options().create(true).append(true).open(&path));
        let (journal, earlier) = opened
            .and_then(|file| Ok((file, fs::read_to_string(&path)?)))
            .map_err(|error| Error::from(error).in_file(path.display()))?;
        // A run that was killed may have cut its last line short, so a whole one ends in a mark.
        let entry = |line: &str| {
            line.strip_suffix(';')?.split_once(' ').and_then(|(key, score)| Some((key.to_owned(), score.parse().ok()?)))
        };
        // A redirect would send the dialogue somewhere that the user did not name.
        let config = hub::connection()
            .http_status_as_error(false)
            .max_redirects(0)
            .timeout_global(Some(Duration::from_secs(timeout.into())));
        let (key, known) = (
            std::env::var(KEY_VARIABLE).ok().filter(|key| !key.is_empty()),
            earlier.lines().filter_map(entry).collect(),
        );
        Ok(Network { agent: config.build().new_agent(), key, known: RefCell::new(known), journal })
    }
}

impl HttpClient for Network {
    async fn post(&self, url: &str, body: &str) -> std::result::Result<Response, (Failure, String)> {
        let request = self.agent.post(url).content_type("application/json");
        let request = self
            .key
            .iter()
            .fold(request, |request, key| request.header("authorization", format!("Bearer {}", key.trim())));
        let response = request.send(body).and_then(|mut response| {
            let retry_after =
                response.headers().get("retry-after").and_then(|value| value.to_str().ok()).map(str::to_owned);
            Ok(Response {
                status: response.status().as_u16(),
                retry_after,
                body: response.body_mut().read_to_string()?,
            })
        });
        response.map_err(|error| {
            (
                if matches!(error, ureq::Error::Timeout(_)) { Failure::TimedOut } else { Failure::Unreachable },
                error.to_string(),
            )
        })
    }

    async fn wait(&self, seconds: f64) {
        std::thread::sleep(Duration::from_secs_f64(seconds));
    }

    fn recall(&self, key: &str) -> Option<f64> {
        self.known.borrow().get(key).copied()
    }

    fn remember(&self, key: &str, score: f64) -> Result<()> {
        self.known.borrow_mut().insert(key.to_owned(), score);
        Ok((&self.journal).write_all(format!("\n{key} {score};").as_bytes())?)
    }
}

pub fn run(
    Arguments { endpoint, model, speaker, prompt, context, timeout, dry_run, format, inputs }: Arguments,
) -> Result<()> {
    let prompt = prompt.map_or(Ok(judge::PROMPT.to_owned()), |file| inputs.reader.text(&file))?;
    let judge = Judge { endpoint, model, prompt, context_turns: context, speaker };
    judge.check()?;
    let mut loaded = inputs.read()?;
    loaded.check_labels()?;
    let (dialogues, places): (Vec<&Dialogue>, _) =
        (loaded.dialogues.iter().collect(), judge.turns(loaded.dialogues.iter()));
    if places.is_empty() {
        return Err(judge.speaker.map_or(Cause::NoTurns, |name| Cause::UnknownSpeaker { name }).into());
    }
    let sending = if dry_run { "would send" } else { "sending" };
    output::tell(format_args!(
        "{sending} the text of {} turn(s), each with up to {context} before it, to {}",
        places.len(),
        judge.url()
    ));
    if dry_run {
        return places.iter().try_for_each(|&(place, turn)| {
            output::print(&format!("{}\n---\n", judge.question(dialogues[place], turn)))
        });
    }

    let (bar, mut outcomes) = (progress::bar("judging", places.len() as u64), HashMap::new());
    pollster::block_on(judge.run(&dialogues, &Network::open(timeout)?, |place, outcome| {
        outcomes.insert(place, outcome);
        bar.inc(1);
    }))?;
    drop(bar);
    let (mut csv, signature) = (output::Csv::default(), judge.signature());
    for (place, dialogue) in loaded.dialogues.iter_mut().enumerate() {
        let outcome = |turn: usize| outcomes.get(&(place, turn)).copied();
        dialogue
            .turns
            .iter_mut()
            .enumerate()
            .for_each(|(turn, said)| said.base = outcome(turn).and_then(|outcome| outcome.ok()));
        let reason = |turn: usize| outcome(turn).and_then(|outcome| outcome.err()).map(name_of);
        output::print(&match format {
            Format::Csv => csv.text(export::judged_records(dialogue, reason, &signature)),
            Format::Jsonl => output::json_lines(&judged_json(dialogue, reason, &signature))?,
            Format::Table => {
                let line = |(turn, said): (usize, &Turn)| {
                    vec![
                        (turn + 1).to_string(),
                        said.speaker.clone(),
                        reason(turn).unwrap_or_else(|| output::number(said.base)),
                        said.text.clone(),
                    ]
                };
                output::table(&format!("dialogue {}", dialogue.id), dialogue.turns.iter().enumerate().map(line))
            }
        })?;
    }
    match outcomes.values().filter(|outcome| outcome.is_err()).count() {
        0 => {}
        count => output::tell(format_args!(
            "warning: {count} turn(s) have no score, and say why; a second run asks only for those"
        )),
    }
    loaded.check_whole()
}

fn judged_json(
    dialogue: &Dialogue,
    reason: impl Fn(usize) -> Option<String>,
    signature: &str,
) -> Vec<serde_json::Value> {
    let row = |(index, (turn, rating)): (usize, (&Turn, Option<f64>))| {
        serde_json::json!({
            "dialogue": dialogue.id, "turn": index + 1, "speaker": turn.speaker, "text": turn.text, "act": turn.act,
            "condition": dialogue.condition, "rating": rating, "base": turn.base, "base_reason": reason(index), "signature": signature,
        })
    };
    dialogue.turns.iter().zip(dialogue.ratings_by_turn()).enumerate().map(row).collect()
}
