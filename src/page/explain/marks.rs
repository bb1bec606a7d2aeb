//! How a word-count measure got a turn's score: words marked in the text, and the figures behind them.

use entrain_analysis::measure::Measure;
use entrain_analysis::report::{Marked, MarkedTurn, Piece};
use entrain_analysis::settings::Settings;
use entrain_core::language::Language;
use entrain_protocol::{PackedDialogues, request};
use yew::prelude::*;

use crate::client::OwnModels;
use crate::job::use_job;
use crate::scale::speaker_class;
use crate::status::Status;
use crate::table::figures_table;
use crate::text::use_text;

/// A longer table starts folded.
const OPEN_ROWS: usize = 12;
const MAX_ROWS: usize = 1000;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// A list of one.
    pub dialogue: PackedDialogues,
    pub corpus: PackedDialogues,
    pub turn: usize,
    pub measure: Measure,
    pub settings: Settings,
    pub language: Option<Language>,
}

#[component]
pub fn Marks(Props { dialogue, corpus, turn, measure, settings, language }: &Props) -> Html {
    let text = use_text();
    let settings = Settings { measures: vec![*measure], ..settings.clone() };
    let corpus = settings.needs_corpus().then(|| corpus.clone());
    let request = request::Marks { dialogue: dialogue.clone(), corpus, turn: *turn, settings, locale: text.locale };
    let job = use_job(Some(OwnModels::default().call(request, *language)));

    let piece = |Piece { text, mark }: &Piece| match mark {
        Some((label, speaker)) => html! { <mark class={speaker_class(*speaker)} title={label.clone()}>{ text }</mark> },
        None => html! { text },
    };
    let line = |MarkedTurn { turn, pieces }: &MarkedTurn| {
        html! {
            <p class="marked" dir="auto">
                <span class="caption">{ turn + 1 }{ " " }<bdi>{ &dialogue[0].turns[*turn].speaker }</bdi>{ " " }</span>
                { for pieces.iter().map(piece) }
            </p>
        }
    };
    html! {
        <>
            <Status control={job.control} name={text.measure(*measure)} />
            if let Some(Some(Marked { turns, table, caption })) = job.result.as_deref() {
                { for turns.iter().map(line) }
                <p class="caption">{ caption }</p>
                <details open={table.rows.len() <= OPEN_ROWS} hidden={table.rows.is_empty()}>
                    <summary>{ text.with("marks-table", [("count", table.rows.len().into())]) }</summary>
                    { figures_table(&table.header, table.rows.iter().take(MAX_ROWS).cloned()) }
                </details>
            }
        </>
    }
}
