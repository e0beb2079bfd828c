//! Every line of text in a frame as the eye meets it, for the layout audit: where it is, whether it
//! was cut short, and its contrast with what lies under it.

use crate::base::geom::{rect, Point, Rect};
use crate::base::json::Object;
use crate::draw::font::CAP_HEIGHT_EM;
use crate::draw::{Color, Edge, Form, Frame, Shape};

const DESCENT_EM: f32 = 0.24;

pub fn of(frame: &Frame) -> Vec<Object> {
    // Text behind a dialog's scrim is not meant to be read.
    let is_scrim = |shape: &Shape| matches!(shape.form, Form::Box { rect, .. } if rect.encloses(frame.viewport.whole()));
    let first = frame.shapes.iter().rposition(is_scrim).unwrap_or(0);
    let lines = frame.shapes.iter().enumerate().skip(first).filter_map(|(i, shape)| {
        let Form::Text { span, origin, width, size, cut, .. } = &shape.form else {
            return None;
        };
        let whole = rect(
            origin.x,
            origin.y - CAP_HEIGHT_EM * size,
            *width,
            (CAP_HEIGHT_EM + DESCENT_EM) * size,
        );
        let shown = Some(whole.intersect(shape.clip)).filter(|shown| !shown.is_empty())?;
        let line = Object::default()
            .with("text", &frame.text[span.clone()])
            .with("rect", &shown)
            .with("size", size)
            .with("cut", &(*cut || shown.w < whole.w - 0.5))
            .with("contrast", &contrast(frame, i, shown));
        Some(line)
    });
    lines.collect()
}

/// The worst along the line, with the player's picture all black or all white.
fn contrast(frame: &Frame, index: usize, line: Rect) -> f32 {
    let places = [0.02, 0.25, 0.5, 0.75, 0.98].map(|across| line.at(across, 0.4));
    let cases = places.into_iter().flat_map(|at| [(at, Color::BLACK), (at, Color::WHITE)]);
    let ratios = cases.map(|(at, picture)| {
        let under =
            frame.shapes[..index].iter().fold(frame.background, |under, shape| match shape.form {
                Form::Picture { rect } if rect.contains(at) => picture,
                _ if covers(shape, at) => over(shape.color, under),
                _ => under,
            });
        over(frame.shapes[index].color, under).contrast(under)
    });
    ratios.fold(f32::MAX, f32::min)
}

fn over(Color([r, g, b, a]): Color, under: Color) -> Color {
    under.mix(Color([r, g, b, 255]), f32::from(a) / 255.0)
}

/// Text only ever stands on boxes and on the backdrop's stars.
fn covers(shape: &Shape, at: Point) -> bool {
    shape.clip.contains(at)
        && match shape.form {
            Form::Box { rect, radius, turn, edge } => {
                let (off, core) = (at - rect.centre(), rect.inset(radius, radius));
                let (sin, cos) = turn.sin_cos();
                let (x, y) = (off.x * cos + off.y * sin, off.y * cos - off.x * sin);
                let (x, y) = (x.abs() - core.w / 2.0, y.abs() - core.h / 2.0);
                let outside = x.max(0.0).hypot(y.max(0.0)) + x.max(y).min(0.0) - radius;
                outside <= 0.0 && !matches!(edge, Edge::Stroke(width) if outside < -width)
            }
            Form::Star { centre, radius, .. } => (at - centre).length() < radius / 2.0,
            _ => false,
        }
}
