//! Scenes, step by step.

use super::{Outlook, Parts};
use crate::base::Vec2;
use crate::checker::placed::{Placed, Trigger, own_name};
use crate::content::{Act, Role, Workings};

impl Parts<'_> {
    /// The person on this screen whom a script means by `who`.
    fn person_called(&self, who: &str) -> Option<usize> {
        let is_called =
            |it: &Placed| matches!(&it.role.workings, Workings::Person { name, .. } if name.eq_ignore_ascii_case(who));
        self.things().find(|(_, placed)| is_called(placed)).map(|(thing, _)| thing)
    }

    /// Where the person with this number ends up, if one scene walks them and that can be followed.
    pub(super) fn destination_of(&mut self, person: usize) -> Option<Vec2> {
        let placed = &self.survey.placed[person];
        let last_walk = |scene: &Placed| {
            let Workings::Script(acts) = &scene.role.workings else { return None };
            acts.iter().rev().find_map(|act| match act {
                Act::Walk(who, tile) if !who.is_empty() && self.person_called(who) == Some(person) => Some(*tile),
                _ => None,
            })
        };
        let [tile] = Vec::from_iter(self.things().filter_map(|(_, scene)| last_walk(scene)))[..] else { return None };
        self.leans = true;
        let stays = matches!(placed.role.workings, Workings::Person { leaves: None, .. });
        (stays && self.outlook != Outlook::Quick).then(|| self.survey.screens[placed.screen].tile_centre(tile))
    }

    /// Whether to follow where a scene walks the player. On a plain screen they could have walked there themselves.
    fn follows_walks(&mut self) -> bool {
        self.leans = true;
        let matters = |role: &Role| role.leads_to.is_some() || matches!(role.workings, Workings::Person { .. });
        self.outlook != Outlook::Quick || self.things().any(|(_, placed)| matters(&placed.role))
    }

    /// Adds a scene as a chain of parts. What latches has its turn between each two, as in play.
    pub(super) fn add_script(&mut self, thing: usize, acts: &[Act]) {
        let scene = &self.survey.placed[thing];
        let start = Role {
            sets_flags: Vec::new(),
            gives_items: Vec::new(),
            assumptions: Vec::new(),
            unknown: false,
            ..scene.role.clone()
        };
        let (first, mut last) = (self.parts.len(), vec![self.parts.len()]);
        let trigger = if start.from_anywhere { Trigger::Scene } else { Trigger::Player };
        self.parts.push(Placed { role: start, trigger, ..scene.clone() });
        for (index, act) in acts.iter().enumerate() {
            let part = |role: Role| scene.part(Trigger::Sequel, role);
            let parts = match act {
                Act::Flag(flag, on) => vec![part(Role::new().sets_flag(flag, *on))],
                Act::Give(item, count) => vec![part(Role::new().gives_item(item, *count))],
                Act::Ask(answers)
                    if answers
                        .iter()
                        .any(|(_, flag)| [true, false].iter().any(|&on| self.needed.contains(&(flag, on)))) =>
                {
                    let answer = |(words, flag): &(String, String)| {
                        let role = if flag.is_empty() { Role::new() } else { Role::new().sets_flag(flag, true) };
                        Placed { deed: Some(format!("answer {words:?} to")), ..part(role) }
                    };
                    answers.iter().map(answer).collect()
                }
                Act::Ask(_) => continue,
                Act::Walk(who, tile) if who.is_empty() => {
                    let walk =
                        Some(self.survey.screens[scene.screen].tile_centre(*tile)).filter(|_| self.follows_walks());
                    Vec::from_iter(walk.map(|_| Placed {
                        walk,
                        deed: Some("be walked by".to_owned()),
                        ..part(Role::new())
                    }))
                }
                Act::Walk(who, _) => match self.person_called(who) {
                    Some(person) if self.destination_of(person).is_some() => {
                        vec![part(Role::new().sets_flag(&own_name("moved", person), true))]
                    }
                    person => {
                        self.parts[first].role.unknown |= person.is_some();
                        continue;
                    }
                },
                Act::Other => {
                    self.parts[first].role.unknown = true;
                    continue;
                }
            };
            if !parts.is_empty() {
                last = self.chain(&last, parts, &own_name(&format!("step {index} of"), thing));
            }
        }
    }

    /// Adds `parts` to follow each of those numbered `last`, and gives their numbers. The flag `link` ties them
    /// together, so that whatever asks what depends on what can see it.
    pub(super) fn chain(&mut self, last: &[usize], parts: Vec<Placed>, link: &str) -> Vec<usize> {
        let numbers = Vec::from_iter(self.parts.len()..self.parts.len() + parts.len());
        for &before in last {
            self.parts[before].then = numbers.iter().map(|number| number - before).collect();
            self.parts[before].role.sets_flags.push((link.to_owned(), true));
        }
        self.parts.extend(parts.into_iter().map(|part| Placed { role: part.role.needs_flag(link, true), ..part }));
        numbers
    }
}
