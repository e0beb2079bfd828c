//! A run in words and figures: around the board while it lasts, and on the results screen.

use std::cmp::Ordering;

use super::course::Goal;
use super::figures;
use super::hearts::HEARTS;
use super::rules::{Attempt, End, Mistake};
use super::timing::{IN_TIME, THIRD_STAR};
use super::units::ROW_A_SECOND;
use super::view::CHEER;
use crate::base::text::{clock, short_title, text, Text};
use crate::base::time::Time;
use crate::base::words::Words;
use crate::draw::Icon;
use crate::games::{Histogram, Hud, Marks, Outcome, Stat, Trouble, View};

/// The first tap is always on its beat, so a few say nothing about the player.
const FEWEST_FOR_A_HISTOGRAM: u32 = 3;

/// `awarded` is when the newest star or crown came.
pub fn hud(run: &Attempt, awarded: Option<Time>, view: &View) -> Hud {
    let words = view.words;
    let (now, score) = (run.race_clock(view.now), &run.score);
    let best = view.best.filter(|best| !best.splits_ms.is_empty() && !run.course.practice);
    let best_splits_ms = best.map(|best| best.splits_ms);
    let best_hits =
        best_splits_ms.map(|splits| splits.partition_point(|&ms| ms <= now.ms()) as u32);
    let share = |part: u32, whole: u32| (part as f32 / whole.max(1) as f32).min(1.0);
    let settled = run.strip.settled();
    let mut hud = Hud {
        score: words.number(run.count()),
        progress: 0.0,
        pace: None,
        status: clock(now.ms()),
        detail: Text::new(),
        hearts: run.hearts().map(|left| (left, HEARTS)),
        marks: None,
        tokens: None,
    };
    match run.course.goal {
        Goal::Blocks(count) => {
            hud.progress = share(settled, count);
            hud.pace = best_hits.map(|hits| share(hits, count));
            hud.status = words.seconds(now.ms());
            hud.detail = match best_splits_ms.and_then(|best| time_lead_ms(run, best, now)) {
                Some(ms) => {
                    lead(words, ms / 10, |hundredths| words.seconds(hundredths.saturating_mul(10)))
                }
                None => tr!(words, "tiles-to-go", count = count - settled),
            };
        }
        Goal::Time(limit) => {
            hud.progress = now.part_of(limit);
            hud.status = words.seconds((limit - now).ms());
            hud.detail = tr!(words, "tiles-points", count = score.points);
            if let Some((best, hits)) = best.zip(best_hits).filter(|_| run.has_begun()) {
                let whole = best.value.max(score.hits);
                (hud.progress, hud.pace) = (share(score.hits, whole), Some(share(hits, whole)));
                hud.detail =
                    lead(words, i64::from(score.hits) - i64::from(hits), |by| words.number(by));
            } else if best.is_some() {
                hud.pace = Some(0.0);
            }
        }
        Goal::Endless { top_speed } => {
            hud.progress =
                (run.speed - run.course.speed) as f32 / (top_speed - run.course.speed) as f32;
            // In tenths, so that the figure does not flicker.
            let tenths = (run.speed * 10 / ROW_A_SECOND) as u32;
            hud.detail = tr!(words, "tiles-rows-a-second", speed = words.decimal(tenths * 10));
        }
        Goal::Song { laps } => {
            hud.progress = share(settled, run.course.blocks().unwrap_or(0));
            hud.detail = match run.course.is_encore() {
                true => tr!(words, "tiles-lap", lap = run.lap() + 1, percent = laps[run.lap()]),
                false => short_title(words.song_title(&run.course.song)),
            };
            let landing = awarded.filter(|_| !view.reduce_motion);
            hud.marks = run.stars().or(run.crowns()).map(|earned| Marks {
                icon: if run.course.is_encore() { Icon::Crown } else { Icon::Star },
                earned,
                landed: landing.map_or(1.0, |at| (view.now - at).part_of(CHEER)),
            });
        }
    }
    if run.course.practice {
        hud.detail = tr!(words, "tiles-mistakes", count = score.mistakes);
    } else if score.suspended > 0 {
        hud.detail = text(tr!(words, "tiles-no-points"));
    }
    hud
}

/// How much sooner than the best run this one made its last hit. The lead shrinks while the next
/// is overdue. The first hit starts both clocks, so it tells nothing.
fn time_lead_ms(run: &Attempt, best_ms: &[u32], now: Time) -> Option<i64> {
    let last = run.splits_ms().len().checked_sub(1).filter(|&last| last > 0)?;
    let at_last = i64::from(*best_ms.get(last)?) - i64::from(run.splits_ms[last]);
    let by_next = best_ms.get(last + 1).map(|&ms| i64::from(ms) - i64::from(now.ms()));
    Some(at_last.min(by_next.unwrap_or(at_last)))
}

fn lead(words: &Words, by: i64, amount: impl Fn(u32) -> Text) -> Text {
    let amount = amount(by.unsigned_abs() as u32);
    match by.cmp(&0) {
        Ordering::Greater => tr!(words, "ahead", margin = amount),
        Ordering::Less => tr!(words, "behind", margin = amount),
        Ordering::Equal => text(tr!(words, "tiles-on-pace")),
    }
}

pub fn outcome(run: &Attempt, words: &Words) -> Outcome {
    let (score, course) = (&run.score, &run.course);
    let is_finished = matches!(run.end, Some((End::Finished, _)));
    let ms = run.race_clock(run.now()).ms();
    let value = match course.goal {
        Goal::Blocks(_) => is_finished.then_some(ms / 10 * 10),
        Goal::Time(_) => Some(score.hits),
        Goal::Endless { .. } | Goal::Song { .. } => Some(score.points),
    };
    let (stat, slips_ms) = (|value, label| Stat { value, label }, run.marks.in_order_ms());
    Outcome {
        value,
        unranked: run.pauses.are_too_many().then_some(tr!(words, "tiles-too-many-pauses")),
        title: course.practice.then(|| text(tr!(words, "tiles-practice-over"))),
        headline: tr!(
            words,
            "tiles-part-done",
            done = score.hits,
            all = course.blocks().unwrap_or(0)
        ),
        reason: reason(run, words),
        stats: [
            stat(
                words.decimal(figures::rate(score.hits, ms, 100)),
                tr!(words, "tiles-tap-rate").into(),
            ),
            stat(words.number(score.best_combo), tr!(words, "tiles-best-combo").into()),
            match course.is_race() {
                true => stat(
                    words.number(score.points),
                    tr!(words, "tiles-points-label", count = score.points),
                ),
                false => stat(
                    words.number(score.hits),
                    tr!(words, "tiles-blocks-label", count = score.hits),
                ),
            },
        ],
        stars: run.stars(),
        crowns: run.crowns(),
        badge: run.badge(),
        histogram: (run.timing.taps() >= FEWEST_FOR_A_HISTOGRAM).then(|| Histogram {
            // Only over the whole song is a percentage the one that stars and goals ask for.
            title: match is_finished {
                true => tr!(words, "tiles-in-time", count = run.timing.accuracy()),
                false => {
                    let (count, all) = (run.timing.in_time(), run.timing.blocks());
                    tr!(words, "tiles-so-many-in-time", count = count, all = all)
                }
            },
            bins: run.timing.bins,
            good: IN_TIME,
            steady_ms: run.timing.steady_ms(),
            ends: [msg!("tiles-early"), msg!("tiles-on-the-beat"), msg!("tiles-late")]
                .map(|end| words.get(end)),
        }),
        trouble: (course.is_song() && !slips_ms.is_empty()).then(|| Trouble {
            blocks_ms: course.arrangement.times_ms(),
            slips_ms,
            was_fatal: matches!(run.end, Some((End::Lost(_), _))),
        }),
        sequel: course
            .encore
            .filter(|_| run.stars() == Some(3))
            .map(|setup| (tr!(words, "tiles-encore"), setup)),
        splits_ms: run.splits_ms().to_vec(),
    }
}

fn reason(run: &Attempt, words: &Words) -> Text {
    let (mistakes, added_ms) = (run.score.mistakes, run.pauses.added_ms);
    match (run.end.map(|(end, _)| end), run.course.goal) {
        (Some(End::Lost(Mistake::Blank(_))), _) => text(tr!(words, "tiles-tapped-blank")),
        (Some(End::Lost(Mistake::Missed(_))), _) => text(tr!(words, "tiles-missed-block")),
        _ if run.stars().is_some_and(|stars| stars < 3) => {
            tr!(words, "tiles-third-star-needs", percent = THIRD_STAR)
        }
        _ if mistakes > 0 => tr!(words, "tiles-practised", count = mistakes),
        _ if added_ms >= 10 => tr!(words, "tiles-pauses-cost", time = words.seconds(added_ms)),
        _ if run.course.is_encore() => text(tr!(words, "tiles-encore-played")),
        (_, Goal::Time(_)) => text(tr!(words, "tiles-time-up")),
        (_, Goal::Song { .. }) => text(tr!(words, "tiles-song-played")),
        _ => text(tr!(words, "tiles-all-tapped")),
    }
}
