//! A study's tables and figures, and saving them.

use std::rc::Rc;

use yew::prelude::*;

use crate::export::study::{file, file_names};
use crate::report::Report;
use crate::study::Study;
use crate::study::sections::Section;
use crate::ui::browser;
use crate::ui::figure::Figure;
use crate::ui::job::Same;
use crate::ui::table::figures_table;
use crate::ui::text::use_text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub study: Same<Study>,
    pub reports: Same<Vec<Report>>,
}

#[component]
pub fn Results(Props { study, reports }: &Props) -> Html {
    let text = use_text();
    let save = |name: &'static str| {
        let (study, reports, language) = (study.clone(), reports.clone(), text.language);
        let onclick = move |_| {
            browser::save_text(
                &format!("entrain-{name}"),
                "application/octet-stream",
                &file(name, &study, &reports, language),
            )
        };
        html! { <button {onclick}>{ name }</button> }
    };
    let section = |Section { id, title, lead, table, charts }: Section| {
        let figure = |(name, chart): (String, _)| html! { <Figure chart={Rc::new(chart)} {name} signature={study.signature.clone()} /> };
        html! {
            <section class="stack" data-section={id}>
                <div class="card stack">
                    <h2>{ title }</h2>
                    { figures_table(&table.header, table.rows) }
                    <p class="caption">{ lead }</p>
                </div>
                <div class="gallery">{ for charts.into_iter().map(figure) }</div>
            </section>
        }
    };
    html! {
        <>
            <div class="actions"><span class="caption">{ text.get("export") }</span>{ for file_names(study).map(save) }</div>
            { for study.sections(text.language).into_iter().map(section) }
            <section class="card stack" data-section="methods">
                <h2>{ text.get("study-methods") }</h2>
                <p>{ study.methods(text.language) }</p>
                <p class="signature">{ &study.signature }</p>
            </section>
        </>
    }
}
