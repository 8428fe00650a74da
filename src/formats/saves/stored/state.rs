//! The stored form of all that changes as a game is played.

use super::bodies::StoredBodies;
use super::things::{StoredThing, in_a_hook};
use super::{LARGEST_COUNT, ensure};
use crate::base::{Random, Result, Vec2};
use crate::codec::cbor;
use crate::content::Definitions;
use crate::content::RuleSettings;
use crate::sim::Hits;
use crate::sim::PROTOTYPE;
use crate::sim::{Behavior, TypeTable};
use crate::sim::{Context, Facts, Hit, Id, Input, Outcome, Presses, Progress, Screen, Slide, Thing};
use crate::sim::{Doing, Kind, Sort};
use crate::space::Gait;
use serde::{Deserialize, Serialize};
use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// A game, but for its screens. The fields that have no comment are those of [`Facts`] and [`Progress`].
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct StoredState {
    pub(super) now: u64,
    pub(super) screen: usize,
    pub(super) last_id: u64,
    pub(super) last_ticket: u64,
    /// The state of the random numbers.
    pub(super) random: u64,
    pub(super) defeated: u32,
    pub(super) outcome: Option<Outcome>,
    /// Inputs are their bits.
    pub(super) input: [u32; 5],
    pub(super) input_before: [u32; 5],
    pub(super) puppet: Option<[u32; 5]>,
    pub(super) rules_started: bool,
    pub(super) settings: RuleSettings,
    pub(super) menu_age: u64,
    pub(super) journey: Option<(usize, Vec2)>,
    pub(super) arrival: (u64, Vec2),
    pub(super) checkpoint: Option<(usize, Vec2)>,
    pub(super) interacting: bool,
    pub(super) watchers: Vec<Id>,
    pub(super) view_size: Vec2,
    pub(super) camera_focus: Option<Vec2>,
    pub(super) slide: Option<Slide>,
    pub(super) music: Option<String>,
    pub(super) plain_background: bool,
    pub(super) flags: BTreeSet<String>,
    pub(super) items: BTreeMap<String, u32>,
    /// Each one's body, key and last tick.
    pub(super) cooldowns: Vec<(Id, u64, u64)>,
    /// The hits that have yet to land, each with its target.
    pub(super) hits_dealt: Vec<(Id, Hit)>,
    pub(super) hits_spilled: Vec<(Id, Hit)>,
    pub(super) prototype_monster: StoredThing,
    pub(super) rules: StoredThing,
    /// From the bottom up.
    pub(super) menus: Vec<StoredThing>,
    pub(super) states: Vec<StoredThing>,
    /// By screen.
    pub(super) bodies: Vec<StoredBodies>,
    /// Particles and fades, in CBOR. They are only seen, so those that cannot be read are left out.
    #[serde(with = "serde_bytes")]
    pub(super) effects: Vec<u8>,
    /// The rows of its world's file. Where a save lacks them, the game keeps its own.
    #[serde(default)]
    pub(super) definitions: Option<Arc<Definitions>>,
    /// The `id` and the `version` of the game that wrote it, or empty texts.
    #[serde(default)]
    pub(super) game_id: String,
    #[serde(default)]
    pub(super) game_version: String,
    #[serde(default)]
    pub(super) wielded: String,
    /// The spent buttons, and the ticks for which a fight goes on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) presses: Option<(u32, u32)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) director: Option<Id>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) lingering: Vec<Id>,
    /// The player's ability: its name, its item, the tick in which it began, the gait to go back to, and its state.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) ability: Option<(String, String, u64, Gait, StoredThing)>,
}

impl StoredState {
    /// The stored form of `cx`. It is an error if any of its types has no registered name.
    pub(crate) fn of(cx: &Context) -> Result<Self> {
        // Naming every field makes a new one a compile error here, so that none is left out of saves.
        #[rustfmt::skip]
        let Facts {
            now, screen, last_id, last_ticket, defeated, outcome, input, input_before, puppet, rules_started, settings,
            menu_age, journey, arrival, checkpoint, interacting, watchers, view_size, camera_focus, slide, music,
            plain_background, presses, director, lingering,
        } = cx.facts.clone();
        let Progress { flags, items, wielded, cooldowns, states, doing } = &cx.progress;

        let registry = &*cx.catalog.registry;
        let thing = |value: &dyn Any, rust_name: &str, sort| StoredThing::of(registry, value, rust_name, sort);
        let rules = cx.rules.as_deref().ok_or_else(in_a_hook)?;
        let menus = cx.menus.iter().map(|menu| {
            let menu = menu.as_deref().ok_or_else(in_a_hook)?;
            thing(menu, menu.rust_type_name(), Sort::Menu)
        });
        let bodies = (0..cx.screens.len()).map(|index| StoredBodies::of(cx.on(index), cx.clock(index), registry));
        let ability = doing.as_ref().map(|Doing { name, item, began, gait, state }| {
            let state = state.as_deref().ok_or_else(in_a_hook)?;
            Ok((name.clone(), item.clone(), *began, *gait, thing(state, state.rust_type_name(), Sort::Ability)?))
        });
        Ok(StoredState {
            ability: Option::<Result<_>>::transpose(ability)?,
            prototype_monster: thing(
                &*cx.prototype_monster,
                (*cx.prototype_monster).rust_type_name(),
                Sort::Body(Kind::Monster),
            )?,
            rules: thing(rules, rules.rust_type_name(), Sort::Rules)?,
            menus: menus.collect::<Result<_>>()?,
            states: states
                .iter()
                .map(|state| thing(&*state.0, (*state.0).rust_type_name(), Sort::State))
                .collect::<Result<_>>()?,
            bodies: bodies.collect::<Result<_>>()?,
            now,
            screen,
            last_id,
            last_ticket,
            random: cx.random.state(),
            defeated,
            outcome,
            input: input.to_bits(),
            input_before: input_before.to_bits(),
            puppet: puppet.map(Input::to_bits),
            rules_started,
            settings,
            menu_age,
            journey,
            arrival,
            checkpoint,
            interacting,
            watchers,
            view_size,
            camera_focus,
            slide,
            music,
            plain_background,
            presses: (presses != Presses::default()).then_some((presses.spent, presses.fighting)),
            director,
            lingering,
            flags: flags.clone(),
            wielded: wielded.clone(),
            items: items.clone(),
            cooldowns: cooldowns.iter().map(|(&(id, key), &end)| (id, key, end)).collect(),
            hits_dealt: cx.hits.dealt.iter().copied().collect(),
            hits_spilled: cx.hits.spilled.iter().copied().collect(),
            effects: cbor::encode(&cx.effects)?,
            definitions: Some(cx.catalog.file.clone()),
            game_id: cx.game_info().map(|info| info.id.clone()).unwrap_or_default(),
            game_version: cx.game_info().map(|info| info.version.clone()).unwrap_or_default(),
        })
    }

    /// The id of the game that wrote it, or an empty text.
    pub(crate) fn game_id(&self) -> &str {
        &self.game_id
    }

    /// Its version, likewise.
    pub(crate) fn game_version(&self) -> &str {
        &self.game_version
    }

    /// Whether it has its world's rows of the catalog, as a save of the first release does not.
    pub(crate) fn has_definitions(&self) -> bool {
        self.definitions.is_some()
    }

    /// The index of the player's screen.
    pub(crate) fn screen(&self) -> usize {
        self.screen
    }

    /// Its clock.
    pub(crate) fn now(&self) -> u64 {
        self.now
    }

    /// The game again, on `screens`, with the queue and the registered types of `like`.
    pub(crate) fn restore(self, screens: Arc<[Screen]>, like: &Context) -> Result<Context> {
        self.check(screens.len())?;
        let (facts, progress, registry) = (self.facts()?, self.progress(like)?, &*like.catalog.registry);
        let (mut types, mut elsewhere) = (TypeTable::default(), Vec::new());
        for (stored, screen) in self.bodies.iter().zip(&*screens) {
            elsewhere.push(Some(Arc::new(stored.restore(screen, registry, &mut types)?)));
        }

        let mut cx = like.clone();
        let world = &mut cx.world;
        world.prototype_monster =
            self.prototype_monster.restore(registry, "the prototype monster", |thing| match thing {
                Thing::Behavior(Behavior::Monster(monster)) => Some(monster),
                _ => None,
            })?;
        let rules = |thing| if let Thing::Rules(rules) = thing { Some(rules) } else { None };
        world.rules = Some(self.rules.restore(registry, "the rules", rules)?);
        let menu = |thing| if let Thing::Menu(menu) = thing { Some(Some(menu)) } else { None };
        world.menus =
            self.menus.iter().map(|stored| stored.restore(registry, "a menu", menu)).collect::<Result<_>>()?;
        world.here = Arc::unwrap_or_clone(elsewhere[self.screen].take().expect("every screen has its bodies"));
        if let Some(definitions) = self.definitions {
            world.catalog = world.catalog.with_file(definitions);
        }
        let own_monster = || like.replaced_monster.clone().unwrap_or_else(|| like.prototype_monster());
        world.replaced_monster = world.catalog.type_row(PROTOTYPE).map(|_| own_monster());
        world.effects = cbor::decode(&self.effects).unwrap_or_default();
        (world.facts, world.progress, world.screens, world.elsewhere, world.types) =
            (facts, progress, screens, elsewhere, types);
        cx.random = Random::from_state(self.random);
        cx.hits = Hits::default();
        (cx.hits.dealt, cx.hits.spilled) = (self.hits_dealt.into(), self.hits_spilled.into());
        cx.restart_caches();
        cx.lay_grounds();
        Ok(cx)
    }

    /// Refuses what no game of so many `screens` could be.
    fn check(&self, screens: usize) -> Result<()> {
        let counts = [self.now, self.last_id, self.last_ticket, self.menu_age];
        ensure(counts.iter().all(|&count| count < LARGEST_COUNT), "its clock has run out")?;
        let slide = self.slide.map(|slide| (slide.from, slide.left_from));
        let focus = self.camera_focus.map(|at| (self.screen, at));
        let spots =
            [Some((self.screen, self.arrival.1)), self.journey, self.checkpoint, slide, focus].into_iter().flatten();
        ensure(spots.clone().all(|(_, at)| at.is_finite()), "a position is not a number")?;
        ensure(self.bodies.len() == screens && spots.clone().all(|(index, _)| index < screens), "a screen is missing")?;
        let clocks = self
            .bodies
            .iter()
            .map(|bodies| bodies.clock)
            .chain(self.slide.map(|slide| slide.at))
            .chain([self.arrival.0]);
        ensure(clocks.max() == Some(self.now) && self.bodies[self.screen].clock == self.now, "its clocks disagree")?;

        let mut ids: Vec<u64> = self.bodies.iter().flat_map(StoredBodies::ids).copied().collect();
        ids.sort_unstable();
        ensure(ids.is_sorted_by(|a, b| a < b) && ids.last() <= Some(&self.last_id), "two bodies have one id")?;
        ensure(self.bodies[self.screen].ids().first() == Some(&Id::PLAYER.0), "it has no player")?;
        ensure(self.watchers.is_sorted_by(|a, b| a < b), "the bodies that wait for a change are out of order")?;
        let rows = self.definitions.iter().flat_map(|definitions| &definitions.items);
        ensure(rows.into_iter().all(|(_, item)| item.fault().is_none()), "an item is impossible")?;
        ensure(self.definitions.as_ref().is_none_or(|rows| rows.are_sound()), "a row of its catalog is impossible")?;
        ensure(!self.items.values().any(|&count| count == 0), "the player holds none of an item")?;

        let hits = || self.hits_dealt.iter().chain(&self.hits_spilled).map(|(_, hit)| hit);
        ensure(hits().all(|hit| hit.knockback().is_finite() && hit.direction().is_finite()), "a hit has no direction")?;
        ensure(
            [self.view_size.x, self.view_size.y].iter().all(|side| (16.0..=8192.0).contains(side)),
            "the view has no size",
        )
    }

    /// Its plain facts.
    fn facts(&self) -> Result<Facts> {
        let input = |bits| Input::from_bits(bits).ok_or_else(|| super::flaw("an input is impossible"));
        Ok(Facts {
            now: self.now,
            screen: self.screen,
            last_id: self.last_id,
            last_ticket: self.last_ticket,
            defeated: self.defeated,
            outcome: self.outcome,
            input: input(self.input)?,
            input_before: input(self.input_before)?,
            puppet: self.puppet.map(input).transpose()?,
            rules_started: self.rules_started,
            settings: self.settings,
            menu_age: self.menu_age,
            journey: self.journey,
            arrival: self.arrival,
            checkpoint: self.checkpoint,
            interacting: self.interacting,
            watchers: self.watchers.clone(),
            view_size: self.view_size,
            camera_focus: self.camera_focus,
            slide: self.slide,
            music: self.music.clone(),
            plain_background: self.plain_background,
            presses: self.presses.map(|(spent, fighting)| Presses { spent, fighting }).unwrap_or_default(),
            director: self.director,
            lingering: self.lingering.clone(),
        })
    }

    /// What it remembers, in the types that `like` has registered.
    fn progress(&self, like: &Context) -> Result<Progress> {
        let state = |thing| if let Thing::State(state) = thing { Some(state) } else { None };
        let states = self.states.iter().map(|stored| stored.restore(&like.catalog.registry, "game-wide state", state));
        let doing = self.ability.clone().map(|(name, item, began, gait, stored)| {
            let pick = |thing| if let Thing::Ability(state) = thing { Some(state) } else { None };
            let state = stored.restore(&like.catalog.registry, "the player's ability", pick);
            state.map(|state| Doing { name, item, began, gait, state: Some(state) })
        });
        Ok(Progress {
            doing: doing.transpose()?,
            flags: self.flags.clone(),
            items: self.items.clone(),
            wielded: self.wielded.clone(),
            cooldowns: self.cooldowns.iter().map(|&(id, key, end)| ((id, key), end)).collect(),
            states: states.collect::<Result<_>>()?,
        })
    }
}
