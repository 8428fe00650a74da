//! What the pointer and the keys do to the inspector.

use super::typing::{Typed, Typing};
use super::{Action, Inspector, Tab};
use crate::base::{CompactSort, Result, Vec2};
use crate::session::Command;
use crate::sim::{Body, Change, Id, World};

/// How far from its circle a click still takes a body, in pixels of the view.
const REACH: f32 = 3.0;
/// How far the pointer must move before a click becomes a drag, likewise.
const SLACK: f32 = 2.0;

/// A place in the window.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spot {
    /// In device pixels.
    pub device: Vec2,
    /// In pixels of the game's view.
    pub view: Vec2,
}

/// Something that a person does.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Gesture<'a> {
    Press(Spot),
    /// The pointer has moved, or has left the window.
    Point(Option<Spot>),
    Release,
    /// The wheel has turned by so many lines, downward.
    Scroll(f32),
    /// A key with this name has gone down, or repeats.
    Key(&'a str),
    /// What that key spells in the person's layout.
    Text(&'a str),
}

/// What the session has to do about a gesture.
pub(in crate::session) enum Wish {
    Nothing,
    Command(Command),
    Change(Change),
}

/// A body that is being held.
pub(super) struct Drag {
    id: Id,
    /// Where it was on its screen, and the pointer in the view. The camera may move, so the two are kept apart.
    from: Vec2,
    grabbed_at: Vec2,
    /// Where it is wanted, once the pointer has moved.
    to: Option<Vec2>,
    /// Where it was last put, and at which tick.
    put: Option<(Vec2, u64)>,
    /// The body behind it, which is chosen if this turns out to be a second click and no drag.
    next: Option<Id>,
}

/// The bodies on the player's screen that are under the point `at`, the nearest first.
fn bodies_at(world: &World, at: Vec2) -> Vec<Body> {
    let bodies = world.here.rows().map(|row| world.here.body(row));
    let mut under =
        Vec::from_iter(bodies.filter(|body| body.position().distance(at) <= body.radius() + REACH * world.scale()));
    under.compact_sort_by(|a, b| a.position().distance(at).total_cmp(&b.position().distance(at)));
    under
}

impl Inspector {
    /// Takes in `gesture`, unless it is for the game. `is_in_menu` says whether a click could be for a menu.
    pub fn take(&mut self, gesture: Gesture, world: &World, is_in_menu: bool) -> Option<Wish> {
        match gesture {
            _ if !self.is_open() => return None,
            Gesture::Press(spot) => return self.press(spot, world, is_in_menu),
            Gesture::Point(spot) => {
                self.pointer = spot.map(|spot| spot.device);
                if let Some((drag, spot)) = self.drag.as_mut().zip(spot) {
                    let moved = spot.view - drag.grabbed_at;
                    drag.to = (drag.to.is_some() || moved.length() > SLACK)
                        .then(|| drag.from + moved / world.magnification());
                }
                return None;
            }
            Gesture::Release => {
                let last = self.dragged(world);
                let drag = self.drag.take()?;
                self.focus.chosen = drag.next.filter(|_| drag.to.is_none()).or(self.focus.chosen);
                return last.map(Wish::Change);
            }
            Gesture::Scroll(lines) => self.scroll += lines,
            Gesture::Text(text) => self.typing.as_mut()?.insert(text),
            Gesture::Key(name) => return self.key(name),
        }
        Some(Wish::Nothing)
    }

    /// Takes in a click.
    fn press(&mut self, spot: Spot, world: &World, is_in_menu: bool) -> Option<Wish> {
        (self.typing, self.refusal) = (None, None);
        if spot.device.x >= self.left {
            let action = self.actions.iter().rfind(|(area, _)| area.contains(self.in_panel(spot.device)));
            return Some(action.cloned().map_or(Wish::Nothing, |(_, action)| self.act(action)));
        }
        let at = world.camera().top_left + spot.view / world.magnification();
        if let Some(name) = self.armed.clone() {
            return Some(Wish::Change(Change::Spawn { name, at }));
        }
        let under = bodies_at(world, at);
        let chosen = under.iter().position(|body| Some(body.id()) == self.focus.chosen);
        let Some(body) = under.get(chosen.unwrap_or(0)) else { return (!is_in_menu).then_some(Wish::Nothing) };
        let next = chosen.map(|index| under[(index + 1) % under.len()].id());
        self.drag =
            Some(Drag { id: body.id(), from: body.position(), grabbed_at: spot.view, to: None, put: None, next });
        Some(self.act(Action::Choose(body.id())))
    }

    /// Does what a part of the panel stands for.
    fn act(&mut self, action: Action) -> Wish {
        match action {
            Action::Show(tab) => {
                (self.focus.tab, self.armed, self.scroll) = (tab, None, 0.0);
                (self.profile, self.names) = Default::default();
            }
            Action::ToggleGround => self.focus.shows_ground = !self.focus.shows_ground,
            Action::Choose(id) => {
                self.focus.chosen = Some(id);
                return self.act(Action::Show(Tab::Body));
            }
            Action::Arm(name) => self.armed = Some(name).filter(|name| self.armed.as_ref() != Some(name)),
            Action::Edit(target, text) => self.typing = Some(Typing::new(target, &text)),
            Action::Command(command) => return Wish::Command(command),
            Action::Change(change) => return Wish::Change(change),
        }
        Wish::Nothing
    }

    /// Takes in a key. While something is typed, all of them are for that.
    fn key(&mut self, name: &str) -> Option<Wish> {
        match (self.typing.as_mut().map(|typing| typing.key(name)), name) {
            (Some(Typed::Done(Ok(change))), _) => return Some(Wish::Change(change)),
            (Some(Typed::Done(Err(error))), _) => self.refusal = Some(error.to_string()),
            (Some(Typed::Dropped), _) => (self.typing, self.refusal) = (None, None),
            (Some(Typed::Going), _) => {}
            (None, "Escape") => _ = self.armed.take()?,
            (None, "PageDown") => self.scroll += 10.0,
            (None, "PageUp") => self.scroll -= 10.0,
            (None, _) => return None,
        }
        Some(Wish::Nothing)
    }

    /// The change that keeps a dragged body under the pointer, if either has moved.
    pub fn dragged(&mut self, world: &World) -> Option<Change> {
        let drag = self.drag.as_mut().filter(|drag| world.here.find(drag.id).is_some())?;
        let wanted = (drag.to?, world.now());
        (drag.put.replace(wanted) != Some(wanted)).then_some(Change::Position { id: drag.id, to: wanted.0 })
    }

    /// Notes how the last change went. What was typed stays to be mended.
    pub fn note_outcome(&mut self, made: Result<()>, world: &World) {
        self.names.note(world);
        match made {
            Ok(()) => (self.typing, self.refusal) = (None, None),
            Err(error) => (self.drag, self.refusal) = (None, Some(error.to_string())),
        }
    }
}
