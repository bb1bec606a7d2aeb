//! Entropy coding of small integers, by range asymmetric numeral systems (Duda 2013).
//!
//! The coder is our own, as a pack's hash must not change with a library's version. A run of codes is a string of
//! bytes that can be decoded alone, so a large table of embeddings can stay coded in memory.

const PRECISION: u32 = 15;
/// What a table's frequencies add up to.
const TOTAL: u32 = 1 << PRECISION;
/// The decoder's state is refilled up to this, for as long as there are bytes.
const LEAST_STATE: u32 = 1 << 23;
/// Codes may run from minus this to this. BERT has weights of 150 times the spread, which must not be clipped.
pub const LARGEST_CODE: i32 = 4000;

/// How often each code occurs. The code 0 is in the middle.
#[derive(Clone)]
pub struct Table {
    frequencies: Vec<u16>,
    /// Each symbol has as many slots as its frequency, starting here.
    first_slots: Vec<u16>,
    symbol_of_slot: Vec<u16>,
}

impl Table {
    /// `None` unless the frequencies add up.
    pub fn new(frequencies: Vec<u16>) -> Option<Table> {
        let sum: u64 = frequencies.iter().copied().map(u64::from).sum();
        if sum != u64::from(TOTAL) || frequencies.len() > 2 * LARGEST_CODE as usize + 1 {
            return None;
        }
        let mut first_slots = Vec::new();
        let mut symbol_of_slot = Vec::new();
        for (symbol, &frequency) in frequencies.iter().enumerate() {
            first_slots.push(symbol_of_slot.len() as u16);
            symbol_of_slot.extend(std::iter::repeat_n(symbol as u16, frequency.into()));
        }
        Some(Table { frequencies, first_slots, symbol_of_slot })
    }

    /// For codes from `-reach` to `reach`, which is at most [`LARGEST_CODE`].
    pub fn fitted(codes: impl Iterator<Item = i32>, reach: i32) -> Table {
        let mut counts = vec![0u64; 2 * reach as usize + 1];
        for code in codes {
            counts[(code + reach) as usize] += 1;
        }
        let count: u64 = counts.iter().sum();
        // Each code that occurs gets one slot, and the others are shared out.
        let spare = u64::from(TOTAL) - counts.iter().filter(|&&count| count > 0).count() as u64;
        let mut frequencies = Vec::new();
        for own in counts {
            frequencies.push(if own > 0 { (1 + own * spare / count) as u16 } else { 0 });
        }
        let used: u32 = frequencies.iter().copied().map(u32::from).sum();
        frequencies[reach as usize] += (TOTAL - used) as u16;
        Table::new(frequencies).expect("the frequencies were made to add up")
    }

    pub fn frequencies(&self) -> &[u16] {
        &self.frequencies
    }

    fn reach(&self) -> i32 {
        self.frequencies.len() as i32 / 2
    }

    /// Each code must be among those that the table was fitted to.
    pub fn encode(&self, codes: &[i32]) -> Vec<u8> {
        // The decoder undoes the last step first, so both the codes and the bytes go backwards.
        let mut bytes = Vec::new();
        let mut state = 0u32;
        for &code in codes.iter().rev() {
            let symbol = (code + self.reach()) as usize;
            let frequency = u32::from(self.frequencies[symbol]);
            while state >= (LEAST_STATE >> PRECISION << 8) * frequency {
                bytes.push(state as u8);
                state >>= 8;
            }
            state = state / frequency * TOTAL + state % frequency + u32::from(self.first_slots[symbol]);
        }
        while state > 0 {
            bytes.push(state as u8);
            state >>= 8;
        }
        bytes.reverse();
        bytes
    }

    /// Fills `values` with the codes times `step`. Any bytes give some values.
    pub fn decode(&self, bytes: &[u8], step: f32, values: &mut [f32]) {
        let mut bytes = bytes.iter();
        let mut state = 0u32;
        for value in values {
            while state < LEAST_STATE
                && let Some(&byte) = bytes.next()
            {
                state = state << 8 | u32::from(byte);
            }
            let slot = state % TOTAL;
            let symbol = usize::from(self.symbol_of_slot[slot as usize]);
            state = state / TOTAL * u32::from(self.frequencies[symbol]) + slot - u32::from(self.first_slots[symbol]);
            *value = (symbol as i32 - self.reach()) as f32 * step;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(entrain_testing::seeded(300))]

        #[test]
        fn codes_come_back_in_little_more_than_their_entropy(
            codes in prop::collection::vec(prop_oneof![9 => -2..=2, 1 => -60..=60], 0..900),
        ) {
            let table = Table::fitted(codes.iter().copied(), 60);
            let bytes = table.encode(&codes);
            let mut values = vec![0.0; codes.len()];
            table.decode(&bytes, 1.0, &mut values);
            prop_assert_eq!(values.iter().map(|&value| value as i32).collect::<Vec<_>>(), codes.clone());

            let share = |code: &i32| codes.iter().filter(|other| *other == code).count() as f64 / codes.len() as f64;
            let entropy_bytes = codes.iter().map(|code| -share(code).log2()).sum::<f64>() / 8.0;
            prop_assert!(bytes.len() as f64 <= 1.01 * entropy_bytes + 4.0);
        }

        #[test]
        fn any_bytes_decode_to_codes_of_the_table(bytes in prop::collection::vec(any::<u8>(), 0..40)) {
            let mut values = [f32::NAN; 50];
            Table::fitted([-3, 0, 0, 1].into_iter(), 3).decode(&bytes, 1.0, &mut values);
            prop_assert!(values.iter().all(|value| [-3.0, 0.0, 1.0].contains(value)));
        }
    }
}
