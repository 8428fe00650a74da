use super::*;

const HOUND: &str = "[types.hound]\nlike = 'creature'\nside = 'player'\nhealth = 20\nspeed = 80\ndamage = 4";

/// A yard with a hound that has these `keys`, a way east to a field, and a teleporter to a cave.
fn yard(keys: &str) -> String {
    format!(
        "format = 1\n{HOUND}\n[player]\nhealth = 100
        [screens.yard]\nedges = {{ east = 'field' }}\nmap = '''\n########\n#.......\n#..@....\n#.......\n########\n'''
        entities = [{{ type = 'hound', at = [1, 2], {keys} }}, {{ type = 'teleporter', at = [3, 1], to = 'cave', to_at = [2, 2] }}]
        [screens.field]\nedges = {{ west = 'yard' }}\nmap = '''\n########\n.......#\n.......#\n.......#\n########\n'''
        entities = [{{ type = 'pot', at = [6, 1] }}]
        [screens.cave]\nmap = '''\n#####\n#...#\n#...#\n#####\n'''"
    )
}

/// The player's screen, if the body `id` is on it and at their heel.
fn beside(game: &Game, id: Id) -> Option<&str> {
    let near = game.world().near(game.world().player().position(), 34.0);
    near.iter().any(|body| body.id() == id).then(|| game.world().screen().name())
}

#[test]
fn a_companion_follows_over_edges_through_teleporters_and_back_from_a_defeat() {
    let mut game = game_of(&yard(""));
    let (hero, hound) = (player(&game), first(&game));
    game.context().set_checkpoint(tile(5, 3));
    walk(&mut game, EAST, 80);
    assert_eq!(beside(&game, hound), Some("field"));
    walk(&mut game, -EAST, 60);
    assert_eq!(beside(&game, hound), Some("yard"));
    put_player(&mut game, tile(3, 2));
    walk(&mut game, Vec2::new(0.0, -1.0), 30);
    assert_eq!(beside(&game, hound), Some("cave"));
    strike(&mut game, hero, 100, "club");
    assert_eq!((beside(&game, hound), game.world().everywhere::<Creature>().len()), (Some("yard"), 1));
}

#[test]
fn it_waits_where_it_is_unless_its_condition_holds() {
    let mut game = game_of(&yard("joins = 'fed'"));
    let hound = first(&game);
    walk(&mut game, EAST, 80);
    assert_eq!((beside(&game, hound), body(&game, hound).position()), (None, tile(1, 2)));
    walk(&mut game, -EAST, 60);
    game.context().set_flag("fed", true);
    walk(&mut game, EAST, 80);
    assert_eq!(beside(&game, hound), Some("field"));
}

#[test]
fn it_is_not_counted_as_a_monster_though_a_monster_on_the_players_side_still_is() {
    let things = "{ type = 'hound', at = [2, 2] }, { type = 'wave', at = [1, 1], count = 0, end = 1, sets = 'calm' }";
    let mut game = hall(HOUND, things);
    wait(&mut game, 5);
    assert!(game.world().flag("calm") && "cleared".parse::<Condition>().unwrap().holds(game.world()));
    let cx = game.context();
    let charmed = cx.spawn_monster(Creature::slime(), tile(9, 4));
    cx.set_stats(charmed, Stats::monster().with_side(Side::Player));
    assert_eq!(cx.monster_count(), 1);
}

#[test]
fn it_defeats_a_foe_near_the_player_by_touch_by_attacks_or_by_shots() {
    for keys in ["", "damage = 0, attacks = [{ kind = 'thrust' }]", "shoots = 'arrow', shot_every = 30"] {
        let foe = "{ type = 'creature', at = [9, 4], movement = 'still', damage = 1, heavy = true }";
        let mut game = hall(HOUND, &format!("{{ type = 'hound', at = [3, 4], {keys} }}, {foe}"));
        wait(&mut game, 300);
        assert_eq!((game.world().monster_count(), wounds(&game, player(&game))), (0, 0), "{keys}");
        assert!(beside(&game, first(&game)).is_some());
    }
}

#[test]
fn its_shots_leave_switches_alone() {
    let things = "{ type = 'hound', at = [4, 4], shoots = 'arrow', shot_every = 20, speed = 0 },
        { type = 'creature', at = [9, 4], speed = 0, heavy = true }";
    let mut game = hall(HOUND, things);
    let witness = game.context().spawn(Struck(false), tile(7, 4));
    wait(&mut game, 200);
    assert!(game.world().monster_count() == 0 && !game.world().behavior::<Struck>(witness).unwrap().0);
}

/// A thing that notes any hit, as a switch does.
#[derive(Clone)]
struct Struck(bool);

impl Entity for Struck {
    fn on_hurt(&mut self, _: &mut Context, _: Hit) {
        self.0 = true;
    }
}

#[test]
fn the_players_sword_arrows_and_bombs_spare_it() {
    let rows = format!("{HOUND}\n[player]\nhealth = 500\nitems = {{ sword = 1, arrow = 9, bomb = 9 }}");
    let mut game = hall(&rows, "{ type = 'hound', at = [5, 4] }");
    let (hero, hound) = (player(&game), first(&game));
    game.context().set_facing(hero, EAST);
    hold(&mut game, Input::new().with_button(Button::Attack), 10);
    [Weapon::bow(), Weapon::bomb()].into_iter().for_each(|weapon| _ = weapon.fire(game.context(), EAST));
    wait(&mut game, 120);
    assert!(wounds(&game, hero) > 0 && game.world().count("arrow") == 8);
    assert_eq!(wounds(&game, hound), 0);
}

#[test]
fn at_no_health_it_lies_for_five_seconds_and_gets_up_whole() {
    let mut game = hall(HOUND, "{ type = 'hound', at = [12, 4] }");
    let hound = first(&game);
    (0..290).for_each(|_| strike(&mut game, hound, 99, "club"));
    assert!(game.world().behavior::<Creature>(hound).unwrap().is_down());
    assert_eq!((body(&game, hound).position(), game.world().defeated()), (tile(12, 4), 0));
    wait(&mut game, 120);
    assert!(wounds(&game, hound) == 0 && beside(&game, hound).is_some());
}

#[test]
fn it_neither_holds_the_player_up_nor_takes_their_press_of_interact() {
    let mut game =
        hall(HOUND, "{ type = 'hound', at = [6, 4], joins = 'fed' }, { type = 'chest', at = [7, 4], item = 'coin' }");
    walk(&mut game, EAST, 40);
    let hound = first(&game);
    game.context().set_position(hound, tile(6, 4) + EAST * 7.0);
    hold(&mut game, Input::new().with_button(Button::Interact), 1);
    wait(&mut game, 30);
    assert_eq!(game.world().count("coin"), 1);
}

#[test]
fn one_that_is_walled_off_is_put_beside_the_player() {
    let text =
        world_text(HOUND, "{ type = 'hound', at = [10, 4] }").replace("#......", "#.....#").replace("@..", "@.#");
    let mut game = game_of(&text);
    wait(&mut game, 2);
    assert!(beside(&game, first(&game)).is_some());
}

#[test]
fn it_follows_an_edit_of_its_row_on_another_screen_and_is_not_placed_again() {
    let mut game = game_of(&yard(""));
    let hound = first(&game);
    walk(&mut game, EAST, 80);
    let mut edited = game_of(&yard("health = 77"));
    edited.load(&game.save().unwrap()).unwrap();
    assert_eq!((beside(&edited, hound), body(&edited, hound).health()), (Some("field"), 77));
    assert_eq!(edited.world().everywhere::<Creature>().len(), 1);

    let mut turned = game_of(&yard("side = 'monsters'"));
    turned.load(&game.save().unwrap()).unwrap();
    assert_eq!(turned.world().monster_count(), 1);
}

#[derive(Clone)]
struct Cat;

impl Monster for Cat {
    fn is_companion(&self) -> bool {
        true
    }

    fn chase(&mut self, cx: &mut Context) -> Vec2 {
        escort(cx, None)
    }
}

#[test]
fn a_games_own_monster_can_be_a_companion() {
    let mut game = game_of(&yard("joins = 'never'"));
    let cat = game.context().spawn_monster(Cat, tile(2, 3));
    walk(&mut game, EAST, 80);
    assert_eq!((beside(&game, cat), game.world().monster_count()), (Some("field"), 0));
}
