//! Each candidate's likelihood against its LID, with the target marked.

use entrain_analysis::measure::Measure;
use entrain_analysis::rerank::{Entry, Reranked};
use entrain_export::chart::{Axis, Chart, Ink, Shape};

use crate::scale::reach;
use crate::text::Text;

const NUMBERED: usize = 9;
const DRAWN: usize = 300;

pub fn plot(result: &Reranked, measure: Measure, pinned: &[usize], text: &Text) -> Chart {
    let has_likelihoods = result.ranking.iter().any(|entry| entry.logprob.is_some());
    // Without likelihoods the dots are spread by input order, so that none hides another.
    let height = |entry: &Entry| if has_likelihoods { entry.logprob } else { Some(-(entry.index as f64)) };
    let mut y = Axis::around("", result.ranking.iter().filter_map(height));
    y.ticks.retain(|_| has_likelihoods);
    let title = text.get(if has_likelihoods { "plot-title" } else { "plot-title-unscored" });
    let mut chart = Chart::new(title, [380.0, 240.0], Axis::numbers(text.get("plot-axis"), 0.0, reach(measure)), y);
    if let Some(target) = result.target {
        chart.add_rule(Ink::Good, target, text.get("target"));
    }

    let point = |entry: &Entry| Some([entry.lid?, height(entry)?]);
    chart.add(
        Ink::Series(0),
        Shape::Specks(result.ranking.iter().skip(DRAWN).take(10 * DRAWN).filter_map(point).collect()),
    );
    for (position, entry) in result.ranking.iter().enumerate().take(DRAWN).rev() {
        let Some(at) = point(entry) else { continue };
        let label = if position < NUMBERED { (position + 1).to_string() } else { String::new() };
        let badge = Shape::Badge {
            at,
            label,
            tip: entry.text.clone(),
            id: entry.index,
            is_chosen: pinned.contains(&entry.index),
        };
        chart.add(if position == 0 { Ink::Good } else { Ink::Series(0) }, badge);
    }
    chart
}
