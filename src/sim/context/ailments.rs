//! Effects over time: who has which, and what they do in a tick.

use crate::base::Vec2;
use crate::content::Effect;
use crate::sim::{Context, Hit, Id, Kind, NEVER, Particles, Place, Wake, World};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The effects that are running, in the order of their bodies. A game has this state only once one has begun.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Ailments(Vec<Ailment>);

/// One effect on one body.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Ailment {
    body: Id,
    /// The name of its row.
    pub effect: String,
    /// For how many more ticks it lasts.
    pub left: u64,
    /// For how many it has lasted. A further hit does not change that, so it does not put off the damage.
    age: u64,
    /// While bodies move: the velocity that this one wants, and what the effect has left of it.
    #[serde(skip)]
    slowed: Option<[Vec2; 2]>,
}

impl Ailments {
    /// Where those of `body` are.
    fn span(&self, body: Id) -> Range<usize> {
        let start = self.0.partition_point(|it| it.body < body);
        start..start + self.0[start..].iter().take_while(|it| it.body == body).count()
    }
}

impl World {
    /// For how many more ticks a body has the effect called `name`. With 0 it does not have it.
    pub fn effect_left(&self, id: Id, name: &str) -> u64 {
        self.ailments(id).iter().find(|it| it.effect == name).map_or(0, |it| it.left)
    }

    /// The effects that a body has.
    #[inline]
    pub(crate) fn ailments(&self, id: Id) -> &[Ailment] {
        self.state::<Ailments>().map_or(&[], |all| &all.0[all.span(id)])
    }

    /// Whether any effect that a body has is `wanted`.
    pub(crate) fn has_effect(&self, id: Id, wanted: &dyn Fn(&Effect) -> bool) -> bool {
        self.ailments(id).iter().filter_map(|it| self.catalog.row(&it.effect)).any(wanted)
    }

    /// Whether an effect holds a body still.
    pub(crate) fn is_held(&self, id: Id) -> bool {
        self.has_effect(id, &|effect| effect.speed == 0.0)
    }

    /// Whether `hit` has the tag that a file means by `typed`.
    pub(crate) fn is_tagged(&self, hit: Hit, typed: &str) -> bool {
        hit.has_tag(self.catalog.items.tag(typed))
    }

    /// Where a body is kept, if effects act on it now. They wait on other screens, and for a player in a scene.
    fn exposed(&self, id: Id) -> Option<Place> {
        let row = self.here.find(id).filter(|_| id != Id::PLAYER || self.facts.director.is_none())?;
        Some(Place { screen: self.facts.screen, row })
    }
}

impl Context {
    /// Gives a body that has health the effect called `name`, whatever it resists. One that it has starts afresh.
    /// An unknown name gets a warning.
    pub fn inflict(&mut self, id: Id, name: &str) {
        let catalog = self.catalog.clone();
        let Some(effect) = catalog.row::<Effect>(name) else {
            return self.warn(&catalog.row_fault::<Effect>(name).unwrap_or_default());
        };
        let Some(body) = self.get(id).filter(|body| body.health() > 0) else { return };
        let all = self.state_mut::<Ailments>();
        let span = all.span(id);
        if let Some(running) = all.0[span.clone()].iter_mut().find(|it| it.effect == name) {
            running.left = effect.lasts;
            return;
        }
        all.0.insert(span.end, Ailment { body: id, effect: name.to_owned(), left: effect.lasts, age: 0, slowed: None });
        self.particles(Particles::new(effect.color), body.position());
        if !effect.sound.is_empty() {
            self.play_sound_at(&effect.sound, body.position());
        }
    }

    /// Ends a body's effect called `name`.
    pub fn cure(&mut self, id: Id, name: &str) {
        self.cure_where(id, &|known, _| known == name);
    }

    /// Ends all of a body's effects.
    pub fn cure_all(&mut self, id: Id) {
        self.cure_where(id, &|_, _| true);
    }

    /// Ends each of a body's effects that `ends`, given its name and its row.
    pub(in crate::sim) fn cure_where(&mut self, id: Id, ends: &dyn Fn(&str, &Effect) -> bool) {
        if self.ailments(id).is_empty() {
            return;
        }
        let catalog = self.catalog.clone();
        let all = self.state_mut::<Ailments>();
        for index in all.span(id).rev() {
            let name = &all.0[index].effect;
            if catalog.row(name).is_none_or(|effect| ends(name, effect)) {
                all.0.remove(index);
            }
        }
    }

    /// Ends and inflicts the effects that go with the tag of `hit`, which has landed on the body `id`.
    pub(in crate::sim) fn pass_on_effects(&mut self, id: Id, hit: Hit) {
        if self.catalog.rows::<Effect>().next().is_none() {
            return;
        }
        let catalog = self.catalog.clone();
        let has = |tag: &str| hit.has_tag(catalog.items.tag(tag));
        self.cure_where(id, &|_, effect| effect.ended_by.iter().any(|tag| has(tag)));
        for (name, _) in catalog.rows::<Effect>().filter(|(name, effect)| has(effect.tag_or(name))) {
            self.inflict(id, name);
        }
    }

    /// Takes out all that are running, to work on them beside the rest of the game, unless there are none.
    fn take_ailments(&mut self) -> Option<Vec<Ailment>> {
        self.state::<Ailments>().filter(|all| !all.0.is_empty())?;
        Some(std::mem::take(&mut self.state_mut::<Ailments>().0))
    }

    /// Before the move: scales the velocity of each body that is slowed.
    pub(in crate::sim) fn slow_the_ailing(&mut self) {
        let Some(mut all) = self.take_ailments() else { return };
        for ailment in &mut all {
            let speed = self.catalog.row::<Effect>(&ailment.effect).map_or(1.0, |effect| effect.speed);
            if let Some(place) = self.exposed(ailment.body).filter(|_| speed != 1.0) {
                let velocity = &mut self.world.here.figures[place.row].velocity;
                let wanted = std::mem::replace(velocity, *velocity * speed);
                // One that is held and awake is to be seen standing, and sets its velocity again anyway.
                let is_held = speed == 0.0 && self.here.minds[place.row].due <= self.now() + 2;
                ailment.slowed = (!is_held && wanted != Vec2::ZERO).then_some([wanted, wanted * speed]);
            }
        }
        self.state_mut::<Ailments>().0 = all;
    }

    /// After the move: gives those their velocity back, has each effect do its harm, and ends those that are over.
    pub(crate) fn run_effects(&mut self) {
        let Some(mut all) = self.take_ailments() else { return };
        let (catalog, mut harms) = (self.catalog.clone(), Vec::new());
        for ailment in all.iter_mut().rev() {
            let velocity = |id: Id| self.get(id).map(|body| body.velocity());
            if let Some([wanted, _]) = ailment.slowed.take().filter(|it| velocity(ailment.body) == Some(it[1])) {
                let heading = self.get(ailment.body).map_or(wanted, |body| body.heading);
                self.set_any_velocity(ailment.body, wanted);
                self.set_facing(ailment.body, heading);
            }
        }
        all.retain_mut(|ailment| {
            let Some(effect) = catalog.row::<Effect>(&ailment.effect) else { return false };
            let Some(place) = self.exposed(ailment.body) else { return self.get(ailment.body).is_some() };
            (ailment.left, ailment.age) = (ailment.left.saturating_sub(1), ailment.age.saturating_add(1));
            if effect.damage > 0 && ailment.age.is_multiple_of(effect.every) {
                let tag = catalog.items.tag(effect.tag_or(&ailment.effect));
                harms.push((ailment.body, Hit::of_effect(effect.damage, tag), effect));
            }
            if effect.speed == 0.0 && ailment.left > 0 {
                self.put_off_turn(place);
            }
            ailment.left > 0
        });
        self.state_mut::<Ailments>().0 = all;
        for (id, hit, effect) in harms {
            self.land_effect(id, hit, effect);
            self.land_hits();
        }
    }

    /// Has the monster at `place` miss its turn in the next tick.
    fn put_off_turn(&mut self, place: Place) {
        let (now, here) = (self.now(), &mut self.world.here);
        if here.figures[place.row].kind != Kind::Player && here.minds[place.row].due <= now + 1 {
            here.minds[place.row].due = NEVER;
            self.schedule(place, Wake::After(2));
        }
    }
}
