//! Landing hits, and fights.

use crate::content::Effect;
use crate::sim::Behavior;
use crate::sim::store::PLAYER_ROW;
use crate::sim::{Context, Event, Fight, Hit, Hits, Id, Kind, NEVER, Particles, Place, Side, SoundStyle};
use crate::space::Gait;

/// How many ticks a monster waits between attacks.
pub(crate) const ATTACK_WAIT: u64 = 30;
/// In one tick this many hits may be dealt from inside other hits, and two more for each body.
const BRED_PER_TICK: usize = 4096;
/// Beyond this many waiting hits, those that hits breed are dropped.
const MOST_WAITING: usize = 1 << 18;

impl Context {
    /// Starts a tick's allowance, and lands the hits from before the tick.
    pub(super) fn land_waiting_hits(&mut self) {
        self.hits.allowance = BRED_PER_TICK + 2 * (self.world.here.ids.len() - self.world.here.removed);
        let Hits { dealt, spilled, .. } = &mut self.hits;
        let direct = dealt.len();
        dealt.append(spilled);
        self.land_in_order(direct);
    }

    /// Lands what the hook that has just returned dealt.
    #[inline]
    pub(in crate::sim) fn land_hits(&mut self) {
        if !self.hits.dealt.is_empty() {
            self.land_in_order(self.hits.dealt.len());
        }
    }

    /// Lands the first `direct` hits, and then those that they breed while the allowance lasts.
    #[inline(never)]
    fn land_in_order(&mut self, mut direct: usize) {
        self.reset_me();
        while direct + self.hits.allowance > 0
            && let Some((id, hit)) = self.hits.dealt.pop_front()
        {
            *(if direct > 0 { &mut direct } else { &mut self.hits.allowance }) -= 1;
            self.land(id, hit);
        }
        let Hits { dealt, spilled, .. } = &mut self.hits;
        spilled.append(dealt);
        if spilled.len() > MOST_WAITING {
            spilled.truncate(MOST_WAITING);
            self.warn("hits are dealing further hits faster than they can land, so some are dropped");
        }
    }

    fn land(&mut self, id: Id, hit: Hit) {
        let Some(place) = self.world.place(id) else { return };
        let (now, vitals) = (self.world.clock(place.screen), self.world.on(place.screen).vitals[place.row]);
        let down = vitals.max_health > 0 && vitals.health == 0;
        if down || vitals.hurt_at != NEVER && now.saturating_sub(vitals.hurt_at) < vitals.invulnerability.into() {
            return;
        }
        if id == Id::PLAYER && self.shields_the_player() {
            return self.trace_hit(id, hit.source, None);
        }
        if hit.cooldown > 0 && !self.try_cooldown(id, hit.source.map_or(0, |source| source.0), hit.cooldown) {
            return;
        }
        let Some(mut left) = self.let_through(id, place, hit) else {
            return self.trace_hit(id, hit.source, None);
        };
        if left.source.is_none() {
            (left.source, left.direction) =
                (hit.source, if left.direction.length() > 0.0 { left.direction } else { hit.direction });
        }
        if !self.world.on(place.screen).is_present(place.row) {
            return;
        }
        let vitals = &mut self.world.on_mut(place.screen).vitals[place.row];
        let has_health = vitals.health > 0;
        if left.damage > 0 && has_health {
            (vitals.health, vitals.hurt_at) = (vitals.health.saturating_sub(left.damage), now);
        }
        self.trace_hit(id, left.source, Some(if has_health { left.damage } else { 0 }));
        self.knock(place, left.direction * (left.knockback * self.scale()));
        self.pass_on_effects(id, left);
        self.hook(place, &"on_hurt", |behavior, cx| behavior.on_hurt(cx, left));
        if self.is_down(place) && self.world.on(place.screen).is_present(place.row) {
            self.defeat(id, place);
        }
    }

    /// What is left of `hit` once the body has resisted it and defended itself. The player resists by what they hold,
    /// and then by their ability.
    fn let_through(&mut self, id: Id, place: Place, mut hit: Hit) -> Option<Hit> {
        if id == Id::PLAYER {
            let factors = self.held_rows().map(|row| row.resists.factor_where(&|tag| self.is_tagged(hit, tag)));
            hit = hit.times(factors.product())?;
            hit = self.defend_by_ability(hit)?;
        }
        self.hook(place, &"defend", |behavior, cx| behavior.defend(cx, hit)).flatten()
    }

    /// Lands the harm of an `effect`. It throws nobody, and neither heeds nor starts a moment of invulnerability.
    pub(in crate::sim) fn land_effect(&mut self, id: Id, hit: Hit, effect: &Effect) {
        let Some(place) = self.world.place(id).filter(|&place| !self.is_down(place)) else { return };
        let left = self.let_through(id, place, hit).filter(|_| self.world.on(place.screen).is_present(place.row));
        let Some(left) = left else { return self.trace_hit(id, None, None) };
        let (now, bodies) = (self.now(), self.world.on_mut(place.screen));
        let (vitals, at) = (&mut bodies.vitals[place.row], bodies.figures[place.row].position);
        let damage = left.damage.min(vitals.health.saturating_sub(u32::from(!effect.fatal)));
        vitals.health -= damage;
        if damage > 0 && (vitals.invulnerability == 0 || vitals.health == 0) {
            vitals.hurt_at = now;
        }
        self.trace_hit(id, None, Some(damage));
        if damage > 0 {
            self.particles(Particles::new(effect.color).with_count(5).with_speed(50.0), at);
            self.play_sound_with("hit", SoundStyle::new().at(at).with_volume(0.4));
        }
        if self.is_down(place) {
            self.defeat(id, place);
        }
    }

    /// Defeats a body outright, whatever it would resist.
    pub(super) fn swallow(&mut self, id: Id) {
        let Some(place) = self.world.place(id).filter(|&place| !self.is_down(place)) else { return };
        self.world.on_mut(place.screen).vitals[place.row].health = 0;
        self.defeat(id, place);
    }

    fn is_down(&self, place: Place) -> bool {
        let vitals = &self.world.on(place.screen).vitals[place.row];
        vitals.health == 0 && vitals.max_health > 0
    }

    fn defeat(&mut self, id: Id, place: Place) {
        self.cure_all(id);
        self.hook(place, &"on_defeat", |behavior, cx| behavior.on_defeat(cx));
        if !self.is_down(place) {
            return;
        }
        // It is counted first so that the rules see the new total, and uncounted if they revive it.
        let (body, before) = (self.world.on(place.screen).body(place.row), self.defeated());
        self.world.facts.defeated = before.saturating_add(u32::from(body.kind() == Kind::Monster));
        self.rules_hook(&"on_defeat", |rules, cx| rules.on_defeat(cx, body));
        if self.is_down(place) {
            let name = self.type_name(place);
            self.outputs.log(self.world.facts.now, || Event::Defeated { id, name });
            self.world.note_fall(place);
            (self.catalog.registry.kit.on_defeat)(self, id);
            self.remove(id);
        } else {
            self.world.facts.defeated = before;
        }
    }

    /// Has the monster in `row` attack the player, if it still touches them and has waited long enough.
    pub(super) fn fight(&mut self, row: usize) {
        let (now, player) = (self.now(), self.world.player_place());
        let (place, here) = (Place { row, ..player }, &self.world.here);
        let ready = here.vitals[row].next_attack <= now && here.vitals[row].side != Side::Player;
        if !ready || !here.is_present(row) || self.is_down(player) || !here.touch_now(row, PLAYER_ROW) {
            return;
        }
        let (monster, target) = (&here.figures[row], here.figures[PLAYER_ROW].position);
        let walled_off = monster.gait != Gait::Ghostly && here.terrain.parts(monster.position, target);
        if walled_off || self.is_held(here.ids[row]) || self.shields_the_player() {
            return;
        }
        self.world.here.vitals[row].next_attack = now + ATTACK_WAIT;
        let attack = self.hook(place, &"attack", |behavior, cx| match behavior {
            Behavior::Monster(monster) => Some(monster.attack(cx).dealt(cx.me(), cx.player())),
            _ => None,
        });
        self.land_hits();
        let monster = self.world.here.body(row);
        let strike_back = self.hook(player, &"strike_back", |behavior, cx| match behavior {
            Behavior::Player(player) => Some(player.strike_back(cx, monster).dealt(cx.me(), monster)),
            _ => None,
        });
        self.land_hits();
        // A monster that removed itself as it attacked, like a bomb, still gets its blow in.
        let Some((attack, strike_back)) = attack.flatten().zip(strike_back.flatten()) else { return };
        let healths = |cx: &Context| [PLAYER_ROW, row].map(|row| cx.world.here.vitals[row].health);
        let (before, logged) = (healths(self), self.outputs.events.as_ref().map_or(0, Vec::len));
        let fight = Fight { monster: self.world.here.body(row), attack, strike_back };
        self.rules_hook(&"fight", |rules, cx| rules.fight(cx, fight));
        self.land_hits();
        let (after, name) = (healths(self), self.type_name(place));
        if let Some(events) = &mut self.outputs.events {
            let (player, monster) = ([before[0], after[0]], [before[1], after[1]]);
            events.insert(logged, (now, Event::Fought { id: fight.monster.id(), name, player, monster }));
        }
    }
}
