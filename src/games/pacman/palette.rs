//! The colours of Pac-Man. It is played in the dark in every theme, so only its grounds and walls
//! change; the player, the ghosts and the food are always the same.

use crate::draw::{Color, Theme};
use crate::games::{Card, Style};

pub const STYLES: &[Style] = &[
    Style { id: "neon", title: msg!("pacman-neon"), stars: 0 },
    Style { id: "hedge", title: msg!("pacman-hedge"), stars: 24 },
    Style { id: "ember", title: msg!("pacman-ember"), stars: 75 },
];

pub const PLAYER: Color = Color::hex(0xffc933);
pub const DOT: Color = Color::hex(0xffeec2);
pub const GHOSTS: [Color; 4] =
    [Color::hex(0xff4d42), Color::hex(0xff8fd6), Color::hex(0x3ddbec), Color::hex(0xffa04a)];
pub const SCARED: Color = Color::hex(0xc9d4ff);
pub const EYE: Color = Color::WHITE;
pub const PUPIL: Color = Color::hex(0x14183c);
pub const DANGER: Color = Color::hex(0xff3b5c);
pub const LEAF: Color = Color::hex(0x4be08a);
pub const ICE: Color = Color::hex(0x9fe8ff);
pub const FRUIT: Color = Color::hex(0xff4d6d);

#[derive(Clone, Copy)]
pub struct Palette {
    pub board: Color,
    pub wall: Color,
    pub wall_fill: Color,
}

impl Palette {
    pub fn of(theme: &Theme) -> Palette {
        let colors = match theme.id {
            "colorful" => [0x1a0550, 0xff4fd8, 0x4a12b8],
            "night" => [0x000000, 0x5566ee, 0x0d1138],
            _ => [0x0b0e2e, 0x6478ff, 0x181e58],
        };
        let [board, wall, wall_fill] = colors.map(Color::hex);
        Palette { board, wall, wall_fill }
    }

    /// With the walls of one of `STYLES`.
    pub fn styled(self, style: &str) -> Palette {
        let [wall, wall_fill] = match style {
            "hedge" => [0x5fe08a, 0x17773f].map(Color::hex),
            "ember" => [0xff7a3d, 0x45121a].map(Color::hex),
            _ => return self,
        };
        Palette { wall, wall_fill, ..self }
    }
}

pub fn theme(theme: &Theme) -> Theme {
    let Palette { board, wall, .. } = Palette::of(theme);
    Theme {
        background: board,
        surface: board.mix(wall, 0.2),
        outline: board.mix(wall, 0.32),
        text: Color::WHITE,
        muted: Color::hex(if theme.is_over_picture { 0xeef0ff } else { 0xbcc4f0 }),
        accent: PLAYER,
        on_accent: board,
        danger: Color::hex(0xff7b70),
        on_danger: board,
        ..*theme
    }
}

pub fn card(of: &Theme) -> Card {
    let Theme { background, text, muted, .. } = theme(of);
    // In a dark theme the board alone would not stand out from the home screen.
    let ground = if of.is_dark() { Palette::of(of).wall_fill } else { background };
    Card { ground, ink: text, muted }
}
