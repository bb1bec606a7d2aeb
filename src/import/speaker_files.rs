//! Joining annotation files that were made for each speaker apart, as `visit1_doctor` and `visit1_patient` are.

use std::collections::{BTreeMap, HashSet};

use entrain_core::corpus::{FileReport, Format};
use entrain_core::dialogue::{Dialogue, Turn, speakers};
use entrain_core::notice::Notice;

/// More files with one stem are more likely a set of monologues.
const MOST_SPEAKERS: usize = 6;

pub type ReadFile = (FileReport, Vec<Dialogue>);

/// The first file of each set gets the joined dialogue, and the others are left with none.
pub fn join(files: &mut [ReadFile]) {
    let mut by_stem: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (place, (report, dialogues)) in files.iter().enumerate() {
        if matches!(report.format, Some(Format::Textgrid | Format::Elan))
            && let [dialogue] = dialogues.as_slice()
            && speakers(&dialogue.turns).len() == 1
            && let Some((stem, _)) = stem_and_ending(&report.name)
        {
            by_stem.entry(stem.to_owned()).or_default().push(place);
        }
    }
    for (stem, places) in by_stem {
        if (2..=MOST_SPEAKERS).contains(&places.len())
            && let Some(names) = speaker_names(files, &places)
        {
            join_set(files, &places, &names, stem);
        }
    }
}

fn stem_and_ending(path: &str) -> Option<(&str, &str)> {
    let (without_extension, _) = path.rsplit_once('.')?;
    let (stem, ending) = without_extension.rsplit_once(['_', '-', '.', ' '])?;
    if ending.contains(['/', '\\']) { None } else { Some((stem, ending)) }
}

/// The tiers' names, or else the files' endings. Numbered files are the parts of something else.
fn speaker_names(files: &[ReadFile], places: &[usize]) -> Option<Vec<String>> {
    let mut of_tiers = Vec::new();
    let mut of_files = Vec::new();
    for &place in places {
        let (report, dialogues) = &files[place];
        of_tiers.push(dialogues[0].turns[0].speaker.clone());
        of_files.push(stem_and_ending(&report.name)?.1.to_owned());
    }
    let all_differ = |names: &[String]| names.iter().collect::<HashSet<_>>().len() == names.len();
    if all_differ(&of_tiers) {
        return Some(of_tiers);
    }
    let are_names = of_files.iter().all(|ending| ending.starts_with(char::is_alphabetic));
    if are_names && all_differ(&of_files) { Some(of_files) } else { None }
}

fn join_set(files: &mut [ReadFile], places: &[usize], names: &[String], id: String) {
    let mut joined = Dialogue { id: id.clone(), turns: Vec::new(), ..files[places[0]].1[0].clone() };
    for (&place, name) in places.iter().zip(names) {
        let (report, dialogues) = &mut files[place];
        for turn in dialogues.remove(0).turns {
            joined.turns.push(Turn { speaker: name.clone(), ..turn });
        }
        report.dialogues = 0;
        report.turns = 0;
        report.notices.retain(|notice| notice.code != "lone-speaker");
        report.notices.push((&Notice::JoinedFiles { id: id.clone(), count: places.len() }).into());
    }
    joined.turns.sort_by(|a, b| start_of(a).total_cmp(&start_of(b)));
    let (report, dialogues) = &mut files[places[0]];
    report.dialogues = 1;
    report.turns = joined.turns.len();
    report.is_doubtful = true;
    dialogues.push(joined);
}

fn start_of(turn: &Turn) -> f64 {
    let time = turn.columns.iter().find(|(name, _)| &**name == "time");
    time.and_then(|(_, seconds)| seconds.parse().ok()).unwrap_or(0.0)
}
