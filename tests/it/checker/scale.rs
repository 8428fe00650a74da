//! Large worlds take few states, and a search that reaches its limit says so.

use super::dungeon::dice;
use super::{check, dead_end, room, things, world};
use std::collections::BTreeSet;

/// How many random mazes are tried.
const MAZES: u64 = 30;

/// A world of 10 x 10 screens, all in one open room each, that are joined as `passages` say.
///
/// A passage is two screens side by side, and whether it has a door. The player starts on screen 0.
fn grid(passages: &[(usize, usize, bool)], keys: &[usize], goal: usize) -> String {
    let screen = |index: usize| {
        let mut rows = vec![b"#########".to_vec(); 9];
        rows[1..8].iter_mut().for_each(|row| row[1..8].fill(b'.'));
        rows[4][4] = if index == 0 { b'@' } else { b'.' };
        let held = 0..keys.iter().filter(|&&key| key == index).count();
        let mut placed: Vec<String> = held.map(|key| format!("key {} {}", 1 + key % 7, 1 + key / 7)).collect();
        placed.extend((index == goal).then(|| "goal 6 6".to_owned()));
        let mut edges = Vec::new();
        for &(a, b, door) in passages.iter().filter(|&&(a, b, _)| a == index || b == index) {
            let other = a + b - index;
            let (side, x, y) = match other as i32 - index as i32 {
                1 => ("east", 8, 4),
                -1 => ("west", 0, 4),
                10 => ("south", 4, 8),
                _ => ("north", 4, 0),
            };
            rows[y][x] = b'.';
            edges.push(format!("{side} = 's{other}'"));
            placed.extend((door && b == index).then(|| format!("door {x} {y}")));
        }
        let map = String::from_utf8(rows.join(&b'/')).unwrap();
        [format!("s{index}"), map, format!("edges = {{ {} }}\n{}", edges.join(", "), things(&placed))]
    };
    let screens: Vec<[String; 3]> = (0..100).map(screen).collect();
    world(&screens.iter().map(|[name, map, rest]| (&**name, &**map, &**rest)).collect::<Vec<_>>())
}

/// An open field of 80 screens, and 20 side rooms behind doors round it. The goal is in one of them.
fn side_rooms(keys: impl Fn(&[usize]) -> Vec<usize>) -> String {
    let mut rooms: Vec<usize> = (1..10).map(|row| row * 10).chain((0..10).map(|row| row * 10 + 9)).collect();
    rooms.push(1 + 90);
    let mut passages: Vec<_> = (0..100).filter(|i| i % 10 < 9 && ![90, 91].contains(i)).map(|i| (i, i + 1)).collect();
    passages.extend((0..9).map(|row| (row * 10 + 4, row * 10 + 14)).chain([(80, 90), (81, 91)]));
    let oriented = passages.into_iter().map(|(a, b)| if rooms.contains(&a) && b != 90 { (b, a) } else { (a, b) });
    let passages: Vec<_> = oriented.map(|(a, b)| (a, b, rooms.contains(&b))).collect();
    assert_eq!(passages.iter().filter(|passage| passage.2).count(), 20);
    grid(&passages, &keys(&rooms), 99)
}

#[test]
fn twenty_side_doors_in_any_order_take_a_handful_of_states() {
    let all_at_the_start = side_rooms(|_| vec![0; 20]);
    let one_behind_each = side_rooms(|rooms| rooms.iter().map(|&room| if room == 99 { 0 } else { room }).collect());
    let two_behind_half = side_rooms(|rooms| [vec![0; 10], rooms[..10].to_vec()].concat());
    for text in [all_at_the_start, one_behind_each, two_behind_half] {
        let report = check(&text);
        assert_eq!((report.winnable(), report.problems(), report.assumed()), (Some(true), &[][..], &[][..]));
        assert!(report.states() <= 10, "{} states", report.states());
        assert_eq!(report.route().iter().filter(|step| step.words().starts_with("open")).count(), 1);
    }
}

#[test]
fn a_dead_end_that_takes_nineteen_wrong_doors_is_found() {
    let report = check(&side_rooms(|_| [vec![0; 19], vec![99]].concat()));
    let steps = dead_end(&report).unwrap().steps();
    assert_eq!(steps.iter().filter(|step| step.words().starts_with("open")).count(), 19);
    assert!(report.states() <= 500, "{} states", report.states());
}

/// A random maze of 100 screens with 20 doors, 20 keys, and so many passages more than a tree has.
pub fn maze(seed: u64, loops: usize) -> String {
    let (mut roll, mut joined, mut passages) = (dice(seed), vec![0], Vec::new());
    let mut spare = loops;
    while joined.len() < 100 || spare > 0 {
        let from = joined[roll(joined.len())];
        let ways = [(from % 10 < 9, 1), (from % 10 > 0, -1), (from < 90, 10), (from >= 10, -10)];
        let (true, step) = ways[roll(4)] else { continue };
        let to = (from as i32 + step) as usize;
        if !joined.contains(&to) {
            joined.push(to);
            passages.push((from, to, false));
        } else if joined.len() == 100
            && !passages.contains(&(from, to, false))
            && !passages.contains(&(to, from, false))
        {
            passages.push((from, to, false));
            spare -= 1;
        }
    }
    let mut doors = BTreeSet::new();
    while doors.len() < 20 {
        doors.insert(roll(passages.len()));
    }
    doors.iter().for_each(|&door| passages[door].2 = true);
    // Each key lies on a screen that was joined before its door was, so that the maze can be won.
    let keys: Vec<usize> = doors.iter().map(|&door| joined[roll(door.min(99) + 1)]).collect();
    grid(&passages, &keys, joined[99])
}

#[test]
fn mazes_of_a_hundred_screens_with_twenty_keys_and_up_to_thirty_loops_take_few_states() {
    let mut dead_ends = 0;
    // Of the first eighty, the one with seed 48 takes the search to its limit.
    for seed in 0..MAZES {
        let report = check(&maze(seed, [0, 3, 6, 10, 30][seed as usize % 5]));
        assert!(report.states() <= 1000 && report.assumed().is_empty(), "seed {seed}: {} states", report.states());
        assert_eq!(report.winnable(), Some(true), "seed {seed}");
        dead_ends += u64::from(dead_end(&report).is_some());
    }
    assert!((1..MAZES).contains(&dead_ends), "{dead_ends} dead ends");
}

#[test]
fn five_hundred_doors_in_a_row_take_no_more_states_than_ten() {
    let states = |doors: usize| {
        let pairs = (0..doors).flat_map(|i| [format!("key {} 0", 2 * i + 1), format!("door {} 0", 2 * i + 2)]);
        let placed = Vec::from_iter(pairs.chain([format!("goal {} 0", 2 * doors + 1)]));
        let report = check(&world(&[("a", &format!("@{}", ".".repeat(2 * doors + 1)), &things(&placed))]));
        assert_eq!((report.winnable(), report.assumed(), report.route().len()), (Some(true), &[][..], 2 * doors + 1));
        report.states()
    };
    assert_eq!(states(500), states(10));
}

#[test]
fn side_quests_cost_the_search_for_a_dead_end_nothing() {
    // Each switch opens a closet of its own, and the coins buy nothing that a winner needs.
    let closets = (0..16).flat_map(|i| {
        let column = 2 * i + 1;
        [format!("switch {} 0 sets = 'f{i}'", column), format!("door {column} 2 when = 'f{i}'")]
    });
    let shops = (1..4).map(|price| format!("shop {} 0 price = {price}", 2 * price));
    let rest = ["coin 0 0 count = 500", "key 8 0", "door 32 1", "goal 33 1"].map(String::from);
    let placed: Vec<String> = closets.chain(shops).chain(rest).collect();
    let [hall, walls] = [".".repeat(32), "#.".repeat(16)];
    let map = format!("{hall}##/@{hall}./{walls}##/{walls}##");
    let report = check(&world(&[("a", &map, &things(&placed))]));
    assert_eq!((report.winnable(), report.problems(), report.assumed()), (Some(true), &[][..], &[][..]));
    assert!(report.states() <= 10, "{} states", report.states());
}

#[test]
fn a_search_that_reaches_its_limit_claims_nothing() {
    // No setting of these switches opens both of the last two doors, but only trying them all shows that.
    let switches = (0..20).map(|i| format!("switch {i} 0 sets = 'f{i}'"));
    let all: Vec<String> = (0..20).map(|i| format!("f{i}")).collect();
    let doors = [format!("door 21 1 when = '{}'", all.join(", ")), "door 23 1 when = 'not f0'".to_owned()];
    let placed: Vec<String> = switches.chain(doors).chain(["goal 24 1".to_owned()]).collect();
    let map = format!("{}#####/@{}", ".".repeat(20), ".".repeat(24));
    let report = check(&room(&map, &placed.iter().map(String::as_str).collect::<Vec<_>>()));
    assert_eq!((report.winnable(), report.has_errors()), (None, false));
    assert!(report.problems()[0].message().contains("gave up at its limit, which is 50000 states"), "{report}");
}

#[test]
fn a_screen_of_a_million_tiles_takes_one_state_a_question() {
    let row = |y: usize| match y % 4 {
        0 | 2 => ".".repeat(1000),
        1 => format!("{}.", "#".repeat(999)),
        _ => format!(".{}", "#".repeat(999)),
    };
    let map = (0..1000).map(row).collect::<Vec<_>>().join("/").replacen('.', "@", 1);
    let report = check(&room(&map, &["key 500 0", "door 500 500", "goal 500 998"]));
    assert_eq!((report.winnable(), report.route().len(), report.states()), (Some(true), 3, 3), "{report}");
}
