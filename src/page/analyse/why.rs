//! Why the selected turn scored as it did.

use std::rc::Rc;

use entrain_analysis::measure::{Family, Measure, Scope};
use entrain_analysis::report::TurnRow;
use entrain_analysis::settings::Settings;
use entrain_core::dialogue::Dialogue;
use entrain_core::language::Language;
use yew::prelude::*;

use crate::controls::{Switch, change};
use crate::explain::{Explanation, Marks, Side};
use crate::job::ByAddress;
use crate::scale::speaker_class;
use crate::text::use_text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rows: ByAddress<Vec<Rc<TurnRow>>>,
    pub turn: usize,
    pub names: ByAddress<Vec<String>>,
    pub dialogue: Rc<Dialogue>,
    pub corpus: ByAddress<Vec<Rc<Dialogue>>>,
    pub settings: Settings,
    pub language: Language,
    pub chosen_language: Option<Language>,
}

#[component]
pub fn Why(Props { rows, turn, names, dialogue, corpus, settings, language, chosen_language }: &Props) -> Html {
    let (text, row, chosen) = (use_text(), &rows[*turn], use_state_eq(|| [None::<Measure>; 2]));
    let side = |row: &TurnRow| Side {
        text: row.text.clone(),
        class: speaker_class(names.iter().position(|name| *name == row.speaker).unwrap_or(0)),
    };
    // Measures of one family can match different partner turns, so the reader picks which to see.
    let section = |family: Family| {
        let by_bert = family == Family::Bert;
        let measures: Vec<Measure> =
            row.matches.keys().copied().filter(|measure| measure.family() == Some(family)).collect();
        let measure =
            chosen[usize::from(by_bert)].filter(|measure| measures.contains(measure)).or(measures.first().copied())?;
        let partner = &rows[row.matches[&measure] - 1];
        let options: Vec<_> = measures.into_iter().map(|measure| (measure, text.measure(measure))).collect();
        let choose = change(&chosen, move |chosen, measure| chosen[usize::from(by_bert)] = Some(measure));
        let matched = [("turn", partner.turn.into()), ("speaker", partner.speaker.as_str().into())];
        Some(html! {
            <section>
                <header>
                    <h3>{ text.get(if by_bert { "why-tokens" } else { "why-words" }) }</h3>
                    <span class="caption">{ text.with("why-matched", matched) }</span>
                    if options.len() > 1 {
                        <Switch<Measure>
                            id={format!("why-{by_bert}")}
                            label={text.get("why-measure")}
                            {options}
                            value={measure}
                            on_change={choose}
                        />
                    }
                </header>
                <Explanation
                    own={side(row)}
                    partner={side(partner)}
                    model={family.model()?}
                    half={settings.half}
                    language={*language}
                />
            </section>
        })
    };
    let scored = row.scores.iter().filter_map(|(&measure, score)| score.map(|_| measure));
    let has_joined = scored.clone().any(|measure| measure.scope() == Some(Scope::Joined) && !measure.has_marks());
    let counted = |measure: Measure| {
        html! {
            <section key={measure.id()} data-marks={measure.id()}>
                <h3>{ text.measure(measure) }</h3>
                <Marks
                    {dialogue}
                    corpus={corpus.clone()}
                    turn={*turn}
                    {measure}
                    settings={settings.clone()}
                    language={*chosen_language}
                />
            </section>
        }
    };
    html! {
        <div class="why">
            { section(Family::Wmd) }
            { section(Family::Bert) }
            { for scored.clone().filter(|measure| measure.has_marks()).map(counted) }
            if has_joined {
                <p class="caption">{ text.get("why-joined") }</p>
            } else if scored.count() == 0 {
                <p class="caption">{ text.get("why-nothing") }</p>
            }
        </div>
    }
}
