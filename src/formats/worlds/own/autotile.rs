//! Autotiling: which part of a sheet a cell of a terrain shows, given which of its neighbours are the same.

/// Which neighbours join a cell, a bit for each, clockwise from north: 1 is north, 2 north-east, 4 east.
pub(super) type Joined = u8;

/// The step to each of those neighbours.
pub(super) const NEIGHBOURS: [[i32; 2]; 8] = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];

/// A place in a table that holds no tile. No cell is joined so, since a corner counts only with both its sides.
const GAP: Joined = 2;

/// How each tile of the two orders of 47 is joined.
#[rustfmt::skip]
const BLOB_47: [&[Joined]; 5] = [
    &[ 28, 124, 112,  16,  20, 116,  92,  80,  84, 221, GAP],
    &[ 31, 255, 241,  17,  23, 247, 223, 209, 215, 119, GAP],
    &[  7, 199, 193,   1,  29, 253, 127, 113, 125,  93, 117],
    &[  4,  68,  64,   0,   5, 197,  71,  65,  69,  87, 213],
    &[GAP, GAP, GAP, GAP,  21, 245,  95,  81,  85, GAP, GAP],
];
#[rustfmt::skip]
const GODOT_47: [&[Joined]; 4] = [
    &[16, 20, 84, 80, 213,  92, 116,  87, 28, 125, 124, 112],
    &[17, 21, 85, 81,  29, 127, 253, 113, 31, 119, GAP, 245],
    &[ 1,  5, 69, 65,  23, 223, 247, 209, 95, 255, 221, 241],
    &[ 0,  4, 68, 64, 117,  71, 197,  93,  7, 199, 215, 193],
];

/// Which corners of each tile of a dual grid are the terrain: 1 is top left, 2 top right, 4 bottom left, 8 bottom right.
const DUAL: [&[u8]; 4] = [&[4, 10, 13, 12], &[9, 14, 15, 7], &[2, 3, 11, 5], &[0, 8, 6, 1]];

/// An order in which artists lay out the tiles of a terrain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Layout {
    Blob47,
    Godot47,
    /// With how far its 2 x 2 of inner corners is from its first tile, if it has them.
    ThreeByThree(Option<[i32; 2]>),
    /// Its tiles lie on the corners between cells, so it spills half a cell over its neighbours.
    Dual,
    A2,
}

/// What a cell shows. Places count from the terrain's first tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Piece {
    Whole([i32; 2]),
    /// A place in half tiles for each quarter in reading order, unless that quarter is bare.
    Quarters([Option<[i32; 2]>; 4]),
}

impl Layout {
    /// Each of them, with its name in a file.
    pub const ALL: [(&str, Layout); 5] = [
        ("blob47", Layout::Blob47),
        ("godot47", Layout::Godot47),
        ("3x3", Layout::ThreeByThree(None)),
        ("dual", Layout::Dual),
        ("a2", Layout::A2),
    ];

    /// Its columns and rows of tiles.
    pub fn size(self) -> [u32; 2] {
        match self {
            Layout::Blob47 => [11, 5],
            Layout::Godot47 => [12, 4],
            Layout::ThreeByThree(_) => [3, 3],
            Layout::Dual => [4, 4],
            Layout::A2 => [2, 3],
        }
    }

    /// What a cell shows that is `joined` so, and is itself of the terrain if it is `inside`.
    pub fn piece(self, inside: bool, joined: Joined) -> Piece {
        // For each quarter, whether the cells beside it, over or under it, and across its corner join.
        let beside = |[right, low]: [i32; 2]| {
            let joins =
                |step: [i32; 2]| NEIGHBOURS.iter().zip(0..).any(|(&it, bit)| it == step && joined >> bit & 1 == 1);
            [[2 * right - 1, 0], [0, 2 * low - 1], [2 * right - 1, 2 * low - 1]].map(joins)
        };
        let quarters =
            |each: &dyn Fn([i32; 2]) -> Option<[i32; 2]>| Piece::Quarters([[0, 0], [1, 0], [0, 1], [1, 1]].map(each));
        match self {
            Layout::Dual => quarters(&|quarter| dual(quarter, inside, beside(quarter))),
            _ if !inside => Piece::Quarters([None; 4]),
            Layout::Blob47 => Piece::Whole(place_of(&BLOB_47, without_loose_corners(joined))),
            Layout::Godot47 => Piece::Whole(place_of(&GODOT_47, without_loose_corners(joined))),
            Layout::ThreeByThree(inner) => three_by_three(without_loose_corners(joined), inner),
            Layout::A2 => quarters(&|quarter| Some(a2(quarter, beside(quarter)))),
        }
    }
}

/// `joined`, less each corner that lacks a side next to it. That leaves 47 cases.
fn without_loose_corners(joined: Joined) -> Joined {
    joined & (0b0101_0101 | joined.rotate_left(1) & joined.rotate_right(1))
}

/// The column and row of `table` that hold `wanted`.
fn place_of(table: &[&[u8]], wanted: u8) -> [i32; 2] {
    let find = |(row, y): (&&[u8], i32)| Some([row.iter().position(|&it| it == wanted)? as i32, y]);
    table.iter().zip(0..).find_map(find).expect("a table has every case")
}

/// A cell of a 3 x 3. It is one whole tile wherever the sheet has one that fits, so that tall edges are not cut.
fn three_by_three(joined: Joined, inner: Option<[i32; 2]>) -> Piece {
    let has = |bit: u8| joined >> bit & 1 == 1;
    // Which of three tiles, given whether the terrain goes on before and after it. A thin strip has half of each end.
    let line = |before: bool, after: bool, half: i32| {
        if before && after { 1 } else { 2 * i32::from(before || !after && half == 1) }
    };
    let tiles = [([0, 0], 7), ([1, 0], 1), ([0, 1], 5), ([1, 1], 3)].map(|([right, low], corner): ([i32; 2], u8)| {
        let is_notched = !has(corner) && has(corner - 1) && has((corner + 1) % 8);
        match inner.filter(|_| is_notched) {
            Some([x, y]) => ([right, low], [x + 1 - right, y + 1 - low]),
            None => ([right, low], [line(has(6), has(2), right), line(has(0), has(4), low)]),
        }
    });
    let mut unusual = tiles.iter().map(|&(_, tile)| tile).filter(|&tile| tile != [1, 1]);
    let first = unusual.next().unwrap_or([1, 1]);
    if unusual.all(|tile| tile == first) {
        return Piece::Whole(first);
    }
    Piece::Quarters(tiles.map(|([right, low], [x, y])| Some([2 * x + right, 2 * y + low])))
}

/// A quarter of a cell on a dual grid, which is the opposite quarter of the tile on that corner.
fn dual([right, low]: [i32; 2], inside: bool, [across, along, diagonal]: [bool; 3]) -> Option<[i32; 2]> {
    let [x, y] = [1 - right, 1 - low];
    let corners = [(inside, x, y), (across, right, y), (along, x, low), (diagonal, right, low)];
    let filled: u8 = corners.iter().map(|&(is_filled, x, y)| u8::from(is_filled) << (x + 2 * y)).sum();
    let [column, row] = place_of(&DUAL, filled);
    (filled != 0).then_some([2 * column + x, 2 * row + y])
}

/// A quarter of a cell in RPG Maker's order: inner corners at the top right, and under them a patch of 2 x 2.
fn a2([right, low]: [i32; 2], [across, along, diagonal]: [bool; 3]) -> [i32; 2] {
    let line = |goes_on: bool, half: i32| if goes_on { 2 - half } else { 3 * half };
    if across && along && !diagonal { [2 + right, low] } else { [line(across, right), 2 + line(along, low)] }
}

/// The name of each order, and its columns and rows.
#[cfg(all(feature = "editor", not(target_arch = "wasm32")))]
pub(crate) fn terrains() -> impl Iterator<Item = (&'static str, [u32; 2])> {
    Layout::ALL.into_iter().map(|(name, layout)| (name, layout.size()))
}
