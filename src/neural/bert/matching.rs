//! BERTScore's greedy matching for many pairs of texts.

use entrain_analysis::measure::bertscore::{Matching, Means};
use entrain_core::error::Result;
use entrain_kernels::{Panels, best_products};

use super::{Network, Rows};

/// A text, and each of its tokens' share of the mean.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub rows: &'a Rows,
    pub shares: &'a [f64],
}

/// Each pair is a turn and a partner turn. Pairs of one turn should come together.
pub async fn match_pairs(pairs: &[(Side<'_>, Side<'_>)], network: &Network) -> Result<Vec<Means>> {
    #[cfg(feature = "gpu")]
    if network.backend.is_gpu {
        let mut on_device = Vec::new();
        for (turn, partner) in pairs {
            let (Rows::OnDevice(turn_rows), Rows::OnDevice(partner_rows)) = (turn.rows, partner.rows) else {
                unreachable!("a network on the GPU leaves its rows there");
            };
            on_device.push(((turn_rows, turn.shares), (partner_rows, partner.shares)));
        }
        return crate::gpu::match_pairs(&on_device, &network.backend.device).await;
    }
    let mut means = Vec::with_capacity(pairs.len());
    let mut scratch = Vec::new();
    for pairs_of_turn in pairs.chunk_by(|a, b| std::ptr::eq(a.0.rows, b.0.rows)) {
        let mut panels = None;
        for (turn, partner) in pairs_of_turn {
            let matching = match (turn.rows, partner.rows) {
                (Rows::Rounded(turn), Rows::Rounded(partner)) => {
                    let panels = panels.get_or_insert_with(|| Panels::new(turn, &[]));
                    let [turn, partner] = best_products(panels, turn.rows(), partner, &mut scratch);
                    Matching { turn, partner }
                }
                (Rows::Floats(turn), Rows::Floats(partner)) => Matching::greedy(turn, partner, network.width),
                _ => unreachable!("one network gives one kind of rows"),
            };
            means.push(matching.means(turn.shares, partner.shares));
        }
    }
    Ok(means)
}
