//! The replies that two rerankers choose for a file of cases, for a blind comparison.

use std::rc::Rc;

use entrain_analysis::measure::Measure;
use entrain_analysis::rerank::{Case, Method, Options, Pasted, Target, id_text};
use entrain_protocol::request;
use entrain_rating::annotate::task::TaskDialogue;
use entrain_work::{Area, Part, parts};
use yew::prelude::*;

use crate::client::OwnModels;
use crate::controls::{Select, change};
use crate::job::{ByAddress, Job, use_job, use_result};
use crate::open_file::OpenFile;
use crate::status::Status;
use crate::storage::session::{use_stored, use_tab_session};
use crate::text::use_text;

const CASES: Part<Option<Rc<Pasted>>> = Part::made(Area::Task, "comparison-cases");
/// The name of each side's system, where the user has chosen one.
const SIDES: Part<[Option<String>; 2]> = Part::choice(Area::Task, "comparison-systems");

pub struct Pairs {
    pub systems: [String; 2],
    /// Those in which the two replies differ.
    pub cases: Vec<TaskDialogue>,
}

#[derive(Clone, Copy, PartialEq)]
enum System {
    Likeliest,
    Balanced,
    Paper(Measure, Option<Target>),
    Real,
}

/// By the names that the merged ratings give them.
const SYSTEMS: [(&str, System); 8] = [
    ("likelihood", System::Likeliest),
    ("balanced", System::Balanced),
    ("lid_wmd", System::Paper(Measure::LidWmd, None)),
    ("lid_bert", System::Paper(Measure::LidBert, None)),
    ("lid_wmd_closest", System::Paper(Measure::LidWmd, Some(Target::Closest))),
    ("lid_bert_closest", System::Paper(Measure::LidBert, Some(Target::Closest))),
    ("sim_vec", System::Paper(Measure::SimVec, None)),
    ("reference", System::Real),
];

type Cases = Rc<Vec<Rc<Case>>>;
type Replies = Vec<Option<String>>;

impl System {
    fn can_choose_in(self, cases: &[Rc<Case>]) -> bool {
        match self {
            System::Likeliest => cases.iter().any(|case| case.has_likelihoods()),
            System::Real => cases.iter().any(|case| case.real_reply().is_some()),
            System::Balanced | System::Paper(..) => true,
        }
    }

    /// `None` for a system that needs no ranking.
    fn options(self) -> Option<Options> {
        match self {
            System::Balanced => Some(Options { method: Some(Method::Balanced), ..Options::default() }),
            System::Paper(measure, target) => {
                Some(Options { method: Some(Method::Paper), measure, target, ..Options::default() })
            }
            System::Likeliest | System::Real => None,
        }
    }
}

/// Of equals, the first in the list.
fn likeliest(case: &Case) -> Option<&str> {
    let scored = case.candidates.iter().rev().filter_map(|candidate| Some((candidate.logprob?, &candidate.text)));
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, text)| text.as_str())
}

/// For each case, the system's reply if it has one.
#[hook]
fn use_replies(cases: Option<Cases>, system: System) -> Job<Replies> {
    let models = use_context::<OwnModels>().unwrap_or_default();
    let request = cases.as_ref().zip(system.options());
    let request = request.map(|(cases, options)| request::Winners { cases: cases.to_vec(), options });
    let job = use_job(request.map(|request| models.call(request, None)));
    let unranked = use_memo((cases.map(ByAddress), system), |(cases, system)| {
        let reply = match system {
            System::Likeliest => likeliest,
            System::Real => Case::real_reply,
            System::Balanced | System::Paper(..) => return None,
        };
        Some(Rc::new(cases.as_ref()?.iter().map(|case| reply(case).map(str::to_owned)).collect::<Replies>()))
    });
    Job { result: job.result.or_else(|| (*unranked).clone()), control: job.control }
}

fn differing(cases: &[Rc<Case>], firsts: &Replies, seconds: &Replies) -> Vec<TaskDialogue> {
    let mut dialogues = Vec::new();
    for (case, replies) in cases.iter().zip(firsts.iter().zip(seconds)) {
        if let (Some(first), Some(second)) = replies
            && first != second
        {
            let replies = Some([first.clone(), second.clone()]);
            dialogues.push(TaskDialogue { replies, ..TaskDialogue::new(&id_text(&case.id), &case.context) });
        }
    }
    dialogues
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub on_pairs: Callback<Option<ByAddress<Pairs>>>,
}

#[component]
pub fn Comparisons(Props { on_pairs }: &Props) -> Html {
    let text = use_text();
    let session = use_tab_session();
    let stored = use_stored(CASES);
    let sides = use_stored(SIDES);
    let read_call = |pasted: Rc<Pasted>| OwnModels::default().call(request::ReadCases { pasted }, None);
    let read = use_job((*stored).clone().map(read_call));

    // New cases take the place of the stored ones only once they have been read.
    let opened = use_state(|| None::<Rc<Pasted>>);
    let trial = use_job((*opened).clone().map(read_call));
    let take_opened = Callback::from({
        let opened = opened.clone();
        let session = session.clone();
        move |_| {
            if stored.is_some() && *stored != *opened {
                session.set_aside(Area::Task);
            }
            stored.set((*opened).clone());
            opened.set(None);
        }
    });
    use_result(&trial, take_opened);

    let mut offered = SYSTEMS.to_vec();
    offered.retain(|(_, system)| read.result.as_ref().is_none_or(|cases| system.can_choose_in(cases)));
    let named = |name: &str| offered.iter().copied().find(|(known, _)| *known == name);
    let chosen = [
        sides[0].as_deref().and_then(named).unwrap_or(offered[0]),
        sides[1].as_deref().and_then(named).or(named("lid_wmd")).unwrap_or(offered[1]),
    ];
    let firsts = use_replies(read.result.clone(), chosen[0].1);
    let seconds = use_replies(read.result.clone(), chosen[1].1);

    let inputs = (
        read.result.clone().map(ByAddress),
        firsts.result.clone().map(ByAddress),
        seconds.result.clone().map(ByAddress),
    );
    let pairs = use_memo(inputs, |(cases, firsts, seconds)| {
        let cases = differing(cases.as_ref()?, firsts.as_ref()?, seconds.as_ref()?);
        Some(ByAddress(Rc::new(Pairs { systems: chosen.map(|(name, _)| name.to_owned()), cases })))
    });
    use_effect_with((*pairs).clone(), {
        let on_pairs = on_pairs.clone();
        move |pairs| on_pairs.emit(pairs.clone().filter(|pairs| !pairs.cases.is_empty()))
    });

    let open = opened.setter().to_callback();
    let open_file = open.reform(|(_, content): (String, Rc<str>)| {
        Some(Rc::new(Pasted { candidates: content.to_string(), ..Pasted::default() }))
    });
    let open_reranks = open.reform(move |_| Some(session.get(parts::RERANK_CASES).unwrap_or_default()));
    let menu = |side: usize| {
        let options: Vec<_> = offered.iter().map(|(name, _)| (*name, text.of("contender", name))).collect();
        html! {
            <Select<&'static str>
                id={format!("contender-{side}")}
                label={text.get(["contender-first", "contender-second"][side])}
                {options}
                value={chosen[side].0}
                on_change={change(&sides, move |sides, name: &str| sides[side] = Some(name.to_owned()))}
            />
        }
    };
    let about = match (&*pairs, &read.result) {
        (Some(pairs), Some(cases)) => {
            text.with("comparison-count", [("count", pairs.cases.len().into()), ("total", cases.len().into())])
        }
        _ => text.get("comparison-about"),
    };
    html! {
        <section class="card stack">
            <div class="actions">
                <OpenFile label={text.get("comparison-open")} on_text={open_file} />
                <button onclick={open_reranks}>{ text.get("comparison-from-rerank") }</button>
            </div>
            <div class="fields">{ for [0, 1].map(menu) }</div>
            <Status control={if opened.is_some() { trial.control } else { read.control }} name={text.get("job-reading")} />
            <Status control={firsts.control} name={text.get("job-reranking")} />
            <Status control={seconds.control} name={text.get("job-reranking")} />
            <p class="caption" role="status">{ about }</p>
        </section>
    }
}
