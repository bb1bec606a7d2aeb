//! Rating tasks, their answers, the raters' agreement, and the project file that holds them.

pub mod agree;
pub mod annotate;
pub mod project;
