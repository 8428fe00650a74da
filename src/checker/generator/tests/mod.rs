//! What first attempts are like, read from their text alone. The bot is left out, so that many can be tried.

mod walk;

use super::{Generator, WORLD_NAME, trial};
use crate::formats::toml::{Document, Node};
use crate::game::Game;
use std::collections::BTreeSet;
use std::sync::LazyLock;
use walk::Dungeon;

/// The first attempt at the dungeon of `seed`.
fn first_attempt(seed: u64, screens: usize) -> Dungeon {
    let (generator, game) = (Generator::new().with_seed(seed).with_screens(screens), Game::new());
    let tools = trial::usable_tools(&generator.book, &game).unwrap();
    Dungeon(Document::parse(&generator.draft(&game, &tools, 0).unwrap().text()).unwrap())
}

/// Each size at which the mission gains something, and a few larger.
fn sizes() -> impl Iterator<Item = usize> {
    (1..=25).chain([32, 45, Generator::MOST_SCREENS])
}

/// One dungeon of each of those sizes.
static SAMPLES: LazyLock<Vec<Dungeon>> =
    LazyLock::new(|| sizes().map(|screens| first_attempt(screens as u64, screens)).collect());

/// The samples that have at least so many `screens`.
fn samples(screens: usize) -> impl Iterator<Item = &'static Dungeon> {
    SAMPLES.iter().filter(move |dungeon| dungeon.screens().len() >= screens)
}

/// All that `dungeon` places.
fn things(dungeon: &Dungeon) -> impl Iterator<Item = &Node> {
    dungeon.screens().iter().flat_map(|screen| dungeon.things(&screen.key))
}

#[test]
fn a_dungeon_has_exactly_the_screens_that_were_asked_for() {
    assert!(SAMPLES.iter().map(|dungeon| dungeon.screens().len()).eq(sizes()));
}

#[test]
fn the_checker_has_nothing_to_say_of_a_first_attempt() {
    for dungeon in samples(1).step_by(4) {
        let report = Game::new().check_world_text(WORLD_NAME, dungeon.0.text());
        assert!(report.problems().is_empty() && report.hints.is_empty(), "{report}");
        assert_eq!(report.winnable(), Some(true));
    }
}

#[test]
fn every_screen_is_reached_and_a_key_never_has_two_locks_to_choose_from() {
    for dungeon in samples(1) {
        let walk = dungeon.walk("nothing");
        assert_eq!((walk.won, walk.screens.len()), (true, dungeon.screens().len()));
        let has_a_lock = things(dungeon).any(|thing| thing.is_true(&["locked"]));
        assert_eq!(walk.most_choices, usize::from(has_a_lock));
    }
}

#[test]
fn each_key_and_tool_is_needed_to_win_and_its_chest_says_what_it_is_for() {
    let mut seen = BTreeSet::new();
    for dungeon in samples(3).filter(|dungeon| dungeon.screens().len() < 50) {
        for item in ["key", "boss_key", "bow", "boomerang", "bomb_bag"] {
            if let Some(chest) = things(dungeon).find(|thing| thing.text(&["item"]) == Some(item)) {
                assert!(!dungeon.walk(item).won, "{item} can be skipped in\n{}", dungeon.0.text());
                assert!(chest.text(&["text"]).is_some_and(|text| text.len() > 30));
                seen.insert(item);
            }
        }
    }
    assert_eq!(seen.len(), 5);
}

#[test]
fn whatever_uses_up_ammunition_has_a_pot_of_it_that_grows_back() {
    let mut needs = 0;
    for (dungeon, screen) in samples(1).flat_map(|it| it.screens().iter().map(move |screen| (it, &screen.key))) {
        let has = |key, value| dungeon.things(screen).iter().find(|thing| thing.text(&[key]) == Some(value));
        for (need, ammunition) in [(has("tool", "arrow"), "arrow"), (has("type", "cracked_wall"), "spare_bomb")] {
            needs += usize::from(need.is_some());
            assert!(need.is_none() || has("item", ammunition).is_some_and(|pot| pot.is_true(&["regrows"])), "{screen}");
        }
    }
    assert!(needs > 20);
}

#[test]
fn from_five_screens_on_a_loop_is_closed_by_a_short_cut_that_opens_from_the_far_side() {
    for dungeon in samples(5) {
        let order = dungeon.walk("nothing").screens;
        let ways: usize = order.iter().map(|screen| dungeon.ways(screen).len()).sum();
        assert!(ways / 2 >= order.len(), "a tree has fewer ways than screens");
        let opens_from_beyond = |(to, [door, _]): (&str, [Option<&Node>; 2])| {
            let flag = door.and_then(|door| door.text(&["when"]));
            flag.is_some() && dungeon.things(to).iter().any(|thing| thing.text(&["sets"]) == flag)
        };
        assert!(order.iter().any(|screen| dungeon.ways(screen).into_iter().any(opens_from_beyond)));
    }
}

#[test]
fn the_monsters_of_the_last_third_are_tougher_than_those_of_the_first_and_the_boss_is_toughest() {
    for dungeon in samples(12).step_by(3) {
        let mut game = Game::new();
        game.load_world_text(WORLD_NAME, dungeon.0.text()).unwrap();
        game.close_title_screen();
        let mut healths = |screen: &String| {
            let index = game.world().screen_index(screen).unwrap();
            game.cx.enter(index, crate::Vec2::ZERO, None);
            Vec::from_iter(game.world().monsters().iter().map(|monster| monster.max_health()))
        };
        let order = dungeon.walk("nothing").screens;
        let mut fights: Vec<Vec<u32>> = order.iter().map(&mut healths).filter(|fight| !fight.is_empty()).collect();
        let boss = fights.iter().position(|fight| fight.iter().any(|&health| health >= 100)).unwrap();
        assert!(boss >= fights.len() * 3 / 4, "{fights:?}");
        fights.remove(boss);
        let third = fights.len() / 3;
        let [first, last] =
            [&fights[..third], &fights[fights.len() - third..]].map(|it| it.concat().iter().sum::<u32>());
        assert!(last > first, "{fights:?}");
    }
}

#[test]
fn a_dungeon_of_the_usual_size_has_all_that_is_promised() {
    for seed in 0..8 {
        let dungeon = first_attempt(seed, Generator::USUAL_SCREENS);
        let has =
            |key, values: &[&str]| things(&dungeon).any(|it| it.text(&[key]).is_some_and(|it| values.contains(&it)));
        assert!(has("item", &["key"]) && has("item", &["boss_key"]) && has("item", &["bow", "boomerang", "bomb_bag"]));
        assert!(["checkpoint", "heart_container", "sign", "boss_door", "goal"].iter().all(|it| has("type", &[it])));
        assert!(things(&dungeon).any(|thing| thing.is_true(&["trap"])), "seed {seed}");
    }
}

#[test]
fn different_seeds_give_different_floor_plans() {
    let plan = |seed| {
        let dungeon = first_attempt(seed, Generator::USUAL_SCREENS);
        let sides = |screen: &Node| BTreeSet::from_iter(screen.list(&["edges"]).iter().map(|edge| edge.key.clone()));
        Vec::from_iter(dungeon.screens().iter().map(sides))
    };
    assert_eq!(BTreeSet::from_iter((0..12).map(plan)).len(), 12);
}

#[test]
fn a_dungeon_of_the_usual_size_repeats_no_room_and_changes_its_theme() {
    for seed in 0..8 {
        let dungeon = first_attempt(seed, Generator::USUAL_SCREENS);
        assert!(dungeon.screens().iter().all(|screen| !screen.key.ends_with("_2")), "seed {seed}");
        assert_eq!(BTreeSet::from_iter(dungeon.screens().iter().map(|screen| screen.text(&["theme"]))).len(), 3);
    }
}

#[test]
fn a_games_own_player_is_given_tools_only_if_they_can_use_them() {
    #[derive(Clone)]
    struct Brawler;
    impl crate::Player for Brawler {}

    let has_a_tool = |player: Box<dyn crate::Player>| {
        let (generator, mut game) = (Generator::new().with_screens(25), Game::new());
        game.set_prototype_player(player);
        let tools = trial::usable_tools(&generator.book, &game).unwrap();
        let text = generator.draft(&game, &tools, 0).unwrap().text();
        (tools.len(), ["bow", "boomerang", "bomb_bag"].iter().any(|tool| text.contains(&format!("item = \"{tool}\""))))
    };
    assert_eq!((has_a_tool(Brawler.into()), has_a_tool(crate::kit::Hero::new().into())), ((0, false), (3, true)));
}

#[test]
fn the_layout_makes_a_place_for_a_users_room_with_few_doorways() {
    let [wall, floor] = ["#".repeat(23) + "\n", format!("##{}##\n", ".".repeat(19))];
    for (kind, middle) in
        [("hall", "......................."), ("hall", "##....................."), ("arena", ".....................##")]
    {
        let map = [wall.repeat(2), floor.repeat(4), format!("{middle}\n"), floor.repeat(4), wall.repeat(2)].concat();
        let rooms = format!("format = 1\n[rooms.mine]\nkind = '{kind}'\nmap = '''\n{map}'''");
        let generator = Generator::new().with_rooms_text("my.toml", &rooms).unwrap();
        for seed in 0..4 {
            let draft = generator.clone().with_seed(seed).draft(&Game::new(), &[0, 1, 2], 0).unwrap();
            assert!(draft.text().contains("[screens.mine]"), "{kind} {middle} with seed {seed}");
        }
    }
}
