//! What a host may know of the app beyond its frames, and that in the driver's words.

use super::App;
use crate::base::geom::Point;
use crate::base::json::Object;
use crate::base::time::{Date, Time};
use crate::base::words::Words;
use crate::games::{Phase, View};
use crate::model::Model;
use crate::screens::{self, Action};
use crate::session::Session;
use crate::ui::{Node, Role};

impl App {
    pub fn today(&self) -> Date {
        self.model.today
    }

    /// For what a host shows or says itself.
    #[allow(dead_code, reason = "not every host has words of its own")]
    pub fn words(&self) -> &'static Words {
        self.model.words
    }

    /// Whether a job is reading or writing the app's own files.
    pub fn is_using_storage(&self) -> bool {
        self.model.is_using_storage()
    }

    /// Whether the save can be read afresh now. In play there is no time for that, and the next write
    /// finds out whether it is needed.
    pub fn can_take_over(&self) -> bool {
        !self.model.is_writing() && self.stack.in_play().is_none()
    }

    /// Whether a finger there would be ignored as a stray, as of the last frame.
    pub fn is_stray(&self, place: Point, at: Time) -> bool {
        self.surface.is_stray(place, at)
    }

    /// Whether a finger there would go to a game, and not to a button.
    pub fn is_on_a_game(&self, place: Point) -> bool {
        self.stack.in_play().is_some() && self.surface.button_at(place).is_none()
    }

    /// As of the last frame.
    pub fn nodes(&self) -> &[Node<Action>] {
        &self.surface.nodes
    }

    /// The id that the last outline gave a node.
    pub fn item_id(&self, node: &str) -> Option<u32> {
        self.reader.id_of(node)
    }

    /// Adds the keys of docs/driver.md. The app must have drawn since it last changed.
    pub fn report(&self, reply: Object) -> Object {
        let (model, screen) = (&self.model, &*self.stack.visible()[0].screen);
        let theme = screen.theme(model);
        let is_over = screen.id() == "results";
        let game = screen
            .run()
            .map(|run| game(run, model, &screens::view_of(run, model, &theme), is_over));
        reply
            .with("screen", screen.id())
            .with("nodes", &self.nodes().iter().map(node).collect::<Vec<_>>())
            .with("message", &screens::message(screen, model).map(|text| text.into_string()))
            .with("theme", theme.id)
            .with("muted", &!model.settings().sound)
            .with("runs", &model.records().totals(None).runs)
            .with("paused_runs", &model.paused_runs().iter().filter(|run| !run.unbegun).count())
            .with("game", &game)
    }
}

fn node(node: &Node<Action>) -> Object {
    let role = match node.role {
        Role::Text => "text",
        Role::Picture => "picture",
        Role::Button | Role::MainButton => "button",
        Role::Switch => "switch",
        Role::Option => "option",
        Role::Pad => "pad",
        Role::Board => "board",
    };
    Object::default()
        .with("id", &*node.id)
        .with("role", role)
        .with("label", &*node.label)
        .with("value", &*node.value)
        .with("rect", &node.rect)
        .with("tappable", &(node.action.is_some() || node.role == Role::Pad))
        .with("visible", &node.is_visible())
}

fn game(run: &Session, model: &Model, view: &View, is_over: bool) -> Object {
    let start = &run.plan.start;
    let phase = match run.game().phase() {
        Phase::Ready => "ready",
        Phase::Playing if is_over => "ended",
        Phase::Playing => "playing",
        Phase::Won => "won",
        Phase::Lost => "lost",
    };
    let rival = screens::rival_of(run, model).map(|rival| {
        let score = Object::default().with("score", &rival.score);
        rival.hits.iter().fold(score, |object, hits| object.with("hits", hits))
    });
    let common = Object::default()
        .with("kind", start.setup.game.id)
        .with("mode", start.setup.mode.id)
        .with("phase", phase)
        .with("time_ms", &run.played().ms())
        .with("rival", &rival);
    run.game().report(view, common)
}
