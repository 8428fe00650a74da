//! What a new game can begin as, each with a picture.

use crate::base::Vec2;
use crate::editor::model::starting::{Beginning, TEMPLATES};
use crate::editor::ui::{pictures, style};
use crate::formats::assets;
use crate::game::Game;
use eframe::egui::{Align2, Color32, FontId, Painter, Rect, Role, Sense, Stroke, TextureHandle, Ui, WidgetInfo, vec2};

/// The picture of each card, once it has been drawn.
#[derive(Default)]
pub struct Cards(Vec<Option<TextureHandle>>);

impl Cards {
    /// Shows them all. A click makes one the `chosen`.
    pub fn show(&mut self, ui: &mut Ui, game: &Game, dungeon: Beginning, chosen: &mut Beginning) {
        let templates =
            TEMPLATES.iter().enumerate().map(|(index, (name, line, _))| (Beginning::Template(index), *name, *line));
        let others = [
            (dungeon, "Generated dungeon", "A new one for each seed"),
            (Beginning::EmptyRoom, "Empty room", "Four walls and a hero"),
        ];
        let width = ((ui.available_width() - 40.0) / 3.0)
            .clamp(150.0, 288.0)
            .min((ui.clip_rect().height() - 300.0) * 0.85)
            .floor();
        let size = vec2(width, width * 9.0 / 16.0).max(vec2(160.0, 90.0));
        let all = Vec::from_iter(templates.chain(others).enumerate());
        for row in all.chunks(3) {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 12.0;
                for &(index, (beginning, name, line)) in row {
                    let (rect, card) = ui.allocate_exact_size(size + vec2(0.0, 48.0), Sense::click());
                    card.widget_info(|| WidgetInfo::selected(Role::Button, true, beginning == *chosen, name));
                    if card.clicked() {
                        *chosen = beginning;
                    }
                    let (painter, picture) = (ui.painter(), Rect::from_min_size(rect.min, size));
                    painter.rect_filled(
                        rect,
                        4.0,
                        if card.hovered() { ui.visuals().widgets.inactive.bg_fill } else { ui.visuals().panel_fill },
                    );
                    if index == self.0.len() {
                        self.0.push((beginning != dungeon).then(|| draw(ui, game, beginning)).flatten());
                    }
                    match &self.0[index] {
                        Some(texture) => style::picture(painter, texture.id(), picture, 1.0),
                        None => sketch_dungeon(painter, picture),
                    }
                    painter.text(
                        picture.left_bottom() + vec2(8.0, 6.0),
                        Align2::LEFT_TOP,
                        name,
                        FontId::proportional(15.0),
                        Color32::WHITE,
                    );
                    painter.text(
                        picture.left_bottom() + vec2(8.0, 26.0),
                        Align2::LEFT_TOP,
                        line,
                        FontId::proportional(12.0),
                        style::FAINT,
                    );
                    if beginning == *chosen {
                        style::frame(painter, rect, style::ACCENT);
                    }
                }
            });
            ui.add_space(6.0);
        }
    }
}

/// The first screen of `beginning`.
fn draw(ui: &Ui, game: &Game, beginning: Beginning) -> Option<TextureHandle> {
    let (mut game, mut canvas, mut texture) = (game.clone(), assets::canvas(), None);
    game.load_world_text("world.toml", beginning.world(&game).ok()?.text()).ok()?;
    pictures::begin(&mut canvas, crate::base::Rect::new(Vec2::ZERO, game.view_size()), 1.0);
    game.world().draw_scene(&mut canvas, true);
    pictures::upload(ui.ctx(), &mut canvas, &mut texture);
    texture
}

/// A map of a few rooms that are linked.
fn sketch_dungeon(painter: &Painter, rect: Rect) {
    const PATH: [[f32; 2]; 9] =
        [[-2., 1.], [-1., 1.], [-1., 0.], [-2., 0.], [-1., 0.], [0., 0.], [1., 0.], [1., -1.], [2., -1.]];
    let step = rect.size() / vec2(5.6, 3.6);
    let rooms = PATH.map(|[x, y]| rect.center() + vec2(x, y) * step);
    painter.rect_filled(rect, 0.0, Color32::from_rgb(28, 27, 38));
    rooms.windows(2).for_each(|pair| _ = painter.line_segment([pair[0], pair[1]], Stroke::new(3.0, style::FAINT)));
    for (index, room) in rooms.into_iter().enumerate() {
        let color = [(0, style::GOOD), (PATH.len() - 1, style::ACCENT)].into_iter().find(|it| it.0 == index);
        painter.rect_filled(
            Rect::from_center_size(room, step * 0.72),
            3.0,
            color.map_or(Color32::from_rgb(90, 84, 122), |it| it.1),
        );
    }
}
