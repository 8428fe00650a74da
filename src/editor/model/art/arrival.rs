//! Files on their way into a project: what they are, and whether they can be used.

use super::naming::name_for;
use crate::base::{Error, Result, name_words};
use crate::draw::{Act, Image, Name};
use crate::editor::model::keys::Kind;
use crate::formats::assets::{self, files, guess, listing, sounds};
use std::path::{Path, PathBuf};

/// What the files end in that can be brought in.
const EXTENSIONS: &[&str] = &["png", "aseprite", "ase", "wav", "ogg", "ttf", "otf"];
/// The most that come in at once.
const MOST: usize = 200;

/// What a file of a `kind`, or of any, ends in.
pub fn extensions_of(kind: Option<Kind>) -> &'static [&'static str] {
    match kind {
        Some(Kind::Sprite | Kind::Tileset) => &EXTENSIONS[..3],
        Some(Kind::Sound) => &EXTENSIONS[3..5],
        Some(Kind::Font) => &EXTENSIONS[5..],
        _ => EXTENSIONS,
    }
}

/// What `path` ends in, in lower case.
pub(super) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// What a file is to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A character, or anything else with frames.
    Sheet,
    Tileset,
    Picture,
    Sound,
    Music,
    Font,
}

impl Role {
    /// What its name will be the name of.
    pub fn kind(self) -> Kind {
        match self {
            Role::Sheet | Role::Picture => Kind::Sprite,
            Role::Tileset => Kind::Tileset,
            Role::Sound | Role::Music => Kind::Sound,
            Role::Font => Kind::Font,
        }
    }
}

/// A file, or a folder of strips, that has been found fit to use.
#[derive(Debug)]
pub struct Arrival {
    /// The file, its description if it has one, or the folder.
    pub source: PathBuf,
    pub name: String,
    pub role: Role,
    /// What it could be.
    pub roles: &'static [Role],
    pub picture: Option<Image>,
    /// The pictures that a description names, or that a folder holds.
    pub(super) parts: Vec<PathBuf>,
    /// How its picture seems to be cut, if that shows.
    pub(super) frame_size: Option<[u32; 2]>,
}

impl Arrival {
    /// Looks at `paths`, and into the folders among them, for assets of the kind that is `wanted` or of any.
    pub fn all(paths: &[PathBuf], wanted: Option<Kind>) -> (Vec<Arrival>, Vec<Error>) {
        let (mut arrivals, mut refusals) = (Vec::<Arrival>::new(), Vec::new());
        let mut candidates = Vec::new();
        for path in paths {
            let found = if path.is_dir() { within(path, wanted) } else { vec![path.clone()] };
            if found.is_empty() {
                refusals.push(Error::new(format!("this folder has no {}", listed(wanted))).in_file(path));
            }
            candidates.extend(found);
        }
        if candidates.len() > MOST {
            let message = format!("these are {} files, but {MOST} can come at once; choose fewer", candidates.len());
            return (arrivals, vec![Error::new(message)]);
        }
        for path in candidates {
            match Arrival::read(&path, wanted).map_err(|error| error.in_file(&path)) {
                Ok(new) => arrivals.extend(arrivals.iter().all(|old| old.source != new.source).then_some(new)),
                Err(error) => refusals.extend(refusals.iter().all(|old| *old != error).then_some(error)),
            }
        }
        let parts = Vec::from_iter(arrivals.iter().flat_map(|arrival| arrival.parts.clone()));
        arrivals.retain(|arrival| !parts.contains(&arrival.source));
        (arrivals, refusals)
    }

    /// Whether it is a sheet whose frames nothing has told or shown.
    pub fn needs_slicing(&self) -> bool {
        let is_bare = self.source.is_dir() || extension(&self.source) == "png";
        self.role == Role::Sheet && is_bare && self.frame_size.is_none()
    }

    /// A few words on what was found.
    pub fn summary(&self) -> String {
        let Some(picture) = &self.picture else { return String::new() };
        match (self.frame_size, self.role) {
            _ if self.source.is_dir() => format!("{} strips", self.parts.len()),
            _ if !self.parts.is_empty() => "described already".to_owned(),
            (Some([width, height]), Role::Sheet) => format!("frames of {width} x {height}"),
            _ => format!("{} x {} pixels", picture.width(), picture.height()),
        }
    }

    /// Reads and checks one file, or one folder of strips.
    fn read(path: &Path, wanted: Option<Kind>) -> Result<Arrival> {
        let plain = |role, roles| {
            let (source, name) = (path.to_owned(), name_for(path));
            Arrival { source, name, role, roles, picture: None, parts: Vec::new(), frame_size: None }
        };
        if path.is_dir() {
            return plain(Role::Sheet, &[Role::Sheet]).of_strips();
        }
        let ending = extension(path);
        let describes = matches!(&*ending, "toml" | "json") && matches!(wanted, None | Some(Kind::Sprite));
        match &*ending {
            _ if !extensions_of(wanted).contains(&&*ending) && !describes => {
                Err(Error::new(format!("this is not a {}; save it as one in another program", listed(wanted))))
            }
            "wav" | "ogg" => {
                let is_long = seconds(files::read(path, sounds::LARGEST)?)? > 15.0;
                Ok(plain(if is_long { Role::Music } else { Role::Sound }, &[Role::Sound, Role::Music]))
            }
            "ttf" | "otf" => listing::font_sample(&files::read(path, listing::MAX_FILE)?, "Abc 123", 32.0)
                .map(|sample| Arrival { picture: Some(sample), ..plain(Role::Font, &[Role::Font]) }),
            _ if wanted == Some(Kind::Tileset) => {
                Ok(Arrival { picture: Some(assets::read_picture(path)?), ..plain(Role::Tileset, &[Role::Tileset]) })
            }
            _ => plain(Role::Sheet, &[Role::Sheet]).of_picture(wanted),
        }
    }

    /// Reads its picture, and any description of that.
    fn of_picture(self, wanted: Option<Kind>) -> Result<Arrival> {
        let (source, mut parts) = listing::files_of_sheet(&self.source)?;
        parts.retain(|part| *part != source);
        let picture = assets::read_picture(parts.first().unwrap_or(&source))?;
        if !parts.is_empty() {
            return Ok(Arrival { source, parts, picture: Some(picture), ..self });
        }
        let is_png = extension(&source) == "png";
        let frame_size = guess::frame_size(&picture).map(|(size, _)| size).filter(|_| is_png);
        let mut words = source.iter().rev().take(2).flat_map(|part| name_words(&part.to_string_lossy()));
        let is_large = picture.width().min(picture.height()) >= 128 && frame_size.is_none() && is_png;
        let role = match words.any(|word| word.starts_with("tile")) || is_large {
            true if wanted.is_none() => Role::Tileset,
            _ if frame_size.is_some() || !is_png => Role::Sheet,
            _ => Role::Picture,
        };
        let roles: &[Role] = match (is_png, wanted) {
            (true, None) => &[Role::Sheet, Role::Tileset, Role::Picture],
            (true, Some(_)) => &[Role::Sheet, Role::Picture],
            (false, None) => &[Role::Sheet, Role::Tileset],
            (false, Some(_)) => &[Role::Sheet],
        };
        Ok(Arrival { source, role, roles, picture: Some(picture), frame_size, ..self })
    }

    /// Reads the strips in its folder. The one that walks shows best how they are cut.
    fn of_strips(self) -> Result<Arrival> {
        let parts = listing::pictures_in(&self.source);
        let mut pictures = parts.iter().map(assets::read_picture).collect::<Result<Vec<_>>>()?;
        let best = best_strip(&parts).ok_or_else(|| Error::new("this folder has no strips"))?;
        let picture = pictures.swap_remove(best);
        let frame_size = guess::frame_size(&picture).map(|(size, _)| size);
        Ok(Arrival { parts, picture: Some(picture), frame_size, ..self })
    }
}

/// Which of `pictures` walks, or else stands.
fn best_strip(pictures: &[PathBuf]) -> Option<usize> {
    let names =
        Vec::from_iter(pictures.iter().map(|it| Name::of(&it.file_stem().unwrap_or_default().to_string_lossy())));
    Act::Walk.pick(&names).or(Act::Idle.pick(&names))
}

/// The files under `folder` that may be `wanted`. A folder of strips stands for its pictures, or its description does.
fn within(folder: &Path, wanted: Option<Kind>) -> Vec<PathBuf> {
    let mut files = Vec::from_iter(listing::files_under(folder).into_keys());
    files.retain(|file| extensions_of(wanted).contains(&&*extension(file)));
    let mut found = Vec::new();
    for same in files.chunk_by(|a, b| a.parent() == b.parent() && extension(a) == extension(b)) {
        let folder = same[0].parent().unwrap_or(folder);
        let are_strips = extension(&same[0]) == "png" && matches!(wanted, None | Some(Kind::Sprite));
        match are_strips && best_strip(&listing::pictures_in(folder)).is_some() {
            true if folder.with_extension("toml").is_file() => found.push(folder.with_extension("toml")),
            true => found.push(folder.to_owned()),
            false => found.extend_from_slice(same),
        }
    }
    found
}

/// The sorts of file that are `wanted`, in words.
fn listed(wanted: Option<Kind>) -> &'static str {
    match wanted {
        Some(Kind::Sprite | Kind::Tileset) => "PNG or Aseprite picture",
        Some(Kind::Sound) => "WAV or Ogg Vorbis sound",
        Some(Kind::Font) => "TrueType or OpenType font",
        _ => "PNG or Aseprite picture, WAV or Ogg Vorbis sound, or TrueType or OpenType font",
    }
}

/// For how long the sound in `bytes` plays.
#[cfg(feature = "sound")]
fn seconds(bytes: Vec<u8>) -> Result<f32> {
    crate::platform::seconds_of_sound(bytes)
}

/// About how long the sound in `bytes` plays, by its size.
#[cfg(not(feature = "sound"))]
fn seconds(bytes: Vec<u8>) -> Result<f32> {
    match bytes.first_chunk() {
        Some(b"RIFF") => Ok(bytes.len() as f32 / 176_400.0),
        Some(b"OggS") => Ok(bytes.len() as f32 / 16_000.0),
        _ => Err(Error::new("this cannot be read as WAV or Ogg Vorbis")),
    }
}
