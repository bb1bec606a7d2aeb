//! "Measure this device": the encoder's speed on each backend, and how well the two agree.

use std::rc::Rc;

use entrain_analysis::report::{Timed, Trial};
use entrain_core::notice::Message;
use entrain_protocol::request;
use yew::prelude::*;

use crate::browser;
use crate::client::{Client, OwnModels};
use crate::job::{use_job, use_result};
use crate::link::CopyButton;
use crate::status::{Notices, Status};
use crate::text::use_text;

const TEXTS: usize = 16;
const TOKENS: usize = 16;

#[component]
pub fn Device() -> Html {
    let text = use_text();
    let runs = use_state(|| 0);
    let label = text.get(if *runs == 0 { "device-title" } else { "device-again" });
    html! {
        <section class="card stack" data-device="">
            <h2>{ text.get("device-title") }</h2>
            <p class="caption">{ text.get("device-lead") }</p>
            <div class="actions">
                <button onclick={{ let runs = runs.clone(); move |_| runs.set(*runs + 1) }}>{ label }</button>
            </div>
            if *runs > 0 { <Run key={*runs} /> }
        </section>
    }
}

/// One backend after the other, so that neither slows the other.
#[component]
fn Run() -> Html {
    let text = use_text();
    let refusal = use_state_eq(|| None::<Message>);
    let cpu = use_state(|| None::<Rc<Timed>>);
    let gpu = use_state(|| None::<Rc<Timed>>);
    let speed = |backend: &str, timed: &Timed| {
        let speed = ((TEXTS * TOKENS) as f64 * 1e3 / timed.milliseconds).round();
        let backend = text.of("backend", backend).into();
        text.with(
            "device-speed",
            [("backend", backend), ("speed", speed.into()), ("first", timed.first_milliseconds.round().into())],
        )
    };
    let mut lines: Vec<String> = cpu.iter().map(|timed| speed("cpu", timed)).collect();
    if let (Some(cpu), Some(gpu), None) = (&*cpu, &*gpu, &*refusal) {
        let gap = cpu.values.iter().zip(&gpu.values).map(|(a, b)| (a - b).abs()).fold(0.0, f64::max);
        lines.extend([speed("gpu", gpu), text.with("device-agreement", [("gap", format!("{gap:.6}").into())])]);
    }
    let navigator = browser::window().navigator();
    let device =
        format!("{} ({} threads)", navigator.user_agent().unwrap_or_default(), navigator.hardware_concurrency());
    let (backend, done) = if cpu.is_none() { ("cpu", &cpu) } else { ("gpu", &gpu) };
    html! {
        <>
            <div role="status">{ for lines.iter().map(|line| html! { <p>{ line }</p> }) }</div>
            <Notices notices={Vec::from_iter((*refusal).clone())} />
            if gpu.is_none() && refusal.is_none() {
                <OnBackend
                    key={backend}
                    {backend}
                    on_refusal={refusal.setter().to_callback()}
                    on_done={done.setter().to_callback().reform(Some)}
                />
            } else {
                <div class="actions"><CopyButton content={[lines.join("\n"), device].join("\n")} /></div>
            }
        </>
    }
}

#[derive(Clone, Properties, PartialEq)]
struct BackendProps {
    backend: &'static str,
    on_refusal: Callback<Option<Message>>,
    on_done: Callback<Rc<Timed>>,
}

/// Has workers of its own, which end with it.
#[component]
fn OnBackend(props: &BackendProps) -> Html {
    let client = use_memo((), |()| Client::open(props.backend, props.on_refusal.reform(|(_, notice)| notice)));
    use_effect_with((*client).clone(), |client| {
        let client = client.clone();
        move || client.close()
    });
    html! { <ContextProvider<Client> context={(*client).clone()}><Timing ..props.clone() /></ContextProvider<Client>> }
}

#[component]
fn Timing(BackendProps { backend, on_done, .. }: &BackendProps) -> Html {
    let text = use_text();
    let models = use_context::<OwnModels>().unwrap_or_default();
    let request = request::Trial { trial: Trial::Encode { texts: TEXTS, tokens: TOKENS } };
    let job = use_job(Some(models.call(request, Some(text.locale.sample_language()))));
    use_result(&job, on_done.clone());
    html! { <Status control={job.control} name={text.of("backend", backend)} /> }
}
