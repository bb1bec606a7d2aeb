//! Trains a tagger, or measures one.
//!
//!     train-tagger train OUT FILE…
//!     train-tagger test TAGGER FILE…
//!
//! A file has a word a line, with its tag in the third of its tab-separated columns, and a blank line after a sentence.

mod perceptron;

use std::error::Error;
use std::fs;

use entrain_core::language::Language;
use entrain_core::tags;
use entrain_tagger::Tagger;
use entrain_tagger::weights::Weights;

/// One of this many English sentences is learned in lower case too, as people type in chat.
const LOWER_CASE_SHARE: usize = 3;

#[derive(Clone, Default)]
pub struct Example {
    pub words: Vec<String>,
    pub tags: Vec<u8>,
}

fn read(paths: &[String]) -> Result<Vec<Example>, Box<dyn Error>> {
    let mut examples = Vec::new();
    for path in paths {
        for sentence in fs::read_to_string(path)?.split("\n\n") {
            let mut example = Example::default();
            for line in sentence.lines().filter(|line| !line.is_empty()) {
                let cells: Vec<&str> = line.split('\t').collect();
                let tag =
                    cells.get(2).and_then(|name| tags::find(name)).ok_or(format!("{path}: no tag in '{line}'"))?;
                example.words.push(entrain_text::spelling(cells[0]));
                example.tags.push(tag);
            }
            if !example.words.is_empty() {
                examples.push(example);
            }
        }
    }
    Ok(examples)
}

/// A Japanese sentence as our splitter cuts it, which is coarser than the treebank. A word has the tag of its start.
fn in_our_words(example: &Example) -> Example {
    let mut tag_of_byte = Vec::new();
    for (word, &tag) in example.words.iter().zip(&example.tags) {
        tag_of_byte.extend(vec![tag; word.len()]);
    }
    let mut ours = Example::default();
    for word in entrain_text::words(&example.words.concat()) {
        ours.tags.push(tag_of_byte[word.range.start]);
        ours.words.push(word.text);
    }
    ours
}

fn with_variants(mut examples: Vec<Example>) -> Vec<Example> {
    let language = Language::recognise(examples[0].words.iter().map(String::as_str));
    let mut variants = Vec::new();
    if language == Language::Ja {
        variants.extend(examples.iter().step_by(2).map(in_our_words));
    } else {
        for example in examples.iter().step_by(LOWER_CASE_SHARE) {
            let words = example.words.iter().map(|word| word.to_lowercase()).collect();
            variants.push(Example { words, tags: example.tags.clone() });
        }
    }
    examples.extend(variants);
    examples
}

fn print_accuracy(name: &str, tagger: &Tagger, examples: &[Example]) {
    let mut right = 0;
    let mut total = 0;
    for example in examples {
        let found = tagger.tag_sentence(&example.words.iter().map(String::as_str).collect::<Vec<_>>());
        right += found.iter().zip(&example.tags).filter(|(found, expected)| found == expected).count();
        total += found.len();
    }
    println!("{name}: {:.2}% of {total} words", 100.0 * right as f64 / total as f64);
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments[..] {
        [command, out, files @ ..] if command == "train" && !files.is_empty() => {
            fs::write(out, perceptron::train(with_variants(read(files)?)).to_bytes())?;
        }
        [command, path, files @ ..] if command == "test" && !files.is_empty() => {
            let weights = Weights::read(&fs::read(path)?).ok_or("that is no tagger's file")?;
            let tagger = Tagger { label: String::new(), weights };
            let examples = read(files)?;
            print_accuracy("as the file has them", &tagger, &examples);
            if Language::recognise(examples[0].words.iter().map(String::as_str)) == Language::Ja {
                print_accuracy("as we split them", &tagger, &examples.iter().map(in_our_words).collect::<Vec<_>>());
            }
        }
        _ => return Err("usage: train-tagger train OUT FILE… | train-tagger test TAGGER FILE…".into()),
    }
    Ok(())
}
