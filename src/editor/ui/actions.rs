//! What the menus, the buttons and the keys ask for.

use eframe::egui::{self, Event, Key, KeyboardShortcut, Modifiers};

/// One command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    New,
    Open,
    Import,
    /// Chooses the folder of a new game.
    ChooseFolder,
    Save,
    SaveAs,
    Quit,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Delete,
    SelectAll,
    /// Lets go of the selection, or of what waits for a click.
    Cancel,
    /// Moves the selection by columns and rows.
    Nudge(i32, i32),
    Select,
    Pencil,
    Rectangle,
    Fill,
    Eraser,
    Picker,
    Map,
    Grid,
    ZoomIn,
    ZoomOut,
    Fit,
    Play,
    PlayFromStart,
    Help,
}

const PLAIN: Modifiers = Modifiers::NONE;
const COMMAND: Modifiers = Modifiers::COMMAND;
const BOTH: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

/// Every shortcut. One with Shift comes before the same without, which would take it too.
const SHORTCUTS: &[(Modifiers, Key, Action)] = &[
    (BOTH, Key::S, Action::SaveAs),
    (BOTH, Key::Z, Action::Redo),
    (Modifiers::SHIFT, Key::F5, Action::PlayFromStart),
    (COMMAND, Key::N, Action::New),
    (COMMAND, Key::O, Action::Open),
    (COMMAND, Key::S, Action::Save),
    (COMMAND, Key::Q, Action::Quit),
    (COMMAND, Key::Z, Action::Undo),
    (COMMAND, Key::Y, Action::Redo),
    (COMMAND, Key::X, Action::Cut),
    (COMMAND, Key::C, Action::Copy),
    (COMMAND, Key::V, Action::Paste),
    (COMMAND, Key::A, Action::SelectAll),
    (PLAIN, Key::Delete, Action::Delete),
    (PLAIN, Key::Backspace, Action::Delete),
    (PLAIN, Key::Escape, Action::Cancel),
    (PLAIN, Key::ArrowLeft, Action::Nudge(-1, 0)),
    (PLAIN, Key::ArrowRight, Action::Nudge(1, 0)),
    (PLAIN, Key::ArrowUp, Action::Nudge(0, -1)),
    (PLAIN, Key::ArrowDown, Action::Nudge(0, 1)),
    (PLAIN, Key::V, Action::Select),
    (PLAIN, Key::B, Action::Pencil),
    (PLAIN, Key::R, Action::Rectangle),
    (PLAIN, Key::F, Action::Fill),
    (PLAIN, Key::E, Action::Eraser),
    (PLAIN, Key::I, Action::Picker),
    (PLAIN, Key::M, Action::Map),
    (PLAIN, Key::G, Action::Grid),
    (PLAIN, Key::Plus, Action::ZoomIn),
    (PLAIN, Key::Equals, Action::ZoomIn),
    (PLAIN, Key::Minus, Action::ZoomOut),
    (PLAIN, Key::Num0, Action::Fit),
    (COMMAND, Key::Plus, Action::ZoomIn),
    (COMMAND, Key::Equals, Action::ZoomIn),
    (COMMAND, Key::Minus, Action::ZoomOut),
    (COMMAND, Key::Num0, Action::Fit),
    (PLAIN, Key::F5, Action::Play),
    (PLAIN, Key::F1, Action::Help),
];

impl Action {
    /// Its first shortcut as people write it, or an empty text.
    pub fn shortcut(self, ctx: &egui::Context) -> String {
        let first = SHORTCUTS.iter().find(|(.., action)| *action == self);
        first.map_or_else(String::new, |&(modifiers, key, _)| {
            ctx.format_shortcut(&KeyboardShortcut::new(modifiers, key))
        })
    }

    /// Takes the shortcuts that were pressed out of the input. A text box or a game in play keeps its own keys.
    pub fn pressed(ctx: &egui::Context, playing: bool) -> Vec<Action> {
        let keys_taken = playing || ctx.text_edit_focused() || egui::Popup::is_any_open(ctx);
        let wanted = |action: &Action| {
            !keys_taken || matches!(action, Action::Save | Action::Quit | Action::Play | Action::PlayFromStart)
        };
        let mut actions = Vec::new();
        ctx.input_mut(|input| {
            input.events.retain(|event| {
                let action = Action::of(event).filter(wanted);
                let held = matches!(event, Event::Key { repeat: true, .. });
                actions.extend(action.filter(|action| !held || action.repeats()));
                action.is_none()
            });
        });
        actions
    }

    /// What `event` asks for.
    fn of(event: &Event) -> Option<Action> {
        match event {
            Event::Cut => Some(Action::Cut),
            Event::Copy => Some(Action::Copy),
            Event::Paste(_) => Some(Action::Paste),
            Event::Key { key, modifiers, pressed: true, .. } => {
                let found =
                    SHORTCUTS.iter().find(|(needed, its, _)| its == key && modifiers.matches_logically(*needed));
                found.map(|&(.., action)| action)
            }
            _ => None,
        }
    }

    /// Whether holding its key does it again and again.
    fn repeats(self) -> bool {
        matches!(self, Action::Undo | Action::Redo | Action::Nudge(..) | Action::ZoomIn | Action::ZoomOut)
    }
}
