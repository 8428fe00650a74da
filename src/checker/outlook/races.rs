//! Races against time: a pickup that fades, and a switch that turns itself off.

use super::Parts;
use super::tiles::{Tile, Tiles};
use crate::base::TICK_SECONDS;
use crate::checker::grounds::Feature;
use crate::checker::placed::{Placed, Reach, Trigger};
use crate::content::{Role, Workings};

/// A straight walk is at least this share of one from tile to tile.
const SHORT_CUTS: f32 = 0.85;
/// A player who hurries takes at most this many times as long as that.
const FUMBLING: f32 = 1.15;

impl Parts<'_> {
    /// How long a walk from tile to tile may be, in pixels, for the player to get at `target` within `ticks`.
    fn longest_walk(&self, is_wary: bool, ticks: u64, tiles: &Tiles, target: &Placed) -> f32 {
        let (survey, seconds) = (self.survey, ticks as f32 * TICK_SECONDS);
        let paces = survey.on(target.screen).iter().filter_map(|it| match it.feature {
            Some(Feature::Pace(pace)) => Some(pace),
            _ => None,
        });
        if is_wary {
            return survey.player.speed * seconds / FUMBLING / paces.fold(1.0, f32::max) + tiles.size.x / 2.0;
        }
        // A ground or an ability may speed them up.
        if paces.count() > 0 || !survey.items.grants().is_empty() {
            return f32::INFINITY;
        }
        let boots: f32 = survey.items.rows().map(|(_, row)| row.speed_bonus.max(0.0)).sum();
        // The player can walk on while a shot flies.
        let shot = target.strikers.iter().map(|(_, weapon)| 2.0 * weapon.range).fold(0.0, f32::max);
        let walk = ((survey.player.speed + boots * survey.scale()) * seconds + shot + 2.0 * tiles.size.x) / SHORT_CUTS;
        if survey.has_own_code { f32::INFINITY } else { walk }
    }

    /// Adds a pickup that is gone after `ticks` on its screen.
    pub(super) fn add_fading(&mut self, thing: usize, ticks: u64) {
        let mut placed = self.survey.placed[thing].clone();
        if placed.role.has_effects() && !self.survey.is_under_way {
            let is_wary = self.is_wary();
            let is_in_time = |tiles: &Tiles| {
                let most = if is_wary { Tile::Reserved } else { Tile::Doorway };
                let lengths = tiles.distances(&[tiles.at(placed.position)], |tile| tiles.all[tile] <= most);
                let in_time = |&entry: &usize| lengths[entry] <= self.longest_walk(is_wary, ticks, tiles, &placed);
                // A teleporter or a weapon may bring them where no walk does.
                let is_cut_off = tiles.entries.iter().all(|&entry| lengths[entry].is_infinite());
                if is_wary {
                    tiles.entries.iter().all(in_time)
                } else {
                    tiles.entries.iter().any(in_time) || is_cut_off
                }
            };
            if !self.tiles().is_none_or(|tiles| if tiles.is_spent() { !is_wary } else { is_in_time(tiles) }) {
                placed.forbid();
            }
        }
        self.parts.push(placed);
    }

    /// For each timed switch that alone works its flag, keeps that from the things which cannot be got to in time.
    pub(super) fn run_races(&mut self) {
        let survey = self.survey;
        for (thing, switch) in survey.placed.iter().enumerate() {
            let (&Workings::Timer(ticks), [flag]) = (&switch.role.workings, &switch.role.toggles_flags[..]) else {
                continue;
            };
            let sets = |it: &&Placed| {
                it.role.toggles_flags.contains(flag) || it.role.sets_flags.contains(&(flag.clone(), true))
            };
            if survey.placed.iter().filter(sets).count() == 1 && !(survey.is_under_way && survey.flags.contains(flag)) {
                Tiles::new(survey, switch.screen).inspect(|tiles| self.run_race(thing, ticks, flag, tiles));
            }
        }
    }

    /// The same for one switch, on a screen of these `tiles`.
    fn run_race(&mut self, thing: usize, ticks: u64, flag: &str, tiles: &Tiles) {
        let (switch, is_wary) = (&self.survey.placed[thing], self.is_wary());
        let is_gate = |it: &Placed| {
            it.screen == switch.screen
                && it.reads(flag, true)
                && it.role.barrier.is_some()
                && it.reach != Reach::Nowhere
        };
        let gates =
            Vec::from_iter(self.parts.iter().filter(|it| is_gate(it)).flat_map(Placed::tiles).map(|at| tiles.at(at)));
        let is_open = |tile: usize| {
            tiles.all[tile] <= if is_wary { Tile::Reserved } else { Tile::Doorway } || gates.contains(&tile)
        };
        let starts = Vec::from_iter(tiles.around(tiles.at(switch.position)).filter(|&tile| is_open(tile)));
        let (lengths, longest) = (tiles.distances(&starts, is_open), self.longest_walk(is_wary, ticks, tiles, switch));
        // Its time stands still while the player is away.
        let can_leave = tiles.exits.iter().any(|&exit| lengths[exit] <= longest);
        if !is_wary
            && (can_leave
                || !switch.strikers.is_empty()
                    && lengths.iter().zip(&tiles.all).any(|(it, &tile)| it.is_infinite() && tile < Tile::Wall))
        {
            return;
        }
        let mut furthest: Option<(f32, Placed)> = None;
        for part in self.parts.iter_mut().filter(|part| part.reads(flag, true)) {
            // A door waits for one who is in it, but a pit or spikes have to be left behind.
            let must_cross = is_wary && matches!(part.role.workings, Workings::Hole { .. } | Workings::Hazard(_));
            let must_cross = must_cross || is_wary && part.is_low();
            let cells = part.tiles().filter(|_| part.feature.is_some()).map(|at| lengths[tiles.at(at)]);
            let length = cells.fold(lengths[tiles.at(part.position)], if is_wary { f32::max } else { f32::min });
            let length = length + if must_cross { 1.5 * tiles.size.x } else { 0.0 };
            let is_in_time =
                if part.screen == switch.screen { part.role.from_anywhere || length <= longest } else { can_leave };
            if !is_in_time {
                part.role.change_alternatives(&mut |role| {
                    let needs = role.needs_flags.iter_mut().filter(|(name, on)| name == flag && *on);
                    needs.for_each(|(name, _)| *name = format!("{flag} (which goes off too soon)"));
                });
            } else if is_gate(part)
                && !part.role.from_anywhere
                && furthest.as_ref().is_none_or(|(known, _)| length > *known)
            {
                furthest = Some((length, part.clone()));
            }
        }
        // Unless there is time to go anywhere and back, the last gate is taken to shut behind the player.
        let there_and_back = 2.0 * lengths.iter().copied().filter(|length| length.is_finite()).fold(0.0, f32::max);
        // What the flag keeps from acting, such as a teleporter in the way, may be back in time to act.
        for part in self.parts.iter_mut().filter(|part| is_wary && part.screen == switch.screen) {
            let is_passed = lengths[tiles.at(part.position)] + 1.5 * tiles.size.x <= longest;
            if part.role.leads_to.is_some() && !is_passed {
                part.role.change_alternatives(&mut |role| role.needs_flags.retain(|(name, on)| name != flag || *on));
            }
        }
        if let Some((_, gate)) = furthest.filter(|_| is_wary && there_and_back > longest) {
            let role = Role::new().sets_flag(flag, false).used_on_touch().repeatable();
            let place = self.parts.partition_point(|part| part.screen <= gate.screen);
            self.parts.insert(
                place,
                Placed {
                    reach: Reach::Tile,
                    deed: Some("hurry through".to_owned()),
                    ..gate.part(Trigger::Player, role)
                },
            );
        }
    }
}
