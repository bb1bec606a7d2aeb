//! A study's tables and figures, and saving them.

use std::rc::Rc;

use entrain_analysis::report::Report;
use entrain_analysis::study::Study;
use entrain_export::section::Section;
use entrain_export::study::{SCORE_FILES, file, file_names, score_file};
use yew::prelude::*;

use crate::browser;
use crate::figure::Figure;
use crate::job::ByAddress;
use crate::table::section_card;
use crate::text::use_text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub study: ByAddress<Study>,
    pub reports: ByAddress<Vec<Report>>,
}

#[component]
pub fn Results(Props { study, reports }: &Props) -> Html {
    let text = use_text();
    let save = |name: &'static str| {
        let (study, reports, locale) = (study.clone(), reports.clone(), text.locale);
        let onclick = move |_| {
            browser::save_text(
                &format!("entrain-{name}"),
                "application/octet-stream",
                &if SCORE_FILES.contains(&name) {
                    score_file(name, &reports, &study.measures)
                } else {
                    file(name, &study, locale)
                },
            )
        };
        html! { <button {onclick}>{ name }</button> }
    };
    let section = |section: Section| {
        let figure = |(name, chart): (String, _)| {
            html! {
                <Figure chart={Rc::new(chart)} {name} signature={study.signature.to_string()} />
            }
        };
        html! {
            <>
                { section_card(&section) }
                if !section.charts.is_empty() {
                    <div class="gallery">{ for section.charts.into_iter().map(figure) }</div>
                }
            </>
        }
    };
    html! {
        <>
            <div class="actions">
                <span class="caption">{ text.get("export") }</span>
                { for file_names(study).into_iter().map(save) }
            </div>
            { for entrain_export::study::sections::all(study, text.locale).into_iter().map(section) }
            <section class="card stack" data-section="methods">
                <h2>{ text.get("study-methods") }</h2>
                <p>{ entrain_export::study::methods::paragraph(study, text.locale) }</p>
                <p class="signature">{ &*study.signature }</p>
            </section>
        </>
    }
}
