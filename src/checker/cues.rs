//! The scripts that a thing plays when it is touched, used or defeated, each as a thing of its own.

use super::placed::{Placed, Reach, Trigger, own_name};
use crate::base::Value;
use crate::content::{Act, Barrier, Names, Role, Workings};
use crate::kit::{Occasion, SceneScript};
use crate::sim::{Id, World};
use crate::space::Gait;

/// A thing's scripts, each with its occasion.
pub(super) type Cues = Vec<(Occasion, SceneScript)>;

/// Those of a thing of the type called `name` that has these `properties`. One that cannot be read is left out.
pub(super) fn of_type(world: &World, name: &str, properties: &[(String, Value)]) -> Cues {
    let texts = Occasion::ALL.into_iter().zip(world.scripts_for(name, properties)).filter(|it| !it.1.is_empty());
    texts.filter_map(|(occasion, text)| Some((occasion, text.parse().ok()?))).collect()
}

/// Those of a body.
pub(super) fn of_body(world: &World, id: Id) -> Cues {
    Occasion::ALL.into_iter().filter_map(|it| Some((it, world.script_of(id, it)?.parse().ok()?))).collect()
}

/// What the scripts of such a thing name and say.
pub(super) fn names(world: &World, name: &str, properties: &[(String, Value)]) -> Names {
    let cues = of_type(world, name, properties);
    cues.iter().fold(Names::new(), |names, (occasion, script)| names.and(script.names(occasion.key())))
}

/// `role`, with what the scripts of the type called `name` do when one is spawned, as far as a role can say that.
pub(super) fn add_to_spawned(world: &World, name: &str, mut role: Role) -> Role {
    for (occasion, script) in of_type(world, name, &[]) {
        let acts = script.acts();
        let is_plain = acts.iter().all(|act| matches!(act, Act::Flag(..) | Act::Give(..) | Act::Win));
        role = if occasion == Occasion::Defeat && is_plain || acts.is_empty() {
            role.doing(&acts)
        } else {
            role.may_do_more()
        };
    }
    role
}

impl Placed {
    /// Takes a person's script out of their role, and adds it to those of `cues` that do anything.
    pub fn take_scripts(&mut self, cues: Cues) -> Vec<(Occasion, Vec<Act>)> {
        let mut scripts = Vec::new();
        if let Workings::Person { script, .. } = &mut self.role.workings
            && let Some((plain, acts)) = script.take().map(|it| *it)
        {
            self.role = plain;
            scripts.push((Occasion::Use, acts));
        }
        let others = cues.into_iter().map(|(occasion, script)| (occasion, script.acts()));
        scripts.extend(others.filter(|(_, acts)| !acts.is_empty()));
        scripts
    }

    /// The things that stand for its script of these `acts`. Its own role comes to tell them when it is used.
    pub fn script_things(&mut self, occasion: Occasion, acts: &[Act]) -> Vec<Placed> {
        let (role, used, gone) = (&self.role, own_name("used", self.serial), self.gone());
        let is_plain = matches!(role.workings, Workings::Plain | Workings::Fades(_));
        let is_picked_up = is_plain && role.on_touch && !role.repeatable && role.barrier.is_none() && !self.is_foe;
        let breaks = role.barrier == Some(Barrier::UntilUsed) && role.needs_hit.is_some();
        let falls = self.is_foe || breaks || matches!(role.workings, Workings::Nest) && !role.from_anywhere;
        // A chest or a person with a gift, whose one use is the same press that plays the script.
        let is_opened = (is_plain || matches!(role.workings, Workings::Latch | Workings::Person { .. }))
            && role.has_effects()
            && !(falls || role.on_touch || role.from_anywhere || role.repeatable);
        let follows = match occasion {
            Occasion::Touch => is_picked_up,
            Occasion::Use => is_opened,
            _ => falls,
        };
        let thing = |role: Role, deed: Option<&str>| Placed {
            class: format!("script of the {}", self.class),
            owner: Some(self.serial),
            stats: self.stats.with_blocking(false).with_gait(Gait::Ghostly),
            deed: deed.map(str::to_owned),
            ..self.part(Trigger::Player, role.doing(acts).working(Workings::Script(acts.to_vec())))
        };
        let mut things =
            Vec::from_iter(follows.then(|| thing(Role::new().needs_flag(&used, true).used_from_anywhere(), None)));
        let mut again = Role { share_of_tile: role.share_of_tile, ..Role::new().needs_flag(&gone, false).repeatable() };
        if follows {
            again.needs_one_of.push([role.shortfalls(), vec![Role::new().needs_flag(&used, true)]].concat());
        }
        let is_filled = self.stats.blocking && role.barrier == Some(Barrier::Always);
        let reach = if is_filled { Reach::Beside } else { Reach::Near(vec![self.position]) };
        match occasion {
            Occasion::Touch if is_picked_up => {}
            Occasion::Touch if !self.stats.blocking && !self.is_foe => {
                things.push(thing(again.used_on_touch(), Some("set off")))
            }
            Occasion::Touch | Occasion::Use => things.push(Placed { reach, ..thing(again, Some("start")) }),
            // Something that the checker does not know of may defeat it.
            _ => self.role.unknown |= !falls && self.stats.max_health > 0,
        }
        self.role.sets_flags.extend(follows.then_some((used, true)));
        self.role.sets_flags.extend(
            (occasion != Occasion::Defeat && !things.is_empty() && (falls || is_picked_up)).then_some((gone, true)),
        );
        things
    }
}
