//! Blocks that a crystal raises and lowers.

use super::crystal::FLAG;
use crate::content::{NameKind, Names};
use crate::kit::things::{drops, is_fresh, tile};
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// For how many ticks a peg under a block waits before it tries again.
const UNDER_A_BLOCK: u64 = 10;

/// The colour of a [`Peg`], and of the [`Crystal`](super::Crystal) while that peg is up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum PegColor {
    /// Up while the flag is not set, as at the start of a game.
    #[default]
    Red,
    /// Up while the flag is set.
    Blue,
}

impl PegColor {
    /// The one that `flag` has raised.
    pub(super) fn of(world: &World, flag: &str) -> Self {
        if world.flag(flag) { PegColor::Blue } else { PegColor::Red }
    }

    /// What the sheets call it.
    pub(super) fn word(self) -> &'static str {
        if self == PegColor::Red { "red" } else { "blue" }
    }

    /// Its light and its sparks.
    pub(super) fn glow(self) -> Color {
        if self == PegColor::Red { Color::rgb(255, 120, 110) } else { Color::rgb(120, 170, 255) }
    }
}

/// `peg`: fills its tile while a [`Crystal`](super::Crystal) has its colour, and is floor otherwise.
///
/// It never rises under anybody. While the player is on one that is due to rise, the others wait too, so that nobody
/// is walled in amid a field of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Peg {
    /// Which of the crystal's colours raises it.
    pub color: PegColor,
    /// The crystal's flag.
    pub follows: String,
    /// A sheet with the animations `red_up`, `red_down`, `blue_up` and `blue_down`.
    pub sprite: String,
    /// Whether it is up. Unset until its first turn.
    #[serde(rename = "state", skip_serializing_if = "is_fresh")]
    up: Option<bool>,
}

impl Default for Peg {
    fn default() -> Self {
        Peg::new(PegColor::Red)
    }
}

impl Peg {
    /// One of this `color`, which follows the flag `crystal`.
    pub fn new(color: PegColor) -> Self {
        Peg { color, follows: FLAG.to_owned(), sprite: "peg".to_owned(), up: None }
    }

    /// Whether it fills its tile.
    pub fn is_up(&self) -> bool {
        self.up.unwrap_or(false)
    }

    /// Whether its flag wants it up.
    fn is_due(&self, world: &World) -> bool {
        PegColor::of(world, &self.follows) == self.color
    }

    /// Whether the player is on some other peg that would rise but for them.
    fn bears_the_player(world: &World) -> bool {
        let (player, size) = (world.player(), world.screen().tile_size());
        world.near(player.position(), size.length()).into_iter().any(|body| {
            world.behavior::<Peg>(body.id()).is_some_and(|peg| !peg.is_up() && peg.is_due(world))
                && tile::at(world, body.position())
                    .grown(player.radius().min(size.x * 0.375) - 0.05 * world.scale())
                    .contains(player.position())
        })
    }

    /// Raises or lowers it, with a noise unless the player has only just come.
    fn shift(&mut self, cx: &mut Context, up: bool) {
        let moves = self.is_up() != up;
        self.up = Some(up);
        if moves {
            cx.set_stats(cx.me().id(), self.stats());
            if up {
                drops::uncover(cx, tile::mine(cx), false);
            }
            if !tile::just_arrived(cx) {
                cx.play_sound_with("door", crate::SoundStyle::new().at(cx.me().position()).with_volume(0.5));
                cx.particles(Particles::new(tile::DUST).with_count(3), cx.me().position());
            }
        }
    }
}

impl Entity for Peg {
    fn stats(&self) -> Stats {
        if self.is_up() { tile::filling() } else { tile::flat() }
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        let (up, mine) = (self.is_due(cx), tile::mine(cx));
        if up && !self.is_up() {
            if tile::is_occupied(cx, mine) || Peg::bears_the_player(cx) {
                self.up = Some(false);
                return Wake::NextTick;
            } else if tile::bodies_on(cx, mine).any(|body| cx.is::<crate::kit::Block>(body.id())) {
                self.up = Some(false);
                return Wake::After(UNDER_A_BLOCK);
            }
        }
        self.shift(cx, up);
        cx.wake_on_change();
        Wake::Never
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        // A screen slides into view before its things have had their turns.
        let up = self.up.filter(|_| view.since_arrival() > 0).unwrap_or_else(|| self.is_due(view));
        tile::draw_pose(
            view,
            canvas,
            &self.sprite,
            &format!("{}_{}", self.color.word(), if up { "up" } else { "down" }),
        );
    }

    fn role(&self) -> Role {
        Role::new().needs_flag(&self.follows, self.color == PegColor::Red).blocks_unless_needs_met()
    }

    fn names(&self) -> Names {
        Names::new().uses("follows", NameKind::Flag, &self.follows).uses("sprite", NameKind::Sprite, &self.sprite)
    }
}
