//! The page. It reaches the engine only through `protocol`.

mod analyse;
mod annotate;
mod app;
mod browser;
mod client;
mod controls;
mod drops;
mod explain;
mod figure;
mod header;
mod intake;
mod job;
mod learn;
mod link;
mod models;
mod nothing;
mod offline;
mod open_file;
mod project;
mod recorded;
mod rerank;
mod scale;
mod select;
mod status;
mod storage;
mod study;
mod table;
mod text;
mod toolbar;
mod undo;
mod view;
mod views;

entrain_core::catalog![
    "analyse", "annotate", "frame", "judge", "learn", "measures", "models", "overview", "project", "reading", "rerank",
    "select", "shared", "sharing", "study"
];

fn main() {
    let root = browser::document().get_element_by_id("app").expect("index.html has the root");
    root.set_inner_html("");
    yew::Renderer::<app::App>::with_root(root).render();
}
