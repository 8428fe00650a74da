//! The sprites, sounds and fonts that a project has.

use crate::editor::model::keys::Kind;
use crate::formats::assets::files::Stamp;
use crate::formats::assets::listing::{self, Listing};
use crate::formats::assets::sounds;
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// What an assets folder held when it was looked at.
#[derive(Debug, Default)]
pub struct Shelf {
    pub folder: PathBuf,
    files: BTreeMap<PathBuf, Stamp>,
    listing: Listing,
    /// Each sheet and each of its animations, which are known only by reading them all.
    sprite_names: OnceCell<Vec<String>>,
}

impl Shelf {
    /// Looks at `folder`, which need not exist.
    pub fn of(folder: &Path) -> Shelf {
        let files = listing::files_under(folder);
        let listing = Listing::of(folder, files.keys());
        Shelf { folder: folder.to_owned(), files, listing, sprite_names: OnceCell::new() }
    }

    /// Whether a file has changed, come or gone since.
    pub fn is_stale(&self) -> bool {
        listing::files_under(&self.folder) != self.files
    }

    /// The project's own sheets, sounds or fonts, each with the file that says most about it.
    pub fn own(&self, kind: Kind) -> &BTreeMap<String, PathBuf> {
        static NONE: BTreeMap<String, PathBuf> = BTreeMap::new();
        match kind {
            Kind::Sprite => &self.listing.sprites,
            Kind::Sound => &self.listing.sounds,
            Kind::Font => &self.listing.fonts,
            _ => &NONE,
        }
    }

    /// The name and the file of the project's own asset `name`, in any letter case.
    pub fn find(&self, kind: Kind, name: &str) -> Option<(&String, &PathBuf)> {
        self.own(kind).iter().find(|(known, _)| known.to_lowercase() == name.to_lowercase())
    }

    /// Whether a file or a folder would clash with a new asset of this kind called `name`, which is in lower case.
    pub fn holds(&self, kind: Kind, name: &str) -> bool {
        let is_it = |known: &String| known.to_lowercase().split('/').next() == Some(name);
        let is_tileset = |file: &PathBuf| {
            let stem = file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
            stem == name && file.parent().is_some_and(|folder| folder.ends_with("tilesets"))
        };
        self.own(kind).keys().any(is_it) || kind == Kind::Tileset && self.files.keys().any(is_tileset)
    }

    /// Every name of this kind, the project's own first, and whether each is its own.
    pub fn names(&self, kind: Kind) -> Vec<(String, bool)> {
        let (own, built_in): (Vec<String>, Vec<String>) = match kind {
            Kind::Sprite => {
                let ours = listing::built_in_sprites().iter().flat_map(|(name, all)| with_animations(name, all));
                (self.sprite_names.get_or_init(|| self.read_sprite_names()).clone(), ours.collect())
            }
            Kind::Sound => {
                (self.own(kind).keys().cloned().collect(), sounds::BUILT_IN.iter().map(|&it| it.to_owned()).collect())
            }
            _ => (self.own(kind).keys().cloned().collect(), Vec::new()),
        };
        let built_in = built_in.into_iter().filter(|name| !own.iter().any(|it| it.eq_ignore_ascii_case(name)));
        own.iter().map(|name| (name.clone(), true)).chain(built_in.map(|name| (name, false))).collect()
    }

    /// Reads every sheet for the names of its animations.
    fn read_sprite_names(&self) -> Vec<String> {
        let names = |(name, file): (&String, &PathBuf)| {
            let animations = listing::read_sheet(file).map(|sheet| listing::animation_names(&sheet));
            with_animations(name, &animations.unwrap_or_default())
        };
        self.listing.sprites.iter().flat_map(names).collect()
    }
}

/// `sheet`, and `sheet/animation` for each of `animations` if there is a choice.
fn with_animations(sheet: &str, animations: &[String]) -> Vec<String> {
    let each = animations.iter().filter(|_| animations.len() > 1).map(|animation| format!("{sheet}/{animation}"));
    [sheet.to_owned()].into_iter().chain(each).collect()
}
