//! The inspector's pages of types, flags, items and screens.

use super::Action;
use super::panel::{DIM, LIVE, Panel, TEXT};
use super::typing::Target;
use crate::content::NameKind;
use crate::sim::{Behavior, Change, PROTOTYPE, World};
use std::collections::BTreeSet;

/// The names that a game knows. They are gathered as a page opens, since that takes in every body of the world.
#[derive(Default)]
pub(super) struct Names {
    is_gathered: bool,
    /// The types, under their headings.
    types: [(&'static str, Vec<String>); 3],
    flags: BTreeSet<String>,
    items: BTreeSet<String>,
}

impl Names {
    /// Those of `world`.
    pub fn of(&mut self, world: &World) -> &Names {
        if !std::mem::replace(&mut self.is_gathered, true) {
            self.gather(world);
        }
        self.note(world);
        self
    }

    /// Adds the flags and the items that are there now, so that they stay listed once they are gone.
    pub fn note(&mut self, world: &World) {
        let progress = &world.progress;
        self.flags.extend(Vec::from_iter(progress.flags.difference(&self.flags).cloned()));
        self.items.extend(Vec::from_iter(progress.items.keys().filter(|item| !self.items.contains(*item)).cloned()));
    }

    fn gather(&mut self, world: &World) {
        let (catalog, registry) = (&world.catalog, &world.catalog.registry);
        let (own, built_in) =
            catalog.placeable().into_iter().partition(|name| name == PROTOTYPE || catalog.is_own(name));
        let players = registry.players().filter(|name| !name.starts_with('~')).map(str::to_owned).collect();
        self.types = [("This game's", own), ("Built in", built_in), ("In place of the player", players)];

        self.items.extend(catalog.items.rows().filter(|(_, row)| !row.instant).map(|(name, _)| name.to_owned()));
        let bodies =
            (0..world.screens().len()).flat_map(|screen| &world.on(screen).minds).flat_map(|mind| &mind.behavior);
        let mentions = bodies.map(Behavior::names).chain([world.names_of_own_code()]).flat_map(|names| names.mentions);
        for mention in mentions.filter(|mention| !mention.name.is_empty()) {
            match mention.kind {
                NameKind::Flag => _ = self.flags.insert(mention.name),
                NameKind::Item if world.item(&mention.name).is_none() => _ = self.items.insert(mention.name),
                _ => {}
            }
        }
    }
}

/// The types that can be spawned, of which one may be `armed`.
pub(super) fn draw_types(panel: &mut Panel, names: &Names, armed: Option<&str>) {
    match armed {
        Some(name) => panel.line(&format!("Click in the game for a {name}."), LIVE, None),
        None => panel.line("Choose a type, then click the game.", DIM, None),
    }
    for (heading, types) in &names.types {
        panel.heading(heading);
        for pair in types.chunks(2) {
            panel
                .buttons_of(2, pair.iter().map(|name| (name.as_str(), armed == Some(name), Action::Arm(name.clone()))));
        }
    }
}

/// The flags that are set, and those that the world names.
pub(super) fn draw_flags(panel: &mut Panel, names: &Names, world: &World) {
    panel.buttons([("Set another flag", false, Action::Edit(Target::NewFlag, String::new()))]);
    for name in &names.flags {
        let (on, flip) = (world.flag(name), Change::Flag { name: name.clone(), on: !world.flag(name) });
        panel.line(
            &format!("[{}] {name}", if on { 'x' } else { ' ' }),
            if on { LIVE } else { TEXT },
            Some(Action::Change(flip)),
        );
    }
    if names.flags.is_empty() {
        panel.words("No flag is set, and nothing in this world names one.", DIM);
    }
}

/// How many of each item the player holds.
pub(super) fn draw_items(panel: &mut Panel, names: &Names, world: &World) {
    panel.buttons([("Give another item", false, Action::Edit(Target::NewItem, String::new()))]);
    for name in &names.items {
        let count = world.count(name);
        let steps = [count.saturating_sub(1), count.saturating_add(1)];
        let steps = steps.map(|count| Action::Change(Change::Item { name: name.clone(), count }));
        let edit = Action::Edit(Target::Count(name.clone()), count.to_string());
        panel.value(name, &count.to_string(), Some(edit), Some(steps));
    }
}

/// The screens, to go to.
pub(super) fn draw_screens(panel: &mut Panel, world: &World) {
    panel.line("Click a screen to go there.", DIM, None);
    for (index, screen) in world.screens().iter().enumerate() {
        let (is_here, name) = (index == world.facts.screen, screen.name());
        let go = (!is_here).then(|| Action::Change(Change::Screen { name: name.to_owned() }));
        panel.line(&format!("{} {name}", if is_here { '>' } else { ' ' }), if is_here { TEXT } else { LIVE }, go);
    }
}
