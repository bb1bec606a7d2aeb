//! Charts as plain data, drawn as SVG. The page, the saved figures and the report all show the same drawing.

mod axis;
pub mod style;
mod svg;
pub mod timeline;

pub use axis::Axis;
pub use svg::escaped;

/// In pixels.
const USUAL_NAME_WIDTH: f64 = 120.0;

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
    /// It grows wider than `size` where long names on the left need the room.
    pub fn new(title: impl Into<String>, mut size: [f64; 2], x: Axis, y: Axis) -> Self {
        size[0] += (svg::widest_tick(&y) - USUAL_NAME_WIDTH).max(0.0).ceil();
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
        if !label.is_empty() {
            self.shapes.push((ink, Shape::Note([x, self.y.to], label)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_name_is_drawn_whole_and_cannot_reverse_text() {
        let name = "persona prompt, temperature 0.7, reranked by the predicted target";
        let names = Axis::names("", [name.to_owned(), "B\u{202e}".to_owned()]);
        let chart = Chart::new("", [440.0, 120.0], Axis::numbers("", 0.0, 1.0), names);
        let svg = chart.svg("");
        assert!(svg.contains(name) && !svg.contains('\u{202e}'));
        // The plot starts to the right of the name, and keeps a fair width.
        let name_share = 6.0 * name.len() as f64 / chart.size[0];
        assert!(chart.x_at(name_share) < 0.0 && (1.0 - name_share) * chart.size[0] > 300.0);
    }
}
