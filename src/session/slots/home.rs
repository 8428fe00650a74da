//! The folder that a game's slots are in, and the folders where it used to keep them.

use super::Slot;
use crate::base::{Result, hash_name};
use crate::formats::assets::{files, is_bundled};
use crate::formats::saves::{Save, file};
use crate::formats::storage::{self, Folder, folder_name};
use crate::game::{Game, UNTITLED};
use std::path::{Path, PathBuf};

/// Where a release's slots go, within the folder that all untitled games shared, when the default game needs their place.
const SET_ASIDE: &str = "shared";

/// Which of the saves in a folder are a game's.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Claim {
    All,
    /// The folder of its title: those that are not of another id, or of a world that was given to `play`.
    Titled,
    /// The first release kept other games' here too: those of that release that have its screens.
    Shared,
    /// The default game, whose own folder is such a one: also all that were written since.
    SharedAndOwn,
}

/// The folders of one game. It writes to the first, and looks in each in turn.
#[derive(Clone, Debug)]
pub(in crate::session) struct Home(Vec<(PathBuf, Claim)>);

impl Home {
    /// Just `folder`.
    pub fn at(folder: PathBuf) -> Self {
        Home(vec![(folder, Claim::All)])
    }

    /// Those of `game`: by its id, else by the path of its world or by its title.
    pub fn of(game: &Game) -> Result<Self> {
        Ok(Home::within(&Folder::Data.root()?, game))
    }

    /// The same, where `root` has the folders of all games.
    pub fn within(root: &Path, game: &Game) -> Self {
        let (by_title, shared) = (root.join(folder_name(game.title())), root.join(folder_name(UNTITLED)));
        let (is_guest, is_titled) = (game.setup.has_guest_world, by_title != shared);
        let has_id = !game.id().is_empty() && (!is_guest || game.setup.world.as_ref().is_some_and(|own| own.has_id));
        let by_id = has_id.then(|| root.join(distinct_name(game.id())));
        let by_place = (is_guest || !is_titled).then(|| place_of(game)).flatten().map(|place| by_title.join(place));
        let by_window = root.join(folder_name(game.window_title()));

        let of_title = match (is_titled, by_place.is_some(), has_id) {
            (_, true, _) => Claim::Shared,
            (_, false, true) => Claim::Titled,
            (true, false, false) => Claim::All,
            (false, false, false) => Claim::SharedAndOwn,
        };
        let mut folders = Vec::from_iter(by_id.map(|folder| (folder, Claim::All)));
        folders.extend(by_place.map(|folder| (folder, Claim::All)));
        folders.push((by_title, of_title));
        folders.push((by_window, Claim::Shared));
        folders.extend((!is_titled).then(|| (shared.join(SET_ASIDE), Claim::Shared)));
        let mut seen = std::collections::BTreeSet::new();
        folders.retain(|(folder, _)| seen.insert(folder.clone()));
        Home(folders)
    }

    /// The one that is written to.
    pub fn folder(&self) -> &Path {
        &self.0[0].0
    }

    /// The file called `name` in the first folder of the game's alone that has one.
    pub fn find(&self, name: &str) -> Option<PathBuf> {
        let is_own = |index: usize, claim: Claim| index == 0 || matches!(claim, Claim::All | Claim::Titled);
        let own = self.0.iter().enumerate().filter(|(index, (_, claim))| is_own(*index, *claim));
        own.map(|(_, (folder, _))| folder.join(name)).find(|path| storage::exists(path))
    }

    /// The files of `game` that can stand for `slot`, the best first.
    pub fn files(&self, slot: Slot, game: &Game) -> impl Iterator<Item = PathBuf> {
        self.0.iter().flat_map(move |(folder, claim)| both(folder, slot).filter(move |path| claim.covers(path, game)))
    }

    /// The file to write `slot` to. A save of another game that is in its way is first moved to where that finds it.
    pub fn make_room(&self, slot: Slot, game: &Game) -> Result<PathBuf> {
        let (folder, claim) = &self.0[0];
        for path in both(folder, slot).filter(|path| !claim.covers(path, game)) {
            let aside = folder.join(SET_ASIDE).join(path.file_name().unwrap_or_default());
            storage::rename(&path, &aside).map_err(|error| storage::unwritable(&aside, &error))?;
        }
        Ok(folder.join(slot.file_name()))
    }
}

impl Claim {
    /// Whether the file at `path` is a save of `game`.
    fn covers(self, path: &Path, game: &Game) -> bool {
        if self == Claim::All {
            return true;
        }
        let Ok(save) = file::read(path).and_then(|bytes| Save::from_bytes(&bytes)) else {
            return self == Claim::SharedAndOwn;
        };
        let is_labelled = save.label.is_some();
        if self == Claim::Titled {
            let has_our_id = ["", game.id()].contains(&save.state.game_id());
            return has_our_id && (is_labelled || save.screens.resemble(game.world(), false));
        }
        // Two programs may have the same screens, and differ in their types.
        let is_of_release =
            || save.screens.clone().resemble(game.world(), true) && game.clone().load_save(save).is_ok();
        if is_labelled { self == Claim::SharedAndOwn } else { is_of_release() }
    }
}

/// The file of `slot` in `folder` and its backup, as far as they are there.
fn both(folder: &Path, slot: Slot) -> impl Iterator<Item = PathBuf> + use<> {
    let path = folder.join(slot.file_name());
    let backup = file::backup_of(&path);
    [path, backup].into_iter().filter(|path| storage::exists(path))
}

/// `name` as that of a folder, which no other name has.
fn distinct_name(name: &str) -> String {
    let plain = folder_name(name);
    if plain == name { plain } else { format!("{plain}-{:08x}", hash_name(name) as u32) }
}

/// The folder of a game that has no name of its own, within that of its title. The default game has none.
fn place_of(game: &Game) -> Option<PathBuf> {
    let named = |kind: &str, path: &Path| {
        let stem = folder_name(&path.file_stem().unwrap_or_default().to_string_lossy());
        Path::new(kind).join(format!("{stem}-{:08x}", hash_name(&path.to_string_lossy()) as u32))
    };
    let world = game.setup.world.as_ref().map(|own| &own.path);
    // A bundle has its world inside, wherever it is run.
    let on_disk = world
        .filter(|_| game.setup.has_guest_world || !is_bundled())
        .and_then(|path| files::locate(path)?.canonicalize().ok());
    on_disk.map(|path| named("worlds", &path)).or_else(|| {
        let program = PathBuf::from(std::env::current_exe().ok()?.file_stem()?);
        let is_default_game = world.is_none() && program == Path::new(&folder_name(UNTITLED));
        (!is_default_game).then(|| Path::new("programs").join(distinct_name(&program.to_string_lossy())))
    })
}
