//! One dialogue's scores, as a table to read in a terminal.

use entrain_analysis::measure::Measure;
use entrain_analysis::report::{SpeakerRow, TurnRow};
use entrain_core::locale::Locale;
use entrain_core::say;

use super::output::{self, number};

pub fn table(turns: &[TurnRow], speakers: &[SpeakerRow], measures: &[Measure]) -> String {
    let mut headings = Vec::new();
    for measure in measures {
        let closer = if measure.is_distance() { "↓" } else { "↑" };
        headings.push(format!("{measure}{closer}"));
    }
    let mut lines = vec![line("turn", "speaker", headings, "")];
    for row in turns {
        lines.push(turn_line(row, measures));
    }
    for row in speakers {
        lines.push(mean_line(row, measures));
        lines.extend(chance_lines(row, measures));
    }
    output::table(&format!("dialogue {}", speakers[0].dialogue), lines)
}

fn line(label: &str, speaker: &str, figures: Vec<String>, text: &str) -> Vec<String> {
    let mut cells = vec![label.to_owned(), speaker.to_owned()];
    cells.extend(figures);
    cells.push(text.to_owned());
    cells
}

fn turn_line(row: &TurnRow, measures: &[Measure]) -> Vec<String> {
    let mut figures = Vec::new();
    for measure in measures {
        let mut figure = number(row.scores[measure]);
        if row.is_doubtful(*measure) {
            figure.push('?');
        }
        if let Some(Some(level)) = row.chance.get(measure) {
            figure += &format!(" ({:.3})", level.mean);
        }
        figures.push(figure);
    }
    line(&row.turn.to_string(), &row.speaker, figures, &row.text)
}

fn mean_line(row: &SpeakerRow, measures: &[Measure]) -> Vec<String> {
    let unscored: Vec<String> = measures.iter().map(|measure| row.unscored[measure].to_string()).collect();
    let mut note = say!(Locale::En, "table-left-out", turns = row.turns, counts = unscored.join(", "));
    for (name, value) in row.figures() {
        note += &format!("; {name} {}", number(value));
    }
    let means = measures.iter().map(|measure| number(row.means[measure])).collect();
    line("mean", &row.speaker, means, &format!("({note})"))
}

/// None without a chance level.
fn chance_lines(row: &SpeakerRow, measures: &[Measure]) -> Vec<Vec<String>> {
    let Some(first_test) = row.chance.values().flatten().next() else { return Vec::new() };
    let mut levels = Vec::new();
    let mut p_values = Vec::new();
    let mut verdicts = Vec::new();
    for measure in measures {
        let test = row.chance[measure];
        levels.push(number(test.map(|test| test.level.mean)));
        p_values.push(number(test.map(|test| test.p)));
        if let Some(test) = test {
            verdicts.push(format!("{measure}: {}", test.verdict.wording().get(Locale::En)));
        }
    }
    vec![
        line("chance", &row.speaker, levels, &say!(Locale::En, "table-draws", count = first_test.surrogates)),
        line("p", &row.speaker, p_values, &verdicts.join("; ")),
    ]
}
