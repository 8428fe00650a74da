//! Reading a rooms file into the book.

use super::legend::characters;
use super::source::{Source, one_or_more};
use super::{Book, Boss, Kind, Legend, MOST_DANGER, Named, Part, Style, Template, Tool};
use crate::base::{Error, Result};
use crate::formats::toml::{Document, Node};
use std::path::Path;

/// The newest version of the format.
const FORMAT: u32 = 1;

/// The keys at the top of a file.
const KEYS: [&str; 17] = [
    "format",
    "replaces",
    "rooms",
    "tiles",
    "things",
    "styles",
    "tools",
    "monsters",
    "bosses",
    "treasures",
    "parts",
    "music",
    "words",
    "game",
    "player",
    "types",
    "items",
];

impl Book {
    /// Adds what `text`, the file at `path`, says. After an error the book is half changed.
    pub fn read(&mut self, path: &Path, text: &str, is_users: bool) -> Result<()> {
        let source = Document::parse(text).map(|document| Source { document, file: path.into(), is_users });
        source.and_then(|source| self.read_tables(&source)).map_err(|error| error.in_file(path))
    }

    /// Reads each table after those that it may name.
    fn read_tables(&mut self, source: &Source) -> Result<()> {
        check_format(&source.document)?;
        let [
            _,
            replaces,
            rooms,
            tiles,
            things,
            styles,
            tools,
            monsters,
            bosses,
            treasures,
            parts,
            music,
            words,
            game,
            player,
            types,
            items,
        ] = source.fields(source.document.root(), "a rooms file", KEYS)?;
        one_or_more(replaces).iter().try_for_each(|table| self.empty(source, table))?;
        self.legend.read(source, tiles, things)?;
        let origin = |node: &Node| source.origin(node.span.start);
        add(source, styles, &mut self.styles, |it| read_style(source, it, &self.legend))?;
        add(source, tools, &mut self.tools, |it| read_tool(source, it))?;
        add(source, bosses, &mut self.bosses, |it| read_boss(source, it))?;
        add(source, treasures, &mut self.treasures, |it| source.thing(it))?;
        add(source, monsters, &mut self.monsters, |it| {
            let danger = source.document.whole(it, "a monster's danger", 1..=MOST_DANGER as u32)?;
            Ok((danger as usize, origin(it)))
        })?;
        add(source, parts, &mut self.parts, |it| {
            source.choice(&it.key, it.key_at, "part", &Part::NAMES).and_then(|_| source.thing(it))
        })?;
        add(source, music, &mut self.music, |it| {
            source.choice(&it.key, it.key_at, "kind of room", &Kind::NAMES)?;
            Ok((source.text(it)?.to_owned(), origin(it)))
        })?;
        add(source, words, &mut self.words, |it| {
            let words = Some(source.texts(Some(it))?).filter(|words| !words.is_empty());
            words.ok_or_else(|| source.error(it, format!("{:?} must have at least one text", it.key)))
        })?;
        add(source, game, &mut self.game, |it| Ok((it.value(), origin(it))))?;
        add(source, player, &mut self.player, |it| Ok((it.value(), origin(it))))?;
        add(source, types, &mut self.types, |it| source.row(it))?;
        add(source, items, &mut self.items, |it| source.row(it))?;
        for table in source.named(rooms)? {
            let room = Template::read(source, table, self)?;
            self.rooms.put(&table.key, room);
        }
        match replaces.filter(|_| self.styles.entries().is_empty() || self.bosses.entries().is_empty()) {
            Some(replaces) => Err(source.error(replaces, "a dungeon needs at least one style and one boss")),
            None => Ok(()),
        }
    }

    /// Forgets what earlier files had in the table that `name` names.
    fn empty(&mut self, source: &Source, name: &Node) -> Result<()> {
        const TABLES: [&str; 6] = ["rooms", "styles", "tools", "monsters", "bosses", "treasures"];
        match TABLES[source.chosen(name, "table to replace", &TABLES)?] {
            "rooms" => self.rooms = Named::default(),
            "styles" => self.styles = Named::default(),
            "tools" => self.tools = Named::default(),
            "monsters" => self.monsters = Named::default(),
            "bosses" => self.bosses = Named::default(),
            _ => self.treasures = Named::default(),
        }
        Ok(())
    }
}

/// Refuses a file with no version, or with one from a later release.
fn check_format(document: &Document) -> Result<()> {
    match document.format()? {
        None => Err(Error::new(format!("a rooms file begins with the line: format = {FORMAT}")).at(1, 1)),
        Some((format, at)) if format > FORMAT => {
            Err(document
                .error(at, format!("this is format {format}, and this release reads {FORMAT}; use a newer one")))
        }
        Some(_) => Ok(()),
    }
}

/// Puts each entry of `table` into `named`, as `read` understands it.
fn add<T>(
    source: &Source,
    table: Option<&Node>,
    named: &mut Named<T>,
    read: impl Fn(&Node) -> Result<T>,
) -> Result<()> {
    source.named(table)?.iter().try_for_each(|entry| read(entry).map(|value| named.put(&entry.key, value)))
}

/// A table of `[styles]`.
fn read_style(source: &Source, table: &Node, legend: &Legend) -> Result<Style> {
    let keys = ["theme", "depth", "places", "swap", "litter", "wall"];
    let [theme, depth, places, swap, litter, wall] = source.fields(table, "a style", keys)?;
    // A style changes how a room looks, and never where the player can walk.
    let alike = |node: &Node, symbols: Vec<char>, blocks: bool| {
        if symbols.iter().any(|&symbol| legend.blocks(symbol) != blocks) {
            let rule = if blocks { "must all be solid or water" } else { "must not be solid or water" };
            return Err(source.error(node, format!("the symbols of {:?} {rule}, like what they replace", node.key)));
        }
        Ok(symbols)
    };
    let tiles = |node: Option<&Node>, blocks| {
        node.map_or(Ok(Vec::new()), |it| alike(it, legend.tiles_in(source, node)?, blocks))
    };
    let read_swap = |entry: &Node| {
        let [typed] = characters(&entry.key).collect::<Vec<_>>()[..] else {
            return Err(source.document.error(entry.key_at, "a key of \"swap\" is one symbol"));
        };
        let symbol = legend.find(source, typed, entry.key_at)?;
        Ok((symbol, alike(entry, legend.symbols_in(source, entry)?, legend.blocks(symbol))?))
    };
    let theme = source.required(table, theme, "theme = \"cave\"")?;
    Ok(Style {
        theme: source.text(theme)?.to_owned(),
        depth: depth.map_or(Ok(0), |depth| source.document.whole(depth, "\"depth\"", 0..=100))?,
        places: source.texts(places)?,
        swap: source.entries(swap)?.iter().map(read_swap).collect::<Result<_>>()?,
        litter: tiles(litter, false)?,
        wall: tiles(wall, true)?,
        origin: source.origin(theme.span.start),
    })
}

/// A table of `[tools]`.
fn read_tool(source: &Source, table: &Node) -> Result<Tool> {
    let [chest, refill, barrier] = source.fields(table, "a tool", ["chest", "refill", "barrier"])?;
    Ok(Tool {
        chest: source.thing(source.required(table, chest, "chest = { type = \"chest\", item = \"wand\" }")?)?,
        refill: refill.map(|thing| source.thing(thing)).transpose()?,
        barrier: barrier.map(|thing| source.thing(thing)).transpose()?,
    })
}

/// A table of `[bosses]`.
fn read_boss(source: &Source, table: &Node) -> Result<Boss> {
    let [name, hint, monster] = source.fields(table, "a boss", ["name", "hint", "monster"])?;
    Ok(Boss {
        name: name.map_or(Ok(table.key.as_str()), |name| source.text(name))?.to_owned(),
        hint: hint.map_or(Ok(""), |hint| source.text(hint))?.to_owned(),
        monster: source.thing(source.required(table, monster, "monster = { type = \"brute\", health = 150 }")?)?,
    })
}
