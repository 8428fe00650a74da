//! What the bot learns of a game before it plays.

use super::map::Thing;
use crate::checker::outlook::Outlook;
use crate::checker::search::{Event, Search};
use crate::checker::survey::Survey;
use crate::checker::verdict::Case;
use crate::game::Game;
use crate::sim::{Button, DefaultRules, Id, World};
use std::collections::BTreeMap;

/// What stays true throughout a search.
pub(super) struct Brief {
    /// For each screen, the things that are there at the start.
    pub placed: Vec<Vec<Placed>>,
    /// The things on the model's route, each with its place in that. It is only advice, and may be wrong or empty.
    pub advice: BTreeMap<Id, u32>,
    /// The buttons that may do something which the catalog does not tell.
    pub buttons: Vec<Button>,
    /// Whether any thing says that it wins.
    pub has_goal: bool,
    /// Whether being hurt may be of use, since a shop that sets a flag may sell only to the hurt.
    pub harm_may_help: bool,
    /// Whether the rules are the default ones.
    pub is_usual: bool,
    last_id: Id,
}

/// A thing as it is at the start.
pub(super) struct Placed {
    pub id: Id,
    /// Its [condition](Thing::condition).
    pub condition: u64,
    /// Whether a change in it is a step toward a win, for all that is known.
    pub matters: bool,
}

/// The buttons of `game` that may do something which its catalog does not tell.
pub(super) fn own_buttons(game: &Game) -> Vec<Button> {
    let attacks = game.world().catalog.items.attacks();
    let is_an_items = |button: &Button| attacks.iter().any(|attack| attack.button.map(Button::Custom) == Some(*button));
    let declared = game.own_buttons().map(|(button, ..)| button).filter(|button| !is_an_items(button));
    let has_inventory = game.world().is::<crate::kit::Hero>(Id::PLAYER);
    declared.chain((game.has_own_player() && !has_inventory).then_some(Button::Item)).collect()
}

impl Brief {
    /// That of the game in `world`, whose [own buttons](own_buttons) are `buttons`.
    pub fn new(world: &World, buttons: &[Button]) -> Self {
        let things: Vec<Vec<Thing>> = (0..world.screens.len()).map(|screen| Thing::all_on(world, screen)).collect();
        let placed = |thing: &Thing| {
            let is_lock = thing.is_door() && !thing.yields() && !thing.is_sturdy;
            Placed {
                id: thing.id(),
                condition: thing.condition,
                matters: thing.has_gift() || is_lock || thing.role.unknown,
            }
        };
        Brief {
            placed: things.iter().map(|things| things.iter().map(placed).collect()).collect(),
            advice: route(world).into_iter().enumerate().map(|(place, id)| (id, place as u32)).rev().collect(),
            buttons: buttons.to_vec(),
            has_goal: things.iter().flatten().any(|thing| thing.may_win),
            harm_may_help: things.iter().flatten().any(|it| it.role.is_shop && !it.role.sets_flags.is_empty()),
            is_usual: world.rules::<DefaultRules>().is_some(),
            last_id: Id(world.facts.last_id),
        }
    }

    /// Whether a body was there at the start.
    pub fn is_placed(&self, id: Id) -> bool {
        id <= self.last_id
    }
}

/// The things that the model would use to win, in order.
fn route(world: &World) -> Vec<Id> {
    let Some(Case { survey, model }) = Case::new(&Survey::of_game(world, false), Outlook::Quick).0 else {
        return Vec::new();
    };
    let events = Search::new(&model, survey.screens.len()).find_win().ok().flatten();
    let used = |event: Event| match event {
        Event::Used(way) => survey.placed[way.thing].id,
        Event::Crossed(_) => None,
    };
    events.into_iter().flatten().filter_map(used).collect()
}
