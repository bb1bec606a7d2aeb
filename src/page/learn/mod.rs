//! The Learn view: short lessons in which the reader edits a text and the live engine moves a number.

mod lesson;
mod live;
mod pair;
mod parrot;
mod sentence;
mod style;
mod talk;
mod topic;
mod typed;
mod word_map;

use entrain_core::samples::Sample;
pub use lesson::Lesson;
use pair::{MatchingLesson, MovingLesson};
use parrot::ParrotLesson;
use style::StyleLesson;
use talk::TalkLesson;
use topic::TopicLesson;
use typed::StartAgain;
use yew::prelude::*;

use crate::browser;
use crate::text::use_text;
use crate::view::View;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lesson: Lesson,
}

#[component]
pub fn Learn(&Props { lesson }: &Props) -> Html {
    let text = use_text();
    let name = lesson.name();
    let exercise = match lesson {
        Lesson::Entrainment => html! { <TalkLesson {lesson} start={Sample::Converging} /> },
        Lesson::Style => html! { <StyleLesson /> },
        Lesson::Topic => html! { <TopicLesson /> },
        Lesson::Wmd => html! { <MovingLesson /> },
        Lesson::BertScore => html! { <MatchingLesson /> },
        Lesson::Chance => html! { <TalkLesson {lesson} start={Sample::Register} /> },
        Lesson::Parrot => html! { <ParrotLesson /> },
    };
    let (next, next_name) = match lesson.next() {
        Some(next) => (View::Learn(next), text.of("view", next.name())),
        None => (View::Analyse, text.get("learn-finish")),
    };
    let to_top = |_| browser::window().scroll_to_with_x_and_y(0.0, 0.0);
    html! {
        <>
            <article key={name} class="view lesson" data-lesson={name}>
                <div class="hero"><h1>{ text.of(name, "title") }</h1><p>{ text.of(name, "lead") }</p></div>
                <p class="message done">
                    <span><strong>{ text.get("learn-exercise") }</strong>{ " " }{ text.of(name, "try") }</span>
                </p>
                { exercise }
                <StartAgain {lesson} />
                <section class="card stack ending">
                    <h2>{ text.get("learn-formula") }</h2>
                    <p class="formula">{ lesson.formula() }</p>
                    <p>{ text.of(name, "symbols") }</p>
                    <p class="caption">{ text.get("learn-source") }{ " " }<cite>{ lesson.source() }</cite></p>
                </section>
                <a class="button next" href={next.href()} onclick={to_top}>{ next_name }{ " →" }</a>
            </article>
        </>
    }
}
