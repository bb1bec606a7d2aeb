//! How long jobs report, and hear that they are cancelled.

use crate::error::Result;

/// Told between small steps of work. In a browser this is where other messages get their turn.
pub trait Progress {
    /// `turns` more are finished. An error stops the job.
    fn advance(&self, turns: usize) -> impl Future<Output = Result<()>>;
}
