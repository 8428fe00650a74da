//! Reading a replay, as far as it goes.

use super::frame::{Break, Framer, take, take_number};
use super::ticks::{Check, Decoder};
use super::{About, Cause, LONGEST, MAGIC, MOST_HOURS, MOST_STEPS, Moment, VERSION, kind};
use crate::base::{Error, Result};
use crate::formats::saves::stored::StoredScreens;
use crate::formats::saves::{self, unpack};
use crate::formats::storage;
use crate::sim::Input;
use std::collections::BTreeSet;
use std::path::Path;

/// A recorded game, with what its player rewound left out.
pub(crate) struct Replay {
    /// The version of its format.
    pub version: u32,
    /// The types and fields that its hashes cover.
    pub fields: BTreeSet<u64>,
    /// What made it.
    pub about: About,
    /// Each call of `tick`, and what is known of the hash after it.
    pub steps: Vec<(Input, Check)>,
    /// In order. The first is a start, before any step.
    pub marks: Vec<Mark>,
    /// How the recording stopped.
    pub ending: Ending,
    /// Each set of screens, packed.
    screens: Vec<Vec<u8>>,
}

/// What a replay says of the game between two steps.
pub(crate) struct Mark {
    /// How many steps come before it.
    pub step: usize,
    /// Why it is there.
    pub cause: Cause,
    /// The game's hash.
    pub hash: u64,
    /// The number of its set of screens.
    pub screens: usize,
    /// Packed, since most are never needed.
    snapshot: Vec<u8>,
}

/// How a recording stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// In good order.
    Closed,
    /// The game panicked, with this message.
    Panic(String),
    /// It just stops.
    Cut,
}

impl Replay {
    /// Reads the file at `path`.
    pub(crate) fn open(path: &Path) -> Result<Replay> {
        Replay::from_bytes(&storage::read(path, LONGEST)?).map_err(|error| error.in_file(path))
    }

    /// The replay that `bytes` hold.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Replay> {
        let too_short = || Error::new("the replay is cut short before its first tick");
        if bytes.starts_with(saves::MAGIC) {
            return Err(Error::new("this is a save and not a replay; open it with `play --load`"));
        } else if bytes.is_empty() {
            return Err(Error::new("this is not a replay: it is empty"));
        } else if !bytes.starts_with(MAGIC) && !MAGIC.starts_with(bytes) {
            return Err(Error::new("this is not a replay of an adventure game"));
        }
        let mut rest = bytes;
        let (_, version) = take::<8>(&mut rest).zip(take(&mut rest)).ok_or_else(too_short)?;
        let version = u32::from_le_bytes(version);
        saves::check_version("replay", version, VERSION)?;

        let (mut framer, mut decoder) = (Framer::after(&bytes[..bytes.len() - rest.len()]), Decoder::default());
        let (about, fields, steps, marks, screens) = Default::default();
        let mut replay = Replay { version, fields, about, steps, marks, ending: Ending::Cut, screens };
        let zeros = bytes.iter().rev().take_while(|&&byte| byte == 0).count();
        while !rest.is_empty() {
            let (at, ended) = (bytes.len() - rest.len(), replay.ending != Ending::Cut);
            let damaged = |how: &str| Error::new(format!("the replay has been damaged or altered: {how} at byte {at}"));
            match framer.take(&mut rest) {
                _ if ended => return Err(damaged("there is more after its end,")),
                Ok((kind, contents)) => {
                    replay.add(kind, contents, &mut decoder).ok_or_else(|| damaged("a record makes no sense"))?
                }
                Err(Break::Cut) => break,
                // After a power cut, a file can end in zeros where its last writes should be.
                Err(Break::Damaged) if zeros > rest.len().max(1) => break,
                Err(Break::Damaged) => return Err(damaged("a checksum does not match")),
            }
            if replay.steps.len() > MOST_STEPS {
                return Err(Error::new(format!("the replay is too long: the limit is {MOST_HOURS} hours")));
            }
        }
        if replay.marks.is_empty() { Err(too_short()) } else { Ok(replay) }
    }

    /// Takes in a record, unless it makes no sense.
    fn add(&mut self, kind: u8, mut contents: &[u8], decoder: &mut Decoder) -> Option<()> {
        let begun = !self.marks.is_empty();
        match kind {
            kind::ABOUT if self.screens.is_empty() && self.about == About::default() => {
                self.about = unpack(contents).ok()?
            }
            kind::FIELDS if self.version > 1 && contents.len().is_multiple_of(8) => {
                self.fields.extend(contents.as_chunks().0.iter().copied().map(u64::from_le_bytes))
            }
            kind::SCREENS => self.screens.push(contents.to_vec()),
            kind::MARK => {
                let ([code], hash) = (take(&mut contents)?, u64::from_le_bytes(take(&mut contents)?));
                let cause = [Cause::Time, Cause::Start, Cause::Load, Cause::Edit, Cause::Change]
                    .into_iter()
                    .find(|&cause| cause as u8 == code);
                let (cause, screens) =
                    (cause.filter(|&cause| begun || cause == Cause::Start)?, self.screens.len().checked_sub(1)?);
                self.marks.push(Mark { step: self.steps.len(), cause, hash, screens, snapshot: contents.to_vec() });
            }
            kind::TICKS if begun => self.steps.extend(decoder.decode(contents)?),
            kind::REWIND => {
                let kept = take_number(&mut contents).filter(|&kept| kept <= self.steps.len() as u64)? as usize;
                self.steps.truncate(kept);
                self.marks.truncate(self.marks.partition_point(|mark| mark.step <= kept));
            }
            kind::PANIC => self.ending = Ending::Panic(String::from_utf8_lossy(contents).into_owned()),
            kind::END => self.ending = Ending::Closed,
            _ => return None,
        }
        Some(())
    }

    /// The screens of one of its marks.
    pub(crate) fn screens(&self, mark: &Mark) -> Result<StoredScreens> {
        unpack(&self.screens[mark.screens])
    }

    /// The game at one of its marks.
    pub(crate) fn moment(&self, mark: &Mark) -> Result<Moment> {
        match self.version {
            1 => unpack(&mark.snapshot).map(|snapshot| Moment { snapshot, outside: Default::default() }),
            _ => unpack(&mark.snapshot),
        }
    }
}
