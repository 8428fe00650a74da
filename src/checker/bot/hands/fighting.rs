//! Fighting monsters whose ways are not known, by trying each moment several times over.

use super::{Attempt, Hands, LOOK_AHEAD, STRETCH};
use crate::base::{Direction, Vec2};
use crate::checker::bot::map::{Arm, Field, Room, refills, stay};
use crate::content::Delivery;
use crate::sim::{Body, Id, Input, Kind, Side, World};

/// The most ticks of one bout, and the most in a row in which no blow lands.
const LONGEST_BOUT: u64 = 1200;
const LONGEST_LULL: u64 = 500;
/// For how many ticks it tries its weapons on a monster that is said to take something thrown.
const TRIAL: u64 = 100;
/// For how many ticks the bot waits for more monsters, where some may come.
const LONGEST_WAIT: u64 = 220;
/// How many of the nearest foes' wounds are counted.
const MOST_WATCHED: usize = 24;
/// What a point of the player's health, a defeat and a used item are worth, in points of a monster's.
const FEAR: f32 = 4.0;
const KILL: f32 = 4.0;
const AMMO: f32 = 3.0;

/// One way to play a moment of a fight.
#[derive(Clone, Copy)]
struct Tactic<'a> {
    arm: &'a Arm,
    /// A way to step first, and for how many ticks.
    dodge: (Vec2, u64),
}

impl Hands<'_> {
    /// The foes of this screen, the nearest first.
    fn foes(&self) -> Vec<Body> {
        let (cx, at) = (&self.cx, self.at());
        let mut foes = cx.bodies();
        foes.retain(|it| it.max_health() > 0 && it.kind() != Kind::Player && cx.side(it.id()) == Some(Side::Monsters));
        foes.sort_by(|a, b| a.position().distance(at).total_cmp(&b.position().distance(at)));
        foes.truncate(MOST_WATCHED);
        foes
    }

    /// Fights until the body `quarry` is gone, or with none until all foes are.
    pub(super) fn fight(&mut self, quarry: Option<Id>) {
        let (start, mut visit) = (self.cx.now(), self.visit());
        let (mut room, mut walls) = (Room::new(&self.cx, self.cx.facts.screen), self.cx.here.terrain.revision);
        // A role may tell of a later phase, so loads are spared until the weapons have failed.
        let (mut last_blow, mut load_after) = (start, Some(TRIAL));
        while !self.is_over() && self.visit() == visit && self.cx.now() < start + LONGEST_BOUT {
            if std::mem::replace(&mut walls, self.cx.here.terrain.revision) != walls {
                room = Room::new(&self.cx, room.screen);
            }
            let (foes, lull) = (self.foes(), self.cx.now() - last_blow);
            // One that cannot be hurt must not keep the player from the others.
            let turn = foes.get((lull / (LONGEST_LULL / 3)) as usize % foes.len().max(1)).copied();
            match quarry.map_or(turn, |id| self.cx.get(id)) {
                Some(foe) if load_after.is_some_and(|ticks| lull >= ticks) && self.wants_a_load(&room, foe) => {
                    load_after = self.arm_with_a_load(foe.id()).then_some(0);
                    if self.cx.facts.screen != room.screen {
                        return;
                    }
                    (visit, last_blow, room) = (self.visit(), self.cx.now(), self.room());
                }
                Some(foe) if lull < LONGEST_LULL => {
                    self.exchange(&room, foe, &foes);
                    if wounds(&self.cx, &foes) > 0.0 {
                        last_blow = self.cx.now();
                    }
                }
                None if quarry.is_none() && lull < LONGEST_WAIT && may_bring_more(&self.cx, &room) => {
                    self.linger(STRETCH)
                }
                _ => return,
            }
        }
    }

    /// Whether only something thrown hurts `foe`, and the player's hands are empty.
    fn wants_a_load(&self, room: &Room, foe: Body) -> bool {
        let Some(load) = Arm::load(&self.cx).filter(|_| !self.is_carrying()) else { return false };
        room.things.iter().find(|it| it.id() == foe.id()).is_some_and(|foe| {
            let serves = |arm: &Arm| arm.serves(&self.cx, &foe.role) == Some(true);
            serves(&load) && !Arm::all(&self.cx, self.buttons).iter().any(serves)
        })
    }

    /// Plays one moment against `foe`, who is one of `foes`.
    fn exchange(&mut self, room: &Room, foe: Body, foes: &[Body]) {
        let (mut arms, visit) = (Arm::all(&self.cx, self.buttons), self.visit());
        arms.retain(|arm| !arm.is_harmless());
        if let Some(load) = Arm::load(&self.cx).filter(|_| self.is_carrying()) {
            arms = vec![load];
        }
        let field = Field::new(room, self.nearest_stand(room, foe.position()), self.at());
        self.meter.charge(room.ways.len() as u64 / 32);
        let held = |world: &World| {
            let lasting = world.progress.items.iter().filter(|(item, _)| !refills(world, item));
            let has_load = world.ability().is_some() && arms[0].is_load();
            lasting.map(|(_, &count)| count as f32).sum::<f32>() + f32::from(has_load)
        };
        let (items, role) = (held(&self.cx), room.things.iter().find(|it| it.id() == foe.id()).map(|it| &it.role));
        let weakness = role.filter(|role| role.needs_hit.is_some());
        let usual = weakness.and_then(|role| arms.iter().find(|arm| arm.serves(&self.cx, role) == Some(true)));
        let usual = Tactic { arm: usual.unwrap_or(&arms[0]), dodge: (Vec2::ZERO, 0) };
        let attempt = |hands: &mut Self, number: u32| {
            // One with no foresight learns what hurts a monster by trying it.
            let is_free = number > 0 || hands.skill.tries <= 2 && hands.random.unit() < 0.3;
            let pick = hands.random.range(0..=2 * arms.len() as u32 - 1) as usize;
            let dodges = hands.random.unit() < 0.75;
            let dodge = (hands.any_way(), if dodges { hands.random.range(4..=STRETCH as u32).into() } else { 0 });
            let tactic = if is_free { Tactic { arm: arms.get(pick).unwrap_or(usual.arm), dodge } } else { usual };
            hands.follow_tactic(room, &field, foe.id(), tactic, STRETCH);
            let (dealt, spent) = (wounds(&hands.cx, foes), (items - held(&hands.cx)).max(0.0));
            let left = field.steps_from(room, hands.at()).filter(|_| hands.visit() == visit).unwrap_or(1000.0);
            let is_far = left > 6.0 && arms.len() == 1;
            Attempt { gain: dealt - AMMO * spent - left * 0.2, will_do: dealt > 0.0 && spent == 0.0 || is_far }
        };
        let go_on = |hands: &mut Self| {
            let way = hands.cx.get(foe.id()).map_or(Vec2::ZERO, |foe| foe.position().toward(hands.at()));
            (0..LOOK_AHEAD).for_each(|_| hands.play(Input::new().with_movement(way)));
        };
        self.at_best(FEAR, attempt, go_on);
    }

    /// The stand nearest to `point` that can be walked to and fought on.
    pub(super) fn nearest_stand(&self, room: &Room, point: Vec2) -> usize {
        let (start, wanted) = (room.stand_at(self.at()), room.stand_at(point));
        let reached = room.flood(start, false);
        let gap = |stand: &usize| room.centre(*stand).distance(point);
        let will_do = |stand: usize| reached[stand] && room.drawback(stand) < 2;
        let nearest = || (0..reached.len()).filter(|&it| will_do(it)).min_by(|a, b| gap(a).total_cmp(&gap(b)));
        if will_do(wanted) { wanted } else { nearest().unwrap_or(start) }
    }

    /// Plays `tactic` against `foe` for `ticks`, and on until a shot has landed or a fuse has burnt.
    fn follow_tactic(&mut self, room: &Room, field: &Field, foe: Id, tactic: Tactic, ticks: u64) {
        let Tactic { arm, dodge: (way, dodging) } = tactic;
        let (mut tick, mut end, mut input, mut used_at) = (0, ticks, Input::new(), None::<Vec2>);
        let visit = self.visit();
        while let Some(foe) = self.cx.get(foe).filter(|_| tick < end && !self.is_over() && self.visit() == visit) {
            let (me, cx) = (self.cx.player(), &self.cx);
            let gap = foe.position().distance(me.position()) - foe.radius() - me.radius();
            let in_reach = gap < arm.range() - cx.scale() && cx.line_of_sight(me.position(), foe.position());
            let offset = foe.position() - me.position();
            let across = Direction::of(offset).vector().perpendicular();
            let is_askew = arm.is_straight() && offset.dot(across).abs() > foe.radius();
            let away = |from: Vec2| Input::new().with_movement(from.toward(me.position()));
            if tick.is_multiple_of(self.skill.lag) {
                input = match (arm.draw(cx), used_at) {
                    (Some(press), _) => press,
                    (_, Some(spot)) if arm.is(Delivery::Lay) => away(spot),
                    (_, None) if in_reach && !is_askew && arm.is_ready(cx) => {
                        used_at = Some(me.position() + me.position().toward(foe.position()));
                        end = end.max(tick + arm.delay(gap));
                        arm.fire(
                            cx,
                            foe.position()
                                + foe.velocity() * if arm.is_short() { 0.0 } else { gap / cx.scale() / 300.0 },
                        )
                    }
                    _ if tick < dodging => Input::new().with_movement(way),
                    _ if gap < arm.range().min(24.0 * cx.scale()) / 2.0 && !arm.is_ready(cx) => away(foe.position()),
                    _ if in_reach && is_askew => Input::new().with_movement(across * offset.dot(across)),
                    _ if in_reach && !cx.underfoot(me.position()).swim => stay(cx),
                    _ => field.steer(room, cx, Vec2::ZERO),
                };
            }
            self.play(input);
            tick += 1;
        }
    }
}

/// The health that `foes` have lost since they were as given, and more for each that is gone.
fn wounds(world: &World, foes: &[Body]) -> f32 {
    let lost = |foe: &Body| match world.get(foe.id()) {
        Some(now) => foe.health().saturating_sub(now.health()) as f32,
        None => foe.health() as f32 + KILL,
    };
    foes.iter().map(lost).sum()
}

/// Whether monsters may come to a room that has none.
fn may_bring_more(world: &World, room: &Room) -> bool {
    world.spawning()
        || room.things.iter().any(|it| world.behavior_of(it.id()).is_some_and(|it| !it.role().lets_out.is_empty()))
}
