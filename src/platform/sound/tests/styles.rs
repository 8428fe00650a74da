use super::*;
use crate::base::Vec2;
use crate::game::Game;

const SAMPLE: &str = include_str!("../../../../tests/samples/sounds_1/sounds.toml");

/// A studio with the sounds `hit` and `step`, which are 800 samples of 0.4, and with this `sounds.toml`.
fn tuned(tuning: &str) -> Studio {
    let mut studio = Studio::new();
    ["hit", "step"].iter().for_each(|name| studio.add(name, wav(RATE, 800, [0.4, 0.4])));
    studio.add("sounds.toml", tuning);
    studio.mixer.tune(Some(studio.folder.path().join("sounds.toml"))).unwrap();
    studio
}

/// Has a game play `name` in `style` from each of `places`, which count from its player. Returns the level in each
/// ear, and for how many samples it is heard.
fn hear(studio: &mut Studio, name: &str, style: SoundStyle, places: &[(f32, f32)]) -> ([f32; 2], usize) {
    let mut game = Game::new();
    let (cx, hash) = (game.context(), Game::new().state_hash());
    places.iter().for_each(|&(x, y)| cx.play_sound_with(name, style.at(cx.player().position() + Vec2::new(x, y))));
    studio.start(cx.outputs.sounds.to_vec());
    assert_eq!(game.state_hash(), hash);
    let heard = studio.listen(0.3);
    (heard[100].map(|level| (level * 100.0).round() / 100.0), heard.iter().filter(|it| it[0] + it[1] > 0.1).count())
}

#[test]
fn a_sound_fades_from_a_quarter_of_its_range_to_nothing_and_the_nearest_is_heard() {
    let (mut studio, style) = (tuned("format = 1"), SoundStyle::new().with_range(400.0));
    let levels = [0.0, 100.0, 250.0, 400.0].map(|y| hear(&mut studio, "hit", style, &[(0.0, 999.0), (0.0, y)]).0);
    assert_eq!(levels, [[0.4; 2], [0.4; 2], [0.2; 2], [0.0; 2]]);
}

#[test]
fn a_sound_is_louder_in_the_ear_on_its_side() {
    let mut studio = tuned("format = 1");
    let [west, east] = [-120.0, 120.0].map(|x| hear(&mut studio, "hit", SoundStyle::new(), &[(x, 0.0)]).0);
    assert!(west[0] > 0.42 && west[1] < 0.38 && east == [west[1], west[0]], "{west:?} {east:?}");
}

#[test]
fn pitch_varies_within_its_bounds_from_rust_and_from_the_frozen_file() {
    for (tuning, style) in [("format = 1", SoundStyle::new().with_pitch_variation(0.25)), (SAMPLE, SoundStyle::new())] {
        let mut studio = tuned(tuning);
        let lengths = Vec::from_iter((0..30).map(|_| hear(&mut studio, "hit", style, &[(0.0, 0.0)]).1));
        assert!(lengths.iter().all(|length| (638..=1002).contains(length)), "{lengths:?}");
        assert!(lengths.iter().any(|&length| length < 720) && lengths.iter().any(|&length| length > 890));
    }
}

#[test]
fn the_frozen_file_tunes_each_effect_and_all_of_them() {
    let mut studio = tuned(&format!("\u{feff}{}", SAMPLE.to_uppercase().replace('\n', "\r\n")));
    let (level, length) = hear(&mut studio, "step", SoundStyle::new(), &[(0.0, 0.0)]);
    assert!(level == [0.2; 2] && length.abs_diff(400) <= 2, "{level:?} {length}");
    assert_eq!(hear(&mut studio, "step", SoundStyle::new(), &[(250.0, 0.0)]).0, [0.1; 2]);
    assert_eq!(hear(&mut studio, "hit", SoundStyle::new().with_range(9.0), &[(500.0, 0.0)]).0, [0.2; 2]);
}

#[test]
fn a_fault_in_the_file_is_named_once_with_its_place_and_sounds_play_untuned() {
    for (good, bad, message) in [
        ("pitch = 2", "pitch = 0", "sounds.toml:7:9: pitch must be a number from 0.25 to 4"),
        ("pitch = 2", "pitch = nan", "sounds.toml:7:9: pitch must be a number from 0.25 to 4"),
        ("pan =", "pann =", "sounds.toml:3:1: unknown key \"pann\"; did you mean \"pan\"?"),
        ("format = 1", "format = 22", "needs a newer version of adventure"),
    ] {
        let mut studio = tuned(SAMPLE);
        studio.add("sounds.toml", SAMPLE.replace(good, bad) + "# edited");
        let [first, again] = [(); 2].map(|()| studio.mixer.tune(Some(studio.folder.path().join("sounds.toml"))));
        assert!(first.unwrap_err().to_string().ends_with(message) && again.is_ok());
        assert_eq!(hear(&mut studio, "step", SoundStyle::new(), &[(0.0, 0.0)]).0, [0.4; 2]);
    }
}

#[test]
fn the_kits_monsters_are_heard_from_where_they_are() {
    let mut game = Game::new();
    let cx = game.context();
    let bat = cx.spawn_monster(crate::kit::Creature::bat(), cx.player().position() + Vec2::new(-150.0, 0.0));
    cx.hurt(bat, crate::Hit::new(1));
    game.tick(&crate::Input::new());
    let mut studio = tuned("format = 1");
    studio.start(game.cx.outputs.sounds.iter().filter(|cue| cue.name == "hit").cloned().collect());
    let [left, right] = studio.listen(0.05)[100];
    assert!(left > right + 0.05, "{left} {right}");
}
