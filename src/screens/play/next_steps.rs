//! The buttons under the results: what the player can do next.

use super::daily::Daily;
use super::report::Report;
use crate::base::geom::Rect;
use crate::base::text::{joined, Text};
use crate::draw::{Icon, Style};
use crate::games::{Phase, Setup};
use crate::model::{Model, Verdict};
use crate::screens::common::{launch, page};
use crate::screens::journey::{finale::Finale, map::Map, stage};
use crate::screens::{Action, Go, Ui};
use crate::session::{Origin, Plan, Session};
use crate::ui::{Button, Look, GAP, MAIN_TARGET, TARGET};

/// Leaves a run that is over. A daily one leads to the others of its day, and a stage to the map.
pub fn exit(origin: Origin) -> Go {
    match origin {
        Origin::Daily(_) => Go::home_and(Daily::default()),
        Origin::Stage(_) => Go::home_and(Map),
        Origin::Free | Origin::Challenge { .. } => Go::Home(None),
    }
}

/// Plays the run's song with another set-up.
pub fn same_song(plan: &Plan, setup: Setup) -> Action {
    let song = plan.start.song.clone();
    Action::go(move |model| launch::start(model.free_run(setup, Some(&song.id))))
}

pub struct NextSteps {
    /// The played id and the title of the song to offer.
    song: Option<(String, Text)>,
    offers_easier: bool,
    is_answer: bool,
}

impl NextSteps {
    pub fn new(run: &Session, verdict: &Verdict, model: &Model) -> NextSteps {
        let has_played_its_song =
            run.game().phase() == Phase::Won && verdict.outcome.stars.is_some();
        let song = model.song_after(&run.plan.start.song.id);
        let song = song.filter(|_| has_played_its_song && run.plan.origin == Origin::Free);
        NextSteps {
            song: song.map(|song| (song.played_id(), song.title.into())),
            offers_easier: verdict.was_too_hard,
            is_answer: Report::of(model.words, run, verdict).answered().is_some(),
        }
    }

    pub fn again(&self, plan: &Plan, model: &Model) -> Action {
        // Shuffle moves on, unless another button does that or the run was opened by this song.
        let same_song =
            model.chosen_song().is_some() || self.song.is_some() || !plan.start.setup.mode.listed;
        let (plan, today) = (plan.clone(), model.today);
        Action::go(move |model| {
            launch::start(match plan.origin {
                Origin::Daily(_) => model.daily_run(plan.start.setup.game, today),
                Origin::Stage(stage) => model.stage_run(stage.in_full()),
                _ => model.run_again(&plan, same_song),
            })
        })
    }

    /// The main button goes at the bottom of `body`, and the others under it or else in `left`.
    pub fn build(
        &self,
        ui: &mut Ui,
        model: &Model,
        (run, share): (&Session, Action),
        body: &mut Rect,
        left: Option<&mut Rect>,
    ) {
        let is_outdated = run.plan.origin.daily().is_some_and(|day| day.0 != model.today);
        let again = |label| Button::new("results.replay", label, self.again(&run.plan, model));
        let is_duel = run.plan.origin.target().is_some();
        let share_label = if self.is_answer { tr!(ui, "send-back") } else { tr!(ui, "share") };
        let mut others = vec![
            Button::new("results.exit", tr!(ui, "exit"), Action::Back),
            Button::new("results.share", share_label, share).icon(Icon::Share),
        ];
        let next = self.next(ui, model, run, body.w);
        let main = match &next {
            Some((label, action)) => {
                others.insert(1, again(tr!(ui, "again")));
                Button::new("results.next", label, action.clone())
            }
            None if is_duel => again(tr!(ui, "rematch")),
            None => again(if is_outdated { tr!(ui, "play-todays") } else { tr!(ui, "play-again") }),
        };
        match left {
            Some(left) => {
                page::footer(ui, body, main.look(Look::Main), &[]);
                ui.buttons(left.cut_bottom(MAIN_TARGET), &others);
                left.cut_bottom(GAP);
            }
            None => page::footer(ui, body, main.look(Look::Main), &others),
        }
        if self.offers_easier {
            easier_ways(ui, model, &run.plan, body);
        }
    }

    /// The song or the stage that follows one that was won, by its name if that fits.
    fn next(&self, ui: &Ui, model: &Model, run: &Session, width: f32) -> Option<(Text, Action)> {
        let cleared = run.plan.origin.stage().filter(|_| stage::is_cleared(run));
        if cleared.is_some_and(|stage| stage.following().is_none()) {
            return Some((tr!(ui, "continue").into(), Action::go(|_| Go::home_and(Finale))));
        }
        let (title, unnamed, action) = match cleared.and_then(|stage| model.stage_after(stage)) {
            Some(next) => {
                let game = tr!(ui, next.setup.game.title);
                let title = joined([game, &stage::title(ui.words, next)]);
                (Some(title), tr!(ui, "next-named", title = game), launch::play_stage(next))
            }
            None => {
                // With Shuffle on, the next song is not known yet.
                let known = Some(self.song.clone()?).filter(|_| model.chosen_song().is_some());
                let ((id, title), setup) = (known.unzip(), run.plan.start.setup);
                let play = Action::go(move |model| {
                    id.iter().for_each(|id| model.choose_song(id));
                    launch::start(model.free_run(setup, None))
                });
                (title, tr!(ui, "next-song").into(), play)
            }
        };
        let style = Style::bold(14.0, ui.theme.text);
        let named = title.map(|title| tr!(ui, "next-named", title = title));
        let named = named.filter(|named| ui.frame.text_width(named, style) < width - 4.0 * GAP);
        Some((named.unwrap_or(unnamed), action))
    }
}

/// They stand above the main button, which stays where the thumb knows it.
fn easier_ways(ui: &mut Ui, model: &Model, plan: &Plan, body: &mut Rect) {
    let skip_to = |next| {
        Action::go(move |model| {
            model.skip_to(next);
            launch::stage(next, model)
        })
    };
    let (easier, skip) = match plan.origin.stage() {
        Some(stage) => (
            stage.in_full().easier.as_deref().map(launch::play_stage),
            model.stage_after(stage).map(skip_to),
        ),
        None => (plan.start.setup.easier().map(|setup| same_song(plan, setup)), None),
    };
    let easier = easier.map(|action| Button::new("results.easier", tr!(ui, "try-easier"), action));
    let skip = skip.map(|action| Button::new("results.skip", tr!(ui, "skip-stage"), action));
    let offers = Vec::from_iter(easier.into_iter().chain(skip).map(|offer| offer.look(Look::Gold)));
    if !offers.is_empty() {
        ui.buttons(body.cut_bottom(TARGET), &offers);
        body.cut_bottom(GAP);
    }
}
