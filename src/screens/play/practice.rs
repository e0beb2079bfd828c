//! Choosing a passage of a song to practise, and how the last tries of it went.

use std::cell::Cell;
use std::ops::Range;
use std::sync::Arc;

use super::practising;
use crate::base::event::TouchPhase;
use crate::base::geom::{Direction, Rect};
use crate::base::text::{clock, text, Text};
use crate::base::time::Time;
use crate::base::words::Words;
use crate::draw::{ease, Icon, Style};
use crate::games::{Aid, Input, Passage, Setup, Start, Trouble};
use crate::model::Model;
use crate::screens::common::page;
use crate::screens::songs::row::with_cover;
use crate::screens::{Action, Go, Screen, Ui};
use crate::ui::{Button, Column, End, Look, Pick, Role, Row, GAP, TARGET};

/// A button moves an end by this much, and the two ends stay this far apart.
const STEP_MS: u32 = 2000;
const TRIES_SHOWN: usize = 6;
const BARS: usize = 40;
const SONG_HEIGHT: f32 = 88.0;
const TRIES_HEIGHT: f32 = 128.0;

#[derive(Clone)]
struct Practice {
    start: Start,
    trouble: Arc<Trouble>,
    passage: Passage,
    loops: bool,
    /// The percentage in time of each, the latest last.
    tries: Vec<u32>,
    /// Where the song is drawn, and the finger that is dragging an end there, with whether that is the start.
    strip: Cell<Rect>,
    drag: Option<(u64, bool)>,
}

fn span(words: &Words, ms: &Range<u32>) -> Text {
    tr!(words, "from-to", from = clock(ms.start), to = clock(ms.end))
}

/// The row on the results that leads here, with a gap under it.
pub fn offer(ui: &mut Ui, column: &mut Column, start: &Start, trouble: &Trouble) {
    let (start, trouble, ms) = (start.clone(), Arc::new(trouble.clone()), trouble.worst_ms());
    let detail = span(ui.words, &ms);
    let open = Action::go(move |_| {
        let setup = start.setup.in_mode(Setup::SONG).unwrap_or(start.setup);
        let percent = &Passage::PERCENTS[Passage::PERCENTS.len() - 1];
        Go::Open(Box::new(Practice {
            start: Start { setup, ..start.clone() },
            trouble: trouble.clone(),
            passage: Passage { ms: ms.clone(), percent, waits: true },
            loops: false,
            tries: Vec::new(),
            strip: Cell::default(),
            drag: None,
        }))
    });
    let row = Row::new("results.practise", tr!(ui, "practise-where"), End::MORE, open);
    ui.list(column, |ui, column| ui.row(column, row.detail(&detail)));
    column.skip(GAP);
}

fn edit(change: impl Fn(&mut Practice) + Send + Sync + 'static) -> Action {
    Action::edit(move |practice, _| change(practice))
}

impl Practice {
    fn begin(&mut self, model: &mut Model) -> Go {
        let start = Start { aid: Some(Aid::Passage(self.passage.clone())), ..self.start.clone() };
        let before = self.clone();
        let afterwards = move |new: &[u32]| -> Box<dyn Screen> {
            let mut tries = [&before.tries, new].concat();
            tries.drain(..tries.len().saturating_sub(TRIES_SHOWN));
            Box::new(Practice { tries, ..before.clone() })
        };
        practising::begin(start, self.loops, Box::new(afterwards), model)
    }

    fn move_end(&mut self, is_start: bool, to_ms: u32) {
        let (whole, ms) = (self.trouble.whole_ms(), &mut self.passage.ms);
        match is_start {
            true => ms.start = to_ms.min(ms.end.saturating_sub(STEP_MS)).max(whole.start),
            false => ms.end = to_ms.max(ms.start + STEP_MS).min(whole.end),
        }
    }

    /// The song as bars that are higher where it is busier, with the passage and the slips marked.
    fn song(&self, ui: &mut Ui, mut area: Rect) {
        let (theme, whole, ms) = (ui.theme, self.trouble.whole_ms(), &self.passage.ms);
        ui.node("practice.song", Role::Picture, tr!(ui, "slips-marked"), area);
        self.strip.set(area);
        let (dots, length) = (area.cut_bottom(2.0 * GAP), whole.len().max(1) as f32);
        let share = |at: u32| (at.saturating_sub(whole.start) as f32 / length).min(1.0);
        let [from, to] = [ms.start, ms.end].map(|at| area.at(share(at), 0.5));
        ui.frame.fill(Rect { x: from.x, w: to.x - from.x, ..area }, 0.0, theme.gold.faded(0.2));
        let mut counts = [0u32; BARS];
        for &at in &self.trouble.blocks_ms {
            counts[((share(at) * BARS as f32) as usize).min(BARS - 1)] += 1;
        }
        let most = counts.into_iter().max().unwrap_or(1) as f32;
        for (i, count) in counts.into_iter().enumerate() {
            let inset = ease::mix(0.46, 0.12, count as f32 / most) * area.h;
            let bar = area.column(i, BARS, 3.0).inset(0.0, inset);
            let is_in = (from.x..to.x).contains(&bar.centre().x);
            ui.frame.fill(bar, bar.w, if is_in { theme.text } else { theme.muted.faded(0.35) });
        }
        for end in [from, to] {
            ui.frame.fill(Rect::around(end, GAP, area.h), GAP, theme.gold);
        }
        for &at in &self.trouble.slips_ms {
            ui.frame.circle(dots.at(share(at), 0.6), 4.0, theme.danger);
        }
    }

    fn end_buttons(&self, ui: &mut Ui, mut row: Rect) {
        let ends = [
            (
                true,
                "from",
                row.cut_left(2.0 * TARGET),
                [msg!("start-earlier"), msg!("start-later")],
            ),
            (false, "to", row.cut_right(2.0 * TARGET), [msg!("end-earlier"), msg!("end-later")]),
        ];
        for (is_start, end, area, labels) in ends {
            let at_ms = if is_start { self.passage.ms.start } else { self.passage.ms.end };
            let ways = [
                ("earlier", Direction::Left, at_ms.saturating_sub(STEP_MS)),
                ("later", Direction::Right, at_ms + STEP_MS),
            ];
            for (i, (way, arrow, to_ms)) in ways.into_iter().enumerate() {
                let (id, label) = (text(format_args!("practice.{end}_{way}")), tr!(ui, labels[i]));
                let action = edit(move |practice| practice.move_end(is_start, to_ms));
                ui.icon_button(id, label, Icon::Chevron(arrow), area.column(i, 2, 0.0), action);
            }
        }
    }

    fn tries(&self, ui: &mut Ui, column: &mut Column) {
        let Some(&last) = self.tries.last() else { return };
        let (area, title) = (column.take(TRIES_HEIGHT), tr!(ui, "tries-in-time"));
        let plot = ui.titled_card(area, title).inset(GAP / 2.0, 0.0);
        ui.node("practice.tries", Role::Picture, title, area).value =
            tr!(ui, "percent", percent = last);
        ui.announce();
        for (i, &percent) in self.tries.iter().enumerate() {
            let (mut bar, theme) = (plot.column(i, TRIES_SHOWN, GAP), ui.theme);
            let label = tr!(ui, "percent", percent = percent);
            ui.frame.label(bar.cut_bottom(20.0), &label, Style::bold(13.0, theme.text).centred());
            let color =
                if i + 1 == self.tries.len() { theme.gold } else { theme.muted.faded(0.35) };
            ui.frame.fill(
                bar.cut_bottom(ease::mix(4.0, bar.h, percent as f32 / 100.0)),
                6.0,
                color,
            );
        }
        column.skip(GAP);
    }
}

impl Screen for Practice {
    fn id(&self) -> &'static str {
        "practice"
    }

    /// A finger on the song drags the nearer end.
    fn input(&mut self, input: Input, _: Time, model: &mut Model) -> Option<Go> {
        let Input::Touch(mut touch) = input else { return None };
        touch.at = page::as_laid_out(model, touch.at);
        let (strip, whole, ms) = (self.strip.get(), self.trouble.whole_ms(), &self.passage.ms);
        let share = ((touch.at.x - strip.x) / strip.w).clamp(0.0, 1.0);
        let at_ms = whole.start + (share * whole.len() as f32) as u32;
        if touch.phase == TouchPhase::Down {
            self.drag =
                strip.contains(touch.at).then_some((touch.id, 2 * at_ms < ms.start + ms.end));
        }
        let (_, is_start) = self.drag.filter(|(finger, _)| *finger == touch.id)?;
        match touch.phase {
            TouchPhase::Down | TouchPhase::Move => self.move_end(is_start, at_ms),
            TouchPhase::Up | TouchPhase::Cancel => self.drag = None,
        }
        Some(Go::Stay)
    }

    fn build(&self, ui: &mut Ui, model: &Model) {
        let mut body = page::titled(ui, model, tr!(ui, "practise"));
        let begin =
            Button::new("practice.start", tr!(ui, "check-start"), Action::on(Practice::begin));
        page::footer(ui, &mut body, begin.look(Look::Main).icon(Icon::Play), &[]);
        page::content(ui, model, body, |ui, column, _| {
            self.tries(ui, column);
            ui.list(column, |ui, column| {
                let (song, detail) = (&self.start.song, span(ui.words, &self.passage.ms));
                let row =
                    Row::fact("practice.passage", ui.words.song_title(song), "").detail(&detail);
                with_cover(ui, model, column, model.listed(&song.id).as_ref(), row);
                self.song(ui, column.take(SONG_HEIGHT).inset(2.0 * GAP, 0.0));
                let style = Style::regular(13.0, ui.theme.muted).centred();
                ui.paragraph("practice.caption", column, tr!(ui, "red-marks"), style);
                self.end_buttons(ui, column.take(TARGET));
            });
            ui.heading("heading.speed", column, tr!(ui, "speed"));
            let speeds = Passage::PERCENTS
                .iter()
                .map(|it| (it, text(it), tr!(ui, "percent", percent = *it)));
            let speeds = Vec::from_iter(speeds);
            let picks = speeds.iter().map(|&(percent, ref id, ref label)| Pick {
                id,
                label,
                chosen: percent == self.passage.percent,
                action: edit(move |practice| practice.passage.percent = percent),
            });
            ui.picks("practice.speed", column, picks);
            column.skip(GAP);
            ui.list(column, |ui, column| {
                let (end, toggle) =
                    (End::Switch(self.passage.waits), edit(|it| it.passage.waits ^= true));
                let wait = Row::new("practice.wait", tr!(ui, "wait-for-me"), end, toggle);
                ui.row(column, wait.detail(tr!(ui, "wait-detail")));
                let (end, toggle) = (End::Switch(self.loops), edit(|it| it.loops ^= true));
                ui.row(column, Row::new("practice.loop", tr!(ui, "loop"), end, toggle));
            });
            column.skip(GAP);
            let style = Style::regular(13.0, ui.theme.muted).centred();
            ui.paragraph("practice.note", column, tr!(ui, "practice"), style);
        });
    }
}
