//! What the settings screen does when something is pressed.

use super::Settings;
use super::lines::{Line, List};
use crate::base::Vec2;
use crate::platform::input::{Action, Bindings, Control, Device, PadButton};
use crate::session::page::first_visible;
use crate::sim::Button;

/// How far one press moves a slider.
const VOLUME_STEP: i8 = 10;

/// The columns of the controls page: a device, and which of an action's controls on it.
pub(super) const SLOTS: [(Device, usize); 4] =
    [(Device::Keys, 0), (Device::Keys, 1), (Device::Pad, 0), (Device::Pad, 1)];

/// What a press means in this screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    /// Down the page, or up if negative.
    Row(isize),
    /// To the right, or to the left if negative.
    Column(isize),
    Confirm,
    Clear,
    Back,
}

impl Step {
    /// The usual controls always work, so that no binding can lock a player out. Their own work too.
    fn of(control: Control, bindings: &Bindings) -> Option<Step> {
        use Control::{Key, Mouse, Pad};
        let action = match control {
            Key("Up") | Pad(PadButton::Up) => Action::Up,
            Key("Down") | Pad(PadButton::Down) => Action::Down,
            Key("Left") | Pad(PadButton::Left) => Action::Left,
            Key("Right") | Pad(PadButton::Right) => Action::Right,
            Key("Enter" | "NumpadEnter") | Pad(PadButton::South) => return Some(Step::Confirm),
            Key("Escape") | Pad(PadButton::East) => return Some(Step::Back),
            Key("Delete" | "Backspace") | Pad(PadButton::North) => return Some(Step::Clear),
            // A click is for the line under the pointer, and comes to `click`.
            Mouse(_) => return None,
            _ => bindings.action(control)?,
        };
        match action {
            Action::Up => Some(Step::Row(-1)),
            Action::Down => Some(Step::Row(1)),
            Action::Left => Some(Step::Column(-1)),
            Action::Right => Some(Step::Column(1)),
            Action::Press(Button::Attack | Button::Interact) => Some(Step::Confirm),
            Action::Press(Button::Pause) => Some(Step::Back),
            Action::Press(_) => None,
        }
    }
}

/// The chosen place on the controls page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cell {
    pub row: usize,
    pub column: usize,
}

/// How many actions are listed at once.
pub(super) const VISIBLE_ROWS: usize = 10;

impl Cell {
    /// The first of so many `rows` that is listed while this is chosen.
    pub fn first_visible(self, rows: usize) -> usize {
        first_visible(self.row, rows, VISIBLE_ROWS)
    }
}

/// What can be clicked. Lines count from the top of their list, however far that has scrolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Target {
    Line(usize),
    /// A line, and so many tenths of its slider.
    Volume(usize, u8),
    /// A line, and its arrow to the right, or else to the left.
    Arrow(usize, bool),
    /// The mark that there are more lines above or below, with the next of them.
    Reveal(usize),
    /// Its row counts from the first that is listed.
    Cell(Cell),
    Back,
}

impl Target {
    /// Each of them, in the order of the entries that the canvas knows them as.
    fn all() -> impl Iterator<Item = Target> {
        let lines = (0..).flat_map(|line| {
            let whole =
                [Target::Line(line), Target::Arrow(line, false), Target::Arrow(line, true), Target::Reveal(line)];
            (0..=10).map(move |level| Target::Volume(line, level)).chain(whole)
        });
        let cells =
            (0..VISIBLE_ROWS).flat_map(|row| (0..SLOTS.len()).map(move |column| Target::Cell(Cell { row, column })));
        cells.chain([Target::Back]).chain(lines)
    }

    /// The number of its entry.
    pub fn entry(self) -> usize {
        Target::all().take_while(|&other| other != self).count()
    }
}

/// The settings screen while it is open.
#[derive(Clone, Debug, Default)]
pub(crate) struct SettingsScreen {
    /// The list that is showing, unless the controls are.
    pub(super) list: List,
    /// The chosen one of its lines.
    pub(super) line: usize,
    /// Set while the controls page is showing.
    pub(super) cell: Option<Cell>,
    /// Whether it waits for an answer: a control to bind, or a second press to reset.
    pub(super) asking: bool,
    /// What the last press did besides the obvious.
    pub(super) notice: Option<String>,
    /// Whether the last press was on a pad, so that hints name its buttons.
    pub(super) by_pad: bool,
    /// The tag and the name of each language that the game has, and the index of the one that shows.
    pub(super) languages: Vec<(String, String)>,
    pub(super) language: usize,
    /// Whether the player has picked one of those.
    pub(crate) has_picked_language: bool,
    stick_pushed: bool,
    closed: bool,
}

impl SettingsScreen {
    /// One for a game that has these `languages`, each a tag and a name.
    pub(crate) fn new(languages: Vec<(String, String)>) -> Self {
        SettingsScreen { languages, ..SettingsScreen::default() }
    }

    /// Notes that the game is shown in the language `tag`.
    pub(crate) fn follow_language(&mut self, tag: &str) {
        self.language = self.languages.iter().position(|(known, _)| known == tag).unwrap_or(0);
    }

    /// The lines of the list that is showing. A game with one language has none for that.
    pub(super) fn lines(&self) -> &'static [Line] {
        let lines = self.list.lines();
        lines.strip_prefix(&[Line::Language]).filter(|_| self.languages.len() < 2).unwrap_or(lines)
    }

    /// Whether the player has left it.
    pub(crate) fn is_closed(&self) -> bool {
        self.closed
    }

    /// The chosen line.
    pub(super) fn chosen(&self) -> Line {
        self.lines()[self.line]
    }

    /// `control` went down. Returns whether that did anything.
    pub(crate) fn press(&mut self, control: Control, settings: &mut Settings, defaults: &Settings) -> bool {
        self.by_pad = control.device() == Device::Pad;
        if let Some(cell) = self.cell.filter(|_| self.asking) {
            self.bind(cell, control, &mut settings.bindings);
            return true;
        }
        Step::of(control, &settings.bindings).map(|step| self.step(step, settings, defaults)).is_some()
    }

    /// Whether it waits for a control to bind, which may be the mouse's.
    pub(crate) fn is_binding(&self) -> bool {
        self.asking && self.cell.is_some()
    }

    /// The `entry` that was drawn is clicked or tapped. Returns whether that did anything.
    pub(crate) fn click(&mut self, entry: usize, settings: &mut Settings, defaults: &Settings) -> bool {
        self.by_pad = false;
        match (Target::all().nth(entry), self.cell) {
            // A second click in one frame is on the list that the first has left.
            (Some(Target::Line(line) | Target::Volume(line, _) | Target::Arrow(line, _) | Target::Reveal(line)), _)
                if line >= self.lines().len() =>
            {
                return false;
            }
            (Some(Target::Reveal(line)), None) => (self.line, self.asking) = (line, false),
            (Some(Target::Arrow(line, right)), None) => {
                self.line = line;
                self.step(Step::Column(if right { 1 } else { -1 }), settings, defaults);
            }
            (Some(Target::Volume(line, level)), None) => {
                (self.line, self.asking) = (line, false);
                if let Line::Volume(channel) = self.chosen() {
                    settings.volumes.set(channel, 10 * level);
                }
            }
            (Some(Target::Line(line)), None) => {
                self.asking &= std::mem::replace(&mut self.line, line) == line;
                self.step(Step::Confirm, settings, defaults);
            }
            (Some(Target::Cell(Cell { row, column })), Some(chosen)) => {
                let rows = settings.bindings.rows().len();
                self.cell = Some(Cell { row: (chosen.first_visible(rows) + row).min(rows - 1), column });
                self.step(Step::Confirm, settings, defaults);
            }
            (Some(Target::Back), Some(_)) => (self.cell, self.asking) = (None, false),
            _ => return false,
        }
        true
    }

    /// `control` is being held, and repeats. That only ever moves or slides.
    pub(crate) fn repeat(&mut self, control: Control, settings: &mut Settings, defaults: &Settings) -> bool {
        let repeats = match Step::of(control, &settings.bindings) {
            Some(Step::Row(_)) => true,
            Some(Step::Column(_)) => self.cell.is_some() || !matches!(self.chosen(), Line::FullScreen | Line::Language),
            _ => false,
        };
        repeats && !self.asking && self.press(control, settings, defaults)
    }

    /// The left stick is at `position`. Each push from the middle is one step.
    pub(crate) fn push_stick(&mut self, position: Vec2, settings: &mut Settings, defaults: &Settings) -> bool {
        let pushed = position.length() > if self.stick_pushed { 0.3 } else { 0.6 };
        let fresh = pushed && !self.stick_pushed;
        self.stick_pushed = pushed;
        let button = match (position.x.abs() > position.y.abs(), position.x > 0.0, position.y > 0.0) {
            (true, true, _) => PadButton::Right,
            (true, false, _) => PadButton::Left,
            (false, _, true) => PadButton::Down,
            (false, _, false) => PadButton::Up,
        };
        fresh && !self.asking && self.press(Control::Pad(button), settings, defaults)
    }

    /// Takes `step` on whichever page is showing.
    fn step(&mut self, step: Step, settings: &mut Settings, defaults: &Settings) {
        self.notice = None;
        match self.cell {
            Some(cell) => self.step_in_controls(cell, step, &mut settings.bindings),
            None => self.step_in_lines(step, settings, defaults),
        }
    }

    /// Takes `step` on a list.
    fn step_in_lines(&mut self, step: Step, settings: &mut Settings, defaults: &Settings) {
        let asked = std::mem::take(&mut self.asking);
        match (step, self.chosen()) {
            (Step::Row(by), _) => self.line = wrapped(self.line, by, self.lines().len()),
            (Step::Column(by), Line::Volume(channel)) => {
                let percent = settings.volumes.get(channel).saturating_add_signed(by as i8 * VOLUME_STEP);
                settings.volumes.set(channel, percent);
            }
            (Step::Column(_) | Step::Confirm, Line::Language) => {
                self.language =
                    wrapped(self.language, if step == Step::Column(-1) { -1 } else { 1 }, self.languages.len());
                (settings.language, self.has_picked_language) = (self.languages[self.language].0.clone(), true);
            }
            (Step::Column(by), Line::Dial(dial)) => _ = settings.dials.turn(dial, by > 0),
            (Step::Confirm, Line::Dial(dial)) => {
                let has_turned = settings.dials.turn(dial, true);
                settings.dials.set(dial, if has_turned { settings.dials.get(dial) } else { dial.stops()[0] });
            }
            (Step::Confirm, Line::Open(list)) => (self.list, self.line) = (list, 0),
            (Step::Back, _) | (Step::Confirm, Line::Back) if self.list != List::First => {
                let left = Line::Open(std::mem::take(&mut self.list));
                self.line = self.lines().iter().position(|&line| line == left).unwrap_or(0);
            }
            (Step::Column(_) | Step::Confirm, Line::FullScreen) => settings.full_screen = !settings.full_screen,
            (Step::Confirm, Line::Controls) => self.cell = Some(Cell::default()),
            (Step::Confirm, Line::Reset) if asked => {
                *settings = defaults.clone();
                self.notice = Some("Everything is as it first was".to_owned());
            }
            (Step::Confirm, Line::Reset) => self.asking = true,
            (Step::Back, _) | (Step::Confirm, Line::Back) => self.closed = !asked,
            _ => {}
        }
    }

    /// Takes `step` on the controls page.
    fn step_in_controls(&mut self, cell: Cell, step: Step, bindings: &mut Bindings) {
        let (device, slot) = SLOTS[cell.column];
        match step {
            Step::Row(by) => self.cell = Some(Cell { row: wrapped(cell.row, by, bindings.rows().len()), ..cell }),
            Step::Column(by) => self.cell = Some(Cell { column: wrapped(cell.column, by, SLOTS.len()), ..cell }),
            Step::Confirm => self.asking = true,
            Step::Clear => bindings.unbind(bindings.rows()[cell.row].action, device, slot),
            Step::Back => self.cell = None,
        }
    }

    /// Puts `control` in `cell`. One of the other device cancels, and so does Escape, unless it is for pausing.
    fn bind(&mut self, cell: Cell, control: Control, bindings: &mut Bindings) {
        self.asking = false;
        let (action, (device, slot)) = (bindings.rows()[cell.row].action, SLOTS[cell.column]);
        if let Err(refusal) = control.bindable() {
            self.notice = Some(refusal.to_string());
        } else if control.device() == device
            && (control != Control::Key("Escape") || action == Action::Press(Button::Pause))
        {
            let owner = bindings.rebind(action, slot, control);
            let row = bindings.rows().iter().find(|row| Some(row.action) == owner);
            self.notice = row.map(|row| format!("{} was taken from {}", control.name(), row.label));
        }
    }
}

/// `index` moved `by` places round a ring of `count`.
fn wrapped(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).rem_euclid(count as isize) as usize
}
