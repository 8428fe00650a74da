//! Laying a screen's grounds, moving bodies on them, and what they do to those who stand there.

use super::motion::{Surroundings, move_player};
use crate::base::{Rect, TICK_SECONDS, Vec2};
use crate::content::GroundRow;
use crate::sim::store::{Figure, Marks, PLAYER_ROW};
use crate::sim::{Context, Floor, Footing, Hit, Id, Kind, NEVER, SoundStyle};
use crate::space::{Gait, Ground};
use std::sync::Arc;

/// A body that moved further than this in a tick was put there, and has no momentum from it. In base pixels.
const LONGEST_STEP: f32 = 8.0;

/// A slide of less than this in a tick is over. In base pixels.
const SHORTEST_STEP: f32 = 0.04;

/// How many ticks lie between two of the player's steps that are heard.
const STEP_TICKS: u64 = 18;

/// The cooldown between two hits of the ground on one body.
const HARM: &str = "ground";

impl Figure {
    /// Whether grounds act on it.
    fn is_afoot(&self) -> bool {
        self.gait == Gait::Walking && (self.kind != Kind::Entity || self.marks.has(Marks::SOLID))
    }

    /// Its step on `ground`, when on plain floor it would `walk` so far. Its momentum is its last step.
    fn step_on(&self, ground: &GroundRow, walk: Vec2, scale: f32) -> Vec2 {
        let wanted = walk * ground.speed + (ground.push * scale + self.knock) * TICK_SECONDS;
        if ground.grip >= 1.0 {
            return wanted;
        }
        let last = Some(self.moved_to - self.before).filter(|last| last.length() <= LONGEST_STEP * scale);
        let step = last.unwrap_or_default().lerp(wanted, ground.grip);
        if wanted == Vec2::ZERO && step.length() < SHORTEST_STEP * scale { Vec2::ZERO } else { step }
    }

    /// The same wherever it is on `floor`, with these `decks`. It is `None` if no ground acts on it.
    fn step_over(&self, floor: &Floor, decks: &[(Rect, Vec2)], walk: Vec2, scale: f32) -> Option<Vec2> {
        let deck = decks.iter().find(|(area, _)| area.contains(self.position));
        self.is_afoot().then(|| match deck {
            Some(&(_, velocity)) => walk + (velocity + self.knock) * TICK_SECONDS,
            None => self.step_on(floor.row_at(self.position), walk, scale),
        })
    }
}

impl Context {
    /// Has the body whose hook this is bear all who stand in `area`, which counts from its position: they move with it,
    /// and feel no ground under it. Call it from each `update`.
    pub fn bear(&mut self, area: Rect) {
        let me = self.my_id();
        if area.bottom_right().is_finite() && self.me.screen == self.facts.screen {
            let decks = &mut self.footing_mut().decks;
            decks.retain(|&(id, _)| id != me);
            decks.push((me, area));
        }
    }

    /// What play has done to the floor on this visit, to change.
    pub(super) fn footing_mut(&mut self) -> &mut Footing {
        let visit = (self.facts.arrival.0, self.facts.screen);
        let footing = self.state_mut::<Footing>();
        if footing.visit != visit {
            *footing = Footing { visit, ..Footing::default() };
        }
        footing
    }

    /// Brings the grounds of the player's screen up to date with the flags, the items and the cracks.
    #[inline]
    pub(crate) fn lay_grounds(&mut self) {
        if self.world.floor.is_some() || !self.screen().plan.floor.is_empty() || self.footing().is_some() {
            self.lay_changed_grounds();
        }
    }

    /// Takes up the last floor, so that the other screens are always bare, and lays the one that there should be.
    #[inline(never)]
    fn lay_changed_grounds(&mut self) {
        let (lie, screens) = (self.lie(), self.world.screens.clone());
        if self.world.floor.as_ref().zip(lie.as_ref()).is_some_and(|(floor, lie)| floor.is_current(self, lie)) {
            return;
        }
        if let Some(old) = self.world.floor.take().filter(|old| old.belongs_to(self)) {
            self.world.on_mut(old.screen).terrain.lay(None, &screens[old.screen].bare);
        }
        if let Some(floor) = lie.map(|lie| Floor::new(self, lie)) {
            self.world.here.terrain.lay(Some(&floor.common), &screens[floor.screen].bare);
            self.world.floor = Some(Arc::new(floor));
        }
    }

    /// Moves the player on `floor`. In a scene no ground acts on them, but a platform still bears them.
    pub(super) fn move_player_on(&mut self, floor: &Floor) {
        let (terrain, decks) = (self.player_terrain(), Vec::from_iter(self.decks()));
        let player = &mut self.world.here.figures[PLAYER_ROW];
        let step = player.step_over(floor, &decks, player.velocity * TICK_SECONDS, terrain.scale);
        let is_riding = decks.iter().any(|(area, _)| area.contains(player.position));
        let step = step.filter(|_| is_riding || self.world.facts.director.is_none());
        move_player(player, step, &terrain);
    }

    /// Does what `move_one_by_one` does, on `floor`. A walker keeps off harm, unless it is thrown, carried or sliding.
    pub(super) fn move_over(&mut self, floor: &Floor) {
        let (wary, decks) = (self.wary_terrain(), Vec::from_iter(self.decks()));
        let (here, passes, scale) = (&mut self.world.here, &mut *self.passes, wary.scale);
        passes.crowd.solve(&here.active, scale, |row| here.figures[row as usize].crowd_member());
        let [heedless, careful] = [&here.terrain, &wary]
            .map(|terrain| Surroundings::new(&passes.crowd, terrain, here.figures[PLAYER_ROW], here.tile_size));
        for (index, &row) in here.active.iter().enumerate() {
            let figure = &mut here.figures[row as usize];
            let (own, step) = heedless.step(index, figure);
            let Some(slid) = figure.step_over(floor, &decks, step - figure.knock * TICK_SECONDS, scale) else {
                heedless.move_by(own, step, row, figure, &mut passes.moved);
                continue;
            };
            let ground = floor.row_at(figure.position);
            let is_in_control =
                figure.knock == Vec2::ZERO && ground.push == Vec2::ZERO && ground.grip >= 1.0 && !ground.is_harmful();
            let surroundings = if is_in_control { &careful } else { &heedless };
            surroundings.move_by(slid - (step - own), slid, row, figure, &mut passes.moved);
        }
    }

    /// Has the ground act on each who stands on it, and notes where the player was last safe.
    #[inline]
    pub(super) fn feel_grounds(&mut self) {
        if self.floor().is_some() {
            (0..self.here.ids.len()).for_each(|row| self.feel_ground(row));
        }
        if self.floor().is_some() || !self.catalog.items.grants().is_empty() {
            self.note_safe_spot();
        }
    }

    /// The same for one row.
    fn feel_ground(&mut self, row: usize) {
        let (figure, id) = (self.here.figures[row], self.here.ids[row]);
        let Some(floor) = self.floor().filter(|_| self.here.is_present(row) && figure.is_afoot()).cloned() else {
            return;
        };
        let (at, ground) = (figure.position, floor.row_at(figure.position));
        let is_riding = self.deck_at(at).is_some();
        if is_riding || ground.push != Vec2::ZERO {
            self.world.here.activate(row);
        }
        if is_riding || id == Id::PLAYER && self.facts.director.is_some() {
            return;
        }
        self.get_out_of_a_new_wall(row);
        let tile = self.here.tile_at(at).centre();
        if ground.crumbles > 0 && !self.footing().is_some_and(|it| it.cracks.iter().any(|crack| crack.0 == tile)) {
            let gives_way = self.now().saturating_add(ground.crumbles);
            self.footing_mut().cracks.push((tile, gives_way));
            self.play_sound_at("crumble", tile);
        }
        if ground.falls && figure.kind == Kind::Monster {
            self.play_sound_at("fall", at);
            self.play_animation("fall", tile, 24);
            self.swallow(id);
        } else if !ground.falls && (ground.damage > 0 || !ground.tag.is_empty()) && self.cooldown_left(id, HARM) == 0 {
            self.set_cooldown(id, HARM, ground.every);
            let hit = Hit::of_the_ground(id, ground.damage);
            self.burn(row, if ground.tag.is_empty() { hit } else { hit.with_tag(&ground.tag) });
        }
        let is_stepping = id == Id::PLAYER && figure.velocity != Vec2::ZERO && self.now().is_multiple_of(STEP_TICKS);
        if is_stepping && !ground.sound.is_empty() {
            self.play_sound_with(&ground.sound, SoundStyle::new().with_pitch_variation(0.12));
        }
    }

    /// Lands the ground's `hit` on the body in `row`. It neither heeds nor starts a moment of invulnerability.
    fn burn(&mut self, row: usize, hit: Hit) {
        let before = std::mem::replace(&mut self.world.here.vitals[row].hurt_at, NEVER);
        self.hurt(self.here.ids[row], hit);
        self.land_hits();
        let vitals = &mut self.world.here.vitals[row];
        if vitals.hurt_at == NEVER || vitals.invulnerability > 0 && vitals.health > 0 {
            vitals.hurt_at = before;
        }
    }

    /// Moves the body in `row` off a tile that has closed on it. A player who is left in water falls in instead.
    fn get_out_of_a_new_wall(&mut self, row: usize) {
        let Figure { position, radius, .. } = self.here.figures[row];
        let plan = &self.screen().plan.floor;
        let has_come = |least: Ground| {
            plan.top(position, self.switches_off(self.facts.screen)).is_some_and(|(_, patch)| patch.stops >= least)
        };
        if !self.is_lasting(position)
            && has_come(if row == PLAYER_ROW { Ground::Wall } else { Ground::Water })
            && let Some(spot) = self.wary_terrain().nearest_fit(position, radius, Gait::Walking)
        {
            self.set_position(self.here.ids[row], spot);
        }
    }

    /// Notes the player's tile, if they stand on one that will be there and will do them no harm.
    fn note_safe_spot(&mut self) {
        let player = self.here.figures[PLAYER_ROW];
        let tile = self.here.tile_at(player.position).centre();
        let is_new = self.footing().is_none_or(|footing| footing.safe != Some(tile));
        let is_firm = || self.ground_row(tile).is_restful() && self.is_lasting(tile) && self.deck_at(tile).is_none();
        let is_free = || self.fits(tile, player.radius) && !(self.catalog.registry.kit.is_hazard)(self, tile);
        if is_new && player.gait == Gait::Walking && is_firm() && is_free() {
            self.footing_mut().safe = Some(tile);
        }
    }
}

impl Hit {
    /// A hit of the ground under the body `id`. It comes from no side, and so throws nobody.
    pub(crate) fn of_the_ground(id: Id, damage: u32) -> Hit {
        Hit { source: Some(id), ..Hit::new(damage) }
    }
}
