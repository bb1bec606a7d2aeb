//! The Learn view: short lessons in which the reader edits a text and the live engine moves a number.

mod live;
mod pair;
mod parrot;
mod talk;
mod word_map;

use entrain_analysis::measure::Measure;
use entrain_core::samples::Sample;
use pair::{MatchingLesson, MovingLesson};
use parrot::ParrotLesson;
use talk::TalkLesson;
use word_map::MapLesson;
use yew::prelude::*;

use super::text::use_text;

/// Their addresses, in order.
pub const LESSONS: [&str; 6] = ["learn", "learn-style", "learn-wmd", "learn-bertscore", "learn-chance", "learn-parrot"];

/// Each lesson's formula and source.
const ENDINGS: [(&str, &str); 6] = [
    ("LID(t) = min { WMD(t, p) : p ∈ P₂(t) }", KANEZAKI),
    (
        "cos(u, v) = u·v / (‖u‖ ‖v‖)",
        "Akama, Watanabe, Yokoi, Kobayashi & Inui (2018). Unsupervised Learning of Style-sensitive Word Vectors. ACL.",
    ),
    (
        "WMD = min Σᵢⱼ Tᵢⱼ ‖xᵢ − yⱼ‖\nTᵢⱼ ≥ 0,  Σⱼ Tᵢⱼ = aᵢ,  Σᵢ Tᵢⱼ = bⱼ",
        "Kusner, Sun, Kolkin & Weinberger (2015). From Word Embeddings to Document Distances. ICML.",
    ),
    (
        "P = meanᵢ maxⱼ cos(xᵢ, yⱼ)\nR = meanⱼ maxᵢ cos(xᵢ, yⱼ)\nF1 = 2PR / (P + R)",
        "Zhang, Kishore, Wu, Weinberger & Artzi (2020). BERTScore: Evaluating Text Generation with BERT. ICLR.",
    ),
    (
        "p = (1 + b) / (1 + m)",
        "Phipson & Smyth (2010). Permutation P-values Should Never Be Zero. Statistical Applications in Genetics and Molecular Biology 9(1).",
    ),
    ("dᵢ = |LIDᵢ − target|", KANEZAKI),
];
const KANEZAKI: &str =
    "Kanezaki, Kawano, Yuguchi, Katsurai & Yoshino. エントレインメントスコアを用いた応答リランキングとその自動評価.";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lesson: &'static str,
}

#[component]
pub fn Learn(&Props { lesson }: &Props) -> Html {
    let (text, place) = (use_text(), LESSONS.iter().position(|&name| name == lesson).unwrap_or(0));
    let (formula, source) = ENDINGS[place];
    let exercise = match place {
        0 => html! { <TalkLesson measure={Measure::LidWmd} by_chance=false start={Sample::Converging} /> },
        1 => html! { <MapLesson /> },
        2 => html! { <MovingLesson /> },
        3 => html! { <MatchingLesson /> },
        4 => html! { <TalkLesson measure={Measure::SimBert} by_chance=true start={Sample::Register} /> },
        _ => html! { <ParrotLesson /> },
    };
    let (next, next_name) = match LESSONS.get(place + 1) {
        Some(next) => (*next, text.of("view", next)),
        None => ("analyse", text.get("learn-finish")),
    };
    html! {
        <>
            <article key={lesson} class="view lesson" data-lesson={lesson}>
                <div class="hero"><h1>{ text.of(lesson, "title") }</h1><p>{ text.of(lesson, "lead") }</p></div>
                <p class="message done">
                    <span><strong>{ text.get("learn-exercise") }</strong>{ " " }{ text.of(lesson, "try") }</span>
                </p>
                { exercise }
                <section class="card stack ending">
                    <h2>{ text.get("learn-formula") }</h2>
                    <p class="formula">{ formula }</p>
                    <p>{ text.of(lesson, "symbols") }</p>
                    <p class="caption">{ text.get("learn-source") }{ " " }<cite>{ source }</cite></p>
                </section>
                <a
                    class="button next"
                    href={format!("#{next}")}
                    onclick={|_| super::browser::window().scroll_to_with_x_and_y(0.0, 0.0)}
                >
                    { next_name }
                    { " →" }
                </a>
            </article>
        </>
    }
}
