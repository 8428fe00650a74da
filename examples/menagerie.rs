//! A player and three monsters of your own. On every fifth move, another kind is the next to appear.

use adventure::prelude::*;

/// Comes straight on, as the default monster does, but looks its own way.
#[derive(Clone)]
struct Blob;

impl Monster for Blob {
    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let me = view.me();
        canvas.circle(me.position(), 8.0, Color::rgb(40, 30, 60));
        canvas.circle(me.position(), 7.0, Color::rgb(90, 170, 255).lerp(Color::WHITE, view.flash()));
        for side in [-3.0, 3.0] {
            let eye = me.position() + Vec2::new(side, -1.0) + me.facing();
            canvas.circle(eye, 2.2, Color::WHITE);
            canvas.circle(eye + me.facing(), 1.1, Color::BLACK);
        }
    }
}

/// Closes in along a spiral.
#[derive(Clone)]
struct Circler;

impl Monster for Circler {
    fn stats(&self) -> Stats {
        Stats::monster().with_speed(85.0).with_max_health(5)
    }

    fn chase(&mut self, cx: &mut Context) -> Vec2 {
        defaults::monster::chase(self, cx).rotated(1.2)
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        defaults::monster::draw_sprite("bat", view, canvas);
    }
}

/// Moves only while the player looks the other way.
#[derive(Clone)]
struct Lurker;

impl Monster for Lurker {
    fn chase(&mut self, cx: &mut Context) -> Vec2 {
        let watched = cx.player().facing().dot(cx.toward_player()) < 0.0;
        if watched { Vec2::ZERO } else { cx.toward_player() * 70.0 }
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let opacity = if view.me().velocity() == Vec2::ZERO { 0.55 } else { 1.0 };
        canvas.sprite_with("ghost", view.me().position(), view.look().with_tint(Color::WHITE.faded(opacity)));
    }
}

/// The monster for each turn of five moves, and its name.
fn monster_of(turn: u32) -> (&'static str, Box<dyn Monster>) {
    match turn % 3 {
        0 => ("Blob", Blob.into()),
        1 => ("Circler", Circler.into()),
        _ => ("Lurker", Lurker.into()),
    }
}

/// Counts their moves. A move is setting off in a new direction.
#[derive(Clone, Default)]
struct Keeper {
    moves: u32,
}

impl Player for Keeper {
    fn stats(&self) -> Stats {
        Stats::player().with_max_health(150)
    }

    fn act(&mut self, cx: &mut Context) {
        defaults::player::act(self, cx);
        if cx.pressed_direction().is_some() {
            self.moves += 1;
            if self.moves.is_multiple_of(5) {
                let (name, monster) = monster_of(self.moves / 5);
                println!("move {}: the next monster is a {name}", self.moves);
                cx.set_prototype_monster(monster);
            }
        }
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let name = if view.me().velocity() == Vec2::ZERO { "elder/idle" } else { "elder/walk" };
        canvas.sprite_with(name, view.me().position(), view.look());
        defaults::player::draw_sword(view, canvas);
    }

    fn draw_hud(&self, _view: &View, canvas: &mut Canvas) {
        let text = format!("Move {}. Next: {}", self.moves, monster_of(self.moves / 5).0);
        let style = TextStyle::new(Color::WHITE).with_align(Align::Centre).with_shadow(true);
        canvas.text_with(&text, Vec2::new(canvas.size().x / 2.0 + 30.0, 4.0), style);
    }
}

fn main() -> std::process::ExitCode {
    let mut game = Game::new().with_title("Menagerie");
    game.set_prototype_player(Keeper::default());
    game.set_default_monster(Blob);
    game.run_cli()
}
