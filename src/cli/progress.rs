//! Progress bars on standard error. They show only in a terminal.

use entrain_core::error::Result;
use entrain_core::progress::Progress;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub fn bar(message: &str, total: u64) -> ProgressBar {
    styled(message, total, "{msg} {wide_bar} {percent}% {eta} left")
}

pub fn download_bar(message: &str, bytes: u64) -> ProgressBar {
    styled(message, bytes, "{msg} {wide_bar} {decimal_bytes}/{decimal_total_bytes} {eta} left")
}

fn styled(message: &str, total: u64, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates are fixed");
    ProgressBar::new(total).with_style(style).with_message(message.to_owned()).with_finish(ProgressFinish::AndClear)
}

/// Shows the engine's progress on a bar.
pub struct OnBar<'a>(pub &'a ProgressBar);

impl Progress for OnBar<'_> {
    async fn advance(&self, turns: usize) -> Result<()> {
        if turns > 0 {
            self.0.inc(turns as u64);
        }
        Ok(())
    }
}
