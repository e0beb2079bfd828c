//! What the benchmarks need beyond the driver's commands: the app with real sound, painting and
//! threads, one step at a time; the mixer and the decoder alone; and years of records. No release promises it.

use std::io;
use std::path::Path;
use std::sync::mpsc::{channel, Receiver, Sender};
use std::thread::JoinHandle;

use nanoserde::SerJson;
use time::{Date, Duration, Month};

use super::{Driver, Host};
use crate::audio::bank::Bank;
use crate::audio::decode::Decoder;
use crate::audio::mixer;
use crate::base::event::Request;
pub use crate::base::event::TouchPhase;
use crate::base::geom::point;
use crate::base::json::Object;
use crate::base::random::Random;
use crate::base::sound::Sound;
use crate::base::time::Time;
use crate::games::{Setup, GAMES};
use crate::model::{Picked, Saved};
use crate::platform::disk::Disk;
use crate::platform::folder::Fill;
use crate::platform::hosts::options::Options;
pub use crate::platform::painter::window_conf;
use crate::platform::painter::Painter;
use crate::platform::runtime::{Bell, Executor, Launch, Runtime, Shell, Task, Written};
use crate::platform::storage::Storage;
use crate::session::{board_key, Origin};
use crate::store::{Day, Finished, Save, Standing};

/// So 100,000 runs take over five years.
const RUNS_A_DAY: u32 = 50;

/// The driver's clock without its log, whose cost is not the app's. Jobs get threads, as on a phone.
struct Unlogged(Host, Sender<JoinHandle<()>>);

impl Shell for Unlogged {
    fn request(&self, _: Request) {}

    fn wake(&self) {}

    fn write(&self, picked: &Picked, fill: Fill) -> io::Result<Written> {
        self.0.write(picked, fill)
    }

    fn today(&self) -> Date {
        self.0.today()
    }
}

impl Executor for Unlogged {
    fn now(&self) -> Time {
        self.0.now()
    }

    fn spawn(&self, task: Task) {
        self.1.send(std::thread::spawn(task.run)).ok();
    }

    fn set_alarm(&self, at: Time, bell: &Bell) {
        self.0.set_alarm(at, bell);
    }
}

/// The app on virtual time, playing to the sound device. A wrong command panics.
pub struct Rig {
    driver: Driver,
    jobs: Receiver<JoinHandle<()>>,
    painter: Option<Painter>,
    wait_ends: Time,
}

impl Rig {
    pub fn new(options: &Options) -> Rig {
        let (started, jobs) = channel();
        let driver = Driver::on(options, |launch, host| {
            let [shell, executor] =
                [(); 2].map(|()| Box::new(Unlogged(host.clone(), started.clone())));
            Runtime::start(Launch { audible: true, ..launch }, shell, executor)
        });
        Rig { driver, jobs, painter: None, wait_ends: Time::ZERO }
    }

    /// Any command of the driver, with no frame or reply after it.
    pub fn obey(&mut self, line: &str) {
        let (name, rest) = line.split_once(' ').unwrap_or((line, ""));
        self.driver.obey(name, rest).unwrap();
    }

    /// Unlike `obey`, this and `tap` allocate nothing of their own.
    pub fn touch(&mut self, finger: u64, phase: TouchPhase, [x, y]: [f32; 2]) {
        self.driver.touch(finger, phase, point(x, y));
    }

    /// It draws a frame first only if the last one did not show the node.
    pub fn tap(&mut self, node: &str) {
        if self.driver.runtime.inspect(|app| app.nodes().iter().all(|shown| shown.id != node)) {
            self.driver.draw();
        }
        self.driver.tap(node).unwrap();
    }

    pub fn begin_wait(&mut self, ms: u32) {
        self.wait_ends = self.driver.now + Time::from_ms(ms);
    }

    /// Lets the other threads finish, and moves the clock to the wait's next frame. With none left
    /// it moves to the wait's end, and returns false.
    pub fn pass_to_next_frame(&mut self) -> bool {
        self.jobs.try_iter().for_each(|job| job.join().unwrap());
        self.driver.run_jobs();
        self.driver.runtime.wait_for_storage();
        let next = self.driver.next_frame();
        self.driver.pass_to(next.min(self.wait_ends));
        next <= self.wait_ends
    }

    /// Returns whether the picture is moving.
    pub fn fill_frame(&mut self) -> bool {
        self.driver.draw()
    }

    /// Call it inside macroquad's future.
    pub fn paint(&mut self) {
        let painter = self.painter.get_or_insert_with(Painter::new);
        painter.paint(&self.driver.frame, self.driver.runtime.picture());
    }

    /// The app's part of the driver's reply, as of the last frame.
    pub fn report(&self) -> String {
        self.driver.runtime.inspect(|app| app.report(Object::default())).serialize_json()
    }
}

/// The piano, whose clips are made as they are first struck.
#[derive(Default)]
pub struct Band(Bank);

impl Band {
    /// A mixer with that many keys held down, one in four as the tune. It fills a burst at a rate.
    pub fn strike(&mut self, keys: u8) -> impl FnMut(&mut [f32], u32) {
        let (mut remote, mut mixer) = mixer::connected();
        let (ms, velocity) = (3000, 100);
        for pitch in 30..30 + keys {
            remote.send(self.0.order_now(match pitch % 4 {
                0 => Sound::note(pitch, ms, velocity),
                _ => Sound::Backing { pitch, ms, velocity, delay_ms: 0 },
            }));
        }
        move |out, rate| mixer.render(out, rate)
    }
}

/// Decodes a sound file, and does nothing with it.
pub fn decode(path: &Path) {
    let mut decoder = Decoder::open(std::fs::File::open(path).unwrap()).unwrap();
    while std::hint::black_box(decoder.next_frames().unwrap()).is_some() {}
}

/// Adds finished runs to the save in that folder. Each day opens with the daily runs, and the rest
/// are of any mode at its usual settings.
pub fn add_runs(data_dir: &Path, runs: u32) {
    let storage = Storage::new(std::sync::Arc::new(Disk(data_dir.into())));
    let found = storage.take_over();
    let (mut save, mut random) = (found.save.unwrap_or_else(|| Save::new(1)), Random::new(1));
    let modes = GAMES.iter().flat_map(|game| game.modes.iter().map(|mode| Setup::of(game, mode)));
    let setups: Vec<_> = modes.collect();
    let last_day = Date::from_calendar_date(2026, Month::December, 1).unwrap();
    for run in 0..runs {
        let date = last_day - Duration::days(((runs - 1 - run) / RUNS_A_DAY).into());
        let (setup, origin) = match GAMES.get((run % RUNS_A_DAY) as usize) {
            Some(game) => (Setup::daily(game, date), Origin::Daily(date)),
            None => (setups[random.below(setups.len() as u32) as usize], Origin::Free),
        };
        let lower_is_better = setup.mode.measure.lower_is_better();
        let splits = if lower_is_better { 50 } else { 0 };
        save.profile_mut().records.add(Finished {
            id: run,
            is_continued: false,
            is_practice: false,
            folder: 0,
            key: board_key(&setup, crate::audio::songs::DEFAULT_ID, origin, false),
            lower_is_better,
            date: Day(date),
            daily: origin.daily(),
            has_medal: origin.daily().is_some(),
            won: run % 2 == 0,
            played_ms: 30_000,
            standing: Standing { value: Some(100 + random.below(20_000)), ..Standing::default() },
            stage: None,
            splits_ms: (0..splits).map(|hit| hit * 200).collect(),
        });
    }
    assert!(matches!(storage.write_save(&save), Saved::Whole));
}
