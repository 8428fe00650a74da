use adventure::prelude::*;
use serde::{Deserialize, Serialize};
use std::process::ExitCode;

/// The player.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Knight {
    /// How many times as fast a sprint is.
    sprint: f32,
}

impl Player for Knight {
    fn stats(&self) -> Stats {
        Stats::player().with_max_health(150)
    }

    fn steer(&mut self, cx: &mut Context) -> Vec2 {
        let usual = defaults::player::steer(self, cx);
        if cx.input().held(Button::Item) { usual * self.sprint } else { usual }
    }
}

/// The first monster.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Coward {
    /// With less health than this, it runs away.
    courage: u32,
}

impl Monster for Coward {
    fn chase(&mut self, cx: &mut Context) -> Vec2 {
        let usual = defaults::monster::chase(self, cx);
        if cx.me().health() < self.courage { -usual } else { usual }
    }
}

/// The second monster. It is finished, as an example.
#[derive(Clone, Serialize, Deserialize)]
struct Brute;

impl Monster for Brute {
    fn stats(&self) -> Stats {
        Stats::monster().with_max_health(30).with_speed(30.0).with_radius(9.0)
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        defaults::monster::draw_sprite("brute", view, canvas);
    }
}

/// The second player.
#[derive(Clone, Serialize, Deserialize)]
struct Champion;

impl Player for Champion {
    fn stats(&self) -> Stats {
        Stats::player().with_max_health(200).with_speed(130.0)
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        canvas.circle(view.me().position(), 12.0, Color::rgba(255, 220, 80, 150));
        defaults::player::draw(self, view, canvas);
    }

    fn defend(&mut self, _cx: &mut Context, hit: Hit) -> Option<Hit> {
        Some(hit.with_damage(hit.damage / 2))
    }
}

/// The rules.
#[derive(Clone, Serialize, Deserialize)]
struct Tournament;

impl Rules for Tournament {
    fn outcome(&self, world: &World) -> Option<Outcome> {
        defaults::rules::outcome(self, world).or((world.count("coin") >= 10).then_some(Outcome::Won))
    }

    fn on_defeat(&mut self, cx: &mut Context, body: Body) {
        defaults::rules::on_defeat(self, cx, body);
        match (body.kind(), cx.defeated()) {
            (Kind::Monster, 5) => cx.set_prototype_monster(Brute),
            (Kind::Monster, 10) => cx.set_prototype_player(Champion),
            _ => {}
        }
    }
}

/// The whole game, ready to play or to test.
fn game() -> Result<Game> {
    let mut game = Game::new().with_title("{{name}}");
    let (knight, coward) = (Knight { sprint: 2.0 }, Coward { courage: 7 });
    game.set_prototype_player(knight.clone());
    game.set_prototype_monster(coward.clone());
    game.set_rules(Tournament);

    // A type that has a name can be saved, and the inspector shows its fields.
    game.register_player("knight", knight);
    game.register_player("champion", Champion);
    game.register_monster("coward", coward);
    game.register_monster("big_brute", Brute);
    game.register_rules::<Tournament>("tournament");
    Ok(game)
}

fn main() -> Result<ExitCode> {
    Ok(game()?.run_cli())
}
