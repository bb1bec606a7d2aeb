//! A corpus once it is read: the dialogue on show, its scores, and the one selection that all panels share.

use std::rc::Rc;

use yew::prelude::*;

use super::export::Export;
use super::scores::use_scores;
use super::timeline::Timeline;
use super::toolbar::Toolbar;
use super::transcript::Transcript;
use super::why::Why;
use crate::dialogue::{Dialogue, speakers};
use crate::language::Language;
use crate::protocol::Corpus;
use crate::settings::Settings;
use crate::ui::controls::{Select, change, language_options};
use crate::ui::job::Same;
use crate::ui::status::{Notices, Status};
use crate::ui::text::use_text;

/// A longer menu is slow to draw and no use to anyone.
const MENU_LENGTH: usize = 5000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub corpus: Same<Corpus>,
    pub settings: UseStateHandle<Settings>,
}

#[component]
pub fn Results(Props { corpus, settings }: &Props) -> Html {
    let text = use_text();
    let dialogues = use_state(|| Rc::new(corpus.dialogues.clone()));
    let position = use_state_eq(|| 0);
    let chosen_language = use_state_eq(|| None::<Language>);
    let selected = use_state_eq(|| None::<usize>);

    let (dialogue, language) = (dialogues[*position].clone(), chosen_language.unwrap_or(corpus.language));
    let scores = use_scores(&dialogue, &dialogues, settings, language);
    let names = Same(use_memo(dialogue.clone(), |dialogue| {
        speakers(&dialogue.turns).into_iter().map(str::to_owned).collect::<Vec<_>>()
    }));
    let select = use_callback(selected.setter(), |turn, selected| selected.set(turn));
    let edit =
        use_callback((dialogues.clone(), *position), |(turn, content): (usize, String), (dialogues, position)| {
            let position = *position;
            change(dialogues, move |all: &mut Rc<Vec<Rc<Dialogue>>>, content| {
                Rc::make_mut(&mut Rc::make_mut(all)[position]).turns[turn].text = content
            })
            .emit(content);
        });
    let show = Callback::from({
        let (position, selected) = (position.setter(), selected.setter());
        move |index| {
            selected.set(None);
            position.set(index);
        }
    });
    let menu_start = (*position).saturating_sub(MENU_LENGTH / 2);
    let menu = dialogues
        .iter()
        .enumerate()
        .skip(menu_start)
        .take(MENU_LENGTH)
        .map(|(index, dialogue)| (index, format!("{} ({})", dialogue.id, dialogue.turns.len())));

    let facts = [
        ("format", text.of("format", corpus.format).into()),
        ("turns", dialogue.turns.len().into()),
        ("speakers", names.len().into()),
    ];
    let why = selected.map(|turn| {
        html! {
            <Why key={turn} rows={scores.rows.clone()} {turn} names={names.clone()} dialogue={dialogue.clone()} corpus={Same((*dialogues).clone())} settings={(**settings).clone()} {language} />
        }
    });
    let timeline = |&measure| {
        html! {
            <Timeline
                {measure}
                rows={scores.rows.clone()}
                speakers={scores.speakers.clone()}
                names={names.clone()}
                selected={*selected}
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
                        on_change={show}
                    />
                }
                <Select<Option<Language>>
                    id="language"
                    label={text.get("language")}
                    options={language_options(&text, corpus.language)}
                    value={*chosen_language}
                    on_change={chosen_language.setter().to_callback()}
                />
                <Export
                    shown={scores.is_complete.then(|| (scores.rows.clone(), scores.speakers.clone()))}
                    dialogues={Same((*dialogues).clone())}
                    settings={(**settings).clone()}
                    {language}
                />
            </div>
            <Toolbar settings={(**settings).clone()} on_change={settings.setter().to_callback()} />
            <Notices notices={[corpus.notices.clone(), scores.notices].concat()} />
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
                    selected={*selected}
                    on_select={select.clone()}
                    on_edit={edit}
                    why={why.unwrap_or_default()}
                />
                <aside key="timelines" class="timelines">
                    { for settings.measures.iter().map(timeline) }
                    <p class="signature">{ scores.rows.first().map(|row| row.signature.replace('|', "|\u{200b}")) }</p>
                </aside>
            </div>
        </>
    }
}
