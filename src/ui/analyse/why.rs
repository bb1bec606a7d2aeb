//! Why the selected turn scored as it did.

use std::rc::Rc;

use yew::prelude::*;

use super::flows::Flows;
use super::heat_map::HeatMap;
use crate::language::Language;
use crate::measure::{Family, Measure};
use crate::protocol::Request;
use crate::report::{TokenCosines, TurnRow, WordFlows};
use crate::settings::Half;
use crate::ui::client::OwnModels;
use crate::ui::controls::Switch;
use crate::ui::job::{Same, use_job};
use crate::ui::scale::speaker_class;
use crate::ui::status::Status;
use crate::ui::text::use_text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rows: Same<Vec<Rc<TurnRow>>>,
    pub turn: usize,
    pub names: Same<Vec<String>>,
    pub half: Half,
    pub language: Language,
}

#[component]
pub fn Why(Props { rows, turn, names, half, language }: &Props) -> Html {
    let (text, row) = (use_text(), &rows[*turn]);
    let class = |row: &TurnRow| speaker_class(names.iter().position(|name| *name == row.speaker).unwrap_or(0));
    let section = |family: Family| {
        let matches = row.matches.iter().filter(|(measure, _)| measure.family() == family);
        let matches: Vec<_> = matches
            .map(|(&measure, &partner)| {
                (measure, Side { row: Same(rows[partner - 1].clone()), class: class(&rows[partner - 1]) })
            })
            .collect();
        html! { if !matches.is_empty() { <Match own={Side { row: Same(row.clone()), class: class(row) }} {matches} half={*half} language={*language} /> } }
    };
    let has_joined = row.scores.iter().any(|(measure, score)| score.is_some() && !row.matches.contains_key(measure));
    html! {
        <div class="why">
            {section(Family::Wmd)}
            {section(Family::Bert)}
            if has_joined { <p class="caption">{text.get("why-joined")}</p> } else if row.matches.is_empty() { <p class="caption">{text.get("why-nothing")}</p> }
        </div>
    }
}

/// A turn, and the class that colours its speaker.
#[derive(Clone, PartialEq)]
pub struct Side {
    pub row: Same<TurnRow>,
    pub class: String,
}

#[derive(Properties, PartialEq)]
struct MatchProps {
    own: Side,
    /// One or more measures of one family, each with the partner turn that gave its score.
    matches: Vec<(Measure, Side)>,
    half: Half,
    language: Language,
}

#[component]
fn Match(MatchProps { own, matches, half, language }: &MatchProps) -> Html {
    let (text, models, chosen) = (use_text(), use_context::<OwnModels>().unwrap_or_default(), use_state_eq(|| None));
    let (measure, partner) = matches.iter().find(|(measure, _)| Some(*measure) == *chosen).unwrap_or(&matches[0]);
    let (is_bert, texts) = (measure.needs_bert(), (own.row.text.clone(), partner.row.text.clone()));
    let call = |request: Request| (request.needs_bert() == is_bert).then(|| models.call(request, Some(*language)));
    let flows = use_job::<Option<WordFlows>>(call(Request::Flows {
        turn: texts.0.clone(),
        partner: texts.1.clone(),
        half: *half,
    }));
    let cosines = use_job::<Option<TokenCosines>>(call(Request::Cosines { turn: texts.0, partner: texts.1 }));

    let title = text.get(if is_bert { "why-tokens" } else { "why-words" });
    let options: Vec<_> = matches.iter().map(|&(measure, _)| (measure, text.of("measure", measure))).collect();
    let matched = [("turn", partner.row.turn.into()), ("speaker", partner.row.speaker.as_str().into())];
    html! {
        <section>
            <header>
                <h3>{&title}</h3>
                <span class="caption">{text.with("why-matched", matched)}</span>
                if options.len() > 1 {
                    <Switch<Measure> id={format!("why-{is_bert}")} label={text.get("why-measure")} {options} value={*measure} on_change={chosen.setter().to_callback().reform(Some)} />
                }
            </header>
            <Status control={if is_bert { cosines.control } else { flows.control }} name={title} />
            {match (flows.result.as_deref(), cosines.result.as_deref()) {
                (Some(Some(flows)), _) => html! { <Flows flows={flows.clone()} own={own.clone()} partner={partner.clone()} /> },
                (_, Some(Some(cosines))) => html! { <HeatMap cosines={cosines.clone()} /> },
                (None, None) => html! {},
                _ => html! { <p class="caption">{text.get("why-too-long")}</p> },
            }}
        </section>
    }
}
