//! The touches that soften a grid of built-in tiles: shade beside walls, and grass over banks and paths.

use super::kind::Kind;
use super::legend::Theme;
use crate::base::{Direction, Rect, Vec2};
use crate::draw::{Art, Content, Layer, Layout, Tile};
use crate::space::Ground;

/// What a kind of tile is to its neighbours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Surface {
    Grass,
    /// Any other theme's floor.
    Floor,
    Path,
    Water,
    Wall,
    /// A look of the author's own, which is left as it is.
    Other,
}

impl Surface {
    /// What `kind` is on a screen of `theme`.
    pub fn of(kind: &Kind, theme: &Theme) -> Surface {
        match (kind.theme_in(theme), kind.ground.unwrap_or_default()) {
            _ if matches!(kind.sprite(), Some("tiles/path" | "tiles/cobbles")) => Surface::Path,
            _ if kind.is_block() => Surface::Wall,
            (None, _) => Surface::Other,
            (_, Ground::Water) => Surface::Water,
            (Some(theme), _) if theme.is_grass() => Surface::Grass,
            _ => Surface::Floor,
        }
    }
}

/// Adds the trim of a grid of `surfaces`, which has `columns` cells of `cell` pixels in a row.
pub(super) fn add(layout: &mut Layout, surfaces: &[Surface], columns: usize, cell: Vec2) {
    use Surface::{Floor, Grass, Path, Wall, Water};
    let mut lay = |name: &str, side: Direction, over: &[Surface], beside: Surface| {
        let number = layout.tiles.len() as u32 + 1;
        let mut numbers = vec![0; surfaces.len()];
        for index in (0..surfaces.len()).filter(|&index| surfaces[index] == beside) {
            let next = match side {
                Direction::North => index + columns,
                Direction::South => index.wrapping_sub(columns),
                Direction::West if index % columns + 1 < columns => index + 1,
                Direction::East if index % columns > 0 => index - 1,
                _ => continue,
            };
            if surfaces.get(next).is_some_and(|surface| over.contains(surface)) {
                numbers[next] = number;
            }
        }
        if numbers.contains(&number) {
            let art = Art::Variants(format!("tiles/{name}_{}", side.name()));
            layout.add_tile(Tile::new(art, Rect::new(Vec2::ZERO, cell)));
            let content = Content::grid(layout, Vec2::ZERO, cell, columns as u32, &numbers);
            layout.layers.extend(content.map(Layer::new));
        }
    };
    if surfaces.contains(&Path) || surfaces.contains(&Water) {
        for side in Direction::ALL {
            // Water has its shore to the north.
            lay("grass_edge", side, if side == Direction::North { &[Path] } else { &[Path, Water] }, Grass);
        }
    }
    for side in [Direction::North, Direction::West] {
        lay("shade", side, &[Grass, Floor, Path], Wall);
    }
}
