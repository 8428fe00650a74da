//! Why a name cannot be changed, or not to that, and what a change cannot mend.

use super::super::keys::Kind;
use super::{Role, Target, kind_of, length_in, noun, table_of};
use crate::base::loose_name;
use crate::content::{Condition, Effect, GroundRow, Loot, NameKind, Quest, Row, Term, built_in};
use crate::kit;
use crate::sim::PROTOTYPE;

/// The most bytes in a tag, as a `tool` holds it.
const LONGEST_TAG: usize = 31;
/// The most in any other name.
const LONGEST: usize = 100;

impl Target<'_> {
    /// Why it cannot be renamed at all, if it cannot.
    pub fn obstacle(self) -> Option<String> {
        let (name, noun) = (self.name, noun(self.kind));
        let is_special =
            || kit::is_special_drop(name) && self.uses().any(|it| it.role == Role::Defines || it.is_drop());
        let why = match self.kind {
            Kind::Tile | Kind::Theme | Kind::Ability | Kind::Player | Kind::Drop => "cannot be renamed",
            Kind::Sprite | Kind::Sound | Kind::Font if self.has_own_files() => return None,
            Kind::Sprite | Kind::Sound | Kind::Font => "has no file in this game's assets folder, so it keeps its name",
            _ if self.is_of_the_program(name) || self.kind == Kind::Item && is_special() => {
                "is built in, so it keeps its name; make one of your own that is like it"
            }
            Kind::Item | Kind::Flag | Kind::Tag | Kind::Thing if self.uses().next().is_some() => return None,
            _ if self.row().is_some() => return None,
            _ => "is not in this file",
        };
        Some(format!("the {noun} {name:?} {why}"))
    }

    /// Why it cannot be called `new`, if it cannot.
    pub fn fault(self, new: &str) -> Option<String> {
        let is_itself = new.len() >= self.name.len() && length_in(self.kind, new, self.name) == Some(new.len())
            || table_of(self.kind).is_some() && self.is_loose() && loose_name(new) == loose_name(self.name);
        let taken = || (!is_itself).then(|| self.holder_of(new)).flatten();
        self.misspelling(new).or_else(|| Some(format!("there is already {} called {new:?}", taken()?)))
    }

    /// What a change of its name would not mend, a sentence each.
    pub fn cautions(self) -> Vec<&'static str> {
        let code = self.world.names_of_own_code();
        let mut named =
            code.mentions.iter().filter(|it| kind_of(it.kind.into()) == self.kind || it.kind == NameKind::Drop);
        let is_named = named.any(|it| length_in(self.kind, &it.name, self.name).is_some());
        let is_imported = self.source.root().get("import").is_some();
        let unknown = |it: &super::Use| it.is_placement() && !self.world.can_make(&it.name);
        let all = [
            (is_named, "The game's Rust code has this name too. Change it there as well."),
            (!is_named && code.unknown, "If the game's Rust code has this name, change it there as well."),
            (
                self.is_built_in_asset(self.name),
                "It stands in for a built-in one. What the framework itself plays or shows goes back to that.",
            ),
            (is_imported, "The imported map is not changed. Mend any use there in its own editor."),
            (
                self.index.all(Kind::Type).iter().any(unknown),
                "Things of a type that the editor does not know may have it too.",
            ),
        ];
        all.into_iter().filter(|(applies, _)| *applies).map(|(_, words)| words).collect()
    }

    /// Whether letter case and separators do not tell its kind's rows apart.
    fn is_loose(self) -> bool {
        !matches!(self.kind, Kind::Screen | Kind::Tileset | Kind::Tile)
    }

    /// Why nothing of its kind could be called `new`.
    fn misspelling(self, new: &str) -> Option<String> {
        let noun = noun(self.kind);
        let banned = match self.kind {
            Kind::Screen => "",
            Kind::Thing => ",|:[]",
            Kind::Sprite if self.name.contains('/') => ",|:[]\"'\\*?<>.",
            Kind::Sprite | Kind::Sound | Kind::Font => ",|:[]\"'\\*?<>./",
            _ => ",|:[]\"'\\",
        };
        let reads_as = |text: &str, term: Term| text.parse().is_ok_and(|it: Condition| it.0 == [term]);
        let is_a_keyword = match self.kind {
            Kind::Flag => {
                !reads_as(new, Term::Flag(new.to_owned(), true)) || ["and", "or", "if"].contains(&&*new.to_lowercase())
            }
            Kind::Item => !reads_as(&format!("has {new}"), Term::Has(new.to_owned(), 1, true)),
            Kind::Tag => ["any", "ranged", "none"].contains(&&*loose_name(new)),
            Kind::Weather => loose_name(new) == "none",
            Kind::Thing => ["player", "hold"].contains(&&*new.to_lowercase()),
            _ => false,
        };
        let longest = if self.kind == Kind::Tag { LONGEST_TAG } else { LONGEST };
        let folder = |name: &str| name.rsplit_once('/').map(|(folder, _)| folder.to_lowercase());
        Some(if loose_name(new).is_empty() || self.kind == Kind::Sprite && new.ends_with('/') {
            format!("{} needs a name", with_article(noun))
        } else if new == self.name {
            "that is its name now".to_owned()
        } else if new.len() > longest {
            format!("the name of {} has at most {longest} bytes", with_article(noun))
        } else if let Some(sign) = new.chars().find(|&it| it.is_control() || banned.contains(it)) {
            format!("the name of {} cannot have {sign:?} in it", with_article(noun))
        } else if new.contains(char::is_whitespace) && !matches!(self.kind, Kind::Screen | Kind::Thing) {
            format!("the name of {} is one word, such as {}", with_article(noun), new.replace(char::is_whitespace, "_"))
        } else if is_a_keyword
            || self.kind != Kind::Screen && (new.parse::<f32>().is_ok_and(f32::is_finite) || new.contains("->"))
        {
            format!("{new:?} means something else in scripts and conditions; choose another name")
        } else if self.kind == Kind::Sprite && folder(new) != folder(self.name) {
            "only what follows the last / can be changed here; rename the sheet to change the rest".to_owned()
        } else {
            return None;
        })
    }

    /// What is called `name` already, and would be mistaken for it.
    fn holder_of(self, name: &str) -> Option<String> {
        let (catalog, index) = (&self.world.catalog, self.index);
        let has = |kind| index.uses(kind, name).next().is_some();
        let has_row = |kind| {
            index.all(kind).iter().any(|it| it.role == Role::Defines && loose_name(&it.name) == loose_name(name))
        };
        let is_item = has(Kind::Item) || catalog.items.rows().any(|(item, _)| loose_name(item) == loose_name(name));
        let is_type =
            self.world.can_make(name) && (self.kind != Kind::Item || !catalog.registry.gives_way_to_item(name));
        let holder = match self.kind {
            // A drop can be any of these three.
            Kind::Item | Kind::Type | Kind::Loot if is_item || kit::is_special_drop(name) => Kind::Item,
            Kind::Item | Kind::Type | Kind::Loot if catalog.row::<Loot>(name).is_some() => Kind::Loot,
            Kind::Item | Kind::Type | Kind::Loot if has_row(Kind::Type) => Kind::Type,
            Kind::Item | Kind::Type if is_type || self.kind == Kind::Item && has(Kind::Type) => Kind::Type,
            Kind::Tag if self.is_a_tag(name) => Kind::Tag,
            Kind::Flag if has(Kind::Flag) => Kind::Flag,
            Kind::Sprite | Kind::Sound | Kind::Font if self.is_an_asset(name) => self.kind,
            kind if index.uses(kind, name).any(|it| it.role == Role::Defines) || self.is_of_the_program(name) => kind,
            _ => return None,
        };
        Some(with_article(noun(holder)))
    }

    /// Whether the framework or the game's code has one of its kind that is called `name`.
    fn is_of_the_program(self, name: &str) -> bool {
        fn has<T>(rows: &[(String, T)], name: &str) -> bool {
            rows.iter().any(|(known, _)| loose_name(known) == loose_name(name))
        }
        fn has_row<T: Row>(program: &crate::content::Definitions, name: &str) -> bool {
            has(T::built_in(), name) || has(T::among(program), name)
        }
        let (catalog, program) = (&self.world.catalog, &self.world.catalog.program);
        match self.kind {
            Kind::Item => built_in::items().get(name).is_some() || has(&program.items, name),
            Kind::Type => {
                loose_name(name) == PROTOTYPE
                    || program.types.iter().any(|row| loose_name(&row.name) == loose_name(name))
                    || self.world.can_make(name) && loose_name(catalog.base_name(name)) == loose_name(name)
            }
            Kind::Ground => has_row::<GroundRow>(program, name),
            Kind::Effect => has_row::<Effect>(program, name),
            Kind::Loot => has_row::<Loot>(program, name),
            Kind::Quest => has_row::<Quest>(program, name),
            Kind::Weather => has(built_in::weathers(), name) || has(&program.weathers, name),
            Kind::Tag => self.is_built_in_tag(name),
            _ => false,
        }
    }

    /// Whether `name` means any hits, as a tag or as a weapon.
    pub(super) fn is_a_tag(self, name: &str) -> bool {
        self.index.uses(Kind::Tag, name).next().is_some()
            || self.world.catalog.items.attacks().iter().any(|it| it.item.eq_ignore_ascii_case(name))
            || self.is_built_in_tag(name)
    }

    /// Whether something built in deals or heeds hits that are tagged `name`.
    pub(super) fn is_built_in_tag(self, name: &str) -> bool {
        let registry = &self.world.catalog.registry;
        let mentions = registry.placeable().filter_map(|it| registry.prototype(it)).flat_map(|it| it.names().mentions);
        let mut tags = Vec::from_iter(mentions.filter(|it| it.kind == NameKind::Tag).map(|it| it.name));
        tags.extend(built_in::items().attacks().iter().map(|it| it.tag.clone()));
        tags.extend(registry.abilities().map(|(_, ability, _)| ability.tuning().tag));
        tags.extend(GroundRow::built_in().iter().map(|(_, ground)| ground.tag.clone()));
        tags.extend(Effect::built_in().iter().flat_map(|(_, it)| it.ended_by.iter().chain([&it.tag])).cloned());
        name == kit::LIFT || tags.iter().any(|tag| tag.eq_ignore_ascii_case(name))
    }
}

impl super::Use {
    /// Whether it is what a monster or a loot table leaves.
    fn is_drop(&self) -> bool {
        self.path.last().is_some_and(|key| loose_name(key) == "drop")
    }
}

/// `noun`, after `a` or `an`.
fn with_article(noun: &str) -> String {
    format!("{} {noun}", if noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}
