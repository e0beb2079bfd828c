//! What Share sends: a sentence, and a square picture of the result. Both hold the challenge code,
//! since some apps keep only one of the two. The sentence also holds the run, if there is room.

use super::report::Report;
use super::verdict;
use crate::base::event::Viewport;
use crate::base::geom::Rect;
use crate::base::text::short_title;
use crate::base::words::{Words, APP_TITLE};
use crate::draw::{Color, Frame, Icon, Style, Theme};
use crate::games::challenge::{song_tag, Challenge};
use crate::model::{Model, Verdict};
use crate::session::{Invitation, Session};
use crate::ui::{CARD_RADIUS, GAP};

/// 1,080 pixels on a side, which is what chat apps keep.
const PICTURE: Viewport = Viewport { width: 360.0, height: 360.0, density: 3.0, insets: [0.0; 4] };
/// A text with more letters than this goes without its run.
const LONGEST_TEXT: usize = 2000;
const EMBLEM: f32 = 56.0;
const CODE_HEIGHT: f32 = 30.0;
/// How far the confetti has fallen.
const CONFETTI_AT: f32 = 0.6;

pub struct Shared<'a> {
    pub run: &'a Session,
    pub verdict: &'a Verdict,
}

impl Shared<'_> {
    /// `frame` is blank, and ready to set the player's language.
    pub fn send(&self, mut frame: Frame, model: &mut Model) {
        let (words, start) = (model.words, &self.run.plan.start);
        let (setup, report) = (start.setup, Report::of(words, self.run, self.verdict));
        let target = report.to_beat();
        let (song, seed) = (song_tag(&start.song.id), start.seed);
        let challenge = Challenge { setup, song, seed, target, is_of_earlier_rules: false };
        // The player's own picture is private.
        let theme = Theme::find(model.theme().id, false);
        let (message, invitation) = match target {
            Some(_) if setup.mode.measure.lower_is_better() => {
                (msg!("share-time"), msg!("picture-faster"))
            }
            Some(_) => (msg!("share-score"), msg!("picture-beat")),
            None if self.run.plan.origin.stage().is_some() => {
                (msg!("share-stage"), msg!("picture-try"))
            }
            None => (msg!("share-run"), msg!("picture-try")),
        };
        self.draw_picture(
            &mut frame,
            (words, &report),
            theme,
            (tr!(words, invitation), &challenge.code()),
        );

        let (result, run) = (report.figure(1.0), &report.what);
        let sentence = |sent: &Invitation| {
            // A browser sends what follows `#` to no server.
            let code = match &*model.address {
                "" => sent.text(),
                address => format!("{address}#{}", sent.text()),
            };
            let text = match report
                .answered()
                .map(|theirs| setup.mode.measure.with_unit(words, theirs))
            {
                Some(theirs) => tr!(
                    words,
                    "share-answer",
                    result = result,
                    theirs = theirs,
                    app = APP_TITLE,
                    run = run,
                    code = code
                ),
                None => {
                    tr!(words, message, result = result, app = APP_TITLE, run = run, code = code)
                }
            };
            text.into_string()
        };
        let is_imported = model.listed(&start.song.id).is_some_and(|song| song.entry.is_some());
        let title = if is_imported && setup.follows_song() { &start.song.title } else { "" };
        let whole = Invitation {
            challenge,
            name: model.settings().name.clone(),
            song_title: short_title(title).into_string(),
            log: target.and(self.run.as_past_run()).map(|past| Ok(past.shortest_log(words))),
        };
        let fitting = Some(sentence(&whole)).filter(|text| text.chars().count() <= LONGEST_TEXT);
        let text = fitting.unwrap_or_else(|| sentence(&Invitation { log: None, ..whole }));
        model.share(text, frame);
    }

    fn draw_picture(
        &self,
        frame: &mut Frame,
        (words, report): (&Words, &Report),
        theme: &Theme,
        (invitation, code): (&str, &str),
    ) {
        let (plan, outcome) = (&self.run.plan, &self.verdict.outcome);
        let (setup, (ground, ink)) = (plan.start.setup, verdict::colors(theme));
        frame.begin(PICTURE, ground, 1.0);
        let mut room = PICTURE.whole().inset(2.0 * GAP, 2.0 * GAP);

        let mut head = room.cut_top(EMBLEM);
        verdict::emblem(frame, theme, setup.game, head.cut_left(EMBLEM));
        head.cut_left(1.5 * GAP);
        frame.label(head.cut_top(26.0), APP_TITLE, Style::bold(22.0, ink));
        let what = &report.what;
        let style =
            frame.shrunk_to(head.w, head.h, what, Style::regular(15.0, ground.mix(ink, 0.8)));
        frame.paragraph(head, what, style);

        draw_code(frame, &mut room, invitation, code, theme);
        if report.is_festive() {
            verdict::confetti(
                frame,
                theme,
                (room.inset(-2.0 * GAP, 0.0), room.inset(3.0 * GAP, 0.0)),
                CONFETTI_AT,
            );
        }

        let awards = verdict::awards_of(self.run, outcome);
        let best = self.verdict.is_best.then(|| tr!(words, "new-best"));
        let is_news = outcome.title.is_some() || plan.origin.stage().is_some();
        let title = best.or(is_news.then_some(&report.headline));
        let heights = [awards.map_or(0.0, |_| 60.0), 68.0, title.map_or(0.0, |_| 32.0)];
        let mut middle = Rect::around(room.centre(), room.w - 6.0 * GAP, heights.iter().sum());
        let [awards_area, figure, pill] = heights.map(|height| middle.cut_top(height));
        if let Some((icon, earned)) = awards {
            draw_awards(frame, awards_area, icon, [theme.gold, ground.mix(ink, 0.2)], earned);
        }
        verdict::figure(frame, figure, &report.figure(1.0), ink);
        if let Some(title) = title {
            let style = Style::bold(16.0, theme.on_gold).centred();
            let width = (frame.text_width(title, style) + 4.0 * GAP).min(pill.w);
            frame.fill(Rect::around(pill.centre(), width, pill.h), pill.h, theme.gold);
            frame.label(pill.inset(GAP, 0.0), title, style);
        }
    }
}

fn draw_awards(frame: &mut Frame, area: Rect, icon: Icon, colors: [Color; 2], earned: u8) {
    for star in 0..3 {
        let (centre, size) = verdict::award_place(area, star);
        frame.icon(icon, centre, size, colors[usize::from(star >= earned)]);
    }
}

/// On a card cut from the bottom of `room`.
fn draw_code(frame: &mut Frame, room: &mut Rect, invitation: &str, code: &str, theme: &Theme) {
    let (width, style) = (room.w - 3.0 * GAP, Style::regular(14.0, theme.on_gold).centred());
    let style = frame.shrunk_to(width, 4.0 * GAP, invitation, style);
    let words_h = frame.paragraph_height(width, invitation, style);
    let card = room.cut_bottom(words_h + CODE_HEIGHT + 2.5 * GAP);
    frame.fill(card, CARD_RADIUS, Color::WHITE);
    let mut inner = card.inset(1.5 * GAP, 1.25 * GAP);
    frame.paragraph(inner.cut_top(words_h), invitation, style);
    frame.label(inner, code, Style::bold(20.0, theme.on_gold).centred());
}
