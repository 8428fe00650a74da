//! Every built-in key is explained.

use super::keys::{self, Holds, Kind};
use super::*;

#[test]
fn every_field_of_every_built_in_type_has_a_meaning_and_names_what_its_type_says() {
    let game = Game::new();
    for class in game.world().catalog.placeable() {
        let owner = Owner::Thing(class.clone());
        for (name, _) in game.world().fields(&class) {
            let key = keys::key(game.world(), &owner, &[&name]).unwrap();
            assert!(key.meaning.ends_with('.'), "{class}.{name}");
            let said = keys::of_own_type(&game.world().make(&class, &[]).unwrap(), &[&name]).holds;
            if matches!(said, Holds::Name(_) | Holds::Gives(_)) {
                assert!(!matches!(key.holds, Holds::Plain | Holds::Words), "{class}.{name}");
            }
        }
    }
}

#[test]
fn a_key_is_found_at_any_depth_and_in_its_short_form() {
    let game = Game::new();
    let holds = |owner, path: &[&str]| keys::key(game.world(), &owner, path).map(|key| key.holds);
    let bat = || Owner::Thing("Bat".to_owned());
    assert_eq!(holds(bat(), &["Phases", "0", "attacks", "1", "monster"]), Some(Holds::Name(Kind::Type)));
    assert_eq!(holds(bat(), &["resists"]), Some(Holds::Keys(Kind::Tag)));
    assert_eq!(holds(bat(), &["on_use", "2"]), Some(Holds::Script));
    assert_eq!(holds(Owner::Theme, &["panel"]), Some(Holds::Name(Kind::Sprite)));
    assert_eq!(holds(Owner::Theme, &["font_for", "ja", "0"]), Some(Holds::Name(Kind::Font)));
    assert_eq!(holds(Owner::Screen, &["edges", "east"]), Some(Holds::Name(Kind::Screen)));
    assert_eq!(holds(Owner::Tileset, &[]), Some(Holds::File));
}
