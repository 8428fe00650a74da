//! A sprite's animations: naming them, picking their frames, and watching them.

use super::previews::SpriteFile;
use super::sheet_view::Shown;
use super::slicer::Cut;
use super::widgets::{self, MAT};
use crate::draw::{Act, Name};
use crate::editor::model::Area;
use crate::editor::model::art::Frame;
use crate::editor::model::keys::Kind;
use crate::editor::ui::editor::Editor;
use crate::editor::ui::style;
use eframe::egui::{Align2, Button, Color32, Key, Stroke, TextEdit, Ui, vec2};
use std::collections::BTreeMap;

/// The sides that a character is watched from.
const SIDES: [[i8; 2]; 4] = [[0, 1], [0, -1], [-1, 0], [1, 0]];

/// When the game shows each of [`Act::ALL`].
const SHOWN: [&str; 6] = [
    "Shown at rest",
    "Shown while it moves",
    "Shown during a swing, a shot or a blow",
    "Shown once, after a hit",
    "Shown once, at its defeat",
    "Shown when the game is won",
];

impl Cut<'_> {
    /// The frames of the animation, each with its milliseconds.
    fn steps(&self) -> Vec<(Frame, u32)> {
        let frames = self.slicing.frames(&self.animation, self.grid);
        let times = self.slicing.times(&self.animation, frames.len());
        frames.into_iter().zip(times).collect()
    }
}

impl Editor {
    /// The animation in hand as it plays, and the `names` of all.
    pub(super) fn animation_list(&mut self, ui: &mut Ui, name: &str, file: &SpriteFile, names: &[String]) {
        let (sprite, sides) =
            (file.sprite(name, &self.art.slicer.animation), if file.is_faced { &SIDES[..] } else { &[[0, 0]] });
        let has_origin =
            file.slicing.as_ref().is_some_and(|it| it.pair(&self.art.slicer.animation, "origin").is_some());
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            let width = (ui.available_width() + 3.0) / sides.len() as f32 - 3.1;
            for &side in sides {
                let (_, room) = ui.allocate_space(vec2(width, 72.0));
                ui.painter().rect_filled(room, 4.0, MAT);
                if let Some(origin) =
                    self.previews().paint(ui, &sprite, side, room.shrink(1.0), true).filter(|_| has_origin)
                {
                    for arm in [vec2(5.0, 0.0), vec2(0.0, 5.0)] {
                        ui.painter_at(room).line_segment([origin - arm, origin + arm], Stroke::new(1.5, style::ACCENT));
                    }
                }
            }
        });
        if !names.is_empty() {
            style::heading(ui, "Animations");
        }
        ui.horizontal_wrapped(|ui| {
            for animation in names {
                let button = ui.add(Button::new(animation).selected(*animation == self.art.slicer.animation));
                if button.accessible_name(format!("Animation {animation}")).clicked() {
                    self.take_animation(animation, false);
                }
            }
        });
    }

    /// The ways to add an animation, and the fields of the one in hand.
    pub(super) fn animation_fields(&mut self, ui: &mut Ui, name: &str, cut: &Cut) {
        let (animation, steps) = (&cut.animation, cut.steps());
        if !cut.slicing.has_strips() {
            ui.horizontal_wrapped(|ui| self.new_animations(ui, cut));
        }
        ui.horizontal(|ui| {
            ui.label("Speed").on_hover_text("How long each frame shows. 1000 ms are a second.");
            let old = steps.first().map_or(100, |step| step.1);
            if let Some(ms) = widgets::number(ui, "Milliseconds a frame", old.into(), 1.0..=60_000.0, " ms a frame") {
                // Frames of uneven length stay in proportion.
                let scaled = |&(frame, own): &(Frame, u32)| {
                    (frame, (f64::from(own) * ms / f64::from(old.max(1))).round().max(1.0) as u32)
                };
                self.slice("change the speed", cut, |it| {
                    it.set_frames(animation, &Vec::from_iter(steps.iter().map(scaled)))
                });
            }
            let tip = "The next click or drag on the sheet takes the place of its frames. Shift+click repeats one.";
            let afresh = ui.add(Button::new("Pick afresh").selected(self.art.slicer.afresh));
            self.art.slicer.afresh ^= afresh.on_hover_text(tip).clicked();
        });
        if cut.slicing.facings_in(animation, cut.grid).is_some() {
            ui.checkbox(&mut self.art.slicer.unfaced, "Clicked frames serve every facing")
                .on_hover_text("For a fall or a cheer that is drawn only once");
        }
        if cut.slicing.has_strips() {
            return;
        }
        ui.horizontal(|ui| {
            let typed = &mut self.art.slicer.typed[1];
            let field =
                ui.add(TextEdit::singleline(typed).hint_text(format!("Rename {animation}")).desired_width(120.0));
            if let Some(new) = field.lost_focus().then(|| std::mem::take(typed)).filter(|it| !it.trim().is_empty())
                && !ui.input(|input| input.key_pressed(Key::Escape))
            {
                if self.is_used(name, animation) {
                    self.rename(Kind::Sprite, &format!("{name}/{animation}"), &format!("{name}/{}", new.trim()));
                } else {
                    self.slice("rename an animation", cut, |it| it.rename_animation(animation, &new, cut.grid));
                }
                self.take_animation(new.trim(), false);
            }
            let delete = ui.add_enabled(cut.slicing.animations().len() > 1, Button::new(format!("Delete {animation}")));
            if delete.clicked() && self.is_used(name, animation) {
                let why = format!("The world uses {name}/{animation}. Choose another sprite there first.");
                self.notice = Some((why, style::BAD));
            } else if delete.clicked() {
                self.slice("delete an animation", cut, |it| it.remove_animation(animation));
            }
        });
    }

    /// Marks the frames of the animation in hand on the sheet, and takes a click or a drag there.
    pub(super) fn pick_frames(&mut self, ui: &Ui, shown: &Shown, cut: &Cut) {
        let (Cut { slicing, animation, grid, .. }, mut steps) = (cut, cut.steps());
        let mut turns = BTreeMap::<_, Vec<String>>::new();
        for (turn, step) in (1..=256).zip(&steps) {
            let cells = slicing.cells(animation, *grid, step.0).into_iter();
            cells.for_each(|cell| turns.entry(cell).or_default().push(turn.to_string()));
        }
        for (cell, turns) in turns.into_iter().filter(|(cell, _)| Area::of_size(*grid).contains(*cell)) {
            let area = Area::between(cell, cell);
            shown.outline(area, if self.art.slicer.afresh { style::FAINT } else { style::ACCENT });
            if shown.rect(area).width() >= 28.0 {
                style::tag(
                    &shown.painter,
                    shown.rect(area).min + vec2(2.0, 2.0),
                    Align2::LEFT_TOP,
                    &turns.join(" "),
                    style::ACCENT,
                );
            }
        }
        shown.pointed.into_iter().for_each(|area| style::frame(&shown.painter, shown.rect(area), Color32::WHITE));
        let Some(area) = shown.picked else { return };
        let is_unfaced = self.art.slicer.unfaced && slicing.facings_in(animation, *grid).is_some();
        let frame = |cell| if is_unfaced { Frame::Cell(cell) } else { slicing.frame_at(animation, *grid, cell) };
        let (mut picked, ms) = (Vec::from_iter(area.cells().map(frame)), steps.last().map_or(100, |step| step.1));
        picked.dedup();
        picked =
            Vec::from_iter(picked.iter().enumerate().filter(|&(at, it)| !picked[..at].contains(it)).map(|it| *it.1));
        let shows_it = |step: &(Frame, u32)| slicing.cells(animation, *grid, step.0).contains(&area.first);
        if std::mem::take(&mut self.art.slicer.afresh) || picked.len() > 1 {
            steps.clear();
        } else if steps.iter().any(shows_it) && !ui.input(|input| input.modifiers.shift) {
            steps.retain(|step| !shows_it(step));
            picked.clear();
        }
        steps.extend(picked.into_iter().map(|frame| (frame, ms)));
        self.slice("pick frames", cut, |it| it.set_frames(animation, &steps));
    }

    /// Buttons for the animations that the game knows and the sheet lacks, and a box for any other.
    fn new_animations(&mut self, ui: &mut Ui, cut: &Cut) {
        let (known, mut wanted) = (Vec::from_iter(cut.slicing.animations().iter().map(|it| Name::of(it))), None);
        ui.spacing_mut().item_spacing.x = 4.0;
        for (act, shown) in Act::ALL.into_iter().zip(SHOWN).filter(|(act, _)| act.pick(&known).is_none()) {
            let name = act.names().next().unwrap_or_default();
            if ui.add(Button::new(format!("+ {name}")).small()).on_hover_text(shown).clicked() {
                wanted = Some(name.to_owned());
            }
        }
        let typed = &mut self.art.slicer.typed[0];
        let field = ui.add(TextEdit::singleline(typed).hint_text("+ another name").desired_width(110.0));
        if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            wanted = Some(std::mem::take(typed));
        }
        if let Some(name) =
            wanted.filter(|name| self.slice("add an animation", cut, |it| it.add_animation(name, cut.grid)))
        {
            self.take_animation(name.trim(), true);
        }
    }

    /// Takes `animation` in hand, perhaps to pick its frames `afresh`.
    fn take_animation(&mut self, animation: &str, afresh: bool) {
        let slicer = &mut self.art.slicer;
        (slicer.animation, slicer.afresh, slicer.unfaced) = (animation.to_owned(), afresh, false);
    }

    /// Whether the world names this animation.
    fn is_used(&mut self, sheet: &str, animation: &str) -> bool {
        let name = format!("{sheet}/{animation}");
        self.names_in_use(Kind::Sprite).iter().any(|it| it.eq_ignore_ascii_case(&name))
    }
}
