//! Types of your own that save: a derive and one line each. F5 saves and F9 loads.

use adventure::prelude::*;
use serde::{Deserialize, Serialize};

/// A slime that splits in two when it is defeated.
#[derive(Clone, Serialize, Deserialize)]
struct Splitter {
    splits: u32,
}

/// How many have split, in the whole game.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Splits(u32);

impl Monster for Splitter {
    fn stats(&self) -> Stats {
        Stats::monster().with_radius(4.0 + 4.0 * self.splits as f32)
    }

    fn on_defeat(&mut self, cx: &mut Context) {
        defaults::monster::on_defeat(self, cx);
        if self.splits > 0 {
            cx.state_mut::<Splits>().0 += 1;
            for _ in 0..2 {
                cx.spawn_monster(Splitter { splits: self.splits - 1 }, cx.me().position());
            }
        }
    }
}

/// The game, with a name for each type that a save must hold.
pub fn game() -> Game {
    let mut game = Game::new().with_title("Splitters");
    game.register_monster("splitter", Splitter { splits: 2 });
    game.register_state::<Splits>("splits");
    game.set_prototype_monster(Splitter { splits: 2 });
    game
}

fn main() -> std::process::ExitCode {
    game().run_cli()
}
