use super::*;
use crate::base::Random;

/// `count` members at random in a square, with radii from `radii`. Every `ghosts`th is not solid.
fn scattered(seed: u64, count: usize, corner: f32, side: f32, radii: &[f32], ghosts: usize) -> Vec<Member> {
    let random = Random::new(seed);
    let point = |side: f32| Vec2::new(random.unit(), random.unit()) * side;
    let member = |index: usize| Member {
        position: Vec2::splat(corner) + point(side),
        velocity: point(120.0) - Vec2::splat(60.0),
        radius: radii[index % radii.len()],
        solid: index % ghosts != ghosts - 1,
    };
    (0..count).map(member).collect()
}

fn solved(members: &[Member]) -> Crowd {
    let mut crowd = Crowd::default();
    crowd.solve(&(0..members.len() as u32).collect::<Vec<_>>(), 1.0, |row| members[row as usize]);
    crowd
}

/// The rule for small members, applied to every pair, with no grid and no SIMD.
fn by_the_rule(members: &[Member], seen_at: &[Vec2], index: usize) -> (Vec2, f32) {
    let (me, mut push, mut ahead) = (members[index], Vec2::ZERO, 0.0);
    for other in (0..members.len()).filter(|&other| other != index && me.solid && members[other].solid) {
        let (away, reach) = (seen_at[index] - seen_at[other], me.radius + members[other].radius - GIVE);
        let overlap = away * ((reach * reach / (away.length_squared() + 1e-4) - 1.0).max(0.0) / 2.0);
        push += overlap;
        ahead += (-overlap.dot(me.velocity.normalized())).max(0.0);
    }
    ((push * STIFFNESS).limited(LONGEST_PUSH), (1.0 - ahead / STOPPING_OVERLAP).max(0.0))
}

#[test]
fn each_member_feels_every_neighbour_once() {
    let mut pushed = 0;
    for seed in 0..120 {
        let count = [0, 1, 2, 3, 5, 9, 17, 40, 90, 150][seed % 10];
        let side = (count as f32).sqrt() * [5.0, 12.0, 24.0][seed % 3];
        let radii = [&[6.0][..], &[5.0, 6.0, 7.0]][seed / 10 % 2];
        let (corner, ghosts) = ([0.0, -40.0, 5_000.0][seed / 20 % 3], [usize::MAX, 4][seed / 60]);
        let members = scattered(seed as u64, count, corner, side, radii, ghosts);
        let crowd = solved(&members);
        let seen_at: Vec<Vec2> = crowd.given.iter().copied().map(position).collect();
        assert_eq!(crowd.results(0).count(), count);
        for (index, (push, freedom)) in crowd.results(0).enumerate() {
            assert!(seen_at[index].distance(members[index].position) < 0.05);
            let expected = by_the_rule(&members, &seen_at, index);
            let close = push.distance(expected.0) < 1e-3 && (freedom - expected.1).abs() < 1e-3;
            assert!(close, "seed {seed}, member {index}: {:?} is not {expected:?}", (push, freedom));
            pushed += usize::from(push != Vec2::ZERO);
        }
    }
    assert!(pushed > 1_000, "only {pushed} were pushed");
}

#[test]
fn a_heap_on_one_spot_is_pushed_apart_in_all_directions() {
    let pushes: Vec<Vec2> =
        solved(&scattered(1, 1_000, 50.0, 0.0, &[6.0], usize::MAX)).results(0).map(|r| r.0).collect();
    assert!(pushes.iter().all(|push| push.length() > 0.0 && push.length() <= LONGEST_PUSH + 1e-3));
    assert!((pushes.iter().copied().sum::<Vec2>() / 1_000.0).length() < 0.5);
}

#[test]
fn what_was_solved_before_changes_nothing() {
    let mut used = solved(&scattered(1, 300, 0.0, 100.0, &[3.0, 6.0, 30.0], 5));
    for count in [41, 7, 2] {
        let members = scattered(2, count, 0.0, 20.0, &[6.0], usize::MAX);
        used.solve(&(0..count as u32).collect::<Vec<_>>(), 1.0, |row| members[row as usize]);
        assert!(used.results(0).eq(solved(&members).results(0)));
    }
}
