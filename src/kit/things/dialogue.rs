//! The box that words appear in.

use crate::{prelude::*, wrap_text};
use serde::{Deserialize, Serialize};

/// How many lines a page has.
pub(super) const LINES: usize = 3;
/// The space round the box, and inside it.
pub(super) const MARGIN: f32 = 8.0;
/// The widest that the box gets, so that lines stay easy to read.
pub(super) const WIDEST: f32 = 340.0;
/// The room that a picture takes beside the words.
pub(super) const PICTURE_WIDTH: f32 = 40.0;
/// With a monster within so many pixels, a question comes up in a fight.
const FIGHT_DISTANCE: f32 = 64.0;

/// A menu that types out words page by page, and may end in a question.
///
/// Attack or Interact finishes a page and then turns it. Pause skips to the end. Presses of Attack that
/// go on from a fight make no choice.
///
/// Its words and answers can have marks: `[color=red]words[/color]`, `[item=key]`, `[icon=SPRITE]` and
/// `[button=attack]`.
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
    pub(super) text: String,
    pub(super) speaker: String,
    pub(super) picture: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(super) portrait: String,
    /// The speaker and the words that show, where a script's line is not split as it reads. Replays hold the others.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) shown: Vec<String>,
    sound: String,
    pub(super) choices: Vec<String>,
    asker: Option<Id>,
    pub(super) page: usize,
    /// How many letters of the page have been typed.
    pub(super) typed: usize,
    pub(super) cursor: Choices,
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

    /// Shows the speaker's face beside the words, in place of a picture.
    pub fn with_portrait(self, sprite: &str) -> Self {
        Dialogue { portrait: sprite.to_owned(), ..self }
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

    /// The lines of the page that the game is at, in the original words. A theme or a language may show them otherwise.
    pub fn lines(&self, world: &World) -> Vec<String> {
        self.pages(world).into_iter().nth(self.page).unwrap_or_default()
    }

    /// The lines of each paragraph, as the game counts them: the original words, in the built-in font.
    pub(super) fn paragraphs(&self, world: &World) -> Vec<Vec<String>> {
        let width = (world.view_size().x - 2.0 * MARGIN).min(WIDEST) - 2.0 * MARGIN - 10.0 - self.indent();
        let lines: Vec<&str> = self.text.lines().map(str::trim).collect();
        let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
        paragraphs.map(|lines| wrap_text(&lines.join("\n"), width)).collect()
    }

    /// The lines of each page. There is at least one page.
    pub(super) fn pages(&self, world: &World) -> Vec<Vec<String>> {
        let mut pages = Vec::new();
        self.paragraphs(world).iter().for_each(|lines| pages.extend(lines.chunks(LINES).map(<[String]>::to_vec)));
        if pages.is_empty() { vec![Vec::new()] } else { pages }
    }

    /// The room that its picture takes.
    pub(super) fn indent(&self) -> f32 {
        if self.picture.is_empty() { 0.0 } else { PICTURE_WIDTH }
    }

    /// Which page the game is at, from 0.
    pub(crate) fn page_number(&self) -> usize {
        self.page
    }

    /// Whether the game has typed out the last page.
    pub(crate) fn is_at_end(&self, world: &World) -> bool {
        let pages = self.pages(world);
        self.page >= pages.len() - 1 && self.typed >= letters(&pages[pages.len() - 1])
    }

    /// Whether it ends in a question.
    pub(crate) fn has_choices(&self) -> bool {
        !self.choices.is_empty()
    }

    /// The answers that it offers.
    pub(crate) fn choices(&self) -> &[String] {
        &self.choices
    }

    /// Shows `text` as said by `speaker`, in place of what the game pages.
    pub(super) fn shown_as(self, speaker: &str, text: &str) -> Self {
        let shown = if self.speaker == speaker { Vec::new() } else { vec![speaker.to_owned(), text.to_owned()] };
        Dialogue { shown, ..self }
    }
}

/// How many letters `lines` have.
pub(super) fn letters(lines: &[impl AsRef<str>]) -> usize {
    lines.iter().map(|line| line.as_ref().chars().count()).sum()
}

impl Menu for Dialogue {
    fn update(&mut self, cx: &mut Context) -> MenuStep {
        if !self.sound.is_empty() {
            cx.play_sound(&std::mem::take(&mut self.sound));
        }
        let pages = self.pages(cx);
        let last = pages.len() - 1;
        let skip = super::Scene::skips_dialogue(cx, self.has_choices()) || cx.pressed(Button::Pause);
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
        self.draw_box(view, canvas);
        super::Scene::draw_skip_hint(view, canvas);
    }
}
