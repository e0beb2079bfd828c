//! What the page's program and the worker's tell each other: a transfer and its steps as JSON, and a
//! recording's chunks as bytes.

#![allow(clippy::question_mark)] // in what nanoserde 0.2 derives for an `Option`

use nanoserde::{DeJson, SerJson};

use crate::audio::mixer::Chunk;
use crate::base::event::Purpose;
use crate::base::recording::FileId;
use crate::base::words::{Message, Phrase, Value};
use crate::model::{Backup, ImportedSong, Missing, Picked, Step, Transfer};
use crate::platform::runtime::{own_picture, own_sound, Shell};
use crate::store::{BestRuns, Decoded, Enclosures, Save, SongEntry};

const PURPOSES: [Purpose; 3] = [Purpose::Song, Purpose::Restore, Purpose::Export];
/// The first number of a message of sound that is a chunk.
pub const CHUNK: u32 = 14;

#[derive(SerJson, DeJson)]
struct Order {
    purpose: usize,
    /// The name and the address of each.
    files: Vec<(String, String)>,
    save: String,
}

#[derive(SerJson, DeJson)]
enum SentStep {
    Progress(u16),
    Song(String, SongEntry, bool, Vec<SentPhrase>),
    /// The save has the picture and the sound enclosed.
    Backup(String, BestRuns, SentMissing, bool),
    Refused(String, SentPhrase),
    Exported(SentMissing, bool),
}

type SentMissing = (Vec<String>, bool, bool);

#[derive(SerJson, DeJson)]
struct SentPhrase {
    id: String,
    values: Vec<(String, SentValue)>,
}

#[derive(SerJson, DeJson)]
enum SentValue {
    Number(u64),
    Text(String),
    Phrase(SentPhrase),
}

pub fn write_order(Transfer { files, save }: &Transfer) -> String {
    let purpose = PURPOSES.iter().position(|it| *it == files[0].purpose).unwrap_or(0);
    let file = |it: &Picked| (it.name.clone(), it.address.to_string_lossy().into());
    Order { purpose, files: files.iter().map(file).collect(), save: save.encode() }.serialize_json()
}

pub fn read_order(text: &str) -> Option<Transfer> {
    let Order { purpose, files, save } = Order::deserialize_json(text).ok()?;
    let file = |(name, address): (String, String)| Picked {
        purpose: PURPOSES[purpose],
        name,
        address: address.into(),
    };
    Some(Transfer {
        files: files.into_iter().map(file).collect(),
        save: Save::decode(save.as_bytes()).ok()?.save,
    })
}

pub fn write_step(step: Step) -> String {
    let lacks = |Missing { songs, picture, sound }| (songs, picture, sound);
    let sent = match step {
        Step::Progress(thousandths) => SentStep::Progress(thousandths),
        Step::Song(ImportedSong { id, entry, was_here, remarks }) => {
            SentStep::Song(id, entry, was_here, remarks.iter().map(SentPhrase::of).collect())
        }
        Step::Backup(backup) => {
            let Backup { save, best_runs, picture, sound, missing, run_lost } = *backup;
            let (picture, sound) = (picture.map(|it| it.file), sound.map(|it| it.file));
            let save = save.encode_with(&Enclosures { picture, sound, ..Enclosures::default() });
            SentStep::Backup(save, best_runs, lacks(missing), run_lost)
        }
        Step::Refused(name, why) => SentStep::Refused(name, SentPhrase::of(&why)),
        Step::Exported(missing, is_in_place) => SentStep::Exported(lacks(missing), is_in_place),
    };
    sent.serialize_json()
}

pub fn read_step(text: &str, shell: &dyn Shell) -> Option<Step> {
    let lacks = |(songs, picture, sound)| Missing { songs, picture, sound };
    Some(match SentStep::deserialize_json(text).ok()? {
        SentStep::Progress(thousandths) => Step::Progress(thousandths),
        SentStep::Song(id, entry, was_here, remarks) => {
            let remarks = remarks.into_iter().map(SentPhrase::read).collect();
            Step::Song(ImportedSong { id, entry, was_here, remarks })
        }
        SentStep::Backup(save, best_runs, missing, run_lost) => {
            let Decoded { save, enclosures, .. } = Save::decode(save.as_bytes()).ok()?;
            let picture = enclosures.picture.and_then(own_picture);
            let sound = enclosures.sound.and_then(|file| own_sound(shell, file));
            Step::Backup(Box::new(Backup {
                save,
                best_runs,
                picture,
                sound,
                missing: lacks(missing),
                run_lost,
            }))
        }
        SentStep::Refused(name, why) => Step::Refused(name, why.read()),
        SentStep::Exported(missing, is_in_place) => Step::Exported(lacks(missing), is_in_place),
    })
}

impl SentPhrase {
    fn of(phrase: &Phrase) -> SentPhrase {
        let sent = |value: &Value| match value {
            Value::Number(number) => SentValue::Number(*number),
            Value::Text(text) => SentValue::Text(text.to_string()),
            Value::Phrase(phrase) => SentValue::Phrase(SentPhrase::of(phrase)),
        };
        let (id, values) = phrase.parts();
        SentPhrase {
            id: id.into(),
            values: values.iter().map(|(name, it)| (name.to_string(), sent(it))).collect(),
        }
    }

    /// A phrase's ids live for ever, so each leaks its few bytes.
    fn read(self) -> Phrase {
        let read = |value| match value {
            SentValue::Number(number) => Value::Number(number),
            SentValue::Text(text) => Value::Text(text.into()),
            SentValue::Phrase(phrase) => Value::Phrase(phrase.read()),
        };
        let values: Vec<_> =
            self.values.into_iter().map(|(name, it)| (&*name.leak(), read(it))).collect();
        Phrase::new(Message::new(self.id.leak()), &values)
    }
}

/// A file's id as two numbers, and back.
pub fn halves(file: FileId) -> [u32; 2] {
    [(file.0 >> 32) as u32, file.0 as u32]
}

pub fn whole(upper: u32, lower: u32) -> FileId {
    FileId::new(upper, lower.into())
}

/// As a message of sound: five numbers, and then the samples.
pub fn write_chunk(chunk: &Chunk) -> Vec<u8> {
    let [upper, lower] = halves(chunk.file);
    let head = [CHUNK, upper, lower, chunk.rate, chunk.first as u32].map(u32::to_le_bytes);
    let samples = chunk.frames.as_flattened().iter().flat_map(|sample| sample.to_le_bytes());
    head.into_iter().flatten().chain(samples).collect()
}

pub fn read_chunk([upper, lower, rate, first]: [u32; 4], samples: &[u8]) -> Chunk {
    let mut chunk =
        Chunk { first: (first as i32).into(), ..Chunk::silent(whole(upper, lower), rate, 0) };
    for (sample, bytes) in chunk.frames.as_flattened_mut().iter_mut().zip(samples.chunks_exact(2)) {
        *sample = i16::from_le_bytes([bytes[0], bytes[1]]);
    }
    chunk
}
