//! The replies that two rerankers choose for a file of cases, for a blind comparison.

use std::rc::Rc;

use entrain_analysis::measure::Measure;
use entrain_analysis::rerank::{Case, Method, Options, Pasted, Target, id_text};
use entrain_protocol::request;
use entrain_rating::annotate::task::TaskDialogue;
use entrain_work::{Area, Part};
use yew::prelude::*;

use crate::client::OwnModels;
use crate::controls::{Select, change};
use crate::job::{ByAddress, Job, use_job};
use crate::open_file::OpenFile;
use crate::status::Status;
use crate::storage::session::{part, use_stored, use_tab_session};
use crate::text::use_text;

const CASES: Part<Option<Rc<Pasted>>> = Part::made(Area::Task, "comparison-cases");
const SYSTEM_NAMES: Part<[String; 2]> = Part::choice(Area::Task, "comparison-systems");

pub struct Pairs {
    pub systems: [String; 2],
    /// Those in which the two replies differ.
    pub cases: Vec<TaskDialogue>,
}

#[derive(Clone, Copy, PartialEq)]
enum System {
    Likeliest,
    Real,
    Reranker(Measure, Option<Target>),
}

/// By the names that the merged ratings give them.
const SYSTEMS: [(&str, System); 7] = [
    ("likelihood", System::Likeliest),
    ("lid_wmd", System::Reranker(Measure::LidWmd, None)),
    ("lid_bert", System::Reranker(Measure::LidBert, None)),
    ("lid_wmd_closest", System::Reranker(Measure::LidWmd, Some(Target::Closest))),
    ("lid_bert_closest", System::Reranker(Measure::LidBert, Some(Target::Closest))),
    ("sim_vec", System::Reranker(Measure::SimVec, None)),
    ("reference", System::Real),
];

type Replies = Vec<Option<String>>;

/// For each case, the system's reply if it has one.
#[hook]
fn use_replies(cases: Option<Rc<Vec<Rc<Case>>>>, system: System) -> Job<Replies> {
    let models = use_context::<OwnModels>().unwrap_or_default();
    let request = match (system, &cases) {
        (System::Reranker(measure, target), Some(cases)) => Some(request::Winners {
            cases: cases.to_vec(),
            options: Options { method: Some(Method::Paper), measure, target, ..Options::default() },
        }),
        _ => None,
    };
    let job = use_job(request.map(|request| models.call(request, None)));
    let plain = use_memo((cases.map(ByAddress), system), |(cases, system)| {
        let reply = |case: &Rc<Case>| match system {
            System::Real => case.reference.clone(),
            // Of equals, the first in the list.
            _ => {
                let by_likelihood = case
                    .candidates
                    .iter()
                    .rev()
                    .map(|candidate| (candidate.logprob.unwrap_or(f64::MIN), &candidate.text));
                by_likelihood.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, text)| text.clone())
            }
        };
        cases
            .as_ref()
            .filter(|_| !matches!(system, System::Reranker(..)))
            .map(|cases| Rc::new(cases.iter().map(reply).collect()))
    });
    Job { result: job.result.or_else(|| (*plain).clone()), control: job.control }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub on_pairs: Callback<Option<ByAddress<Pairs>>>,
}

#[component]
pub fn Comparisons(Props { on_pairs }: &Props) -> Html {
    let text = use_text();
    let session = use_tab_session();
    let pasted = use_stored(CASES);
    let system_names = use_stored(SYSTEM_NAMES);
    let sides = [0, 1].map(|side| SYSTEMS.iter().position(|(name, _)| *name == system_names[side]).unwrap_or(side));
    let request = (*pasted).clone().map(|pasted| request::ReadCases { pasted });
    let read = use_job(request.map(|request| OwnModels::default().call(request, None)));
    let chosen = sides.map(|side| SYSTEMS[side]);
    let replies = [use_replies(read.result.clone(), chosen[0].1), use_replies(read.result.clone(), chosen[1].1)];

    let inputs = (read.result.clone().map(ByAddress), replies.each_ref().map(|job| job.result.clone().map(ByAddress)));
    let pairs = use_memo(inputs, |(cases, [first, second])| {
        let both = first.as_ref()?.iter().zip(second.as_ref()?.iter());
        let differing = cases.as_ref()?.iter().zip(both).filter_map(|(case, (first, second))| {
            let replies = Some([first.clone()?, second.clone()?]).filter(|[first, second]| first != second);
            replies.is_some().then(|| TaskDialogue { replies, ..TaskDialogue::new(&id_text(&case.id), &case.context) })
        });
        Some(ByAddress(Rc::new(Pairs { systems: chosen.map(|(name, _)| name.to_owned()), cases: differing.collect() })))
    });
    use_effect_with((*pairs).clone(), {
        let on_pairs = on_pairs.clone();
        move |pairs| on_pairs.emit(pairs.clone().filter(|pairs| !pairs.cases.is_empty()))
    });

    let load = change(&pasted, {
        let session = session.clone();
        move |open, other| {
            if open.is_some() && *open != other {
                session.set_aside(Area::Task);
            }
            *open = other;
        }
    });
    let menu = |side: usize| {
        let options: Vec<_> = SYSTEMS.iter().map(|(name, _)| text.of("contender", name)).enumerate().collect();
        html! {
            <Select<usize>
                id={format!("contender-{side}")}
                label={text.get(["contender-first", "contender-second"][side])}
                {options}
                value={sides[side]}
                on_change={change(&system_names, move |names, chosen: usize| names[side] = SYSTEMS[chosen].0.to_owned())}
            />
        }
    };
    let counts = pairs
        .as_ref()
        .as_ref()
        .zip(read.result.as_ref())
        .map(|(pairs, cases)| [("count", pairs.cases.len().into()), ("total", cases.len().into())]);
    html! {
        <section class="card stack">
            <div class="actions">
                <OpenFile
                    label={text.get("comparison-open")}
                    on_text={load.reform(|(_, content): (String, Rc<str>)| Some(Rc::new(Pasted { candidates: content.to_string(), ..Pasted::default() })))}
                />
                <button onclick={load.reform(move |_| Some(session.get(part!(rerank_cases)).unwrap_or_default()))}>
                    { text.get("comparison-from-rerank") }
                </button>
            </div>
            <div class="fields">{ for [0, 1].map(menu) }</div>
            <Status control={read.control} name={text.get("job-reading")} />
            { for replies.map(|job| html! { <Status control={job.control} name={text.get("job-reranking")} /> }) }
            <p class="caption" role="status">
                { counts.map_or_else(|| text.get("comparison-about"), |counts| text.with("comparison-count", counts)) }
            </p>
        </section>
    }
}
