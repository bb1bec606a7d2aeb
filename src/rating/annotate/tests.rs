use std::collections::HashMap;
use std::rc::Rc;

use entrain_core::dialogue::Turn;
use entrain_core::error::Cause;
use proptest::collection::vec;
use proptest::prelude::*;

use super::answer::{Answer, standing};
use super::session::{Action, RatingSession, Stamp, State};
use super::task::{Form, Per, Question, RatedSpeaker, Task, TaskDialogue};

fn question(name: &str, per: Per, rated: RatedSpeaker, form: Form) -> Question {
    Question { name: name.into(), prompt: String::new(), per, rated, form }
}

fn task(dialogues: usize, raters: usize, overlap: usize) -> Task {
    let turns = [("A", "hi"), ("A", "there"), ("B", "yo"), ("A", " "), ("B", "ok"), ("A", "bye")];
    let turns = turns.map(|(speaker, text)| Turn::new(speaker, text));
    let scale = Form::Scale { points: 5, low: String::new(), high: String::new() };
    Task {
        raters: (0..raters).map(|rater| format!("R{rater}")).collect(),
        overlap,
        questions: vec![
            question("note", Per::Dialogue, RatedSpeaker::Second, Form::Note),
            question("style", Per::Turn, RatedSpeaker::Each, scale),
        ],
        dialogues: (0..dialogues).map(|id| TaskDialogue::new(&id.to_string(), &turns)).collect(),
        ..Task::default()
    }
}

fn stamp(number: usize) -> Stamp {
    Stamp { id: number.to_string(), time: format!("{number:04}"), seconds: 1.0 }
}

#[test]
fn a_dialogue_is_read_in_order_and_only_its_replies_are_rated() {
    let steps = task(1, 0, 1).steps_for("anyone");
    let found: Vec<_> = steps.iter().map(|step| (step.item.speaker.as_deref().unwrap(), step.item.turn)).collect();
    assert_eq!(found, [("B", Some(3)), ("B", Some(5)), ("A", Some(6)), ("B", None)]);
}

#[test]
fn the_plan_of_a_released_task_stays_as_it_is() {
    let mut order: Vec<usize> = task(8, 3, 2).steps_for("r1").iter().map(|step| step.dialogue).collect();
    order.dedup();
    assert_eq!(order, [4, 5, 2, 7, 3, 1]);
}

#[test]
fn each_system_is_shown_first_about_half_the_time_and_a_pick_names_the_one_shown() {
    let mut task = task(400, 0, 1);
    for dialogue in &mut task.dialogues {
        dialogue.replies = Some(["by x".into(), "by y".into()]);
    }
    let form = Form::Comparison { systems: ["x".into(), "y".into()] };
    task.questions = vec![question("better", Per::Dialogue, RatedSpeaker::Each, form)];
    let mut session = RatingSession::new(Rc::new(task.with_id().unwrap()), "Ann".into(), Vec::new());
    let picks: Vec<Answer> = (0..400).flat_map(|number| session.act(Action::Pick(0), stamp(number))).collect();
    let is_y: Vec<bool> = picks.iter().map(|answer| answer.value.as_deref() == Some("y")).collect();
    assert_eq!(is_y, session.steps.iter().map(|step| step.is_flipped).collect::<Vec<_>>());
    assert!((170..230).contains(&is_y.iter().filter(|&&is_y| is_y).count()));
}

#[test]
fn a_blind_task_is_the_same_whoever_wrote_which_reply_and_its_key_tells() {
    let open_task = |systems: [&str; 2], is_swapped: fn(usize) -> bool| {
        let mut task = task(40, 0, 1);
        for (index, dialogue) in task.dialogues.iter_mut().enumerate() {
            let replies = if is_swapped(index) { ["no", "yes"] } else { ["yes", "no"] };
            dialogue.replies = Some(replies.map(str::to_owned));
        }
        let form = Form::Comparison { systems: systems.map(str::to_owned) };
        task.questions = vec![question(&systems.join(" vs "), Per::Dialogue, RatedSpeaker::Each, form)];
        task
    };
    let original = open_task(["x", "y"], |_| false);
    let mut blind = original.clone();
    let key = blind.blind().unwrap();
    let mut other = open_task(["p", "q"], |index| index % 3 == 0);
    other.blind();
    assert_eq!(blind, other);
    assert!((10..30).contains(&key.swapped.len()) && !blind.names_its_systems() && original.names_its_systems());

    for (mut item, dialogue) in blind.items().into_iter().zip(&blind.dialogues) {
        let mut value = if dialogue.replies.as_ref().unwrap()[0] == "yes" { "a" } else { "b" }.to_owned();
        assert!(key.reveal(&mut item, Some(&mut value)));
        assert_eq!((item.question.as_str(), value.as_str()), ("x vs y", "x"));
    }
    key.reveal_task(&mut blind);
    assert_eq!(blind, original);
}

#[test]
fn a_task_that_cannot_be_rated_is_refused_with_its_fault() {
    let fault = |change: fn(&mut Task)| {
        let mut task = task(2, 2, 2);
        change(&mut task);
        task.with_id().unwrap_err().cause
    };
    assert_eq!(fault(|task| task.raters[1] = " r0".into()), Cause::TaskName { name: " r0".into() });
    assert_eq!(fault(|task| task.dialogues[1].id = "0".into()), Cause::RepeatedDialogue { id: "0".into() });
    let nobody = fault(|task| task.questions[0].rated = RatedSpeaker::Named("C".into()));
    assert_eq!(nobody, Cause::TaskNoItems { name: "note".into() });
    let one_option = fault(|task| task.questions[0].form = Form::Choice { options: vec!["yes".into()] });
    assert!(matches!(one_option, Cause::TaskOptions { .. }));
    assert!(matches!(task(2, 3, 2).rater("Zoe").unwrap_err().cause, Cause::UnknownRater { .. }));
    assert_eq!(task(2, 3, 2).rater(" ｒ1 ").unwrap(), "R1");
}

#[test]
fn a_typed_note_survives_moving_on_and_undo_survives_a_reload() {
    let task = Rc::new(task(1, 0, 1));
    let mut session = RatingSession::new(task.clone(), "Ann".into(), Vec::new());
    let actions = [Action::Pick(3), Action::Back, Action::Pick(1), Action::GoTo(3)];
    for (number, action) in actions.into_iter().enumerate() {
        session.act(action, stamp(number));
    }
    session.draft = Some("curt ".into());
    session.act(Action::Back, stamp(5));

    let mut reloaded = RatingSession::new(task, "ann".into(), session.log().cloned().collect());
    assert_eq!((reloaded.position, &reloaded.states[3]), (1, &State::Answered("curt".into())));
    reloaded.act(Action::Undo, stamp(6));
    reloaded.act(Action::Undo, stamp(7));
    assert_eq!(reloaded.states, [State::Answered("4".into()), State::Open, State::Open, State::Open]);
}

#[test]
fn a_slip_or_a_short_form_is_alike_and_another_name_is_not() {
    for (first, second) in [("Anne", "ann"), ("Jo", "Jo Smith"), ("Micheal", "Michael"), ("山田 太郎", "山田太朗")]
    {
        assert!(super::are_names_alike(first, second), "{first}");
    }
    for (first, second) in [("Ann", "Bo"), ("A", "B"), ("Maria", "Laura"), ("", "Ann")] {
        assert!(!super::are_names_alike(first, second), "{first}");
    }
}

#[test]
fn an_undone_note_can_be_redone_after_other_answers_and_a_reload() {
    let task = Rc::new(task(1, 0, 1));
    let mut session = RatingSession::new(task.clone(), "Ann".into(), Vec::new());
    session.act(Action::GoTo(3), stamp(0));
    session.draft = Some("a long note".into());
    let mut log = session.act(Action::Undo, stamp(1));
    assert_eq!((&session.states[3], &session.draft), (&State::Open, &None));
    log.extend(session.act(Action::GoTo(0), stamp(2)));
    log.extend(session.act(Action::Pick(0), stamp(3)));

    for mut session in [session, RatingSession::new(task, "Ann".into(), log)] {
        session.act(Action::Redo, stamp(4));
        assert_eq!((session.position, &session.states[3]), (3, &State::Answered("a long note".into())));
    }
}

fn actions() -> impl Strategy<Value = Action> {
    let moves = prop::sample::select(vec![
        Action::Skip,
        Action::Undo,
        Action::Redo,
        Action::Back,
        Action::Next,
        Action::Confirm,
    ]);
    prop_oneof![(0..7usize).prop_map(Action::Pick), moves, (0..12usize).prop_map(Action::GoTo)]
}

proptest! {
    #![proptest_config(entrain_testing::seeded(200))]

    #[test]
    fn every_item_goes_to_as_many_raters_as_the_overlap(dialogues in 1..15usize, raters in 1..7usize, extra in 0..7usize) {
        let task = task(dialogues, raters, 1 + extra % raters);
        let mut counts: HashMap<_, usize> = task.items().into_iter().map(|item| (item, 0)).collect();
        let plans: Vec<_> = task.raters.iter().map(|rater| task.steps_for(rater)).collect();
        for step in plans.iter().flatten() {
            *counts.get_mut(&step.item).unwrap() += 1;
        }
        prop_assert!(counts.values().all(|&count| count == task.overlap));
        let loads = plans.iter().map(Vec::len);
        prop_assert!(loads.clone().max().unwrap() - loads.min().unwrap() <= 4 * task.overlap);
    }

    #[test]
    fn the_log_restores_the_answers_in_any_order_and_whatever_the_clock_did(actions in vec(actions(), 0..60)) {
        let task = Rc::new(task(2, 0, 1));
        let mut session = RatingSession::new(task.clone(), "Ann".into(), Vec::new());
        let acted = actions.into_iter().enumerate().flat_map(|(number, action)| session.act(action, stamp(99 - number)));
        let log: Vec<Answer> = acted.collect();
        prop_assert!(standing(log.iter()).len() <= session.steps.len());
        let twice_and_reversed = log.iter().chain(&log).rev().cloned().collect();
        prop_assert_eq!(RatingSession::new(task, "Ann".into(), twice_and_reversed).states, session.states);
    }
}
