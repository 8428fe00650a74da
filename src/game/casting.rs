//! Starting on a world, and giving the game the player and the title screen that its catalog asks for.

use super::Game;
use crate::base::Result;
use crate::content::{PlayerRow, WorldPlan};
use crate::kit::{self, Hero, TitleMenu};
use crate::sim::{Behavior, Catalog, DefaultPlayer, Id, Refill, World};
use std::any::{Any, TypeId};

/// The player that a world's `[player]` has replaced.
#[derive(Clone)]
pub(crate) struct Understudy {
    player: Behavior,
    /// The type that took its place. Once the player is another, the program has chosen anew.
    replaced_by: TypeId,
}

impl Game {
    /// Starts on the world of `plan`, as `Context::set_world` does, with its player.
    pub(crate) fn start_world(&mut self, plan: WorldPlan, forgiving: bool) -> Result<()> {
        let before = self.cx.catalog.clone();
        self.cx.set_world(plan, forgiving)?;
        self.follow_catalog(&before);
        Ok(())
    }

    /// Goes on in the world of `plan`, which is this one after an edit.
    pub(crate) fn edit_world(&mut self, plan: &WorldPlan, forgiving: bool) -> Result<()> {
        let before = self.cx.catalog.clone();
        self.cx.merge_world(plan, forgiving, Refill::Changed)?;
        self.follow_catalog(&before);
        Ok(())
    }

    /// Takes up the rows of `plan` and its player, and none of its screens, to check or to show it.
    pub(crate) fn preview_world(&mut self, plan: &WorldPlan) {
        let before = self.cx.catalog.clone();
        self.cx.world.adopt(plan.definitions.clone());
        self.follow_catalog(&before);
    }

    /// The game's world as a file that is about to be read finds it: without what the last file defined.
    pub(crate) fn world_before_its_file(&self) -> World {
        let mut game = self.clone();
        game.restore_own_player();
        game.cx.world.adopt(self.setup.inherited.clone());
        game.cx.world
    }

    /// Whether the program has put a player of its own choice in play.
    pub(crate) fn has_own_player(&self) -> bool {
        let world = self.world_before_its_file();
        !world.is::<DefaultPlayer>(Id::PLAYER)
    }

    /// Does what the catalog asks for now, and did not `before`.
    pub(super) fn follow_catalog(&mut self, before: &Catalog) {
        let now = self.cx.catalog.clone();
        let same_body =
            now.player().map(|row| (&row.like, &row.fields)) == before.player().map(|row| (&row.like, &row.fields));
        let same_type = before.player().zip(now.player()).filter(|(old, new)| old.like == new.like);
        match same_type.filter(|_| self.cx.now() > 0) {
            None if !same_body || self.cx.now() == 0 => {
                self.restore_own_player();
                self.cast_player();
            }
            Some((old, new)) if !same_body => self.retune_player(old, new),
            _ => {}
        }
        if let Some(hero) = Hero::for_world(self.world()).filter(|_| self.cx.is::<DefaultPlayer>(Id::PLAYER)) {
            self.cx.set_prototype_player(hero);
        }
        let [old, new] = [before, &now].map(|catalog| catalog.start_items().unwrap_or_default());
        if self.cx.now() == 0 {
            old.iter().for_each(|(item, count)| _ = self.cx.take(item, self.cx.count(item).min(*count)));
            new.iter().for_each(|(item, count)| self.cx.hand_over(item, *count));
            self.show_title_screen(before);
        } else {
            let added = new.iter().filter(|row| !old.contains(row));
            added.for_each(|(item, count)| self.cx.give(item, count.saturating_sub(self.cx.count(item))));
        }
    }

    /// Puts back the player that a world's `[player]` replaced, unless the program has replaced that one since.
    fn restore_own_player(&mut self) {
        let playing = self.cx.behavior_of(Id::PLAYER).map(|player| player.as_any().type_id());
        if let Some(Understudy { player: Behavior::Player(player), replaced_by }) = self.setup.understudy.take()
            && playing == Some(replaced_by)
        {
            self.cx.set_prototype_player(player);
        }
    }

    /// Replaces the player as the world's `[player]` says, if it has one.
    fn cast_player(&mut self) {
        let (world, own) = (self.world(), self.cx.behavior_of(Id::PLAYER).cloned());
        let Some((row, own)) = world.catalog.player().zip(own) else { return };
        match kit::cast_player(world, row, !Hero::has_to_find_a_weapon(world)) {
            Ok((player, stats)) => {
                self.setup.understudy = Some(Understudy { player: own, replaced_by: Any::type_id(&*player) });
                self.cx.set_prototype_player(player);
                self.cx.set_stats(Id::PLAYER, stats);
                self.cx.heal(Id::PLAYER, u32::MAX);
            }
            Err(fault) => self.cx.warn(&fault.message),
        }
    }

    /// Gives the player what has changed from the row `old` to `new`. They keep all that they have gained and lost.
    fn retune_player(&mut self, old: &PlayerRow, new: &PlayerRow) {
        let mut fresh = self.clone();
        fresh.restore_own_player();
        let changed = new.fields.iter().filter(|field| !old.fields.contains(field)).cloned().collect();
        let changes = PlayerRow { like: None, fields: changed, items: None };
        let casts = [(&fresh, old), (&fresh, new), (&*self, &changes)];
        let [Ok((_, was)), Ok((_, is)), Ok((player, _))] =
            casts.map(|(game, row)| kit::cast_player(game.world(), row, false))
        else {
            return;
        };
        let Some(stats) = self.cx.stats(Id::PLAYER) else { return };
        let most = stats.max_health().saturating_add(is.max_health()).saturating_sub(was.max_health()).max(1);
        let speed = (stats.speed() + is.speed() - was.speed()).max(0.0);
        self.cx.replace_player_code(player);
        self.cx.set_stats(Id::PLAYER, stats.with_max_health(most).with_speed(speed));
    }

    /// Opens the title screen that the catalog asks for, in place of the one that it asked for `before`.
    pub(super) fn show_title_screen(&mut self, before: &Catalog) {
        if before.info().is_some_and(|info| info.title_screen) {
            self.close_title_screen();
        }
        if let Some(info) = self.cx.game_info().filter(|info| info.title_screen) {
            let menu =
                TitleMenu::new(self.window_title()).with_subtitle(&info.subtitle).with_picture(&info.title_picture);
            self.cx.open_menu(menu);
        }
    }

    /// Takes away the title screen.
    pub(crate) fn close_title_screen(&mut self) {
        self.cx.world.menus.retain(|menu| !menu.as_deref().is_some_and(|menu| (menu as &dyn Any).is::<TitleMenu>()));
    }
}
