//! `entrain preview`.

use entrain_core::choice::name_of;
use entrain_core::corpus::FileReport;
use entrain_core::dialogue::Dialogue;
use entrain_core::error::Result;

use super::input::Inputs;
use super::output;

const SHOWN_TURNS: usize = 3;
const SHOWN_SPEAKERS: usize = 20;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(Arguments { inputs }: Arguments) -> Result<()> {
    let loaded = inputs.read_quietly();
    let mut rest = loaded.dialogues.as_slice();
    for file in loaded.corpus.files.iter().chain(&loaded.corpus.ratings) {
        output::print(&describe(file, rest.split_off(..file.dialogues).unwrap_or_default()))?;
    }
    loaded.check_whole()
}

fn describe(file: &FileReport, dialogues: &[Dialogue]) -> String {
    let (turns, mut seen) = (dialogues.iter().flat_map(|dialogue| &dialogue.turns), std::collections::HashSet::new());
    let speakers: Vec<&str> =
        turns.clone().map(|turn| turn.speaker.as_str()).filter(|&name| seen.insert(name)).collect();
    let mut lines = Vec::new();
    if let Some(format) = file.format {
        let size = format!(
            "{} dialogue(s), {} turns, language {}",
            dialogues.len(),
            turns.clone().count(),
            file.language.code()
        );
        let more = speakers
            .len()
            .checked_sub(SHOWN_SPEAKERS + 1)
            .map(|more| format!(" and {} more", more + 1))
            .unwrap_or_default();
        lines.push(("format", format!("{}: {size}", name_of(format))));
        lines.push(("speakers", speakers[..speakers.len().min(SHOWN_SPEAKERS)].join(", ") + &more));
    }
    if let Some(grid) = &file.grid {
        let described = grid.names.iter().enumerate().map(|(column, name)| {
            match grid.assigned.iter().find(|(_, at)| **at == column) {
                Some((field, _)) => format!("{name} → {}", name_of(field)),
                None => name.clone(),
            }
        });
        lines.push(("columns", described.collect::<Vec<_>>().join(", ")));
    }
    lines.extend(
        turns
            .take(SHOWN_TURNS)
            .map(|turn| ("turn", format!("{}: {}", turn.speaker, turn.text.chars().take(80).collect::<String>()))),
    );
    lines.extend(file.notices.iter().map(|notice| ("note", notice.message.clone())));
    lines.extend(file.error.iter().chain(&file.label_error).map(|error| ("error", error.message.clone())));
    output::table(&file.name, lines.into_iter().map(|(label, content)| vec![format!("  {label}"), content]))
}
