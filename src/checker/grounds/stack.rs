//! All that a cell can be, as its tiles come and go, and the things that this comes to.

use super::{Feature, Likeness};
use crate::base::{Direction, TICK_SECONDS, Vec2};
use crate::checker::placed::Placed;
use crate::checker::survey::Survey;
use crate::content::{GroundRow, Hazard, Role, Workings};
use crate::sim::World;
use crate::space::{Gait, Ground};

/// A player is sure to hold their course where the ground carries them at less than this share of their speed.
const STEADY: f32 = 0.95;

/// Floor that does nothing.
static PLAIN: GroundRow = GroundRow::PLAIN;

/// One thing that a cell can be.
struct Case<'a> {
    /// It is so while the needs of this are met.
    when: Role,
    name: &'a str,
    row: &'a GroundRow,
    stops: Ground,
}

/// The cases of some cells that are alike. Just one of them holds at any time.
pub(super) struct Stack<'a> {
    survey: &'a Survey,
    world: &'a World,
    screen: usize,
    cases: Vec<Case<'a>>,
    /// What it takes for each of the platforms that pass to bear the player there.
    decks: Vec<Role>,
}

/// A role whose needs are met when those of any of `ways` are, unless there is no way.
fn any_of(mut ways: Vec<Role>) -> Option<Role> {
    match ways.len() {
        _ if ways.iter().any(|way| !way.waits()) => Some(Role::new()),
        0 | 1 => ways.pop(),
        _ => Some(Role { needs_one_of: vec![ways], ..Role::new() }),
    }
}

impl<'a> Stack<'a> {
    /// That of the cells with this `likeness`, on a `screen` that has these `things`.
    pub fn new(survey: &'a Survey, world: &'a World, screen: usize, things: &[&Placed], likeness: &Likeness) -> Self {
        let (plan, (patches, is_water, passing)) = (&survey.screens[screen].plan.floor, likeness);
        let built = if *is_water { Ground::Water } else { Ground::Floor };
        let (mut cases, mut otherwise) = (Vec::new(), Some(Role::new()));
        for patch in patches.iter().map(|&index| &plan.patches[index]) {
            let Some(so_far) = otherwise.take() else { break };
            let switch = usize::from(patch.switch).checked_sub(1).and_then(|index| plan.switches.get(index));
            otherwise = switch.map(|when| so_far.clone().needing(&when.negated().role()));
            let row = world.catalog.row::<GroundRow>(&patch.ground).filter(|_| !patch.ground.is_empty());
            let when = switch.iter().fold(so_far, |role, when| role.needing(&when.role()));
            cases.push(Case { when, name: &patch.ground, row: row.unwrap_or(&PLAIN), stops: built.max(patch.stops) });
        }
        cases.extend(otherwise.map(|when| Case { when, name: "", row: &PLAIN, stops: built }));
        let deck = |&(index, is_there): &(usize, bool)| match &things[index].role.workings {
            Workings::Platform(track) if !is_there => track.when.clone(),
            _ => Role::new(),
        };
        Stack { survey, world, screen, cases, decks: passing.iter().map(deck).collect() }
    }

    /// The things that it makes of these `cells`.
    pub fn things(&self, cells: &[Vec2]) -> Vec<Placed> {
        let mut things = Vec::new();
        let mut add = |class: &str, feature: Feature, role: Role, only_if_wary: Option<bool>| {
            things.push(Placed { only_if_wary, ..Placed::of_ground(class, feature, (self.screen, cells), role) });
        };
        let or_never = |role: Option<Role>| role.unwrap_or_else(|| Role::new().blocks());
        let walks = self.survey.player.gait == Gait::Walking;
        let is_wall = |case: &Case| case.stops == Ground::Wall || !walks && case.row.ledge.is_some();
        if self.cases.iter().any(is_wall) {
            add("wall", Feature::Wall, or_never(self.when(|case| !is_wall(case))), None);
        }
        if !walks {
            return things;
        }
        for (leaning, is_wary) in self.outlooks(|is_wary| self.gap(is_wary).map(|it| it.0)) {
            self.gap(is_wary).into_iter().for_each(|(class, role)| add(class, Feature::Gap, role, leaning));
        }
        for side in Direction::ALL {
            let ledge = self.when(|case| case.row.ledge == Some(side));
            ledge.into_iter().for_each(|role| add("ledge", Feature::Ledge(side), role, None));
            let bars = |is_wary: bool| self.cases.iter().any(|case| !self.lets_go(case, side, is_wary));
            for (leaning, is_wary) in [(Some(true), true), (Some(false), false)].into_iter().filter(|it| bars(it.1)) {
                let ways = self.when(|case| self.lets_go(case, side, is_wary)).into_iter().chain(self.decks.clone());
                add("current", Feature::Belt(side), or_never(any_of(ways.collect())), leaning);
            }
        }
        for case in self.cases.iter().filter(|case| case.stops != Ground::Wall) {
            let (row, when) = (case.row, || case.when.clone());
            self.below(row).into_iter().for_each(|to| add("hole", Feature::Drop(to), when(), None));
            self.hazard(case).into_iter().for_each(|role| add(case.name, Feature::Harm, role, None));
            if row.swim && self.decks.is_empty() {
                add(case.name, Feature::Deep, Role::new(), Some(true));
            }
            if row.speed != 1.0 || row.grip < 1.0 || row.push != Vec2::ZERO || row.crumbles > 0 {
                let headway = row.speed - row.push.length() * self.survey.scale() / self.survey.player.speed;
                let pace = if row.grip < 1.0 { 2.0 } else { 1.0 } / headway.clamp(0.05, 1.0);
                let role = match row.crumbles {
                    0 => Role::new(),
                    _ => Role::new().assuming("the player gets over the crumbling floor in time"),
                };
                add(case.name, Feature::Pace(pace), role, None);
            }
        }
        if !self.decks.is_empty() {
            let role = Role::new().assuming("the player gets on and off each platform at the right time");
            add("platform", Feature::Pace(f32::INFINITY), role, None);
        }
        things
    }

    /// One outlook for both if `answer` is the same under them, and else each: for whom it is, and whether it is wary.
    fn outlooks<T: PartialEq>(&self, answer: impl Fn(bool) -> T) -> Vec<(Option<bool>, bool)> {
        if answer(true) == answer(false) { vec![(None, false)] } else { vec![(Some(true), true), (Some(false), false)] }
    }

    /// A role whose needs are met while a case that `is_so` accepts holds, unless there is no such case.
    fn when(&self, is_so: impl Fn(&Case) -> bool) -> Option<Role> {
        let ways = Vec::from_iter(self.cases.iter().filter(|case| is_so(case)).map(|case| case.when.clone()));
        if ways.len() == self.cases.len() { Some(Role::new()) } else { any_of(ways) }
    }

    /// What `row` crumbles into, if it does.
    fn remains(&self, row: &GroundRow) -> Option<&'a GroundRow> {
        self.world.catalog.row::<GroundRow>(row.remains()).filter(|_| row.crumbles > 0)
    }

    /// The screen that `row` drops the player to, at once or when it has crumbled.
    fn below(&self, row: &GroundRow) -> Option<usize> {
        let hole = [Some(row), self.remains(row)].into_iter().flatten().find(|it| it.falls)?;
        let below = &self.survey.screens[self.screen].plan.floor.below;
        self.survey.screen_called(Some(if hole.to.is_empty() { below } else { &hole.to }).filter(|it| !it.is_empty())?)
    }

    /// What it is called and its role, if it ever keeps a walker off other than as a wall.
    fn gap(&self, is_wary: bool) -> Option<(&'a str, Role)> {
        let stride = self.survey.player.speed * TICK_SECONDS;
        let is_too_frail = |row: &GroundRow| {
            let is_left_in_time = row.crumbles as f32 * stride * row.speed >= self.tile_width() + 2.0 * stride;
            is_wary && row.crumbles > 0 && !is_left_in_time
        };
        let is_firm = |case: &Case| {
            case.stops != Ground::Water && !case.row.falls && case.row.ledge.is_none() && !is_too_frail(case.row)
        };
        let is_free = |case: &Case| case.stops == Ground::Wall || is_firm(case) && case.row.needs.is_empty();
        let worst = self.cases.iter().find(|case| !is_free(case))?;
        let mut ways = Vec::from_iter(self.when(is_free));
        for case in self.cases.iter().filter(|case| !is_free(case)) {
            let items = self.keys_to(&case.row.needs).into_iter().filter(|_| is_firm(case));
            ways.extend(items.map(|item| case.when.clone().needs_item(item, 1)));
            let decks = self.decks.iter().filter(|_| case.row.ledge.is_none());
            ways.extend(decks.map(|deck| deck.clone().needing(&case.when)));
        }
        let mut role = any_of(ways).unwrap_or_else(|| Role::new().blocks());
        if let Some(hole) = self.cases.iter().find(|case| case.row.falls) {
            role.workings = Workings::Hole { damage: self.below(hole.row).map_or(hole.row.damage, |_| 0) };
        }
        let class = if worst.row.ledge.is_some() { "ledge" } else { worst.name };
        Some((if class.is_empty() { "water" } else { class }, role))
    }

    /// The width of a tile in pixels.
    fn tile_width(&self) -> f32 {
        self.survey.screens[self.screen].tile_size().x
    }

    /// The items that meet the `needs` of a ground. An ability's name counts as one only if something gives such an item.
    fn keys_to(&self, needs: &'a str) -> Vec<&'a str> {
        let survey = self.survey;
        let mut items = Vec::from_iter(survey.items.meeting(needs));
        let is_given = |it: &Placed| it.role.gives_items.iter().any(|(item, _)| item == needs);
        if items.len() > 1 && !survey.held.contains_key(needs) && !survey.placed.iter().any(is_given) {
            items.pop();
        }
        items
    }

    /// Whether the player can leave it toward `side` in this `case`.
    fn lets_go(&self, Case { row, .. }: &Case, side: Direction, is_wary: bool) -> bool {
        let (push, way) = (row.push * self.survey.scale(), side.vector());
        if push == Vec2::ZERO {
            return true;
        }
        let pace =
            row.speed * if is_wary { STEADY * self.survey.player.speed } else { self.survey.top_speed(row.swim) };
        pace + push.dot(way) > 0.0 && (!is_wary || push.dot(way.perpendicular()).abs() < pace)
    }

    /// The role of the harm that it does in this `case`, if any.
    fn hazard(&self, Case { when, name, row, .. }: &Case) -> Option<Role> {
        if row.falls || row.damage == 0 || self.decks.iter().any(|deck| !deck.waits()) {
            return None;
        }
        let (mut when, mut damage) = (when.clone(), row.damage);
        when.needs_one_of.extend(self.decks.iter().map(Role::shortfalls));
        for (item, factor) in self.survey.items.rows().map(|(name, item)| (name, item.resists.factor(&row.tag))) {
            if factor <= 0.0 {
                when.lacks_items.push((item.to_owned(), 1));
            } else if factor < 1.0 {
                damage = damage.min(self.survey.most_health.saturating_sub(1).max(1));
            }
        }
        // To be slowed on it is to be struck more often on the way.
        let every = ((row.every as f32 * row.speed) as u64).max(1);
        let hazard = Hazard { damage, every, rest: 0, is_floor: true, when: when.into() };
        let assumption = format!("the player survives the {}", name.replace('_', " "));
        Some(Role::new().working(Workings::Hazard(hazard)).assuming(&assumption))
    }
}
