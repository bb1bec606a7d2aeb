//! Student's t distribution. It uses `libm`, so that every platform gives the same bits.

const MOST_STEPS: usize = 1000;
const TINY: f64 = 1e-300;

/// The chance of a t at least as far from 0, either way.
pub fn p_value(t: f64, degrees: f64) -> f64 {
    incomplete_beta(degrees / 2.0, 0.5, degrees / (degrees + t * t))
}

/// How many standard errors a 95% interval reaches either way.
pub fn reach_95(degrees: f64) -> f64 {
    let mut low = 0.0;
    let mut high = 1000.0;
    for _ in 0..50 {
        let middle = (low + high) / 2.0;
        if p_value(middle, degrees) > 0.05 {
            low = middle;
        } else {
            high = middle;
        }
    }
    (low + high) / 2.0
}

/// The regularised function, by its continued fraction in Lentz's form.
fn incomplete_beta(a: f64, b: f64, x: f64) -> f64 {
    if x <= 0.0 {
        return 0.0;
    }
    // The fraction converges quickly only on this side.
    if x > (a + 1.0) / (a + b + 2.0) {
        return 1.0 - incomplete_beta(b, a, 1.0 - x);
    }
    let log_beta = libm::lgamma(a) + libm::lgamma(b) - libm::lgamma(a + b);
    let factor = libm::exp(a * libm::log(x) + b * libm::log1p(-x) - log_beta) / a;

    let away_from_zero = |value: f64| if value.abs() < TINY { TINY } else { value };
    let mut fraction = 1.0;
    let mut numerators = 1.0;
    let mut denominators = 0.0;
    for step in 1..MOST_STEPS {
        let m = (step / 2) as f64;
        let term = if step % 2 == 0 {
            m * (b - m) * x / ((a + 2.0 * m - 1.0) * (a + 2.0 * m))
        } else {
            -(a + m) * (a + b + m) * x / ((a + 2.0 * m) * (a + 2.0 * m + 1.0))
        };
        denominators = 1.0 / away_from_zero(1.0 + term * denominators);
        numerators = away_from_zero(1.0 + term / numerators);
        fraction *= numerators * denominators;
        if (numerators * denominators - 1.0).abs() < 1e-14 {
            break;
        }
    }
    factor / fraction
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_and_two_degrees_of_freedom_give_their_closed_forms() {
        for t in [0.0, 0.1, 1.0, 3.0, 40.0f64] {
            assert!((p_value(t, 1.0) - (1.0 - 2.0 * t.atan() / std::f64::consts::PI)).abs() < 1e-12);
            assert!((p_value(-t, 2.0) - (1.0 - t / (2.0 + t * t).sqrt())).abs() < 1e-12);
        }
        assert!((reach_95(1e6) - 1.959966).abs() < 1e-5);
    }
}
