//! One tick, pass by pass.

mod abilities;
mod audit;
mod combat;
mod fast;
mod grounds;
mod hooks;
mod mistakes;
mod motion;
mod queue;
mod scenes;
mod stand_in;
mod touch;
mod tracing;
mod travel;
mod updates;

pub(crate) use combat::ATTACK_WAIT;
pub(super) use fast::HORDE_SIZE;
pub(crate) use mistakes::Suspect;
pub(crate) use queue::Scheduler;
pub(crate) use touch::ARM;
pub(crate) use tracing::{Landed, Passage, Trace, Traffic};

use super::{Button, Context, Id, Input, Rules};
use crate::base::beacon;
use crate::schedule::Ticket;
use crate::space::Crowd;

/// The memory that the passes use again each tick.
#[derive(Default)]
pub(super) struct Passes {
    crowd: Crowd,
    /// The tickets that are being served.
    due: Vec<Ticket>,
    /// What the move found out, for the touches that follow.
    moved: motion::Moved,
    /// For each active body of a horde, whether it walked with nothing but walls to heed.
    free_walkers: Vec<bool>,
    /// Pairs of an entity's row and the row of what has begun to touch it.
    contacts: Vec<(u32, u32)>,
    /// The entities among those whose touch by the player is not new.
    lingered: Vec<Id>,
    /// The rows of the monsters that touch the player.
    fighters: Vec<u32>,
    /// For whichever pass needs a list of rows.
    rows: Vec<u32>,
    /// Whether a scene has ended in this tick. The next one may not begin until the tick after.
    scene_has_ended: bool,
    /// Whether the entity that was offered an interaction had no use for it.
    pub interaction_passed: bool,
}

impl Context {
    /// Steps the game.
    pub(crate) fn tick(&mut self, input: &Input) {
        self.outputs.sounds.clear();
        self.outputs.requests.clear();
        self.outputs.at_checkpoint = false;
        if self.outcome().is_some() {
            return;
        }
        self.lay_grounds();
        self.step(input);
        self.lay_grounds();
    }

    /// Runs the menu on top, or else each pass.
    fn step(&mut self, input: &Input) {
        let facts = &mut self.world.facts;
        facts.input_before = std::mem::replace(&mut facts.input, *input);
        let pause = input.held(Button::Pause) && !facts.input_before.held(Button::Pause);
        facts.presses.note(*input, !self.world.menus.is_empty());
        if self.menu_is_open() {
            self.update_menu();
            return self.travel();
        }
        if pause {
            self.rules_hook(&"pause", |rules, cx| rules.pause(cx));
            if self.menu_is_open() {
                return;
            }
        }

        self.travel();

        self.world.facts.now += 1;
        self.lay_grounds();
        self.end_lost_scene();
        self.land_waiting_hits();
        if !std::mem::replace(&mut self.world.facts.rules_started, true) {
            self.rules_hook(&"start", |rules, cx| rules.start(cx));
            self.land_hits();
        }
        self.rules_hook(&"update", |rules, cx| rules.update(cx));
        self.land_hits();
        self.update_due();
        self.use_ability();
        self.offer_interaction();
        self.lay_grounds();
        self.move_bodies();
        self.touch_and_fight();
        self.feel_grounds();
        self.interrupt_ability();
        (self.catalog.registry.kit.after_moves)(self);
        self.leave_by_an_edge();
        self.travel();
        self.tidy();
        self.look_for_mistakes();
        let ask =
            |rules: &dyn Rules| beacon::during(rules.rust_type_namer(), &"outcome", || rules.outcome(&self.world));
        if let Some(outcome) = self.world.rules.as_deref().and_then(ask) {
            self.finish(outcome);
        }
    }

    /// Lets go of what is over. None of this changes what happens next.
    fn tidy(&mut self) {
        self.forget_cooldowns();
        self.world.effects.forget(self.world.facts.now);
        let here = &mut self.world.here;
        if here.removed > 32 + here.ids.len() / 4 {
            here.compact();
            self.world.lookup.get_mut().forget();
            self.reissue_tickets();
        } else if self.scheduler.is_cluttered(here.ids.len()) {
            self.reissue_tickets();
        }
        self.push_tickets();
    }
}
