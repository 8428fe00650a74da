//! The checker's verdict on random scripts, against a search of the real game.

use super::*;
use std::collections::{BTreeSet, VecDeque};

const FLAGS: [&str; 3] = ["a", "b", "c"];
/// The search leaves out games in which the player holds more orbs than this.
const MOST_ORBS: u32 = 7;

struct Dice(u64);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % count
    }

    fn pick(&mut self, all: &[&'static str]) -> &'static str {
        all[self.below(all.len())]
    }

    fn term(&mut self) -> String {
        format!("{}{}", self.pick(&["", "", "not "]), self.pick(&["a", "b", "c", "has orb", "has 2 orb"]))
    }

    fn condition(&mut self) -> String {
        match self.below(4) {
            0 => format!("{} or {}", self.term(), self.term()),
            1 => format!("{}, ({} or {} and {})", self.term(), self.term(), self.term(), self.term()),
            _ => self.term(),
        }
    }

    fn script(&mut self, depth: usize) -> String {
        let step = |dice: &mut Dice| match dice.below(if depth < 2 { 14 } else { 10 }) {
            0..3 => format!("{} {};", dice.pick(&["set", "set", "clear"]), dice.pick(&FLAGS)),
            3..5 => format!("{} orb;", dice.pick(&["give", "give", "take", "take 2"])),
            5..7 => {
                let (first, second) = (dice.pick(&FLAGS), dice.pick(&["", "a", "b"]));
                let when = if dice.below(2) == 0 { format!("if {}", dice.term()) } else { String::new() };
                format!("ask Well? | One -> {first} if {} | Two -> {second} {when};", dice.condition())
            }
            7 => dice.pick(&["remove;", "remove guard;", "remove imp;", "remove post;"]).to_owned(),
            8 => dice.pick(&["teleport yard 1 1;", "teleport here 1 1;", "say Hm.;"]).to_owned(),
            9 => dice.pick(if depth == 2 { &["win;", "lose;"] } else { &["lose;", "heal;", "say Hm.;"] }).to_owned(),
            10..12 => format!("if {};{}end;", dice.condition(), dice.script(depth + 1)),
            _ => format!("if {};{}else;{}end;", dice.condition(), dice.script(depth + 1), dice.script(depth + 1)),
        };
        (0..1 + self.below(2)).map(|_| step(self)).collect()
    }

    /// A corridor to a goal, with things in alcoves along it, and a yard that only a teleport leads to.
    fn world(&mut self) -> String {
        let mut scripts = [(); 6].map(|()| quoted(&self.script(0)));
        scripts.iter_mut().filter(|_| self.below(3) == 0).for_each(|script| *script = "''".to_owned());
        let [ann, post, chest, imp, orb, hermit] = scripts;
        let guard = self.pick(&["type = 'person'", "type = 'light'", "type = 'light'"]);
        let (door, goal) = (self.condition(), self.pick(&["a", "b", "has 2 orb", "cleared", "c, not cleared"]));
        format!(
            "format = 1\nrules = {{ spawning = false }}\n[screens.here]\n\
            map = \"##.#.#.#.#.#####\\n#@..............\\n################\"\nentities = [\
            {{ type = 'person', at = [2, 0], script = {ann} }}, {{ type = 'sign', name = 'post', at = [4, 0], on_use = {post} }},\
            {{ type = 'chest', at = [6, 0], item = 'orb', on_use = {chest} }},\
            {{ type = 'slime', name = 'imp', at = [8, 0], movement = 'still', drop = '', on_defeat = {imp} }},\
            {{ type = 'pickup', at = [10, 0], item = 'orb', on_touch = {orb} }}, {{ {guard}, name = 'guard', at = [12, 1] }},\
            {{ type = 'door', at = [13, 1], when = '{door}' }}, {{ type = 'goal', at = [15, 1], when = '{goal}' }}]\n\
            [screens.yard]\nmap = \"#.#\\n#.#\"\nentities = [{{ type = 'person', at = [1, 0], script = {hermit} }}]"
        )
    }
}

/// Adds to `ends` each way in which what is under way in `game` can end, by each answer to each question.
fn play_out(mut game: Game, ends: &mut Vec<Game>) {
    while game.outcome().is_none() && (game.world().menu_is_open() || Scene::is_playing(game.world())) {
        if game.world().menu_is_open() {
            let is_question = page(&game) == "Well?";
            game.tick(&Input::new().with_button(Button::Pause));
            for answer in (0..2).rev().filter(|_| is_question) {
                let mut other = game.clone();
                other.tick(&Input::new().with_click(answer).with_button(Button::Interact));
                if game.world().menu_is_open() && !other.world().menu_is_open() {
                    play_out(other, ends);
                }
            }
            if is_question && game.world().menu_is_open() {
                return;
            }
        }
        wait(&mut game, 1);
    }
    wait(&mut game, 3);
    ends.push(game);
}

/// Whether any order of deeds and answers wins the real game.
fn can_be_won(text: &str) -> bool {
    let (mut pending, mut known) = (VecDeque::from([load(text)]), BTreeSet::new());
    while let Some(game) = pending.pop_front() {
        let world = game.world();
        let is_home = world.screen().name() == "here";
        let things =
            [world.everywhere::<adventure::kit::Person>(), world.everywhere::<adventure::kit::Sign>(), world.bodies()];
        let things = Vec::from_iter(things.iter().flatten().map(Body::id));
        let chest = world
            .everywhere::<adventure::kit::Chest>()
            .first()
            .map(|it| format!("{:?}", world.behavior::<adventure::kit::Chest>(it.id())));
        if game.outcome() == Some(Outcome::Won) {
            return true;
        } else if game.outcome().is_some()
            || world.count("orb") > MOST_ORBS
            || !known.insert((is_home, set(&game, &FLAGS), world.count("orb"), things, chest))
        {
            continue;
        }
        let mut ends = Vec::new();
        for column in if is_home { &[2, 4, 6, 8, 10, 11][..] } else { &[1] } {
            let mut game = game.clone();
            put(&mut game, *column, u32::from(*column != 10));
            let player = game.world().player().id();
            game.context().set_facing(player, -Vec2::new(0.0, 1.0));
            match column {
                8 => game.world().monsters().iter().for_each(|imp| game.context().hurt(imp.id(), 1000)),
                10 => {}
                11 => walk(&mut game, RIGHT, 50),
                _ => press(&mut game, Button::Interact),
            }
            wait(&mut game, 2);
            if *column == 11 && game.outcome().is_none() {
                continue;
            }
            play_out(game, &mut ends);
        }
        pending.extend(ends);
    }
    false
}

/// `STORY_SEEDS` in the environment asks for more worlds.
#[test]
fn the_checker_agrees_with_the_real_game() {
    let mut counts = [0; 2];
    for seed in 0..std::env::var("STORY_SEEDS").map_or(60, |count| count.parse().unwrap()) {
        let text = Dice(seed).world();
        let (report, is_won) = (Game::new().check_world_text("w.toml", &text), can_be_won(&text));
        assert_eq!(report.winnable(), Some(is_won), "seed {seed}\n{text}\n{report}");
        counts[usize::from(is_won)] += 1;
    }
    assert!(counts.iter().all(|&count| count >= 10), "{counts:?}");
}
