//! Drawing a chart. Colours are attributes, so that any program shows them; the page's styles override them by class.

use entrain_core::script::sets_direction;

use super::{Axis, Chart, Ink, Point, Shape};

/// After Okabe and Ito, as in `www/style/base.css`.
const SERIES: [&str; 6] = ["#0067a5", "#b94a00", "#00785a", "#a03f78", "#7d6600", "#4a4f59"];
const SOFT: &str = "#5d6470";
const LINE_HEIGHT: f64 = 17.0;
const FONT: &str = r#"font-family="Inter, Helvetica, Arial, sans-serif" font-size="11""#;

/// Users' text as XML text. XML has no way to write most control characters.
pub fn escaped(text: &str) -> String {
    let legal = text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    let legal = legal.replace(sets_direction, "");
    legal.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A generous guess, since no font is at hand.
fn text_width(text: &str) -> f64 {
    text.chars().map(|c| if c < '\u{2e80}' { 6.3 } else { 11.0 }).sum()
}

pub(super) fn widest_tick(axis: &Axis) -> f64 {
    axis.ticks.iter().map(|(_, label)| text_width(label)).fold(0.0, f64::max)
}

fn text([x, y]: Point, anchor: &str, content: &str) -> String {
    format!(r#"<text x="{x:.1}" y="{:.1}" text-anchor="{anchor}" stroke="none">{}</text>"#, y + 4.0, escaped(content))
}

impl Ink {
    pub fn class(self) -> String {
        match self {
            Ink::Series(index) => format!("speaker-{}", index % SERIES.len()),
            Ink::Good => "good".to_owned(),
            Ink::Soft => "soft".to_owned(),
        }
    }

    fn group(self, content: &str) -> String {
        let colour = match self {
            Ink::Series(index) => SERIES[index % SERIES.len()],
            Ink::Good => SERIES[2],
            Ink::Soft => SOFT,
        };
        format!(r#"<g class="ink {}" fill="{colour}" stroke="{colour}">{content}</g>"#, self.class())
    }
}

impl Chart {
    /// The left, right, top and bottom of the plotting area.
    fn frame(&self) -> [f64; 4] {
        let room = |label: &str| if label.is_empty() { 0.0 } else { LINE_HEIGHT };
        let has_notes = self.shapes.iter().any(|(_, shape)| matches!(shape, Shape::Note(..)));
        let left = widest_tick(&self.y) + 10.0 + room(&self.y.label);
        let top = if has_notes { 20.0 } else { 8.0 };
        let below = if self.x.ticks.is_empty() { 6.0 } else { 20.0 };
        [left, self.size[0] - 12.0, top, self.size[1] - below - room(&self.x.label)]
    }

    /// The x that lies this share of the way across the whole drawing.
    pub fn x_at(&self, share: f64) -> f64 {
        let [left, right, ..] = self.frame();
        self.x.from + (self.x.to - self.x.from) * (share * self.size[0] - left) / (right - left)
    }

    fn drawing(&self) -> String {
        let [left, right, top, bottom] = self.frame();
        let place =
            |[x, y]: Point| [left + (right - left) * self.x.share(x), bottom - (bottom - top) * self.y.share(y)];
        let mut grid = format!("M{left:.1},{bottom}H{right}");
        let mut labels = String::new();
        for (value, label) in &self.x.ticks {
            let [x, _] = place([*value, 0.0]);
            if self.x.has_grid {
                grid.push_str(&format!("M{x:.1},{top}V{bottom}"));
            }
            labels += &text([x, bottom + 11.0], "middle", label);
        }
        for (value, label) in &self.y.ticks {
            let [_, y] = place([0.0, *value]);
            if self.y.has_grid {
                grid.push_str(&format!("M{left:.1},{y:.1}H{right}"));
            }
            labels += &text([left - 6.0, y], "end", label);
        }
        labels += &text([(left + right) / 2.0, self.size[1] - 9.0], "middle", &self.x.label);
        labels += &format!(
            r#"<g transform="rotate(-90)">{}</g>"#,
            text([-(top + bottom) / 2.0, 7.0], "middle", &self.y.label)
        );
        let shapes: String = self.shapes.iter().map(|(ink, shape)| ink.group(&draw(shape, &place))).collect();
        format!(r##"<path class="grid" d="{grid}" fill="none" stroke="#e3e1da"/>{}{shapes}"##, Ink::Soft.group(&labels))
    }

    /// For a page that shows the title and the legend itself.
    pub fn inline_svg(&self) -> String {
        let [width, height] = self.size;
        format!(r#"<svg viewBox="0 0 {width} {height}" aria-hidden="true" {FONT}>{}</svg>"#, self.drawing())
    }

    /// A file of its own, with the title, the legend and, in its description, the signature.
    pub fn svg(&self, signature: &str) -> String {
        let width = self.size[0].max(1.15 * text_width(&self.title)) + 24.0;
        let mut x = 12.0;
        let mut y = self.size[1] + 44.0;
        let mut legend = String::new();
        for (ink, name) in &self.legend {
            if x > 12.0 && x + 14.0 + text_width(name) > width {
                x = 12.0;
                y += LINE_HEIGHT;
            }
            legend += &ink.group(&format!(
                r#"<circle cx="{:.1}" cy="{y}" r="4"/>{}"#,
                x + 4.0,
                text([x + 12.0, y], "start", name)
            ));
            x += 24.0 + text_width(name);
        }
        let title = escaped(&self.title);
        let height = y + if self.legend.is_empty() { 0.0 } else { LINE_HEIGHT };
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0}" height="{height}" viewBox="0 0 {width:.0} {height}" role="img" {FONT}><title>{title}</title><desc>{}</desc><rect width="100%" height="100%" fill="#fff"/><text x="12" y="21" font-size="12" font-weight="bold" fill="#1d2129">{title}</text><g transform="translate(12 32)">{}</g>{legend}</svg>"##,
            escaped(signature),
            self.drawing(),
        )
    }
}

fn draw(shape: &Shape, place: &impl Fn(Point) -> Point) -> String {
    let pair = |point: Point| place(point).map(|pixels| format!("{pixels:.1}")).join(",");
    let joined = |points: &[Point]| points.iter().map(|&point| pair(point)).collect::<Vec<_>>().join(" ");
    // Strokes of no length with round caps: one element for all the dots.
    let dots = |points: &[Point], style: &str| {
        let path: String = points.iter().map(|&point| format!("M{}h0.01", pair(point))).collect();
        format!(r#"<path d="{path}" fill="none" stroke-linecap="round" {style}/>"#)
    };
    match shape {
        Shape::Line(points) => {
            format!(r#"<polyline points="{}" fill="none" stroke-width="2" stroke-linejoin="round"/>"#, joined(points))
        }
        Shape::Dashed(points) => {
            format!(r#"<polyline points="{}" fill="none" stroke-dasharray="4 3"/>"#, joined(points))
        }
        Shape::Dots(points) => dots(points, r#"stroke-width="6.5""#),
        Shape::Specks(points) => dots(points, r#"stroke-width="3" opacity="0.3""#),
        Shape::Band(columns) => {
            let lows = columns.iter().map(|&[x, low, _]| [x, low]);
            let highs = columns.iter().map(|&[x, _, high]| [x, high]);
            let outline = joined(&lows.chain(highs.rev()).collect::<Vec<_>>());
            format!(r#"<polygon class="band" points="{outline}" opacity="0.16" stroke-linejoin="round"/>"#)
        }
        Shape::Bar(from, to, width) => {
            format!(r#"<path d="M{}L{}" fill="none" stroke-width="{width}"/>"#, pair(*from), pair(*to))
        }
        Shape::Badge { at, label, tip, id, is_chosen } => {
            let [x, y] = place(*at);
            let radius = if label.is_empty() { 3.5 } else { 9.0 };
            let circle =
                |radius: f64, style: &str| format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}" {style}/>"#);
            let ring = is_chosen.then(|| circle(radius + 3.0, r#"fill="none" stroke-width="2""#)).unwrap_or_default();
            let label =
                format!(r##"<g class="cutout" fill="#fff" font-weight="bold">{}</g>"##, text([x, y], "middle", label));
            format!(r#"<g data-point="{id}"><title>{}</title>{}{ring}{label}</g>"#, escaped(tip), circle(radius, ""))
        }
        Shape::Note(at, note) => text([place(*at)[0], place(*at)[1] - 10.0], "middle", note),
    }
}
