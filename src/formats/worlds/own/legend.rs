//! What each character of a map stands for: the built-in tiles and the `[tiles]` table.

use super::super::Problem;
use super::source::{Fields, Source};
use super::text_map::{plain_symbol, symbols};
use super::tilesets::Tileset;
use crate::base::{Color, Error, Rect, Vec2};
use crate::draw::{Art, Flips, Layout, PictureFile, Tile, TileFrame};
use crate::formats::toml::Node;
use crate::space::Ground;
use std::collections::BTreeMap;

/// The looks of the built-in tiles. The first is the default.
pub(crate) const THEMES: [&str; 5] = ["grass", "dungeon", "cave", "sand", "house"];

/// What the names of a theme's sprites begin with, such as `tiles/grass` for `tiles/grass_floor`.
#[derive(Clone, PartialEq)]
pub(super) struct Theme(std::rc::Rc<str>);

impl Default for Theme {
    fn default() -> Self {
        Theme(format!("tiles/{}", THEMES[0]).into())
    }
}

impl Theme {
    /// A built-in one by its name, or a game's own as `SHEET/NAME`.
    pub fn read(source: &mut Source, field: Option<&Node>) -> Option<Theme> {
        match field.and_then(Node::as_text).filter(|name| name.contains('/') && name.len() <= 64) {
            Some(own) => Some(Theme(own.into())),
            None => {
                source.choice(field, "theme", &THEMES).map(|index| Theme(format!("tiles/{}", THEMES[index]).into()))
            }
        }
    }

    /// Whether its floor is the built-in grass.
    pub fn is_grass(&self) -> bool {
        &*self.0 == "tiles/grass"
    }
}

/// The index of `.` in every legend.
pub(super) const FLOOR: u32 = 0;
/// The index of `@` in every legend.
pub(super) const START: u32 = 3;

const KEYS: &[&str] = &[
    "solid",
    "water",
    "color",
    "sprite",
    "tileset",
    "tile",
    "frames",
    "ms",
    "flip_x",
    "flip_y",
    "flip_diagonal",
    "theme",
    "under",
];

/// All kinds of tile, each with an index.
pub(super) struct Legend {
    pub kinds: Vec<Kind>,
    indices: BTreeMap<String, u32>,
    /// The same for ASCII, which most maps are all of.
    ascii: [Option<u32>; 128],
}

/// What one character stands for.
#[derive(Clone, Default)]
pub(super) struct Kind {
    /// Unset, it is floor in a screen's map, and changes nothing in a further layer.
    pub ground: Option<Ground>,
    /// The kind that shows through its picture in a screen's map.
    pub under: u32,
    picture: Option<Picture>,
    color: Option<Color>,
    theme: Option<Theme>,
    flips: Flips,
}

/// A look that is not the theme's.
#[derive(Clone)]
enum Picture {
    Sprite(String),
    Tiles { file: PictureFile, frames: Vec<TileFrame> },
}

impl Legend {
    /// The built-in tiles, with those of the `[tiles]` table added or put in their place.
    pub fn read(source: &mut Source, table: Option<&Node>, tilesets: &[Tileset]) -> Legend {
        let mut legend = Legend { kinds: Vec::new(), indices: BTreeMap::new(), ascii: [None; 128] };
        for (symbol, ground) in [(".", None), ("#", Some(Ground::Wall)), ("~", Some(Ground::Water)), ("@", None)] {
            let index = legend.add(symbol);
            legend.kinds[index].ground = ground;
        }
        let mut entries: Vec<&Node> = source.entries(table).0.iter().collect();
        entries.retain(|entry| {
            let fault = match &*entry.key {
                "@" => "it is the player's start, which looks like the floor",
                key if key.trim().is_empty() => "spaces only indent a map",
                key if symbols(key).count() != 1 => "a tile's key is one character",
                _ => return true,
            };
            source.error(entry.key_at, format!("{:?} cannot be a tile: {fault}", entry.key));
            false
        });
        let indices: Vec<usize> = entries.iter().map(|entry| legend.add(&entry.key)).collect();
        for (entry, index) in entries.iter().zip(indices) {
            let fields = source.table(Some(entry), "a tile", KEYS);
            legend.kinds[index] = legend.read_kind(source, &fields, legend.kinds[index].ground, tilesets);
        }
        legend
    }

    /// The index of the kind that `symbol` stands for.
    #[inline]
    pub fn index(&self, symbol: &str) -> Option<u32> {
        match symbol.as_bytes() {
            &[byte] => self.ascii[usize::from(byte)],
            _ => self.indices.get(&plain_symbol(symbol)).copied(),
        }
    }

    /// The message for a `symbol` that stands for nothing.
    pub fn unknown(&self, symbol: &str) -> String {
        let cases = [symbol.to_uppercase(), symbol.to_lowercase()];
        let way_out = match cases.iter().find(|other| self.indices.contains_key(*other)) {
            Some(other) => format!("did you mean {other:?}?"),
            None if symbol.trim().is_empty() => "did you mean \".\", the floor?".to_owned(),
            None => {
                let known: Vec<&str> = self.indices.keys().map(String::as_str).take(40).collect();
                format!("use one of {} or add it to [tiles], as in {symbol:?} = {{ solid = true }}", known.join(" "))
            }
        };
        format!("no tile is called {symbol:?}; {way_out}")
    }

    /// The index for `symbol`, which is new unless it has one.
    fn add(&mut self, symbol: &str) -> usize {
        let symbol = plain_symbol(symbol);
        let index = self.index(&symbol).unwrap_or_else(|| {
            self.kinds.push(Kind::default());
            self.kinds.len() as u32 - 1
        });
        if let &[byte] = symbol.as_bytes() {
            self.ascii[usize::from(byte)] = Some(index);
        }
        self.indices.insert(symbol, index);
        index as usize
    }

    /// One entry of the table, whose ground is `built_in` unless it says otherwise.
    fn read_kind(&self, source: &mut Source, fields: &Fields, built_in: Option<Ground>, sets: &[Tileset]) -> Kind {
        let ground = match (source.flag(fields.get("solid")), source.flag(fields.get("water"))) {
            (_, Some(true)) => Some(Ground::Water),
            (Some(true), _) => Some(Ground::Wall),
            (Some(false), _) => Some(Ground::Floor),
            (None, Some(false)) => built_in.filter(|&ground| ground != Ground::Water),
            (None, None) => built_in,
        };
        let color = fields.get("color").and_then(|field| {
            source.expect(field, "a colour such as \"#2f6b3a\"", field.as_text().and_then(Color::from_hex))
        });
        let under = fields.get("under").and_then(|field| {
            let symbol = source.text(Some(field))?;
            self.index(symbol).or_else(|| {
                source.error(field.span.start, self.unknown(symbol));
                None
            })
        });
        let [x, y, diagonal] =
            ["flip_x", "flip_y", "flip_diagonal"].map(|key| source.flag(fields.get(key)).unwrap_or(false));
        let sprite = source.text(fields.get("sprite")).map(|name| Picture::Sprite(name.to_owned()));
        if let (Some(Picture::Sprite(name)), Some(field)) = (&sprite, fields.get("sprite"))
            && !source.reader.is_swamped()
            && let Some(fault) = source.reader.sprite_fault(name)
        {
            let error = source.located(field.span.start, Error::new(fault));
            source.reader.report(Problem { playable: true, ..Problem::error(error) });
        }
        let tiles = read_frames(source, fields, sets);
        if let (Some(field), Some(_)) = (fields.get("sprite"), &tiles) {
            source.error(field.key_at, "a tile shows either a sprite or a tile of a tileset; take one of them out");
        }
        if let Some(field) = fields.get("flip_diagonal").filter(|_| diagonal && tiles.is_none()) {
            source.error(field.key_at, "only a tile of a tileset can be flipped diagonally");
        }
        Kind {
            ground,
            under: under.filter(|&under| under != START).unwrap_or(FLOOR),
            picture: sprite.or(tiles),
            color,
            theme: Theme::read(source, fields.get("theme")),
            flips: Flips { x, y, diagonal },
        }
    }
}

/// The tile or the frames that an entry takes from a tileset. The only tileset need not be named.
fn read_frames(source: &mut Source, fields: &Fields, tilesets: &[Tileset]) -> Option<Picture> {
    let first = ["tileset", "tile", "frames", "ms"].iter().find_map(|key| fields.get(key))?;
    let mut refuse = |message: &str| {
        source.error(first.key_at, message);
        None
    };
    let tiles = match (fields.get("tile"), fields.get("frames").map(Node::elements)) {
        (Some(tile), None) => std::slice::from_ref(tile),
        (None, Some(Some(frames))) if !frames.is_empty() => frames,
        _ => return refuse("a tile of a tileset needs either tile = 12 or, to be animated, frames = [12, 13]"),
    };
    let tileset = match (fields.get("tileset"), tilesets) {
        (None, [only]) => only,
        (None, _) => return refuse("say which of the [tilesets] this tile is from, as in tileset = \"town\""),
        (named, _) => {
            let names: Vec<&str> = tilesets.iter().map(|tileset| tileset.name).collect();
            &tilesets[source.reference(named, "tileset", &names)?]
        }
    };
    let times = match fields.get("ms").map(|field| (field, field.elements())) {
        Some((field, Some(times))) => {
            let fitting = Some(times).filter(|times| times.len() == tiles.len());
            source.expect(field, "one number, or one for each frame", fitting)?.iter().collect()
        }
        Some((field, None)) => vec![field; tiles.len()],
        None => Vec::new(),
    };
    let frame = |(index, tile): (usize, &Node)| {
        let ms = source.whole(times.get(index).copied(), 1..=3_600_000).unwrap_or(100);
        Some(TileFrame { picture: 0, source: tileset.tile(source, tile)?, ms })
    };
    let frames: Vec<TileFrame> = tiles.iter().enumerate().filter_map(frame).collect();
    (!frames.is_empty()).then(|| Picture::Tiles { file: tileset.picture.clone(), frames })
}

impl Kind {
    /// Whether what lies under it may show.
    pub fn is_see_through(&self) -> bool {
        self.picture.is_some() || self.color.is_some_and(|color| color.a < 255)
    }

    /// Whether it is a wall that joins up with those beside it, unlike a tree.
    pub fn is_block(&self) -> bool {
        self.ground == Some(Ground::Wall) && self.picture.is_none()
    }

    /// Whether it is a wall whose top carries on into `other`.
    pub fn joins(&self, other: &Kind) -> bool {
        other.is_block() && self.color.is_some() == other.color.is_some()
    }

    /// The theme that it takes its look from on a screen of `theme`, unless it has a look of its own.
    pub fn theme_in<'a>(&'a self, theme: &'a Theme) -> Option<&'a Theme> {
        (self.picture.is_none() && self.color.is_none()).then(|| self.theme.as_ref().unwrap_or(theme))
    }

    /// The sprite that it shows.
    pub fn sprite(&self) -> Option<&str> {
        if let Some(Picture::Sprite(name)) = &self.picture { Some(name) } else { None }
    }

    /// Its look in `theme`, on a grid of `size`. At an `edge`, a wall shows its face and water its shore.
    pub fn tile(&self, layout: &mut Layout, theme: &Theme, size: f32, edge: bool) -> Tile {
        let theme = &self.theme.as_ref().unwrap_or(theme).0;
        let mut area = Rect::new(Vec2::ZERO, Vec2::splat(size));
        let art = match (&self.picture, self.color, self.ground.unwrap_or_default()) {
            (Some(Picture::Sprite(name)), ..) => Art::Sprite(name.clone()),
            (Some(Picture::Tiles { file, frames }), ..) => {
                let picture = layout.add_picture(file);
                let [_, _, width, height] = frames[0].source;
                let (width, height) = if self.flips.diagonal { (height, width) } else { (width, height) };
                area.size.y = size * height as f32 / width as f32;
                area.top_left.y = size - area.size.y;
                Art::Frames(frames.iter().map(|&frame| TileFrame { picture, ..frame }).collect())
            }
            (None, Some(color), Ground::Wall) => Art::Block { color, face: edge },
            (None, Some(color), _) => Art::Fill(color),
            (None, None, Ground::Wall) => Art::Variants(format!("{theme}_wall{}", if edge { "" } else { "_top" })),
            (None, None, Ground::Water) => Art::Sprite(format!("tiles/water{}", if edge { "_shore" } else { "" })),
            (None, None, Ground::Floor) => Art::Variants(format!("{theme}_floor")),
        };
        let tint = self.color.filter(|_| self.picture.is_some()).unwrap_or(Color::WHITE);
        Tile { art, area, flips: self.flips, tint }
    }
}
