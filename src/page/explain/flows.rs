//! WMD's word-to-word flows, drawn between the two turns as they were written.

use entrain_analysis::report::{Span, WordFlow, WordFlows};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::Side;
use crate::scale::number;
use crate::text::use_text;

const GAP: f64 = 84.0;
/// A move this cheap joins a word to itself or a near twin.
const CHEAP: f64 = 0.05;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub flows: WordFlows,
    pub own: Side,
    pub partner: Side,
}

/// A word of the partner's turn (side 0) or of the selected one (side 1).
type Place = (usize, usize);

fn word_centres(line: &NodeRef) -> Option<Vec<f64>> {
    let words = line.cast::<Element>()?.query_selector_all(".word").ok()?;
    let centre = |word: HtmlElement| f64::from(word.offset_left()) + f64::from(word.offset_width()) / 2.0;
    Some((0..words.length()).filter_map(|index| words.item(index)).map(|word| centre(word.unchecked_into())).collect())
}

#[component]
pub fn Flows(Props { flows, own, partner }: &Props) -> Html {
    let text = use_text();
    let lines = [use_node_ref(), use_node_ref()];
    let centres = use_state_eq(<[Vec<f64>; 2]>::default);
    let pointed = use_state_eq(|| None::<Place>);
    // Only the browser knows how wide a word is, so the curves follow in a second pass.
    use_effect({
        let lines = lines.clone();
        let centres = centres.setter();
        move || centres.set(lines.map(|line| word_centres(&line).unwrap_or_default()))
    });

    let touches = |flow: &WordFlow, place: Place| place == (0, flow.to) || place == (1, flow.from);
    let lit: Vec<&WordFlow> =
        flows.flows.iter().filter(|flow| pointed.is_some_and(|place| touches(flow, place))).collect();
    let point = pointed.setter().to_callback();
    let line = |side: usize, turn: &Side, spans: &[Span]| {
        let content = turn.text.as_str();
        let mut end = 0;
        let mut pieces = Vec::new();
        let slice = |start: usize, end: usize| content.get(start..end).unwrap_or_default().replace(['\n', '\t'], " ");
        for (index, span) in spans.iter().enumerate() {
            // One character, such as ㍿, can hold several words.
            let start = span.range.start.max(end);
            let is_lit = lit.iter().any(|flow| touches(flow, (side, index)));
            pieces.push(html! {
                <>
                    { slice(end, start) }
                    <span
                        class={classes!("word", (!span.known).then_some("unknown"), is_lit.then_some("lit"))}
                        title={(!span.known).then(|| text.get("unknown-word"))}
                        onpointerenter={point.reform(move |_| Some((side, index)))}
                    >
                        { slice(start, span.range.end) }
                    </span>
                </>
            });
            end = span.range.end.max(end);
        }
        html! { <p ref={lines[side].clone()} class={classes!("words", &turn.class)}>{ for pieces }</p> }
    };
    let heaviest = flows.flows.iter().map(|flow| flow.mass).fold(0.0, f64::max);
    let curve = |flow: &WordFlow| {
        let top = centres[0].get(flow.to)?;
        let bottom = centres[1].get(flow.from)?;
        let middle = GAP / 2.0;
        let strength = match *pointed {
            Some(place) if !touches(flow, place) => 0.06,
            Some(_) => 0.9,
            None => (0.95 - 0.55 * flow.cost).max(0.2),
        };
        Some(html! {
            <path
                class={classes!((flow.cost < CHEAP).then_some("same"))}
                d={format!("M{top},2 C{top},{middle} {bottom},{middle} {bottom},{}", GAP - 2.0)}
                stroke-width={format!("{:.1}", 0.75 + 6.0 * flow.mass / heaviest)}
                opacity={format!("{strength:.2}")}
            />
        })
    };

    let word = |turn: &Side, spans: &[Span], index: usize| {
        turn.text.get(spans[index].range.clone()).unwrap_or_default().to_owned()
    };
    let mut cheapest_first: Vec<&WordFlow> = flows.flows.iter().collect();
    cheapest_first.sort_by(|a, b| a.cost.total_cmp(&b.cost).then(a.from.cmp(&b.from)));
    let table_row = |flow: &WordFlow| {
        html! {
            <tr>
                <td>{ word(own, &flows.turn, flow.from) }</td>
                <td>{ word(partner, &flows.partner, flow.to) }</td>
                <td class="figure">{ number(Some(flow.mass), 3) }</td>
                <td class="figure">{ number(Some(flow.cost), 3) }</td>
            </tr>
        }
    };
    html! {
        <>
            <div class="scroller" tabindex="0">
                <div class="flows" onpointerleave={point.reform(|_| None)}>
                    { line(0, partner, &flows.partner) }
                    <svg height={GAP.to_string()} aria-hidden="true">{ for flows.flows.iter().filter_map(curve) }</svg>
                    { line(1, own, &flows.turn) }
                </div>
            </div>
            <p class="caption">
                { text.with("flows-caption", [("distance", number(Some(flows.distance), 3).into())]) }
            </p>
            <details>
                <summary>{ text.get("as-table") }</summary>
                <table class="plain">
                    <thead>
                        <tr>
                            <th>{ text.get("flow-from") }</th>
                            <th>{ text.get("flow-to") }</th>
                            <th class="figure">{ text.get("flow-mass") }</th>
                            <th class="figure">{ text.get("flow-cost") }</th>
                        </tr>
                    </thead>
                    <tbody>{ for cheapest_first.into_iter().map(table_row) }</tbody>
                </table>
            </details>
        </>
    }
}
