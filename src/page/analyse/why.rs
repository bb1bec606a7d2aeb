//! Why the selected turn scored as it did.

use entrain_analysis::measure::{Family, Measure, Scope};
use entrain_analysis::report::TurnRow;
use entrain_analysis::settings::Settings;
use entrain_core::language::Language;
use entrain_protocol::PackedDialogues;
use entrain_summary::TurnStyle;
use yew::prelude::*;

use super::annotated::leaning;
use super::rows::Rows;
use crate::controls::Switch;
use crate::explain::{Explanation, Marks, Side};
use crate::job::ByAddress;
use crate::nothing::nothing;
use crate::scale::{number, plain_name, points, speaker_class};
use crate::table::figures_table;
use crate::text::{Text, use_text};

const MOST_NAMED_MARKS: usize = 24;

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub rows: ByAddress<Rows>,
    pub turn: usize,
    pub style: Option<TurnStyle>,
    pub names: ByAddress<Vec<String>>,
    pub dialogue: PackedDialogues,
    pub corpus: PackedDialogues,
    pub settings: Settings,
    pub language: Language,
    pub chosen_language: Option<Language>,
}

#[component]
pub fn Why(props: &Props) -> Html {
    let Props { rows, turn, style, dialogue, corpus, settings, chosen_language, .. } = props;
    let text = use_text();
    let row = &rows.get(*turn);
    let scored: Vec<Measure> = row.scores.keys().copied().filter(|measure| row.scores[measure].is_some()).collect();
    let has_joined = scored.iter().any(|measure| measure.scope() == Some(Scope::Joined) && !measure.has_marks());
    let counted = |measure: Measure| {
        html! {
            <section key={measure.id()} data-marks={measure.id()}>
                <h3>{ text.measure(measure) }</h3>
                <Marks
                    dialogue={dialogue.clone()}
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
            if let Some(style) = style { { named_marks(&row.text, style, &text) } }
            <Match family={Family::Wmd} about={props.clone()} />
            <Match family={Family::Bert} about={props.clone()} />
            { for scored.iter().copied().filter(|measure| measure.has_marks()).map(counted) }
            if scored.is_empty() {
                <p class="caption">{ text.get("why-nothing") }</p>
            } else {
                if has_joined { <p class="caption">{ text.get("why-joined") }</p> }
                <details>
                    <summary>{ text.get("raw-numbers") }</summary>
                    { raw_numbers(row, &scored, &text) }
                </details>
            }
        </div>
    }
}

fn named_marks(content: &str, style: &TurnStyle, text: &Text) -> Html {
    let marks: Vec<_> = style.marks.iter().filter(|mark| mark.kind.is_notable()).take(MOST_NAMED_MARKS).collect();
    html! {
        if !marks.is_empty() {
            <section>
                <h3>{ text.get("why-style") }</h3>
                <ul class="named-marks">
                    for mark in marks {
                        <li>
                            <bdi class={leaning(mark)}>{ content.get(mark.range.clone()) }</bdi>
                            { " " }
                            <span class="caption">{ mark.kind.name().get(text.locale) }</span>
                        </li>
                    }
                </ul>
            </section>
        }
    }
}

fn raw_numbers(row: &TurnRow, measures: &[Measure], text: &Text) -> Html {
    let header = [text.get("measures"), text.get("raw-shown"), text.get("raw-score"), text.get("chance")];
    let mut lines = Vec::new();
    for &measure in measures {
        let score = row.scores[&measure];
        let chance = row.chance.get(&measure).copied().flatten().map(|level| level.mean);
        let name = format!("{} ({measure})", plain_name(measure, text));
        lines.push(vec![name, points(measure, score), number(score, 3), number(chance, 3)]);
    }
    figures_table(&header, lines)
}

#[derive(Properties, PartialEq)]
struct MatchProps {
    family: Family,
    about: Props,
}

/// The turn beside the partner turn that it matched. Measures of one family can match different ones.
#[component]
fn Match(MatchProps { family, about }: &MatchProps) -> Html {
    let text = use_text();
    let chosen = use_state_eq(|| None::<Measure>);
    let row = &about.rows.get(about.turn);
    let measures: Vec<Measure> =
        row.matches.keys().copied().filter(|measure| measure.family() == Some(*family)).collect();
    let measure = chosen.filter(|measure| measures.contains(measure)).or(measures.first().copied());
    let (Some(measure), Some(model)) = (measure, family.model()) else { return nothing() };
    let partner = &about.rows.get(row.matches[&measure] - 1);
    let side = |row: &TurnRow| Side {
        text: row.text.clone(),
        class: speaker_class(about.names.iter().position(|name| *name == row.speaker).unwrap_or(0)),
    };
    let options: Vec<_> = measures.into_iter().map(|measure| (measure, plain_name(measure, &text))).collect();
    let matched = [("turn", partner.turn.into()), ("speaker", partner.speaker.as_str().into())];
    let title = if *family == Family::Bert { "why-tokens" } else { "why-words" };
    html! {
        <section>
            <header>
                <h3>{ text.get(title) }</h3>
                <span class="caption">{ text.with("why-matched", matched) }</span>
                if options.len() > 1 {
                    <Switch<Measure>
                        id={title}
                        label={text.get("why-measure")}
                        {options}
                        value={measure}
                        on_change={chosen.setter().to_callback().reform(Some)}
                    />
                }
            </header>
            <Explanation
                own={side(row)}
                partner={side(partner)}
                {model}
                half={about.settings.half}
                words={about.settings.words}
                raw_text={about.settings.raw_text}
                language={about.language}
            />
        </section>
    }
}
