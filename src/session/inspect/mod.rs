//! The inspector: a panel beside the game, for looking into it and changing it while it runs.

mod body;
mod gestures;
mod lists;
mod log;
mod overlay;
mod panel;
mod queue;
#[cfg(test)]
mod tests;
mod timing;
mod typing;

pub(crate) use gestures::{Gesture, Spot};

pub(super) use gestures::Wish;
pub(super) use log::Log;

use super::{Command, Pace};
use crate::base::{Rect, TICKS_PER_SECOND, Vec2};
use crate::draw::Canvas;
use crate::sim::{Change, Context, Id, View};
use gestures::Drag;
use panel::{BAD, DIM, Panel};
use serde::{Deserialize, Serialize};
use timing::Profile;
use typing::{Target, Typing};

/// A page of the panel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Tab {
    #[default]
    Body,
    Spawn,
    Queue,
    Time,
    Flags,
    Items,
    Screens,
}

/// What a click on a part of the panel does.
#[derive(Clone, Debug, PartialEq)]
enum Action {
    Show(Tab),
    ToggleGround,
    Choose(Id),
    /// Has clicks in the game spawn the type with this name.
    Arm(String),
    /// Opens the box for typing, with this text in it.
    Edit(Target, String),
    Command(Command),
    Change(Change),
}

/// What the inspector is looking at, which a new build of the game goes on with.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Focus {
    is_open: bool,
    tab: Tab,
    chosen: Option<Id>,
    /// Whether walls and the flow field are drawn.
    shows_ground: bool,
}

/// All that there is to show in a frame.
pub(super) struct Scene<'a> {
    pub cx: &'a Context,
    pub log: &'a Log,
    pub pace: &'a Pace,
    /// How many rewound inputs can be run again.
    pub undone: usize,
    /// How far the frame is through a tick.
    pub alpha: f32,
}

/// The inspector, open or not.
#[derive(Default)]
pub(super) struct Inspector {
    pub focus: Focus,
    /// The type that a click in the game spawns.
    armed: Option<String>,
    typing: Option<Typing>,
    drag: Option<Drag>,
    /// Why the last change was refused.
    refusal: Option<String>,
    /// How many lines of the page are scrolled out at the top.
    scroll: f32,
    profile: Profile,
    names: lists::Names,
    /// Where the pointer is, in device pixels.
    pointer: Option<Vec2>,
    /// The left edge of the panel in the last frame, in device pixels, and the size of its own pixels.
    left: f32,
    zoom: f32,
    /// What could be clicked in that frame, in the panel's own pixels.
    actions: Vec<(Rect, Action)>,
}

/// How many device pixels wide each of the panel's is, in a window of `target` pixels.
fn zoom([width, height]: [u32; 2]) -> u32 {
    (width / 560).min(height / 320).max(1)
}

impl Inspector {
    /// Whether it is open.
    pub fn is_open(&self) -> bool {
        self.focus.is_open
    }

    /// Opens or closes it.
    pub fn toggle(&mut self) {
        *self = Inspector { focus: Focus { is_open: !self.is_open(), ..self.focus }, ..Inspector::default() };
    }

    /// How many device pixels it takes, at the right of a window of `target` pixels.
    pub fn width(&self, target: [u32; 2]) -> u32 {
        if self.is_open() { panel::WIDTH as u32 * zoom(target) } else { 0 }
    }

    /// Runs `work`, which is a frame or else a tick. Its hooks are timed while the times are on show.
    pub fn timing(&mut self, is_frame: bool, work: impl FnOnce()) {
        if self.is_open() && self.focus.tab == Tab::Time { self.profile.time(is_frame, work) } else { work() }
    }

    /// Notes that so many `ticks` have been played.
    pub fn count_ticks(&mut self, ticks: u64) {
        if self.is_open() && self.focus.tab == Tab::Time {
            self.profile.count_ticks(ticks);
        }
    }

    /// Draws over the frame of `target` pixels that has just been drawn, and beside it.
    pub fn draw(&mut self, scene: &Scene, canvas: &mut Canvas, target: [u32; 2]) {
        if !self.is_open() {
            return;
        }
        let view = View::new(scene.cx, if scene.cx.menu_is_open() { 1.0 } else { scene.alpha });
        overlay::draw(&view, canvas, self.focus.shows_ground);
        if self.focus.tab == Tab::Queue {
            queue::label_bodies(&view, canvas);
        }
        self.focus.chosen.into_iter().for_each(|id| overlay::mark(&view, canvas, id));
        (self.left, self.zoom) = (target[0].saturating_sub(self.width(target)) as f32, zoom(target) as f32);
        canvas.in_sidebar(zoom(target), |canvas| {
            let mut panel = Panel::new(canvas, self.pointer.map(|pointer| self.in_panel(pointer)));
            self.draw_head(&mut panel, scene);
            self.draw_foot(&mut panel);
            self.scroll = panel.scrolled(self.scroll, |panel| self.draw_page(panel, scene));
            self.actions = panel.into_actions();
        });
    }

    /// The pixel of the panel that is at the `device` pixel.
    fn in_panel(&self, device: Vec2) -> Vec2 {
        Vec2::new(device.x - self.left, device.y) / self.zoom
    }

    /// The buttons for time, and the tabs.
    fn draw_head(&self, panel: &mut Panel, &Scene { pace, undone, .. }: &Scene) {
        let time = |label, is_on, command| (label, is_on, Action::Command(command));
        panel.buttons([
            time("<1s", false, Command::Back(TICKS_PER_SECOND.into())),
            time("<1", false, Command::Back(1)),
            time("Stop", pace.frozen, Command::Freeze),
            time("1>", false, Command::Step),
            time("Slow", pace.speed().is_some(), Command::Slow),
            time("Again", pace.again, Command::Again),
        ]);
        if undone > 0 && !pace.again {
            panel.foot(&format!("Again runs the {undone} rewound inputs."), DIM);
        }
        let tab = |label, tab| (label, self.focus.tab == tab, Action::Show(tab));
        panel.buttons([
            tab("Body", Tab::Body),
            tab("Spawn", Tab::Spawn),
            tab("Queue", Tab::Queue),
            tab("Time", Tab::Time),
        ]);
        let walls = ("Walls", self.focus.shows_ground, Action::ToggleGround);
        panel.buttons([tab("Flags", Tab::Flags), tab("Items", Tab::Items), tab("Screens", Tab::Screens), walls]);
    }

    /// What is being typed, and what was wrong with it.
    fn draw_foot(&self, panel: &mut Panel) {
        if let Some(refusal) = &self.refusal {
            panel.foot(&crate::base::capitalised(refusal), BAD);
        }
        if let Some(typing) = &self.typing {
            panel.foot("Enter sets it. Escape leaves it.", DIM);
            typing.draw(panel);
        }
    }

    /// The page of the tab that is chosen.
    fn draw_page(&mut self, panel: &mut Panel, scene: &Scene) {
        match self.focus.tab {
            Tab::Body => body::draw(panel, scene, self.focus.chosen),
            Tab::Spawn => lists::draw_types(panel, self.names.of(scene.cx), self.armed.as_deref()),
            Tab::Queue => queue::draw(panel, scene),
            Tab::Time => self.profile.draw(panel),
            Tab::Flags => lists::draw_flags(panel, self.names.of(scene.cx), scene.cx),
            Tab::Items => lists::draw_items(panel, self.names.of(scene.cx), scene.cx),
            Tab::Screens => lists::draw_screens(panel, scene.cx),
        }
    }
}
