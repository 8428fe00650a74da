//! The index agrees with the game's own parsers, and knows the bytes of each name.

use super::super::super::uses::{Place, Role};
use super::*;
use crate::content::{Named, Syntax};
use crate::kit::SceneScript;
use std::collections::BTreeSet;

/// The worlds of our games, of the samples and of the manual.
fn worlds() -> Vec<(PathBuf, String)> {
    let inside = |folder: &Path| Vec::from_iter(folder.read_dir().into_iter().flatten().map(|it| it.unwrap().path()));
    let folders =
        [inside(Path::new("games")).iter().map(|it| it.join("assets")).collect(), inside(Path::new("tests/samples"))];
    let files = folders.concat().into_iter().map(|folder| folder.join("world.toml")).filter(|file| file.exists());
    let mut all = Vec::from_iter(files.map(|file| (file.clone(), fs::read_to_string(file).unwrap())));
    for page in inside(Path::new("docs")).into_iter().filter(|it| it.extension().is_some_and(|end| end == "md")) {
        let text = fs::read_to_string(&page).unwrap().replace("\r\n", "\n");
        let blocks = text.split("```toml\n").skip(1).filter_map(|rest| rest.split("```").next());
        all.extend(
            blocks
                .filter(|it| it.contains("format = 1") && it.contains("[screens."))
                .map(|it| (page.clone(), it.to_owned())),
        );
    }
    all
}

#[test]
fn the_index_has_each_name_that_the_checker_finds_written_and_each_flag_that_it_knows() {
    let mut compared = 0;
    for (path, text) in worlds() {
        let mut game = Game::new();
        let reading = game.read_world(Path::new("test.toml"), Some(&text));
        let Some(plan) = reading.plan.as_ref().filter(|_| !reading.imported && !text.contains("\nimport")) else {
            continue;
        };
        game.preview_world(plan);
        let (world, source) = (game.world(), source(&text));
        let (index, mut flags) = (Index::of(world, &source), BTreeSet::new());
        for (mention, is_written) in crate::checker::all_mentions(world, &reading, plan) {
            let (kind, name) = world.catalog.meaning(mention.kind.into(), &mention.name);
            flags.extend((kind == Named::Flag).then(|| name.to_owned()));
            let kinds =
                Kind::ALL.into_iter().filter(|it| [format!("{kind:?}"), "Tag".into()].contains(&format!("{it:?}")));
            let key = crate::base::loose_name(&mention.key);
            let mut uses = kinds.flat_map(|kind| index.uses(kind, name));
            let is_found = uses.any(|it| it.path.iter().any(|part| crate::base::loose_name(part) == key));
            // The checker counts the defaults of an attack as written, where the list of attacks is.
            let is_a_default_within = ["attacks", "phases"].contains(&&*key) && !text.contains(&format!("{name:?}"));
            assert!(is_found || !is_written || is_a_default_within, "{path:?}: {mention:?}");
            compared += usize::from(is_found);
        }
        assert_eq!(BTreeSet::from_iter(index.names(Kind::Flag)), flags, "{path:?}");
        for it in
            Kind::ALL.into_iter().flat_map(|kind| index.all(kind)).filter(|it| matches!(it.place, Place::Text(..)))
        {
            let written = source.text()[it.span(&source).unwrap()].to_lowercase();
            assert_eq!(written, crate::formats::toml::spell::escaped(&it.name.to_lowercase()), "{path:?}");
        }
    }
    assert!(compared > 500, "{compared}");
}

#[test]
fn the_names_of_any_line_of_a_script_are_those_that_the_game_reads_there() {
    let verbs =
        "say ask walk face set clear give take spawn sound music camera weather teleport remove animate if SET wait #";
    let words = "a b c 1 2 2.5 , | | -> -> if not has or ( ) north none player hold cleared !a Old";
    let [verbs, words] = [verbs, words].map(|all| Vec::from_iter(all.split(' ')));
    let (random, mut read) = (crate::base::Random::new(18), 0);
    let pick = |all: &[&'static str]| all[random.range(0..=all.len() as u32 - 1) as usize];
    for _ in 0..30_000 {
        let (verb, count) = (pick(&verbs), random.range(1..=7));
        let line = format!("{verb} {}", Vec::from_iter((0..count).map(|_| pick(&words))).join(" "));
        let text = if verb == "if" { format!("if a\nelse {line}\nend\n{line}\nend") } else { line };
        let Ok(script) = text.parse::<SceneScript>() else { continue };
        let theirs = script.names("").mentions.into_iter().filter(|it| !it.name.is_empty());
        let theirs = Vec::from_iter(theirs.map(|it| (Named::from(it.kind), it.name.replace([' ', ','], ""))));
        let ours =
            Syntax::Script.names_in(&text).into_iter().map(|(kind, _, at)| (kind, text[at].replace([' ', ','], "")));
        assert_eq!(Vec::from_iter(ours), theirs, "{text}");
        read += usize::from(!theirs.is_empty());
    }
    assert!(read > 2000, "{read}");
}

#[test]
fn a_thing_sets_the_flag_of_its_type_unless_it_has_its_own() {
    let things = "{ type = 'switch', at = [1, 0] }, { type = 'Boss', at = [2, 0] }, { type = 'boss', at = [3, 0], sets = 'own' }";
    let mut bench = Bench::of("types.big = { like = 'slime', sets = 'won' }\ntypes.boss.like = 'big'", things);
    let index = bench.index();
    let setters = index.all(Kind::Flag).iter().filter(|it| it.role == Role::Provides);
    let said = setters.map(|it| (it.name.as_str(), it.describe(bench.document.source())));
    assert_eq!(
        Vec::from_iter(said.map(|(flag, (who, how))| format!("{flag}: {who}; {how}"))),
        [
            "won: Type big; sets",
            "switch: Switch at 1, 0 in hall; sets, by default",
            "won: Boss at 2, 0 in hall; sets, from its type",
            "own: Boss at 3, 0 in hall; sets",
        ]
    );
}

#[test]
fn a_deleted_type_can_take_its_placed_things_with_it() {
    let things = "{ type = 'gob', at = [1, 0] }, { type = 'key', at = [2, 0] }, { type = 'Gob', at = [3, 0] }";
    let mut bench = Bench::of("[types.gob]\nlike = 'slime'\ndrop = 'gob'", things);
    let delete = |target: Target, files: &mut Files| {
        assert_eq!(target.users().len(), 2);
        target.delete(true, files)
    };
    bench.change(Kind::Type, "gob", delete).unwrap();
    assert_eq!(
        bench.text(),
        "format = 1\n[screens.hall]\nmap = \"@.......\"\nentities = [{ type = 'key', at = [2, 0] }]\n"
    );
}
