//! Keeping apart the different questions that share a short name.

use std::collections::BTreeMap;

use super::merge::RatingRow;
use crate::annotate::name_key;

/// Renames a name's second question `NAME (2)`, and so on, and gives the names that were shared. A rating that does not
/// say what was asked joins its name's question if there is just one, and otherwise counts as another.
pub fn separate_questions(rows: &mut [RatingRow]) -> Vec<String> {
    let mut indices_by_name: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (index, row) in rows.iter().enumerate() {
        indices_by_name.entry(name_key(&row.item.question)).or_default().push(index);
    }
    let mut shared_names = Vec::new();
    for indices in indices_by_name.values() {
        let mut by_wording: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for &index in indices {
            by_wording.entry(name_key(&rows[index].wording)).or_default().push(index);
        }
        let unworded = by_wording.remove("").unwrap_or_default();
        let mut questions: Vec<Vec<usize>> = by_wording.into_values().collect();
        questions.sort();
        let Some(first) = questions.first().map(|question| rows[question[0]].clone()) else { continue };
        if questions.len() == 1 {
            for &index in &unworded {
                rows[index].wording.clone_from(&first.wording);
            }
            continue;
        }

        questions.push(unworded);
        let names = (2..).map(|number| format!("{} ({number})", first.item.question));
        let unused_names = names.filter(|name| !indices_by_name.contains_key(&name_key(name)));
        for (question, name) in questions[1..].iter().zip(unused_names) {
            for &index in question {
                rows[index].item.question.clone_from(&name);
            }
        }
        shared_names.push(first.item.question.clone());
    }
    shared_names
}
