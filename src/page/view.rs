//! The views and their addresses. An address that was released keeps its meaning.

use entrain_work::Area;

use crate::browser;
use crate::learn::Lesson;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum View {
    Analyse,
    Learn(Lesson),
    Rerank,
    Study,
    Rate,
    Task,
    Agree,
    Select,
    Models,
    Project,
}

impl View {
    /// The menu's own tabs, the most used first.
    pub const MAIN: [View; 4] = [View::Analyse, View::Learn(Lesson::FIRST), View::Rerank, View::Study];
    /// What the menu holds under "More".
    pub const MORE: [View; 4] = [View::Rate, View::Select, View::Models, View::Project];

    /// What follows `#` in the address. The ids of the view's wording hold it too.
    pub fn name(self) -> &'static str {
        match self {
            View::Analyse => "analyse",
            View::Learn(lesson) => lesson.name(),
            View::Rerank => "rerank",
            View::Study => "study",
            View::Rate => "rate",
            View::Task => "task",
            View::Agree => "agree",
            View::Select => "select",
            View::Models => "models",
            View::Project => "project",
        }
    }

    /// Where the view keeps its work.
    pub fn area(self) -> Option<Area> {
        match self {
            View::Analyse | View::Study => Some(Area::Corpus),
            View::Rerank => Some(Area::Rerank),
            View::Rate => Some(Area::Rate),
            View::Task => Some(Area::Task),
            View::Agree => Some(Area::Agreement),
            View::Select => Some(Area::Select),
            View::Models => Some(Area::Models),
            View::Learn(_) => Some(Area::Learn),
            View::Project => None,
        }
    }

    /// The view that shows an area's work.
    pub fn of(area: Area) -> View {
        let mut views = View::MAIN.into_iter().chain(View::MORE).flat_map(View::group);
        views.find(|view| view.area() == Some(area)).unwrap_or(View::Project)
    }

    pub fn href(self) -> String {
        format!("#{}", self.name())
    }

    /// The views that share this one's entry in the menu, which leads to the first of them.
    pub fn group(self) -> Vec<View> {
        match self {
            View::Learn(_) => Lesson::ALL.map(View::Learn).to_vec(),
            View::Rate | View::Task | View::Agree => vec![View::Rate, View::Task, View::Agree],
            _ => vec![self],
        }
    }

    pub fn menu_entry(self) -> View {
        self.group()[0]
    }

    pub fn in_address() -> View {
        let hash = browser::window().location().hash().unwrap_or_default();
        for entry in View::MAIN.into_iter().chain(View::MORE) {
            for view in entry.group() {
                if view.href() == hash {
                    return view;
                }
            }
        }
        if browser::parameter("task").is_some() { View::Rate } else { View::Analyse }
    }
}
