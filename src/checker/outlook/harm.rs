//! Losing health: hazards that cannot be survived, hearts that only the hurt can buy, and the way back after a defeat.

use super::{Outlook, Parts};
use crate::base::{TICK_SECONDS, Vec2};
use crate::checker::placed::{Placed, Reach, Trigger, own_name};
use crate::content::{Act, Barrier, Delivery, Hazard, Role, Workings};
use crate::space::Gait;

/// A hazard that rests for this many ticks can be crossed unhurt.
const LONG_REST: u64 = 16;

impl Parts<'_> {
    /// Whether a thing is sure to hurt a player who stays on it.
    fn hurts(&self, placed: &Placed) -> bool {
        let walks = self.survey.player.gait == Gait::Walking;
        match &placed.role.workings {
            Workings::Hole { damage } => walks && *damage > 0,
            Workings::Hazard(hazard) => (walks || !hazard.is_floor) && hazard.damage > 0,
            _ => false,
        }
    }

    /// Whether anything but a hazard may hurt the player on the screen in hand.
    fn has_other_harm(&self) -> bool {
        let survey = self.survey;
        let may_hurt = |it: &Placed| it.is_foe || it.role.unknown || !it.role.lets_out.is_empty();
        survey.is_spawning
            || survey.weapons.iter().any(|it| it.delivery == Delivery::Lay)
            || self.things().any(|(_, it)| may_hurt(it))
    }

    /// About how much health it takes to walk across `hazard`, which is that of `placed`.
    fn toll(&self, placed: &Placed, hazard: &Hazard) -> f32 {
        let (survey, size) = (self.survey, self.survey.screens[placed.screen].tile_size().x);
        let width = if hazard.is_floor { size } else { 2.0 * (placed.stats.radius + survey.player.radius) };
        let ticks = width / (survey.player.speed * TICK_SECONDS).max(0.01);
        let hits = ticks / hazard.every.max(survey.player.invulnerability).max(1) as f32;
        if placed.feature.is_some() {
            let cells = placed.tiles().count() as f32 * survey.screens[placed.screen].bare.cell_size().x / size;
            return hazard.damage as f32 * (hits * cells).ceil();
        }
        // Spikes that lie together share their hits.
        let is_beside = |it: &Placed| {
            matches!(it.role.workings, Workings::Hazard(_))
                && (survey.scale()..size + survey.scale()).contains(&it.position.distance(placed.position))
        };
        let shares = hazard.is_floor && self.things().any(|(_, it)| is_beside(it));
        if hazard.rest >= LONG_REST {
            0.0
        } else {
            hazard.damage as f32 * if shares { hits.max(0.5) } else { hits.ceil() }
        }
    }

    /// The same for all the hazards of the screen in hand.
    fn whole_toll(&self) -> f32 {
        let toll = |(_, it): (usize, &Placed)| match &it.role.workings {
            Workings::Hazard(hazard) if self.hurts(it) => Some(self.toll(it, hazard)),
            _ => None,
        };
        *self.whole_toll.get_or_init(|| self.things().filter_map(toll).sum())
    }

    /// Whether nobody gets across `hazard`, which is that of `placed`, alive.
    fn is_deadly(&self, placed: &Placed, hazard: &Hazard) -> bool {
        let (survey, player) = (self.survey, self.survey.player);
        let is_slight =
            |it: &Placed| matches!(&it.role.workings, Workings::Hazard(it) if it.damage < survey.most_health);
        // Any other blow buys a moment in which nothing hurts.
        let may_be_dodged =
            player.invulnerability > 0 && (self.has_other_harm() || self.things().any(|(_, it)| is_slight(it)));
        // So does its own, for one who comes back to a checkpoint nearby. And nothing hurts in a scene.
        let dash = player.speed * TICK_SECONDS * hazard.every.max(player.invulnerability) as f32;
        let helps = |it: &Placed| match &it.role.workings {
            Workings::Checkpoint => placed.distance(it.position) <= 2.0 * dash,
            Workings::Script(acts) => {
                Act::all(acts).iter().any(|act| matches!(act, Act::Walk(who, _) if who.is_empty()))
            }
            _ => false,
        };
        let has_help = may_be_dodged || survey.has_own_code || self.things().any(|(_, it)| helps(it));
        hazard.rest == 0 && hazard.damage >= survey.most_health && !has_help
    }

    /// Adds a pit or a hazard. One that cannot be survived is a wall.
    pub(super) fn add_hazard(&mut self, thing: usize) {
        let (survey, original) = (self.survey, &self.survey.placed[thing]);
        let mut placed = original.clone();
        let Workings::Hazard(hazard) = &original.role.workings else {
            placed.role.barrier = placed.role.barrier.filter(|_| survey.player.gait == Gait::Walking);
            return self.parts.push(placed);
        };
        let is_grave =
            self.hurts(original) && hazard.rest < LONG_REST && self.whole_toll() >= survey.player.max_health as f32;
        if is_grave {
            let (is_deadly, is_wary) = (self.is_deadly(original, hazard), self.is_wary());
            let barrier =
                match (&hazard.when.needs_flags[..], &hazard.when.needs_items[..], hazard.when.needs_clear_screen) {
                    _ if !is_wary && !is_deadly => None,
                    _ if hazard.when.has_other_needs() => Some(
                        Role { needs_one_of: vec![hazard.when.shortfalls()], ..Role::new() }.blocks_unless_needs_met(),
                    ),
                    ([], [], false) => Some(Role::new().blocks()),
                    ([(flag, on)], [], false) => Some(Role::new().needs_flag(flag, !on).blocks_unless_needs_met()),
                    _ => is_wary.then(|| Role::new().blocks()),
                };
            if let Some(role) = barrier {
                placed.role = Role { workings: original.role.workings.clone(), ..role };
                placed.reach = if hazard.is_floor { Reach::Usual } else { Reach::Circle };
            }
        }
        self.parts.push(placed);
    }

    /// Whether to follow the player back to a checkpoint.
    fn follows_defeats(&self) -> bool {
        matches!(self.outlook, Outlook::Hopeful | Outlook::WaryAndDesperate)
    }

    /// Adds a checkpoint.
    pub(super) fn add_checkpoint(&mut self, thing: usize) {
        let mut placed = self.survey.placed[thing].clone();
        if self.follows_defeats() {
            placed.role = placed.role.sets_flag(&own_name("lit", thing), true).used_on_touch().repeatable();
            if self.is_wary() {
                let others = self.checkpoints().filter(|&(other, _)| other != thing);
                placed.role.sets_flags.extend(others.map(|(other, _)| (own_name("lit", other), false)));
            }
            placed.deed = Some("light".to_owned());
        }
        self.leans = true;
        self.parts.push(placed);
    }

    /// The checkpoints of all screens, each with its number.
    fn checkpoints(&self) -> impl Iterator<Item = (usize, &Placed)> {
        self.survey.placed.iter().enumerate().filter(|(_, it)| matches!(it.role.workings, Workings::Checkpoint))
    }

    /// Adds a shop. It sells what only heals to one who is hurt.
    pub(super) fn add_shop(&mut self, thing: usize) {
        let mut placed = self.survey.placed[thing].clone();
        if placed.role.only_heals && !self.survey.is_spawning && !self.survey.has_own_code && !self.survey.is_under_way
        {
            placed.role.needs_flags.push((own_name("hurt", 0), true));
        }
        self.parts.push(placed);
    }

    /// Adds a monster, or a nest of them. One that no weapon can hurt may still walk into a hazard.
    pub(super) fn add_foe(&mut self, thing: usize) {
        let mut placed = self.survey.placed[thing].clone();
        if matches!(placed.role.workings, Workings::Nest) && !placed.role.waits() {
            // Its monsters may come to the player.
            let is_wary = self.is_wary();
            (placed.monster, placed.role.from_anywhere) = (is_wary, placed.role.from_anywhere && !is_wary);
        }
        let has_hazard =
            self.things().any(|(_, it)| matches!(it.role.workings, Workings::Hole { .. } | Workings::Hazard(_)));
        if has_hazard && (placed.role.takes_a_weapon || placed.role.with_one_of.is_some()) && !self.is_wary() {
            let role = &mut placed.role;
            let items = &self.survey.items;
            let is_weapon =
                |item: &str| items.attack(item).is_some() || items.grants().iter().any(|it| it.item == item);
            role.needs_items.retain(|(item, _)| !role.takes_a_weapon || !is_weapon(item));
            (role.with_one_of, role.ammo) = (None, None);
        }
        self.parts.push(placed);
    }

    /// Adds being hurt on the screen in hand, and being defeated there.
    pub(super) fn add_harm(&mut self) {
        let survey = self.survey;
        let Some((_, first)) = self.things().next() else { return };
        let (sells_health, has_checkpoint) = (survey.sells_health, survey.has_checkpoint && self.follows_defeats());
        if !sells_health && !has_checkpoint {
            return;
        }
        let is_sure = |it: &Placed| match &it.role.workings {
            Workings::Hazard(hazard) => hazard.when.asks_nothing() && !hazard.when.needs_clear_screen,
            _ => it.role.barrier == Some(Barrier::Always),
        };
        let is_wary = self.is_wary();
        let sources =
            Vec::from_iter(self.things().map(|(_, it)| it).filter(|it| self.hurts(it) && (is_sure(it) || !is_wary)));
        let is_anywhere = !is_wary && self.has_other_harm();
        let part = |sources: &[&Placed], role: Role, deed: &str| {
            let role = if is_anywhere { role.used_from_anywhere() } else { role };
            let part = sources.first().or(is_anywhere.then_some(&first))?.part(Trigger::Player, role);
            let rim = |it: &&Placed| {
                [Vec2::ZERO]
                    .into_iter()
                    .chain(crate::base::Direction::ALL.map(|way| way.vector() * it.stats.radius))
                    .map(|offset| it.position + offset)
                    .collect::<Vec<_>>()
            };
            let spots = sources.iter().flat_map(|it| {
                if matches!(&it.role.workings, Workings::Hazard(it) if !it.is_floor) {
                    rim(it)
                } else {
                    it.tiles().collect()
                }
            });
            Some(Placed { reach: Reach::Near(spots.collect()), deed: Some(deed.to_owned()), ..part })
        };
        let mut parts = Vec::new();
        if sells_health {
            let foes = self.things().map(|(_, it)| it).filter(|it| it.is_foe);
            let all = Vec::from_iter(sources.iter().copied().chain(foes));
            parts.extend(part(&all, Role::new().sets_flag(&own_name("hurt", 0), true), "be hurt by"));
        }
        for (thing, checkpoint) in self.checkpoints().filter(|_| has_checkpoint) {
            let (screen, at) = (&survey.screens[checkpoint.screen], checkpoint.position);
            let tile = Vec2::new(at.x / screen.tile_size().x, at.y / screen.tile_size().y) - Vec2::splat(0.5);
            let role = Role::new().leads_to(Some(screen.name()), Some(tile));
            let is_lit =
                survey.checkpoint.is_some_and(|(screen, lit)| screen == checkpoint.screen && lit.distance(at) < 0.5);
            let role = if is_lit { role } else { role.needs_flag(&own_name("lit", thing), true) };
            parts.extend(part(&sources, role, "go back to the checkpoint after a defeat by"));
        }
        self.parts.extend(parts);
    }
}
