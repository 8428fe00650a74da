//! A menu of your own: choose your enemy, while the clock stands still.

use adventure::kit::Creature;
use adventure::{prelude::*, tr};

/// `tr` has `adventure texts` list them for translators.
const ENEMIES: [&str; 3] = [tr("Bats"), tr("Archers"), tr("Ghosts")];

/// Sets the prototype monster, and closes.
#[derive(Clone, Default)]
struct ChooseEnemy {
    choices: Choices,
}

impl Menu for ChooseEnemy {
    fn update(&mut self, cx: &mut Context) -> MenuStep {
        let Some(chosen) = self.choices.update(cx, ENEMIES.len()) else { return MenuStep::Stay };
        cx.set_prototype_monster([Creature::bat, Creature::archer, Creature::ghost][chosen]());
        MenuStep::Close
    }

    fn draw(&self, _view: &View, canvas: &mut Canvas) {
        let size = Vec2::new(140.0, 84.0);
        let corner = (canvas.size() - size) / 2.0;
        canvas.panel_round(corner, size);
        canvas.text("Who shall come?", corner + Vec2::new(24.0, 10.0), canvas.colors().text);
        self.choices.draw(canvas, &ENEMIES, corner + Vec2::new(30.0, 32.0));
    }
}

fn main() -> std::process::ExitCode {
    let mut game = Game::new();
    game.context().open_menu(ChooseEnemy::default());
    game.run_cli()
}
