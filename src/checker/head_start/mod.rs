//! Putting the player somewhere in a world, with all that they would have done by the time that they first get there.
//!
//! The model finds the way, and a `rehearsal` has the real game go through it.

mod rehearsal;

use super::model::{Model, Region, Way};
use super::outlook::Outlook;
use super::placed::Trigger;
use super::search::{Event, GaveUp, Search};
use super::survey::Survey;
use crate::base::Vec2;
use crate::content::Barrier;
use crate::game::Game;
use rehearsal::Rehearsal;

/// What a head start rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basis {
    /// A way there.
    Way,
    /// None was found, so the player has all that can be safely had.
    NoWay,
    /// The search came to no answer, so the player has that at most.
    Unknown,
}

/// A way through one outlook on the world.
struct Approach {
    survey: Survey,
    model: Model,
    events: Vec<Event>,
    /// Where on the screen the player is to stand, if that is known.
    spot: Option<Vec2>,
    basis: Basis,
}

/// Moves the player of `game`, which has not begun, to the place nearest to `spot` on a `screen`, and gives them their
/// head start. With no spot they come in as they first would, or else stand at `fallback`.
pub(crate) fn give(game: &mut Game, screen: usize, spot: Option<Vec2>, fallback: Vec2) -> Basis {
    let survey = with_all_gifts(Survey::of_game(game.world(), false));
    let mut found = Approach::find(&survey, Outlook::Quick, screen, spot);
    if found.as_ref().is_some_and(|quick| quick.basis == Basis::NoWay && quick.survey.leans) {
        found = Approach::find(&survey, Outlook::Hopeful, screen, spot).filter(|it| it.basis == Basis::Way).or(found);
    }
    let Some(approach) = found else {
        game.cx.appear(screen, spot.unwrap_or(fallback));
        return Basis::Unknown;
    };
    let mut rehearsal = Rehearsal::new(game.cx.clone(), &approach.survey);
    for turn in approach.turns(screen) {
        let arrival = turn.first().and_then(|&event| approach.arrival(event));
        let used = turn.iter().filter_map(|event| if let Event::Used(way) = event { Some(way.thing) } else { None });
        rehearsal.play(arrival, &Vec::from_iter(used.map(|thing| &approach.survey.placed[thing])));
    }
    game.cx = rehearsal.end(screen, approach.spot.or(spot).unwrap_or(fallback));
    approach.basis
}

/// `survey` with every free gift as treasure, since the model leaves out what opens nothing.
fn with_all_gifts(mut survey: Survey) -> Survey {
    for role in survey.placed.iter_mut().filter(|it| it.id.is_some()).map(|it| &mut it.role) {
        let gives = !role.gives_items.is_empty() || role.may_raise_health;
        role.treasure |= gives && role.spends_items.is_empty() && !role.wins;
    }
    survey
}

impl Approach {
    /// The way to `spot` on a `screen`, or with none onto that screen. There is none if the player has nowhere to stand.
    fn find(survey: &Survey, outlook: Outlook, screen: usize, spot: Option<Vec2>) -> Option<Approach> {
        let survey = survey.seen_as(outlook);
        let (model, places) = Model::with_places(&survey, screen)?;
        let nearest = |to: Vec2, will_do: &dyn Fn(usize) -> bool| {
            let places = places.iter().filter(|(_, region)| will_do(*region));
            places.min_by(|a, b| a.0.distance(to).total_cmp(&b.0.distance(to))).copied()
        };
        let is_plain = |region: &Region| region.barriers.is_empty() && region.touched.is_empty();
        // A bridge or deep water can be stood on once the player has what it takes.
        let is_ground =
            |&it: &usize| survey.placed[it].feature.is_some() && model.things[it].barrier != Some(Barrier::Always);
        let may_open = |region: &Region| region.barriers.iter().all(is_ground) && region.touched.is_empty();
        let mut wishes: Vec<(Vec<usize>, Option<Vec2>)> = match spot {
            Some(spot) => [&may_open as &dyn Fn(&Region) -> bool, &is_plain]
                .into_iter()
                .filter_map(|test| nearest(spot, &|region| test(&model.regions[region])))
                .map(|(at, region)| (vec![region], Some(at)))
                .collect(),
            None => {
                let here = model.regions.iter().enumerate().filter(|(_, it)| it.screen == screen && is_plain(it));
                vec![(here.map(|(index, _)| index).collect(), None)]
            }
        };
        wishes.dedup();
        let (mut search, mut basis) = (Search::new(&model, survey.screens.len()), Basis::NoWay);
        for (goals, at) in &wishes {
            match search.find_way_to(goals) {
                Ok(Some((events, region))) => {
                    let mut approach = Approach { survey, model, events, spot: *at, basis: Basis::Way };
                    let inside = at.is_none().then(|| nearest(approach.doorstep(), &|it| it == region)).flatten();
                    approach.spot = at.or(inside.map(|(at, _)| at));
                    return Some(approach);
                }
                Ok(None) => {}
                Err(GaveUp) => basis = Basis::Unknown,
            }
        }
        let events = search.find_all_that_is_safe().ok();
        let basis = if events.is_some() { basis } else { Basis::Unknown };
        let spot = wishes.last().and_then(|(_, at)| *at);
        Some(Approach { survey, model, events: events.unwrap_or_default(), spot, basis })
    }

    /// A step inside the place where the player last came onto a screen.
    fn doorstep(&self) -> Vec2 {
        let inside = |&event: &Event| {
            let ((screen, at), Event::Crossed(link)) = (self.arrival(event)?, event) else { return None };
            let Way::Edge(side, _) = self.model.links[link].way else { return Some(at) };
            Some(at + side.step(self.survey.screens[screen].tile_size()))
        };
        self.events.iter().rev().find_map(inside).unwrap_or(self.survey.start.1)
    }

    /// The screen and the position that `event` takes the player to, unless they only walk.
    fn arrival(&self, event: Event) -> Option<(usize, Vec2)> {
        let (Event::Crossed(link), Approach { survey, model, .. }) = (event, self) else { return None };
        let link = &model.links[link];
        match link.way {
            Way::Walk => None,
            Way::Edge(side, at) => {
                let from = &survey.screens[model.regions[link.from].screen];
                from.crossing(&survey.screens, side, at, survey.player.radius)
            }
            Way::Jump(thing) => survey.destination(&survey.placed[thing]),
            Way::Fall(at) => Some((model.regions[link.to].screen, at)),
        }
    }

    /// What comes before the player's last arrival on `screen`: the start, and then each deed, with all that it sets off.
    ///
    /// So a scene that greets them there is still to come.
    fn turns(&self, screen: usize) -> Vec<&[Event]> {
        let is_a_deed = |event: Event| matches!(event, Event::Used(way) if self.survey.placed[way.thing].trigger == Trigger::Player);
        let begins = |event: Event| is_a_deed(event) || self.arrival(event).is_some();
        let (opening, rest) = self.events.split_at(self.events.iter().take_while(|&&it| !begins(it)).count());
        let mut turns = Vec::from_iter([opening].into_iter().chain(rest.chunk_by(|_, &next| !begins(next))));
        let arrives = |turn: &mut &[Event]| match turn.first().filter(|&&event| begins(event)) {
            Some(&event) => self.arrival(event).is_some_and(|(to, _)| to == screen),
            None => self.survey.start.0 == screen,
        };
        turns.pop_if(arrives);
        turns
    }
}
