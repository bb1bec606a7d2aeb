//! The flags that say what a study asks.

use entrain_analysis::study::Design;

#[derive(clap::Args)]
#[command(next_help_heading = "Questions")]
pub struct DesignArguments {
    /// Columns to correlate with each role's alignment. Unusual labels need their order, as 'mood=bad<fair<good'
    #[arg(long, visible_alias = "outcomes", value_name = "COLUMN,…")]
    outcome: Vec<String>,
    /// Columns to hold constant in correlations, besides the turn count and the words per turn
    #[arg(long, visible_alias = "controls", value_name = "COLUMN,…")]
    control: Vec<String>,
    /// The column that names people across dialogues, or speaker; '' for none [default: one such as participant or user]
    #[arg(long, value_name = "COLUMN")]
    participant: Option<String>,
}

/// Labels can hold commas, so a column with their order is not split.
fn columns(arguments: &[String]) -> Vec<String> {
    let mut columns = Vec::new();
    for argument in arguments {
        if argument.contains('<') {
            columns.push(argument.clone());
        } else {
            columns.extend(argument.split(',').map(|name| name.trim().to_owned()));
        }
    }
    columns
}

impl DesignArguments {
    pub fn design(&self) -> Design {
        Design {
            outcomes: columns(&self.outcome),
            controls: columns(&self.control),
            participant: self.participant.clone(),
            ..Design::default()
        }
    }
}
