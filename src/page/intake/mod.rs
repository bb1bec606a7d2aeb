//! Bringing in the corpus that Analyse and Study share, and choosing how it is read.

mod columns;
mod doubt;
mod files;
mod input;
mod picked;
mod preview;
mod ratings;
mod reading;
mod shared;
mod work;

use std::rc::Rc;

use entrain_core::corpus::Corpus;
use entrain_work::corpus::{self, Sources, intake};
use entrain_work::{Area, Workspace};
use yew::prelude::*;

pub use picked::Picked;
pub use shared::{Shared, use_shared, use_unstored};
pub use work::Work;

use crate::job::{ByAddress, use_result};
use crate::status::Status;
use crate::storage::session::{use_tab_session, use_watched};
use crate::text::use_text;
use input::Input;
use preview::Preview;
use ratings::RatingsChoice;
use reading::{Answer, use_reading};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub work: Option<Work>,
    /// Study takes files, and has no paste box.
    pub for_study: bool,
    pub is_active: bool,
    /// Hears each press of Analyse, and each sample or file that is chosen.
    pub on_press: Callback<()>,
}

#[component]
pub fn Intake(Props { work, for_study, is_active, on_press }: &Props) -> Html {
    let text = use_text();
    let session = use_tab_session();
    let offered = use_watched(&session, |workspace| (*workspace.get(corpus::OFFERED)).clone());
    let reading = use_reading(offered.as_ref().map(Sources::request));
    // What the sources on offer gave. It stays while they are read again, so that its menus keep the focus.
    let refused = use_state(|| None::<(Sources, ByAddress<Corpus>)>);
    use_result(&reading, {
        let refused = refused.setter();
        let offered = offered.clone();
        session.callback(move |workspace, answer: Rc<Answer>| {
            if *workspace.get(corpus::OFFERED) == offered {
                let corpus = answer.corpus.clone();
                intake::accept(workspace, (*corpus).clone(), &answer.json);
                refused.set(
                    offered.clone().filter(|_| corpus.dialogues.is_empty()).map(|sources| (sources, ByAddress(corpus))),
                );
            }
        })
    });

    let join_inputs = use_watched(&session, join_inputs);
    let join_request = use_memo(join_inputs, |_| {
        session.look(|workspace| workspace.piece(Area::Corpus).and_then(corpus::ratings::request))
    });
    let joining = use_reading((*join_request).clone());
    use_result(
        &joining,
        session.callback(move |workspace, rated: Rc<Answer>| {
            if self::join_inputs(workspace) == join_inputs {
                corpus::ratings::accept(workspace, &rated.corpus);
            }
        }),
    );

    let latest = match (&offered, &*refused) {
        (Some(offered), Some((sources, corpus))) if offered.has_same_files(sources) => Some(corpus.clone()),
        _ => work.as_ref().map(|work| work.corpus.clone()),
    };
    html! {
        <>
            <Input compact={work.is_some()} for_study={*for_study} is_active={*is_active} {on_press} />
            <Status control={reading.control} name={text.get("job-reading")} />
            <Status control={joining.control} name={text.get("ratings-in-use")} />
            if let Some(work) = work { <RatingsChoice corpus={work.corpus.clone()} /> }
            if let Some(corpus) = latest { <Preview {corpus} /> }
        </>
    }
}

/// All that joining a table of ratings rests on.
fn join_inputs(workspace: &Workspace) -> [u64; 4] {
    [
        workspace.revision(corpus::READ),
        workspace.revision(corpus::SHAPE),
        workspace.revision(corpus::TABLES),
        workspace.revision(corpus::JOINED),
    ]
}
