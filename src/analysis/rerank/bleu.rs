//! Corpus BLEU-1 and BLEU-2 as sacrebleu gives them, from counts that add up over replies.

use std::collections::HashMap;

#[derive(Debug, Clone, Copy, Default)]
pub struct Counts {
    /// For single words, then for pairs.
    matched: [usize; 2],
    total: [usize; 2],
    reference_words: usize,
}

impl Counts {
    pub fn new(reply: &[String], reference: &[String]) -> Self {
        Counts {
            matched: [matched(reply, reference, 1), matched(reply, reference, 2)],
            total: [reply.len(), reply.len().saturating_sub(1)],
            reference_words: reference.len(),
        }
    }

    pub fn plus(mut self, other: Counts) -> Counts {
        for index in 0..2 {
            self.matched[index] += other.matched[index];
            self.total[index] += other.total[index];
        }
        self.reference_words += other.reference_words;
        self
    }

    /// From 0 to 100, for `order` 1 or 2.
    pub fn bleu(&self, order: usize) -> f64 {
        if self.matched[0] == 0 || self.total[order - 1] == 0 {
            return 0.0;
        }
        let mut log_precision = 0.0;
        for index in 0..order {
            // sacrebleu's smoothing counts no matching pair as half of one.
            let matched = (self.matched[index] as f64).max(0.5);
            log_precision += (matched / self.total[index] as f64).ln();
        }
        let brevity = (1.0 - self.reference_words as f64 / self.total[0] as f64).min(0.0);
        100.0 * (brevity + log_precision / order as f64).exp()
    }
}

/// How many of the reply's n-grams the reference has. Each of the reference's can be matched once.
fn matched(reply: &[String], reference: &[String], order: usize) -> usize {
    let mut unmatched: HashMap<&[String], usize> = HashMap::new();
    for gram in reference.windows(order) {
        *unmatched.entry(gram).or_default() += 1;
    }
    let mut count = 0;
    for gram in reply.windows(order) {
        if let Some(left) = unmatched.get_mut(gram)
            && *left > 0
        {
            *left -= 1;
            count += 1;
        }
    }
    count
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The expected values are sacrebleu 2's, with `tokenize="none"` and `max_ngram_order` 1 and 2.
    #[test]
    fn scores_match_sacrebleu() {
        let words = |text: &str| text.split_whitespace().map(str::to_owned).collect::<Vec<_>>();
        for (pairs, expected) in [
            (
                &[("the the the cat", "the cat sat on the mat"), ("oh no !", "oh no , a flat tyre !")][..],
                [36.374815, 24.848729],
            ),
            (&[("a b c d e", "e a"), ("yes", "yes")][..], [50.000000, 25.000000]),
            (&[("cat the", "the cat")][..], [100.000000, 70.710678]),
            (&[("no", "yes")][..], [0.000000, 0.000000]),
            (&[("yes", "yes"), ("", "no")][..], [36.787944, 0.000000]),
        ] {
            let counts = pairs.iter().map(|(reply, reference)| Counts::new(&words(reply), &words(reference)));
            let counts = counts.fold(Counts::default(), Counts::plus);
            assert!(
                [1, 2].iter().zip(expected).all(|(&order, expected)| (counts.bleu(order) - expected).abs() < 1e-5),
                "{pairs:?}"
            );
        }
    }
}
