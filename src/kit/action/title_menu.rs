//! The first thing that a player sees.

use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// The colour of the subtitle and the version.
const PALE: Color = Color::rgb(200, 204, 220);

/// Each choice, and what it asks of the window. Saves keep the cursor's place in this list, so it only grows.
const CHOICES: [(&str, Option<Request>); 5] = [
    ("Start", None),
    ("Continue", Some(Request::Load)),
    ("Settings", Some(Request::Settings)),
    ("Quit", Some(Request::Quit)),
    ("Load", Some(Request::Slots)),
];

/// The choices that are shown, from the top.
fn shown(world: &World) -> &'static [usize] {
    if world.outside.offers_load { &[0, 1, 4, 2, 3] } else { &[0, 1, 2, 3] }
}

/// A title screen with Start, Continue, Load, Settings and Quit. Open it before the game runs:
///
/// ```
/// # use adventure::{kit::TitleMenu, prelude::*};
/// let mut game = Game::new();
/// game.context().open_menu(TitleMenu::new("Moonrise").with_subtitle("A tale of one night"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[must_use]
pub struct TitleMenu {
    title: String,
    subtitle: String,
    picture: String,
    choices: Choices,
}

impl TitleMenu {
    /// One that shows `title` over the dimmed game.
    pub fn new(title: &str) -> Self {
        TitleMenu { title: title.to_owned(), ..TitleMenu::default() }
    }

    /// A smaller line under the title.
    pub fn with_subtitle(self, subtitle: &str) -> Self {
        TitleMenu { subtitle: subtitle.to_owned(), ..self }
    }

    /// Hides the game behind the sprite `picture`, of 384 by 216 pixels. It is scaled to cover the view.
    pub fn with_picture(self, picture: &str) -> Self {
        TitleMenu { picture: picture.to_owned(), ..self }
    }

    /// Whether the cursor is on Continue.
    pub(crate) fn is_on_continue(&self) -> bool {
        CHOICES.get(self.choices.selected()).is_some_and(|(_, request)| *request == Some(Request::Load))
    }

    /// The input that chooses Start.
    pub(crate) fn start() -> Input {
        Input::new().with_click(0)
    }
}

impl Menu for TitleMenu {
    fn update(&mut self, cx: &mut Context) -> MenuStep {
        match self.choices.update_among(cx, shown(cx)).map(|chosen| CHOICES[chosen].1) {
            Some(None) => return MenuStep::Close,
            Some(Some(request)) => cx.request(request),
            None => {}
        }
        MenuStep::Stay
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let size = canvas.size();
        if self.picture.is_empty() {
            canvas.clear(Color::rgba(12, 10, 26, 215));
        } else {
            canvas.clear(Color::BLACK);
            canvas.sprite_with(
                &self.picture,
                size / 2.0,
                Look::new().with_scale((size.x / 384.0).max(size.y / 216.0).max(1.0)),
            );
        }
        let labels: Vec<&str> = shown(view).iter().map(|&choice| CHOICES[choice].0).collect();
        let (rim, width) = (canvas.panel_rim(), size.x * 0.85);
        let list = Choices::size(canvas, &labels, width - 20.0);
        let panel = Vec2::new((list.x + 20.0).max(84.0), (list.y + 14.0).min((size.y * 0.6).max(84.0)));
        let corner = Vec2::new((size.x - panel.x) / 2.0, (size.y * 0.54).round().min(size.y - panel.y - rim));
        canvas.panel_round(corner, panel);
        let area = Rect::new(corner + Vec2::new(10.0, 8.0), panel - Vec2::new(20.0, 14.0));
        self.choices.among(shown(view)).draw_within(canvas, &labels, area);

        let centred = |color: Color| TextStyle::new(color).with_align(Align::Centre).with_shadow(true);
        let small = centred(PALE).with_scale(canvas.text_scale()).with_wrap(width);
        let small = canvas.fitted(&self.subtitle, small, Vec2::new(width, corner.y / 2.0));
        let foot = (size.y * 0.38).round().min(corner.y - rim - 4.0 - canvas.text_size(&self.subtitle, small).y);
        let (foot, large) = (Vec2::new(size.x / 2.0, foot), centred(canvas.colors().title));
        let plain = canvas.text_size(&self.title, large);
        let scale = (width / plain.x.max(1.0)).min(size.y / 72.0).min(foot.y / plain.y).floor().clamp(1.0, 4.0);
        let large = large.with_scale(scale).with_wrap(size.x);
        canvas.text_with(&self.title, foot - Vec2::new(0.0, canvas.text_size(&self.title, large).y), large);
        canvas.text_with(&self.subtitle, foot + Vec2::new(0.0, 3.0), small);
        if let Some(info) = view.game_info() {
            canvas.text_with(&info.version, size - Vec2::new(4.0, 14.0), centred(PALE).with_align(Align::Right));
        }
    }

    fn is_in_play(&self) -> bool {
        false
    }
}
