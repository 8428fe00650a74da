//! Having the real game go through a way that the model has found, with no walking and no fighting.
//!
//! Each thing is used by its own hooks, so that it does all that it does in play. Where that falls short of its role,
//! as for a wall that takes a bomb, the role has the last word.

use crate::base::Vec2;
use crate::checker::placed::{Placed, Trigger, answering, is_own_name};
use crate::checker::survey::Survey;
use crate::content::{Barrier, Workings};
use crate::kit::{Dialogue, Door, Scene};
use crate::sim::{Context, Id, Input, Wake, World};
use std::collections::BTreeMap;

/// For how many ticks on end nothing must happen for a deed to be over. A flag reaches a door, and that a scene, in these.
const CALM: u32 = 3;
/// The most ticks that are spent on what one deed sets off.
const LONGEST: u32 = 20_000;
/// The most answers that it takes. A menu that is still there is shut.
const MOST_CLICKS: u32 = 2_000;

/// A game that is being taken along a way.
pub(super) struct Rehearsal {
    cx: Context,
    /// For each screen that the player has been on, where they stand while things happen: where they came in.
    stands: BTreeMap<usize, Vec2>,
}

/// What some things should leave of the items and the flags that they touch, by their roles.
#[derive(Default)]
struct Books<'a> {
    /// Each count before and after.
    items: BTreeMap<&'a str, [u32; 2]>,
    flags: BTreeMap<&'a str, bool>,
}

impl Rehearsal {
    /// One of the game in `cx`, which `survey` describes.
    pub fn new(cx: Context, survey: &Survey) -> Rehearsal {
        Rehearsal { cx, stands: BTreeMap::from([survey.start]) }
    }

    /// Plays one turn: an `arrival` or the use of the first of `parts`, and the others, which follow by themselves.
    pub fn play(&mut self, arrival: Option<(usize, Vec2)>, parts: &[&Placed]) {
        let (before, books) = (self.cx.clone(), Books::of(&self.cx, parts));
        let deed = parts.first().filter(|part| part.trigger == Trigger::Player);
        self.stands.extend(arrival);
        if let Some(screen) = arrival.map(|(screen, _)| screen).or(deed.map(|part| part.screen)) {
            self.go_to(screen, parts);
        }
        match deed.and_then(|part| Some((part, part.id?))) {
            Some((part, id)) => self.act(part, id, parts),
            None => self.let_it_happen(parts),
        }
        // The player has been put on a goal, or a scene has taken another turn than the model's.
        if self.cx.outcome().is_some() || self.cx.is_in_a_scene() {
            self.cx = before;
        }
        books.settle(&mut self.cx);
        // A block stays, since the model does not say where it goes, and a puzzle may need it.
        let is_a_block = |part: &Placed| matches!(part.role.workings, Workings::Block { .. });
        let is_cleared =
            |part: &&&Placed| part.role.barrier == Some(Barrier::UntilUsed) && !is_a_block(part) || part.monster;
        let is_there = |&id: &Id| self.cx.stats(id).is_some_and(|stats| stats.blocking || stats.max_health > 0);
        if let Some(id) = deed.filter(is_cleared).and_then(|part| part.id).filter(is_there) {
            self.cx.remove(id);
        }
    }

    /// The game with its player at `spot` on a `screen`, in full health.
    pub fn end(mut self, screen: usize, spot: Vec2) -> Context {
        self.cx.appear(screen, spot);
        self.cx.heal(Id::PLAYER, u32::MAX);
        self.cx.world.effects.clear();
        self.cx.outputs = Default::default();
        self.cx
    }

    /// Takes the player onto a `screen`, unless they are there.
    fn go_to(&mut self, screen: usize, parts: &[&Placed]) {
        if screen != self.cx.facts.screen {
            let at = self.stands.get(&screen).copied().unwrap_or(self.cx.screens[screen].size() / 2.0);
            self.cx.appear(screen, at);
            self.let_it_happen(parts);
        }
    }

    /// Uses `part`, whose body is `id`, and picks up what that leaves.
    fn act(&mut self, part: &Placed, id: Id, parts: &[&Placed]) {
        let (Some(body), Some(role)) = (self.cx.get(id), self.cx.behavior_of(id).map(|it| it.role())) else { return };
        let newest = Id(self.cx.facts.last_id);
        match role.workings {
            // It follows by itself from what has been done to its owner.
            _ if part.role.from_anywhere && part.owner.is_some() => {}
            _ if part.role.on_touch => self.touch(body.position(), parts),
            _ if part.owner.is_some() => self.cx.interact_with(id),
            Workings::Door { .. } if !role.spends_items.is_empty() => Door::force(&mut self.cx, id),
            Workings::Plate { .. } => self.cover(id, body.position()),
            Workings::Nest if body.max_health() == 0 => self.cx.remove(id),
            _ if body.max_health() > 0 => self.cx.strike_down(id),
            _ => self.cx.interact_with(id),
        }
        self.let_it_happen(parts);
        let is_a_prize = |id: Id| {
            let role = self.cx.behavior_of(id).map(|it| it.role());
            role.is_some_and(|it| it.treasure && it.on_touch && !it.wins && !matches!(it.workings, Workings::Fades(_)))
        };
        let prizes = Vec::from_iter(self.cx.bodies().into_iter().filter(|it| it.id() > newest && is_a_prize(it.id())));
        prizes.into_iter().for_each(|prize| self.touch(prize.position(), parts));
    }

    /// Has the player stand `at` a position for a moment.
    fn touch(&mut self, at: Vec2, parts: &[&Placed]) {
        let (screen, back) = (self.cx.facts.screen, self.cx.player().position());
        self.cx.set_position(Id::PLAYER, at);
        self.let_it_happen(parts);
        if self.cx.facts.screen == screen {
            self.cx.set_position(Id::PLAYER, back);
        }
    }

    /// Puts the nearest block that has not been moved onto the `plate`, which is `at` a position.
    fn cover(&mut self, plate: Id, at: Vec2) {
        let is_a_block =
            |id: Id| self.cx.behavior_of(id).is_some_and(|it| matches!(it.role().workings, Workings::Block { .. }));
        let placed = self.cx.screen().made.iter().flatten().zip(self.cx.screen().objects());
        let unmoved = placed.filter_map(|(&id, object)| self.cx.get(id?).filter(|it| it.position() == object.position));
        let at_home = unmoved.filter(|body| is_a_block(body.id()));
        if let Some(block) = at_home.min_by(|a, b| a.position().distance(at).total_cmp(&b.position().distance(at))) {
            self.cx.set_position(block.id(), at);
            self.cx.wake(plate, Wake::NextTick);
        }
    }

    /// Ticks until nothing is going on. Questions get the answers that are among `parts`, or else their first.
    fn let_it_happen(&mut self, parts: &[&Placed]) {
        let (mut calm, mut clicks) = (0, 0);
        for _ in 0..LONGEST {
            let is_busy = self.cx.menu_is_open() || self.cx.is_in_a_scene() || Scene::is_playing(&self.cx);
            calm = if is_busy { 0 } else { calm + 1 };
            if calm > CALM || self.cx.outcome().is_some() {
                return;
            }
            let mut input = Input::new();
            match self.cx.menu::<Dialogue>().map(Dialogue::choices).filter(|it| !it.is_empty() && clicks < MOST_CLICKS)
            {
                Some(choices) => {
                    let is_given = |words: &String| parts.iter().any(|it| it.deed == Some(answering(words)));
                    clicks += 1;
                    if clicks % 2 == 0 {
                        input = input.with_click(choices.iter().position(is_given).unwrap_or(0));
                    }
                }
                None => _ = self.cx.world.menus.pop(),
            }
            self.cx.shield_for(2);
            self.cx.tick(&input);
        }
    }
}

impl<'a> Books<'a> {
    /// Those of using `parts`, one after another, in `world`.
    fn of(world: &World, parts: &[&'a Placed]) -> Books<'a> {
        let mut books = Books::default();
        for role in parts.iter().map(|part| &part.role) {
            let spent = role.spends_items.iter().map(|(item, count)| (item, -i64::from(*count)));
            let given = role.gives_items.iter().map(|(item, count)| (item, i64::from(*count)));
            for (item, more) in spent.chain(given).filter(|(item, _)| !is_own_name(item)) {
                let [_, after] = books.items.entry(item).or_insert([world.count(item); 2]);
                *after = (i64::from(*after) + more).clamp(0, u32::MAX.into()) as u32;
            }
            books.flags.extend(role.sets_flags.iter().map(|(flag, on)| (flag.as_str(), *on)));
            role.toggles_flags.iter().for_each(|flag| *books.flags.entry(flag).or_insert(world.flag(flag)) ^= true);
        }
        books.flags.retain(|flag, _| !is_own_name(flag));
        books
    }

    /// Makes up for what has not happened in `cx`.
    fn settle(&self, cx: &mut Context) {
        for (item, &[before, after]) in &self.items {
            let held = cx.count(item);
            if held < after {
                cx.give(item, after - held);
            } else if held == before {
                cx.take(item, held - after);
            }
        }
        self.flags.iter().for_each(|(flag, &on)| cx.set_flag(flag, on));
    }
}
