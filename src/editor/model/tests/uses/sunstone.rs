//! Whatever is renamed in Sunstone, it plays as before, and so does a save from before.

use super::*;
use crate::base::{Random, Vec2};
use crate::{Button, Input};

/// Its world and its assets, with rows for its two Rust monsters.
fn sunstone() -> Bench {
    let folder = Path::new("games/dungeon/assets");
    let text = fs::read_to_string(folder.join("world.toml")).unwrap().replace("title_screen = true", "");
    let bench =
        Bench::with_files(&format!("{text}[types.knight]\nlike = 'skeleton'\n[types.warden]\nlike = 'brute'\n"), &[]);
    fs::create_dir(bench.assets()).unwrap();
    for file in folder.read_dir().unwrap().map(|entry| entry.unwrap()).filter(|it| it.path().is_file()) {
        fs::copy(file.path(), bench.assets().join(file.file_name())).unwrap();
    }
    bench
}

/// `start`, with the player holding every item and put beside a thing that `seed` picks.
fn begun(start: &Game, seed: u64, items: &[String]) -> Game {
    let (mut game, random) = (start.clone().with_seed(seed), Random::new(seed));
    let screens = game.world().screens().iter().filter(|screen| !screen.objects().is_empty());
    let things =
        Vec::from_iter(screens.flat_map(|screen| screen.objects().iter().map(move |it| (screen, it.position))));
    let (screen, at) = things[random.range(0..=things.len() as u32 - 1) as usize];
    let (screen, at) = (
        screen.name().to_owned(),
        screen.bare.nearest_fit(at + Vec2::new(0.0, 16.0), 6.0, crate::space::Gait::Walking),
    );
    items.iter().for_each(|item| game.context().hand_over(item, 1));
    game.context().go_to(&screen, at.unwrap());
    game
}

/// Plays `ticks` of a run at random, and gives where everybody is and how they are after each.
fn play(game: &mut Game, seed: u64, ticks: std::ops::Range<u64>) -> Vec<String> {
    let tick = |tick: u64| {
        let way = Vec2::from_angle(Random::new(seed ^ (tick / 12) << 8).unit() * std::f32::consts::TAU);
        let buttons = [(Button::Attack, 7), (Button::Interact, 5), (Button::Item, 23), (Button::NextItem, 41)];
        let pressed = buttons.into_iter().filter(|(_, every)| tick.is_multiple_of(*every));
        game.tick(&pressed.fold(Input::new().with_movement(way), |input, (button, _)| input.with_button(button)));
        let (world, progress) = (game.world(), &game.world().progress);
        let bodies = world.here.rows().map(|row| (world.here.figures[row].position, world.here.vitals[row].health));
        format!("{:?}", (Vec::from_iter(bodies), progress.flags.len(), progress.items.values().sum::<u32>()))
    };
    ticks.map(tick).collect()
}

/// All that `game` holds by name.
fn names(game: &Game) -> Vec<String> {
    let (world, progress) = (game.world(), &game.world().progress);
    let bodies = (0..world.screens().len()).map(|screen| world.on(screen));
    let bodies = bodies.flat_map(|all| all.rows().filter_map(|row| Some(all.minds[row].behavior.as_ref()?.as_any())));
    let spelt =
        |value| format!("{:?}", crate::codec::fields::tree(&world.catalog.registry.encode(value).unwrap().unwrap().1));
    let mut all = Vec::from_iter(bodies.map(spelt));
    all.push(format!("{:?}", (&progress.flags, &progress.items, &progress.wielded, &world.facts.music)));
    all.push(format!("{:?}", (world.screen().name(), crate::kit::Inventory::in_hand(world).map(|it| it.item()))));
    let quests = world.catalog.rows::<crate::content::Quest>();
    all.extend(quests.map(|(name, _)| format!("{:?}", crate::kit::Journal::stage(world, name))));
    all
}

#[test]
fn whatever_is_renamed_in_sunstone_it_and_its_saves_play_as_before() {
    let cases = std::env::var("ADVENTURE_FUZZ_CASES").map_or(9, |cases| cases.parse().unwrap());
    let (mut bench, random) = (sunstone(), Random::new(cases));
    let (before, index) = (bench.start(), bench.index());
    let old_items = index.names(Kind::Item);
    let (mut items, mut done) = (old_items.clone(), 0);
    let kinds = [
        Kind::Flag,
        Kind::Item,
        Kind::Type,
        Kind::Screen,
        Kind::Tag,
        Kind::Quest,
        Kind::Loot,
        Kind::Sprite,
        Kind::Sound,
    ];
    for (case, kind) in (0..cases).zip(kinds.into_iter().cycle()) {
        let new = format!("n{case}");
        let mut old = String::new();
        let rename = |any: Target, files: &mut Files| {
            let mut names = any.index.names(kind);
            names.iter_mut().for_each(|name| name.truncate(name.find('/').unwrap_or(name.len())));
            names.retain(|name| Target { name, ..any }.obstacle().is_none());
            old = names.swap_remove(random.range(0..=names.len() as u32 - 1) as usize);
            Target { name: &old, ..any }.rename(&new, CAREFUL, files)
        };
        bench.change(kind, "", rename).unwrap();
        items.iter_mut().filter(|item| kind == Kind::Item && **item == old).for_each(|item| item.clone_from(&new));
        done += 1;
    }
    let after = bench.start();
    assert_eq!(after.world().catalog.file.renamed.len(), done);
    for seed in 0..cases / 3 {
        let (mut old, mut new) = (begun(&before, seed, &old_items), begun(&after, seed, &items));
        assert!(play(&mut old, seed, 0..200) == play(&mut new, seed, 0..200), "seed {seed}");
        let mut loaded = after.clone();
        loaded.load(&old.save().unwrap()).unwrap();
        names(&loaded).iter().zip(names(&new)).for_each(|(ours, theirs)| assert_eq!(*ours, theirs, "seed {seed}"));
        assert!(play(&mut loaded, seed, 200..400) == play(&mut old, seed, 200..400), "seed {seed}");
    }
}
