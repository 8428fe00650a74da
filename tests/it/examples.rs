//! The examples that register their types keep the law of saves.

use adventure::testing::{auto_input, check_saves};

#[path = "../../examples/saving.rs"]
#[expect(dead_code, reason = "its `main` is not called here")]
mod saving;

#[test]
fn saving_the_splitters_on_every_tick_changes_nothing() {
    check_saves(saving::game, auto_input, 600).unwrap();
}
