//! A challenge as it is sent: its code, and after that the sender's name, the song's title and the run.
//!
//! These follow `MARK` as letters and digits alone, so a reader can drop whatever else a messenger puts
//! between them. They are a zlib stream with the label, and then the packed log if there is one.

use super::log::{deflate, inflate, Flaw, Log};
use crate::games::challenge::{self, Challenge, Refusal, LENGTH, PREFIX};

const MARK: &str = "RUN1";
/// A message that is longer, in bytes, is not read at all.
pub const LONGEST_MESSAGE: usize = 100_000;
/// More than a name and a title can take.
const LONGEST_LABEL: u64 = 4096;

/// Base 62, in blocks of this many bytes and letters.
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BLOCK_BYTES: usize = 14;
const BLOCK_LETTERS: usize = 19;

pub struct Invitation {
    pub challenge: Challenge,
    /// Either may be empty. Neither has a line break.
    pub name: String,
    pub song_title: String,
    /// None if no run was sent.
    pub log: Option<Result<Log, Flaw>>,
}

impl Invitation {
    /// With nothing but the challenge, it is the code alone.
    pub fn text(&self) -> String {
        let log = self.log.iter().flatten().next();
        let mut text = self.challenge.code();
        if log.is_some() || !self.name.is_empty() || !self.song_title.is_empty() {
            let label = format!("{}\n{}\n{}", u8::from(log.is_some()), self.name, self.song_title);
            let mut bytes = deflate([label.into_bytes()]);
            bytes.extend(log.map(Log::pack).unwrap_or_default());
            text.extend(["-", MARK, "-"]);
            text.extend(bytes.chunks(BLOCK_BYTES).flat_map(spell));
        }
        text
    }

    pub fn find(message: &str) -> Result<Invitation, Refusal> {
        if message.len() > LONGEST_MESSAGE {
            return Err(Refusal::TooLong);
        }
        let letters = challenge::letters(message);
        // A run belongs to the code just before it, and to no other in the message.
        let with_run = letters.to_ascii_uppercase().match_indices(MARK).find_map(|(start, _)| {
            let code = letters.get(start.checked_sub(LENGTH)?..start)?;
            Some((Challenge::find(&[PREFIX, code].concat()).ok()?, &letters[start + MARK.len()..]))
        });
        let Some((challenge, rest)) = with_run else {
            return Challenge::find(message).map(|challenge| Invitation::bare(challenge, None));
        };
        let bytes = Vec::from_iter(rest.as_bytes().chunks_exact(BLOCK_LETTERS).flat_map(read));
        let cut = || Invitation::bare(challenge, Some(Err(Flaw::Damaged)));
        Ok(Invitation::unpack(challenge, &bytes).unwrap_or_else(cut))
    }

    fn bare(challenge: Challenge, log: Option<Result<Log, Flaw>>) -> Invitation {
        Invitation { challenge, name: String::new(), song_title: String::new(), log }
    }

    fn unpack(challenge: Challenge, mut bytes: &[u8]) -> Option<Invitation> {
        let label = String::from_utf8(inflate(&mut bytes, LONGEST_LABEL)?).ok()?;
        let mut lines = label.split('\n');
        let log = (lines.next()? == "1").then(|| match challenge.is_of_earlier_rules {
            true => Err(Flaw::OtherRules),
            false => Log::unpack(bytes),
        });
        Some(Invitation {
            challenge,
            name: lines.next()?.into(),
            song_title: lines.next()?.into(),
            log,
        })
    }
}

/// The lowest digit comes first.
fn spell(block: &[u8]) -> [char; BLOCK_LETTERS] {
    let mut number = block.iter().rev().fold(0, |number, &byte| (number << 8) | u128::from(byte));
    std::array::from_fn(|_| {
        let digit = DIGITS[(number % 62) as usize];
        number /= 62;
        digit.into()
    })
}

fn read(block: &[u8]) -> [u8; BLOCK_BYTES] {
    let value = |letter| DIGITS.partition_point(|digit| digit < letter) as u128;
    let number = block.iter().rev().fold(0, |number, letter| number * 62 + value(letter));
    std::array::from_fn(|place| (number >> (8 * place)) as u8)
}
