//! A corpus once it is read: the dialogue on show, its scores, and the one selection that all panels share.

use entrain_analysis::settings::Settings;
use entrain_core::corpus::Format;
use entrain_core::dialogue::speakers;
use entrain_core::language::Language;
use yew::prelude::*;

use super::export::Export;
use super::scores::use_scores;
use super::share::Share;
use super::timeline::Timeline;
use super::transcript::Transcript;
use super::why::Why;
use crate::controls::{Select, language_options};
use crate::intake::{Shared, Work};
use crate::job::ByAddress;
use crate::status::{Notices, Status};
use crate::text::use_text;
use crate::toolbar::Toolbar;

/// A longer menu is slow to draw and no use to anyone.
const MENU_LENGTH: usize = 5000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub work: Work,
    pub shared: Shared,
    pub is_active: bool,
}

#[component]
pub fn Results(Props { work, shared, is_active }: &Props) -> Html {
    let (text, settings, Work { corpus, dialogues, position, chosen_language, .. }) =
        (use_text(), &shared.settings, work);
    let dialogue = dialogues[*position].clone();
    let recognised = *use_memo(ByAddress(dialogue.clone()), |_| work.recognised_language());
    let language = chosen_language.unwrap_or(recognised);
    // A selection belongs to the dialogue that it was made in.
    let selection = use_state_eq(|| None::<(usize, usize)>);
    let selected = selection.filter(|(made_in, _)| made_in == position).map(|(_, turn)| turn);
    let select = use_callback((selection.setter(), *position), |turn: Option<usize>, (selection, position)| {
        selection.set(turn.map(|turn| (*position, turn)))
    });
    let scores = use_scores(&dialogue, &dialogues.0, settings, *chosen_language);
    let names = ByAddress(use_memo(dialogue.clone(), |dialogue| {
        speakers(&dialogue.turns).into_iter().map(str::to_owned).collect::<Vec<_>>()
    }));
    let edit = use_memo((), |()| {
        shared.change(|work, (turn, content): (usize, String)| {
            work.dialogue_mut(work.position).turns[turn].text = content
        })
    });
    let mut ends = corpus.files.iter().scan(0, |end, file| {
        *end += file.dialogues;
        Some((*end, file.format))
    });
    let format = ends.find(|(end, _)| end > position).and_then(|(_, format)| format);
    let with_chance = Settings { chance: Some(work.best_baseline()), ..settings.clone() };
    let menu_start = (*position).saturating_sub(MENU_LENGTH / 2);
    let menu = dialogues
        .iter()
        .enumerate()
        .skip(menu_start)
        .take(MENU_LENGTH)
        .map(|(index, dialogue)| (index, format!("{} ({})", dialogue.id, dialogue.turns.len())));

    let facts = [
        ("format", text.of("format", format.unwrap_or(Format::Typed)).into()),
        ("turns", dialogue.turns.len().into()),
        ("speakers", names.len().into()),
    ];
    let why = selected.map(|turn| {
        html! {
            <Why
                key={turn}
                rows={scores.rows.clone()}
                {turn}
                names={names.clone()}
                dialogue={dialogue.clone()}
                corpus={dialogues.clone()}
                settings={settings.clone()}
                {language}
                chosen_language={*chosen_language}
            />
        }
    });
    let timeline = |&measure| {
        html! {
            <Timeline
                {measure}
                rows={scores.rows.clone()}
                speakers={scores.speakers.clone()}
                names={names.clone()}
                {selected}
                on_select={select.clone()}
            />
        }
    };
    html! {
        <>
            <div class="facts">
                <h1>{ text.with("facts", facts) }</h1>
                if dialogues.len() > 1 {
                    <Select<usize>
                        id="shown"
                        label={text.with("shown", [("count", dialogues.len().into())])}
                        options={menu.collect::<Vec<_>>()}
                        value={*position}
                        on_change={shared.change(|work, position| work.position = position)}
                    />
                }
                <Select<Option<Language>>
                    id="language"
                    label={text.get("language")}
                    options={language_options(&text, recognised)}
                    value={*chosen_language}
                    on_change={shared.change(|work, language| work.chosen_language = language)}
                />
                <Export
                    shown={scores.is_complete.then(|| (scores.rows.clone(), scores.speakers.clone()))}
                    dialogues={dialogues.clone()}
                    settings={settings.clone()}
                    language={*chosen_language}
                />
                <Share work={work.clone()} settings={settings.clone()} />
            </div>
            if *is_active { <Toolbar shared={shared.clone()} /> }
            <Notices notices={scores.notices} />
            <div class="jobs">
                { for scores.stages.into_iter().map(|(name, control)| html! { <Status {control} name={text.get(name)} /> }) }
            </div>
            <div class="workspace">
                <Transcript
                    key={*position}
                    rows={scores.rows.clone()}
                    names={names.clone()}
                    measures={settings.measures.clone()}
                    pending={scores.pending}
                    {selected}
                    on_select={select.clone()}
                    on_edit={(*edit).clone()}
                    why={why.unwrap_or_default()}
                />
                <aside key="timelines" class="timelines">
                    if settings.chance.is_none() {
                        <div class="message notice">
                            <p>{ text.get("chance-prompt") }</p>
                            <button onclick={shared.set_settings.reform(move |_| with_chance.clone())}>
                                { text.get("chance-button") }
                            </button>
                        </div>
                    }
                    { for settings.measures.iter().map(timeline) }
                    <p
                        class="signature"
                    >
                        { scores.rows.first().map(|row| row.signature.replace('|', "|\u{200b}")) }
                    </p>
                </aside>
            </div>
        </>
    }
}
