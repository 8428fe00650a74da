//! One entry of `[tiles]`: what it is made of, what it looks like and how it stands.

use super::super::Problem;
use super::autotile;
use super::cuts::Cut;
use super::grounds;
use super::legend::{FLOOR, Legend, START, Theme};
use super::source::{Fields, Source};
use super::text_map::symbols;
use super::tilesets::Tileset;
use crate::base::{Color, Error, Rect, Value, Vec2};
use crate::codec::fields;
use crate::content::{Condition, GroundRow};
use crate::draw::{Art, Flips, Layout, Light, Prop, Tile, TileFrame, sprite_area};
use crate::formats::toml::Node;
use crate::space::Ground;

/// The keys of an entry.
#[rustfmt::skip]
pub(super) const KEYS: &[&str] = &[
    "solid", "water", "color", "sprite", "tileset", "tile", "frames", "ms", "flip_x", "flip_y", "flip_diagonal", "theme",
    "under", "variants", "weight", "terrain", "inner", "joins", "size", "footprint", "offset", "ysort", "shadow", "fades",
    "light", "blocks_light", "class", "properties", "ground", "ledge", "when",
];

/// The most tiles along a side of a prop or its footprint.
const LONGEST_PROP: u32 = 64;

/// What one character stands for.
#[derive(Clone, Default)]
pub(super) struct Kind {
    /// Unset, it is floor in a screen's map, and changes nothing in a further layer.
    pub ground: Option<Ground>,
    /// The kind that shows through its picture in a screen's map.
    pub under: u32,
    /// Whether that is the terrain round it, where there is one.
    pub blends_in: bool,
    /// The other kinds that it runs up to with no edge, if it is a terrain.
    pub joins: Vec<u32>,
    /// What it makes solid, in tiles from the top left of its cell.
    pub footprint: Option<Rect>,
    pub light: Option<Light>,
    /// Whether it casts shadows, where that is not just whether it is solid.
    pub blocks_light: Option<bool>,
    /// The name of its row of `[grounds]`, or an empty text.
    pub row: String,
    /// It is there only while this holds, and else the kind `under` it is.
    pub when: Condition,
    /// These two are for a game to ask.
    pub class: String,
    pub properties: Vec<(String, Value)>,
    picture: Option<Picture>,
    color: Option<Color>,
    theme: Option<Theme>,
    flips: Flips,
    /// Its columns and rows of tiles, if it has a `size`.
    size: Option<[u32; 2]>,
    /// How far its picture and footprint are moved, in tiles.
    offset: Vec2,
    stance: Option<Stance>,
}

/// A look that is not the theme's.
#[derive(Clone)]
enum Picture {
    /// With the size of its frames.
    Sprite(String, Vec2),
    Tiles(Cut),
    /// That of its ground, which fills the tile.
    OfGround(String),
}

/// What a kind has that is sorted with the bodies.
#[derive(Clone, Copy)]
struct Stance {
    /// In tiles. Unset, it has the size that suits the picture.
    shadow: Option<Vec2>,
    fades: bool,
}

impl Kind {
    /// One that is just `ground`.
    pub fn plain(ground: Option<Ground>) -> Kind {
        Kind { ground, ..Kind::default() }
    }

    /// The entry with `fields`, whose ground is `built_in` unless it says otherwise.
    pub fn read(
        source: &mut Source,
        fields: &Fields,
        built_in: Option<Ground>,
        legend: &Legend,
        sets: &[Tileset],
    ) -> Kind {
        let row = grounds::read_name(source, fields);
        let ground = match (source.flag(fields.get("solid")), source.flag(fields.get("water"))) {
            // Its row says whom it stops.
            (None | Some(false), _) if !row.is_empty() => Some(Ground::Floor),
            (_, Some(true)) => Some(Ground::Water),
            (Some(true), _) => Some(Ground::Wall),
            (Some(false), _) => Some(Ground::Floor),
            (None, Some(false)) => built_in.filter(|&ground| ground != Ground::Water),
            (None, None) => built_in,
        };
        let color = source.color(fields.get("color"));
        let under = fields.get("under").and_then(|field| {
            let symbol = source.text(Some(field))?;
            legend.named(source, field, symbol)
        });
        let [x, y, diagonal] =
            ["flip_x", "flip_y", "flip_diagonal"].map(|key| source.flag(fields.get(key)).unwrap_or(false));
        let size = source.size(fields.get("size"), 1..=LONGEST_PROP);
        let sprite = read_sprite(source, fields.get("sprite"));
        let tiles = Cut::read(source, fields, sets, size.unwrap_or([1, 1])).map(Picture::Tiles);
        if let (Some(field), Some(_)) = (fields.get("sprite"), &tiles) {
            source.error(field.key_at, "a tile shows either a sprite or a tile of a tileset; take one of them out");
        }
        if let Some(field) = fields.get("flip_diagonal").filter(|_| diagonal && tiles.is_none()) {
            source.error(field.key_at, "only a tile of a tileset can be flipped diagonally");
        }
        let joins = fields.get("joins").map(|field| {
            let listed = source.texts(Some(field)).unwrap_or_default().into_iter().flat_map(symbols);
            listed
                .filter(|(_, it)| !it.trim().is_empty())
                .filter_map(|(_, it)| legend.named(source, field, it))
                .collect()
        });
        let has_look = color.is_some() || fields.get("theme").is_some();
        let of_ground = source.reader.catalog().row::<GroundRow>(&row).map(|row| row.sprite.clone());
        let of_ground = of_ground.filter(|sprite| !sprite.is_empty() && !has_look).map(Picture::OfGround);
        let reach = LONGEST_PROP as f32;
        let offset = source.pair(fields.get("offset"), -reach..=reach).unwrap_or_default();
        let mut kind = Kind {
            ground,
            under: under.filter(|&under| under != START).unwrap_or(FLOOR),
            blends_in: size.is_some() && under.is_none(),
            joins: joins.unwrap_or_default(),
            footprint: source.size(fields.get("footprint"), 0..=LONGEST_PROP).map(|size| footprint(size, offset)),
            light: fields.get("light").and_then(|field| read_light(source, field)),
            blocks_light: source.flag(fields.get("blocks_light")),
            class: source.text(fields.get("class")).unwrap_or("").to_owned(),
            properties: source
                .entries(fields.get("properties"))
                .0
                .iter()
                .map(|it| (it.key.clone(), it.value()))
                .collect(),
            row,
            when: grounds::read_when(source, fields.get("when")),
            picture: sprite.or(tiles).or(of_ground),
            color,
            theme: Theme::read(source, fields.get("theme")),
            flips: Flips { x, y, diagonal },
            size,
            offset,
            stance: None,
        };
        kind.stance = kind.read_stance(source, fields, legend.tile_size);
        refuse_clashes(source, fields);
        kind
    }

    /// How it stands, unless it lies flat. By default a prop stands, and so does any other picture that is taller
    /// than its cell, but for a sprite that one can walk on.
    fn read_stance(&self, source: &mut Source, fields: &Fields, tile_size: f32) -> Option<Stance> {
        let shadow = match fields.get("shadow") {
            Some(field) if field.elements().is_some() => source.pair(Some(field), 0.0..=16.0),
            other => (source.flag(other) != Some(true)).then_some(Vec2::ZERO),
        };
        let fades = source.flag(fields.get("fades")).unwrap_or(false);
        let is_flat_sprite = self.sprite().is_some() && self.ground != Some(Ground::Wall);
        let is_tall = self.area(tile_size).size.y > tile_size && !is_flat_sprite;
        let usual = self.size.is_some() || self.footprint.is_some() || is_tall || fades || shadow != Some(Vec2::ZERO);
        source.flag(fields.get("ysort")).unwrap_or(usual).then_some(Stance { shadow, fades })
    }

    /// Whether it has the picture of its ground.
    pub fn looks_like_its_ground(&self) -> bool {
        matches!(self.picture, Some(Picture::OfGround(_)))
    }

    /// Whether what lies under it may show.
    pub fn is_see_through(&self) -> bool {
        self.picture.is_some() || self.color.is_some_and(|color| color.a < 255)
    }

    /// Whether it is a wall that joins up with those beside it, unlike a tree.
    pub fn is_block(&self) -> bool {
        self.ground == Some(Ground::Wall) && self.picture.is_none()
    }

    /// Whether it is a wall whose top carries on into `other`.
    pub fn carries_on_into(&self, other: &Kind) -> bool {
        other.is_block() && self.color.is_some() == other.color.is_some()
    }

    /// Whether it is sorted with the bodies.
    pub fn stands(&self) -> bool {
        self.stance.is_some()
    }

    /// The theme that it takes its look from on a screen of `theme`, unless it has a look of its own.
    pub fn theme_in<'a>(&'a self, theme: &'a Theme) -> Option<&'a Theme> {
        (self.picture.is_none() && self.color.is_none()).then(|| self.theme.as_ref().unwrap_or(theme))
    }

    /// The sprite that it shows.
    pub fn sprite(&self) -> Option<&str> {
        if let Some(Picture::Sprite(name, _)) = &self.picture { Some(name) } else { None }
    }

    /// What it takes from a tileset.
    pub fn cut(&self) -> Option<&Cut> {
        if let Some(Picture::Tiles(cut)) = &self.picture { Some(cut) } else { None }
    }

    /// The order of its tiles, if it is a terrain.
    pub fn terrain(&self) -> Option<autotile::Layout> {
        self.cut()?.terrain
    }

    /// The middle of its foot's cell, on a grid of `size`, from the top left of its own cell.
    pub fn middle(&self, size: f32) -> Vec2 {
        (Vec2::splat(0.5) + self.offset) * size
    }

    /// What its picture covers on a grid of `size`, from the top left of its cell.
    fn area(&self, size: f32) -> Rect {
        let [columns, rows] = self.size.unwrap_or([1, 1]).map(|tiles| tiles as f32);
        let height = self.cut().map_or(size, |cut| {
            let [_, _, width, height] = cut.variants[0].frames[0].source.map(|pixels| pixels as f32);
            size * if self.flips.diagonal { width / height } else { height / width }
        });
        let whole = Vec2::new(columns * size, rows * height);
        let area = Rect::new(Vec2::new((size - whole.x) / 2.0, size - whole.y) + self.offset * size, whole);
        if let Some(Picture::Sprite(name, frame)) = &self.picture { sprite_area(name, *frame, area) } else { area }
    }

    /// One `variant` of its look in `theme`, on a grid of `size`. At an `edge`, a wall shows its face and water its shore.
    pub fn tile(&self, layout: &mut Layout, theme: &Theme, size: f32, edge: bool, variant: usize) -> Tile {
        let (theme, mut area) = (self.theme.as_ref().unwrap_or(theme).name(), self.area(size));
        let art = match (&self.picture, self.color, self.ground.unwrap_or_default()) {
            (Some(Picture::Sprite(name, _)), ..) => Art::Sprite(name.clone()),
            (Some(Picture::OfGround(name)), ..) => Art::Stretched(name.clone()),
            (Some(Picture::Tiles(cut)), ..) => {
                let (picture, [columns, rows]) = (layout.add_picture(&cut.file), self.size.unwrap_or([1, 1]));
                let frames = cut.variants[variant].frames.iter().map(|&frame| TileFrame { picture, ..frame });
                if cut.spacing > 0 && columns * rows > 1 {
                    Art::Mosaic { frames: frames.collect(), grid: [columns as u8, rows as u8], spacing: cut.spacing }
                } else {
                    let block = |[left, top, width, height]: [u32; 4]| [left, top, width * columns, height * rows];
                    Art::Frames(frames.map(|frame| TileFrame { source: block(frame.source), ..frame }).collect())
                }
            }
            (None, Some(color), Ground::Wall) => Art::Block { color, face: edge },
            (None, Some(color), _) => Art::Fill(color),
            (None, None, Ground::Wall) => Art::Variants(format!("{theme}_wall{}", if edge { "" } else { "_top" })),
            (None, None, Ground::Water) => Art::Sprite(format!("tiles/water{}", if edge { "_shore" } else { "" })),
            (None, None, Ground::Floor) => Art::Variants(format!("{theme}_floor")),
        };
        let prop = self.stance.map(|Stance { shadow, fades }| {
            let shadow = shadow.map_or(Prop::usual_shadow(area.size.x), |tiles| tiles * size);
            Prop { foot: (1.0 + self.offset.y) * size, shadow, fades }
        });
        // A sprite that lies flat follows its file if that changes size.
        if self.sprite().is_some() && self.size.is_none() && prop.is_none() {
            area = Rect::new(self.offset * size, Vec2::splat(size));
        }
        Tile { art, area, flips: self.flips, tint: self.tint(), prop }
    }

    /// What its picture is multiplied by.
    pub fn tint(&self) -> Color {
        self.color.filter(|_| self.picture.is_some()).unwrap_or(Color::WHITE)
    }
}

/// The sprite that `field` names. One that cannot be drawn is an error, but the world still plays.
fn read_sprite(source: &mut Source, field: Option<&Node>) -> Option<Picture> {
    let name = source.text(field)?;
    if source.reader.is_swamped() {
        return Some(Picture::Sprite(name.to_owned(), Vec2::splat(1.0)));
    }
    let (size, fault) = source.reader.sprite(name);
    if let Some(fault) = fault {
        let error = source.located(field?.span.start, Error::new(fault));
        source.reader.report(Problem { playable: true, ..Problem::error(error) });
    }
    Some(Picture::Sprite(name.to_owned(), size))
}

/// The light that `field` describes.
fn read_light(source: &mut Source, field: &Node) -> Option<Light> {
    let light = fields::read(&field.value());
    light.map_err(|fault| source.error(field.span.start, fault.of_type("light").message)).ok()
}

/// A footprint of `size` tiles that stands centred on a cell and is moved by `offset`, to the nearest half tile.
fn footprint([width, height]: [u32; 2], offset: Vec2) -> Rect {
    let (size, halves) = (Vec2::new(width as f32, height as f32), |tiles: f32| (2.0 * tiles).round() / 2.0);
    Rect::new(Vec2::new(0.5 - size.x / 2.0 + halves(offset.x), 1.0 - size.y + halves(offset.y)), size)
}

/// Reports the keys among `fields` that cannot go together.
fn refuse_clashes(source: &mut Source, fields: &Fields) {
    let of_props = ["size", "footprint", "offset", "ysort", "shadow", "fades", "flip_x", "flip_y", "flip_diagonal"];
    for (key, others) in [
        ("terrain", &of_props[..]),
        ("size", &["flip_diagonal"]),
        ("ground", &["ledge"]),
        ("when", &["terrain", "footprint", "light"]),
    ] {
        for field in others.iter().filter_map(|other| fields.get(key).and(fields.get(other))) {
            source.error(field.key_at, format!("a tile cannot have both {key:?} and {:?}; take one out", field.key));
        }
    }
    if let Some(field) = fields.get("joins").filter(|_| fields.get("terrain").is_none()) {
        source.error(field.key_at, "\"joins\" is only for a terrain; add one, as in terrain = \"blob47\"");
    }
}
