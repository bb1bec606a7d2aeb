//! Saving the scores of the dialogue on show, or of the whole corpus.

use std::rc::Rc;

use entrain_analysis::measure::Measure;
use entrain_analysis::report::{SpeakerRow, TurnRow};
use entrain_analysis::settings::Settings;
use entrain_core::language::Language;
use entrain_export as export;
use entrain_protocol::{PackedDialogues, Scored, request};
use yew::prelude::*;

use crate::browser;
use crate::client::OwnModels;
use crate::controls::Check;
use crate::job::{ByAddress, use_job, use_result};
use crate::status::Status;
use crate::text::use_text;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Turns,
    Means,
    Json,
}

const KINDS: [(Kind, &str); 3] =
    [(Kind::Turns, "export-turns"), (Kind::Means, "export-means"), (Kind::Json, "export-json")];

impl Kind {
    fn save(self, rows: &[TurnRow], means: &[SpeakerRow], measures: &[Measure]) {
        let own = match self {
            Kind::Means => export::OwnColumns::new(means.iter().map(|row| &row.columns)),
            _ => export::OwnColumns::new(rows.iter().map(|row| &row.columns)),
        };
        match self {
            Kind::Turns => browser::save_csv(
                "entrain-turns.csv",
                &export::csv(rows.iter().map(|row| own.added(export::turn_record(row, measures), &row.columns)), true),
            ),
            Kind::Means => {
                browser::save_csv(
                    "entrain-means.csv",
                    &export::csv(
                        means.iter().map(|row| own.added(export::speaker_record(row, measures), &row.columns)),
                        true,
                    ),
                );
            }
            Kind::Json => browser::save_json("entrain-turns.json", &rows),
        }
    }
}

type Rows = (ByAddress<Vec<Rc<TurnRow>>>, ByAddress<Vec<SpeakerRow>>);

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Those of the dialogue on show, once all are known.
    pub shown: Option<Rows>,
    pub dialogues: PackedDialogues,
    pub settings: Settings,
    pub language: Option<Language>,
    /// Makes the chance levels on the screen a setting, and so a part of the exports.
    pub on_add_chance: Callback<()>,
}

#[component]
pub fn Export(Props { shown, dialogues, settings, language, on_add_chance }: &Props) -> Html {
    let text = use_text();
    let models = use_context::<OwnModels>().unwrap_or_default();
    let whole_corpus = use_state_eq(|| false);
    let wanted = use_state_eq(|| None::<Kind>);
    let request = || request::Score { dialogues: dialogues.clone(), corpus: None, settings: settings.clone() };
    let scored = use_job(wanted.map(|_| models.call(request(), *language)));
    use_result(&scored, {
        let wanted = wanted.clone();
        let measures = settings.measures.clone();
        Callback::from(move |scored: Rc<Scored>| {
            let (turns, speakers): (Vec<_>, Vec<_>) =
                scored.reports.iter().cloned().map(|report| (report.turns, report.speakers)).unzip();
            if let Some(kind) = *wanted {
                kind.save(&turns.concat(), &speakers.concat(), &measures);
            }
            wanted.set(None);
        })
    });

    let button = |(kind, name): (Kind, &str)| {
        let shown = shown.clone();
        let measures = settings.measures.clone();
        let wanted = wanted.setter();
        let whole_corpus = *whole_corpus;
        let disabled = shown.is_none() && !whole_corpus;
        let onclick = move |_| match &shown {
            Some((rows, speakers)) if !whole_corpus => {
                kind.save(&rows.iter().map(|row| (**row).clone()).collect::<Vec<_>>(), speakers, &measures)
            }
            _ => wanted.set(Some(kind)),
        };
        html! { <button {disabled} {onclick}>{ text.get(name) }</button> }
    };
    let mut control = scored.control;
    control.cancel = wanted.setter().to_callback().reform(|()| None);
    html! {
        <>
            <div class="export">
                <span class="caption">{ text.get("export") }</span>
                if dialogues.len() > 1 {
                    <Check
                        label={text.with("export-all", [("count", dialogues.len().into())])}
                        value={*whole_corpus}
                        on_change={whole_corpus.setter().to_callback()}
                    />
                }
                { for KINDS.map(button) }
            </div>
            if settings.chance.is_none() {
                <p class="caption">
                    { text.get("export-without-chance") }{ " " }
                    <button class="quiet" onclick={on_add_chance.reform(drop)}>{ text.get("export-add-chance") }</button>
                </p>
            }
            <Status {control} name={text.get("export")} />
        </>
    }
}
