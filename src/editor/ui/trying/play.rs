//! Playing inside the editor, with the same loop, keys and sound as the game's own window.

use crate::base::Vec2;
use crate::editor::ui::{pictures, style};
use crate::game::Game;
use crate::platform::input::{Action, Bindings, Control, Device};
use crate::platform::settings::SettingsFile;
use crate::platform::{Devices, Driver, Stroke};
use crate::session::Session;
use crate::sim::Button;
use eframe::egui::{Event, FocusDirection, PointerButton, Rect, Role, Sense, TextureHandle, Ui, WidgetInfo, vec2};
use std::time::Duration;

/// The most pixels that are drawn for each of the view's. The graphics card enlarges them further.
const FINEST: f32 = 2.0;

/// A game in play.
pub struct Play {
    pub driver: Driver,
    /// The speakers and the pads, which tests do without.
    devices: Option<Devices>,
    texture: Option<TextureHandle>,
    /// When the last frame was, by egui's clock.
    time: Option<f64>,
    hint: String,
}

impl Play {
    /// Starts `game`.
    pub fn new(game: Game) -> Play {
        let settings = SettingsFile::of(&game).ok().filter(|_| cfg!(not(test)));
        let driver = Driver::new(Session::trial(game), settings);
        let hint = hint(&driver.settings().bindings);
        Play { devices: cfg!(not(test)).then(|| Devices::open(&driver)), driver, texture: None, time: None, hint }
    }

    /// The keys, in a line.
    pub fn hint(&self) -> &str {
        &self.hint
    }

    /// Runs and shows one frame. Returns whether the game has asked to quit.
    pub fn show(&mut self, ui: &mut Ui) -> bool {
        let (space, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "The game"));
        // Tab and the arrows are the game's, and must not wander to a button that Space would then press.
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        let (view, density) = (self.driver.game().view_size(), ui.pixels_per_point());
        let fit = (space.size() * density / vec2(view.x, view.y)).min_elem();
        let zoom = if fit >= 2.0 { fit.floor() } else { fit };
        let coarse = if zoom % FINEST == 0.0 { FINEST } else { zoom.min(1.0) };
        // Beside the inspector the game is smaller, and needs every pixel.
        let scale = if self.driver.is_inspecting() { zoom } else { coarse };
        let size = vec2(view.x, view.y) * zoom / density;
        let rect = Rect::from_min_size((space.center() - size / 2.0).round(), size);
        for event in ui.input(|input| input.events.clone()) {
            self.pass_on(&event, rect, scale * density / zoom);
        }
        let now = ui.ctx().time();
        let elapsed = Duration::from_secs_f64((now - self.time.replace(now).unwrap_or(now)).max(0.0));
        self.devices.iter_mut().for_each(|devices| devices.read(&mut self.driver));
        self.driver.advance(elapsed);
        self.devices.iter_mut().for_each(|devices| devices.play(&mut self.driver));
        let canvas = self.driver.draw([view.x, view.y].map(|side| (side * scale).round() as u32));
        style::picture(ui.painter(), pictures::upload(ui.ctx(), canvas, &mut self.texture), rect, 1.0);
        ui.ctx().request_repaint();
        self.driver.wants_to_quit()
    }

    /// Tells the game of `event`. It is shown in `rect`, with `scale` of its pixels for each point.
    fn pass_on(&mut self, event: &Event, rect: Rect, scale: f32) {
        let (name, pressed, repeat) = match *event {
            // Full screen is not the editor's to give.
            Event::Key { key: eframe::egui::Key::F11, .. } => return,
            Event::Key { key, physical_key, pressed, repeat, .. } => {
                (physical_key.unwrap_or(key).name(), pressed, repeat)
            }
            Event::PointerButton { pos, button, pressed, .. } if rect.contains(pos) || !pressed => match button {
                PointerButton::Primary => ("MouseLeft", pressed, false),
                PointerButton::Secondary => ("MouseRight", pressed, false),
                PointerButton::Middle => ("MouseMiddle", pressed, false),
                PointerButton::Extra1 => ("MouseBack", pressed, false),
                PointerButton::Extra2 => ("MouseForward", pressed, false),
            },
            Event::PointerMoved(pos) => {
                return self.driver.point(Some(Vec2::new(pos.x - rect.min.x, pos.y - rect.min.y) * scale));
            }
            Event::Text(ref text) => return self.driver.type_text(text),
            Event::MouseWheel { delta, .. } => return self.driver.scroll(-3.0 * delta.y.clamp(-1.0, 1.0)),
            Event::PointerGone => return self.driver.point(None),
            Event::WindowFocused(focused) => {
                // The game began with the focus, which it was never told.
                return [true, focused].into_iter().for_each(|focused| self.driver.set_focus(focused));
            }
            _ => return,
        };
        if let Ok(control) = Control::named(Device::Keys, name) {
            self.driver.stroke(
                control,
                if repeat {
                    Stroke::Repeat
                } else if pressed {
                    Stroke::Down
                } else {
                    Stroke::Up
                },
            );
        }
    }
}

/// A line that names the main keys of `bindings`.
fn hint(bindings: &Bindings) -> String {
    let key = |action| {
        bindings.controls(action, Device::Keys).first().map_or_else(|| "none".to_owned(), |control| control.name())
    };
    let walk = [Action::Up, Action::Down, Action::Left, Action::Right].map(key).join(", ");
    let [attack, interact, item] =
        [Button::Attack, Button::Interact, Button::Item].map(|button| key(Action::Press(button)));
    format!(
        "Walk: {walk}.   Attack: {attack}.   Talk or open: {interact}.   Use an item: {item}.   Back to editing: F5."
    )
}
