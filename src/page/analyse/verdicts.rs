//! What chance says about each speaker, in words.

use entrain_analysis::chance::{SIGNIFICANT, Test};
use entrain_analysis::measure::Measure;
use entrain_analysis::report::{SpeakerRow, number, p_text};
use yew::prelude::*;

use crate::scale::speaker_class;
use crate::text::Text;

pub fn verdicts(measure: Measure, speakers: &[SpeakerRow], text: &Text) -> Html {
    let line = |(speaker, row): (usize, &SpeakerRow)| {
        let Test { level, p, verdict, surrogates, trend_p, lead, lead_p, .. } = (*row.chance.get(&measure)?)?;
        let [mean, low, high] = [level.mean, level.low, level.high].map(|value| number(Some(value), 2).into());
        let facts = [
            ("mean", mean),
            ("low", low),
            ("high", high),
            ("p", p_text(Some(p)).into()),
            ("surrogates", surrogates.into()),
        ];
        let findings = [("verdict-trend", trend_p), ("verdict-lead", lead_p.filter(|_| lead > Some(0.0)))];
        let finding = |(id, p): (&str, Option<f64>)| {
            Some(format!(" {}", text.with(id, [("p", p_text(Some(p.filter(|&p| p <= SIGNIFICANT)?)).into())])))
        };
        Some(html! {
            <li class={speaker_class(speaker)} data-verdict={entrain_core::choice::name_of(verdict)}>
                <span class="key" />
                { &row.speaker }
                { ": " }
                <strong>{ verdict.wording().get(text.locale) }</strong>
                <div class="caption">
                    { text.with("verdict-facts", facts) }
                    { for findings.into_iter().filter_map(finding) }
                </div>
            </li>
        })
    };
    html! { <ul class="verdicts">{ for speakers.iter().enumerate().filter_map(line) }</ul> }
}
