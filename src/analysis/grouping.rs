//! The role and the condition of each turn, which a swap matches and a study compares.

use std::collections::{BTreeMap, BTreeSet};

use entrain_core::dialogue::{Dialogue, speakers};
use serde::{Deserialize, Serialize};

use crate::columns;

const ROLE_COLUMNS: [&str; 2] = ["role", "役割"];
/// A name is a role if it is in this many dialogues, or in half of a smaller corpus.
const LEAST_DIALOGUES: usize = 5;
/// It must also be in one of this many dialogues of some condition. A rarer name is a person's.
const RAREST_ROLE: usize = 10;

#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Group {
    /// `None` for the speakers who have no role.
    pub role: Option<String>,
    pub condition: Option<String>,
}

pub struct Grouping {
    /// The speakers' names that are roles.
    roles: BTreeSet<String>,
    condition_column: Option<String>,
}

impl Grouping {
    /// Without a `condition_column`, each dialogue has the condition that it was read with.
    pub fn new(corpus: &[&Dialogue], condition_column: Option<&str>) -> Self {
        let mut dialogues_by_condition: BTreeMap<Option<&str>, usize> = BTreeMap::new();
        let mut dialogues_by_name: BTreeMap<&str, BTreeMap<Option<&str>, usize>> = BTreeMap::new();
        for dialogue in corpus {
            let condition = columns::only_value(&columns::conditions(dialogue, condition_column));
            *dialogues_by_condition.entry(condition).or_default() += 1;
            for name in speakers(&dialogue.turns) {
                *dialogues_by_name.entry(name).or_default().entry(condition).or_default() += 1;
            }
        }

        let least = corpus.len().div_ceil(2).clamp(2, LEAST_DIALOGUES);
        let mut roles = BTreeSet::new();
        for (name, counts) in dialogues_by_name {
            for (condition, &count) in &counts {
                let is_common = count * RAREST_ROLE >= dialogues_by_condition[condition];
                let total: usize = counts.values().sum();
                if is_common && (count >= least || (total >= least && total * RAREST_ROLE >= corpus.len())) {
                    roles.insert(name.to_owned());
                }
            }
        }
        Grouping { roles, condition_column: condition_column.map(str::to_owned) }
    }

    /// One for each turn.
    pub fn groups(&self, dialogue: &Dialogue) -> Vec<Group> {
        let conditions = columns::conditions(dialogue, self.condition_column.as_deref());
        let given_roles = ROLE_COLUMNS.map(|name| columns::by_speaker(dialogue, name));
        let mut groups = Vec::new();
        for (position, turn) in dialogue.turns.iter().enumerate() {
            let mut role = given_roles.iter().find_map(|roles| roles[position]);
            if role.is_none() && self.roles.contains(&turn.speaker) {
                role = Some(&turn.speaker);
            }
            groups.push(Group { role: role.map(str::to_owned), condition: conditions[position].map(str::to_owned) });
        }
        groups
    }
}

#[cfg(test)]
mod tests {
    use entrain_core::dialogue::Turn;

    use super::*;

    #[test]
    fn a_name_in_many_dialogues_is_a_role_and_one_in_a_few_is_a_person() {
        let mut dialogues = Vec::new();
        for number in 0..100 {
            let turns = vec![Turn::new("tutor", "hello"), Turn::new(format!("pupil {}", number % 20), "hi")];
            dialogues.push(Dialogue::new(&number.to_string(), turns));
        }
        let corpus: Vec<&Dialogue> = dialogues.iter().collect();
        let groups = Grouping::new(&corpus, None).groups(&dialogues[0]);
        assert_eq!([groups[0].role.as_deref(), groups[1].role.as_deref()], [Some("tutor"), None]);
    }
}
