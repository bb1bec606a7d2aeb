//! A profile in the form in which it is compared: shares among the options of each habit and the ends of each scale.

use crate::dimension::{Dimension, Level};
use crate::habit::Habits;
use crate::profile::Profile;

/// No habit has more options than this.
const MOST_OPTIONS: usize = 6;

pub struct Description {
    /// The mean logarithm of the turns' lengths, with 0 for about ten words.
    pub length: f64,
    /// The register, the dimensions, and then the habits, as in the weights.
    pub rows: Vec<Shares>,
}

#[derive(Debug, Clone, Copy)]
pub struct Shares {
    pub of_option: [f64; MOST_OPTIONS],
    /// 0 where the turns had no chance to show the habit.
    pub evidence: f64,
}

impl Description {
    pub fn new(profile: &Profile) -> Description {
        let habits = Habits::of(profile.language());
        let count = 1 + Dimension::ALL.len() + habits.list.len();
        let rows = (0..count).map(|row| Shares::of_row(profile, habits, row)).collect();
        Description { length: profile.length(), rows }
    }
}

impl Shares {
    /// One of the rows of a [`Description`].
    pub fn of_row(profile: &Profile, habits: &Habits, row: usize) -> Shares {
        let scales = 1 + Dimension::ALL.len();
        if row == 0 {
            Shares::of_scale(profile.register())
        } else if row < scales {
            Shares::of_scale(profile.level(Dimension::ALL[row - 1]))
        } else {
            Shares::of_votes(profile.votes(habits.list[row - scales].options.clone()))
        }
    }

    fn of_scale(level: Level) -> Shares {
        let mut of_option = [0.0; MOST_OPTIONS];
        of_option[0] = 1.0 - level.value;
        of_option[1] = level.value;
        Shares { of_option, evidence: level.evidence }
    }

    fn of_votes(votes: impl Iterator<Item = f64>) -> Shares {
        let mut shares = Shares { of_option: [0.0; MOST_OPTIONS], evidence: 0.0 };
        for (option, votes) in votes.enumerate() {
            shares.of_option[option] = votes;
            shares.evidence += votes;
        }
        if shares.evidence > 0.0 {
            for share in &mut shares.of_option {
                *share /= shares.evidence;
            }
        }
        shares
    }
}
