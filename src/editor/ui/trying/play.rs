//! Playing inside the editor, with the same loop, keys and sound as the game's own window.

use crate::base::{Error, Result, Vec2};
use crate::checker::head_start::Basis;
use crate::editor::model::trial::{Job, Viewing};
use crate::editor::ui::{pictures, style};
use crate::game::Game;
use crate::platform::input::{Action, Bindings, Control, Device};
use crate::platform::settings::SettingsFile;
use crate::platform::{Devices, Driver, Stroke};
use crate::session::Session;
use crate::sim::Button;
use eframe::egui::{self, Align2, Event, FocusDirection, PointerButton, Rect, Response, Role, Sense};
use eframe::egui::{TextureHandle, Ui, WidgetInfo, vec2};
use std::time::Duration;

/// The most pixels that are drawn for each of the view's. The graphics card enlarges them further.
const FINEST: f32 = 2.0;

/// How a game began.
pub enum Origin {
    Start,
    /// Somewhere else, with a head start that is being worked out. It stands still until then.
    Awaited(Job<(Game, Basis)>),
    HeadStart(Basis),
    /// Somewhere else, with nothing more than at the start.
    Bare,
    /// The bot's game is shown in its place.
    Watched(Box<Viewing>),
    /// Where the bot was.
    TakenOver,
}

/// A game in play.
pub struct Play {
    pub driver: Driver,
    pub origin: Origin,
    /// Whether it was clicked later than anything else.
    pub has_keys: bool,
    pub paused: bool,
    /// The revisions of the text and of the other files that it has last been given, if any.
    pub followed: Option<[u64; 2]>,
    /// The reading of those, until it is done.
    pub edit: Option<Job<Result<Game>>>,
    /// Why it is not in that world.
    pub trouble: Option<Error>,
    /// When the files of pictures and sounds were last looked at, by egui's clock.
    pub polled: f64,
    /// The speakers and the pads, which tests do without.
    devices: Option<Devices>,
    texture: Option<TextureHandle>,
    /// When the last frame was.
    time: Option<f64>,
    hint: String,
}

impl Play {
    /// Starts `game`, whose world is that of the revisions `followed`.
    pub fn new(game: Game, origin: Origin, followed: Option<[u64; 2]>) -> Play {
        let driver = driver_of(game);
        let (hint, devices) = (hint(&driver.settings().bindings), cfg!(not(test)).then(|| Devices::open(&driver)));
        let (paused, edit, trouble, polled, texture, time) = Default::default();
        Play { driver, origin, has_keys: true, paused, followed, edit, trouble, polled, devices, texture, time, hint }
    }

    /// Goes on with another `game` in the same world.
    pub fn begin_anew(&mut self, game: Game, origin: Origin) {
        (self.driver, self.origin, self.has_keys) = (driver_of(game), origin, true);
    }

    /// The keys, in a line.
    pub fn hint(&self) -> &str {
        if self.viewing().is_some() { "The bot is playing. Back to editing: F5." } else { &self.hint }
    }

    /// The bot's game, if that is being watched.
    pub fn viewing(&self) -> Option<&Viewing> {
        if let Origin::Watched(viewing) = &self.origin { Some(viewing) } else { None }
    }

    /// The game that is shown.
    pub fn game(&self) -> &Game {
        self.viewing().map_or(self.driver.game(), |viewing| &viewing.game)
    }

    /// Whether the designer is playing it.
    pub fn is_in_hand(&self) -> bool {
        !matches!(self.origin, Origin::Awaited(_) | Origin::Watched(_))
    }

    /// How many times as wide as high its picture is.
    pub fn shape(&self) -> f32 {
        self.game().view_size().x / self.game().view_size().y
    }

    /// Takes up the pictures and the sounds that have changed.
    pub fn poll_files(&mut self) {
        self.driver.poll_files();
        self.devices.iter_mut().for_each(Devices::reload_changed);
    }

    /// Runs and shows one frame, which `fills` the window or not. Returns whether the game has asked to quit.
    pub fn show(&mut self, ui: &mut Ui, fills: bool) -> bool {
        let (space, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "The game"));
        let (view, density) = (self.game().view_size(), ui.pixels_per_point());
        let fit = (space.size() * density / vec2(view.x, view.y)).min_elem().max(0.05);
        let zoom = if fit >= 2.0 { fit.floor() } else { fit };
        let coarse = if zoom % FINEST == 0.0 { FINEST } else { 1.0 };
        // Beside the inspector the game is smaller, and needs every pixel.
        let scale = if self.driver.is_inspecting() { zoom } else { coarse };
        let size = vec2(view.x, view.y) * zoom / density;
        let rect = Rect::from_min_size((space.center() - size / 2.0).round(), size);
        self.listen(ui, &response, fills, (rect, scale * density / zoom));
        let now = ui.ctx().time();
        let elapsed = (now - self.time.replace(now).unwrap_or(now)).max(0.0);
        let target = [view.x, view.y].map(|side| (side * scale).round() as u32);
        let canvas = if let Origin::Watched(viewing) = &mut self.origin {
            viewing.advance(elapsed);
            viewing.game.draw(self.driver.canvas(), target, viewing.fraction(), 0.0);
            self.driver.canvas()
        } else {
            self.devices.iter_mut().for_each(|devices| devices.read(&mut self.driver));
            if self.is_in_hand() && !self.paused {
                self.driver.advance(Duration::from_secs_f64(elapsed));
            }
            self.devices.iter_mut().for_each(|devices| devices.play(&mut self.driver));
            self.driver.draw(target)
        };
        style::picture(ui.painter(), pictures::upload(ui.ctx(), canvas, &mut self.texture), rect, 1.0);
        if !fills && self.is_in_hand() && self.has_keys {
            style::frame(ui.painter(), rect, style::GOOD);
        } else if !fills && self.is_in_hand() {
            let at = rect.right_top() + vec2(-4.0, 4.0);
            style::tag(ui.painter(), at, Align2::RIGHT_TOP, "Click to play", style::GOOD);
        }
        ui.ctx().request_repaint();
        self.driver.wants_to_quit()
    }

    /// Gives the game this frame's events if the keys are its own. It is shown at `place`, as for `pass_on`.
    fn listen(&mut self, ui: &Ui, response: &Response, fills: bool, place: (Rect, f32)) {
        let ctx = ui.ctx();
        let is_clicked = ui.input(|input| input.pointer.any_pressed()).then(|| response.contains_pointer());
        self.has_keys = (fills || is_clicked.unwrap_or(self.has_keys)) && self.viewing().is_none();
        if is_clicked == Some(true) {
            ui.memory_mut(|memory| memory.stop_text_input());
        }
        let is_covered = egui::Popup::is_any_open(ctx) || ui.memory(|memory| memory.top_modal_layer().is_some());
        if !self.has_keys || is_covered || ctx.text_edit_focused() {
            return self.driver.release_all();
        }
        // Tab and the arrows are the game's, and must not wander to a button that Space would then press.
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        let is_meant = |event: &Event| {
            !matches!(event, Event::PointerButton { pressed: true, .. } | Event::MouseWheel { .. })
                || response.contains_pointer()
        };
        let events = ui.input(|input| input.events.clone());
        events.iter().filter(|event| is_meant(event)).for_each(|event| self.pass_on(event, place.0, place.1));
    }

    /// Tells the game of `event`. It is shown in `rect`, with `scale` of its pixels for each point.
    fn pass_on(&mut self, event: &Event, rect: Rect, scale: f32) {
        let (name, pressed, repeat) = match *event {
            // Full screen is not the editor's to give.
            Event::Key { key: egui::Key::F11, .. } => return,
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

/// The loop for a trial of `game`, with the player's own settings.
fn driver_of(game: Game) -> Driver {
    let settings = SettingsFile::of(&game).ok().filter(|_| cfg!(not(test)));
    Driver::new(Session::trial(game), settings)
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
