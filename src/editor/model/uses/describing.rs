//! Names and their uses, in a designer's words.

use super::super::keys::Kind;
use super::super::subject::TABLES;
use super::super::{WorldText, title};
use super::{Place, Use};
use crate::content::Syntax;

/// What one of a `kind` is called.
pub fn noun(kind: Kind) -> &'static str {
    match kind {
        Kind::Type => "type",
        Kind::Item => "item",
        Kind::Drop => "drop",
        Kind::Flag => "flag",
        Kind::Tag => "tag",
        Kind::Sprite => "sprite",
        Kind::Sound => "sound",
        Kind::Font => "font",
        Kind::Screen => "screen",
        Kind::Weather => "weather",
        Kind::Thing => "thing",
        Kind::Ground => "ground",
        Kind::Effect => "effect",
        Kind::Loot => "loot table",
        Kind::Quest => "quest",
        Kind::Tileset => "tileset",
        Kind::Tile => "tile",
        Kind::Theme => "theme",
        Kind::Ability => "ability",
        Kind::Player => "player",
    }
}

impl Use {
    /// What it is in, such as `Door at 8, 0 in hall`, and how that has it, such as `when: not lever`.
    pub fn describe(&self, source: &WorldText) -> (String, String) {
        let keys = self.keys();
        let thing = self.thing().and_then(|(screen, index)| Some((screen, source.thing(screen, index)?)));
        let (who, depth) = match (thing, TABLES.iter().find(|table| table.0 == keys[0]), keys[0]) {
            (Some((screen, thing)), ..) => {
                let name = thing.property("name").and_then(|(_, name)| name.as_text()).filter(|it| !it.is_empty());
                let [column, row] = thing.at;
                (
                    format!(
                        "{} at {column}, {row} in {screen}",
                        name.map_or_else(|| title(&thing.class), str::to_owned)
                    ),
                    4,
                )
            }
            (_, Some(&(_, kind)), _) => (format!("{} {}", title(noun(kind)), keys[1]), 2),
            (.., "player") => ("The player".to_owned(), 1),
            (.., "game") => ("The game".to_owned(), 1),
            (.., "ui") => ("The theme".to_owned(), 1),
            _ => ("The world".to_owned(), 0),
        };
        let key = Vec::from_iter(keys[depth..].iter().copied().filter(|key| key.parse::<usize>().is_err()));
        let key = key.join(" ").replace('_', " ");
        let how = match &self.place {
            _ if self.is_placement() => "placed".to_owned(),
            Place::Text(within, Syntax::Condition | Syntax::Script | Syntax::Words) => {
                let text = source.root().text(&keys).unwrap_or_default();
                let start = text.get(..within.start).and_then(|before| before.rfind('\n')).map_or(0, |at| at + 1);
                format!("{key}: {}", text[start..].lines().next().unwrap_or_default().trim())
            }
            Place::Text(..) | Place::Key => key,
            Place::Default => format!("{key}, by default"),
            Place::Elsewhere if self.kind == Kind::Tile => "painted".to_owned(),
            Place::Elsewhere => format!("{key}, from its type"),
        };
        (who, how)
    }
}
