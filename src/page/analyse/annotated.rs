//! A turn's text, with its borrowed phrases, its marks of style and a claim's evidence.

use std::ops::Range;

use entrain_summary::{Borrowing, Dimension, Mark, Summary, TurnStyle};
use yew::prelude::*;

use crate::scale::speaker_class;
use crate::text::Text;

/// A speech may have thousands.
const MOST_MARKS: usize = 200;

/// All ranges are bytes of the turn's text.
#[derive(Clone, Default, PartialEq)]
pub struct Annotations {
    pub loans: Vec<Loan>,
    pub marks: Vec<Mark>,
    pub evidence: Vec<Range<usize>>,
}

/// One end of a borrowing.
#[derive(Clone, PartialEq)]
pub struct Loan {
    range: Range<usize>,
    /// Both ends have the same.
    number: usize,
    lender: usize,
    /// Where the phrase is taken up, this says where it came from.
    origin: Option<String>,
}

impl Annotations {
    pub fn add_marks(&mut self, style: &TurnStyle) {
        self.marks.extend(style.marks.iter().filter(|mark| mark.kind.is_notable()).take(MOST_MARKS).cloned());
    }

    pub fn add_loans(&mut self, summary: &Summary, turn: usize, text: &Text) {
        for (number, Borrowing { lender, source, taken, .. }) in summary.borrowings.iter().enumerate() {
            let lender = *lender;
            if source.turn == turn {
                self.loans.push(Loan { range: source.range.clone(), number, lender, origin: None });
            }
            if taken.turn == turn {
                let speaker = ("speaker", summary.speakers[lender].as_str().into());
                let origin = text.with("borrowed-from", [speaker, ("turn", (source.turn + 1).into())]);
                self.loans.push(Loan { range: taken.range.clone(), number, lender, origin: Some(origin) });
            }
        }
    }
}

/// `www/page/threads.js` joins each `data-lends` to the `data-borrows` of the same number.
pub fn annotated(content: &str, annotations: &Annotations, text: &Text) -> Html {
    let mut parts = Vec::new();
    for piece in pieces(0..content.len(), annotations.loans.iter().map(|loan| &loan.range)) {
        let inner = marked(content, piece.clone(), annotations, text);
        let loans: Vec<&Loan> = annotations.loans.iter().filter(|loan| loan.range.contains(&piece.start)).collect();
        let taken = loans.iter().find(|loan| loan.origin.is_some());
        let Some(chief) = taken.or(loans.first()) else {
            parts.push(inner);
            continue;
        };
        let lent: Vec<String> =
            loans.iter().filter(|loan| loan.origin.is_none()).map(|loan| loan.number.to_string()).collect();
        parts.push(html! {
            <mark
                class={classes!(if taken.is_some() { "borrowed" } else { "lent" }, speaker_class(chief.lender))}
                title={chief.origin.clone()}
                data-borrows={taken.map(|loan| loan.number.to_string())}
                data-lends={(!lent.is_empty()).then(|| lent.join(" "))}
            >
                { inner }
            </mark>
        });
    }
    html! { <>{ for parts }</> }
}

fn marked(content: &str, range: Range<usize>, annotations: &Annotations, text: &Text) -> Html {
    let Annotations { marks, evidence, .. } = annotations;
    let mut parts = Vec::new();
    for piece in pieces(range, marks.iter().map(|mark| &mark.range).chain(evidence)) {
        let words = content.get(piece.clone()).unwrap_or_default();
        let mark = marks.iter().find(|mark| mark.range.contains(&piece.start));
        let is_evidence = evidence.iter().any(|range| range.contains(&piece.start));
        if mark.is_none() && !is_evidence {
            parts.push(html! { words });
            continue;
        }
        parts.push(html! {
            <span
                class={classes!(mark.map(leaning), is_evidence.then_some("evidence"))}
                title={mark.map(|mark| mark.kind.name().get(text.locale))}
            >
                { words }
            </span>
        });
    }
    html! { <>{ for parts }</> }
}

/// The class of a mark.
pub fn leaning(mark: &Mark) -> &'static str {
    let is_lively = mark.kind.dimension() == Dimension::Expressiveness;
    if mark.kind.raises() && !is_lively { "formal" } else { "casual" }
}

/// Cuts `whole` wherever one of `ranges` starts or ends.
fn pieces<'a>(whole: Range<usize>, ranges: impl Iterator<Item = &'a Range<usize>>) -> Vec<Range<usize>> {
    let mut cuts = vec![whole.start, whole.end];
    for range in ranges {
        cuts.extend([range.start, range.end].into_iter().filter(|cut| whole.contains(cut)));
    }
    cuts.sort_unstable();
    cuts.dedup();
    cuts.windows(2).map(|ends| ends[0]..ends[1]).collect()
}
