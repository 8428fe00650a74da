use super::*;
use adventure::testing::{Script, check_saves};

/// The colour in which the map draws water.
const WATER: Color = Color::rgb(70, 130, 220);
const MAP: &str = "[game]\nmap = true\n";

/// A world of `columns` by `rows` screens called `s0` and on, of which those in `lakes` have one tile of water.
fn grid(columns: usize, rows: usize, lakes: &[usize]) -> String {
    let screen = |it: usize| {
        let (x, y) = (it % columns, it / columns);
        let sides = [("west", x > 0, it.wrapping_sub(1)), ("east", x + 1 < columns, it + 1)];
        let ends = [("north", y > 0, it.wrapping_sub(columns)), ("south", y + 1 < rows, it + columns)];
        let edges = sides.iter().chain(&ends).filter(|it| it.1).map(|(side, _, to)| format!("{side} = 's{to}'"));
        let (lake, start) = (if lakes.contains(&it) { '~' } else { '.' }, if it == 0 { '@' } else { '.' });
        let edges = Vec::from_iter(edges).join(", ");
        format!(
            "[screens.s{it}]\nmap = '''\n##..##\n#...{lake}#\n..{start}...\n......\n##..##'''\nedges = {{ {edges} }}\n"
        )
    };
    "format = 1\nrules = { spawning = false }\n".to_owned() + &(0..columns * rows).map(screen).collect::<String>()
}

/// Takes the player to each of the screens with these numbers.
fn visit(game: &mut Game, screens: impl IntoIterator<Item = usize>) {
    for screen in screens {
        game.context().go_to(&format!("s{screen}"), Vec2::new(40.0, 56.0));
        wait(game, 3);
    }
}

fn open(game: &mut Game) {
    game.context().open_menu(InventoryMenu::at(Page::Map));
    wait(game, 2);
}

/// The top left pixel of each lake that shows, in reading order.
fn lakes(game: &Game) -> Vec<(u32, u32)> {
    let image = game.screenshot();
    let pixels = (1..image.height()).flat_map(|y| (1..image.width()).map(move |x| (x, y)));
    let is_water = |x: u32, y: u32| image.pixel(x, y) == WATER;
    pixels.filter(|&(x, y)| is_water(x, y) && !is_water(x - 1, y) && !is_water(x, y - 1)).collect()
}

fn visited(game: &Game) -> Vec<&str> {
    game.world().screens().iter().map(|it| it.name()).filter(|name| Journal::has_visited(game.world(), name)).collect()
}

#[test]
fn the_screens_visited_lie_as_their_edges_join_them_and_no_others_show() {
    let mut game = load(&(grid(2, 2, &[0, 1, 2, 3]) + MAP));
    visit(&mut game, [1, 3]);
    open(&mut game);
    let [first, east, south] = lakes(&game)[..] else { panic!("{:?}", lakes(&game)) };
    // A screen is 6 tiles by 5, and a tile gets 6 pixels.
    assert_eq!([east, south], [(first.0 + 36, first.1), (first.0 + 36, first.1 + 30)]);
}

#[test]
fn screens_that_no_edge_joins_are_areas_that_a_press_or_a_click_goes_through() {
    let mut game = load(&(grid(4, 1, &[0, 2, 3]) + MAP));
    visit(&mut game, [2, 3]);
    open(&mut game);
    assert_eq!(lakes(&game).len(), 2);
    press(&mut game, Button::Interact);
    assert_eq!(lakes(&game).len(), 1);
    click(&mut game, 0);
    assert_eq!(lakes(&game).len(), 2);
}

#[test]
fn a_world_that_does_not_lie_flat_has_no_screen_on_top_of_another() {
    let text = grid(3, 1, &[0, 1, 2]).replace("east = 's2'", "").replace("{ west = 's1' }", "{ west = 's0' }");
    let mut game = load(&(text + MAP));
    visit(&mut game, [1, 2]);
    open(&mut game);
    assert_eq!(lakes(&game).len(), 1);
    press(&mut game, Button::Interact);
    assert_eq!(lakes(&game).len(), 2);
}

#[test]
fn holding_a_way_scrolls_a_map_of_500_screens_to_its_far_corner() {
    let mut game = load(&(grid(25, 20, &[0]) + MAP));
    visit(&mut game, 1..500);
    open(&mut game);
    assert_eq!(lakes(&game), []);
    keys(&mut game, "150 left; 150 up");
    assert_eq!(lakes(&game).len(), 1);
}

#[test]
fn the_page_is_there_only_while_its_condition_holds_and_knows_where_the_player_was_before() {
    let mut game = load(&(grid(2, 1, &[0, 1]) + MAP + "map_when = 'has map'"));
    visit(&mut game, [1]);
    open(&mut game);
    assert_eq!(page(&game), Some(Page::Items));
    game.context().give("map", 1);
    press(&mut game, Button::NextItem);
    assert_eq!(lakes(&game).len(), 2);
}

#[test]
fn a_save_from_before_there_was_a_map_knows_its_screens_from_those_that_an_update_adds() {
    for things in ["", "entities = [{ type = 'sign', at = [1, 1] }]\n"] {
        let world = |columns: usize| grid(columns, 1, &[]).replace("edges = ", &format!("{things}edges = "));
        let mut game = load(&world(4));
        visit(&mut game, [1, 3]);
        for columns in [5, 7] {
            let mut game = carried_over(&game, &(world(columns) + MAP));
            assert_eq!(visited(&game), ["s0", "s1", "s3"]);
            wait(&mut game, 10);
            assert_eq!(visited(&game), ["s0", "s1", "s3"]);
        }
    }
}

#[test]
fn a_screen_that_is_renamed_stays_visited() {
    let mut game = load(&(grid(3, 1, &[]) + MAP));
    visit(&mut game, [1, 0]);
    let renamed = grid(3, 1, &[]).replace("s1", "ford").replace("[screens.ford]", "[screens.ford]\nwas = ['s1']");
    assert_eq!(visited(&carried_over(&game, &(renamed + MAP))), ["s0", "ford"]);
}

#[test]
fn saving_in_every_tick_of_a_walk_and_of_the_map_changes_nothing() {
    let script = Script::parse("90 right\n1 inventory\n2\n1 next_item\n30 left\n1 pause\n5").unwrap();
    check_saves(|| load(&(grid(3, 1, &[]) + MAP)), &script, script.ticks()).unwrap();
}
