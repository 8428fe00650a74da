//! Making a new game.

use super::rows::as_name;
use super::{ROOM, WorldText};
use crate::base::{Error, Result};
use crate::checker::Generator;
use crate::formats::storage::write_atomically;
use crate::formats::toml::spell;
use crate::formats::worlds::writing::PREAMBLE;
use crate::game::Game;
use std::path::{Path, PathBuf};

/// A game to begin from: its name, a line about it, and its world.
pub const TEMPLATES: [(&str, &str, &str); 3] = [
    ("Village", "People, a quest and a cave", include_str!("../../../templates/worlds/village.toml")),
    ("Crypt", "A switch, a key and a boss", include_str!("../../../templates/worlds/crypt.toml")),
    ("Arena", "Waves of monsters to outlast", include_str!("../../../templates/worlds/arena.toml")),
];

/// What a new game begins as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beginning {
    EmptyRoom,
    /// One of [`TEMPLATES`].
    Template(usize),
    Dungeon {
        seed: u64,
        screens: usize,
    },
}

impl Beginning {
    /// Its world. A dungeon takes a while, since the bot has to win it.
    pub fn world(self, game: &Game) -> Result<WorldText> {
        match self {
            Beginning::EmptyRoom => {
                let mut source = WorldText::new(PREAMBLE)?;
                source.add_screen(ROOM).map(|_| source)
            }
            Beginning::Template(index) => WorldText::new(TEMPLATES[index].2),
            Beginning::Dungeon { seed, screens } => {
                WorldText::new(&Generator::new().with_seed(seed).with_screens(screens).generate(game)?)
            }
        }
    }
}

/// Writes `source` as a game called `title`, in a folder of its own in `folder`, and gives its world's file.
pub fn create(mut source: WorldText, folder: &Path, title: &str) -> Result<PathBuf> {
    let path = place(folder, title)?;
    source.set(&["game", "title"], &spell::text(title.trim()))?;
    source.set(&["game", "id"], &spell::text(&as_name(title)))?;
    write_atomically(&path, source.text().as_bytes()).map(|()| path)
}

/// The file of a new game called `title` in `folder`, unless that would go among other files.
pub fn place(folder: &Path, title: &str) -> Result<PathBuf> {
    let name = as_name(title);
    let own = folder.join(&name);
    if name.is_empty() {
        Err(Error::new("The game needs a name."))
    } else if own.exists() && !own.read_dir().is_ok_and(|mut entries| entries.next().is_none()) {
        Err(Error::new(format!("{} exists already. Choose another name, or another folder.", own.display())))
    } else {
        Ok(own.join("world.toml"))
    }
}
