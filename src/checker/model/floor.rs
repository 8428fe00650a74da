//! The places on one screen where the player can stand.

use crate::base::{Direction, Rect, Vec2};
use crate::sim::{Screen, Stats};

/// An overlap this small is rounding, in pixels.
const HAIR: f32 = 1.0 / 16.0;
/// How many cells from its centre a thing can be touched, at most.
const LONGEST_REACH: f32 = 32.0;
/// The label of a stand where the player does not fit.
const BLOCKED: u32 = u32::MAX;
/// The label of a stand that has no region yet.
const UNLABELLED: u32 = u32::MAX - 1;

/// A place to stand, by its column and row: the smallest block of cells that the player fits in.
///
/// That is one cell for the default player. They can walk between two stands that are side by side.
pub(super) type Stand = [i32; 2];

/// The region of each stand of a screen.
pub(super) struct Floor {
    /// How many stands there are across and down.
    counts: [i32; 2],
    pub cell: Vec2,
    /// The size of a stand in pixels.
    block: Vec2,
    /// How far from the middle of a stand the player can be.
    pub slack: Vec2,
    labels: Vec<u32>,
}

impl Floor {
    /// The floor of `screen` for a player with these stats, with no regions yet.
    pub fn new(screen: &Screen, player: Stats) -> Self {
        let (terrain, cell) = (&screen.bare, screen.bare.cell_size());
        let width = 2.0 * terrain.half_width(player.radius);
        let cells = |pixels: f32, cell: f32| (((pixels - HAIR) / cell).ceil() as i32).max(1);
        let span = [cells(width, cell.x), cells(width, cell.y)];
        let [columns, rows] = [cells(screen.size().x, cell.x), cells(screen.size().y, cell.y)];
        let counts = [(columns - span[0] + 1).max(0), (rows - span[1] + 1).max(0)];
        let mut labels = Vec::with_capacity(counts[0] as usize * counts[1] as usize);
        // For each column, how many rows up to this one have room for the player's width.
        let mut heights = vec![0; columns as usize];
        for row in 0..rows {
            let mut run = 0;
            for (column, height) in (0..).zip(&mut heights) {
                run = if terrain.stops([column, row], player.gait) { 0 } else { run + 1 };
                *height = if run >= span[0] { *height + 1 } else { 0 };
                if column + 1 >= span[0] && row + 1 >= span[1] {
                    labels.push(if *height >= span[1] { UNLABELLED } else { BLOCKED });
                }
            }
        }
        let block = Vec2::new(span[0] as f32 * cell.x, span[1] as f32 * cell.y);
        Floor { counts, cell, block, slack: ((block - Vec2::splat(width)) / 2.0).max(Vec2::ZERO), labels }
    }

    #[inline]
    fn index(&self, [column, row]: Stand) -> Option<usize> {
        let [columns, rows] = self.counts;
        ((column as u32) < columns as u32 && (row as u32) < rows as u32)
            .then(|| row as usize * columns as usize + column as usize)
    }

    #[inline]
    fn label(&self, stand: Stand) -> u32 {
        self.index(stand).map_or(BLOCKED, |index| self.labels[index])
    }

    /// Whether the player fits at a stand that has no region yet.
    #[inline]
    pub fn is_unlabelled(&self, stand: Stand) -> bool {
        self.label(stand) == UNLABELLED
    }

    /// Whether a stand is on the screen.
    pub fn has(&self, stand: Stand) -> bool {
        self.index(stand).is_some()
    }

    /// The region of a stand, if the player fits there.
    pub fn region(&self, stand: Stand) -> Option<usize> {
        Some(self.label(stand)).filter(|&label| label < UNLABELLED).map(|label| label as usize)
    }

    /// The region that holds a position.
    pub fn region_at(&self, position: Vec2) -> Option<usize> {
        self.region(self.stand_at(position))
    }

    /// Gives `region` to `seed` and to all unlabelled stands joined to it that `belongs` accepts.
    pub fn fill(&mut self, seed: Stand, region: usize, belongs: impl Fn(Stand) -> bool) {
        let mut pending = vec![seed];
        while let Some([column, row]) = pending.pop() {
            let is_free = |floor: &Floor, stand: Stand| floor.is_unlabelled(stand) && belongs(stand);
            if !is_free(self, [column, row]) {
                continue;
            }
            let left = (0..column).rev().take_while(|&x| is_free(self, [x, row])).last().unwrap_or(column);
            let right = (column..).take_while(|&x| is_free(self, [x, row])).last().unwrap_or(column);
            let first = self.index([left, row]).unwrap_or(0);
            self.labels[first..=first + (right - left) as usize].fill(region as u32);
            for y in [row - 1, row + 1] {
                let mut in_run = false;
                for x in left..=right {
                    let free = is_free(self, [x, y]);
                    if free && !in_run {
                        pending.push([x, y]);
                    }
                    in_run = free;
                }
            }
        }
    }

    /// The middle of a stand.
    pub fn centre(&self, [column, row]: Stand) -> Vec2 {
        Vec2::new(column as f32 * self.cell.x, row as f32 * self.cell.y) + self.block / 2.0
    }

    /// The stand whose middle is nearest to a position.
    pub fn stand_at(&self, position: Vec2) -> Stand {
        let corner = position - self.block / 2.0;
        [corner.x / self.cell.x, corner.y / self.cell.y].map(|cells| (cells + 0.5).floor().clamp(-1e6, 1e6) as i32)
    }

    /// Every stand, row by row.
    pub fn stands(&self) -> impl Iterator<Item = Stand> + use<> {
        self.between([0, 0], self.counts)
    }

    fn between(&self, [left, top]: Stand, [right, bottom]: Stand) -> impl Iterator<Item = Stand> + use<> {
        let columns = left.max(0)..=right.min(self.counts[0] - 1);
        (top.max(0)..=bottom.min(self.counts[1] - 1))
            .flat_map(move |row| columns.clone().map(move |column| [column, row]))
    }

    /// The stands along a side of the screen.
    pub fn along(&self, side: Direction) -> impl Iterator<Item = Stand> + use<> {
        let [right, bottom] = self.counts.map(|count| count - 1);
        match side {
            Direction::North => self.between([0, 0], [right, 0]),
            Direction::South => self.between([0, bottom], [right, bottom]),
            Direction::East => self.between([right, 0], [right, bottom]),
            Direction::West => self.between([0, 0], [0, bottom]),
        }
    }

    /// The stands that overlap `area`.
    pub fn under(&self, area: Rect) -> impl Iterator<Item = Stand> {
        let around =
            self.between(self.stand_at(area.top_left - self.block), self.stand_at(area.bottom_right() + self.block));
        around.filter(move |&stand| Rect::around(self.centre(stand), self.block).overlaps(area.grown(-HAIR)))
    }

    /// The stands from which the player can come within `reach` of `point`, each with whether they
    /// must do so to walk through.
    pub fn near(&self, point: Vec2, reach: f32) -> impl Iterator<Item = (Stand, bool)> {
        let margin = (Vec2::splat(reach) + self.block).min(self.cell * LONGEST_REACH);
        self.between(self.stand_at(point - margin), self.stand_at(point + margin)).filter_map(move |stand| {
            let centre = self.centre(stand);
            let nearest = Rect::around(centre, self.slack * 2.0).nearest(point);
            let sides = [Vec2::new(self.slack.x, 0.0), Vec2::new(0.0, self.slack.y)];
            let covers = |offset: Vec2| (centre + offset).distance(point) <= reach;
            // Where the way bends, the player can keep to the inner corner.
            let is_open = |side: Vec2| self.label(beside(stand, Direction::of(side))) != BLOCKED;
            let bends = [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]]
                .map(|[x, y]| [Vec2::new(x, 0.0), Vec2::new(0.0, y)]);
            let cuts =
                |[a, b]: &[Vec2; 2]| is_open(*a) && is_open(*b) && !covers(*a * self.slack.x + *b * self.slack.y);
            let is_middle = stand == self.stand_at(point);
            let must =
                sides.iter().all(|&side| covers(side) && covers(-side)) && !(is_middle && bends.iter().any(cuts));
            (nearest.distance(point) <= reach || stand == self.stand_at(point)).then_some((stand, must))
        })
    }
}

/// The stand next to `stand`.
pub(super) fn beside([column, row]: Stand, side: Direction) -> Stand {
    [column + side.vector().x as i32, row + side.vector().y as i32]
}
