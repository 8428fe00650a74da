//! People who talk.

use super::condition::{raise, raising};
use super::person_strolls::{self, Strolling};
use super::{Condition, Dialogue, SceneScript, Stroll, is_fresh, tile};
use crate::content::{Barrier, NameKind, Names, Workings};
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// `person`: talks on Interact, and may have one gift to give. One who stands still fills their tile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Person {
    /// Shown over their words, and how a scene calls them.
    pub name: String,
    /// What they say. A blank line starts a new page.
    pub text: String,
    /// Other words. The last whose `when` holds is said in place of `text`.
    pub later: Vec<Remark>,
    /// What they give, once.
    pub item: String,
    /// How many.
    pub count: u32,
    /// The flag that they set, once, with the gift if there is one.
    pub sets: String,
    /// They keep their gift and their flag until this holds.
    pub gift_when: Condition,
    /// An item that the player must hand over for the gift.
    pub wants: String,
    /// What they say as they give. Empty, it is their usual words.
    pub gift_text: String,
    /// They go away for good when this holds. Empty, they stay.
    pub leaves_when: Condition,
    /// The way that they look at first.
    pub facing: Direction,
    /// A sheet with `idle` and `walk`: `villager`, `elder`, `merchant`, `child` or your own.
    pub sprite: String,
    /// The picture of their face, which is shown beside their words and beside the lines that a script gives them.
    pub portrait: String,
    /// It plays on each Interact, after any gift, in place of `text` and `later`.
    pub script: SceneScript,
    /// How they get about. One who does stops for the player, and lets them squeeze by.
    pub movement: Stroll,
    /// Whether they turn to look at a player who is near. Those who get about always do.
    pub turns: bool,
    #[serde(skip_serializing_if = "is_fresh")]
    state: State,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct State {
    given: bool,
    /// Whether they are walking.
    walking: bool,
    #[serde(skip_serializing_if = "is_fresh")]
    strolling: Strolling,
}

/// What a [`Person`] says once something has happened.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Remark {
    /// What must hold.
    pub when: Condition,
    /// The words.
    pub text: String,
}

impl Remark {
    /// Says `text` while `when` holds.
    pub fn new(when: Condition, text: &str) -> Self {
        Remark { when, text: text.to_owned() }
    }
}

impl Default for Person {
    fn default() -> Self {
        Person::new("", "Hello!")
    }
}

impl Person {
    /// A villager called `name` who says `text`.
    pub fn new(name: &str, text: &str) -> Self {
        Person {
            name: name.to_owned(),
            text: text.to_owned(),
            later: Vec::new(),
            item: String::new(),
            count: 1,
            sets: String::new(),
            gift_when: Condition::default(),
            wants: String::new(),
            gift_text: String::new(),
            leaves_when: Condition::default(),
            facing: Direction::South,
            sprite: "villager".to_owned(),
            portrait: String::new(),
            script: SceneScript::default(),
            movement: Stroll::Still,
            turns: false,
            state: State::default(),
        }
    }

    /// Shows them striding or standing, and turns them.
    pub(super) fn pose(&mut self, facing: Direction, walking: bool) {
        (self.facing, self.state.walking) = (facing, walking);
        self.state.strolling.interrupt();
    }

    fn strolls(&self) -> bool {
        self.movement != Stroll::Still
    }

    /// Plays one tick of their stroll.
    fn stroll(&mut self, cx: &mut Context) {
        if cx.facts.director.is_some() && self.state.walking && self.state.strolling.is_interrupted() {
            // A scene is walking them.
            return;
        }
        let way = self.state.strolling.update(cx, &self.movement);
        let is_looking = cx.facts.director.is_none() && person_strolls::is_near(cx, cx.me().position());
        let look = is_looking.then(|| Direction::of(cx.player().position() - cx.me().position()));
        (self.facing, self.state.walking) = (way.or(look).unwrap_or(self.facing), way.is_some());
    }

    fn has_gift(&self) -> bool {
        !(self.state.given || self.item.is_empty() && self.sets.is_empty())
    }
}

impl Entity for Person {
    fn stats(&self) -> Stats {
        if self.strolls() { person_strolls::stats(true) } else { tile::filling() }
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        if !self.leaves_when.is_empty() && self.leaves_when.holds(cx) {
            if !tile::just_arrived(cx) {
                cx.play_animation("poof", cx.me().position(), 20);
            }
            cx.remove(cx.me().id());
            return Wake::Never;
        }
        if self.strolls() {
            self.stroll(cx);
            return Wake::NextTick;
        } else if std::mem::take(&mut self.state.strolling) != Strolling::default() {
            // An edit of the world has stopped them.
            self.state.walking = false;
            cx.set_stats(cx.me().id(), self.stats());
        }
        self.leaves_when.watch(cx)
    }

    fn on_interact(&mut self, cx: &mut Context) {
        self.facing = Direction::of(cx.player().position() - cx.me().position());
        let usual = self.later.iter().rfind(|remark| remark.when.holds(cx)).map_or(&self.text, |remark| &remark.text);
        let gives = self.has_gift() && self.gift_when.holds(cx) && (self.wants.is_empty() || cx.take(&self.wants, 1));
        if gives && !self.item.is_empty() {
            // Menus stack, so this is read after the words below.
            let words = format!("You got {}!", cx.describe_item(&self.item, self.count));
            Dialogue::new(&words).with_picture(cx.catalog.items.sprite(&self.item)).with_sound("chest").open(cx);
        }
        let words = Some(&self.gift_text).filter(|words| gives && !words.is_empty());
        if let Some(words) = words.or(self.script.is_empty().then_some(usual)) {
            Dialogue::new(words).with_speaker(&self.name).with_portrait(&self.portrait).open(cx);
        }
        if !self.script.is_empty() {
            self.script.play(cx);
        }
        if gives {
            self.state.given = true;
            cx.hand_over(&self.item, self.count);
            raise(cx, &self.sets);
        }
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let (at, pose) = (view.me().position(), crate::Pose::new().with_moving(self.state.walking));
        let is_looking = self.turns && view.facts.director.is_none() && person_strolls::is_near(view, at);
        let facing = if is_looking { Direction::of(view.player().position() - at) } else { self.facing };
        if !self.sprite.is_empty() {
            canvas.sprite("shadow", at + Vec2::new(0.0, 5.0 * view.scale()));
            canvas.character(&self.sprite, at, pose, Look::new().with_facing(facing.vector()));
        }
        tile::draw_prompt(view, canvas);
    }

    fn role(&self) -> Role {
        let gift = raising(self.gift_when.role().hands_over(&self.item, self.count), &self.sets);
        let gift = if self.wants.is_empty() { gift } else { gift.spends_item(&self.wants, 1) };
        let role = match (self.has_gift(), self.leaves_when.is_empty()) {
            (false, true) => Role::new().blocks(),
            (false, false) => self.leaves_when.role().used_from_anywhere().blocks_until_used(),
            (true, true) => gift.blocks(),
            (true, false) => gift.blocks_until_used().assuming("a person leaves after giving their gift").may_do_more(),
        };
        let leaves = (!self.leaves_when.is_empty()).then(|| self.leaves_when.role().into());
        let role = Role { barrier: role.barrier.filter(|_| !self.strolls()), ..role };
        let workings = |script| Workings::Person { name: self.name.clone(), leaves: leaves.clone(), script };
        let (plain, acts) = (role.working(workings(None)), self.script.acts());
        if acts.is_empty() {
            return plain;
        }
        // They can be talked to at any time, whatever their gift waits for.
        let talks = Role { from_anywhere: false, spends_items: Vec::new(), ..plain.clone().without_needs() };
        let talks = Role { barrier: talks.barrier.map(|_| Barrier::Always), ..talks.repeatable().doing(&acts) };
        talks.working(workings(Some((plain, acts).into())))
    }

    fn names(&self) -> Names {
        let names = self
            .gift_when
            .names("gift_when")
            .and(self.leaves_when.names("leaves_when"))
            .provides("item", NameKind::Item, &self.item)
            .uses("wants", NameKind::Item, &self.wants)
            .provides("sets", NameKind::Flag, &self.sets)
            .uses("sprite", NameKind::Sprite, &self.sprite)
            .uses("portrait", NameKind::Sprite, &self.portrait)
            .provides("", NameKind::Person, &self.name)
            .and(self.script.names("script"))
            .says("name", &self.name)
            .says("text", &self.text)
            .says("gift_text", &self.gift_text);
        self.later.iter().fold(names, |names, remark| names.and(remark.when.names("later")).says("later", &remark.text))
    }
}
