//! The box that words appear in.

use super::tile::GOLD;
use crate::{prelude::*, wrap_text};
use serde::{Deserialize, Serialize};

/// How many lines a page has.
const LINES: usize = 3;
/// The height of a line, in pixels.
const LINE_HEIGHT: f32 = 13.0;
/// The space round the box, and inside it.
const MARGIN: f32 = 8.0;
/// The widest that the box gets, so that lines stay easy to read.
const WIDEST: f32 = 340.0;
/// The room that a picture takes beside the words.
const PICTURE_WIDTH: f32 = 40.0;
/// With a monster within so many pixels, a question comes up in a fight.
const FIGHT_DISTANCE: f32 = 64.0;

/// A menu that types out words page by page, and may end in a question.
///
/// Attack or Interact finishes a page and then turns it. Pause skips to the end. Presses of Attack that
/// go on from a fight make no choice.
///
/// ```
/// # use adventure::{kit::Dialogue, prelude::*};
/// #[derive(Clone)]
/// struct Well;
///
/// impl Entity for Well {
///     fn on_interact(&mut self, cx: &mut Context) {
///         Dialogue::new("The water looks cool.").with_choices(&["Drink", "Leave"]).open(cx);
///     }
///
///     fn update(&mut self, cx: &mut Context) -> Wake {
///         if Dialogue::take_answer(cx) == Some(0) {
///             cx.heal(cx.player().id(), 20);
///         }
///         Wake::Never
///     }
/// }
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[must_use = "a dialogue shows only once it is opened"]
pub struct Dialogue {
    text: String,
    speaker: String,
    picture: String,
    sound: String,
    choices: Vec<String>,
    asker: Option<Id>,
    page: usize,
    /// How many letters of the page have been typed.
    typed: usize,
    cursor: Choices,
}

/// The last choice that was made, until whoever asked takes it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Answer(Option<(Id, usize)>);

impl Dialogue {
    /// One that says `text`. Lines wrap, and a blank line starts a new page.
    pub fn new(text: &str) -> Self {
        Dialogue { text: text.to_owned(), ..Dialogue::default() }
    }

    /// Shows who speaks.
    pub fn with_speaker(self, name: &str) -> Self {
        Dialogue { speaker: name.to_owned(), ..self }
    }

    /// Shows a sprite beside the words, at twice its size.
    pub fn with_picture(self, sprite: &str) -> Self {
        Dialogue { picture: sprite.to_owned(), ..self }
    }

    /// Plays a sound as it comes up.
    pub fn with_sound(self, name: &str) -> Self {
        Dialogue { sound: name.to_owned(), ..self }
    }

    /// Ends in a choice. [`take_answer`](Self::take_answer) tells which was made.
    pub fn with_choices(self, labels: &[impl AsRef<str>]) -> Self {
        Dialogue { choices: labels.iter().map(|label| label.as_ref().to_owned()).collect(), ..self }
    }

    /// Opens it. If it has choices, the body whose hook this is gets an update once one is made.
    pub fn open(self, cx: &mut Context) {
        let is_foe = |body: Body| body.kind() == Kind::Monster && cx.side(body.id()) != Some(Side::Player);
        if !self.choices.is_empty() && cx.nearest(cx.player().position(), FIGHT_DISTANCE, is_foe).is_some() {
            cx.world.facts.presses.expect_a_fight();
        }
        cx.open_menu(Dialogue { asker: Some(cx.me().id()), ..self });
    }

    /// The choice, from 0, that was made in the dialogue that this body opened. It is given once.
    pub fn take_answer(cx: &mut Context) -> Option<usize> {
        let (_, choice) = cx.state::<Answer>()?.0.filter(|&(asker, _)| asker == cx.me().id())?;
        cx.state_mut::<Answer>().0 = None;
        Some(choice)
    }

    /// Makes this body the one who asked, in place of one that is gone.
    pub(super) fn inherit_answer(cx: &mut Context) {
        if let Some(&Answer(Some((asker, choice)))) = cx.state::<Answer>()
            && cx.get(asker).is_none()
        {
            cx.state_mut::<Answer>().0 = Some((cx.me().id(), choice));
        }
    }

    /// The lines of the page that is showing.
    pub fn lines(&self, world: &World) -> Vec<String> {
        self.pages(world).into_iter().nth(self.page).unwrap_or_default()
    }

    /// The lines of each page. There is at least one page.
    fn pages(&self, world: &World) -> Vec<Vec<String>> {
        let width = box_width(world) - 2.0 * MARGIN - 10.0 - self.indent();
        let lines: Vec<&str> = self.text.lines().map(str::trim).collect();
        let mut pages = Vec::new();
        for paragraph in lines.split(|line| line.is_empty()) {
            pages.extend(wrap_text(&paragraph.join("\n"), width).chunks(LINES).map(<[String]>::to_vec));
        }
        if pages.is_empty() { vec![Vec::new()] } else { pages }
    }

    fn indent(&self) -> f32 {
        if self.picture.is_empty() { 0.0 } else { PICTURE_WIDTH }
    }

    /// Draws the choices in a box of their own, on the free side of `words`.
    fn draw_choices(&self, canvas: &mut Canvas, words: Rect, below: bool) {
        let style = TextStyle::new(Color::WHITE);
        let widest = self.choices.iter().map(|label| canvas.text_size(label, style).x).fold(0.0, f32::max);
        let size = Vec2::new(widest + 12.0 + 2.0 * MARGIN, self.choices.len() as f32 * Choices::LINE_HEIGHT + 10.0);
        let top = if below { words.bottom_right().y + 2.0 } else { words.top_left.y - size.y - 2.0 };
        let top_left = Vec2::new(words.bottom_right().x - size.x, top);
        canvas.panel(top_left, size);
        self.cursor.draw(canvas, &self.choices, top_left + Vec2::new(MARGIN, 6.0));
    }
}

fn box_width(world: &World) -> f32 {
    (world.view_size().x - 2.0 * MARGIN).min(WIDEST)
}

fn letters(page: &[String]) -> usize {
    page.iter().map(|line| line.chars().count()).sum()
}

impl Menu for Dialogue {
    fn update(&mut self, cx: &mut Context) -> MenuStep {
        if !self.sound.is_empty() {
            cx.play_sound(&std::mem::take(&mut self.sound));
        }
        let pages = self.pages(cx);
        let (last, skip) = (pages.len() - 1, cx.pressed(Button::Pause));
        if skip && self.choices.is_empty() {
            return MenuStep::Close;
        }
        self.page = if skip { last } else { self.page.min(last) };
        let length = letters(&pages[self.page]);
        if self.typed < length {
            self.typed = if skip || cx.confirmed() { length } else { self.typed + 1 };
            if self.typed % 4 == 1 {
                cx.play_sound_at_volume("talk", 0.6);
            }
        } else if self.page < last {
            if cx.confirmed() {
                (self.page, self.typed) = (self.page + 1, 0);
            }
        } else if let Some(choice) = self.cursor.answer(cx, self.choices.len()) {
            let asker = self.asker.unwrap_or(cx.me().id());
            cx.state_mut::<Answer>().0 = Some((asker, choice));
            cx.wake(asker, Wake::NextTick);
            return MenuStep::Close;
        } else if self.choices.is_empty() && cx.confirmed() {
            return MenuStep::Close;
        }
        MenuStep::Stay
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let size = Vec2::new(box_width(view), LINES as f32 * LINE_HEIGHT + 2.0 * MARGIN - 2.0);
        // The box keeps clear of the player.
        let on_top = view.to_screen(view.player().position()).y > canvas.size().y - size.y - 2.0 * MARGIN;
        let top = if on_top { 4.0 * MARGIN } else { canvas.size().y - size.y - MARGIN };
        let area = Rect::new(Vec2::new(((canvas.size().x - size.x) / 2.0).floor(), top), size);
        canvas.panel(area.top_left, size);
        if !self.speaker.is_empty() {
            let (style, at) = (TextStyle::new(GOLD).with_shadow(true), area.top_left + Vec2::new(6.0, -15.0));
            canvas.panel(at, Vec2::new(canvas.text_size(&self.speaker, style).x + 14.0, 19.0));
            canvas.text_with(&self.speaker, at + Vec2::new(7.0, 4.0), style);
        }
        if !self.picture.is_empty() {
            let at = area.top_left + Vec2::new(MARGIN + PICTURE_WIDTH / 2.0 - 2.0, size.y / 2.0);
            let picture = defaults::item_picture(view, canvas, &self.picture);
            canvas.sprite_with(picture, at, Look::new().with_scale(2.0));
        }
        let pages = self.pages(view);
        let (page, mut left) = (&pages[self.page.min(pages.len() - 1)], self.typed);
        for (index, line) in page.iter().enumerate() {
            let shown: String = line.chars().take(left).collect();
            left -= shown.chars().count();
            let at = area.top_left + Vec2::new(MARGIN + 2.0 + self.indent(), MARGIN + index as f32 * LINE_HEIGHT);
            canvas.text_with(&shown, at, TextStyle::new(Color::WHITE).with_shadow(true));
        }
        if self.typed < letters(page) {
            return;
        }
        if self.page + 1 >= pages.len() && !self.choices.is_empty() {
            self.draw_choices(canvas, area, on_top);
        } else {
            let bob = (view.time() / 20.0).floor() % 2.0;
            canvas.sprite("icons/more", area.bottom_right() - Vec2::new(11.0, 10.0 + bob));
        }
    }
}
