//! A chart over the turns, on which a click or a key selects a turn.

use std::rc::Rc;

use entrain_export::chart::{Chart, Ink, Shape};
use web_sys::Element;
use yew::prelude::*;

use super::selection::stepped;
use crate::controls::ReformIf;
use crate::figure::drawing;
use crate::job::ByAddress;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub chart: ByAddress<Chart>,
    pub label: AttrValue,
    pub turn_count: usize,
    pub selected: Option<usize>,
    /// Each point to be ringed, with its speaker.
    #[prop_or_default]
    pub ringed: Vec<(usize, [f64; 2])>,
    /// A small chart beside a large one need not be a stop for the Tab key too.
    #[prop_or(true)]
    pub takes_keys: bool,
    pub on_select: Callback<Option<usize>>,
}

#[component]
pub fn TurnChart(Props { chart, label, turn_count, selected, ringed, takes_keys, on_select }: &Props) -> Html {
    let area = use_node_ref();
    let turn_count = *turn_count;
    let selected = *selected;
    let mut shown = Chart::clone(chart);
    if let Some(turn) = selected {
        shown.add_rule(Ink::Soft, turn as f64 + 1.0, String::new());
    }
    for &(speaker, at) in ringed {
        let ring = Shape::Badge { at, label: String::new(), tip: String::new(), id: 0, is_chosen: true };
        shown.add(Ink::Series(speaker), ring);
    }
    let onclick = on_select.reform_if({
        let area = area.clone();
        let chart = Rc::clone(&chart.0);
        move |event: MouseEvent| {
            let area = area.cast::<Element>()?.get_bounding_client_rect();
            let number = chart.x_at((f64::from(event.client_x()) - area.left()) / area.width()).round() as usize;
            Some(Some(number.clamp(1, turn_count) - 1))
        }
    });
    if !takes_keys {
        return html! { <div ref={area} class="plot" role="img" aria-label={label} {onclick}>{ drawing(&shown) }</div> };
    }
    html! {
        <div
            ref={area}
            class="plot"
            role="slider"
            tabindex="0"
            aria-label={label}
            aria-valuemin="1"
            aria-valuemax={turn_count.to_string()}
            aria-valuenow={selected.map_or(1, |turn| turn + 1).to_string()}
            {onclick}
            onkeydown={on_select.reform_if(move |event| stepped(&event, selected, turn_count).map(Some))}
        >
            { drawing(&shown) }
        </div>
    }
}
