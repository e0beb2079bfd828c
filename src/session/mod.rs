//! One run of any game: its clock, its pauses and its ending.
//!
//! The run's clock moves only while the game is live and playing, and by exactly as much as the
//! host's. So the same timed touches give the same run, wherever the frames fall between them.

mod invitation;
mod log;
mod plan;
mod replay;
mod rival;
mod staged;
mod tape;

use std::sync::Arc;

pub use invitation::Invitation;
pub use log::{Flaw, Log};
pub use plan::{board_key, named_setup, saved_setup, Origin, Plan};
pub use replay::{Footage, Replay};
use rival::Rival;
pub use rival::{Lead, Opponent, PastRun};
use staged::Staged;
pub use tape::OUTRO;
use tape::{Entry, Event, Stepped, Tape};

use crate::base::event::{Touch, TouchPhase};
use crate::base::geom::{Point, Rect};
use crate::base::jingle;
use crate::base::output::Latency;
use crate::base::recording::Playhead;
use crate::base::song::Song;
use crate::base::sound::{Haptic, Sound};
use crate::base::time::Time;
use crate::games::{Cue, Game, Input, Phase, Progress, Setup, Snapshot};
use crate::store::SavedRun;

/// Catching up more than this would kill the player, and dropping it would stretch a timed run.
const LONGEST_STALL: Time = Time::from_ms(250);
/// A touch that claims to be older than this counts as this old. Tiles remembers no earlier picture.
const LONGEST_LAG: Time = Time::from_ms(500);
pub const COUNTDOWN_BEATS: u32 = 3;
pub const COUNTDOWN_BEAT: Time = Time::from_ms(600);
const COUNTDOWN: Time = Time::from_micros(COUNTDOWN_BEATS as u64 * COUNTDOWN_BEAT.micros());
/// By then a game that waits for the player has finished every animation.
const SETTLING: Time = Time::from_ms(1000);
const REPLAYED: Time = Time::from_ms(3000);
/// A saved run that claims more than this, 23 days, is not believed.
const LONGEST_RUN: Time = Time::from_ms(2_000_000_000);
const USUAL_FINGERS: usize = 10;

/// Times are the host's.
#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Live,
    Paused,
    Countdown {
        since: Time,
    },
    /// While the finger that lost the run is still down, the system may yet cancel it.
    Ended {
        since: Time,
        by_finger: Option<u64>,
    },
}

#[derive(Clone)]
pub struct Session {
    pub plan: Plan,
    live: Stepped,
    behind: Tape,
    /// None if the run has outgrown it, is not raced, or was saved without one.
    log: Option<Log>,
    /// Its length before the last input.
    log_before_input: usize,
    rival: Option<Rival>,
    state: State,
    clock: Time,
    /// The host's time at which `clock` was right.
    synced: Time,
    last_input: Time,
    /// When the game last had an input or was not waiting, on the run's clock.
    last_change: Time,
    /// As the game was last told.
    latency: Latency,
    /// Those whose `Down` the game has seen.
    fingers: Vec<u64>,
}

impl Session {
    pub fn start(plan: Plan, now: Time) -> Session {
        let game = (plan.start.setup.game.start)(&plan.start);
        let is_raced = plan.origin.stage().is_none() && plan.start.aid.is_none();
        let mut log = (is_raced && !plan.start.setup.is_practice()).then(Log::default);
        log.iter_mut().for_each(Log::reserve);
        Session { log, ..Session::new(plan, game, State::Live, Time::ZERO, now) }
    }

    /// The run of a save, paused, and under today's rules. `setup` is its own, with any controls.
    pub fn restore(saved: &SavedRun, setup: Setup, song: Arc<Song>) -> Option<Session> {
        let plan = Plan::restore(saved, setup, song);
        let played =
            Some(Time::from_micros(saved.played_us)).filter(|played| *played < LONGEST_RUN)?;
        let snapshot = Snapshot { text: &saved.state, played, revision: saved.revision };
        let game = (plan.start.setup.game.restore)(&plan.start, snapshot)?;
        let game = Some(game).filter(|game| !game.phase().is_over())?;
        let mut run = Session::new(plan, game, State::Paused, played, Time::ZERO);
        run.log = Log::from_text(&saved.log).filter(|_| saved.revision == setup.revision());
        // A game that is restored has forgotten the player's offset.
        run.write_down(Event::Latency(run.latency));
        Some(run)
    }

    fn new(plan: Plan, game: Box<dyn Game>, state: State, clock: Time, synced: Time) -> Session {
        let game = match plan.origin.stage() {
            Some(stage) => Box::new(Staged::new(game, stage, clock)),
            None => game,
        };
        let live = Stepped { game, tick: clock.tick() };
        let rival = plan.rival.clone();
        let mut run = Session {
            plan,
            log: None,
            log_before_input: 0,
            rival: None,
            behind: Tape::new(live.clone()),
            live,
            state,
            clock,
            synced,
            last_input: clock,
            last_change: clock,
            latency: Latency::default(),
            fingers: Vec::with_capacity(USUAL_FINGERS),
        };
        rival.into_iter().for_each(|rival| run.race(rival));
        run
    }

    /// From now on that run is played beside this one.
    pub fn race(&mut self, past: Arc<PastRun>) {
        self.rival = Some(Rival::new(&past));
        self.plan.rival = Some(past);
        self.move_rival(&mut Vec::new());
    }

    fn move_rival(&mut self, cues: &mut Vec<Cue>) {
        let has_begun = self.game().phase() != Phase::Ready;
        if let Some(rival) = self.rival.as_mut().filter(|_| has_begun) {
            rival.keep_up(&*self.live.game, self.clock, cues);
        }
    }

    /// How far the rival has come at this moment.
    pub fn rival(&self) -> Option<Progress> {
        self.rival.as_ref().map(|rival| rival.progress(self.clock))
    }

    /// The run so far, if it can be played back.
    pub fn as_past_run(&self) -> Option<PastRun> {
        let log = self.log.as_ref()?.until(self.live.tick)?;
        Some(PastRun { start: self.plan.start.clone(), log })
    }

    pub fn game(&self) -> &dyn Game {
        &*self.live.game
    }

    pub fn state(&self) -> State {
        self.state
    }

    pub fn is_paused(&self) -> bool {
        self.state == State::Paused
    }

    /// Whether the picture is still and stays so until the player acts. No frames are needed then,
    /// so their absence is no stall.
    pub fn is_resting(&self) -> bool {
        let settled =
            self.game().phase() == Phase::Ready || self.clock - self.last_change >= SETTLING;
        self.state == State::Live && self.game().is_waiting() && settled
    }

    pub fn played(&self) -> Time {
        self.clock
    }

    /// The run's clock when it was last other than waiting for the player.
    pub fn last_change(&self) -> Time {
        self.last_change
    }

    /// The time to draw the game at.
    pub fn shown(&self) -> Time {
        match self.state {
            State::Ended { since, .. } => self.clock + OUTRO.min(self.synced - since),
            _ => self.clock,
        }
    }

    /// Where the run's recording should be mixed, as of the last `advance`.
    pub fn music(&self) -> Option<Playhead> {
        match self.state {
            State::Live => self.game().music(self.clock, Time::ZERO),
            State::Countdown { since } => {
                self.game().music(self.clock, since + COUNTDOWN - self.synced)
            }
            State::Paused | State::Ended { .. } => None,
        }
    }

    /// The host's time at which the results are due, once there is one.
    pub fn outro_end(&self) -> Option<Time> {
        match self.state {
            State::Ended { since, .. } => Some(since + OUTRO),
            _ => None,
        }
    }

    /// The run as a pause would leave it now, so a kill costs what a pause does. None once it is over.
    pub fn save(&self) -> Option<SavedRun> {
        let phase = Some(self.game().phase()).filter(|phase| !phase.is_over())?;
        let (mut copy, mut log) = (self.live.clone(), self.as_past_run().map(|past| past.log));
        if self.state == State::Live {
            for event in [Event::CountPause, Event::Interrupt] {
                copy.apply(Entry { clock: self.clock, event }, &mut Vec::new());
                log.take_if(|log| !log.push(copy.tick, event));
            }
        }
        let saved = self.plan.save(self.clock, phase == Phase::Ready, copy.game.snapshot());
        Some(SavedRun { log: log.map(|log| log.to_text()).unwrap_or_default(), ..saved })
    }

    pub fn replay(&self, now: Time) -> Replay {
        Replay::of_ending(self.behind.clone(), self.clock, now)
    }

    pub fn set_latency(&mut self, latency: Latency) {
        if !self.game().phase().is_over() && self.latency != latency {
            self.latency = latency;
            self.record(Event::Latency(latency), &mut Vec::new());
        }
    }

    pub fn advance(&mut self, now: Time, cues: &mut Vec<Cue>) {
        if now <= self.synced {
            return;
        }
        let stalled = now - self.synced > LONGEST_STALL && !self.is_resting();
        match self.state {
            State::Countdown { .. } if stalled => self.interrupt(),
            State::Countdown { since } => self.count_down(since, now, cues),
            State::Live if self.game().phase() != Phase::Playing => {}
            State::Live if stalled => self.interrupt(),
            State::Live => self.play(now - self.synced, now, cues),
            State::Ended { since, .. } if now >= since + OUTRO => self.settle(),
            State::Ended { .. } | State::Paused => {}
        }
        self.synced = now;
    }

    fn count_down(&mut self, since: Time, now: Time, cues: &mut Vec<Cue>) {
        let beats = |time: Time| (time - since).ms() / COUNTDOWN_BEAT.ms();
        if beats(now) >= COUNTDOWN_BEATS {
            self.state = State::Live;
            self.synced = since + COUNTDOWN;
            self.advance(now, cues);
        } else if beats(now) > beats(self.synced) {
            cues.push(Cue::Sound(Sound::Jingle(&jingle::COUNT)));
        }
    }

    /// Plays the `span` that ends at the host's `now`.
    fn play(&mut self, span: Time, now: Time, cues: &mut Vec<Cue>) {
        let clock = self.clock + span;
        if !self.game().is_waiting() {
            self.last_change = clock;
        }
        self.live.step_to(clock, cues);
        if self.game().phase().is_over() {
            self.clock = Time::of_tick(self.live.tick);
            self.end(now - (clock - self.clock), None, cues);
        } else {
            self.clock = clock;
        }
        self.move_rival(cues);
        if self.clock > REPLAYED {
            self.behind.skip_to(self.clock - REPLAYED, cues);
        }
    }

    fn end(&mut self, since: Time, by_finger: Option<u64>, cues: &mut Vec<Cue>) {
        let won = self.game().phase() == Phase::Won;
        // One is enough for an edge gesture. More would let a player try each of Simon's pads.
        let by_finger = by_finger.filter(|_| !won && !self.plan.loss_taken_back);
        self.state = State::Ended { since, by_finger };
        if won {
            cues.push(Cue::Sound(Sound::Jingle(&jingle::WIN)));
        } else {
            cues.extend([Cue::Sound(Sound::Jingle(&jingle::FAIL)), Cue::Haptic(Haptic::Thud)]);
        }
    }

    fn settle(&mut self) {
        if let State::Ended { by_finger, .. } = &mut self.state {
            *by_finger = None;
        }
    }

    /// `happened` is the input's own time on the host's clock, up to which the session must have
    /// been advanced.
    pub fn input(&mut self, input: Input, happened: Time, area: Rect, cues: &mut Vec<Cue>) {
        let Input::Touch(touch) = input else {
            return self.hand_over(input, happened, area, cues);
        };
        if matches!(self.state, State::Ended { by_finger, .. } if by_finger == Some(touch.id)) {
            match touch.phase {
                TouchPhase::Cancel => self.take_back(cues),
                TouchPhase::Up | TouchPhase::Down => self.settle(),
                TouchPhase::Move => {}
            }
        }
        if self.state != State::Live {
            return;
        }
        let known = self.fingers.contains(&touch.id);
        let phase = match touch.phase {
            // A thumb that came down during the countdown steers as soon as that is over.
            TouchPhase::Move if !known && self.plan.start.setup.game.steered => TouchPhase::Down,
            TouchPhase::Move | TouchPhase::Up | TouchPhase::Cancel if !known => return,
            phase => phase,
        };
        self.fingers.retain(|id| *id != touch.id);
        if matches!(phase, TouchPhase::Down | TouchPhase::Move) {
            self.fingers.push(touch.id);
        }
        self.hand_over(Input::Touch(Touch { phase, ..touch }), happened, area, cues);
    }

    fn hand_over(&mut self, input: Input, happened: Time, area: Rect, cues: &mut Vec<Cue>) {
        if self.state != State::Live {
            return;
        }
        let (now, lag) = (self.synced, LONGEST_LAG.min(self.synced - happened));
        // A log keeps whole ms, so the game is told no more.
        let at = Time::from_ms((self.clock - lag).max(self.last_input).ms());
        let phase_before = self.game().phase();
        (self.last_input, self.last_change) = (at, self.clock);
        self.log_before_input = self.log.as_ref().map_or(0, Log::len);
        self.record(Event::Input { input, at, area }, cues);
        match self.game().phase() {
            // The clock runs from the first touch's own time, as every later touch is timed.
            Phase::Playing if phase_before == Phase::Ready => self.play(lag, now, cues),
            Phase::Ready | Phase::Playing => {}
            Phase::Won => {
                self.end(now - (self.clock - at), None, cues);
                self.clock = at;
            }
            Phase::Lost => {
                let by_finger = match input {
                    Input::Touch(touch) if self.fingers.contains(&touch.id) => Some(touch.id),
                    _ => None,
                };
                self.end(now, by_finger, cues);
            }
        }
    }

    fn record(&mut self, event: Event, cues: &mut Vec<Cue>) {
        let entry = Entry { clock: self.clock, event };
        let earlier = cues.len();
        self.live.apply(entry, cues);
        for cue in &cues[earlier..] {
            if let Cue::Move(made) = *cue {
                self.write_down(Event::Move(made));
            }
        }
        self.write_down(event);
        self.behind.entries.push_back(entry);
        if self.game().phase() == Phase::Ready {
            self.behind.skip_to(self.clock, cues);
        }
    }

    fn write_down(&mut self, event: Event) {
        self.log.take_if(|log| !log.push(self.live.tick, event));
    }

    /// Goes on as if the last input, which lost the run, had never come.
    fn take_back(&mut self, cues: &mut Vec<Cue>) {
        self.behind.entries.pop_back();
        self.log.iter_mut().for_each(|log| log.truncate(self.log_before_input));
        let mut tape = self.behind.clone();
        tape.skip_to(self.clock, cues);
        self.live = tape.head;
        (self.state, self.plan.loss_taken_back) = (State::Live, true);
        cues.push(Cue::Checkpoint);
        // The system cancels every finger, and the game heard nothing of those that went first.
        self.let_go(cues);
    }

    fn let_go(&mut self, cues: &mut Vec<Cue>) {
        while let Some(id) = self.fingers.pop() {
            let input = Input::Touch(Touch { id, phase: TouchPhase::Cancel, at: Point::default() });
            let (at, area) = (self.last_input, Rect::default());
            self.record(Event::Input { input, at, area }, cues);
        }
    }

    /// The player pauses or leaves. An ended run cannot be paused: its ending stands.
    pub fn pause(&mut self) {
        if self.state == State::Live {
            self.record(Event::CountPause, &mut Vec::new());
            self.move_rival(&mut Vec::new());
        }
        self.interrupt();
    }

    /// Pauses at no cost to the player.
    fn interrupt(&mut self) {
        match self.state {
            State::Ended { .. } => return self.settle(),
            State::Live => self.record(Event::Interrupt, &mut Vec::new()),
            State::Countdown { .. } | State::Paused => {}
        }
        self.fingers.clear();
        self.last_input = self.clock;
        self.state = State::Paused;
    }

    /// For a paused run whose game offers help.
    pub fn accept_help(&mut self) {
        self.record(Event::Help, &mut Vec::new());
    }

    pub fn resume(&mut self, now: Time, cues: &mut Vec<Cue>) {
        if self.state == State::Paused {
            (self.state, self.synced) = (State::Countdown { since: now }, now);
            // A copy of a run has no room to spare, and play must not allocate.
            self.fingers.reserve(USUAL_FINGERS);
            self.behind.entries.reserve(tape::USUAL_ENTRIES);
            self.log.iter_mut().for_each(Log::reserve);
            cues.push(Cue::Sound(Sound::Jingle(&jingle::COUNT)));
        }
    }
}
