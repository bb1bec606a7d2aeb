//! Finds listed words and phrases among tokens.
//!
//! In the lists, `^` before a phrase ties it to the start of a clause and `$` after it to the end. `+` after an
//! English word adds its regular endings, and `(a/b)` stands for either of `a` and `b`.

use std::collections::HashMap;

use entrain_core::language::Language;

use crate::sentence::{ends_clause, starts_clause};
use crate::token::{Token, tokens};

/// A tree with a branch for each next token. The first node is the root.
pub struct Phrases<T> {
    nodes: Vec<Node<T>>,
}

struct Node<T> {
    next: HashMap<String, usize>,
    entries: Vec<Entry<T>>,
}

struct Entry<T> {
    value: T,
    must_start_clause: bool,
    must_end_clause: bool,
}

pub struct Found<T> {
    pub value: T,
    /// The position after its last token.
    pub end: usize,
}

impl<T: Copy> Phrases<T> {
    pub fn new() -> Self {
        Phrases { nodes: vec![Node { next: HashMap::new(), entries: Vec::new() }] }
    }

    pub fn insert(&mut self, pattern: &str, value: T, language: Language) {
        let must_start_clause = pattern.starts_with('^') && pattern.contains(char::is_alphabetic);
        let must_end_clause = pattern.ends_with('$');
        let pattern = &pattern[usize::from(must_start_clause)..pattern.len() - usize::from(must_end_clause)];
        for phrase in expand(pattern) {
            let mut node = 0;
            for token in tokens(&phrase, language) {
                node = self.branch(node, &token.key);
            }
            self.nodes[node].entries.push(Entry { value, must_start_clause, must_end_clause });
        }
    }

    /// Every phrase that starts at this token, the longest first. Those of one length keep the order of the list.
    pub fn at(&self, tokens: &[Token], start: usize) -> Vec<Found<T>> {
        let mut found = Vec::new();
        let mut node = &self.nodes[0];
        for (position, token) in tokens.iter().enumerate().skip(start) {
            let Some(&next) = node.next.get(token.key.as_ref()) else { break };
            node = &self.nodes[next];
            let end = position + 1;
            for entry in node.entries.iter().rev() {
                let start_fits = !entry.must_start_clause || starts_clause(tokens, start);
                let end_fits = !entry.must_end_clause || ends_clause(tokens, end);
                if start_fits && end_fits {
                    found.push(Found { value: entry.value, end });
                }
            }
        }
        found.reverse();
        found
    }

    fn branch(&mut self, node: usize, key: &str) -> usize {
        if let Some(&next) = self.nodes[node].next.get(key) {
            return next;
        }
        let next = self.nodes.len();
        self.nodes.push(Node { next: HashMap::new(), entries: Vec::new() });
        self.nodes[node].next.insert(key.to_owned(), next);
        next
    }
}

/// The phrases that a pattern stands for.
fn expand(pattern: &str) -> Vec<String> {
    let mut forms = Vec::new();
    if let Some((before, rest)) = pattern.split_once('(')
        && let Some((choices, after)) = rest.split_once(')')
        && choices.contains('/')
    {
        for choice in choices.split('/') {
            forms.extend(expand(&format!("{before}{choice}{after}")));
        }
    } else if let Some((word, after)) = pattern.split_once('+') {
        for inflected in inflections(word) {
            forms.push(format!("{inflected}{after}"));
        }
    } else {
        forms.push(pattern.to_owned());
    }
    forms
}

/// Some of these are no words, which does no harm.
fn inflections(word: &str) -> Vec<String> {
    let mut forms = vec![word.to_owned(), format!("{word}s")];
    if let Some(stem) = word.strip_suffix('e') {
        forms.extend([format!("{stem}ed"), format!("{stem}ing")]);
        return forms;
    }
    forms.extend([format!("{word}ed"), format!("{word}ing")]);
    if let Some(stem) = word.strip_suffix('y') {
        forms.extend([format!("{stem}ies"), format!("{stem}ied")]);
    } else if word.ends_with(['s', 'h', 'x']) {
        forms.push(format!("{word}es"));
    } else if let Some(last) = word.chars().last().filter(|&last| "bglmnprt".contains(last)) {
        forms.extend([format!("{word}{last}ed"), format!("{word}{last}ing")]);
    }
    forms
}
