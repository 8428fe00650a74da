//! Starting on a world, and giving the game the player and the title screen that its catalog asks for.

use super::Game;
use crate::base::Result;
use crate::content::{Named, WorldPlan};
use crate::kit::{self, Hero, TitleMenu};
use crate::sim::{Behavior, Catalog, DefaultPlayer, Id, Renames, World};
use std::any::{Any, TypeId};
use std::sync::Arc;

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
        let (then, own) = (self.cx.clone(), self.own_player());
        self.cx.set_world(plan, forgiving)?;
        let rows = then.catalog.player().zip(self.cx.catalog.player());
        if self.cx.now() > 0 && rows.is_some_and(|(old, new)| old.like == new.like) {
            self.carry_player_over(then, own);
        } else {
            self.follow_catalog(&then.catalog, None);
        }
        Ok(())
    }

    /// Takes up the rows of `plan` and its player, and none of its screens, to check or to show it.
    pub(crate) fn preview_world(&mut self, plan: &WorldPlan) {
        let before = self.cx.catalog.clone();
        self.cx.world.adopt(plan.definitions.clone());
        self.follow_catalog(&before, Some(plan));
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
        !self.own_player().is_some_and(|player| player.as_any().is::<DefaultPlayer>())
    }

    /// Does what the catalog asks for now, and did not `before`, in a game that is starting on a world. That is
    /// the one in play, unless a `plan` is given.
    pub(super) fn follow_catalog(&mut self, before: &Arc<Catalog>, plan: Option<&WorldPlan>) {
        let objects =
            plan.map_or_else(|| self.cx.objects(), |it| it.screens.iter().flat_map(|it| &it.objects).collect());
        let (hero, armed) = (Hero::among(&self.cx, &objects), !Hero::has_to_find_a_weapon(&self.cx, &objects));
        let now = self.cx.catalog.clone();
        let same_body =
            now.player().map(|row| (&row.like, &row.fields)) == before.player().map(|row| (&row.like, &row.fields));
        if !same_body || self.cx.now() == 0 {
            self.restore_own_player();
            self.cast_player(armed);
        }
        // In a world with weapons the default player gives way to a hero, who can use them.
        if let Some(hero) = hero.filter(|_| self.cx.is::<DefaultPlayer>(Id::PLAYER)) {
            self.cx.set_prototype_player(hero);
        }
        if self.cx.now() == 0 {
            let [old, new] = [before, &now].map(|catalog| catalog.start_items().unwrap_or_default());
            let renames = Renames::since(before, &now.file);
            for (item, count) in old {
                // After a merge they are held under their new names.
                let item = if self.cx.count(item) == 0 { &renames.name(Named::Item, item) } else { item };
                self.cx.take(item, self.cx.count(item).min(*count));
            }
            new.iter().for_each(|(item, count)| self.cx.hand_over(item, *count));
            self.show_title_screen(before);
        } else {
            self.give_new_start_items(before);
        }
    }

    /// Gives a player who is under way what the start has more of than `before`, unless they have that much.
    pub(super) fn give_new_start_items(&mut self, before: &Arc<Catalog>) {
        let (now, old) = (self.cx.catalog.clone(), before.start_items().unwrap_or_default());
        let renames = Renames::since(before, &now.file);
        for (item, count) in now.start_items().unwrap_or_default() {
            let had = old.iter().find(|(known, _)| renames.name(Named::Item, known) == *item).map_or(0, |row| row.1);
            self.cx.give(item, count.saturating_sub(had.max(self.cx.count(item))));
        }
    }

    /// The player that the program has chosen, before any world's `[player]`.
    pub(super) fn own_player(&self) -> Option<Behavior> {
        let playing = self.cx.behavior_of(Id::PLAYER)?;
        let replaced = self.setup.understudy.as_ref().filter(|it| it.replaced_by == playing.as_any().type_id());
        Some(replaced.map_or(playing, |it| &it.player).clone())
    }

    /// Notes that the player in play stands in for `own`, if the world has a `[player]`.
    pub(super) fn keep_understudy(&mut self, own: Behavior) {
        let playing = self.cx.behavior_of(Id::PLAYER).filter(|_| self.cx.catalog.player().is_some());
        self.setup.understudy = playing.map(|it| Understudy { player: own, replaced_by: it.as_any().type_id() });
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

    /// Replaces the player as the world's `[player]` says, if it has one. A hero may be `armed`.
    fn cast_player(&mut self, armed: bool) {
        let (world, own) = (self.world(), self.cx.behavior_of(Id::PLAYER).cloned());
        let Some((row, own)) = world.catalog.player().zip(own) else { return };
        match kit::cast_player(world, row, armed) {
            Ok((player, stats)) => {
                self.setup.understudy = Some(Understudy { player: own, replaced_by: Any::type_id(&*player) });
                self.cx.set_prototype_player(player);
                self.cx.set_stats(Id::PLAYER, stats);
                self.cx.heal(Id::PLAYER, u32::MAX);
            }
            Err(fault) => self.cx.warn(&fault.message),
        }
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
