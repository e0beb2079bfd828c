//! Challenge codes, such as `TC1-04G0A-...`: a whole run in 20 letters and digits.
//!
//! The code is one number in Crockford's base 32. Its last 15 bits make it a multiple of a prime,
//! which catches every single wrong character and every swap of two neighbours.

use super::{Affects, Setup, GAMES};
use crate::base::recording::without_charts;

/// The `1` numbers this layout.
pub const PREFIX: &str = "TC1";
pub const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
pub const LENGTH: usize = 20;
const GROUP: usize = 5;
/// A seed must fit in a code.
pub const SEED_BITS: u32 = 24;

/// Game, mode, revision, the tune mark, choices, song, seed, and the score to beat plus one.
const FIELD_BITS: [u32; 8] = [3, 3, 5, 1, 12, SONG_BITS, SEED_BITS, TARGET_BITS];
const SONG_BITS: u32 = 15;
const TARGET_BITS: u32 = 22;
const HIGHEST_TARGET: u32 = (1 << TARGET_BITS) - 2;
const CHECK_BITS: u32 = 15;
const CHECK_PRIME: u128 = 32_749;

#[derive(Clone, Copy)]
pub struct Challenge {
    pub setup: Setup,
    /// A `song_tag`.
    pub song: u32,
    pub seed: u32,
    pub target: Option<u32>,
    /// The mode's rules, or the tune that deals its lanes, may have changed since the code was made.
    /// `setup` is as today's rules have it.
    pub is_of_earlier_rules: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoCode,
    Mistyped,
    /// From a later release, with a game, a mode or rules that this one lacks.
    Newer,
    TooLong,
}

/// Names a song in a code. It comes from the id, so it holds when songs are added, and for an
/// imported song that both players have.
pub fn song_tag(id: &str) -> u32 {
    crc32fast::hash(without_charts(id).as_bytes()) >> (32 - SONG_BITS)
}

/// Revision 1 does not say which notes a built-in song has. So a code whose lanes follow the song is
/// known to deal today's lanes only if it carries the tune mark.
fn needs_tune_mark(setup: &Setup) -> bool {
    setup.mode.revision == 1 && setup.follows_song()
}

impl Challenge {
    pub fn code(&self) -> String {
        let Setup { game, mode, .. } = self.setup;
        let mut choices = 0;
        for (setting, choice) in self.setup.choices().filter(|(s, _)| s.affects == Affects::Records)
        {
            let index = setting.choices.iter().position(|known| known.id == choice.id);
            choices = choices * setting.choices.len() as u32 + index.unwrap_or(0) as u32;
        }
        spell([
            GAMES.iter().position(|known| known.id == game.id).unwrap_or(0) as u32,
            game.modes.iter().position(|known| known.id == mode.id).unwrap_or(0) as u32,
            self.setup.revision().into(),
            needs_tune_mark(&self.setup).into(),
            choices,
            self.song,
            self.seed,
            self.target.map_or(0, |target| target.min(HIGHEST_TARGET) + 1),
        ])
    }

    /// Whether a code with that score to beat could have been made for a run of that value.
    pub fn agrees(target: u32, value: Option<u32>) -> bool {
        value.is_some_and(|value| value.min(HIGHEST_TARGET) == target.min(HIGHEST_TARGET))
    }

    /// Finds a code anywhere in a message, whatever its case, width, spaces and dashes.
    pub fn find(message: &str) -> Result<Challenge, Refusal> {
        let message: String = message.chars().map(narrowed).collect();
        let plain = plain(&message);
        let mut codes = plain.match_indices(PREFIX);
        match codes.find_map(|(start, _)| read(&plain[start + PREFIX.len()..])) {
            Some(fields) => Challenge::from_fields(fields).ok_or(Refusal::Newer),
            None => Challenge::find_bare(&message).ok_or_else(|| {
                message.split_whitespace().find_map(near_miss).unwrap_or(Refusal::NoCode)
            }),
        }
    }

    /// A code without its prefix must fill whole words, or a long text would hold one by chance.
    fn find_bare(message: &str) -> Option<Challenge> {
        let words = message.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').map(plain);
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        (0..words.len()).find_map(|first| {
            let mut letters = String::new();
            words[first..].iter().find(|word| {
                letters.push_str(word);
                letters.len() >= LENGTH
            })?;
            Challenge::from_fields(read(&letters).filter(|_| letters.len() == LENGTH)?)
        })
    }

    fn from_fields(fields: [u32; 8]) -> Option<Challenge> {
        let [game, mode, revision, tune_mark, mut choices, song, seed, target] = fields;
        let (game, revision) = (GAMES.get(game as usize)?, revision as u8);
        let mode = game.modes.get(mode as usize)?;
        let mut setup = Setup::of(game, mode);
        for setting in mode.settings.iter().rev().filter(|s| s.affects == Affects::Records) {
            let mut known = setting.choices.iter().filter(|choice| choice.since <= revision);
            let count = known.clone().count().max(1) as u32;
            setup = setup.with(setting.id, known.nth((choices % count) as usize)?.id)?;
            choices /= count;
        }
        let (target, todays_mark) = (target.checked_sub(1), u32::from(needs_tune_mark(&setup)));
        let is_of_earlier_rules = (revision, tune_mark) < (setup.revision(), todays_mark);
        let is_known =
            is_of_earlier_rules || (revision, tune_mark) == (setup.revision(), todays_mark);
        let challenge = Challenge { setup, song, seed, target, is_of_earlier_rules };
        (is_known && revision > 0 && choices == 0).then_some(challenge)
    }
}

/// The plain form of a full-width letter, digit or sign, as East Asian keyboards type them.
fn narrowed(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((u32::from(letter) - 0xfee0) as u8),
        other => other,
    }
}

/// Only the letters and digits, in their own case.
pub fn letters(text: &str) -> String {
    text.chars().map(narrowed).filter(char::is_ascii_alphanumeric).collect()
}

/// Only the letters and digits, as the alphabet has them.
pub fn plain(text: &str) -> String {
    (text.chars().filter(char::is_ascii_alphanumeric))
        .map(|c| match c.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        })
        .collect()
}

/// What is wrong with a word that was meant as a code. Ordinary words, such as "at class", can
/// spell the prefix between them, so it counts only within one.
fn near_miss(word: &str) -> Option<Refusal> {
    let groups: Vec<_> = word.split('-').map(plain).collect();
    let whole_groups = groups.iter().filter(|group| group.len() == GROUP).count();
    let layout = groups[0].strip_prefix(&PREFIX[..2]).and_then(|number| number.parse::<u8>().ok());
    match layout {
        Some(2..) if whole_groups > 0 => Some(Refusal::Newer),
        _ if groups[0].starts_with(PREFIX) || whole_groups == LENGTH / GROUP => {
            Some(Refusal::Mistyped)
        }
        _ => None,
    }
}

fn spell(fields: [u32; 8]) -> String {
    let packed = fields.into_iter().zip(FIELD_BITS);
    let body =
        packed.fold(0u128, |all, (field, bits)| (all << bits) | u128::from(field)) << CHECK_BITS;
    let number = body.next_multiple_of(CHECK_PRIME);
    let digits = (0..LENGTH).rev().map(|place| (number >> (5 * place)) % 32);
    grouped(digits.map(|digit| ALPHABET.as_bytes()[digit as usize].into()))
}

/// A code's letters as it is written: after the prefix, in groups.
pub fn grouped(letters: impl Iterator<Item = char>) -> String {
    let mut code = String::from(PREFIX);
    for (i, letter) in letters.take(LENGTH).enumerate() {
        if i % GROUP == 0 {
            code.push('-');
        }
        code.push(letter);
    }
    code
}

fn read(digits: &str) -> Option<[u32; 8]> {
    let mut number = 0u128;
    for digit in digits.get(..LENGTH)?.chars() {
        number = number * 32 + ALPHABET.find(digit)? as u128;
    }
    let mut below = 5 * LENGTH as u32;
    (number % CHECK_PRIME == 0).then(|| {
        FIELD_BITS.map(|bits| {
            below -= bits;
            (number >> below) as u32 % (1 << bits)
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::Random;

    fn any_challenge(random: &mut Random) -> Challenge {
        let mut pick = |count: usize| random.below(count as u32) as usize;
        let game = GAMES[pick(GAMES.len())];
        let mut setup = Setup::of(game, &game.modes[pick(game.modes.len())]);
        for setting in setup.mode.settings.iter().filter(|s| s.affects == Affects::Records) {
            setup =
                setup.with(setting.id, setting.choices[pick(setting.choices.len())].id).unwrap();
        }
        Challenge {
            setup,
            song: random.below(1 << SONG_BITS),
            seed: random.below(1 << SEED_BITS),
            target: random.below(500_000).checked_sub(100_000),
            is_of_earlier_rules: false,
        }
    }

    #[test]
    fn every_run_comes_back_from_its_code_inside_a_message() {
        let random = &mut Random::new(1);
        for _ in 0..2000 {
            let sent = any_challenge(random);
            let typed = sent.code().to_lowercase().replace('-', " ").replace('0', "O");
            let found = Challenge::find(&format!("At class? «{typed}» see you ☺")).unwrap();
            assert_eq!((found.song, found.seed, found.target), (sent.song, sent.seed, sent.target));
            assert_eq!(
                (found.setup.game.id, found.setup.mode.id),
                (sent.setup.game.id, sent.setup.mode.id)
            );
            assert!(found.setup.choices().zip(sent.setup.choices()).all(|(a, b)| a.1.id == b.1.id));
        }
    }

    #[test]
    fn a_link_is_taken_as_its_code_whatever_its_address_spells() {
        let code = any_challenge(&mut Random::new(4)).code();
        for address in ["https://example.org/tc1/", "http://arctic1.example:8000/TC2/index.html"] {
            let message = format!("Beat that: <{address}#{code}>.");
            assert_eq!(Challenge::find(&message).unwrap().code(), code);
        }
    }

    #[test]
    fn any_one_wrong_or_swapped_character_is_refused() {
        let code = any_challenge(&mut Random::new(2)).code().replace('-', "").into_bytes();
        for i in PREFIX.len()..code.len() {
            let mut typos = vec![code.clone(); ALPHABET.len() + 1];
            for (typo, wrong) in typos.iter_mut().zip(ALPHABET.bytes()) {
                typo[i] = wrong;
            }
            typos[ALPHABET.len()].swap(i, (i + 1).min(code.len() - 1));
            for typo in typos.iter().filter(|typo| **typo != code) {
                let found = Challenge::find(std::str::from_utf8(typo).unwrap());
                assert_eq!(found.err(), Some(Refusal::Mistyped));
            }
        }
    }

    #[test]
    fn a_well_formed_code_of_any_content_is_played_or_refused_for_its_rules() {
        assert_eq!(Challenge::find(&spell([0, 0, 31, 0, 0, 0, 0, 0])).err(), Some(Refusal::Newer));
        let random = &mut Random::new(3);
        for _ in 0..20_000 {
            let mut fields = FIELD_BITS.map(|bits| random.below(1 << bits) >> random.below(bits));
            fields[2] = 1 + random.below(2);
            match Challenge::find(&spell(fields)) {
                Ok(found) => assert!(found.is_of_earlier_rules || found.code() == spell(fields)),
                Err(refusal) => assert_eq!(refusal, Refusal::Newer),
            }
        }
    }
}
