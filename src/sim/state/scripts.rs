//! Which bodies have scripts, and which of those are due. The kit knows what a script says, and plays it.

use crate::base::{Value, loose_name};
use crate::sim::{Context, Id, World};
use serde::{Deserialize, Serialize};

/// When a thing plays a script. In a world file each is a key that any type takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Occasion {
    /// `on_touch`: the player begins to touch it.
    Touch,
    /// `on_use`: the player presses Interact in front of it.
    Use,
    /// `on_defeat`: it is defeated or broken.
    Defeat,
}

impl Occasion {
    /// Each of them.
    pub(crate) const ALL: [Occasion; 3] = [Occasion::Touch, Occasion::Use, Occasion::Defeat];

    /// Its key.
    pub(crate) fn key(self) -> &'static str {
        ["on_touch", "on_use", "on_defeat"][self as usize]
    }

    /// The one whose key is `key`, however that is spelt.
    pub(crate) fn of_key(key: &str) -> Option<Occasion> {
        let key = key.starts_with(['o', 'O']).then(|| loose_name(key))?;
        Occasion::ALL.into_iter().find(|occasion| loose_name(occasion.key()) == key)
    }
}

/// A script for each occasion, or an empty text.
type Texts = [String; 3];

/// The game-wide state of scripts. A game that has none never makes it.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Scripts {
    /// In the order of their ids.
    bodies: Vec<Scripted>,
    /// Those to play once all have moved.
    pub due: Vec<Due>,
}

/// One body's scripts.
#[derive(Clone, Serialize, Deserialize)]
struct Scripted {
    id: Id,
    /// The row of `[types]` that they follow, or an empty text for the file's object. Those that code gave have none.
    source: Option<String>,
    texts: Texts,
}

/// A script that is to be played.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Due {
    pub owner: Id,
    pub text: String,
    /// Whether it comes of a touch in a scene, which counts only if the thing is gone by it.
    pub is_passing: bool,
}

impl World {
    /// The script that a body has for an `occasion`, if any.
    pub(crate) fn script_of(&self, id: Id, occasion: Occasion) -> Option<&str> {
        let bodies = &self.state::<Scripts>()?.bodies;
        let found = &bodies[bodies.binary_search_by_key(&id, |it| it.id).ok()?];
        Some(&*found.texts[occasion as usize]).filter(|text| !text.is_empty())
    }

    /// Whether `key` holds a script on the type called `name`, which then has no field of its own of that name.
    pub(crate) fn script_key(&self, name: &str, property: &(String, Value)) -> Option<Occasion> {
        let occasion = Occasion::of_key(&property.0)?;
        (!self.catalog.registry.has_field(&self.prototype(name)?, property)).then_some(occasion)
    }

    /// The scripts of a thing of the type called `name` that has these `properties`.
    pub(crate) fn scripts_for(&self, name: &str, properties: &[(String, Value)]) -> Texts {
        let mut texts = Texts::default();
        for property in self.catalog.type_row(name).into_iter().flat_map(|(row, _)| &row.fields).chain(properties) {
            if let Some(occasion) = self.script_key(name, property) {
                texts[occasion as usize] = match &property.1 {
                    Value::List(lines) => Vec::from_iter(lines.iter().filter_map(Value::as_text)).join("\n"),
                    other => other.as_text().unwrap_or("").to_owned(),
                };
            }
        }
        texts
    }
}

impl Context {
    /// Gives a body that has been spawned the scripts of the type called `name`.
    pub(crate) fn inherit_scripts(&mut self, id: Id, name: &str) {
        let texts = self.scripts_for(name, &[]);
        if texts != Texts::default() {
            self.keep_scripts(Scripted { id, source: Some(name.to_owned()), texts });
        }
    }

    /// Gives a body `text` for an `occasion`. From then on no edit of the world changes its scripts.
    pub(crate) fn set_script(&mut self, id: Id, occasion: Occasion, text: &str) {
        let text_for = |one| if one == occasion { text } else { self.script_of(id, one).unwrap_or("") }.to_owned();
        self.keep_scripts(Scripted { id, source: None, texts: Occasion::ALL.map(text_for) });
    }

    /// Has the scripts of all bodies follow the world's file, which is new or has been edited.
    pub(in crate::sim) fn renew_scripts(&mut self) {
        let known = self.state::<Scripts>().is_some().then(|| std::mem::take(&mut self.state_mut::<Scripts>().bodies));
        for body in known.into_iter().flatten() {
            match &body.source {
                None => self.keep_scripts(body),
                Some(row) if !row.is_empty() => self.inherit_scripts(body.id, row),
                Some(_) => {}
            }
        }
        for screen in self.world.screens.clone().iter() {
            for (&made, object) in screen.made.iter().flatten().zip(screen.objects()) {
                let texts = self.scripts_for(&object.class, &object.properties);
                let is_free = |&id: &Id| Occasion::ALL.iter().all(|&it| self.script_of(id, it).is_none());
                if let Some(id) = made.filter(|_| texts != Texts::default()).filter(is_free) {
                    self.keep_scripts(Scripted { id, source: Some(String::new()), texts });
                }
            }
        }
    }

    /// Notes the scripts of a body, if it is there. Now and then it forgets those of bodies that are gone.
    fn keep_scripts(&mut self, body: Scripted) {
        if self.get(body.id).is_none() {
            return;
        }
        let mut bodies = std::mem::take(&mut self.state_mut::<Scripts>().bodies);
        if bodies.len() >= 64 && bodies.len().is_power_of_two() {
            bodies.retain(|it| self.get(it.id).is_some());
        }
        match bodies.binary_search_by_key(&body.id, |it| it.id) {
            Ok(index) => bodies[index] = body,
            Err(index) => bodies.insert(index, body),
        }
        self.state_mut::<Scripts>().bodies = bodies;
    }

    /// Makes due the script that a body has for an `occasion`, and says whether it has one.
    pub(crate) fn cue(&mut self, owner: Id, occasion: Occasion) -> bool {
        let Some(text) = self.script_of(owner, occasion).map(str::to_owned) else { return false };
        let is_passing = occasion == Occasion::Touch && self.is_in_a_scene();
        self.state_mut::<Scripts>().due.push(Due { owner, text, is_passing });
        true
    }
}
