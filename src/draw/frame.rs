//! One picture of the app: a list of shapes, back to front, in dp. A frame is reused, so filling
//! it allocates nothing once it has grown. Angles are in radians, clockwise from the right.

use std::ops::Range;

use super::font::Weight;
use super::{Color, Cover, Script};
use crate::base::event::Viewport;
use crate::base::geom::{point, rect, Point, Rect};

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub form: Form,
    pub color: Color,
    /// Nothing is painted outside this.
    pub clip: Rect,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// A rounded rectangle, turned about its centre. Circles and lines are boxes too.
    Box { rect: Rect, radius: f32, turn: f32, edge: Edge },
    /// Grown by `round` all around, which rounds its corners.
    Triangle { corners: [Point; 3], round: f32 },
    /// A disc less a wedge that opens by `gap` to either side of `facing`.
    Pie { centre: Point, radius: f32, facing: f32, gap: f32 },
    /// A stroke with round ends along a circle, reaching `half_angle` to either side of `facing`.
    Arc { centre: Point, radius: f32, width: f32, facing: f32, half_angle: f32 },
    /// Five points, one of them straight up, at `radius` from the centre.
    Star { centre: Point, radius: f32, edge: Edge },
    /// One line of `Frame::text`, `width` long, starting on the baseline at `origin`.
    /// `cut` tells that it had to be shortened.
    Text { span: Range<usize>, origin: Point, width: f32, size: f32, weight: Weight, cut: bool },
    /// The player's own picture, cropped to fill `rect`.
    Picture { rect: Rect },
    /// In a square, with round corners.
    Cover { rect: Rect, cover: Cover },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    Fill,
    /// Only a band this wide, inside the outline.
    Stroke(f32),
    /// Filled, and fading to nothing this far outside the outline.
    Glow(f32),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    pub viewport: Viewport,
    pub background: Color,
    /// What measured the text, and must paint it.
    pub script: Script,
    pub shapes: Vec<Shape>,
    /// The characters of every `Form::Text`, end to end.
    pub text: String,
    /// How much larger the player wants small text, from 0 to 1.
    pub(super) enlarge: f32,
    pub(super) mirrored: bool,
}

/// A place in a frame, from which later shapes can be changed as a group.
#[derive(Clone, Copy)]
pub struct Mark(pub(super) usize);

/// The clip of a shape that has none.
const EVERYWHERE: Rect = rect(-16384.0, -16384.0, 32768.0, 32768.0);

/// The most that Android offers. Larger text would leave no room for the games.
const MAX_FONT_SCALE: f32 = 2.0;

impl Frame {
    pub fn begin(&mut self, viewport: Viewport, background: Color, font_scale: f32) {
        self.viewport = viewport;
        self.background = background;
        self.enlarge = font_scale.clamp(1.0, MAX_FONT_SCALE) - 1.0;
        self.shapes.clear();
        self.text.clear();
        // More than a frame of play has, so that play never grows them.
        self.shapes.reserve(1024);
        self.text.reserve(1024);
    }

    pub fn add(&mut self, form: Form, color: Color) {
        self.shapes.push(Shape { form, color, clip: EVERYWHERE });
    }

    pub fn rounded(&mut self, rect: Rect, radius: f32, edge: Edge, color: Color) {
        let radius = radius.min(rect.w / 2.0).min(rect.h / 2.0);
        self.add(Form::Box { rect, radius, turn: 0.0, edge }, color);
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, color: Color) {
        self.rounded(rect, radius, Edge::Fill, color);
    }

    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, color: Color) {
        self.rounded(rect, radius, Edge::Stroke(width), color);
    }

    pub fn circle(&mut self, centre: Point, radius: f32, color: Color) {
        self.fill(Rect::around(centre, 2.0 * radius, 2.0 * radius), radius, color);
    }

    /// `radius` is the outer one.
    pub fn ring(&mut self, centre: Point, radius: f32, width: f32, color: Color) {
        self.outline(Rect::around(centre, 2.0 * radius, 2.0 * radius), radius, width, color);
    }

    /// A stroke with round ends.
    pub fn line(&mut self, from: Point, to: Point, width: f32, color: Color) {
        let along = to - from;
        let form = Form::Box {
            rect: Rect::around((from + to) * 0.5, along.length() + width, width),
            radius: width / 2.0,
            turn: along.to_angle(),
            edge: Edge::Fill,
        };
        self.add(form, color);
    }

    pub fn mark(&self) -> Mark {
        Mark(self.shapes.len())
    }

    /// Draws behind everything drawn since `mark`, as a card does once its height is known.
    pub fn behind(&mut self, mark: Mark, draw: impl FnOnce(&mut Frame)) {
        let in_front = self.shapes.len() - mark.0;
        draw(self);
        self.shapes[mark.0..].rotate_left(in_front);
    }

    /// Keeps everything drawn since `mark` inside `to`.
    pub fn clip(&mut self, mark: Mark, to: Rect) {
        for shape in &mut self.shapes[mark.0..] {
            shape.clip = if shape.clip == EVERYWHERE { to } else { shape.clip.intersect(to) };
        }
    }

    /// Makes everything drawn since `mark` more transparent.
    pub fn fade(&mut self, mark: Mark, opacity: f32) {
        for shape in &mut self.shapes[mark.0..] {
            shape.color = shape.color.faded(opacity);
        }
    }

    /// Scales everything drawn since `mark` about the point `from`, and moves that point to `to`.
    pub fn transform(&mut self, mark: Mark, from: Point, to: Point, scale: f32) {
        let place = |p: &mut Point| *p = to + (*p - from) * scale;
        let place_rect = |r: &mut Rect| {
            let corner = to + (point(r.x, r.y) - from) * scale;
            *r = rect(corner.x, corner.y, r.w * scale, r.h * scale);
        };
        let scale_edge = |edge: &mut Edge| {
            if let Edge::Stroke(width) | Edge::Glow(width) = edge {
                *width *= scale;
            }
        };
        for shape in &mut self.shapes[mark.0..] {
            if shape.clip != EVERYWHERE {
                place_rect(&mut shape.clip);
            }
            match &mut shape.form {
                Form::Box { rect, radius, edge, .. } => {
                    place_rect(rect);
                    *radius *= scale;
                    scale_edge(edge);
                }
                Form::Triangle { corners, round } => {
                    corners.iter_mut().for_each(place);
                    *round *= scale;
                }
                Form::Pie { centre, radius, .. } => {
                    place(centre);
                    *radius *= scale;
                }
                Form::Arc { centre, radius, width, .. } => {
                    place(centre);
                    *radius *= scale;
                    *width *= scale;
                }
                Form::Star { centre, radius, edge } => {
                    place(centre);
                    *radius *= scale;
                    scale_edge(edge);
                }
                Form::Text { origin, width, size, .. } => {
                    place(origin);
                    *width *= scale;
                    *size *= scale;
                }
                Form::Picture { rect } | Form::Cover { rect, .. } => place_rect(rect),
            }
        }
    }
}
