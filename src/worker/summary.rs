//! Answers the requests for a summary. None of them needs a model.

use entrain_core::dialogue::Dialogue;
use entrain_core::error::Result;
use entrain_core::notice::Message;
use entrain_core::progress::Progress;
use entrain_protocol::{Summarised, request};
use entrain_summary::{Summariser, Summary, TurnStyle, turn_style};

use crate::job::Job;
use crate::slices::Slices;

impl Job {
    pub(crate) async fn summary(&self, dialogue: &Dialogue, progress: &Slices) -> Result<Summary> {
        let mut summariser = Summariser::new(dialogue, self.chosen_language);
        while summariser.read_next_turn() {
            progress.advance(1).await?;
        }
        Ok(summariser.finish())
    }

    pub(crate) async fn summary_rows(&self, request: &request::SummaryText, progress: &Slices) -> Result<Summarised> {
        let mut rows = Vec::new();
        let mut notices = self.input.notices.clone();
        for dialogue in &self.input.dialogues {
            let summary = self.summary(dialogue, progress).await?;
            rows.extend(summary.rows(request.locale.unwrap_or(summary.own_locale())));
            notices.extend(summary.notice().as_ref().map(Message::from));
        }
        Ok(Summarised { rows, notices })
    }
}

pub async fn turn_styles(request: &request::TurnStyles, progress: &Slices) -> Result<Vec<TurnStyle>> {
    let mut styles = Vec::new();
    for text in &request.texts {
        styles.push(turn_style(text, request.language));
        progress.advance(1).await?;
    }
    Ok(styles)
}
