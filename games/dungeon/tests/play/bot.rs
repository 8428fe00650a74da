//! A player that looks at the world and presses buttons. It never changes the game in any other way.

use adventure::kit::{Breakable, Inventory, Pit, Scene, Spikes, Teleporter};
use adventure::prelude::*;
use dungeon::{Knight, Warden};
use std::collections::{BTreeMap, VecDeque};

/// A column and a row.
pub type Tile = (i32, i32);

/// After this many ticks a step of the route has failed.
const PATIENCE: u32 = 9000;

/// Plays a game, and keeps what it pressed.
pub struct Bot {
    pub game: Game,
    pub inputs: Vec<Input>,
}

pub fn centre((column, row): Tile) -> Vec2 {
    Vec2::new(column as f32 * 16.0 + 8.0, row as f32 * 16.0 + 8.0)
}

pub fn tile_of(point: Vec2) -> Tile {
    ((point.x / 16.0).floor() as i32, (point.y / 16.0).floor() as i32)
}

fn next_to((column, row): Tile, way: Direction) -> Tile {
    (column + way.vector().x as i32, row + way.vector().y as i32)
}

/// The `T` on a tile.
fn on<T: 'static>(world: &World, tile: Tile) -> Option<(Id, &T)> {
    let body = world.nearest(centre(tile), 1.0, |body| world.is::<T>(body.id()) && tile_of(body.position()) == tile)?;
    Some((body.id(), world.behavior(body.id())?))
}

/// The next tile on the way to `goal`, round pits and teleporters and through pots and bushes.
fn first_step(world: &World, goal: Tile) -> Option<Tile> {
    let tiles = |bodies: Vec<Body>| bodies.into_iter().map(|body| tile_of(body.position())).collect::<Vec<_>>();
    let (pits, pads) = (tiles(world.all::<Pit>()), tiles(world.all::<Teleporter>()));
    let pots = tiles(world.all::<Breakable>());
    let is_bridge = |tile| on::<Pit>(world, tile).is_some_and(|(_, pit)| !pit.bridged_when.is_empty());
    let is_free = |tile: Tile| {
        let ground = world.ground_row(centre(tile));
        let floor = world.ground(centre(tile)) == Ground::Floor || pots.contains(&tile);
        let floor = (floor || ground.swim && world.has_ability("swim")) && !ground.falls && ground.damage == 0;
        floor && (!pits.contains(&tile) || is_bridge(tile)) && !pads.contains(&tile)
    };
    let start = tile_of(world.player().position());
    let (mut toward, mut open) = (BTreeMap::from([(goal, goal)]), VecDeque::from([goal]));
    while let Some(tile) = open.pop_front().filter(|_| !toward.contains_key(&start)) {
        for next in Direction::all().map(|way| next_to(tile, way)) {
            if !toward.contains_key(&next) && (next == start || is_free(next)) {
                toward.insert(next, tile);
                open.push_back(next);
            }
        }
    }
    toward.get(&start).copied()
}

/// What takes the player toward `goal`.
pub fn head_for(world: &World, goal: Tile) -> Input {
    let me = world.player().position();
    let next = first_step(world, goal).unwrap_or(tile_of(me));
    let input = Input::new().with_movement((centre(next) - me) / 1.6);
    if on::<Spikes>(world, next).is_some_and(|(id, spikes)| spikes.are_up(world, id)) {
        Input::new().with_movement((centre(tile_of(me)) - me) / 1.6)
    } else if on::<Breakable>(world, next).is_some_and(|(_, pot)| !pot.is_broken()) {
        input.with_button(Button::Attack)
    } else {
        input
    }
}

/// What uses `item` along `aim`, or takes the next item in hand until it is that one.
pub fn wield(world: &World, item: &str, aim: Vec2) -> Input {
    match Inventory::in_hand(world) {
        Some(weapon) if weapon.item() == item => Input::new().with_aim(aim).with_button(Button::Item),
        _ if world.input().held(Button::NextItem) => Input::new(),
        _ => Input::new().with_button(Button::NextItem),
    }
}

/// What deals with a monster that is close, if one is.
fn defend(world: &World) -> Option<Input> {
    let me = world.player().position();
    let is_foe = |body: Body| body.kind() == Kind::Monster && world.line_of_sight(me, body.position());
    let foe = world.nearest(me, 50.0, |body| is_foe(body) && body.speed() > 0.0 && !world.is::<Warden>(body.id()))?;
    let aim = me.toward(foe.position());
    if world.behavior::<Knight>(foe.id()).is_some_and(Knight::is_guarding) {
        return Some(wield(world, "boomerang", aim));
    }
    let is_close = me.distance(foe.position()) < 22.0 + foe.radius() && world.ability().is_none();
    is_close.then(|| Input::new().with_aim(aim).with_button(Button::Attack))
}

/// What fetches a heart or arrows that the player is short of, if any lie about.
fn gather(world: &World) -> Option<Input> {
    let me = world.player();
    let wanted = |pickup: &Pickup| pickup.heal > 0 && me.health() + 10 <= me.max_health() || pickup.item == "arrow";
    let found = world.all::<Pickup>().into_iter().filter(|body| world.behavior(body.id()).is_some_and(wanted));
    let mut tiles = found.map(|body| tile_of(body.position())).filter(|&tile| on::<Pit>(world, tile).is_none());
    tiles.find(|&tile| first_step(world, tile).is_some()).map(|tile| head_for(world, tile))
}

/// What fights the Warden.
fn duel(world: &World, body: Body, warden: &Warden) -> Input {
    let me = world.player().position();
    let (offset, aim, phase) = (me - body.position(), me.toward(body.position()), Warden::phase(body));
    let side = body.facing().perpendicular();
    if warden.is_charging() && offset.dot(side).abs() < 30.0 && offset.dot(body.facing()) > 0.0 {
        let room = |way: Vec2| world.fits(body.position() + offset + way * (30.0 - offset.dot(way)), 6.0);
        let way = if offset.dot(side) > 0.0 { side } else { -side };
        Input::new().with_movement(if room(way) { way } else { -way })
    } else if warden.is_stunned() || phase == 3 && !warden.is_charging() {
        let input = Input::new().with_aim(aim).with_button(Button::Attack);
        input.with_movement(aim * (offset.length() - 32.0).clamp(-1.0, 1.0))
    } else if warden.is_casting() && world.count("arrow") > 0 {
        wield(world, "bow", aim)
    } else {
        Input::new().with_movement(if offset.length() < 50.0 { -aim } else { Vec2::ZERO })
    }
}

impl Bot {
    /// One at the title screen of `game`, or wherever that stands.
    pub fn new(game: Game) -> Self {
        Bot { game, inputs: Vec::new() }
    }

    fn tick(&mut self, input: Input) {
        self.game.tick(&input);
        self.inputs.push(input);
    }

    /// Plays what `plan` says until `done`, reading all that comes up and fighting all that comes close.
    pub fn until(&mut self, what: &str, done: impl Fn(&World) -> bool, plan: impl Fn(&World) -> Input) -> &mut Self {
        for _ in 0..PATIENCE {
            let world = self.game.world();
            let input = if world.menu_is_open() {
                if world.input().held(Button::Interact) {
                    Input::new()
                } else {
                    Input::new().with_button(Button::Interact)
                }
            } else if Scene::is_playing(world) {
                Input::new()
            } else if done(world) {
                return self;
            } else {
                defend(world).or_else(|| gather(world)).unwrap_or_else(|| plan(world))
            };
            self.tick(input);
        }
        let (world, player) = (self.game.world(), self.game.world().player());
        panic!("could not {what}: on {} at {:?}, health {}", world.screen().name(), player.position(), player.health());
    }

    /// Walks to the middle of `tile`.
    pub fn go(&mut self, tile: Tile) -> &mut Self {
        let there = |world: &World| world.player().position().distance(centre(tile)) < 1.0;
        self.until(&format!("go to {tile:?}"), there, |world| head_for(world, tile))
    }

    /// From `tile`, does `deed` until `done`.
    pub fn work(&mut self, tile: Tile, done: impl Fn(&World) -> bool, deed: impl Fn(&World) -> Input) -> &mut Self {
        let in_place = |world: &World| world.player().position().distance(centre(tile)) < 4.0;
        let plan = |world: &World| if in_place(world) { deed(world) } else { head_for(world, tile) };
        self.until(&format!("work from {tile:?}"), done, plan)
    }

    /// Walks to `tile`, which is a teleporter or at an edge, and on until it is on `screen`.
    pub fn leave(&mut self, tile: Tile, screen: &str) -> &mut Self {
        let plan = |world: &World| {
            let outward = Direction::of(centre(tile) - world.screen().size() / 2.0);
            let at_edge = tile_of(world.player().position()) == tile && on::<Teleporter>(world, tile).is_none();
            let way = if tile.1 == 0 {
                Direction::North
            } else if tile.1 == 12 {
                Direction::South
            } else {
                outward
            };
            if at_edge { Input::new().with_movement(way.vector()) } else { head_for(world, tile) }
        };
        self.until(&format!("reach {screen}"), |world| world.screen().name() == screen, plan);
        self.tick(Input::new());
        self
    }

    /// Faces `way` from `tile` and presses Interact until it holds more of `item`, or the flag `item` is set.
    pub fn get(&mut self, item: &str, tile: Tile, way: Direction) -> &mut Self {
        let before = self.game.world().count(item);
        self.work(
            tile,
            |world| world.count(item) > before || world.flag(item),
            |world| {
                let input = Input::new().with_aim(way.vector());
                if world.input().held(Button::Interact) { input } else { input.with_button(Button::Interact) }
            },
        )
    }

    /// Uses `item` from `tile` until `flag` has turned over.
    pub fn strike(&mut self, item: &str, tile: Tile, way: Direction, flag: &str) -> &mut Self {
        let before = self.game.world().flag(flag);
        self.go(tile).work(tile, |world| world.flag(flag) != before, |world| wield(world, item, way.vector()))
    }

    /// Lays a bomb against `wall`, which is north of it, and stands back until it falls.
    pub fn bomb(&mut self, wall: Tile) -> &mut Self {
        let (bombs, back) = (self.game.world().count("bomb"), (wall.0, wall.1 + 4));
        let lay = |world: &World| wield(world, "bomb", Direction::North.vector());
        self.work((wall.0, wall.1 + 1), |world| world.count("bomb") < bombs, lay);
        self.work(back, |world| on::<Breakable>(world, wall).is_none(), |_| Input::new())
    }

    /// Walks into what fills `tile` along `way` until that has given way, and so on for `tiles` in a row.
    pub fn push(&mut self, mut tile: Tile, way: Direction, tiles: u32) -> &mut Self {
        for _ in 0..tiles {
            let free = |world: &World| world.ground(centre(tile)) == Ground::Floor;
            self.work(next_to(tile, way.opposite()), free, |_| Input::new().with_movement(way.vector()));
            tile = next_to(tile, way);
        }
        self
    }

    /// Fights until the screen has been empty for three seconds, keeping near `post`.
    pub fn clear(&mut self, post: Tile) -> &mut Self {
        let last_seen = std::cell::Cell::new(self.game.world().now());
        let quiet = |world: &World| {
            if world.monster_count() > 0 {
                last_seen.set(world.now());
            }
            world.now() > last_seen.get() + 180
        };
        self.until("clear the screen", quiet, |world| {
            let prey = world.monsters().into_iter().map(|body| tile_of(body.position()));
            let mut prey = prey.filter(|&tile| world.ground(centre(tile)) == Ground::Floor);
            head_for(world, prey.find(|&tile| on::<Pit>(world, tile).is_none()).unwrap_or(post))
        })
    }

    /// Fights the Warden until he falls.
    pub fn duel(&mut self) -> &mut Self {
        self.until(
            "defeat the Warden",
            |world| world.flag("warden_down"),
            |world| {
                let body = *world.all::<Warden>().first().expect("the bot was sent back to a checkpoint");
                duel(world, body, world.behavior(body.id()).unwrap())
            },
        )
    }

    /// Walks to `tile` until the game is over.
    pub fn finish(&mut self, tile: Tile) {
        self.until("finish", |world| world.outcome().is_some(), |world| head_for(world, tile));
    }
}
