//! Reading a cell as a number, and putting the usual labels of rating scales in order.

use std::cmp::Ordering;

use entrain_core::normalise::Normalised;

/// English words, and parts of Japanese labels, with where they stand on a scale whose middle is 0.
/// The first that is found counts.
const POLES: [(f64, &str); 5] = [
    (
        0.0,
        "neither neutral undecided unsure indifferent average medium mid fair ok okay sometimes どちらとも どちらでも 普通 ふつう",
    ),
    (-2.0, "hate hated terrible awful never"),
    (2.0, "love loved excellent always"),
    (-1.0, "bad poor low no false wrong fail failed failure rarely seldom negative 不 ない 悪 低 嫌 いいえ 反対"),
    (
        1.0,
        "agree satisfied like liked likely good high yes true correct success successful happy helpful natural often \
         positive important much 満足 思う 良 よい 高 好 はい 賛成 はまる 自然",
    ),
];
const STRENGTHS: [(f64, &str); 4] = [
    (2.0, "extremely strongly completely totally 非常に 全く まったく"),
    (1.5, "very really とても 大変 かなり"),
    (0.6, "somewhat moderately やや どちらかと あまり"),
    (0.4, "slightly little 少し"),
];

/// With a point or a comma for its decimals, commas between thousands, and a sign of money or per cent.
pub fn number(cell: &str) -> Option<f64> {
    let text = Normalised::new(cell).text.replace(['−', '–'], "-").replace(['$', '€', '£', '¥', '%'], "");
    let text = text.trim();
    let whole_part = text.split('.').next().unwrap_or_default();
    let has_thousands = !text.starts_with("0,") && whole_part.split(',').skip(1).all(|digits| digits.len() == 3);
    let plain = text.replace(',', if has_thousands { "" } else { "." });
    plain.parse().ok().filter(|number: &f64| number.abs() < 1e15)
}

/// Where a label stands on its scale, if it starts with a number or is a usual one such as "slightly dissatisfied".
pub fn rank(label: &str) -> Option<f64> {
    let label = Normalised::new(label).text.to_lowercase();
    if let Some(number) = label.split([' ', ':', ')', '=']).next().and_then(number) {
        return Some(number);
    }
    let words: Vec<&str> = label.split(|letter: char| !letter.is_alphabetic()).collect();
    let find = |table: &[(f64, &str)], prefix: &str| {
        for &(value, entries) in table {
            for entry in entries.split_whitespace() {
                let word = format!("{prefix}{entry}");
                if words.contains(&word.as_str()) || (!entry.is_ascii() && label.contains(&word)) {
                    return Some(value);
                }
            }
        }
        None
    };
    let opposite = ["dis", "un", "in"].into_iter().find_map(|prefix| find(&POLES, prefix));
    let pole = find(&POLES, "").or(opposite.map(|pole| -pole))?;
    let strength = find(&STRENGTHS, "").unwrap_or(1.0);
    if !words.contains(&"not") {
        return Some(pole * strength);
    }
    // "Not very happy" is milder than "not happy", and "not at all happy" is stronger.
    let emphasis = if words.contains(&"all") { 2.0 } else { 1.0 / strength };
    Some(-pole * emphasis)
}

/// Alphabetical, but with runs of digits in the order of their numbers: `day2` comes before `day10`.
pub fn natural_order(first: &str, second: &str) -> Ordering {
    fn parts(text: &str) -> Vec<(usize, &[u8])> {
        let mut parts = Vec::new();
        for mut part in text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
            while let [b'0', rest @ ..] = part
                && !rest.is_empty()
            {
                part = rest;
            }
            parts.push((part.len(), part));
        }
        parts
    }
    parts(first).cmp(&parts(second)).then(first.cmp(second))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn usual_scales_are_put_in_order() {
        for scale in [
            "Strongly disagree<Disagree<Neither agree nor disagree<Somewhat agree<Strongly agree",
            "Extremely dislike<Slightly dislike<Undecided<Slightly like<Extremely like",
            "not at all happy<not very happy<happy<very happy",
            "very poor<poor<fair<good<very good<excellent",
            "1 - awful<2<10 (best)",
            "全くそう思わない<あまりそう思わない<どちらともいえない<ややそう思う<とてもそう思う",
            "不満<やや不満<普通<満足",
        ] {
            let ranks: Vec<f64> = scale.split('<').map(|label| rank(label).unwrap()).collect();
            assert!(ranks.is_sorted_by(|a, b| a < b), "{scale}: {ranks:?}");
        }
        assert_eq!(rank("blue"), None);
    }

    #[test]
    fn numbers_are_read_as_people_write_them() {
        let read = ["0,125", "2,5", "$1,200.50", "−３", "40%"].map(|cell| number(cell).unwrap());
        assert_eq!(read, [0.125, 2.5, 1200.5, -3.0, 40.0]);
        assert_eq!(natural_order("day2", "day10"), Ordering::Less);
    }
}
