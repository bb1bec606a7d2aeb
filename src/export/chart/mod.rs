//! Charts as plain data, drawn as SVG. The page, the saved figures and the report all show the same drawing.

mod axis;
mod svg;
pub mod timeline;

pub use axis::Axis;
pub use svg::escaped;

/// In the axes' own units.
pub type Point = [f64; 2];

#[derive(Debug, Clone, PartialEq)]
pub struct Chart {
    pub title: String,
    /// In pixels, labels included.
    pub size: [f64; 2],
    pub x: Axis,
    pub y: Axis,
    /// Later ones lie on top.
    pub shapes: Vec<(Ink, Shape)>,
    pub legend: Vec<(Ink, String)>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Ink {
    /// A speaker's colour, or that of any other series.
    Series(usize),
    Good,
    Soft,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Shape {
    Line(Vec<Point>),
    Dashed(Vec<Point>),
    Dots(Vec<Point>),
    /// Small faint dots, for when there are many.
    Specks(Vec<Point>),
    /// Each an x with a low and a high y.
    Band(Vec<[f64; 3]>),
    /// A stroke between two points, this many pixels wide.
    Bar(Point, Point, f64),
    /// A dot that can be pointed at, with a short label in it or none.
    Badge {
        at: Point,
        label: String,
        tip: String,
        id: usize,
        is_chosen: bool,
    },
    /// Text just above a point.
    Note(Point, String),
}

impl Chart {
    pub fn new(title: impl Into<String>, size: [f64; 2], x: Axis, y: Axis) -> Self {
        Chart { title: title.into(), size, x, y, shapes: Vec::new(), legend: Vec::new() }
    }

    pub fn add(&mut self, ink: Ink, shape: Shape) {
        self.shapes.push((ink, shape));
    }

    pub fn has_band(&self) -> bool {
        self.shapes.iter().any(|(_, shape)| matches!(shape, Shape::Band(_)))
    }

    /// A dashed line across the chart at `x`.
    pub fn add_rule(&mut self, ink: Ink, x: f64, label: String) {
        self.add(ink, Shape::Dashed(vec![[x, self.y.from], [x, self.y.to]]));
        self.shapes.extend((!label.is_empty()).then_some((ink, Shape::Note([x, self.y.to], label))));
    }
}
