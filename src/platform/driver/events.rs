//! Where each thing that the player does goes: to the window's own keys, the settings, the inspector or the game.

use super::{Driver, Focus};
use crate::base::Vec2;
use crate::platform::input::{Action, Control, PadEvent};
use crate::platform::settings::{Settings, SettingsScreen};
use crate::session::{Command, Gesture, Spot};
use crate::sim::{Button, SoundCue};

/// What a key or a button did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    Down,
    /// It is still down, and the system repeats it.
    Repeat,
    Up,
}

impl Driver {
    /// A key or a button went down or up.
    pub(crate) fn stroke(&mut self, control: Control, stroke: Stroke) {
        match stroke {
            _ if self.inspect(control, stroke) => {}
            Stroke::Up if self.rewind_key == Some(control) => self.stop_rewinding(),
            Stroke::Up => self.controller.release(control),
            Stroke::Repeat if control == Control::Key("F8") => self.press(control),
            Stroke::Repeat => self.in_settings(|screen, settings, defaults| screen.repeat(control, settings, defaults)),
            Stroke::Down => self.press(control),
        }
    }

    /// Offers a stroke to the inspector, and says whether that has taken it. The game hears every release.
    fn inspect(&mut self, control: Control, stroke: Stroke) -> bool {
        let is_the_windows = |name: &str| name.strip_prefix('F').is_some_and(|number| number.parse::<u8>().is_ok());
        match (control, stroke, self.pointer) {
            (Control::Mouse("MouseLeft"), Stroke::Up, _) => {
                self.offer(Gesture::Release);
                false
            }
            (Control::Mouse("MouseLeft"), Stroke::Down, Some(at)) => self.offer(Gesture::Press(self.spot(at))),
            (Control::Key(name), Stroke::Down | Stroke::Repeat, _) => {
                !is_the_windows(name) && self.offer(Gesture::Key(name))
            }
            _ => false,
        }
    }

    /// A key has spelt `text`, in the player's layout.
    pub(crate) fn type_text(&mut self, text: &str) {
        self.offer(Gesture::Text(text));
    }

    /// The wheel has turned by so many `lines`, downward.
    pub(crate) fn scroll(&mut self, lines: f32) {
        self.offer(Gesture::Scroll(lines));
    }

    /// Offers `gesture` to the inspector, unless the settings are open. Says whether it was taken.
    fn offer(&mut self, gesture: Gesture) -> bool {
        self.screen.is_none() && self.session.inspect(gesture)
    }

    /// The place in the window that is at the `device` pixel.
    fn spot(&self, device: Vec2) -> Spot {
        Spot { device, view: self.canvas.to_view(device) }
    }

    /// Gives a press to whatever should have it.
    fn press(&mut self, control: Control) {
        self.pad_in_use = None;
        match control {
            Control::Key("F11") => self.toggle_full_screen(),
            Control::Key("Enter" | "NumpadEnter") if self.alt => self.toggle_full_screen(),
            // This is the system's way to another window.
            Control::Key("Tab") if self.alt => {}
            Control::Key("F3") => self.show_meter = !self.show_meter,
            Control::Key("F1") if self.screen.is_some() => self.close_settings(),
            Control::Key("F1") => self.open_settings(),
            Control::Mouse("MouseLeft")
                if self.canvas.has_clickables() && !self.screen.as_ref().is_some_and(SettingsScreen::is_binding) =>
            {
                self.pointer.into_iter().for_each(|position| self.click_menu(position));
            }
            // These would take the entry that the cursor is on, wherever the pointer is.
            Control::Mouse(_) if self.canvas.has_clickables() && self.screen.is_none() && self.confirms(control) => {}
            _ if self.screen.is_some() => {
                self.in_settings(|screen, settings, defaults| screen.press(control, settings, defaults));
            }
            Control::Key("F2") => self.session.command(Command::Inspect),
            // With Alt, this is the system's way to close the window.
            Control::Key("F4") if !self.alt => self.session.command(Command::Slow),
            Control::Key("F5") => self.session.command(Command::Save),
            Control::Key("F6") => self.session.command(Command::NextSlot),
            Control::Key("F7") => self.session.command(Command::Freeze),
            Control::Key("F8") => self.session.command(Command::Step),
            Control::Key("F9") => self.session.command(Command::Load),
            Control::Key("F12") => self.session.command(Command::Again),
            Control::Key("F10" | "Backspace") if self.settings.bindings.action(control).is_none() => {
                self.rewind_key = Some(control);
                self.session.command(Command::Rewind(true));
            }
            _ => self.controller.press(control, &self.settings.bindings),
        }
    }

    /// Gamepad number `id` did something. Pads are heard whichever window has the focus, so this checks.
    #[cfg_attr(not(feature = "gamepad"), allow(dead_code))]
    pub(crate) fn pad(&mut self, id: usize, event: PadEvent) {
        let changes = self.pads.apply(id, event);
        if self.focus == Focus::Lost || self.hidden {
            return;
        }
        for (button, down) in changes {
            self.stroke(Control::Pad(button), if down { Stroke::Down } else { Stroke::Up });
            self.pad_in_use = if down { Some(id) } else { self.pad_in_use };
        }
        if event == PadEvent::Gone && self.pad_in_use == Some(id) {
            self.step_away();
        }
        let sticks = self.pads.sticks();
        self.controller.set_sticks(sticks);
        self.in_settings(|screen, settings, defaults| screen.push_stick(sticks[0], settings, defaults));
    }

    /// The pointer is at `position`, in device pixels, or it is not known where.
    pub(crate) fn point(&mut self, position: Option<Vec2>) {
        self.offer(Gesture::Point(position.map(|position| self.spot(position))));
        self.controller.set_pointer(position.filter(|_| !self.session.is_inspecting()));
        // A menu that opens under a resting pointer leaves the cursor to the keys.
        let moved = std::mem::replace(&mut self.pointer, position).zip(position).filter(|(from, to)| from != to);
        let entries = moved.map(|(from, to)| [from, to].map(|position| self.canvas.entry_at(position)));
        if let Some([_, entry]) = entries.filter(|[from, to]| from != to && self.screen.is_none()) {
            self.controller.point_at(entry, false);
        }
    }

    /// The screen was tapped at `position`, in device pixels. That is for the inspector and for menus.
    pub(crate) fn tap(&mut self, position: Vec2) {
        if self.offer(Gesture::Press(self.spot(position))) {
            self.offer(Gesture::Release);
        } else {
            self.click_menu(position);
        }
    }

    /// Has a click or a tap at `position` choose the entry there.
    fn click_menu(&mut self, position: Vec2) {
        let entry = self.canvas.entry_at(position);
        if self.screen.is_some() {
            self.in_settings(|screen, settings, defaults| {
                entry.is_some_and(|entry| screen.click(entry, settings, defaults))
            });
        } else if self.session.is_in_menu() && (entry.is_some() || !self.canvas.has_clickables()) {
            self.controller.point_at(entry, true);
        }
    }

    /// Whether `control` is the "yes" of a menu.
    fn confirms(&self, control: Control) -> bool {
        matches!(self.settings.bindings.action(control), Some(Action::Press(Button::Attack | Button::Interact)))
    }

    /// Alt is held, or not.
    pub(crate) fn set_alt(&mut self, alt: bool) {
        self.alt = alt;
    }

    /// The window has the keyboard's focus, or not.
    pub(crate) fn set_focus(&mut self, focused: bool) {
        if focused {
            self.focus = Focus::Held;
        } else if self.focus == Focus::Held {
            self.focus = Focus::Lost;
            self.alt = false;
            self.step_away();
        }
    }

    /// Nobody can see the window, or somebody can.
    pub(crate) fn set_hidden(&mut self, hidden: bool) {
        // A window may be hidden before it is first shown.
        if hidden && !self.hidden && self.game().world().now() > 0 {
            self.step_away();
        }
        self.hidden = hidden;
    }

    /// The page fills the screen, or not, whatever was asked for.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn set_full_screen(&mut self, full_screen: bool) {
        self.settings.full_screen = full_screen;
    }

    /// The player has gone: no release of a key will be heard, and the game should wait for them.
    fn step_away(&mut self) {
        self.release_all();
        self.session.command(Command::Pause);
    }

    /// Lets go of everything that is held.
    pub(crate) fn release_all(&mut self) {
        self.controller.release_all();
        self.session.inspect(Gesture::Release);
        self.stop_rewinding();
    }

    /// Lets go of the rewind key, if that is held.
    fn stop_rewinding(&mut self) {
        if self.rewind_key.take().is_some() {
            self.session.command(Command::Rewind(false));
        }
    }

    /// Goes to full screen or back, and remembers that.
    fn toggle_full_screen(&mut self) {
        self.settings.full_screen = !self.settings.full_screen;
        self.save_settings();
    }

    /// Runs `act` on the settings screen, if that is open. It clicks if `act` says that something happened.
    fn in_settings(&mut self, act: impl FnOnce(&mut SettingsScreen, &mut Settings, &Settings) -> bool) {
        let Some(screen) = &mut self.screen else { return };
        if act(screen, &mut self.settings, &self.defaults) {
            self.cues.push(SoundCue::plain("select"));
        }
        if screen.has_picked_language {
            self.asked_language.clear();
        }
        if screen.is_closed() {
            self.close_settings();
        }
    }
}
