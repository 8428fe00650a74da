//! Seeded worlds from the whole kit: a corridor with rooms, alcoves and ledges, barred by puzzles that may not work out.

use adventure::Game;

/// Numbers and choices, from a seed.
struct Dice(Game);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.context().random(0..=bound as u32 - 1) as usize
    }

    fn pick(&mut self, choices: &[&str]) -> String {
        choices[self.below(choices.len())].to_owned()
    }
}

/// The row of the corridor.
const HALL: usize = 3;

/// One screen in the making.
struct Screen {
    rows: Vec<Vec<u8>>,
    taken: Vec<(usize, usize)>,
    things: Vec<String>,
}

impl Screen {
    fn new(dice: &mut Dice) -> Screen {
        let width = 11 + dice.below(8);
        let mut rows = vec![vec![b'#'; width]; 7];
        rows[HALL][1..width - 1].fill(b'.');
        let mut column = 1;
        while column < width - 2 {
            let (kind, length) = (dice.below(7), 1 + dice.below(4));
            let end = (column + length).min(width - 1);
            match kind {
                0 | 1 => rows[HALL..HALL + 3].iter_mut().for_each(|row| row[column..end].fill(b'.')),
                2 => rows[HALL + 1][column] = b'.',
                3 => (rows[HALL - 1][column], rows[HALL - 2][column]) = (b'~', b'.'),
                4 => (rows[HALL - 1][column], rows[HALL - 2][column], rows[0][column]) = (b'~', b'~', b'.'),
                _ => {}
            }
            column += if kind <= 1 { length + 1 } else { 1 };
        }
        Screen { rows, taken: vec![(1, HALL), (width - 1, HALL), (0, HALL)], things: Vec::new() }
    }

    /// Puts `thing` on a free tile that `suits` it, if there is one.
    fn put(&mut self, dice: &mut Dice, thing: &str, suits: impl Fn(&Screen, usize, usize) -> bool) -> Option<usize> {
        let all = (0..7).flat_map(|y| (0..self.rows[0].len()).map(move |x| (x, y)));
        let free = Vec::from_iter(
            all.filter(|&(x, y)| self.rows[y][x] == b'.' && !self.taken.contains(&(x, y)) && suits(self, x, y)),
        );
        let (x, y) = *free.get(dice.below(free.len().max(1)))?;
        let (kind, keys) =
            thing.split_once(' ').map_or((thing, String::new()), |(kind, keys)| (kind, format!(", {keys}")));
        self.taken.push((x, y));
        self.things.push(format!("{{ type = '{kind}', at = [{x}, {y}]{keys} }}"));
        Some(x)
    }
}

/// Something that bars a corridor, and what it takes to get by.
fn puzzle(dice: &mut Dice, flag: &str) -> (String, Vec<String>) {
    let on_flag = [
        "door when = 'F'",
        "door when = 'F'",
        "door when = 'F', stays_open = true",
        "door when = 'not F'",
        "door when = 'F', trap = true",
        "pit bridged_when = 'F'",
        "person leaves_when = 'F'",
        "spikes damage = 200, down = 0, when = 'not F'",
        "teleporter when = 'not F', to_at = [1, 3]",
    ];
    let setters: [&[&str]; 24] = [
        &["switch sets = 'F'"],
        &["switch sets = 'F', tool = 'sword'"],
        &["switch sets = 'F', tool = 'arrow'", "bow"],
        &["switch sets = 'F', tool = 'ranged'", "boomerang"],
        &["switch sets = 'F', tool = 'bomb', once = true", "bomb count = 1"],
        &["switch sets = 'F', ticks = 25"],
        &["switch sets = 'F', ticks = 300"],
        &["plate sets = 'F'"],
        &["plate sets = 'F'", "block"],
        &["plate sets = 'F', heavy = true", "block"],
        &["plate sets = 'F', once = true"],
        &["chest sets = 'F', locked = true", "key"],
        &["chest sets = 'F', when = 'G'", "switch sets = 'G'"],
        &["pot sets = 'F'"],
        &["pickup sets = 'F'"],
        &["person sets = 'F', wants = 'gem'", "pickup item = 'gem'"],
        &["shop sets = 'F', price = 1", "coin"],
        &["scene script = 'set F'"],
        &["scene within = 1.5, script = ['set F', 'wait 5', 'clear F']"],
        &["scene within = 1, script = 'ask Well? | No | Yes -> F'"],
        &["slime sets = 'F', movement = 'still'"],
        &["slime sets = 'F', movement = 'still', weakness = 'bomb'", "bomb count = 1"],
        &["spawner sets = 'F', total = 1, monster = 'slime'"],
        &["heart_container sets = 'F'"],
    ];
    let others: [(&str, &[&str]); 14] = [
        ("door", &["key"]),
        ("door", &["pot item = 'key'"]),
        ("door", &["key fades = true"]),
        ("door", &["bat drop = 'key'"]),
        ("door", &["scene within = 2, script = 'give key'"]),
        ("boss_door", &["chest item = 'boss_key'"]),
        ("cracked_wall", &["bomb count = 1"]),
        ("cracked_wall", &[]),
        ("block", &[]),
        ("bush", &[]),
        ("door when = 'cleared'", &["slime"]),
        ("door when = 'cleared', trap = true", &["skeleton"]),
        ("aura damage = 200, radius = 10", &["checkpoint"]),
        ("spikes", &["sword"]),
    ];
    let named = |text: &str| text.replace('F', flag).replace('G', &format!("{flag}_too"));
    let (barrier, helps) = match dice.below(5) {
        0..=2 => (on_flag[dice.below(on_flag.len())], setters[dice.below(setters.len())]),
        _ => others[dice.below(others.len())],
    };
    (named(barrier), helps.iter().map(|help| named(help)).collect())
}

/// The file of the world with this seed.
pub fn world(seed: u64) -> String {
    let dice = &mut Dice(Game::new().with_seed(seed));
    let mut screens = Vec::from_iter((0..1 + dice.below(3) / 2).map(|_| Screen::new(dice)));
    for (index, screen) in screens.iter_mut().enumerate() {
        for number in 0..1 + dice.below(3 - index) {
            let (barrier, helps) = puzzle(dice, &format!("f{index}{number}"));
            let is_narrow = |it: &Screen, x: usize, y: usize| {
                y == HALL && x > 3 && x < it.rows[0].len() - 2 && it.rows[HALL + 1][x] == b'#'
            };
            let column = screen.put(dice, &barrier, is_narrow).unwrap_or(99);
            for help in helps {
                // Mostly it lies before its barrier, and what fills its tile lies off the corridor.
                let fills = ["switch", "chest", "person", "shop"].iter().any(|kind| help.starts_with(kind));
                let anywhere = dice.below(6) == 0;
                screen.put(dice, &help, |_, x, y| (anywhere || x < column) && !(fills && y == HALL));
            }
        }
        let extra = dice.pick(&[
            "",
            "",
            "pot",
            "pit",
            "checkpoint",
            "block",
            "sign",
            "bow",
            "scene within = 1, script = 'walk 8 3'",
        ]);
        if !extra.is_empty() {
            screen.put(dice, &extra, |_, _, y| y != HALL || !["pit", "sign"].contains(&&*extra));
        }
    }
    let last = screens.len() - 1;
    screens[0].rows[HALL][1] = b'@';
    screens[last]
        .put(dice, "goal", |it, x, y| (x, y) == (it.rows[0].len() - 2, HALL))
        .or_else(|| screens[last].put(dice, "goal", |_, _, _| true));
    let size = dice.pick(&["16", "16", "16", "16", "16", "8", "24", "32", "40", "64"]);
    let mut text = format!("format = 1\ntile_size = {size}\n[rules]\nspawning = false\n");
    for (index, mut screen) in screens.into_iter().enumerate() {
        let (width, mut edges) = (screen.rows[0].len(), "");
        if last == 1 {
            (screen.rows[HALL][if index == 0 { width - 1 } else { 0 }], edges) =
                (b'.', ["east = 's1'", "west = 's0'"][index]);
        }
        let (map, things) = (String::from_utf8(screen.rows.join(&b'\n')).unwrap(), screen.things.join(",\n  "));
        text += &format!(
            "[screens.s{index}]\nmap = '''\n{map}\n'''\nedges = {{ {edges} }}\nentities = [\n  {things},\n]\n"
        );
    }
    text
}
