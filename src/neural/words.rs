//! The word measures' arithmetic for many comparisons at once, on either backend.

use entrain_analysis::measure::mean_vector;
use entrain_analysis::measure::wmd::{self, Bag, Nearest};
use entrain_core::error::Result;

use crate::backend::Backend;

/// A turn, and at least one partner turn.
pub struct Comparison<'a, T: ?Sized> {
    pub own: &'a T,
    pub partners: Vec<&'a T>,
}

impl Backend {
    /// The cosine of each turn's vector with the sum of its partners'. `None` where either is zero.
    pub async fn mean_cosines(&self, comparisons: &[Comparison<'_, [f64]>]) -> Result<Vec<Option<f64>>> {
        #[cfg(feature = "gpu")]
        if self.is_gpu {
            return crate::gpu::mean_cosines(comparisons, &self.device).await;
        }
        let mut cosines = Vec::new();
        for comparison in comparisons {
            let history = mean_vector::sum(comparison.partners.iter().copied());
            cosines.push(mean_vector::cosine(comparison.own, &history));
        }
        Ok(cosines)
    }

    /// Each turn's least WMD to its partners. The exact solve is always on the CPU.
    pub async fn least_distances(&self, comparisons: &[Comparison<'_, Bag>]) -> Result<Vec<Nearest>> {
        #[cfg(feature = "gpu")]
        if self.is_gpu {
            return crate::gpu::least_distances(comparisons, &self.device).await;
        }
        Ok(comparisons.iter().map(|comparison| wmd::nearest(comparison.own, &comparison.partners)).collect())
    }
}
