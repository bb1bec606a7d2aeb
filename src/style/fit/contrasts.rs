//! Texts that say one thing in several styles.

use entrain_core::language::Language;
use entrain_core::random::Random;
use entrain_style::{Profile, read};

/// One line in this many is left out of the fit.
const HELD_OUT_EVERY: usize = 4;

pub struct Contrast {
    pub name: String,
    /// A line has one content, and a column one style.
    pub lines: Vec<Vec<Profile>>,
}

/// The anchor should be closer to `same_style` than to `same_content`.
pub struct Triplet<'a> {
    pub anchor: &'a Profile,
    pub same_style: &'a Profile,
    pub same_content: &'a Profile,
    /// Several other lines in the anchor's style, and the same lines in the other style.
    pub same_history: Profile,
    pub other_history: Profile,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Fitted,
    HeldOut,
}

pub fn built_in(language: Language) -> Vec<Contrast> {
    let file = match language {
        Language::En => include_str!("pairs.en.tsv"),
        Language::Ja => include_str!("pairs.ja.tsv"),
    };
    let lines: Vec<Vec<&str>> =
        file.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect()).collect();
    let mut contrasts = Vec::new();
    for group in lines.chunk_by(|first, second| first[0] == second[0]) {
        let mut texts = Vec::new();
        for cells in group {
            texts.push(cells[1..].iter().map(|&cell| cell.to_owned()).collect());
        }
        contrasts.push(Contrast::new(group[0][0].to_owned(), &texts, language));
    }
    contrasts
}

impl Contrast {
    pub fn new(name: String, texts: &[Vec<String>], language: Language) -> Contrast {
        let mut lines = Vec::new();
        for line in texts {
            lines.push(line.iter().map(|text| read(text, language).profile).collect());
        }
        Contrast { name, lines }
    }

    /// The anchors come from one part. In the fitted part, so does everything else.
    pub fn triplets(&self, part: Part, count: usize) -> Vec<Triplet<'_>> {
        let is_held_out = |line: usize| (line + 1).is_multiple_of(HELD_OUT_EVERY);
        let all = 0..self.lines.len();
        let anchors: Vec<usize> = all.clone().filter(|&line| is_held_out(line) == (part == Part::HeldOut)).collect();
        let mut others = if part == Part::Fitted { anchors.clone() } else { all.collect() };
        let styles = self.lines[0].len();

        let mut random = Random::new(3);
        let mut triplets = Vec::new();
        for _ in 0..count {
            let line = anchors[random.below(anchors.len())];
            let style = random.below(styles);
            let other_style = (style + 1 + random.below(styles - 1)) % styles;
            random.shuffle(&mut others);
            let history_length = 1 + random.below(4);
            let history: Vec<usize> =
                others.iter().copied().filter(|&other| other != line).take(history_length).collect();
            triplets.push(Triplet {
                anchor: &self.lines[line][style],
                same_style: &self.lines[history[0]][style],
                same_content: &self.lines[line][other_style],
                same_history: Profile::recent(history.iter().map(|&other| &self.lines[other][style])),
                other_history: Profile::recent(history.iter().map(|&other| &self.lines[other][other_style])),
            });
        }
        triplets
    }
}
