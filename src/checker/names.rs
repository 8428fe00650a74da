//! Finding the names in a world that name nothing.

use super::WorldProblem;
use super::mentions::{Located, Site, gather};
use crate::base::{Error, did_you_mean, is_slip_of, loose_name};
use crate::content::{Loot, Mention, NameKind, Resistances, WorldPlan, built_in};
use crate::draw::Canvas;
use crate::formats::assets;
use crate::formats::worlds::{Problem, Reading, Severity};
use crate::kit;
use crate::sim::World;
use std::collections::{BTreeMap, BTreeSet};

/// How many different wrong names get a suggestion, which takes a look at every right one.
const MOST_WRONG: usize = 200;

/// The key of an item's row that names what it uses up.
const AMMO: &str = "ammo";

/// What there is to be named.
struct Known<'a> {
    world: &'a World,
    plan: &'a WorldPlan,
    /// The flags, items and tags that something provides, and those that something uses.
    provided: BTreeSet<(NameKind, String)>,
    used: BTreeSet<(NameKind, String)>,
    /// Whether the game has code that has not said what it provides.
    open: bool,
    /// Whether it has any that may spawn people, whatever that has said.
    has_own_code: bool,
    canvas: Canvas,
}

/// The findings about a world's names.
#[derive(Default)]
pub(super) struct Findings {
    pub wrong: Vec<WorldProblem>,
    /// Those that look misspelt, but are right if the game's own code provides them.
    pub suspect: Vec<WorldProblem>,
}

/// Looks at each name in the world of `reading`. `world` has that world's catalog.
pub(super) fn wrong_names(world: &World, reading: &Reading, plan: &WorldPlan) -> Findings {
    let (all, open) = gather(world, reading, plan);
    let mut known = Known::new(world, plan, &all, open);
    let (mut verdicts, mut findings) = (BTreeMap::new(), Findings::default());
    let mut wrong = 0;
    // The reader has said what is wrong with a row of `[types]` that cannot be made.
    let rows = reading.document.as_ref().and_then(|document| document.root().get("types"));
    let is_row_at_fault = |it: &Mention| {
        it.kind == NameKind::Type
            && !world.can_make(&it.name)
            && rows.is_some_and(|rows| rows.get_loosely(&it.name).is_some())
    };
    for Located { mention, site } in &all {
        let Some(site) = site.as_ref().filter(|_| !is_row_at_fault(mention)) else { continue };
        let verdict = verdicts
            .entry((
                mention.kind,
                &mention.name,
                mention.provides,
                [AMMO, Resistances::KEY].map(|key| mention.key == key),
            ))
            .or_insert_with(|| (wrong < MOST_WRONG).then(|| known.fault(mention)).flatten().inspect(|_| wrong += 1));
        let has_room = findings.wrong.len() + findings.suspect.len() < 4 * MOST_WRONG;
        let Some((severity, cause)) = verdict.as_ref().filter(|_| has_room) else { continue };
        let is_suspect = known.is_up_to_code(mention.kind)
            || known.has_own_code && matches!(mention.kind, NameKind::Person | NameKind::Thing)
            || known.drops_a_type_as_an_item(mention)
            || matches!(site, Site::Object { .. }) && known.may_be_a_keepsake(mention);
        let list = if is_suspect { &mut findings.suspect } else { &mut findings.wrong };
        let error = Error::new(format!("{}: {cause}", site.words(&mention.key)));
        list.push(site.finding(reading, plan, mention, Problem { severity: *severity, ..Problem::warning(error) }));
    }
    let given = Vec::from_iter(known.all_provided(NameKind::Item));
    let mut unmet = super::grounds::faults(world, reading, plan, (!open).then_some(&given));
    unmet.retain(|it| it.line().is_none() || findings.wrong.iter().all(|known| known.line() != it.line()));
    findings.wrong.extend(unmet);
    for list in [&mut findings.wrong, &mut findings.suspect] {
        list.sort_by_key(WorldProblem::line);
        list.dedup();
    }
    findings.wrong.extend(super::sheets::warnings(world, &all, &findings.wrong));
    findings.wrong.extend(assets::sounds::tuning_fault().map(|it| Problem::warning(Error::new(it.to_string())).into()));
    findings
}

/// The warning about ammunition that nothing gives.
fn no_ammo(name: &str) -> (Severity, String) {
    (Severity::Warning, format!("nothing gives the item {name:?}; place some, or give the weapon a supply"))
}

impl<'a> Known<'a> {
    /// What `mentions` and the game provide and use.
    fn new(world: &'a World, plan: &'a WorldPlan, mentions: &[Located], open: bool) -> Self {
        let (mut provided, mut used) = (BTreeSet::new(), BTreeSet::new());
        for Mention { kind, name, provides, .. } in mentions.iter().map(|it| &it.mention) {
            let kind = if *kind == NameKind::Drop { NameKind::Item } else { *kind };
            if *provides { &mut provided } else { &mut used }.insert((kind, name.clone()));
        }
        provided.extend(world.progress.flags.iter().map(|flag| (NameKind::Flag, flag.clone())));
        provided.extend(world.progress.items.keys().map(|item| (NameKind::Item, item.clone())));
        provided.extend(world.catalog.items.attacks().iter().map(|weapon| (NameKind::Tag, weapon.tag.clone())));
        provided.extend(world.catalog.all_grants().map(|grant| (NameKind::Tag, grant.tuning.tag.clone())));
        let has_own_code = open || world.catalog.registry.own_prototypes().next().is_some();
        Known { world, plan, provided, used, open, has_own_code, canvas: assets::canvas() }
    }

    /// What is wrong with a name, if anything is.
    fn fault(&mut self, mention: &Mention) -> Option<(Severity, String)> {
        let (name, catalog) = (mention.name.as_str(), &self.world.catalog);
        let error = |message: String| Some((Severity::Error, message));
        match mention.kind {
            NameKind::Type => error(self.world.make(name, &[]).err()?.message),
            NameKind::Sprite => error(self.canvas.sprite_fault(name)?),
            NameKind::Sound => assets::sounds::fault(name).and_then(error).or_else(|| {
                let fault = (mention.key == "music").then(|| assets::sounds::loop_fault(name))??;
                Some((Severity::Warning, fault.to_string()))
            }),
            NameKind::Weather => error(catalog.weather_fault(name)?),
            NameKind::Screen => {
                let screens = || self.plan.screens.iter().map(|screen| &screen.name);
                screens().all(|screen| loose_name(screen) != loose_name(name)).then_some(())?;
                error(format!("no screen is called {name:?}{}", did_you_mean(name, screens())))
            }
            NameKind::Person | NameKind::Thing => self.actor_fault(mention),
            NameKind::Drop if catalog.row::<Loot>(name).is_some() => error(Loot::fault_among(self.world, name)?),
            // It does no harm to resist, or to have an effect for, what never comes.
            NameKind::Tag if [Resistances::KEY, "tag", "ended_by"].contains(&&*mention.key) => {
                self.likely_slip(mention).and_then(|_| {
                    let hint = did_you_mean(name, self.all_provided(NameKind::Tag));
                    (!self.canvas.has_sprite(name))
                        .then(|| (Severity::Warning, format!("no hit has the tag {name:?}{hint}")))
                })
            }
            NameKind::Drop if catalog.type_row(name).is_some() || kit::is_special_drop(name) => None,
            NameKind::Drop if self.drops_a_type_as_an_item(mention) => {
                Some((Severity::Warning, format!("it drops an item called {name:?}; for the type, add [types.{name}]")))
            }
            kind if self.is_up_to_code(kind) => self.likely_slip(mention),
            NameKind::Item | NameKind::Drop => self.item_fault(mention),
            _ if mention.provides => None,
            NameKind::Tag if self.is_provided(NameKind::Tag, catalog.items.tag(name)) => None,
            NameKind::Tag => {
                let weapons = catalog.items.attacks().iter().map(|weapon| &*weapon.item);
                let hint = did_you_mean(name, self.all_provided(NameKind::Tag).chain(weapons));
                error(format!("no weapon has the tag {name:?}{hint}"))
            }
            NameKind::Flag if self.is_provided(NameKind::Flag, name) => None,
            NameKind::Flag => {
                let hint = did_you_mean(name, self.all_provided(NameKind::Flag));
                Some((Severity::Warning, format!("nothing sets the flag {name:?}{hint}")))
            }
        }
    }

    /// What is wrong with the name by which a script calls a person or a thing. Code may spawn a person of any name.
    fn actor_fault(&self, Mention { kind, name, provides, .. }: &Mention) -> Option<(Severity, String)> {
        let known = || self.all_provided(*kind).chain(self.all_provided(NameKind::Person));
        if *provides || known().any(|known| known.eq_ignore_ascii_case(name)) {
            return None;
        }
        let what = if *kind == NameKind::Person { "no person is called" } else { "nothing has the name" };
        Some((Severity::Warning, format!("{what} {name:?}{}", did_you_mean(name, known()))))
    }

    /// Whether `mention` is a drop that nothing needs, named after a type that has no row and is no pickup.
    fn drops_a_type_as_an_item(&self, Mention { kind, name, .. }: &Mention) -> bool {
        let is_needed = || self.used.contains(&(NameKind::Item, name.clone()));
        *kind == NameKind::Drop
            && self.world.item(name).is_none()
            && !self.world.catalog.registry.gives_way_to_item(name)
            && !is_needed()
    }

    /// Whether `mention` gives an item with a short name, which is like no row but a built-in one.
    /// Any word is an item, so `corn` is not wrong for being nearly `coin`.
    fn may_be_a_keepsake(&self, Mention { kind, name, provides, .. }: &Mention) -> bool {
        let catalog = &self.world.catalog;
        let rows = || catalog.items.rows().map(|(row, _)| row);
        let types = catalog.type_rows().iter().map(|(row, _)| &*row.name);
        let types = types.chain(catalog.rows::<Loot>().map(|row| row.0));
        *provides
            && name.chars().count() <= 5
            && matches!(kind, NameKind::Item | NameKind::Drop)
            && rows().all(|row| loose_name(row) != loose_name(name))
            && did_you_mean(name, rows().filter(|row| catalog.defines_item(row)).chain(types)).is_empty()
    }

    /// Whether any name of this `kind` may be the doing of the game's own code.
    fn is_up_to_code(&self, kind: NameKind) -> bool {
        self.open && matches!(kind, NameKind::Item | NameKind::Drop | NameKind::Flag | NameKind::Tag)
    }

    /// A word of doubt if what `mention` needs is provided by nothing known, and is one letter off a name that is.
    fn likely_slip(&self, Mention { kind, name, provides, .. }: &Mention) -> Option<(Severity, String)> {
        let items = &self.world.catalog.items;
        let has_row = *kind != NameKind::Flag && items.get(name).is_some();
        (!provides && !has_row && !self.is_provided(*kind, name)).then_some(())?;
        let meant = self.all_provided(*kind).find(|known| is_slip_of(name, known))?;
        Some((Severity::Warning, format!("only your code could provide {name:?}; did you mean {meant:?}?")))
    }

    /// Any word is an item, so one is wrong only if it has no row, no picture and no counterpart, and is nearly another.
    fn item_fault(&mut self, mention: &Mention) -> Option<(Severity, String)> {
        let (name, catalog) = (mention.name.as_str(), &self.world.catalog);
        let counterparts = if mention.provides { &self.used } else { &self.provided };
        let has_counterpart = counterparts.contains(&(NameKind::Item, name.to_owned()));
        let is_ammo = mention.key == AMMO && !mention.provides && name != built_in::MONEY;
        let has_row = catalog.items.get(name).is_some();
        let is_miscased = catalog.items.rows().any(|(row, _)| loose_name(row) == loose_name(name));
        if has_counterpart || !is_ammo && (has_row || !is_miscased && self.canvas.has_sprite(name)) {
            return None;
        } else if has_row {
            return Some(no_ammo(name));
        }
        let types = catalog.type_rows().iter().map(|(row, _)| &*row.name);
        let types = types.chain(catalog.rows::<Loot>().map(|row| row.0)).filter(|_| mention.kind == NameKind::Drop);
        let rows = did_you_mean(name, catalog.items.rows().map(|(name, _)| name).chain(types));
        let given =
            if mention.provides { String::new() } else { did_you_mean(name, self.all_provided(NameKind::Item)) };
        match (rows.is_empty(), given.is_empty()) {
            (false, _) if is_miscased => Some((Severity::Error, format!("no item is called {name:?}{rows}"))),
            (false, _) => {
                Some((Severity::Error, format!("no item is called {name:?} (a new one needs [items.{name}]){rows}")))
            }
            (true, false) => Some((Severity::Warning, format!("nothing gives the item {name:?}{given}"))),
            (true, true) => is_ammo.then(|| no_ammo(name)),
        }
    }

    /// Whether something provides `name`.
    fn is_provided(&self, kind: NameKind, name: &str) -> bool {
        self.provided.contains(&(kind, name.to_owned()))
    }

    /// The names of a `kind` that something provides.
    fn all_provided(&self, kind: NameKind) -> impl Iterator<Item = &str> {
        self.provided
            .iter()
            .filter(move |(other, name)| *other == kind && !name.is_empty())
            .map(|(_, name)| name.as_str())
    }
}
