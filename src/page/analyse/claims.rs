//! The summary's sentences. Each is a button that selects its evidence.

use entrain_summary::{Claim, Pattern, Summary};
use yew::prelude::*;

use super::selection::{Choice, Selection};
use super::summary::{chosen_pair, claims};
use crate::controls::Select;
use crate::job::ByAddress;
use crate::scale::speaker_class;
use crate::text::{Text, use_text};

/// Stands on both sides of a speaker's number where a sentence has their name, so that the name can be coloured.
const NAME_EDGE: char = '\u{fdd0}';

#[derive(Properties, PartialEq)]
pub struct Props {
    pub summary: ByAddress<Summary>,
    /// An edit has outdated it.
    pub is_stale: bool,
    pub selection: Selection,
    pub on_choose: Callback<Choice>,
}

#[component]
pub fn Claims(Props { summary, is_stale, selection, on_choose }: &Props) -> Html {
    let text = use_text();
    let numbered = use_memo(summary.clone(), |summary| with_numbers_for_names(summary));
    let pair = chosen_pair(summary, *selection).or(summary.pairs.first());
    let pattern = pair.map_or(Pattern::Unclear, |pair| pair.pattern);
    let is_too_little = pair.is_none_or(|pair| pair.too_little);
    let verdict = if is_too_little { text.get("pattern-too-little") } else { text.of("pattern", pattern) };

    let sentence = |(index, claim): (usize, Claim)| {
        let content = with_names(&claim.text, &summary.speakers);
        if claim.turns.is_empty() {
            return html! { <p class="claim">{ content }</p> };
        }
        let is_chosen = selection.claim == Some(index);
        let onclick = on_choose.reform(move |_| Choice::Claim((!is_chosen).then_some(index)));
        html! {
            <button class="claim" aria-pressed={is_chosen.to_string()} data-hint={text.get("claim-hint")} {onclick}>
                { content }
            </button>
        }
    };
    html! {
        <div class="claims" aria-live="polite" aria-busy={is_stale.to_string()}>
            <div class="eyebrow">
                <h2 class={classes!("pattern", pattern.name())}>{ verdict }</h2>
                if summary.pairs.len() > 1 {
                    <Select<Option<usize>>
                        id="pair"
                        label={text.get("pair")}
                        options={pair_options(summary, &text)}
                        value={selection.pair}
                        on_change={on_choose.reform(Choice::Pair)}
                    />
                }
            </div>
            <div class="sentences" data-pattern={(!is_stale).then_some(pattern.name())}>
                { for claims(&numbered, *selection, &text).into_iter().enumerate().map(sentence) }
            </div>
        </div>
    }
}

fn with_numbers_for_names(summary: &Summary) -> Summary {
    let speakers = (0..summary.speakers.len()).map(|speaker| format!("{NAME_EDGE}{speaker}{NAME_EDGE}")).collect();
    Summary { speakers, ..summary.clone() }
}

fn with_names(sentence: &str, names: &[String]) -> Html {
    let mut pieces = Vec::new();
    for (place, piece) in sentence.split(NAME_EDGE).enumerate() {
        let speaker = piece.parse::<usize>().ok().filter(|&speaker| place % 2 == 1 && speaker < names.len());
        pieces.push(match speaker {
            Some(speaker) => html! { <bdi class={classes!("name", speaker_class(speaker))}>{ &names[speaker] }</bdi> },
            None => html! { piece },
        });
    }
    html! { <>{ for pieces }{ " " }</> }
}

fn pair_options(summary: &Summary, text: &Text) -> Vec<(Option<usize>, String)> {
    let mut options = vec![(None, text.get("pair-all"))];
    for (index, pair) in summary.pairs.iter().enumerate() {
        let [first, second] = pair.speakers.map(|speaker| summary.speakers[speaker].as_str().into());
        let pattern = text.of("pattern", pair.pattern).into();
        let name = text.with("pair-option", [("first", first), ("second", second), ("pattern", pattern)]);
        options.push((Some(index), name));
    }
    options
}
