//! Stairs, doorways and magic pads.

use super::{Condition, tile};
use crate::content::{NameKind, Names, Workings, side_by_side};
use crate::prelude::*;
use crate::sim::Screen;
use crate::sim::store::PLAYER_ROW;
use serde::{Deserialize, Serialize};

/// On tiles wider than this, in base pixels, the player could walk between two teleporters of the usual size.
const WIDEST_WITHOUT_GAPS: f32 = 20.0;
/// Two that lead to spots within so many tiles of each other lead to the same place.
const SAME_PLACE: f32 = 1.5;

/// `teleporter`: stepping on it takes the player elsewhere. Arriving on one does not, nor being knocked onto one.
///
/// Those side by side that lead to the same place are one wide doorway.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Teleporter {
    /// The screen that it leads to. Empty, it is this one.
    pub to: String,
    /// The column and row there. Unset, it is the teleporter that leads back, or else the middle.
    pub to_at: Option<Vec2>,
    /// It works only while this holds.
    pub when: Condition,
    /// Its picture, such as `teleporter/stairs`. Empty, it is unseen.
    pub sprite: String,
    /// What it sounds like. Empty, it is silent.
    pub sound: String,
}

impl Default for Teleporter {
    fn default() -> Self {
        let (sprite, sound) = ("teleporter/pad".to_owned(), "teleport".to_owned());
        Teleporter { to: String::new(), to_at: None, when: Condition::default(), sprite, sound }
    }
}

impl Teleporter {
    /// One that leads to the column and row `tile` of `screen`.
    pub fn new(screen: &str, tile: Vec2) -> Self {
        Teleporter { to: screen.to_owned(), to_at: Some(tile), ..Teleporter::default() }
    }

    /// Its radius, as a share of a tile that is `width` base pixels wide.
    /// The parts of a doorway that `is_wide` leave no gaps.
    pub(crate) fn share_of_tile(width: f32, is_wide: bool) -> f32 {
        if is_wide && width > WIDEST_WITHOUT_GAPS { 0.5 - 1.0 / width } else { 0.25 }
    }

    /// Where the parts of the doorway are that this one, which is `at`, belongs to.
    fn doorway(&self, world: &World, at: Vec2) -> Vec<Vec2> {
        let leads_alike = |other: &Teleporter| match (self.to_at, other.to_at) {
            _ if self.to != other.to => false,
            (Some(mine), Some(theirs)) => mine.distance(theirs) <= SAME_PLACE,
            (mine, theirs) => mine == theirs,
        };
        let alike =
            world.all::<Teleporter>().into_iter().filter(|body| world.behavior(body.id()).is_some_and(leads_alike));
        side_by_side(at, &Vec::from_iter(alike.map(|body| body.position())), world.screen().tile_size())
    }

    /// Takes the player to where it leads.
    fn send(&self, cx: &mut Context) {
        let to = if self.to.is_empty() { cx.screen().name() } else { &self.to }.to_owned();
        // With no such screen, `go_to` gives the warning.
        let arrival = |screen: &Screen| screen.arrival_from(cx.screen(), cx.me().position(), self.to_at);
        cx.go_to(&to, cx.screen_named(&to).map_or(Vec2::ZERO, arrival));
        if !self.sound.is_empty() {
            cx.play_sound(&self.sound);
        }
    }
}

/// Whether a player who arrived in a wide `doorway` is moving within it from `before`, and not coming back into it.
fn is_sidestep(cx: &Context, doorway: &[Vec2], before: Vec2) -> bool {
    let &[first, .., last] = doorway else { return false };
    let (me, player) = (cx.me(), cx.player());
    let was_on = |&part: &Vec2| part.distance(before) <= me.radius() + player.radius();
    let inward = Rect::new(first.min(last), first.max(last) - first.min(last)).nearest(before) - before;
    doorway.iter().any(|&part| tile::at(cx, part).contains(cx.arrival_point()))
        && (doorway.iter().any(was_on) || player.velocity().dot(inward) <= 0.0)
}

impl Entity for Teleporter {
    fn stats(&self) -> Stats {
        tile::flat().with_radius(4.0)
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        let is_wide = self.doorway(cx, cx.me().position()).len() > 1;
        tile::fit(cx, self.stats(), Teleporter::share_of_tile(cx.screen().tile_size().x / cx.scale(), is_wide));
        Wake::Never
    }

    fn on_touch(&mut self, cx: &mut Context, player: Body) {
        let (me, figure) = (cx.me(), cx.here.figures[PLAYER_ROW]);
        let (doorway, ahead) = (self.doorway(cx, me.position()), me.position() - player.position());
        // On small tiles the player's circle is wider than their feet, and touches it from the next tile.
        let reach = me.radius() + cx.here.terrain.half_width(player.radius()) + 0.01 * cx.scale();
        let underfoot = ahead.length() <= reach;
        if tile::just_arrived(cx) {
            if !underfoot && doorway.len() == 1 {
                cx.touch_again();
            }
            return;
        }
        let stepped_on = !cx.is_touched_again() && figure.knock == Vec2::ZERO;
        if stepped_on && is_sidestep(cx, &doorway, figure.before) {
            return;
        }
        let heading = player.velocity().normalized();
        let heads_for_it = heading.dot(ahead) > 0.0 && heading.perpendicular().dot(ahead).abs() <= reach;
        let presses_on = heading != Vec2::ZERO && figure.before == figure.position;
        let wants_to = heads_for_it || underfoot && (stepped_on || presses_on);
        if wants_to && self.when.holds(cx) && !cx.puts_off_touch() { self.send(cx) } else { cx.touch_again() }
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        if self.when.holds(view) {
            tile::draw(view, canvas, &self.sprite);
        } else if !self.sprite.is_empty() {
            let look = tile::look(view).with_frame(0).with_tint(Color::rgba(120, 120, 130, 140));
            canvas.sprite_with(&self.sprite, view.me().position(), look);
        }
    }

    fn role(&self) -> Role {
        self.when
            .role()
            .leads_to(Some(self.to.as_str()).filter(|to| !to.is_empty()), self.to_at)
            .repeatable()
            .working(Workings::Portal)
    }

    fn names(&self) -> Names {
        self.when.names("when").uses("to", NameKind::Screen, &self.to).uses("sound", NameKind::Sound, &self.sound).uses(
            "sprite",
            NameKind::Sprite,
            &self.sprite,
        )
    }
}
