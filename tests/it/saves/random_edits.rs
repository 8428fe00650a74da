//! Worlds that are edited at random between saving and loading, against a model that knows which thing is which.

use super::*;
use adventure::kit::{Chest, Sign};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::BTreeSet;

const SIDE: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Class {
    Pickup,
    Chest,
    Sign,
}

/// A placed thing.
#[derive(Clone, Debug)]
struct Thing {
    class: Class,
    name: Option<usize>,
    screen: usize,
    cell: usize,
    /// Its `item` or its `text`. No other thing has ever had it.
    value: usize,
    is_used: bool,
}

#[derive(Clone, Copy, Debug)]
enum Edit {
    Add(Class, bool),
    Move,
    Remove,
    ChangeField,
    RenameThing,
    RenameScreen,
    AddScreen,
}

/// A world, and what has been done in it.
#[derive(Default)]
struct Model {
    /// The names of each screen, the present one last.
    screens: Vec<Vec<usize>>,
    things: Vec<Thing>,
    /// The cells that anything has stood on since the last save. A thing that came to one would be taken for another.
    trodden: BTreeSet<(usize, usize)>,
    /// The values of the things that have been edited since. One that is changed twice may be past knowing.
    edited: BTreeSet<usize>,
    counter: usize,
}

impl Model {
    fn fresh(&mut self) -> usize {
        self.counter += 1;
        self.counter
    }

    /// A screen and a cell of it that are free, below the row where the player stands.
    fn free_spot(&mut self, dice: usize) -> Option<(usize, usize)> {
        let spots = (0..self.screens.len()).flat_map(|screen| (2 * SIDE..SIDE * SIDE).map(move |cell| (screen, cell)));
        let free: Vec<_> = spots.filter(|spot| !self.trodden.contains(spot)).collect();
        let spot = *free.get(dice % free.len().max(1))?;
        self.trodden.insert(spot);
        Some(spot)
    }

    fn edit(&mut self, edit: Edit, dice: usize) -> Option<()> {
        let (fresh, screen, index) = (self.fresh(), dice % self.screens.len(), dice % self.things.len().max(1));
        match edit {
            Edit::Add(class, is_named) => {
                let (screen, cell) = self.free_spot(dice)?;
                self.things.insert(
                    index,
                    Thing { class, name: is_named.then_some(fresh), screen, cell, value: fresh, is_used: false },
                );
            }
            Edit::RenameScreen => self.screens[screen].push(fresh),
            Edit::AddScreen => self.screens.push(vec![fresh]),
            Edit::Remove => _ = self.things.get(index).is_some().then(|| self.things.remove(index)),
            _ => {
                let mut thing = self.things.get(index).filter(|thing| !self.edited.contains(&thing.value))?.clone();
                match edit {
                    Edit::Move => (thing.screen, thing.cell) = self.free_spot(dice / 7)?,
                    Edit::ChangeField => thing.value = fresh,
                    _ => thing.name = Some(fresh),
                }
                // Its name keeps it known, however much else changes.
                if thing.name.is_none() || matches!(edit, Edit::RenameThing) {
                    self.edited.insert(thing.value);
                } else {
                    (thing.value, (thing.screen, thing.cell)) = (fresh, self.free_spot(dice / 11)?);
                    self.edited.insert(fresh);
                }
                self.things[index] = thing;
            }
        }
        Some(())
    }

    fn name(&self, screen: usize) -> String {
        format!("s{}", self.screens[screen].last().unwrap())
    }

    fn game(&self) -> Game {
        let mut text = format!("format = 1\nrules.spawning = false\nstart = '{}'\n", self.name(0));
        for (screen, names) in self.screens.iter().enumerate().rev() {
            let things = self.things.iter().filter(|thing| thing.screen == screen).map(|thing| {
                let (class, key) = [("pickup", "item"), ("chest", "item"), ("sign", "text")][thing.class as usize];
                let name = thing.name.map_or(String::new(), |name| format!(", name = 'n{name}'"));
                format!(
                    "{{ type = '{class}', at = [{}, {}], {key} = 'v{}'{name} }},",
                    thing.cell % SIDE,
                    thing.cell / SIDE,
                    thing.value
                )
            });
            let was = Vec::from_iter(names[..names.len() - 1].iter().map(|name| format!("s{name}")));
            let map = format!("@.....{}", "\\n......".repeat(SIDE - 1));
            text += &format!(
                "screens.{} = {{ map = \"{map}\", was = {was:?}, entities = [{}] }}\n",
                self.name(screen),
                String::from_iter(things)
            );
        }
        super::updates::game(&text)
    }

    /// Takes or opens a thing as a player would, from a step above it.
    fn play(&mut self, game: &mut Game, dice: usize) -> Option<()> {
        let index = dice % self.things.len().max(1);
        let thing = self.things.get(index).filter(|thing| thing.class != Class::Sign && !thing.is_used)?;
        let above = (thing.screen, thing.cell - SIDE);
        let is_in_the_way = |other: &Thing| (other.screen, other.cell) == above;
        if thing.class == Class::Chest && self.things.iter().any(is_in_the_way) {
            return None;
        }
        let at = centre(thing.cell) - Vec2::new(0.0, if thing.class == Class::Chest { 14.5 } else { 0.0 });
        let (player, item) = (game.world().player().id(), format!("v{}", thing.value));
        game.context().go_to(&self.name(thing.screen), at);
        game.context().set_facing(player, Vec2::new(0.0, 1.0));
        adventure::testing::run_script(
            game,
            if thing.class == Class::Chest { "2\n1 interact\n1\n1 pause" } else { "3" },
        )
        .unwrap();
        assert_eq!(game.world().count(&item), 1, "{thing:?}");
        game.context().go_to(&self.name(thing.screen), centre(0));
        game.tick(&Input::new());
        self.things[index].is_used = true;
        Some(())
    }

    /// All that should be there: its screen, its cell, its value, and whether it is open.
    fn expected(&self) -> BTreeSet<(String, usize, String, bool)> {
        let left = self.things.iter().filter(|thing| thing.class == Class::Chest || !thing.is_used);
        left.map(|thing| (self.name(thing.screen), thing.cell, format!("v{}", thing.value), thing.is_used)).collect()
    }
}

fn centre(cell: usize) -> Vec2 {
    Vec2::new((cell % SIDE) as f32, (cell / SIDE) as f32) * 16.0 + Vec2::splat(8.0)
}

/// All that is there, in the same terms.
fn found(mut game: Game) -> Vec<(String, usize, String, bool)> {
    let mut all = Vec::new();
    for screen in Vec::from_iter(game.world().screens().iter().map(|screen| screen.name().to_owned())) {
        game.context().go_to(&screen, centre(0));
        game.tick(&Input::new());
        let world = game.world();
        for body in &world.bodies()[1..] {
            let chest = world.behavior::<Chest>(body.id()).map(|chest| (chest.item.clone(), chest.is_open()));
            let sign = world.behavior::<Sign>(body.id()).map(|sign| (sign.text.clone(), false));
            let (value, is_open) =
                chest.or(sign).unwrap_or_else(|| (world.behavior::<Pickup>(body.id()).unwrap().item.clone(), false));
            all.push((
                screen.clone(),
                body.position().x as usize / 16 + body.position().y as usize / 16 * SIDE,
                value,
                is_open,
            ));
        }
    }
    all.sort();
    all
}

fn edit() -> impl Strategy<Value = (Edit, usize)> {
    let class = prop::sample::select(vec![Class::Pickup, Class::Chest, Class::Sign]);
    let others = vec![
        Edit::Move,
        Edit::Move,
        Edit::Remove,
        Edit::ChangeField,
        Edit::RenameThing,
        Edit::RenameScreen,
        Edit::AddScreen,
    ];
    let edit = prop_oneof![2 => (class, any::<bool>()).prop_map(|(class, named)| Edit::Add(class, named)), 3 => prop::sample::select(others)];
    (edit, 0..10_000_usize)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(12), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn nothing_taken_comes_back_and_nothing_new_is_missing(
        versions in prop::collection::vec((prop::collection::vec(edit(), 8..20), prop::collection::vec(0..10_000_usize, 4)), 4),
    ) {
        let mut model = Model { screens: vec![vec![0]], ..Model::default() };
        let mut game = model.game();
        for (edits, deeds) in versions {
            model.trodden = model.things.iter().map(|thing| (thing.screen, thing.cell)).collect();
            model.edited.clear();
            let (held, screen) = (game.world().items(), (0..model.screens.len()).find(|&it| model.name(it) == game.world().screen().name()));
            edits.into_iter().for_each(|(edit, dice)| _ = model.edit(edit, dice));
            game = reloaded(&game, model.game());
            prop_assert_eq!(found(game.clone()), Vec::from_iter(model.expected()));
            prop_assert_eq!((game.world().items(), game.world().screen().name()), (held, &*model.name(screen.unwrap())));
            deeds.into_iter().for_each(|dice| _ = model.play(&mut game, dice));
        }
    }
}
