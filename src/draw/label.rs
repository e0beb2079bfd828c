//! Text in a frame: a line that shrinks to fit its box, and a paragraph that wraps. Both follow
//! the player's font scale.

use super::font::{Weight, CAP_HEIGHT_EM};
use super::{Color, Form, Frame};
use crate::base::geom::{point, rect, Rect};
use crate::base::text::ELLIPSIS;

/// Text shrinks to fit, but no further than this; then it is cut.
pub const SMALLEST_DP: f32 = 11.0;
/// Text above this size grows by as many dp as this size does, as on Android 14: it is legible
/// already, and would push everything else off the screen.
const FULLY_SCALED_DP: f32 = 16.0;
const LINE_HEIGHT_EM: f32 = 1.36;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// In dp, before the font scale.
    pub size: f32,
    pub weight: Weight,
    pub color: Color,
    pub align: Align,
}

impl Style {
    pub fn regular(size: f32, color: Color) -> Style {
        Style { size, weight: Weight::Regular, color, align: Align::Left }
    }

    pub fn bold(size: f32, color: Color) -> Style {
        Style { weight: Weight::Bold, ..Style::regular(size, color) }
    }

    pub fn centred(self) -> Style {
        Style { align: Align::Centre, ..self }
    }

    pub fn right(self) -> Style {
        Style { align: Align::Right, ..self }
    }
}

impl Frame {
    fn scaled(&self, style: Style) -> f32 {
        style.size + style.size.min(FULLY_SCALED_DP) * self.enlarge
    }

    /// The width that `text` would like.
    pub fn text_width(&self, text: &str, style: Style) -> f32 {
        self.script.width(text, style.weight) * self.scaled(style)
    }

    /// The height that one line would like.
    pub fn line_height(&self, style: Style) -> f32 {
        (self.scaled(style) * LINE_HEIGHT_EM).ceil()
    }

    /// One line, centred in the height of `area` and never leaving it.
    pub fn label(&mut self, area: Rect, text: &str, style: Style) {
        let (script, weight) = (&self.script, style.weight);
        let mut width_em = script.width(text, weight);
        let wanted = self.scaled(style);
        let room = (area.w / width_em).min(area.h);
        // Whole sizes, so that a changing number does not fill the glyph atlas.
        let size =
            if room + 0.01 < wanted { room.floor().max(SMALLEST_DP.min(wanted)) } else { wanted };
        let cut = width_em * size > area.w + 0.5;
        let start = self.text.len();
        if cut {
            let room_em = area.w / size - script.width(ELLIPSIS, weight);
            let shown = script.prefix_within(text, weight, room_em);
            self.text.extend([shown.trim_end(), ELLIPSIS]);
            width_em = script.width(&self.text[start..], weight);
        } else {
            self.text.push_str(text);
        }
        let width = width_em * size;
        let x = match style.align {
            Align::Left => area.x,
            Align::Centre => area.centre().x - width / 2.0,
            Align::Right => area.right() - width,
        };
        let form = Form::Text {
            span: start..self.text.len(),
            origin: point(x, area.centre().y + size * CAP_HEIGHT_EM / 2.0),
            width,
            size,
            weight,
            cut,
        };
        self.add(form, style.color);
    }

    /// As many lines as it takes, from the top of `area` down.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) {
        let style = self.with_whole_words(area.w, text, style);
        let (height, script) = (self.line_height(style), self.script.clone());
        for (i, line) in script.wrap(text, style.weight, area.w / self.scaled(style)).enumerate() {
            self.label(rect(area.x, area.y + height * i as f32, area.w, height), line, style);
        }
    }

    /// Large text gives way before a long word is split, though only as far as its usual size.
    fn with_whole_words(&self, width: f32, text: &str, mut style: Style) -> Style {
        if self.enlarge > 0.0 && self.script.is_embedded(text) {
            let words = text.split([' ', '\n']).map(|word| self.script.width(word, style.weight));
            let (fitting, usual) = (width / words.fold(0.0, f32::max), style.size);
            while fitting >= usual && self.scaled(style) > fitting {
                style.size -= 0.5;
            }
        }
        style
    }

    /// The style, made smaller if a paragraph would otherwise be higher than `height`.
    pub fn shrunk_to(&self, width: f32, height: f32, text: &str, mut style: Style) -> Style {
        while self.paragraph_height(width, text, style) > height
            && self.scaled(style) >= SMALLEST_DP + 1.0
        {
            style.size -= 0.5;
        }
        style
    }

    pub fn paragraph_height(&self, width: f32, text: &str, style: Style) -> f32 {
        let style = self.with_whole_words(width, text, style);
        let lines = self.script.wrap(text, style.weight, width / self.scaled(style)).count();
        lines as f32 * self.line_height(style)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_too_long_for_its_box_ends_in_an_ellipsis_inside_it() {
        let mut frame = Frame::default();
        let style = Style::regular(16.0, Color::BLACK);
        frame.label(rect(0.0, 0.0, 80.0, 20.0), "Прелюдия до-диез минор", style);
        assert!(frame.text.starts_with("Прелюдия") && frame.text.ends_with(ELLIPSIS));
        assert!(
            matches!(frame.shapes[0].form, Form::Text { cut: true, width, .. } if width <= 80.0)
        );
    }
}
