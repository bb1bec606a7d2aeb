//! Each role's lag curves: to the partner's earlier turns, and to their own.

use entrain_core::stats::effect::Effect;
use serde::{Deserialize, Serialize};

use super::sides::{ByUnit, Role};
use crate::chance::lags::{LAGS, Lags};
use crate::measure::Measure;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LagCurve {
    pub measure: Measure,
    pub role: Option<String>,
    pub partner: Vec<LagPoint>,
    pub own: Vec<LagPoint>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LagPoint {
    pub lag: usize,
    pub n: usize,
    /// The score less its chance level, and its 95% interval.
    pub value: f64,
    pub interval: Option<(f64, f64)>,
}

impl LagCurve {
    /// `None` where the role has no score at any distance.
    pub fn new(measure: Measure, role: &Role) -> Option<Self> {
        let partner = points(measure, role, |lags| &lags.partner);
        let own = points(measure, role, |lags| &lags.own);
        if partner.is_empty() && own.is_empty() {
            return None;
        }
        Some(LagCurve { measure, role: role.name.clone(), partner, own })
    }
}

fn points(measure: Measure, role: &Role, pick: fn(&Lags) -> &Vec<Option<f64>>) -> Vec<LagPoint> {
    let mut by_lag = vec![ByUnit::default(); LAGS];
    for (side, &unit) in role.sides.iter().zip(&role.units) {
        let Some(lags) = side.speaker.lags.get(&measure) else { continue };
        for (values, value) in by_lag.iter_mut().zip(pick(lags)) {
            if let Some(value) = value {
                values.add(unit, *value);
            }
        }
    }
    let mut points = Vec::new();
    for (values, lag) in by_lag.iter().zip(1..) {
        if let Some(value) = values.mean() {
            let interval = Effect::of_mean(&values.values()).map(|effect| effect.interval());
            points.push(LagPoint { lag, n: values.unit_count(), value, interval });
        }
    }
    points
}
