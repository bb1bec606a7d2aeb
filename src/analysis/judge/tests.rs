//! Whole runs against made-up servers, by a clock that only waiting moves.

use std::collections::{HashMap, VecDeque};
use std::rc::Rc;

use entrain_core::dialogue::{Dialogue, Turn};
use entrain_core::error::{Cause, JudgeFault, Result};
use entrain_core::judgement::Failure;
use serde_json::json;

use super::{Judge, Memory, Outcome, Response, Run, Step};

/// Fri, 01 Mar 2024 00:30:00 GMT.
const START: f64 = 1_709_253_000.0;

impl Memory for &mut HashMap<String, String> {
    fn get(&self, key: &str) -> Option<String> {
        HashMap::get(self, key).cloned()
    }

    fn set(&mut self, key: &str, json: &str) -> Result<()> {
        self.insert(key.to_owned(), json.to_owned());
        Ok(())
    }
}

fn says(content: &str) -> Response {
    let body = json!({"choices": [{"message": {"content": content}}]}).to_string();
    Response { status: 200, retry_after: None, body }
}

fn fails(status: u16, message: &str) -> Response {
    Response { status, retry_after: None, body: json!({"error": {"message": message}}).to_string() }
}

fn numbered_turns(count: usize) -> Vec<Rc<Dialogue>> {
    let turns = (0..count).map(|turn| Turn::new(["A", "B"][turn % 2], format!("<{turn}>"))).collect();
    vec![Rc::new(Dialogue::new("1", turns))]
}

#[derive(Default)]
struct Report {
    outcomes: Vec<Outcome>,
    fault: Option<JudgeFault>,
    requests: usize,
    most_in_flight: usize,
    seconds: f64,
}

impl Report {
    fn scored(&self) -> usize {
        self.outcomes.iter().filter(|outcome| matches!(outcome, Outcome::Score(_))).count()
    }
}

/// `server` gets each request's body, and the seconds since the start.
fn run(
    dialogues: &[Rc<Dialogue>],
    memory: &mut HashMap<String, String>,
    mut server: impl FnMut(&str, f64) -> Response,
) -> Report {
    let judge = Judge { endpoint: "http://judge.invalid/v1".into(), model: "m".into(), ..Judge::default() };
    let mut run = Run::new(judge, dialogues.to_vec(), memory, 4);
    let mut report = Report::default();
    let mut in_flight = VecDeque::new();
    loop {
        match run.next_step(START + report.seconds) {
            Step::Send(request) => {
                let response = server(&request.body, report.seconds);
                in_flight.push_back((request, response));
                report.requests += 1;
                report.most_in_flight = report.most_in_flight.max(in_flight.len());
            }
            Step::Wait(seconds) if in_flight.is_empty() => report.seconds += seconds,
            Step::Wait(_) | Step::Busy => {
                let (request, response) = in_flight.pop_front().unwrap();
                run.receive(request, Ok(response), START + report.seconds);
            }
            Step::Finished(ending) => {
                assert!(in_flight.is_empty());
                if let Err(error) = ending {
                    let Cause::Judge(fault) = error.cause else { panic!("{error}") };
                    report.fault = Some(fault);
                }
                report.outcomes = run.take_outcomes().into_iter().map(|(_, outcome)| outcome).collect();
                return report;
            }
        }
    }
}

#[test]
fn a_few_requests_go_at_once_and_equal_questions_are_paid_for_once() {
    let mut dialogues = numbered_turns(12);
    dialogues.push(dialogues[0].clone());
    let report = run(&dialogues, &mut HashMap::new(), |_, _| says("70"));
    assert_eq!((report.scored(), report.requests, report.most_in_flight), (24, 12, 4));
}

#[test]
fn a_filtered_turn_spoils_only_those_that_have_it_as_context() {
    for filtered in ["<0>", "<7>"] {
        let server = |body: &str, _| if body.contains(filtered) { fails(400, "content_filter") } else { says("70") };
        let report = run(&numbered_turns(40), &mut HashMap::new(), server);
        assert_eq!((report.scored(), report.outcomes.len(), &report.fault), (19, 40, &None));
    }
}

#[test]
fn a_model_that_gives_no_number_is_dropped_early_and_its_words_are_not_paid_for_again() {
    let mut memory = HashMap::new();
    let first = run(&numbered_turns(200), &mut memory, |_, _| says("I would rather not."));
    assert_eq!(first.fault, Some(JudgeFault::NoNumber { said: "I would rather not.".into() }));
    assert_eq!((first.outcomes.len(), first.requests), (5, 12));

    let second = run(&numbered_turns(8), &mut memory, |_, _| says("70"));
    assert_eq!(second.outcomes[..5], first.outcomes);
    assert_eq!((second.scored(), second.requests), (3, 4));
}

#[test]
fn a_model_that_scores_only_the_control_question_is_dropped_too() {
    let server = |body: &str, _| says(if body.contains("Good morning") { "70" } else { "no" });
    let report = run(&numbered_turns(500), &mut HashMap::new(), server);
    assert!(matches!(report.fault, Some(JudgeFault::NoNumber { .. })) && report.outcomes.len() < 110);
}

#[test]
fn an_answer_whose_reminder_was_cut_off_is_not_asked_again() {
    let mut memory = HashMap::new();
    let mut answers = [says("nice"), fails(401, "expired")].into_iter();
    run(&numbered_turns(1), &mut memory, |_, _| answers.next().unwrap());
    let report = run(&numbered_turns(1), &mut memory, |body, _| says(if body.contains("nice") { "70" } else { "10" }));
    assert_eq!((report.outcomes, report.requests), (vec![Outcome::Score(0.7)], 1));
}

#[test]
fn answers_in_flight_when_a_run_stops_are_kept() {
    let server =
        |body: &str, _| if body.contains("<4>") && !body.contains("<5>") { fails(402, "pay") } else { says("70") };
    let report = run(&numbered_turns(30), &mut HashMap::new(), server);
    assert!(matches!(report.fault, Some(JudgeFault::QuotaSpent { .. })));
    assert!(report.scored() > 4 && report.scored() == report.requests - 1);
}

#[test]
fn the_wait_is_the_one_that_the_provider_names() {
    let with_header = |header: &str| Response { retry_after: Some(header.into()), ..fails(429, "slow down") };
    let retry_info = json!({"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "37s"});
    let gemini = json!([{"error": {"code": 429, "status": "RESOURCE_EXHAUSTED", "details": [{}, retry_info]}}]);
    for (limit, expected) in [
        (with_header("20"), 20.0),
        (with_header("Fri, 01 Mar 2024 00:31:30 GMT"), 90.0),
        (Response { body: gemini.to_string(), ..fails(429, "") }, 37.0),
        (fails(429, "Rate limit reached. Please try again in 1m2.5s. Visit the site."), 62.5),
        (fails(429, "Please try again in 250ms."), 0.25),
    ] {
        let server = |_: &str, seconds: f64| if seconds == 0.0 { limit.clone() } else { says("70") };
        let report = run(&numbered_turns(1), &mut HashMap::new(), server);
        assert_eq!((report.seconds, report.requests, report.scored()), (expected, 2, 1));
    }
    let report = run(&numbered_turns(9), &mut HashMap::new(), |_, _| with_header("7200"));
    assert!(matches!(report.fault, Some(JudgeFault::LongWait { minutes: 120, .. })) && report.requests == 1);
}

#[test]
fn a_limit_per_minute_that_names_no_wait_loses_no_turn() {
    let mut used_by_minute: HashMap<u32, usize> = HashMap::new();
    let report = run(&numbered_turns(40), &mut HashMap::new(), |_, seconds| {
        let used = used_by_minute.entry(seconds as u32 / 60).or_default();
        *used += 1;
        if *used > 10 { fails(429, "Requests rate limit exceeded") } else { says("70") }
    });
    assert_eq!(report.scored(), 40);
}

#[test]
fn a_server_that_keeps_failing_ends_the_run_and_nothing_of_it_is_remembered() {
    let mut memory = HashMap::new();
    let report = run(&numbered_turns(50), &mut memory, |_, _| fails(529, "Overloaded"));
    assert_eq!(report.fault, Some(JudgeFault::ServerFailing { said: "status 529: Overloaded".into() }));
    assert!(matches!(&report.outcomes[..], [_, Outcome::Unscored(last)] if last.failure == Failure::ServerError));
    assert!(memory.is_empty());
}
