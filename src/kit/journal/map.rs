//! The page with the map.

use super::Frame;
use super::layout::{self, Area};
use crate::Screen;
use crate::base::capitalised;
use crate::content::GroundRow;
use crate::prelude::*;

/// The entry that shows the next area.
const NEXT_AREA: usize = 0;
/// The first entry that is a screen, and how many such there are. Screens far apart share one.
const SCREENS: usize = 32;
const SCREEN_ENTRIES: usize = 479;
/// For how many ticks a way is held before the cursor runs on, and how many it then takes for a step.
const DELAY: u32 = 18;
const REPEAT: u32 = 5;
/// The most pixels that a tile gets, and the least that the longer side of the chosen screen does.
const LARGEST_TILE: f32 = 6.0;
const SMALLEST_SCREEN: f32 = 20.0;
/// The colours of water, of holes, and of grounds that hurt.
const WATER: Color = Color::rgb(70, 130, 220);
const HOLE: Color = Color::rgb(12, 8, 20);
const HARM: Color = Color::rgb(200, 80, 50);

/// Moves the cursor from the `chosen` screen, given for how long a way has been `held`. Says whether the player is done.
pub(super) fn update(cx: &mut Context, chosen: &mut Option<usize>, held: &mut u32) -> bool {
    *held = if cx.input().way().is_some() && cx.pressed_direction().is_none() { held.saturating_add(1) } else { 0 };
    let way = cx.pressed_direction().or(cx.input().way().filter(|_| *held >= DELAY && held.is_multiple_of(REPEAT)));
    if way.is_none() && !cx.confirmed() {
        return false;
    }
    let (areas, clicked) = (layout::areas(cx), cx.input().entry().filter(|_| cx.input().is_click()));
    let (number, (_, from)) = layout::find(cx, &areas, *chosen);
    let nearest = |cost: &dyn Fn(usize, Vec2) -> Option<f32>| {
        let costs =
            areas[number].iter().filter_map(|&(it, place)| Some((it, cost(it, place.centre() - from.centre())?)));
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(screen, _)| screen)
    };
    let next = if let Some(way) = way.map(Direction::vector) {
        // What is straight ahead comes before what is off to a side.
        nearest(&|_, to| (to.dot(way) > 1.0).then(|| to.dot(way) + 3.0 * to.dot(way.perpendicular()).abs()))
    } else if cx.input().is_click() && clicked != Some(NEXT_AREA) {
        nearest(&|screen, to| (clicked == Some(entry_of(screen))).then(|| to.length()))
    } else if areas.len() > 1 {
        let area = &areas[(number + 1) % areas.len()];
        Some(area.iter().find(|it| it.0 == cx.facts.screen).unwrap_or(&area[0]).0)
    } else {
        return true;
    };
    if next.is_some() {
        *chosen = next;
        cx.play_sound("select");
    }
    false
}

/// What a click on the screen with this index is.
fn entry_of(screen: usize) -> usize {
    SCREENS + screen % SCREEN_ENTRIES
}

/// Draws the area that has the `chosen` screen, and under it that screen's name and the way to the other areas.
pub(super) fn draw(view: &View, canvas: &mut Canvas, frame: &Frame, chosen: Option<usize>) {
    let (areas, colors, size, line) = (layout::areas(view), canvas.colors(), frame.area.size, frame.line);
    let (number, (screen, place)) = layout::find(view, &areas, chosen);
    let window = Rect::new(frame.at(10.0, line + 15.0), size - Vec2::new(20.0, 2.0 * line + 25.0));
    canvas.entry(window, false);
    draw_area(view, canvas, &areas[number], (screen, place), window);

    let (foot, mut room) = (size.y - line - 7.0, Vec2::new(size.x - 24.0, line));
    if areas.len() > 1 {
        let (right, half) = (Frame::style(canvas, colors.dim).with_align(Align::Right), Vec2::new(room.x / 2.0, line));
        let control = view.control_name(Button::Attack).or(view.control_name(Button::Interact));
        let hint = control.map_or("More".to_owned(), |control| format!("{control}: next area"));
        canvas.label(&hint, frame.at(size.x - 12.0, foot), right, half);
        canvas.clickable(NEXT_AREA, Rect::new(frame.at(size.x / 2.0, foot - 2.0), Vec2::new(size.x / 2.0, line + 9.0)));
        let count = format!("{}/{}", number + 1, areas.len());
        canvas.label(&count, frame.at(size.x - 12.0, 8.0), right, Vec2::new(size.x / 5.0, line));
        room.x -= canvas.text_size(&hint, right).x.min(half.x) + 6.0;
    }
    let (name, style) =
        (capitalised(view.screens()[screen].name().replace('_', " ")), Frame::style(canvas, colors.chosen));
    canvas.label(&name, frame.at(12.0, foot), style, room);
}

/// How many of the view's pixels one of the world's gets, so that `all` fits in `room` if it is still readable then.
/// The `chosen` screen always fits, and a tile of width `tile` gets whole pixels if it gets any.
fn zoom(all: Vec2, chosen: Vec2, tile: f32, room: Vec2) -> f32 {
    let fit = |size: Vec2| (room.x / size.x).min(room.y / size.y) * tile;
    let whole = |pixels: f32| if pixels >= 1.0 { pixels.floor() } else { pixels };
    let readable = SMALLEST_SCREEN * tile / chosen.x.max(chosen.y);
    let readable = if readable > 0.5 { readable.ceil() } else { 2.0 * readable };
    whole(fit(all)).max(readable).min(LARGEST_TILE).min(whole(fit(chosen))) / tile
}

/// Draws as much of `area` as `window` has room for round the `chosen` screen.
fn draw_area(view: &View, canvas: &mut Canvas, area: &Area, (chosen, place): (usize, Rect), window: Rect) {
    let (all, room, colors) = (layout::bounds(area), window.size - Vec2::splat(8.0), canvas.colors());
    let zoom = zoom(all.size, place.size, view.screens()[chosen].tile_size().x, room);
    let slack = (all.size - room / zoom).max(Vec2::ZERO) / 2.0;
    let focus = place.centre().max(all.centre() - slack).min(all.centre() + slack);
    let origin = window.centre() - focus * zoom;
    let shown =
        |it: Rect| Rect::new(Vec2::new(origin.x.round(), origin.y.round()) + it.top_left * zoom, it.size * zoom);
    canvas.within(window, Vec2::ZERO, |canvas| {
        for &(screen, place) in area.iter().filter(|(_, place)| shown(*place).overlaps(window)) {
            let place = shown(place);
            let [low, high] = [place.top_left, place.bottom_right()].map(|corner| window.nearest(corner));
            canvas.clickable(entry_of(screen), Rect::new(low, high - low));
            draw_screen(view, canvas, &view.screens()[screen], place, zoom);
        }
        let outline = shown(place).grown(1.0);
        canvas.outline(outline.top_left, outline.size, colors.chosen);
        if let Some(&(_, here)) = area.iter().find(|it| it.0 == view.facts.screen) {
            let at = shown(here).top_left + view.player().position() * zoom;
            canvas.circle(at, 3.5, colors.panel);
            canvas.circle(at, 2.5, colors.bad);
            canvas.circle(at, 1.5, Color::WHITE.faded(view.blink(view.time() % 40.0 < 24.0)));
        }
    });
}

/// Draws the thumbnail of `screen` in `place`: its floor, walls, water and dangers, and its ways to other screens.
fn draw_screen(view: &View, canvas: &mut Canvas, screen: &Screen, place: Rect, zoom: f32) {
    let (colors, cell) = (canvas.colors(), screen.bare.cell_size() * zoom);
    canvas.rect(place.top_left, place.size, colors.dim.faded(0.22));
    // A cell that is smaller than a pixel is passed over.
    let [columns, rows] =
        [place.size.x / cell.x.max(1.0), place.size.y / cell.y.max(1.0)].map(|it| it.round().max(1.0));
    let step = Vec2::new(place.size.x / columns, place.size.y / rows);
    let corner = |column: u32, row: u32| Vec2::new(column as f32 * step.x, row as f32 * step.y);
    let color_at = |point: Vec2| {
        let row = screen.plan.floor.top(point, 0).and_then(|(_, patch)| view.catalog.row::<GroundRow>(&patch.ground));
        match (row, screen.bare.ground(point)) {
            (_, Ground::Wall) => Some(colors.dim.faded(0.7)),
            (Some(row), _) if row.is_harmful() => Some(if row.falls { HOLE } else { HARM }),
            (row, ground) => (ground == Ground::Water || row.is_some_and(|row| row.swim)).then_some(WATER),
        }
    };
    for row in 0..rows as u32 {
        let ground = |column: u32| color_at((corner(column, row) + step / 2.0) / zoom);
        let mut column = 0;
        while column < columns as u32 {
            let kind = ground(column);
            let length = (column..columns as u32).take_while(|&next| ground(next) == kind).count() as u32;
            if let Some(color) = kind {
                canvas.rect(place.top_left + corner(column, row), corner(length, 1), color);
            }
            column += length;
        }
    }
    for link in screen.plan.links.iter().filter(|link| link.to != screen.name()) {
        let mark =
            Rect::around(place.top_left + link.position * zoom, (screen.tile_size() * zoom).max(Vec2::splat(2.0)));
        canvas.rect(mark.top_left, mark.size, colors.good);
    }
}
