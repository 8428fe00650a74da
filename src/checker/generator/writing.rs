//! Writing screens as a world file, and remembering where each line came from.

use super::book::{Book, Named, Origin, Row};
use super::grid::COLUMNS;
use super::rooms::Screen;
use super::words::Words;
use crate::base::{Error, StableHasher, Value};
use crate::formats::toml::spell;
use std::collections::BTreeSet;

/// How the first line of a generated file begins. A hash of the other lines follows.
const SEAL: &str = "# Written by `adventure generate`, which may replace it until it is edited. Checksum: ";

/// The text of a world, line by line.
pub(super) struct Draft {
    /// Each with the place in a rooms file that it is copied from.
    lines: Vec<(String, Option<Origin>)>,
    words: Words,
    /// The names of the users' templates that are in it.
    pub users_templates: Vec<String>,
}

impl Draft {
    /// The world of `screens`, with the tables of `book`. A game with its `own_player` gets only the users' `[player]`.
    pub fn new(book: &Book, screens: &[Screen], words: Words, own_player: bool) -> Draft {
        let mut draft = Draft { lines: Vec::new(), words, users_templates: Vec::new() };
        for line in ["format = 1", "", "[rules]", "spawning = false", "defeats_to_win = 0"] {
            draft.line(line, None);
        }
        draft.keys("game", book.game.entries().iter());
        draft.keys("player", book.player.entries().iter().filter(|(_, (_, origin))| origin.is_users || !own_player));
        draft.rows("types", &book.types);
        draft.rows("items", &book.items);
        draft.tiles(book, screens);
        screens.iter().for_each(|screen| draft.screen(screen));
        draft
    }

    /// The file.
    pub fn text(&self) -> String {
        let body: String = self.lines.iter().flat_map(|(line, _)| [line, "\n"]).collect();
        format!("{}\n{body}", seal(&body))
    }

    /// Where the line of that number in the file came from.
    pub fn origin_of_line(&self, line: u32) -> Option<&Origin> {
        // The first line is the seal.
        self.lines.get((line as usize).checked_sub(2)?)?.1.as_ref()
    }

    /// An error for `cause`, which was found at that `line` of the file, with the users' part in it if they have one.
    pub fn fault(&self, line: Option<u32>, cause: &str) -> Error {
        match line.and_then(|line| self.origin_of_line(line)).filter(|origin| origin.is_users) {
            Some(origin) => origin.error(cause),
            None if self.users_templates.is_empty() => Error::new(cause),
            None => Error::new(format!("{cause}. Of your rooms, it had {}", self.users_templates.join(", "))),
        }
    }

    /// Adds one line.
    fn line(&mut self, line: impl Into<String>, origin: Option<&Origin>) {
        self.lines.push((line.into(), origin.cloned()));
    }

    /// Adds a line that gives `key` its `value`, with the blanks filled in.
    fn key(&mut self, key: &str, value: &Value, origin: &Origin) {
        self.line(format!("{} = {}", spell::key(key), spell::value(&self.words.fill(value))), Some(origin));
    }

    /// Adds a table called `name`, unless it has no `entries`.
    fn keys<'k>(&mut self, name: &str, entries: impl Iterator<Item = &'k (String, (Value, Origin))>) {
        for (index, (key, (value, origin))) in entries.enumerate() {
            if index == 0 {
                self.line("", None);
                self.line(format!("[{name}]"), Some(origin));
            }
            self.key(key, value, origin);
        }
    }

    /// Adds a table for each of `rows`, inside the table called `name`.
    fn rows(&mut self, name: &str, rows: &Named<Row>) {
        for (key, row) in rows.entries() {
            self.line("", None);
            self.line(format!("[{}]", spell::dotted(&[name, key])), Some(&row.origin));
            row.fields.iter().for_each(|(key, value)| self.key(key, value, &row.origin));
        }
    }

    /// Adds the tiles that `screens` use, and those that show through them.
    fn tiles(&mut self, book: &Book, screens: &[Screen]) {
        let (mut waiting, mut used) = (Vec::from_iter(screens.iter().flat_map(|it| it.tiles.clone())), BTreeSet::new());
        while let Some(symbol) = waiting.pop() {
            if let Some(tile) = book.legend.tiles.get(&symbol).filter(|_| used.insert(symbol)) {
                waiting.extend(tile.get("under").and_then(Value::as_text).unwrap_or("").chars());
            }
        }
        self.line("", None);
        self.line("[tiles]", None);
        for symbol in used {
            let tile = &book.legend.tiles[&symbol];
            self.key(&symbol.to_string(), &Value::Table(tile.fields.clone()), &tile.origin);
        }
    }

    /// Adds a screen.
    fn screen(&mut self, screen: &Screen) {
        self.words.set("room", &screen.name);
        self.line("", None);
        self.line(format!("# {}", screen.comment), None);
        self.line(format!("[{}]", spell::dotted(&["screens", &screen.name])), Some(screen.origin));
        self.key("theme", &Value::Text(screen.style.theme.clone()), &screen.style.origin);
        if let Some((music, origin)) = screen.music {
            self.key("music", &Value::Text(music.clone()), origin);
        }
        self.line("map = \"\"\"", None);
        for row in screen.tiles.chunks(COLUMNS as usize) {
            self.line(spell::escaped(&String::from_iter(row)), Some(screen.origin));
        }
        self.line("\"\"\"", None);
        if !screen.edges.is_empty() {
            let edges: Vec<_> = screen.edges.iter().map(|(side, to)| (side.name(), spell::text(to))).collect();
            self.line(format!("edges = {}", spell::inline(&edges)), None);
        }
        self.line("entities = [", None);
        for (at, entity) in &screen.entities {
            let mut fields = entity.fields.clone();
            fields.insert(1, ("at".to_owned(), spell::spot(*at)));
            self.line(format!("  {},", spell::value(&self.words.fill(&Value::Table(fields)))), Some(&entity.origin));
        }
        self.line("]", None);
    }
}

/// The first line of a file whose other lines are `body`.
fn seal(body: &str) -> String {
    let mut hasher = StableHasher::default();
    hasher.add_text(body);
    format!("{SEAL}{:016x}", hasher.finish())
}

/// Whether `text` is a generated file that nobody has edited.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn is_sealed(text: &str) -> bool {
    text.split_once('\n').is_some_and(|(first, body)| first == seal(body))
}
