//! The three queues against a sorted list, and the game on any of them.

use super::probe::*;
use adventure::prelude::*;

/// The plainest queue that can be right, which is also what a user might write.
#[derive(Clone, Default)]
pub(crate) struct SortedList(pub(super) Vec<Ticket>);

impl PriorityQueue for SortedList {
    fn push(&mut self, ticket: Ticket) {
        self.0.insert(self.0.partition_point(|other| other.tick() <= ticket.tick()), ticket);
    }

    fn pop_due(&mut self, now: u64) -> Option<Ticket> {
        (self.0.first()?.tick() <= now).then(|| self.0.remove(0))
    }

    fn clear(&mut self) {
        self.0.clear();
    }
}

/// Puts `game` on one of the four queues.
pub(super) fn set_queue(game: &mut Game, which: usize) {
    match which % 4 {
        0 => game.set_queue(TimingWheel::new()),
        1 => game.set_queue(LinkedListQueue::new()),
        2 => game.set_queue(BinaryHeapQueue::new()),
        _ => game.set_queue(SortedList::default()),
    }
}

fn agrees_with_a_sorted_list(empty: impl PriorityQueue + Clone) {
    const GAPS: [u64; 16] = [0, 0, 1, 1, 1, 2, 3, 30, 255, 256, 1023, 1024, 1025, 2048, 70_000, 1 << 40];
    for seed in 0..60 {
        let (mut queue, mut oracle, mut dice) = (empty.clone(), SortedList::default(), Dice::new(seed));
        let mut now = dice.pick(&[0, 0, 1000, u32::MAX.into(), u64::MAX - 3000]);
        for step in 0..1500 {
            match dice.below(100) {
                0..45 => {
                    let (ahead, behind) = (now.saturating_add(dice.pick(&GAPS)), now.saturating_sub(dice.pick(&GAPS)));
                    let tick = dice.pick(&[ahead, ahead, ahead, ahead, ahead, behind, u64::MAX]);
                    let count = if dice.below(25) == 0 { 100 } else { 1 };
                    let tickets = Vec::from_iter((0..count).map(|_| Ticket::new(tick, dice.below(1000) as u64)));
                    oracle.push_many(&tickets);
                    if count == 1 { queue.push(tickets[0]) } else { queue.push_many(&tickets) }
                }
                45..75 => assert_eq!(queue.pop_due(now), oracle.pop_due(now), "seed {seed}, step {step}"),
                75..88 => {
                    let (most, mut got) = (dice.pick(&[0, 1, 2, 31, 40, usize::MAX]), vec![Ticket::new(7, 7)]);
                    queue.pop_many(now, most, &mut got);
                    assert!(got.remove(0) == Ticket::new(7, 7) && got.len() <= most);
                    got.iter().for_each(|&ticket| assert_eq!(Some(ticket), oracle.pop_due(now), "seed {seed}"));
                    assert!(most == 0 || !got.is_empty() || oracle.pop_due(now).is_none(), "seed {seed}");
                }
                88..98 => now = now.saturating_add(dice.pick(&GAPS[..if seed % 2 == 0 { 8 } else { 16 }])),
                98 => queue = queue.clone(),
                _ if dice.below(4) == 0 => {
                    queue.clear();
                    oracle.clear();
                    now = dice.pick(&[0, now / 2]);
                }
                _ => {}
            }
        }
        assert_eq!(Vec::from_iter(std::iter::from_fn(|| queue.pop_due(u64::MAX))), oracle.0, "seed {seed}");
    }
}

#[test]
fn the_linked_list_agrees_with_a_sorted_list() {
    agrees_with_a_sorted_list(LinkedListQueue::new());
}

#[test]
fn the_binary_heap_agrees_with_a_sorted_list() {
    agrees_with_a_sorted_list(BinaryHeapQueue::new());
}

#[test]
fn the_timing_wheel_agrees_with_a_sorted_list() {
    agrees_with_a_sorted_list(TimingWheel::new());
}

#[test]
fn a_long_queue_is_cloned_printed_cleared_and_dropped_on_a_small_stack() {
    fn try_out(mut queue: impl PriorityQueue + Clone + std::fmt::Debug) {
        let tickets = || (0..100_000).map(|id| Ticket::new(id / 1000, id));
        tickets().for_each(|ticket| queue.push(ticket));
        let (mut clone, dropped) = (queue.clone(), queue.clone());
        assert!(!format!("{dropped:?}").is_empty());
        queue.clear();
        assert_eq!(queue.pop_due(u64::MAX), None);
        assert!(std::iter::from_fn(|| clone.pop_due(100)).eq(tickets()));
    }

    let all = || {
        try_out(LinkedListQueue::new());
        try_out(BinaryHeapQueue::new());
        try_out(TimingWheel::new());
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(all).unwrap().join().unwrap();
}

#[test]
fn any_queue_and_a_switch_at_any_time_give_the_same_game() {
    let napper = Probe::entity().updating(|cx| {
        let other = cx.pick(&cx.bodies()).unwrap().id();
        cx.wake(other, Wake::After(cx.random(0..=20).into()));
        Wake::After(*cx.pick(&[1, 2, 3, 50, 1024, 1100]).unwrap())
    });
    let play = |first: usize, switch_every: u64| {
        let (mut game, mut dice) = (Game::new().with_seed(9), Dice::new(9));
        set_queue(&mut game, first);
        (0..30).for_each(|_| _ = game.context().spawn(napper.clone(), Vec2::splat(20.0)));
        Vec::from_iter((1..2500).map(|tick| {
            if tick % switch_every == 0 {
                set_queue(&mut game, (tick / switch_every) as usize);
            }
            game.tick(&Input::new().with_movement(dice.direction()).with_button(Button::Attack));
            game.state_hash()
        }))
    };
    let expected = play(0, u64::MAX);
    for (first, switch_every) in [(1, u64::MAX), (2, u64::MAX), (3, u64::MAX), (0, 1), (1, 97)] {
        assert!(play(first, switch_every) == expected, "queue {first}, switched every {switch_every}");
    }
}

#[test]
fn the_queue_that_is_set_is_the_one_that_drives_the_updates() {
    /// Gives every ticket back ten ticks late.
    #[derive(Clone)]
    struct Late(SortedList);

    impl PriorityQueue for Late {
        fn push(&mut self, ticket: Ticket) {
            self.0.push(ticket);
        }

        fn pop_due(&mut self, now: u64) -> Option<Ticket> {
            self.0.pop_due(now.checked_sub(10)?)
        }

        fn clear(&mut self) {
            self.0.clear();
        }
    }

    let mut game = quiet();
    let id = game.context().spawn(Probe::entity().updating(|_| Wake::NextTick), FAR);
    game.set_queue(Late(SortedList::default()));
    wait(&mut game, 30);
    assert_eq!(ticks_of(&game, id, "update"), [11, 22]);
}
