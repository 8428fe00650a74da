//! A game's own types in saves.

use super::*;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashMap};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Mood {
    #[default]
    Calm,
    Hunting(Id),
    Fleeing {
        to: Vec2,
        ticks: u128,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Wolf {
    moods: Vec<Mood>,
    scents: BTreeMap<(i32, i32), f32>,
    grudges: HashMap<Id, Option<Hit>>,
    floats: Vec<f32>,
    story: String,
}

impl Monster for Wolf {
    fn update(&mut self, cx: &mut Context) -> Wake {
        let (me, player) = (cx.me(), cx.player().id());
        let fleeing = Mood::Fleeing { to: cx.random_direction(), ticks: u128::MAX };
        self.moods.push(if cx.chance(0.5) { Mood::Hunting(player) } else { fleeing });
        *self.scents.entry((me.position().x as i32, -1)).or_insert(f32::NEG_INFINITY) += 1.0;
        self.grudges.insert(player, Some(Hit::new(3)));
        cx.set_velocity(me.id(), cx.toward_player() * (self.moods.len() + self.scents.len()) as f32);
        Wake::After(cx.random(1..=9).into())
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Score(u64);

#[derive(Clone, Serialize, Deserialize)]
struct Pack(u32);

impl Rules for Pack {
    fn update(&mut self, cx: &mut Context) {
        self.0 += 1;
        cx.state_mut::<Score>().0 += u64::from(self.0);
        match self.0 {
            20 | 60 => _ = cx.spawn_monster(cx.prototype_monster(), Vec2::splat(20.0)),
            30 => cx.open_menu(Countdown(5)),
            40 => cx.set_prototype_monster(Wolf { moods: vec![Mood::Calm; 9], ..Wolf::default() }),
            _ => {}
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Countdown(u32);

impl Menu for Countdown {
    fn update(&mut self, _: &mut Context) -> MenuStep {
        self.0 -= 1;
        if self.0 == 0 { MenuStep::Close } else { MenuStep::Stay }
    }

    fn draw(&self, _: &View, _: &mut Canvas) {}
}

#[derive(Clone, Serialize, Deserialize)]
struct Runner(f32);

impl Player for Runner {
    fn steer(&mut self, cx: &mut Context) -> Vec2 {
        self.0 += 1.0;
        cx.input().movement() * self.0
    }
}

/// A game that knows the types above, and uses none.
fn registered() -> Game {
    let mut game = Game::new();
    game.register_monster("wolf", Wolf::default());
    game.register_player("runner", Runner(0.0));
    game.register_rules::<Pack>("pack");
    game.register_menu::<Countdown>("countdown");
    game.register_state::<Score>("score");
    game
}

#[test]
fn players_monsters_prototypes_rules_menus_and_state_all_come_back_on_every_tick() {
    let mut game = registered();
    game.set_prototype_player(Runner(5.0));
    game.set_prototype_monster(Wolf::default());
    game.set_rules(Pack(0));
    let end = law::holds(game, &registered(), 95);
    assert_eq!(end.world().state::<Score>().unwrap().0, (1..=90).sum::<u64>());
    assert_eq!(end.world().all::<Wolf>().len(), 2);
}

#[test]
fn floats_come_back_bit_for_bit_and_texts_of_any_length() {
    let floats = vec![f32::INFINITY, f32::NEG_INFINITY, f32::NAN, -0.0, 0.1, f32::MIN_POSITIVE / 8.0, f32::MAX];
    let (mut game, wolf) = (registered(), Wolf { floats, story: "é".repeat(9000), ..Wolf::default() });
    let id = game.context().spawn_monster(wolf.clone(), Vec2::ZERO);
    let loaded = reloaded(&game, registered());
    let twin = loaded.world().behavior::<Wolf>(id).unwrap();
    assert!(twin.floats.iter().map(|float| float.to_bits()).eq(wolf.floats.iter().map(|float| float.to_bits())));
    assert_eq!(twin.story, wolf.story);
}

#[test]
fn a_save_opens_after_its_type_is_renamed_and_gains_and_loses_fields() {
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    struct Hound {
        story: String,
        #[serde(default)]
        hunger: u32,
    }
    impl Monster for Hound {}
    let (mut old, mut new) = (registered(), Game::new());
    let id = old.context().spawn_monster(Wolf { story: "old".into(), ..Wolf::default() }, Vec2::ZERO);
    new.register_monster("hound", Hound::default());
    assert!(new.load(&old.save().unwrap()).unwrap_err().message().contains("no type called \"wolf\""));
    new.register_alias("wolf", "hound");
    assert_eq!(reloaded(&old, new).world().behavior(id), Some(&Hound { story: "old".into(), hunger: 0 }));
}

#[test]
fn a_new_field_with_no_default_fails_the_load_by_name() {
    #[derive(Clone, Serialize, Deserialize)]
    struct Hungry {
        hunger: u32,
    }
    impl Monster for Hungry {}
    let (mut old, mut new) = (registered(), Game::new());
    old.set_prototype_monster(Wolf::default());
    new.register_monster("wolf", Hungry { hunger: 0 });
    let error = new.load(&old.save().unwrap()).unwrap_err().to_string();
    assert!(error.contains("wolf") && error.contains("hunger"), "{error}");
}

#[test]
fn an_unregistered_type_anywhere_fails_the_save_by_name() {
    type Use = fn(&mut Context);
    let uses: [(&str, Use); 6] = [
        ("Wolf", |cx| cx.set_prototype_monster(Wolf::default())),
        ("Wolf", |cx| _ = cx.spawn_monster(Wolf::default(), Vec2::ZERO)),
        ("Runner", |cx| cx.set_prototype_player(Runner(0.0))),
        ("Pack", |cx| cx.set_rules(Pack(0))),
        ("Countdown", |cx| cx.open_menu(Countdown(1))),
        ("Score", |cx| cx.state_mut::<Score>().0 = 1),
    ];
    for (name, put_in_play) in uses {
        let mut game = Game::new();
        put_in_play(game.context());
        let error = game.save().unwrap_err().to_string();
        assert!(error.contains(&format!("{name} cannot be saved")) && error.contains("register"), "{error}");
    }
}

#[test]
fn fields_too_deep_to_load_fail_the_save_and_not_the_load() {
    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Chain {
        next: Option<Box<Chain>>,
    }
    let mut game = Game::new();
    game.register_state::<Chain>("chain");
    *game.context().state_mut() = (0..300).fold(Chain::default(), |chain, _| Chain { next: Some(chain.into()) });
    assert!(game.save().unwrap_err().message().contains("Chain cannot be saved: its data has too many levels"));
}

#[test]
fn an_option_of_nothing_comes_back_from_a_save_and_survives_a_world_files_keys() {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    struct Lamp {
        lit: bool,
        searched: Option<Option<Id>>,
        seen: Option<()>,
    }
    impl Entity for Lamp {}
    let mut game = Game::new();
    game.register_entity("lamp", Lamp { lit: false, searched: Some(None), seen: Some(()) });
    let fresh = game.clone();
    let world = "format = 1\n[screens.a]\nmap = '@.'\nentities = [{ type = 'lamp', at = [1, 0], lit = true }]";
    game.load_world_text("lamp.toml", world).unwrap();
    let id = game.world().all::<Lamp>()[0].id();
    let expected = Lamp { lit: true, searched: Some(None), seen: Some(()) };
    assert_eq!(reloaded(&game, fresh).world().behavior(id), Some(&expected));
}

#[test]
fn a_games_own_name_is_never_taken_for_a_built_in_one() {
    let mut old = Game::new();
    let built_in = old.context().spawn_named("bat", Vec2::ZERO).unwrap();
    old.register_monster("bat", Wolf::default());
    let own = old.context().spawn_named("bat", Vec2::ZERO).unwrap();
    let mut new = registered();
    assert!(new.load(&old.save().unwrap()).unwrap_err().message().contains("no type called \"bat\""));
    new.register_alias("bat", "wolf");
    let mut new = reloaded(&old, new);
    let placed = new.context().spawn_named("bat", Vec2::ZERO).unwrap();
    let world = new.world();
    assert!(world.is::<adventure::kit::Creature>(built_in) && world.is::<Wolf>(own) && world.is::<Wolf>(placed));
}
