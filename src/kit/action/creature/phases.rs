//! A creature's phases: what it is like now, and going on to the next.

use super::Creature;
use crate::content::{Blow, Resistances};
use crate::kit::fights::{Attack, BossBar, Phase};
use crate::kit::things::{raise, raising};
use crate::prelude::*;

impl Creature {
    /// The phases that have begun.
    #[inline]
    fn begun(&self) -> &[Phase] {
        let all = self.phases.list();
        &all[..self.state.as_ref().map_or(0, |state| state.phase).min(all.len())]
    }

    /// How many of its phases have begun.
    pub fn phase(&self) -> usize {
        self.begun().len()
    }

    /// What it is drawn as now.
    #[inline]
    pub(super) fn sprite_now(&self) -> &str {
        latest(self.begun(), |phase| phase.sprite.as_deref()).unwrap_or(self.sprite.text())
    }

    /// Its speed now.
    pub(super) fn speed_now(&self) -> f32 {
        latest(self.begun(), |phase| phase.speed).unwrap_or(self.speed)
    }

    /// Its attacks now.
    pub(super) fn attacks_now(&self) -> &[Attack] {
        latest(self.begun(), |phase| phase.attacks.as_deref()).unwrap_or(self.attacks.list())
    }

    /// Its weakness and what it resists now.
    pub(super) fn guard_now(&self) -> (&str, Option<&Resistances>) {
        self.guard_after(self.begun())
    }

    /// The same once `phases` have begun.
    fn guard_after<'a>(&'a self, phases: &'a [Phase]) -> (&'a str, Option<&'a Resistances>) {
        let weakness = latest(phases, |phase| phase.weakness.as_deref()).unwrap_or(self.weakness.text());
        (weakness, latest(phases, |phase| phase.resists.as_ref()).or(self.resists.get()))
    }

    /// Begins the phases that its health has come down to.
    pub(super) fn follow_health(&mut self, cx: &mut Context) {
        let Some(all) = self.phases.get() else { return };
        let (me, before) = (cx.me(), self.phase());
        let share = me.health() as f32 / me.max_health() as f32;
        let due = all.iter().skip(before).take_while(|phase| share <= phase.at);
        let count = due.inspect(|phase| raise(cx, &phase.sets)).count();
        if count == 0 || me.health() == 0 {
            return;
        }
        let (pause, state) = (all[before + count - 1].pause, self.state.get_or_insert_default());
        (state.phase, state.pause, self.aimed, self.stunned) = (before + count, pause, 0, 0);
        state.bout.start_afresh();
        self.movement.start_afresh();
        if let Some(stats) = cx.stats(me.id()) {
            cx.set_stats(me.id(), stats.with_speed(self.speed_now()));
        }
        cx.play_sound("roar");
        cx.shake(4.0);
        cx.particles(Particles::new(Color::rgb(255, 120, 80)).with_count(28).with_speed(170.0), me.position());
    }

    /// Takes up the movement of its phase, which may have been edited since the last tick.
    pub(super) fn follow_movement(&mut self) {
        let all = self.phases.list();
        let Some(state) = &mut self.state else { return };
        match latest(&all[..state.phase.min(all.len())], |phase| phase.movement.as_ref()) {
            Some(wanted) if state.movement.as_ref().is_some_and(|own| own.has_plan_of(wanted)) => {}
            wanted => state.movement = wanted.cloned(),
        }
    }

    /// Keeps its bar on the HUD, if it is a boss.
    pub(super) fn show_bar(&self, cx: &mut Context) {
        if let Some(name) = self.boss.get() {
            BossBar::show(cx, name, &Vec::from_iter(self.phases.list().iter().map(|phase| phase.at)));
        }
    }

    /// The role of fighting it through the phases that are left.
    pub(super) fn role_of_fight(&self) -> Role {
        let (all, mut blows) = (self.phases.list(), Vec::new());
        let mut role = Attack::summoning(self.attacks_now(), Role::new());
        let mut may_be_armed_meanwhile = false;
        for begun in self.phase()..=all.len() {
            if begun > self.phase() {
                let phase = &all[begun - 1];
                role = Attack::summoning(phase.attacks(), raising(role, &phase.sets));
                may_be_armed_meanwhile |= !phase.sets.is_empty();
            }
            let blow = match self.guard_after(&all[..begun]) {
                ("", resists) => resists.map(Resistances::immunities).filter(|it| !it.is_empty()).map(Blow::Except),
                (weakness, _) => Some(Blow::Tagged(weakness.to_owned())),
            };
            // A phase's flag may open the way to the weapon for the next, which no role can say.
            match blow.filter(|blow| !blows.contains(blow)) {
                Some(_) if may_be_armed_meanwhile => role = role.assuming("the player can hurt a boss in each phase"),
                blow => blows.extend(blow),
            }
        }
        Role { needs_hit: if blows.len() > 1 { Some(Blow::Each(blows)) } else { blows.pop() }, ..role }
    }
}

/// What the last of `phases` that has a say gives.
#[inline]
fn latest<'a, T>(phases: &'a [Phase], key: impl Fn(&'a Phase) -> Option<T>) -> Option<T> {
    phases.iter().rev().find_map(key)
}
