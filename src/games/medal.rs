//! The medals of the daily runs. A medal is worked out from a result and its day's marks, and is
//! never stored.

use super::{GameInfo, Measure, Setup};
use crate::base::time::Date;
use crate::base::words::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Medal; 3] = [Medal::Bronze, Medal::Silver, Medal::Gold];

    /// `Gold`. Its attribute `summary` stands alone: `Gold medal`.
    pub fn title(self) -> Message {
        [msg!("bronze"), msg!("silver"), msg!("gold")][self as usize]
    }
}

/// The result that each medal asks for in one daily run.
#[derive(Clone, Copy)]
pub struct MedalMarks {
    pub measure: Measure,
    marks: [u32; 3],
}

impl MedalMarks {
    pub fn of(game: &'static GameInfo, date: Date) -> MedalMarks {
        let measure = Setup::daily(game, date).mode.measure;
        MedalMarks { measure, marks: (game.daily)(date).marks }
    }

    pub fn mark(&self, medal: Medal) -> u32 {
        self.marks[medal as usize]
    }

    /// The best medal whose mark the result equals or beats.
    pub fn earned(&self, result: Option<u32>) -> Option<Medal> {
        let result = result?;
        Medal::ALL.into_iter().rfind(|&it| self.measure.compare(result, self.mark(it)).is_ge())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Daily, GAMES};

    #[test]
    fn each_medal_of_each_day_asks_for_more_than_the_one_before() {
        let dates = std::iter::successors(Some(Daily::FIRST_DAY), |date| date.next_day());
        for (date, game) in dates.take(299).flat_map(|it| GAMES.iter().map(move |game| (it, game)))
        {
            let marks = MedalMarks::of(game, date);
            let worse =
                |mark: u32| if marks.measure.lower_is_better() { mark + 1 } else { mark - 1 };
            let mut below = None;
            for medal in Medal::ALL {
                let earned = [worse(marks.mark(medal)), marks.mark(medal)];
                let earned = earned.map(|result| marks.earned(Some(result)));
                assert_eq!(earned, [below, Some(medal)], "{} on {date}", game.id);
                below = Some(medal);
            }
        }
    }
}
