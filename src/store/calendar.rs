//! The daily runs that were finished. Entries are only ever added or improved, and a streak is
//! worked out from them each time, so no change of clock or time zone can cost anything.
//!
//! A day counts for the streak once one of its runs has won a medal. An entry records the lack of
//! one, so every entry that was stored before there were medals counts too.

use std::collections::BTreeMap;
use std::str::Chars;
use std::sync::{Arc, OnceLock};

use nanoserde::{DeJson, DeJsonErr, DeJsonState, SerJson, SerJsonState};

use super::Day;
use crate::base::time::Date;

/// In place of a game's id, on a day that was played while the clock showed another date. Such a
/// day counts for the streak alone.
const MISDATED: &str = "";

/// By day, then by game. No day is empty.
type Days = BTreeMap<Day, BTreeMap<String, Entry>>;

/// The one part of a save that grows with the years, and few saves change it. So copies share it,
/// and what is worked out from it.
#[derive(Clone, Debug, Default)]
pub struct Calendar {
    days: Arc<Days>,
    json: Arc<OnceLock<String>>,
    streaks: Arc<OnceLock<Vec<(i32, i32)>>>,
}

impl PartialEq for Calendar {
    fn eq(&self, other: &Calendar) -> bool {
        self.days == other.days
    }
}

/// How a calendar is written: one game's results on days that follow each other.
#[derive(SerJson, DeJson)]
struct Stretch {
    game: String,
    lower_is_better: bool,
    #[nserde(default)]
    fell_short: bool,
    from: Day,
    values: Vec<Option<u32>>,
}

impl SerJson for Calendar {
    fn ser_json(&self, _: usize, state: &mut SerJsonState) {
        let json = self.json.get_or_init(|| self.stretches().serialize_json());
        state.out.push_str(json);
    }
}

impl DeJson for Calendar {
    fn de_json(state: &mut DeJsonState, input: &mut Chars) -> Result<Calendar, DeJsonErr> {
        let mut calendar = Calendar::default();
        for stretch in Vec::<Stretch>::de_json(state, input)? {
            let dates = std::iter::successors(Some(stretch.from.0), |date| date.next_day());
            for (date, value) in dates.zip(stretch.values) {
                let Stretch { lower_is_better, fell_short, .. } = stretch;
                calendar.add(
                    Day(date),
                    &stretch.game,
                    Entry { value, lower_is_better, fell_short },
                );
            }
        }
        Ok(calendar)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    /// The day's best, if any attempt had a result.
    pub value: Option<u32>,
    pub lower_is_better: bool,
    /// No attempt won a medal. It is stored so that a reset or a change of marks costs no streak.
    pub fell_short: bool,
}

impl Calendar {
    fn days_mut(&mut self) -> &mut Days {
        (self.json, self.streaks) = Default::default();
        Arc::make_mut(&mut self.days)
    }

    /// By game, then by date.
    fn stretches(&self) -> Vec<Stretch> {
        let mut by_game = BTreeMap::<&str, Vec<Stretch>>::new();
        for (day, games) in self.days.iter() {
            for (game, entry) in games {
                let stretches = by_game.entry(game).or_default();
                let goes_on = |last: &&mut Stretch| {
                    last.lower_is_better == entry.lower_is_better
                        && last.fell_short == entry.fell_short
                        && (day.0 - last.from.0).whole_days() == last.values.len() as i64
                };
                match stretches.last_mut().filter(goes_on) {
                    Some(last) => last.values.push(entry.value),
                    None => stretches.push(Stretch {
                        game: game.clone(),
                        lower_is_better: entry.lower_is_better,
                        fell_short: entry.fell_short,
                        from: *day,
                        values: vec![entry.value],
                    }),
                }
            }
        }
        by_game.into_values().flatten().collect()
    }

    pub(super) fn add(&mut self, day: Day, game: &str, new: Entry) {
        let kept = self.days_mut().entry(day).or_default().entry(game.into()).or_insert(new);
        // Two releases may give one day different modes, so the order must hold across measures too.
        let rank = |Entry { value, lower_is_better, .. }| {
            (value.is_some(), lower_is_better, value.map(|v| if lower_is_better { !v } else { v }))
        };
        let best = if rank(new) > rank(*kept) { new } else { *kept };
        *kept = Entry { fell_short: kept.fell_short && new.fell_short, ..best };
    }

    pub(super) fn merge(&mut self, other: &Calendar) {
        for (day, games) in other.days.iter() {
            for (game, entry) in games {
                self.add(*day, game, *entry);
            }
        }
    }

    /// The days stay played, since the streak belongs to every game.
    pub(super) fn forget_results(&mut self, game: &str) {
        for entry in self.days_mut().values_mut().filter_map(|games| games.get_mut(game)) {
            entry.value = None;
        }
    }

    pub fn entry(&self, date: Date, game: &str) -> Option<Entry> {
        self.days.get(&Day(date))?.get(game).copied()
    }

    pub fn games_played(&self, date: Date) -> usize {
        let games = self.days.get(&Day(date)).into_iter().flat_map(BTreeMap::keys);
        games.filter(|game| *game != MISDATED).count()
    }

    /// Whether that day counts for the streak.
    pub fn counts(&self, date: Date) -> bool {
        self.days.get(&Day(date)).is_some_and(|games| games.values().any(|it| !it.fell_short))
    }

    pub fn days_played(&self) -> u32 {
        self.days.keys().filter(|day| self.games_played(day.0) > 0).count() as u32
    }

    /// The days that the streak lacks because the clock was wrong on them. `clock_dates` has what the
    /// clock showed on each day with a medal, in the order of play. Whatever follows the last date up to
    /// today was wrong, and stands for the days after that date.
    pub fn misdated_days(&self, clock_dates: &[Day], today: Date) -> Vec<Day> {
        let past = clock_dates.iter().enumerate().filter(|(_, day)| day.0 <= today);
        let Some((place, last)) = past.max_by_key(|(_, day)| **day) else { return Vec::new() };
        let following = std::iter::successors(last.0.next_day(), |date| date.next_day());
        let played = following.take(clock_dates.len() - 1 - place).map(Day);
        played.filter(|day| day.0 < today && !self.counts(day.0)).collect()
    }

    pub fn add_misdated(&mut self, day: Day) {
        self.add(day, MISDATED, Entry { value: None, lower_is_better: false, fell_short: false });
    }

    /// The length of the streak that holds today or yesterday. After a flight west it may
    /// reach into tomorrow.
    pub fn streak(&self, today: Date) -> u32 {
        let today = today.to_julian_day();
        let alive = |&(first, last): &(i32, i32)| first <= today + 1 && last >= today - 1;
        longest(self.streaks().filter(alive))
    }

    /// Yesterday, if it alone broke a streak. A flight across the date line skips a day, so that
    /// one can still be played.
    pub fn day_to_catch_up(&self, today: Date) -> Option<Date> {
        let yesterday = today.previous_day()?;
        let before = yesterday.previous_day()?;
        (!self.counts(yesterday) && self.counts(before)).then_some(yesterday)
    }

    pub fn first_day(&self) -> Option<Date> {
        self.days.keys().next().map(|day| day.0)
    }

    pub fn longest_streak(&self) -> u32 {
        longest(self.streaks())
    }

    /// The first and last day of each streak.
    fn streaks(&self) -> impl Iterator<Item = (i32, i32)> + '_ {
        let streaks = self.streaks.get_or_init(|| {
            let counted = self.days.keys().filter(|day| self.counts(day.0));
            let days: Vec<_> = counted.map(|day| day.0.to_julian_day()).collect();
            let rows = days.chunk_by(|day, next| day + 1 == *next);
            rows.map(|row| (row[0], row[row.len() - 1])).collect()
        });
        streaks.iter().copied()
    }
}

fn longest(streaks: impl Iterator<Item = (i32, i32)>) -> u32 {
    streaks.map(|(first, last)| last.abs_diff(first) + 1).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::json;
    use crate::base::random::Random;

    #[test]
    fn a_calendar_with_gaps_and_losses_reads_back_after_every_change() {
        let (mut calendar, mut random) = (Calendar::default(), Random::new(1));
        for _ in 0..100 {
            let date = Date::from_ordinal_date(2027, 1 + random.below(40) as u16).unwrap();
            let entry = Entry {
                value: random.below(9).checked_sub(2),
                lower_is_better: random.below(8) == 0,
                fell_short: random.below(2) == 0,
            };
            calendar.add(Day(date), ["tiles", "simon"][random.below(2) as usize], entry);
            let text = calendar.serialize_json();
            let wrapped = json::parse::<BTreeMap<String, Calendar>>(&format!("{{\"c\":{text}}}"));
            assert_eq!(wrapped.unwrap()["c"], calendar);
        }
    }
}
