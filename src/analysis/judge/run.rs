//! One run over a corpus: what to send next, and when to wait or give up. It has no network or clock of its own.

use std::collections::{HashSet, VecDeque};
use std::rc::Rc;

use entrain_core::dialogue::{Dialogue, Turn};
use entrain_core::error::{Error, JudgeFault, Result};
use entrain_core::judgement::{Failure, Unscored};
use serde_json::json;

use super::memory::{self, Memory, Outcome};
use super::response::{Meaning, Response, shortened};
use super::{Judge, Place, score};

const REMINDER: &str = "Answer with one whole number from 0 to 100, and nothing else.";
const KEPT_CHARACTERS: usize = 500;
/// Requests go one at a time until this many have a score, so that a wrong key or model costs little.
const FIRST_SCORES: usize = 3;
const TRIES: u32 = 4;
/// For a rate limit that names no wait. The waits then add up to two minutes, and most limits are per minute.
const TRIES_WITHOUT_A_NAMED_WAIT: u32 = 8;
/// A longer wait is a spent quota, and the run is better resumed later.
const LONGEST_WAIT_SECONDS: f64 = 300.0;
/// After this many turns in a row without a score, the control question tells whether the fault is theirs.
const DOUBTFUL_UNSCORED: usize = 5;
/// The same for turns that used up their tries, which take much longer.
const DOUBTFUL_FAULTS: usize = 2;
/// This many turns in a row without a score end the run, even if the control question gets one.
const HOPELESS_UNSCORED: usize = 100;
/// A harmless dialogue. One filtered turn spoils all those that have it as context, but not this.
const CONTROL: [(&str, &str); 2] = [("A", "Good morning! How are you?"), ("B", "Fine, thank you. And you?")];

/// A question on its way. The shell posts its `body`, and hands it back to [`Run::receive`].
pub struct Request {
    pub body: String,
    /// `None` for the control question.
    place: Option<Place>,
    key: String,
    question: String,
    /// An answer without a score, after which the model is reminded once.
    first_answer: Option<String>,
    has_temperature: bool,
    failed_tries: u32,
}

pub enum Step {
    Send(Request),
    /// Nothing may be sent for this many seconds.
    Wait(f64),
    /// Nothing may be sent until a response comes.
    Busy,
    Finished(Result<()>),
}

/// The turns since the last one that got a score.
#[derive(Default)]
struct Streak {
    /// Those that this run sent.
    sent: usize,
    since_control: usize,
    faults_since_control: usize,
}

pub struct Run<M> {
    judge: Judge,
    dialogues: Vec<Rc<Dialogue>>,
    memory: M,
    /// The turns not yet begun.
    places: VecDeque<Place>,
    ready: VecDeque<Request>,
    keys_in_flight: HashSet<String>,
    outcomes: Vec<(Place, Outcome)>,
    most_in_flight: usize,
    paused_until: f64,
    takes_temperature: bool,
    has_reached_server: bool,
    new_scores: usize,
    streak: Streak,
    is_asking_control: bool,
    stop: Option<Error>,
}

impl<M: Memory> Run<M> {
    pub fn new(judge: Judge, dialogues: Vec<Rc<Dialogue>>, memory: M, parallel: usize) -> Self {
        Run {
            places: judge.places(&dialogues).into(),
            stop: judge.check().err(),
            judge,
            dialogues,
            memory,
            ready: VecDeque::new(),
            keys_in_flight: HashSet::new(),
            outcomes: Vec::new(),
            most_in_flight: parallel.max(1),
            paused_until: 0.0,
            takes_temperature: true,
            has_reached_server: false,
            new_scores: 0,
            streak: Streak::default(),
            is_asking_control: false,
        }
    }

    /// The outcomes since the last call, remembered ones included.
    pub fn take_outcomes(&mut self) -> Vec<(Place, Outcome)> {
        std::mem::take(&mut self.outcomes)
    }

    /// `now` is in seconds since 1970. A run that must stop still waits for the answers that it has paid for.
    pub fn next_step(&mut self, now: f64) -> Step {
        if self.stop.is_none() && self.ready.is_empty() {
            self.prepare_request();
        }
        if self.stop.is_some() || self.ready.is_empty() {
            if !self.keys_in_flight.is_empty() {
                return Step::Busy;
            }
            return Step::Finished(self.stop.clone().map_or(Ok(()), Err));
        }
        if now < self.paused_until {
            return Step::Wait(self.paused_until - now);
        }
        let allowed = if self.new_scores < FIRST_SCORES { 1 } else { self.most_in_flight };
        if self.keys_in_flight.len() < allowed
            && let Some(mut request) = self.ready.pop_front()
        {
            request.has_temperature = self.takes_temperature;
            request.body = self.body(&request);
            self.keys_in_flight.insert(request.key.clone());
            return Step::Send(request);
        }
        Step::Busy
    }

    /// Goes past the turns whose answers are remembered, to the first that must be sent.
    fn prepare_request(&mut self) {
        if self.is_asking_control || (self.new_scores < FIRST_SCORES && !self.keys_in_flight.is_empty()) {
            return;
        }
        while let Some(&place) = self.places.front() {
            let question = self.judge.question(&self.dialogues[place.dialogue].turns, place.turn);
            let key = self.judge.memory_key(&question);
            // Many dialogues open with the same words, and one answer serves them all.
            if self.keys_in_flight.contains(&key) {
                return;
            }
            if let Some(outcome) = memory::outcome(&self.memory, &key) {
                self.places.pop_front();
                self.record(place, outcome);
                continue;
            }
            if self.streak.since_control >= DOUBTFUL_UNSCORED || self.streak.faults_since_control >= DOUBTFUL_FAULTS {
                self.is_asking_control = true;
                let question = self.judge.question(&CONTROL.map(|(speaker, text)| Turn::new(speaker, text)), 1);
                self.ready.push_back(Request::new(None, String::new(), question));
            } else {
                self.places.pop_front();
                let first_answer = memory::first_answer(&self.memory, &key);
                self.ready.push_back(Request { first_answer, ..Request::new(Some(place), key, question) });
            }
            return;
        }
    }

    fn body(&self, request: &Request) -> String {
        let message = |role: &str, content: &str| json!({"role": role, "content": content});
        let messages = match request.first_answer.as_deref() {
            None => vec![message("user", &request.question)],
            // Some providers reject an empty message.
            Some("") => vec![message("user", &format!("{}\n{REMINDER}", request.question))],
            Some(said) => {
                vec![message("user", &request.question), message("assistant", said), message("user", REMINDER)]
            }
        };
        let mut body = json!({"model": self.judge.model.trim(), "messages": messages});
        if request.has_temperature {
            body["temperature"] = 0.into();
        }
        body.to_string()
    }

    /// `response` is an error where none came.
    pub fn receive(&mut self, request: Request, response: std::result::Result<Response, JudgeFault>, now: f64) {
        self.keys_in_flight.remove(&request.key);
        let handled = match response {
            Ok(response) => {
                self.has_reached_server = true;
                self.handle(request, response.meaning(now), now)
            }
            Err(JudgeFault::NoAnswer) => self.try_again(request, Failure::TimedOut, String::new(), None, now),
            // A connection that has worked may have dropped for a moment.
            Err(_) if self.has_reached_server && request.failed_tries + 1 < TRIES => {
                self.try_again(request, Failure::ServerError, String::new(), None, now)
            }
            Err(fault) => Err(fault.into()),
        };
        if let Err(error) = handled {
            self.stop.get_or_insert(error);
        }
    }

    fn handle(&mut self, mut request: Request, meaning: Meaning, now: f64) -> Result<()> {
        match meaning {
            Meaning::Answer(said) => {
                if let Some(score) = score::read(&said) {
                    self.new_scores += 1;
                    return self.settle(request, Outcome::Score(score));
                }
                if let Some(first) = request.first_answer.take() {
                    let said = if first.is_empty() { said } else { first };
                    return self.settle(request, unscored(Failure::Unparsable, &said));
                }
                let said = shortened(&said, KEPT_CHARACTERS);
                if request.place.is_some() {
                    memory::keep_first_answer(&mut self.memory, &request.key, &said)?;
                }
                self.ready.push_front(Request { first_answer: Some(said), failed_tries: 0, ..request });
                Ok(())
            }
            Meaning::Refusal(said) => self.settle(request, unscored(Failure::Refused, &said)),
            Meaning::NoTemperature(_) if request.has_temperature => {
                self.takes_temperature = false;
                self.ready.push_front(request);
                Ok(())
            }
            Meaning::NoTemperature(said) | Meaning::Rejected(said) => match request.first_answer.take() {
                Some(first) => self.settle(request, unscored(Failure::Unparsable, &first)),
                None => self.settle(request, unscored(Failure::Rejected, &said)),
            },
            Meaning::Passing { failure, said, wait } => self.try_again(request, failure, said, wait, now),
            Meaning::Fatal(fault) => Err(fault.into()),
        }
    }

    /// The wait holds for every request, since a limit or an overload is the server's and not one turn's.
    fn try_again(
        &mut self,
        mut request: Request,
        failure: Failure,
        said: String,
        named_wait: Option<f64>,
        now: f64,
    ) -> Result<()> {
        let wait = named_wait.unwrap_or(f64::from(1 << request.failed_tries));
        if wait > LONGEST_WAIT_SECONDS {
            return Err(JudgeFault::LongWait { minutes: (wait / 60.0).ceil() as u32, said }.into());
        }
        let mut tries = TRIES;
        if failure == Failure::RateLimited {
            self.most_in_flight = (self.most_in_flight - 1).max(1);
            if named_wait.is_none() {
                tries = TRIES_WITHOUT_A_NAMED_WAIT;
            }
        }
        request.failed_tries += 1;
        let has_tries_left = request.failed_tries < tries;
        if has_tries_left || named_wait.is_some() {
            self.paused_until = self.paused_until.max(now + wait);
        }
        if has_tries_left {
            self.ready.push_front(request);
            return Ok(());
        }
        self.streak.faults_since_control += 1;
        self.settle(request, unscored(failure, &said))
    }

    fn settle(&mut self, request: Request, outcome: Outcome) -> Result<()> {
        let Some(place) = request.place else {
            self.is_asking_control = false;
            self.streak = Streak { sent: self.streak.sent, ..Streak::default() };
            return give_up_unless_scored(outcome);
        };
        self.streak.sent += 1;
        self.record(place, outcome.clone());
        let is_paid_for = match &outcome {
            Outcome::Score(_) => true,
            Outcome::Unscored(unscored) => matches!(unscored.failure, Failure::Refused | Failure::Unparsable),
        };
        if is_paid_for {
            memory::keep_outcome(&mut self.memory, &request.key, &outcome)?;
        }
        if self.streak.sent >= HOPELESS_UNSCORED { give_up_unless_scored(outcome) } else { Ok(()) }
    }

    fn record(&mut self, place: Place, outcome: Outcome) {
        match outcome {
            Outcome::Score(_) => self.streak = Streak::default(),
            Outcome::Unscored(_) => self.streak.since_control += 1,
        }
        self.outcomes.push((place, outcome));
    }
}

impl Request {
    fn new(place: Option<Place>, key: String, question: String) -> Self {
        Request {
            body: String::new(),
            place,
            key,
            question,
            first_answer: None,
            has_temperature: true,
            failed_tries: 0,
        }
    }
}

fn unscored(failure: Failure, said: &str) -> Outcome {
    Outcome::Unscored(Unscored { failure, said: shortened(said, KEPT_CHARACTERS) })
}

fn give_up_unless_scored(outcome: Outcome) -> Result<()> {
    let Outcome::Unscored(Unscored { failure, said }) = outcome else { return Ok(()) };
    let fault = match failure {
        Failure::RateLimited => JudgeFault::StillLimited { said },
        Failure::TimedOut => JudgeFault::NoAnswer,
        Failure::ServerError => JudgeFault::ServerFailing { said },
        Failure::Rejected => JudgeFault::AllRejected { said },
        Failure::Refused | Failure::Unparsable => JudgeFault::NoNumber { said: shortened(&said, 200) },
    };
    Err(fault.into())
}
