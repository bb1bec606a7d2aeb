//! The same words on two maps: by the style half of their vectors, and by the meaning half.

use std::rc::Rc;

use entrain_analysis::report::{Layout, WordMap, number};
use entrain_core::choice::name_of;
use entrain_export::chart::{Axis, Chart, Ink, Shape};
use entrain_protocol::request;
use yew::prelude::*;

use super::Lesson;
use super::live::{readings, use_live};
use super::typed::use_lesson_text;
use crate::controls::TextField;
use crate::figure::Figure;
use crate::table::figures_table;
use crate::text::use_text;

/// The room that a name takes, as shares of the map.
const LABEL: [f64; 2] = [0.13, 0.055];

/// The first two words are the pair that the figures compare.
fn chart(title: String, words: &[String], points: &[[f64; 2]]) -> Chart {
    let axis = |side: usize| Axis { ticks: Vec::new(), ..Axis::around("", points.iter().map(|point| point[side])) };
    let mut chart = Chart::new(title, [440.0, 300.0], axis(0), axis(1));
    let line = (chart.y.to - chart.y.from) * LABEL[1];
    let mut labels = Vec::<[f64; 2]>::new();
    let reach = (chart.x.to - chart.x.from) * LABEL[0];
    for (place, (word, &[x, y])) in words.iter().zip(points).enumerate() {
        // Near words are the point of the map, so a name that would cover another moves down.
        let is_free = |y: &f64| labels.iter().all(|other| (other[0] - x).abs() > reach || (other[1] - y).abs() > line);
        let free = (0..words.len())
            .map(|step| y - line * if step == 0 { 0.0 } else { 0.6 + 1.05 * step as f64 })
            .find(is_free);
        labels.push([x, free.unwrap_or(y)]);
        let ink = Ink::Series(usize::from(place < 2));
        chart.add(ink, Shape::Dots(vec![[x, y]]));
        chart.add(ink, Shape::Note(labels[place], word.clone()));
    }
    chart
}

#[component]
pub fn WordMaps() -> Html {
    let text = use_text();
    let typed = use_lesson_text(Lesson::Topic, "words", text.get("learn-maps-words"));
    let live = use_live(request::WordMap { words: typed.content.clone() });
    let maps = |WordMap { words, left_out, layouts }: &WordMap| {
        let reading = |layout: &Layout| {
            let label = format!("{} · {}: {}", words.first()?, words.get(1)?, text.of("map", layout.half));
            Some((label, number(Some(layout.cosines[1]), 2)))
        };
        let figure = |Layout { half, points, cosines }: &Layout| {
            let header = [text.get("neighbours-word"), text.get("learn-to-first")];
            let rows = words.iter().zip(cosines).map(|(word, &cosine)| vec![word.clone(), number(Some(cosine), 2)]);
            html! {
                <Figure
                    chart={Rc::new(chart(text.of("map", half), words, points))}
                    name={format!("map-{}", name_of(half))}
                    signature=""
                >
                    <details><summary>{ text.get("as-table") }</summary>{ figures_table(&header, rows) }</details>
                </Figure>
            }
        };
        html! {
            <>
                if !left_out.is_empty() {
                    <p class="message notice">
                        { text.with("learn-left-out", [("words", left_out.join(" ").into())]) }
                    </p>
                }
                { readings(layouts.iter().filter_map(reading)) }
                <div
                    class="pair"
                >
                    { for layouts.iter().map(figure) }
                </div>
            </>
        }
    };
    html! {
        <>
            <div class="card">
                <TextField
                    label={text.get("learn-words")}
                    value={typed.content.clone()}
                    on_change={&typed.on_type}
                    wide=true
                />
            </div>
            { live.status }
            { live.shown.map(|(_, map)| maps(&map)) }
        </>
    }
}
