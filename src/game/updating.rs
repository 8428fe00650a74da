//! Going on with a game in a later version of its world and its code.

use super::{Game, SaveInfo};
use crate::base::{Result, Vec2};
use crate::content::WorldPlan;
use crate::kit::{self, Hero};
use crate::sim::store::PLAYER_ROW;
use crate::sim::{Behavior, Context, DefaultPlayer, Id, Merge, Renames, Stats};
use std::sync::Arc;

/// A game's own code for mending a save of another version.
pub(crate) type Migration = Arc<dyn Fn(&mut Context, &SaveInfo) -> Result<()> + Send + Sync>;

impl Game {
    /// Has `migrate` mend each save that another [`version`](crate::catalog::GameInfo::version) of the game wrote.
    ///
    /// It is called once the save has been merged with the world, and before play goes on. An error refuses the save.
    ///
    /// ```
    /// # use adventure::prelude::*;
    /// let mut game = Game::new();
    /// game.set_migration(|cx, save| {
    ///     if save.version() == "1.0" && cx.take("old_map", 1) {
    ///         cx.give("atlas", 1);
    ///     }
    ///     Ok(())
    /// });
    /// ```
    pub fn set_migration(&mut self, migrate: impl Fn(&mut Context, &SaveInfo) -> Result<()> + Send + Sync + 'static) {
        self.setup.migration = Some(Arc::new(migrate));
    }

    /// Goes on in the world of `plan`, which is this one after an edit. On an error nothing changes.
    pub(crate) fn edit_world(&mut self, plan: &WorldPlan, forgiving: bool, merge: Merge) -> Result<()> {
        if merge == Merge::ThreeWay && self.cx.now() > 0 {
            return self.merge_with(plan, forgiving, self.own_player());
        }
        let (before, scale) = (self.cx.catalog.clone(), self.cx.scale());
        self.cx.merge_world(plan, forgiving, merge)?;
        self.follow_scale(scale);
        self.follow_catalog(&before, None);
        Ok(())
    }

    /// Merges a game that is under way with the world of `plan`. `own` is the program's own player.
    pub(super) fn merge_with(&mut self, plan: &WorldPlan, forgiving: bool, own: Option<Behavior>) -> Result<()> {
        let then = self.cx.clone();
        self.cx.merge_world(plan, forgiving, Merge::ThreeWay)?;
        self.follow_scale(then.scale());
        if !Arc::ptr_eq(&then.screens, &self.cx.screens) {
            self.carry_player_over(then, own);
        }
        Ok(())
    }

    /// Has the player follow what has changed in the world since the game was as `then`.
    pub(super) fn carry_player_over(&mut self, then: Context, own: Option<Behavior>) {
        self.give_new_start_items(&then.catalog);
        let Some(mut own) = own else { return };
        // The game may have made its default player a hero since, for the weapons of the world now.
        if then.is::<DefaultPlayer>(Id::PLAYER) && own.as_any().is::<Hero>() && Hero::for_world(&self.cx).is_some() {
            own = Behavior::Player(DefaultPlayer::default().into());
        }
        let renames = Renames::since(&then.catalog, &self.cx.catalog.file);
        if let [Some(mut was), Some(is)] = [then, self.cx.clone()].map(|cx| cast(cx, own.clone())) {
            renames.mend(&mut was.0);
            self.merge_player(was, is);
        }
        self.keep_understudy(own);
    }

    /// Gives the player what differs between how they `was` cast and how they `is`. They keep what they have gained.
    fn merge_player(&mut self, (was, was_stats): (Behavior, Stats), (is, mut is_stats): (Behavior, Stats)) {
        let (Some(ours), Some(stats)) = (self.cx.behavior_of(Id::PLAYER), self.cx.stats(Id::PLAYER)) else { return };
        if !ours.has_type_of(&was) {
            return;
        }
        // Fields that differ from the cast were set by a program that knew better, and so were the stats that they give.
        let (usual, cast) = (ours.stats(), was.stats());
        let more_health = i64::from(is_stats.max_health) - i64::from(was_stats.max_health);
        let more_health = if usual.max_health == cast.max_health { more_health } else { 0 };
        is_stats.max_health = (i64::from(stats.max_health) + more_health).clamp(1, u32::MAX.into()) as u32;
        is_stats.speed =
            (stats.speed + if usual.speed == cast.speed { is_stats.speed - was_stats.speed } else { 0.0 }).max(0.0);
        let merged = self.cx.catalog.registry.merge_fields([&was, ours, &is], [Vec2::ZERO; 2]);
        merged.or((!is.has_type_of(&was)).then_some(is)).into_iter().for_each(|code| self.cx.replace_player_code(code));
        let before = Stats { max_health: stats.max_health, speed: stats.speed, ..was_stats };
        self.cx.world.here.follow_stats(PLAYER_ROW, before, is_stats);
    }
}

/// The player and the stats that the world of `cx` begins with, in a program whose own player is `own`.
fn cast(mut cx: Context, own: Behavior) -> Option<(Behavior, Stats)> {
    cx.replace_player_code(own.clone());
    let (player, stats) =
        match (cx.catalog.player(), Hero::for_world(&cx).filter(|_| cx.is::<DefaultPlayer>(Id::PLAYER))) {
            (Some(row), _) => kit::cast_player(&cx, row, !Hero::has_to_find_a_weapon(&cx, &cx.objects()))
                .map(|(player, stats)| (Behavior::Player(player), Some(stats)))
                .ok()?,
            (None, Some(hero)) => (Behavior::Player(hero.into()), None),
            (None, None) => (own, None),
        };
    let stats = cx.checked(stats.unwrap_or_else(|| player.stats()), player.type_name());
    Some((player, stats))
}
