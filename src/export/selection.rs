//! The records of example-based selection.

use entrain_analysis::select::{ActFigures, ActFit, Answer, Figures, SystemRow};

use super::{Record, guarded, named, optional};

pub fn answer(answer: &Answer) -> impl Iterator<Item = Record> {
    answer.ranking.iter().zip(1..).map(|(reply, rank): (_, usize)| {
        named([
            ("dialogue", guarded(&answer.dialogue)),
            ("act", guarded(&answer.act)),
            ("act_estimated", answer.act_estimated.to_string()),
            ("rank", rank.to_string()),
            ("text", guarded(&reply.text)),
            ("query", optional(reply.query.as_deref().map(guarded))),
            ("similarity", optional(reply.similarity)),
            ("r", reply.r.to_string()),
            ("r_ideal", answer.r_ideal.to_string()),
            ("entrainment", reply.entrainment.to_string()),
            ("lambda", answer.lambda.to_string()),
            ("score", reply.score.to_string()),
            ("signature", answer.signature.to_string()),
        ])
    })
}

pub fn acts(fits: &[ActFit], signature: &str) -> impl Iterator<Item = Record> {
    fits.iter().map(move |fit| {
        named([
            ("act", guarded(&fit.act)),
            ("examples", fit.examples.to_string()),
            ("lambda", fit.lambda.to_string()),
            ("pooled", fit.pooled.to_string()),
            ("r_ideal", fit.r_ideal.to_string()),
            ("signature", signature.to_owned()),
        ])
    })
}

/// The overall figures, then each act's.
pub fn system(row: &SystemRow) -> impl Iterator<Item = Record> {
    let record = |act: Option<&ActFigures>| {
        let Figures { cases, mse, cos, entr } = act.map_or(&row.figures, |act| &act.figures);
        named([
            ("system", row.system.to_owned()),
            ("level", if act.is_some() { "act" } else { "overall" }.to_owned()),
            ("act", optional(act.map(|act| guarded(&act.act)))),
            ("lambda", optional(act.map(|act| act.lambda))),
            ("r_ideal", optional(act.map(|act| act.r_ideal))),
            ("cases", cases.to_string()),
            ("mse", mse.to_string()),
            ("cos", cos.to_string()),
            ("entr", entr.to_string()),
            ("signature", row.signature.to_string()),
        ])
    };
    [None].into_iter().chain(row.acts.iter().map(Some)).map(record)
}
