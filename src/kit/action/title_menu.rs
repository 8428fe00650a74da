//! The first thing that a player sees.

use super::inventory::PALE;
use crate::kit::things::GOLD;
use crate::prelude::*;
use serde::{Deserialize, Serialize};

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
        let centred = |color: Color| TextStyle::new(color).with_align(Align::Centre).with_shadow(true);
        let plain = canvas.text_size(&self.title, centred(GOLD));
        let scale = (size.x * 0.85 / plain.x.max(1.0)).min(size.y / 72.0).floor().clamp(1.0, 4.0);
        let foot = Vec2::new(size.x / 2.0, (size.y * 0.38).round());
        canvas.text_with(&self.title, foot - Vec2::new(0.0, plain.y * scale), centred(GOLD).with_scale(scale));
        canvas.text_with(&self.subtitle, foot + Vec2::new(0.0, 3.0), centred(PALE).with_wrap(size.x * 0.85));

        if let Some(info) = view.game_info() {
            canvas.text_with(&info.version, size - Vec2::new(4.0, 14.0), centred(PALE).with_align(Align::Right));
        }
        let labels: Vec<&str> = shown(view).iter().map(|&choice| CHOICES[choice].0).collect();
        let panel = Vec2::new(84.0, Choices::LINE_HEIGHT * labels.len() as f32 + 14.0);
        let corner = Vec2::new((size.x - panel.x) / 2.0, (size.y * 0.54).round().min(size.y - panel.y));
        canvas.panel(corner, panel);
        self.choices.among(shown(view)).draw(canvas, &labels, corner + Vec2::new(10.0, 8.0));
    }

    fn is_in_play(&self) -> bool {
        false
    }
}
