//! Scripts, step by step.

use super::{Outlook, Parts};
use crate::base::Vec2;
use crate::checker::placed::{Placed, Reach, Trigger, answering, own_name};
use crate::content::{Act, Role, Workings};

/// A script that is being taken apart.
struct Telling<'a> {
    scene: &'a Placed,
    /// The number of its first part.
    first: usize,
    /// The parts that the next one follows.
    last: Vec<usize>,
    /// The screen that the player is on by then, unless that depends on the way that it has gone.
    screen: Option<usize>,
    /// The flag of each of its blocks. A part needs that of the block that it is in, and the block's first part sets
    /// it, so that whatever asks what depends on what can see that.
    flags: Vec<String>,
}

/// Whether a script of these `acts` does the same whenever it is played.
fn is_straight(acts: &[Act]) -> bool {
    acts.iter().all(|act| act.conditions().is_empty() && !matches!(act, Act::Take(..) | Act::Teleport(..)))
}

impl<'a> Parts<'a> {
    /// The person on this screen whom a script means by `who`.
    fn person_called(&self, who: &str) -> Option<usize> {
        let is_called =
            |it: &Placed| matches!(&it.role.workings, Workings::Person { name, .. } if name.eq_ignore_ascii_case(who));
        self.things().find(|(_, placed)| is_called(placed)).map(|(thing, _)| thing)
    }

    /// Where the person with this number ends up, if one scene walks them and that can be followed.
    pub(super) fn destination_of(&mut self, person: usize) -> Option<Vec2> {
        let placed = &self.survey.placed[person];
        let last_walks = |scene: &Placed| {
            let Workings::Script(acts) = &scene.role.workings else { return Vec::new() };
            let walks = Act::all(acts).into_iter().rev().filter_map(|act| match act {
                Act::Walk(who, tile) if !who.is_empty() && self.person_called(who) == Some(person) => {
                    Some((scene.serial, *tile))
                }
                _ => None,
            });
            // In a script that branches, any of them may be the last.
            walks.take(if is_straight(acts) { 1 } else { usize::MAX }).collect()
        };
        let mut ends = Vec::from_iter(self.things().flat_map(|(_, scene)| last_walks(scene)));
        ends.dedup();
        let [(_, tile)] = ends[..] else { return None };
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

    /// Adds a script as parts that follow each other. What latches has its turn between each two, as in play.
    pub(super) fn add_script(&mut self, thing: usize, acts: &[Act]) {
        let (scene, flag, first) = (&self.survey.placed[thing], own_name("playing", thing), self.parts.len());
        let (gives_items, assumptions, wins, unknown) = Default::default();
        let sets_flags = vec![(flag.clone(), true)];
        let start = Role { sets_flags, gives_items, assumptions, wins, unknown, ..scene.role.clone() };
        let trigger = if start.from_anywhere { Trigger::Scene } else { Trigger::Player };
        let owner = self.things().find(|(_, it)| it.owner.is_none() && scene.owner == Some(it.serial));
        let moved = owner.and_then(|(owner, _)| self.destination_of(owner)).filter(|_| scene.reach != Reach::Usual);
        let reach = moved.map_or(scene.reach.clone(), |there| Reach::Near(vec![scene.position, there]));
        self.parts.push(Placed { role: start, trigger, reach, ..scene.clone() });
        let mut telling =
            Telling { scene, first, last: vec![first], screen: Some(scene.screen), flags: vec![flag.clone()] };
        self.add_acts(&mut telling, acts, &flag);
        // Since its flags go on and off, a search never takes it for something that may be done at any time.
        if scene.role.repeatable || !is_straight(acts) {
            let sets_flags = telling.flags.iter().map(|flag| (flag.clone(), false)).collect();
            self.follow(&mut telling, vec![scene.part(Trigger::Sequel, Role { sets_flags, ..Role::new() })], &flag);
        }
    }

    /// Adds the parts of `acts`, which are the block of `flag`.
    fn add_acts(&mut self, telling: &mut Telling<'a>, acts: &[Act], flag: &str) {
        for act in acts {
            if let Act::If(when, then, otherwise) = act {
                self.add_branches(telling, when, [then, otherwise], flag);
            } else if let Some(parts) = self.parts_of(telling, act, flag) {
                self.follow(telling, parts, flag);
            } else {
                self.parts[telling.first].role.unknown = true;
            }
        }
    }

    /// Adds the `branches` of an `if` in the block of `flag`. The first is taken if the needs of `when` are met.
    fn add_branches(&mut self, telling: &mut Telling<'a>, when: &Role, branches: [&[Act]; 2], flag: &str) {
        let inner = own_name("branch", self.parts.len());
        let head = |when: &Role| telling.scene.part(Trigger::Sequel, when.clone().sets_flag(&inner, true));
        let heads = vec![head(when), head(&Role::new())];
        telling.last.iter().for_each(|&before| self.parts[before].branches = true);
        self.doubt_elsewhere(telling, when);
        self.follow(telling, heads, flag);
        telling.flags.push(inner.clone());
        let (before, mut ends, mut screens) = (telling.screen, Vec::new(), Vec::new());
        for (head, acts) in std::mem::take(&mut telling.last).into_iter().zip(branches) {
            (telling.last, telling.screen) = (vec![head], before);
            self.add_acts(telling, acts, &inner);
            ends.append(&mut telling.last);
            screens.push(telling.screen);
        }
        (telling.last, telling.screen) = (ends, screens[0].filter(|_| screens[0] == screens[1]));
    }

    /// Notes that the script may do more than is followed, if `when` asks about the monsters of another screen.
    fn doubt_elsewhere(&mut self, telling: &Telling, when: &Role) {
        let asks = when.with_alternatives().iter().any(|it| it.needs_clear_screen || it.needs_monsters);
        self.parts[telling.first].role.unknown |= asks && telling.screen != Some(telling.scene.screen);
    }

    /// The parts, if any, of which one does `act` in the block of `flag`. It is `None` if that cannot be followed.
    fn parts_of(&mut self, telling: &mut Telling<'a>, act: &Act, flag: &str) -> Option<Vec<Placed>> {
        let (survey, scene) = (self.survey, telling.scene);
        let part = |role: Role| scene.part(Trigger::Sequel, role);
        let told = |deed: &str, role: Role| Placed { deed: Some(deed.to_owned()), ..part(role) };
        let is_needed = |flag: &str| [true, false].iter().any(|&on| self.needed.contains(&(flag, on)));
        Some(match act {
            Act::Flag(flag, on) => vec![part(Role::new().sets_flag(flag, *on))],
            Act::Give(item, count) => vec![part(Role::new().gives_item(item, *count))],
            Act::Take(item, count) => vec![told("pay", Role::new().spends_item(item, *count))],
            Act::Ask(answers) if answers.iter().any(|(_, flag, _)| is_needed(flag)) => {
                let mut parts = Vec::new();
                for (words, sets, when) in answers {
                    self.doubt_elsewhere(telling, when);
                    // Whether an answer is on offer matters wherever its block does.
                    let role = if when.waits() { when.clone().sets_flag(flag, true) } else { Role::new() };
                    let role = if sets.is_empty() { role } else { role.sets_flag(sets, true) };
                    parts.push(told(&answering(words), role));
                }
                if answers.iter().all(|(.., when)| when.waits()) {
                    let needs_one_of = answers.iter().map(|(.., when)| when.shortfalls()).collect();
                    parts.push(part(Role { needs_one_of, ..Role::new().sets_flag(flag, true) }));
                }
                parts
            }
            Act::Ask(_) => Vec::new(),
            Act::Walk(..) if telling.screen != Some(scene.screen) => return None,
            Act::Walk(who, tile) if who.is_empty() => {
                let walk = Some(survey.screens[scene.screen].tile_centre(*tile)).filter(|_| self.follows_walks());
                Vec::from_iter(walk.map(|_| Placed { walk, ..told("be walked by", Role::new()) }))
            }
            Act::Walk(who, _) => match self.person_called(who) {
                Some(person) => {
                    self.destination_of(person)?;
                    vec![part(Role::new().sets_flag(&own_name("moved", person), true))]
                }
                None => Vec::new(),
            },
            Act::Teleport(name, tile) => {
                telling.screen = if name.is_empty() { telling.screen } else { survey.screen_called(name) };
                let role = Role::new().leads_to(Some(survey.screens[telling.screen?].name()), Some(*tile));
                vec![told("be sent away by", role.working(Workings::Script(Vec::new())))]
            }
            Act::Remove(_) | Act::RemoveBody(_) => {
                let things = survey.removed_by(scene, act, telling.screen.unwrap_or(scene.screen));
                self.parts[telling.first].role.unknown |= things.iter().any(|&thing| survey.is_in_a_puzzle(thing));
                let sets_flags = things.iter().map(|&thing| (survey.placed[thing].gone(), true)).collect();
                vec![part(Role { sets_flags, ..Role::new() })]
            }
            Act::Win => vec![told("win by", Role::new().wins())],
            Act::Lose => vec![Placed { loses: true, ..told("lose by", Role::new()) }],
            Act::If(..) | Act::Other => return None,
        })
    }

    /// Adds `parts` in the block of `flag`, of which one comes next.
    fn follow(&mut self, telling: &mut Telling, parts: Vec<Placed>, flag: &str) {
        if parts.is_empty() {
            return;
        }
        let numbers = Vec::from_iter(self.parts.len()..self.parts.len() + parts.len());
        for before in std::mem::replace(&mut telling.last, numbers.clone()) {
            self.parts[before].then = numbers.iter().map(|number| number - before).collect();
        }
        let repeatable = telling.scene.role.repeatable;
        let in_block = |part: Placed| Placed { role: Role { repeatable, ..part.role.needs_flag(flag, true) }, ..part };
        self.parts.extend(parts.into_iter().map(in_block));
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
