//! The page. It reaches the engine only through `protocol`.

mod analyse;
mod annotate;
mod app;
mod drops;
mod project;
mod storage;
mod views;
mod browser;
mod client;
mod controls;
mod explain;
mod figure;
mod intake;
mod job;
mod models;
mod open_file;
mod rerank;
mod learn;
mod link;
mod header;
mod offline;
mod scale;
mod select;
mod status;
mod study;
mod table;
mod text;
mod toolbar;

pub fn main() {
    let root = browser::document().get_element_by_id("app").expect("index.html has the root");
    root.set_inner_html("");
    yew::Renderer::<app::App>::with_root(root).render();
}
