//! A reading that rests on a guess: what was assumed, and the first turns that it gave.

use entrain_core::corpus::{Corpus, FileReport};
use entrain_core::dialogue::Dialogue;
use yew::prelude::*;

use super::files::file_name;
use crate::text::Text;

const SHOWN_FILES: usize = 3;
const SHOWN_TURNS: usize = 4;
const SHOWN_CHARACTERS: usize = 120;

pub fn doubts(corpus: &Corpus, text: &Text) -> Html {
    let mut doubtful = Vec::new();
    let mut first_dialogue = 0;
    for file in &corpus.files {
        if let Some(dialogue) = corpus.dialogues.get(first_dialogue).filter(|_| file.is_doubtful && file.dialogues > 0)
        {
            doubtful.push((file, dialogue));
        }
        first_dialogue += file.dialogues;
    }
    if doubtful.is_empty() {
        return html! {};
    }
    html! {
        <section class="message notice stack doubt" role="status" data-doubtful="">
            <p><strong>{ text.get("doubt-title") }</strong></p>
            for (file, dialogue) in doubtful.iter().take(SHOWN_FILES) { { doubt(file, dialogue, text) } }
            if doubtful.len() > SHOWN_FILES {
                <p>{ text.with("doubt-more", [("count", (doubtful.len() - SHOWN_FILES).into())]) }</p>
            }
        </section>
    }
}

fn doubt(file: &FileReport, dialogue: &Dialogue, text: &Text) -> Html {
    html! {
        <div>
            if !file.name.is_empty() { <p dir="auto">{ file_name(file, text) }</p> }
            for notice in &file.notices { <p data-notice={notice.code.clone()}>{ text.message(notice) }</p> }
            <dl>
                for turn in dialogue.turns.iter().take(SHOWN_TURNS) {
                    <>
                        <dt dir="auto">{ &turn.speaker }</dt>
                        <dd dir="auto">{ turn.text.chars().take(SHOWN_CHARACTERS).collect::<String>() }</dd>
                    </>
                }
            </dl>
        </div>
    }
}
