//! The defaults of [`Rules`]. Each function is the method of the same name, unless it says otherwise.

use super::pause::PauseMenu;
use super::pickup::Pickup;
use super::portal::Portal;
use super::{hud, meadow};
use crate::base::beacon;
use crate::content::Names;
use crate::content::built_in::MONEY;
use crate::draw::Canvas;
use crate::sim::{Behavior, Body, Context, Fight, Id, Kind, Outcome, Rules, View, World};

pub use hud::{draw_hearts, hearts_size};

/// The ticks from one pack of monsters to the next.
const PACK_WAIT: u64 = 190;
/// A pack grows by one in this many ticks, up to the largest.
const GROWTH: u64 = 3600;
const LARGEST_PACK: u64 = 5;
/// No portal opens while this many monsters are about.
const CROWDED: usize = 60;

/// Starts the music of the default game, in an arena with none.
pub fn start<R: Rules + ?Sized>(_rules: &mut R, cx: &mut Context) {
    if cx.music().is_none() && cx.spawning() {
        cx.play_music(Some("battle"));
    }
}

/// Calls the rules' `spawn`.
pub fn update<R: Rules + ?Sized>(rules: &mut R, cx: &mut Context) {
    beacon::within(rules.rust_type_namer(), &"spawn", || rules.spawn(cx));
}

/// Opens portals about every three seconds: one at first, one more each minute, and now and then an ambush.
pub fn spawn<R: Rules + ?Sized>(_rules: &mut R, cx: &mut Context) {
    if cx.spawning() && cx.monster_count() < CROWDED && cx.cooldown("spawn", PACK_WAIT) {
        let ambush = if cx.defeated() >= 3 && cx.chance(0.16) { 4 } else { 0 };
        let pack = (1 + cx.now() / GROWTH).min(LARGEST_PACK) + ambush;
        (0..pack).for_each(|_| Portal::open(cx));
    }
}

/// Lands both hits.
pub fn fight<R: Rules + ?Sized>(_rules: &mut R, cx: &mut Context, fight: Fight) {
    cx.hurt(Id::PLAYER, fight.attack);
    cx.hurt(fight.monster.id(), fight.strike_back);
}

/// A monster may drop a coin, a heart or a star. The player comes back at the checkpoint, if there is one.
pub fn on_defeat<R: Rules + ?Sized>(_rules: &mut R, cx: &mut Context, body: Body) {
    if let (Kind::Player, Some((screen, position))) = (body.kind(), cx.checkpoint()) {
        let screen = screen.to_owned();
        cx.go_to(&screen, position);
        cx.heal(body.id(), body.max_health());
        cx.play_sound("fall");
        cx.fade(1.0, 0);
        cx.fade(0.0, 60);
    } else if body.kind() == Kind::Monster {
        let (name, usual) = match cx.random(1..=100) {
            1..=4 => ("star", Pickup::star()),
            5..=16 => ("heart", Pickup::heart()),
            17..=60 => (MONEY, Pickup::coin()),
            _ => return,
        };
        let screen = cx.place(body.id()).map_or(cx.facts.screen, |place| place.screen);
        let usual = || vec![Behavior::Entity(usual.fading().into())];
        let drop_spot = cx.catalog.registry.kit.drop_spot;
        let at = if screen == cx.facts.screen { drop_spot(cx, body.position()) } else { body.position() };
        for dropped in Pickup::defined_drop(cx, name, 1, false).unwrap_or_else(usual) {
            cx.add(screen, dropped, at);
        }
    }
}

/// Opens a menu to resume, save, load, change the settings, restart or quit.
pub fn pause<R: Rules + ?Sized>(_rules: &mut R, cx: &mut Context) {
    cx.open_menu(PauseMenu::default());
}

/// Lost at 0 health, and won at [`World::defeats_to_win`].
pub fn outcome<R: Rules + ?Sized>(_rules: &R, world: &World) -> Option<Outcome> {
    if world.player().health() == 0 {
        return Some(Outcome::Lost);
    }
    (world.defeats_to_win() > 0 && world.defeated() >= world.defeats_to_win()).then_some(Outcome::Won)
}

/// A meadow, on a screen that has no tiles of its own.
pub fn draw_background<R: Rules + ?Sized>(_rules: &R, view: &View, canvas: &mut Canvas) {
    if view.screen().plan.is_arena() && !view.facts.plain_background {
        meadow::draw(view, canvas);
    }
}

/// Hearts, what the player holds, the defeats so far, and at first the controls.
pub fn draw_hud<R: Rules + ?Sized>(_rules: &R, view: &View, canvas: &mut Canvas) {
    hud::draw(view, canvas);
}

/// The outcome, the score, and how to play again. A win shows the game's ending and credits, if it has any.
pub fn draw_outcome<R: Rules + ?Sized>(_rules: &R, view: &View, canvas: &mut Canvas, outcome: Outcome) {
    hud::draw_outcome(view, canvas, outcome);
}

/// Nothing.
pub fn save_line<R: Rules + ?Sized>(_rules: &R, _world: &World) -> String {
    String::new()
}

/// [`Names::unknown`].
pub fn names<R: Rules + ?Sized>(_rules: &R) -> Names {
    Names::unknown()
}
