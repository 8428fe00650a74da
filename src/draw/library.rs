//! The sprites, pictures and fonts that a canvas has read, each on first use.

use super::atlas::Atlas;
use super::character::Character;
use super::sprite::{PackedSheet, Sprite};
use super::text::Fonts;
use super::theme::Dress;
use super::{Act, Image, Name, Picture, Sheet, Translation};
use crate::base::quick_map::QuickMap;
use crate::base::{Color, Error, Result, did_you_mean};
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::Arc;

/// The built-in sheet whose animations are separate things, so that a game can replace just some.
const TILES: &str = "tiles";

/// Whose asset it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Owner {
    /// The game's own, which wins.
    Game,
    /// The framework's.
    BuiltIn,
}

/// Where a canvas gets its assets, so that drawing itself reads no file.
pub(crate) trait Source: Send {
    /// The sheet called `name`, or `None` if `owner` has none.
    fn sheet(&self, name: &str, owner: Owner) -> Option<Result<Sheet>>;
    /// The names of the game's sheets that are in the folder `name`.
    fn sheets_in(&self, name: &str) -> Vec<String>;
    /// Says that no sheet is called `name`, and where one should be put.
    fn no_such_sheet(&self, name: &str) -> Error;
    /// The picture file at `path`.
    fn picture(&self, path: &str) -> Result<Image>;
    /// The font called `name`.
    fn font(&self, name: &str) -> Result<fontdue::Font>;
    /// The picture file of the sprite called `name`, whole, or else the first frame of a sheet's animation.
    fn sprite_picture(&self, name: &str) -> Result<Image>;
    /// The tags of the languages that have a translation, in order.
    fn languages(&self) -> Vec<String>;
    /// The translation into the language `tag`.
    fn translation(&self, tag: &str) -> Result<Translation>;
    /// Whether anything that was asked for would now get another answer.
    fn changed(&self) -> bool;
}

/// Messages about assets, each given once.
#[derive(Default)]
pub(super) struct Warnings {
    waiting: Vec<String>,
    given: BTreeSet<String>,
    /// Those given before the last reload, which are not news if they are still true.
    given_before: BTreeSet<String>,
}

impl Warnings {
    /// Reports `error`, unless it has been.
    pub fn report(&mut self, error: &Error) {
        let message = error.to_string();
        if self.given.insert(message.clone()) && !self.given_before.contains(&message) {
            self.waiting.push(message);
        }
    }
}

/// What has been read so far. Failures are kept too, so that no file is tried twice.
#[derive(Default)]
struct Loaded {
    sheets: QuickMap<(String, Owner), Option<Result<Arc<PackedSheet>>>>,
    sprite_numbers: QuickMap<String, usize>,
    sprites: Vec<Sprite>,
    character_numbers: QuickMap<String, usize>,
    characters: Vec<Character>,
    /// Whether each sprite that was asked after is there.
    present: QuickMap<String, bool>,
    pictures: QuickMap<String, Vec<(Option<Color>, Picture)>>,
    placeholder: Option<Picture>,
}

/// A canvas's assets.
pub(super) struct Library {
    /// The texels of everything.
    pub atlas: Atlas,
    /// Where things come from.
    pub source: Box<dyn Source>,
    /// The fonts. Measuring text only borrows the canvas, yet may be the first to read one.
    pub fonts: Fonts,
    /// The theme and the language.
    pub dress: Dress,
    /// What went wrong.
    pub warnings: RefCell<Warnings>,
    loaded: Loaded,
    stale: bool,
}

impl Library {
    /// A library that has read nothing yet.
    pub fn new(source: Box<dyn Source>) -> Self {
        let (fonts, dress, warnings, loaded) = Default::default();
        Library { atlas: Atlas::new(), source, fonts, dress, warnings, loaded, stale: false }
    }

    /// Notes whether the files have changed.
    pub fn reload_changed(&mut self) -> bool {
        let changed = self.source.changed();
        self.stale |= changed;
        changed
    }

    /// Between frames, starts afresh if files have changed or letters of many sizes have piled up.
    pub fn tidy(&mut self) {
        if std::mem::take(&mut self.stale) || self.fonts.is_overgrown() {
            self.atlas.clear();
            (self.loaded, self.fonts, self.dress) = Default::default();
            let warnings = self.warnings.get_mut();
            warnings.given_before = std::mem::take(&mut warnings.given);
        }
    }

    /// The messages that have not been taken yet.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings.get_mut().waiting)
    }

    /// The sprite called `name`.
    #[inline]
    pub fn sprite(&mut self, name: &str) -> &Sprite {
        let number = self.loaded.sprite_numbers.get(name).copied().unwrap_or_else(|| self.add_sprite(name));
        &self.loaded.sprites[number]
    }

    /// The character called `name`.
    #[inline]
    pub fn character(&mut self, name: &str) -> &Character {
        let number = self.loaded.character_numbers.get(name).copied().unwrap_or_else(|| {
            let character = self.read_character(&name.trim().replace('\\', "/"));
            self.loaded.character_numbers.insert(name.to_owned(), self.loaded.characters.len());
            self.loaded.characters.push(character);
            self.loaded.characters.len() - 1
        });
        &self.loaded.characters[number]
    }

    /// Whether there is a sprite called `name`, if only a broken one. It gives no warning.
    pub fn has_sprite(&mut self, name: &str) -> bool {
        if let Some(&present) = self.loaded.present.get(name) {
            return present;
        }
        let tidy = name.trim().replace('\\', "/");
        let present = self.find_sprite(&tidy).is_ok() || self.sheet(&tidy, Owner::Game).is_some();
        self.loaded.present.insert(name.to_owned(), present);
        present
    }

    /// Reads the sprite called `name`, and returns its number.
    #[cold]
    fn add_sprite(&mut self, name: &str) -> usize {
        let sprite = self.find_sprite(&name.trim().replace('\\', "/")).unwrap_or_else(|error| {
            self.warnings.get_mut().report(&error);
            Sprite::missing()
        });
        if let Some(doubt) = sprite.doubt.as_ref().filter(|doubt| doubt.0.is_certain) {
            self.warnings.get_mut().report(&doubt.0.advice);
        }
        self.loaded.sprite_numbers.insert(name.to_owned(), self.loaded.sprites.len());
        self.loaded.sprites.push(sprite);
        self.loaded.sprites.len() - 1
    }

    /// Takes `name` as a sheet, or else as a sheet and its animation, split at the last slash that works.
    pub fn find_sprite(&mut self, name: &str) -> Result<Sprite> {
        if let Some((folder, file)) = name.rsplit_once('/')
            && let Some(Ok(sheet)) = self.sheet(folder, Owner::Game)
            && let Some(sprite) = sheet.is_folder.then(|| sheet.sprite(file)).flatten()
        {
            return Ok(sprite);
        }
        let splits = name.rmatch_indices('/').map(|(slash, _)| (&name[..slash], Some(&name[slash + 1..])));
        for (sheet_name, animation) in [(name, None)].into_iter().chain(splits) {
            let pick = |sheet: &PackedSheet| animation.map_or_else(|| sheet.first(), |name| sheet.sprite(name));
            let own = self.sheet(sheet_name, Owner::Game).transpose()?;
            if let Some(sprite) = own.as_deref().and_then(pick) {
                return Ok(sprite);
            }
            let built_in = self.sheet(sheet_name, Owner::BuiltIn).transpose()?;
            if let Some(sprite) = built_in.as_deref().and_then(pick) {
                // A game's own hero stays its own, even in a pose that only the built-in one has.
                return Ok(own.filter(|_| sheet_name != TILES).and_then(|own| own.first()).unwrap_or(sprite));
            }
            if let (Some(sheet), Some(animation)) = (own.or(built_in), animation) {
                let hint = did_you_mean(animation, sheet.names());
                return Err(Error::new(format!("the sprite {sheet_name:?} has no animation {animation:?}{hint}")));
            }
        }
        // A folder with a sheet for each animation shows the one that stands or walks.
        let files = self.source.sheets_in(name);
        let names = Vec::from_iter(files.iter().map(|file| Name::of(file)));
        let file = Act::Idle.pick(&names).or(Act::Walk.pick(&names)).map(|file| format!("{name}/{}", files[file]));
        let sheet = file.and_then(|file| self.sheet(&file, Owner::Game)).transpose()?;
        sheet.and_then(|sheet| sheet.first()).ok_or_else(|| self.source.no_such_sheet(name))
    }

    /// The sheet of `owner` called `name`, if there is one.
    pub fn sheet(&mut self, name: &str, owner: Owner) -> Option<Result<Arc<PackedSheet>>> {
        let pack = |sheet: Sheet| {
            // A copy of the framework's art among a game's assets is still painted in base pixels.
            let is_same = |ours: Result<Sheet>| ours.is_ok_and(|ours| ours.images == sheet.images);
            let is_built_in = owner == Owner::BuiltIn || self.source.sheet(name, Owner::BuiltIn).is_some_and(is_same);
            PackedSheet::new(sheet, is_built_in, &mut self.atlas).map_err(|error| error.in_file(name))
        };
        let read = || Some(self.source.sheet(name, owner)?.and_then(pack).map(Arc::new));
        self.loaded.sheets.entry((name.to_owned(), owner)).or_insert_with(read).clone()
    }

    /// The picture file at `path`, less any pixels of the colour `key`.
    pub fn picture(&mut self, path: &str, key: Option<Color>) -> Picture {
        let known = self.loaded.pictures.get(path).and_then(|all| all.iter().find(|(known, _)| *known == key));
        if let Some(&(_, picture)) = known {
            return picture;
        }
        let read = self.source.picture(path).and_then(|mut image| {
            key.inspect(|&key| image.erase(key));
            self.atlas.add(&image, image.whole())
        });
        let picture = read.unwrap_or_else(|error| {
            self.warnings.get_mut().report(&error.in_file(path));
            Picture::MISSING
        });
        self.loaded.pictures.entry(path.to_owned()).or_default().push((key, picture));
        picture
    }

    /// The magenta and black chequers that stand in for a missing picture.
    #[cold]
    pub fn placeholder(&mut self) -> Picture {
        *self.loaded.placeholder.get_or_insert_with(|| {
            let square = |i: u32| if (i + i / 4).is_multiple_of(2) { Color::rgb(255, 0, 255) } else { Color::BLACK };
            let image = Image::from_pixels(4, 4, (0..16).map(square));
            self.atlas.add(&image, image.whole()).unwrap_or(Picture::MISSING)
        })
    }

    /// `image`, which is in no file. One `name` always stands for one image.
    pub fn image(&mut self, name: &str, image: &Image) -> Picture {
        let add = || vec![(None, self.atlas.add(image, image.whole()).unwrap_or(Picture::MISSING))];
        // No file's path has this character.
        self.loaded.pictures.entry(format!("\0{name}")).or_insert_with(add)[0].1
    }
}
