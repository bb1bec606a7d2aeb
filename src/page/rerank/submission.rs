//! New cases take the place of those on show only once they have been read, so a bad file loses nothing.

use std::rc::Rc;

use entrain_analysis::rerank::{Case, Pasted};
use entrain_protocol::request;
use yew::prelude::*;

use crate::client::OwnModels;
use crate::job::{Control, Phase, use_job, use_result};

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Form,
    Sample,
    File,
}

#[derive(Clone, PartialEq)]
pub struct Submission {
    pub pasted: Rc<Pasted>,
    pub origin: Origin,
}

/// A callback that submits, and the state of a submission that has not been read.
/// `fill_form` gets a file that lacks nothing but its context.
#[hook]
pub fn use_submission(
    on_read: Callback<(Submission, Rc<Vec<Rc<Case>>>)>,
    fill_form: Callback<Rc<Pasted>>,
) -> (Callback<Submission>, Option<Control>) {
    let pending = use_state(|| None::<Submission>);
    let request = pending.as_ref().map(|submission| request::ReadCases { pasted: submission.pasted.clone() });
    let job = use_job(request.map(|request| OwnModels::default().call(request, None)));

    let finish = Callback::from({
        let pending = pending.clone();
        move |cases| {
            if let Some(submission) = (*pending).clone() {
                pending.set(None);
                on_read.emit((submission, cases));
            }
        }
    });
    use_result(&job, finish);

    let failure = match &job.control.phase {
        Phase::Failed(message) => Some(message.code.clone()),
        _ => None,
    };
    use_effect_with(failure, {
        let pending = pending.clone();
        move |failure| {
            let Some(Submission { pasted, origin: Origin::File }) = (*pending).clone() else { return };
            match failure.as_deref() {
                // The context in the box belongs to an earlier list.
                Some("two-contexts") => {
                    let alone = Pasted { candidates: pasted.candidates.clone(), ..Pasted::default() };
                    pending.set(Some(Submission { pasted: Rc::new(alone), origin: Origin::File }));
                }
                Some("no-context" | "list-count") => fill_form.emit(pasted),
                _ => {}
            }
        }
    });

    let control = if pending.is_some() { Some(job.control) } else { None };
    (pending.setter().to_callback().reform(Some), control)
}
