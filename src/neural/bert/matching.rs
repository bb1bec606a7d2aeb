//! BERTScore's greedy matching for many pairs of texts.

use std::collections::{BTreeMap, HashMap};

use burn::tensor::{Device, Int, Tensor, TensorData};
use entrain_analysis::measure::bertscore::Matching;
use entrain_core::error::{DeviceFault, Result};
use entrain_kernels::{Panels, best_products};
use entrain_models::bert::batch::bucket;

use super::{Network, Rows};
use crate::backend::{Backend, download, upload};

/// Keeps each tensor of a product at 32 MB, well within what every GPU lets one buffer hold.
const CHUNK_VALUES: usize = 1 << 23;

/// Each pair is a turn and a partner turn. Pairs of one turn should come together.
pub async fn match_pairs(pairs: &[(&Rows, &Rows)], network: &Network) -> Result<Vec<Matching>> {
    if network.is_bucketed() {
        let values: Vec<_> = pairs.iter().map(|(turn, partner)| (turn.values(), partner.values())).collect();
        let values: Vec<_> = values.iter().map(|(turn, partner)| (&**turn, &**partner)).collect();
        return on_gpu(&values, network.width, &network.backend).await;
    }
    let mut matchings = Vec::with_capacity(pairs.len());
    let mut scratch = Vec::new();
    for pairs_of_turn in pairs.chunk_by(|a, b| std::ptr::eq(a.0, b.0)) {
        let mut panels = None;
        for &(turn, partner) in pairs_of_turn {
            if let (Rows::Rounded(turn), Rows::Rounded(partner)) = (turn, partner) {
                let panels = panels.get_or_insert_with(|| Panels::new(turn, &[]));
                let [turn, partner] = best_products(panels, turn.rows(), partner, &mut scratch);
                matchings.push(Matching { turn, partner });
            } else {
                matchings.push(Matching::greedy(&turn.values(), &partner.values(), network.width));
            }
        }
    }
    Ok(matchings)
}

async fn on_gpu(pairs: &[(&[f32], &[f32])], width: usize, backend: &Backend) -> Result<Vec<Matching>> {
    let mut by_shape: BTreeMap<(usize, usize), Vec<usize>> = BTreeMap::new();
    for (index, (turn, partner)) in pairs.iter().enumerate() {
        by_shape.entry((bucket(turn.len() / width), bucket(partner.len() / width))).or_default().push(index);
    }

    let mut matchings = BTreeMap::new();
    for ((turn_slots, partner_slots), members) in by_shape {
        let longer = turn_slots.max(partner_slots);
        for chunk in members.chunks((CHUNK_VALUES / (longer * longer.max(width))).max(1)) {
            let turns = stack(chunk.iter().map(|&index| pairs[index].0), turn_slots, width, &backend.device);
            let partners = stack(chunk.iter().map(|&index| pairs[index].1), partner_slots, width, &backend.device);
            // [pairs, turn_slots, partner_slots]
            let cosines = turns.matmul(partners.swap_dims(1, 2));
            let turn_best = cosines.clone().max_dim(2).reshape([chunk.len(), turn_slots]);
            let partner_best = cosines.max_dim(1).reshape([chunk.len(), partner_slots]);
            let best = download(Tensor::cat(vec![turn_best, partner_best], 1)).await?;
            if best.iter().all(|&cosine| cosine == 0.0) || !best.iter().all(|cosine| cosine.abs() < 1.01) {
                return Err(DeviceFault::BadCosines.into());
            }
            for (&index, best) in chunk.iter().zip(best.chunks(turn_slots + partner_slots)) {
                let (turn_rows, partner_rows) = pairs[index];
                let turn = best[..turn_rows.len() / width].to_vec();
                let partner = best[turn_slots..][..partner_rows.len() / width].to_vec();
                matchings.insert(index, Matching { turn, partner });
            }
        }
    }
    Ok(matchings.into_values().collect())
}

/// `[texts, slots, width]`. A text in many pairs is uploaded once. It is padded with its own tokens
/// over again, which cannot change a maximum, so no mask is needed.
fn stack<'a>(texts: impl Iterator<Item = &'a [f32]>, slots: usize, width: usize, device: &Device) -> Tensor<3> {
    let mut values = Vec::new();
    let mut positions = HashMap::new();
    let mut picks: Vec<i32> = Vec::new();
    for rows in texts {
        let next = positions.len() as i32;
        let position = *positions.entry(rows.as_ptr()).or_insert(next);
        if position == next {
            values.extend(rows.iter().cycle().take(slots * width));
        }
        picks.push(position);
    }
    let shape = [picks.len()];
    upload(values, [positions.len(), slots, width], device)
        .select(0, Tensor::<1, Int>::from_data(TensorData::new(picks, shape), device))
}
