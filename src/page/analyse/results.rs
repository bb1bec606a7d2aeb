//! A corpus once it is read: the dialogue on show, its summary and its scores, with one selection for them all.

use std::collections::BTreeMap;

use entrain_analysis::chance::Baseline;
use entrain_analysis::measure::Measure;
use entrain_analysis::settings::Settings;
use entrain_core::corpus::Format;
use entrain_core::dialogue::{Dialogue, labels, speakers};
use entrain_core::language::Language;
use yew::prelude::*;

use super::chance::{AgainstChance, use_chance};
use super::export::Export;
use super::overview::Overview;
use super::saving::Source;
use super::scores::use_scores;
use super::selection::{Choice, use_selection};
use super::share::Share;
use super::summary::{claims, use_summary, use_turn_styles};
use super::timeline::Timeline;
use super::transcript::Transcript;
use super::why::Why;
use crate::controls::{Select, language_options};
use crate::intake::{Shared, Work};
use crate::job::ByAddress;
use crate::status::{Notices, Status};
use crate::study::use_study_groups;
use crate::text::{Text, use_text};
use crate::toolbar::Toolbar;

/// A longer menu is slow to draw and no use to anyone.
const MENU_LENGTH: usize = 5000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub work: Work,
    pub shared: Shared,
    pub is_active: bool,
    /// The user has brought it, where the example and a link's dialogue are only shown.
    #[prop_or_default]
    pub is_own: bool,
}

#[component]
pub fn Results(Props { work, shared, is_active, is_own }: &Props) -> Html {
    let text = use_text();
    let settings = &use_study_groups(work, &shared.settings, *is_own);
    let Work { dialogues, position, chosen_language, .. } = work;
    let dialogue = dialogues[*position].clone();
    let turn_count = dialogue.turns.len();
    let recognised = *use_memo(ByAddress(dialogue.clone()), |_| work.recognised_language());
    let language = chosen_language.unwrap_or(recognised);
    let names = ByAddress(use_memo(ByAddress(dialogue.clone()), |dialogue| {
        speakers(&dialogue.turns).into_iter().map(str::to_owned).collect::<Vec<_>>()
    }));
    let speaker_places = use_memo(ByAddress(dialogue.clone()), |dialogue| speaker_places(dialogue, &names));
    let (selection, on_choose) = use_selection(*position, turn_count);
    let on_edit = use_memo((), |()| shared.edit());

    // The worker takes these in this order, so the summary waits for no model.
    let summary = use_summary(work);
    let scores = use_scores(&work.packed_shown, &work.packed, settings, *chosen_language);
    let chance = use_chance(work, settings, &scores, selection.page_turns(turn_count));

    let mut claim = None;
    if let (Some(shown), Some(index)) = (&summary.shown, selection.claim) {
        claim = claims(shown, selection, &text).into_iter().nth(index).filter(|claim| !claim.turns.is_empty());
    }
    if let Some(claim) = claim.as_mut().filter(|_| summary.fresh.is_none()) {
        // They are places in the text before the edit.
        claim.places.clear();
    }
    let shown = selection.shown_turns(turn_count, claim.as_ref());
    let styles = use_turn_styles(&dialogue, &summary.fresh, &shown, language);

    let why = selection.turn.map(|turn| {
        html! {
            <Why
                key={turn}
                rows={chance.rows.clone()}
                {turn}
                style={styles.get(&turn).cloned()}
                names={names.clone()}
                dialogue={work.packed_shown.clone()}
                corpus={work.packed.clone()}
                settings={settings.clone()}
                {language}
                chosen_language={*chosen_language}
            />
        }
    });
    let timeline = |&measure: &Measure| {
        html! {
            <Timeline
                {measure}
                turns={ByAddress(chance.rows.points(measure, &speaker_places))}
                signature={chance.rows.signature.clone()}
                speakers={chance.speakers.clone()}
                names={names.clone()}
                selected={selection.turn}
                on_select={on_choose.reform(Choice::Turn)}
                chance_note={chance_note(measure, &chance, &text)}
            />
        }
    };
    let facts = [
        ("format", text.of("format", if *is_own { format_of(work) } else { Format::Typed }).into()),
        ("turns", turn_count.into()),
        ("speakers", names.len().into()),
    ];
    let mut languages = language_options(&text, recognised);
    if let Some(other) = work.corpus.other_language(*position) {
        languages[0].1 = text.with("language-recognised", [("language", other.name_in(text.locale).into())]);
    }
    // Each timeline says this itself, in plain words.
    let notices: Vec<_> = scores.notices.iter().filter(|notice| notice.code != "whole-history").cloned().collect();
    let mut linked_settings = settings.clone();
    if chance.baseline == Baseline::Swap {
        // A link's reader gets the shuffle unasked too, but not the swap.
        linked_settings.chance = Some(Baseline::Swap);
    }
    let add_chance = shared.set_settings.reform({
        let with_chance = Settings { chance: Some(chance.baseline), ..shared.settings.clone() };
        move |()| with_chance.clone()
    });
    let is_complete = scores.finished.len() == settings.measures.len();
    html! {
        <>
            if dialogues.len() > 1 { { dialogue_menu(work, shared, &text) } }
            <Overview job={summary.clone()} read={is_own.then(|| work.corpus.clone())} {selection} on_choose={&on_choose} />
            <div class="facts">
                <h2>{ text.with("facts", facts) }</h2>
                <Select<Option<Language>>
                    id="language"
                    label={text.get("language")}
                    options={languages}
                    value={*chosen_language}
                    on_change={shared.change(|work, language| work.chosen_language = language)}
                />
                <details class="settings">
                    <summary>{ text.get("settings") }</summary>
                    if *is_active { <div class="card"><Toolbar shared={shared.clone()} shows_chance=true /></div> }
                </details>
            </div>
            <Notices {notices} />
            <div class="jobs">
                for (name, control) in scores.stages.clone() { <Status {control} name={text.get(name)} /> }
            </div>
            <div class="workspace analysis">
                <Transcript
                    key={*position}
                    rows={chance.rows.clone()}
                    names={names.clone()}
                    {shown}
                    corpus_turns={work.turn_count()}
                    summary={summary.fresh}
                    {styles}
                    {claim}
                    measures={settings.measures.clone()}
                    pending={scores.pending.clone()}
                    {selection}
                    on_choose={&on_choose}
                    on_edit={(*on_edit).clone()}
                    why={why.unwrap_or_default()}
                />
                <aside key="timelines" class="timelines">
                    <p class="about">{ text.get("scores-lead") }{ " " }{ text.of("chance-lead", chance.baseline) }</p>
                    { for settings.measures.iter().map(timeline) }
                    for (_, control) in chance.stages.clone() { <Status {control} name={text.get("chance")} /> }
                </aside>
            </div>
            <div class="facts takeaway">
                <Export
                    shown={is_complete.then(|| Source::Shown(scores.rows.clone(), scores.speakers.clone()))}
                    dialogues={work.packed.clone()}
                    settings={settings.clone()}
                    language={*chosen_language}
                    on_add_chance={add_chance}
                />
                <Share work={work.clone()} settings={linked_settings} />
                <details>
                    <summary>{ text.get("signature") }</summary>
                    <p class="signature">{ scores.rows.signature.replace('|', "|\u{200b}") }</p>
                </details>
            </div>
        </>
    }
}

/// Each turn's speaker, by their place among the names.
fn speaker_places(dialogue: &Dialogue, names: &[String]) -> Vec<usize> {
    let places: BTreeMap<&String, usize> = names.iter().zip(0..).collect();
    dialogue.turns.iter().map(|turn| places[&turn.speaker]).collect()
}

/// That of the file that the dialogue on show came from.
fn format_of(work: &Work) -> Format {
    let mut end = 0;
    for file in &work.corpus.files {
        end += file.dialogues;
        if end > work.position {
            return file.format.unwrap_or(Format::Typed);
        }
    }
    Format::Typed
}

fn dialogue_menu(work: &Work, shared: &Shared, text: &Text) -> Html {
    let start = work.position.saturating_sub(MENU_LENGTH / 2);
    let labels = labels(&work.dialogues);
    let mut options = Vec::new();
    for (index, dialogue) in work.dialogues.iter().enumerate().skip(start).take(MENU_LENGTH) {
        options.push((index, format!("{} ({})", labels[index], dialogue.turns.len())));
    }
    html! {
        <Select<usize>
            id="shown"
            label={text.with("shown", [("count", work.dialogues.len().into())])}
            {options}
            value={work.position}
            on_change={shared.change(|work, position| work.position = position)}
        />
    }
}

fn chance_note(measure: Measure, chance: &AgainstChance, text: &Text) -> Option<String> {
    if !chance.baseline.suits(measure) {
        return Some(text.get("chance-needs-corpus"));
    }
    chance.is_partial.then(|| text.get("chance-partial"))
}
