//! The balanced method's ranking: each reply says why, in words and bars.

use entrain_analysis::rerank::{Entry, Remark, Term};
use yew::prelude::*;

use super::ranking::Rows;
use crate::scale::number;
use crate::text::Text;

/// How many of the partner's words are named.
const NAMED_WORDS: usize = 3;

pub fn reasoned_list(rows: &Rows, text: &Text) -> Html {
    let items = rows.result.ranking.iter().take(rows.shown).map(|entry| item(entry, rows, text));
    html! { <ol class="reasoned">{ for items }</ol> }
}

fn item(entry: &Entry, rows: &Rows, text: &Text) -> Html {
    let index = entry.index;
    let is_pinned = rows.pins.contains(&index);
    html! {
        <li key={index} class={classes!(entry.grade.map(|grade| grade.id()), is_pinned.then_some("selected"))}>
            <div class="judged" data-candidate={index.to_string()} onclick={rows.on_pin.reform(move |_| index)}>
                <strong class="rank">{ entry.rank }</strong>
                <p class="reply" dir="auto">
                    <button aria-expanded={is_pinned.to_string()} title={text.get("pin")}>{ &entry.text }</button>
                    { (rows.tags)(index) }
                </p>
                <p class="grade">
                    if let Some(grade) = entry.grade {
                        <span>{ text.of("grade", grade) }</span>
                    }
                    <strong>{ number(entry.score, 2) }</strong>
                </p>
                if let Some(reason) = entry.reason {
                    <p class="remarks terms">{ text.of("reason", reason) }</p>
                } else {
                    <ul class="terms">{ for Term::ALL.into_iter().filter_map(|term| term_bar(entry, term, text)) }</ul>
                }
            </div>
            if is_pinned {
                { (rows.comparison)(index) }
            }
        </li>
    }
}

fn term_bar(entry: &Entry, term: Term, text: &Text) -> Option<Html> {
    let value = entry.terms?.get(term)?;
    let place = entry.remarks.iter().position(|remark| remark.term() == term);
    let remark = place.map(|place| entry.remarks[place]);
    let words = match (remark, place) {
        (Some(Remark::TakesUpWords), _) => {
            let named: Vec<&str> = entry.shared_words.iter().take(NAMED_WORDS).map(String::as_str).collect();
            text.with("takes-up", [("words", named.join(", ").into())])
        }
        (_, Some(place)) => entry.remarks_in(text.locale).swap_remove(place),
        _ => text.of("term-middling", term),
    };
    let class = match remark {
        // Many good replies use none of the partner's words, so that is no cause for alarm.
        None | Some(Remark::FewWords | Remark::ManyWords) => "middling",
        Some(remark) if remark.is_fault() => "fault",
        Some(_) => "merit",
    };
    let tip = format!("{}: {}", text.of("term", term), number(Some(value), 2));
    Some(html! {
        <li {class} data-term={term.id()} data-remark={remark.map(Remark::id)} title={tip.clone()}>
            <span class="bar" role="img" aria-label={tip}>
                <span style={format!("width:{:.0}%", 100.0 * value)} />
            </span>
            { words }
        </li>
    })
}
