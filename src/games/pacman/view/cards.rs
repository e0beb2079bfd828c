//! The cards of the powers on offer, and the shelf of those that the run has.

use super::{powers, Scene};
use crate::base::geom::{point, Direction, Rect};
use crate::base::time::Time;
use crate::draw::{ease, Color, Frame, Icon, Style};
use crate::games::pacman::offer::{self, Cards};
use crate::games::pacman::palette::Palette;
use crate::games::pacman::rules::powers::Power;

const DEAL: Time = Time::from_ms(260);
/// From one card's arrival to the next one's.
const DEAL_GAP: Time = Time::from_ms(80);
const RADIUS: f32 = 20.0;

impl Scene<'_> {
    pub(super) fn draw_cards(&self, frame: &mut Frame) {
        let (view, cards) = (self.view, Cards::new(self.view.area, self.world));
        let heading = tr!(view, "pacman-choose");
        frame.label(
            cards.heading.inset(0.0, 4.0),
            heading,
            Style::bold(22.0, view.theme.text).centred(),
        );
        let mirror = view.words.is_right_to_left().then(|| frame.begin_mirror());
        let mut due = Time::of_tick(self.world.phase_start);
        for (place, power) in self.world.offer().enumerate() {
            let (mark, card) = (frame.mark(), cards.card(place));
            self.draw_card(frame, card, power, place);
            let dealt =
                if view.reduce_motion { 1.0 } else { ease::out((view.now - due).part_of(DEAL)) };
            frame.fade(mark, dealt);
            frame.transform(
                mark,
                card.centre(),
                card.centre() + point(0.0, 24.0 * (1.0 - dealt)),
                1.0,
            );
            due = due + DEAL_GAP;
        }
        if let Some(mark) = mirror {
            frame.end_mirror(mark, view.area.centre().x);
        }
    }

    fn draw_card(&self, frame: &mut Frame, card: Rect, power: Power, place: usize) {
        let (theme, (_, name, line)) = (self.view.theme, offer::describe(power));
        let (color, has_focus) = (powers::color(power), self.chooser.focus == Some(place));
        let is_lit = has_focus || self.chooser.pressed() == Some(place);
        let board = Palette::of(theme).board;
        frame.fill(card, RADIUS, theme.surface.mix(Color::WHITE, if is_lit { 0.08 } else { 0.0 }));
        frame.outline(
            card,
            RADIUS,
            if is_lit { 3.0 } else { 1.5 },
            color.faded(if is_lit { 1.0 } else { 0.45 }),
        );

        let mut inner = card.inset(12.0, 0.08 * card.h);
        let side = (inner.h - 4.0).min(0.25 * inner.w);
        let square = Rect::around(inner.cut_left(side).centre(), side, side);
        frame.circle(square.centre(), side / 2.0, board);
        frame.unmirrored(square, |frame| powers::picture(frame, theme, power, square));
        inner.cut_left(12.0);
        if has_focus {
            let key = Rect::around(inner.cut_right(28.0).centre(), 28.0, 28.0);
            frame.fill(key, 8.0, theme.text);
            frame.icon(Icon::Chevron(Direction::Right), key.centre(), 18.0, board);
            inner.cut_right(4.0);
        }

        let (title, line) = (Style::bold(19.0, theme.text), tr!(self.view, line));
        let title_h = frame.line_height(title).min(0.36 * inner.h);
        let style =
            frame.shrunk_to(inner.w, inner.h - title_h, line, Style::regular(15.0, theme.muted));
        let height = title_h + frame.paragraph_height(inner.w, line, style);
        let mut words = Rect::around(inner.centre(), inner.w, height);
        frame.label(words.cut_top(title_h).inset(0.0, 1.0), tr!(self.view, name), title);
        frame.paragraph(words, line, style);
    }

    /// Each power has its own place, which is an empty ring until it is taken.
    pub(super) fn draw_shelf(&self, frame: &mut Frame, shelf: Rect) {
        let theme = self.view.theme;
        for (place, power) in Power::ALL.into_iter().enumerate() {
            let square = shelf.inset(4.0, 0.0).column(place, Power::ALL.len(), 0.0).fit(1.0, 1.0);
            let (centre, radius) = (square.centre(), square.w / 2.0);
            if !self.world.has(power) {
                frame.ring(centre, 0.3 * radius, 0.09 * radius, theme.outline);
                continue;
            }
            frame.circle(centre, radius, Palette::of(theme).board);
            let mark = frame.mark();
            powers::picture(frame, theme, power, square.inset(-0.1 * radius, -0.1 * radius));
            if power == Power::Shield && !self.world.is_shielded {
                frame.fade(mark, 0.3);
            }
        }
    }
}
