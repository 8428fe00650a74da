//! Hits, healing, defeat and removal.

use super::probe::*;
use adventure::prelude::*;

/// A quiet game with `probe` as a monster, far from the player.
fn with_monster(probe: Probe) -> (Game, Id) {
    let mut game = quiet();
    let id = game.context().spawn_monster(probe, FAR);
    (game, id)
}

fn strike(game: &mut Game, id: Id, hit: impl Into<Hit>) {
    game.context().hurt(id, hit);
    wait(game, 1);
}

#[test]
fn a_hit_from_outside_lands_in_the_next_tick() {
    let (mut game, id) = with_monster(Probe::monster());
    game.context().hurt(id, 30);
    assert_eq!((body(&game, id).health(), story(&game)), (100, vec![]));
    wait(&mut game, 1);
    assert_eq!((body(&game, id).health(), ticks_of(&game, id, "on_hurt")), (70, vec![1]));
}

#[test]
fn a_hit_lands_after_the_hook_that_dealt_it_and_before_the_next_update() {
    let mut game = quiet();
    let dealer = Probe::entity().updating(|cx| {
        let target = cx.monsters()[0].id();
        cx.hurt(target, 5);
        assert_eq!(cx.get(target).map(|body| body.health()), Some(100));
        note(cx, "returned");
        Wake::Never
    });
    let dealer = game.context().spawn(dealer, FAR);
    let target = game.context().spawn_monster(Probe::monster(), FAR * 0.5);
    wait(&mut game, 1);
    let order = [(dealer, "update"), (dealer, "returned"), (target, "defend"), (target, "on_hurt"), (target, "update")];
    assert_eq!(calls(&game), order.map(|(id, hook)| (1, id, hook)));
}

#[test]
fn a_deadly_hit_goes_through_defend_damage_on_hurt_on_defeat_the_rules_and_removal() {
    let probe = Probe::monster()
        .defending(|cx, hit| (cx.me().health() == 100).then_some(hit))
        .when_hurt(|cx, _| assert_eq!(cx.me().health(), 0))
        .when_defeated(|cx| assert_eq!(cx.monster_count(), 1));
    let (mut game, id) = with_monster(probe);
    game.context().hurt(id, u32::MAX);
    strike(&mut game, id, 100);
    assert_eq!(story(&game), ["defend", "on_hurt", "on_defeat", "Rules::on_defeat"].map(|hook| (id, hook)));
    assert_eq!((game.world().get(id), game.world().defeated(), game.world().monster_count()), (None, 1, 0));
}

#[test]
fn defend_can_block_a_hit_or_change_it() {
    let probe = Probe::monster()
        .defending(|_, hit| (hit.damage >= 10).then(|| hit.with_damage(hit.damage / 2)))
        .when_hurt(|_, hit| assert_eq!(hit.damage, 20));
    let (mut game, id) = with_monster(probe);
    strike(&mut game, id, Hit::new(9).with_knockback(500.0));
    assert_eq!((body(&game, id).health(), body(&game, id).position()), (100, FAR));
    strike(&mut game, id, 40);
    assert_eq!((body(&game, id).health(), ticks_of(&game, id, "on_hurt")), (80, vec![2]));
}

#[test]
fn healing_in_on_defeat_revives_and_is_not_counted() {
    let (mut game, id) = with_monster(Probe::monster().when_defeated(|cx| cx.heal(cx.me().id(), 7)));
    strike(&mut game, id, 500);
    assert_eq!((body(&game, id).health(), game.world().defeated()), (7, 0));
    assert_eq!(story(&game), ["defend", "on_hurt", "on_defeat"].map(|hook| (id, hook)));
}

#[test]
fn hits_that_breed_hits_for_ever_spill_into_later_ticks() {
    for litter in [1, 2] {
        let echo = Probe::monster().when_hurt(move |cx, _| (0..litter).for_each(|_| cx.hurt(cx.me().id(), 0)));
        let (mut game, id) = with_monster(echo);
        game.context().hurt(id, 0);
        wait(&mut game, 4);
        let mut ticks = ticks_of(&game, id, "on_hurt");
        ticks.dedup();
        assert_eq!(ticks, [1, 2, 3, 4]);
    }
}

#[test]
fn a_long_chain_of_hits_loses_none_and_does_not_delay_other_hits() {
    let chain = Probe::new(Stats::monster().with_max_health(20_000)).when_hurt(|cx, _| cx.hurt(cx.me().id(), 1));
    let (mut game, id) = with_monster(chain);
    let other = game.context().spawn_monster(Probe::monster(), FAR * 0.5);
    strike(&mut game, id, 1);
    strike(&mut game, other, 1);
    assert_eq!(body(&game, other).health(), 99);
    wait(&mut game, 200);
    assert_eq!((ticks_of(&game, id, "on_hurt").len(), game.world().defeated()), (20_000, 1));
}

#[test]
fn ten_thousand_hits_from_one_hook_all_land_at_once() {
    let (mut game, id) = with_monster(Probe::new(Stats::monster().with_max_health(10_001)));
    let gun = Probe::entity().updating(move |cx| {
        (0..10_000).for_each(|_| cx.hurt(id, 1));
        Wake::Never
    });
    game.context().spawn(gun, CENTRE * 1.5);
    wait(&mut game, 1);
    assert_eq!(body(&game, id).health(), 1);
}

#[test]
fn an_entity_with_no_health_cannot_be_destroyed_and_one_with_health_is_no_defeat() {
    let mut game = quiet();
    let rock = game.context().spawn(Probe::entity(), FAR);
    let pot = game.context().spawn(Probe::new(Stats::entity().with_max_health(3)), FAR * 0.5);
    strike(&mut game, rock, u32::MAX);
    strike(&mut game, pot, 3);
    assert_eq!((ticks_of(&game, rock, "on_hurt"), ticks_of(&game, rock, "on_defeat")), (vec![1], vec![]));
    assert_eq!((ids(game.world().all::<Probe>()), game.world().defeated()), (vec![rock], 0));
}

#[test]
fn the_player_is_never_removed() {
    let mut game = quiet();
    let player = player_id(&game);
    game.context().remove(player);
    strike(&mut game, player, u32::MAX);
    wait(&mut game, 5);
    assert_eq!((body(&game, player).health(), game.world().defeated()), (0, 0));
    assert_eq!(story(&game), [(player, "Rules::on_defeat")]);
}

#[test]
fn healing_is_immediate_and_capped() {
    let (mut game, id) = with_monster(Probe::monster());
    strike(&mut game, id, 50);
    game.context().heal(id, 20);
    assert_eq!(body(&game, id).health(), 70);
    game.context().heal(id, u32::MAX);
    assert_eq!(body(&game, id).health(), 100);
}

#[test]
fn invulnerability_ignores_hits_for_its_ticks_and_nobody_has_it_by_default() {
    for (stats, landed) in [(Stats::monster(), 9), (Stats::monster().with_invulnerability(4), 3)] {
        let (mut game, id) = with_monster(Probe::new(stats));
        (0..9).for_each(|_| strike(&mut game, id, 1));
        assert_eq!(body(&game, id).health(), 10 - landed);
    }
    let mut game = quiet();
    let player = game.world().player();
    game.context().hurt(player.id(), 1);
    strike(&mut game, player.id(), 1);
    assert_eq!(game.world().player().health(), player.health() - 2);
}

#[test]
fn a_hit_keeps_the_source_and_direction_of_the_first_hook_to_deal_it() {
    #[derive(Clone, Default)]
    struct Landed(Vec<Hit>);

    let keep = |cx: &mut Context, hit| cx.state_mut::<Landed>().0.push(hit);
    let (mut game, last) = with_monster(Probe::monster().defending(|_, _| Some(Hit::new(1))).when_hurt(keep));
    let relay = Probe::monster().when_hurt(move |cx, hit| cx.hurt(last, hit));
    let relay = game.context().spawn_monster(relay, FAR + Vec2::new(50.0, 0.0));
    let dealer = Probe::entity().updating(move |cx| {
        cx.hurt(relay, 3);
        Wake::Never
    });
    let dealer = game.context().spawn(dealer, FAR + Vec2::new(50.0, -40.0));
    wait(&mut game, 1);
    let hit = game.world().state::<Landed>().unwrap().0[0];
    assert_eq!((hit.source(), hit.direction()), (Some(dealer), Vec2::new(0.0, 1.0)));
    assert_eq!((Hit::new(3).source(), Hit::from(3)), (None, Hit::new(3)));
}

#[test]
fn knock_back_throws_away_from_the_source_fades_and_is_not_erased_by_an_update() {
    let mut game = quiet();
    let stubborn = Probe::monster().updating(|cx| {
        cx.set_velocity(cx.me().id(), Vec2::ZERO);
        Wake::NextTick
    });
    let id = game.context().spawn_monster(stubborn, CENTRE + Vec2::new(40.0, 0.0));
    game.context().hurt(id, Hit::new(1).with_knockback(300.0));
    let steps = [(); 60].map(|()| {
        let before = body(&game, id).position();
        wait(&mut game, 1);
        body(&game, id).position() - before
    });
    assert_near(steps[0], Vec2::new(5.0, 0.0), 0.01);
    assert!(steps[1].x > 0.0 && steps[1].x < steps[0].x && steps.windows(2).all(|pair| pair[1].x <= pair[0].x));
    assert_eq!(steps[59], Vec2::ZERO);
}

#[test]
fn removal_is_immediate_cancels_the_wake_up_and_is_no_defeat() {
    let mut game = quiet();
    let remover = Probe::entity().updating(|cx| {
        let victim = cx.monsters()[0].id();
        cx.hurt(victim, 1000);
        cx.remove(victim);
        assert_eq!((cx.get(victim), cx.monster_count(), cx.near(FAR, 1.0)), (None, 0, vec![]));
        Wake::Never
    });
    let remover = game.context().spawn(remover, FAR * 0.5);
    game.context().spawn_monster(Probe::monster(), FAR);
    wait(&mut game, 5);
    assert_eq!((calls(&game), game.world().defeated()), (vec![(1, remover, "update")], 0));
}

#[test]
fn a_body_that_removes_itself_gets_no_more_hooks() {
    let leave = |cx: &mut Context| cx.remove(cx.me().id());
    let in_update = Probe::monster().updating(move |cx| {
        leave(cx);
        assert_eq!(cx.me().position(), FAR);
        Wake::NextTick
    });
    let in_defend = Probe::monster().defending(move |cx, hit| {
        leave(cx);
        Some(hit)
    });
    let in_on_hurt = Probe::monster().when_hurt(move |cx, _| leave(cx));
    for (probe, last) in [(in_update, "update"), (in_defend, "defend"), (in_on_hurt, "on_hurt")] {
        let (mut game, id) = with_monster(probe);
        wait(&mut game, 1);
        strike(&mut game, id, 100);
        wait(&mut game, 3);
        assert_eq!((calls(&game).last().map(|call| call.2), game.world().defeated()), (Some(last), 0));
    }
}

#[test]
fn ids_are_never_reused_and_a_stale_one_is_harmless() {
    let (mut game, mut stale) = (quiet(), Vec::new());
    for _ in 0..200 {
        let id = game.context().spawn_monster(Probe::monster(), FAR);
        assert!(!stale.contains(&id));
        game.context().remove(id);
        stale.push(id);
        wait(&mut game, 1);
    }
    game.context().spawn_monster(Probe::monster(), FAR);
    let hash = game.state_hash();
    for id in stale {
        let cx = game.context();
        cx.hurt(id, 5);
        cx.heal(id, 5);
        cx.wake(id, Wake::NextTick);
        cx.set_velocity(id, FAR);
        cx.set_position(id, FAR);
        cx.set_stats(id, Stats::player());
        cx.remove(id);
        assert!(cx.get(id).is_none() && !cx.is::<Probe>(id) && cx.behavior::<Probe>(id).is_none());
    }
    assert_eq!(game.state_hash(), hash);
}
