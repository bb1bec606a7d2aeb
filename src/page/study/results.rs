//! A study's findings, tables, figures and methods.

use std::rc::Rc;

use entrain_export::chart::Chart;
use entrain_export::section::Section;
use entrain_export::study::findings::{self, Topic};
use entrain_export::study::{methods, sections};
use entrain_protocol::{Packed, Studied};
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::figure::Figure;
use crate::job::ByAddress;
use crate::table::section_card;
use crate::text::use_text;

/// A longer table is cut. Its file has it whole.
const SHOWN_ROWS: usize = 200;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub studied: ByAddress<Packed<Studied>>,
    /// Stands after the findings.
    pub children: Html,
}

#[component]
pub fn Results(Props { studied, children }: &Props) -> Html {
    let text = use_text();
    let locale = text.locale;
    let content = use_memo((studied.clone(), locale), |(studied, _)| {
        let study = &studied.study;
        let signature = AttrValue::from(study.signatures());
        let shown = |sections: Vec<Section>| -> Html {
            let cut_note = text.with("study-cut-table", [("count", SHOWN_ROWS.into())]);
            sections.into_iter().map(|section| section_view(section, &signature, &cut_note)).collect()
        };
        let findings = html! {
            <section class="card stack findings" data-section="findings">
                <h2>{ text.get("study-findings") }</h2>
                { for findings::all(study, locale).iter().map(topic) }
                <p class="caption">{ findings::lead(locale) }</p>
            </section>
        };
        let tables = html! {
            <>
                { shown(sections::main(study, locale)) }
                { shown(sections::further(study, locale)) }
                <section class="card stack" data-section="methods">
                    <h2>{ text.get("study-methods") }</h2>
                    <p>{ methods::paragraph(study, locale) }</p>
                    <p class="signature">{ &signature }</p>
                </section>
            </>
        };
        (findings, tables)
    });
    let (findings, tables) = (*content).clone();
    html! { <>{ findings }{ children.clone() }{ tables }</> }
}

fn topic(topic: &Topic) -> Html {
    html! {
        <>
            <h3>{ &topic.title }</h3>
            if !topic.sentences.is_empty() {
                <ul>{ for topic.sentences.iter().map(|sentence| html! { <li>{ sentence }</li> }) }</ul>
            }
            { for topic.warnings.iter().map(|warning| html! { <p class="message notice">{ warning }</p> }) }
        </>
    }
}

fn section_view(mut section: Section, signature: &AttrValue, cut_note: &str) -> Html {
    if section.table.rows.len() > SHOWN_ROWS {
        section.table.rows.truncate(SHOWN_ROWS);
        section.lead = format!("{cut_note} {}", section.lead);
    }
    let card = section_card(&section);
    let charts: Vec<_> = section.charts.into_iter().map(|(name, chart)| (name, Rc::new(chart))).collect();
    html! {
        <>
            { card }
            if !charts.is_empty() {
                <Gallery charts={ByAddress(Rc::new(charts))} signature={signature.clone()} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct GalleryProps {
    charts: ByAddress<Vec<(String, Rc<Chart>)>>,
    signature: AttrValue,
}

/// Draws its figures one at a time, since a study can have dozens with hundreds of points each.
#[component]
fn Gallery(GalleryProps { charts, signature }: &GalleryProps) -> Html {
    let drawn = use_state(|| 0);
    let set_drawn = drawn.setter();
    use_effect_with((*drawn, charts.len()), move |&(drawn, count)| {
        let next = (drawn < count).then(|| Timeout::new(0, move || set_drawn.set(drawn + 1)));
        move || drop(next)
    });
    let figure = |(name, chart): &(String, Rc<Chart>)| {
        html! { <Figure chart={chart.clone()} name={name.clone()} signature={signature.clone()} /> }
    };
    html! { <div class="gallery">{ for charts.iter().take(*drawn).map(figure) }</div> }
}
