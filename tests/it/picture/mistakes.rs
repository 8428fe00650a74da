use super::*;

/// What is said of a world whose fourth line is `line`, under `table`.
fn problems(table: &str, line: &str) -> String {
    let (folder, game) = (Folder::new(), Game::new());
    let rest = if table == "screens.a" { "map = '@.'" } else { "[screens.a]\nmap = '@.'" };
    let path = folder.0.join("world.toml");
    std::fs::write(&path, format!("{TOP}[{table}]\n{line}\n{rest}")).unwrap();
    let report = game.check_world(&path);
    report.problems().iter().map(ToString::to_string).find(|it| it.contains("world.toml:4:")).unwrap_or_default()
}

#[test]
fn each_mistake_is_named_with_its_line() {
    let scene = |script: &str| format!("entities = [{{ type = 'scene', at = [1, 0], script = '{script}' }}]");
    let cases = [
        ("tiles", "x = { tile = 0, terrain = 'blob74' }", "did you mean \"blob47\"?"),
        ("tiles", "x = { tile = [22, 0], terrain = 'blob47' }", "11 x 5 tiles from column 22 and row 0 do not fit"),
        ("tiles", "x = { terrain = 'a2' }", "needs either tile"),
        ("tiles", "x = { tile = 0, terrain = 'a2', inner = 3 }", "only for terrain = \"3x3\""),
        ("tiles", "x = { frames = [0, 28], terrain = '3x3', inner = 3 }", "would leave the tileset"),
        ("tiles", "x = { tile = 0, terrain = 'a2', size = [2, 2] }", "cannot have both"),
        ("tiles", "x = { tile = 0, terrain = 'a2', joins = 'X' }", "did you mean \"x\"?"),
        ("tiles", "x = { tile = 0, joins = '#' }", "only for a terrain"),
        ("tiles", "x = { tile = [30, 14], size = [3, 3] }", "do not fit"),
        ("tiles", "x = { tile = 0, size = 3 }", "a width and a height"),
        ("tiles", "x = { tile = 0, size = [0, 100000] }", "from 1 to 64"),
        ("tiles", "x = { tile = 0, footprint = [1.5, 1] }", "whole number"),
        ("tiles", "x = { tile = 0, offset = [nan, 0] }", "from -64 to 64"),
        ("tiles", "x = { tile = 0, variants = [{ tile = 1, weight = -1 }] }", "from 0 to"),
        ("tiles", "x = { tile = 0, variants = [{ tile = 1, wieght = 1 }] }", "did you mean \"weight\"?"),
        ("tiles", "x = { light = { raduis = 4 } }", "did you mean \"radius\"?"),
        ("tiles", "x = { light = true }", "a radius, or a table"),
        ("player", "light = 1e9", "from 0 to 1024"),
        ("items.lamp", "light = { color = 'red' }", "\"red\" is not a colour"),
        ("screens.a", "entities = [{ type = 'light', at = [1, 0], radius = -4 }]", "from 0 to 1024"),
        ("screens.a", "ambient = 0.5", "must be a colour"),
        ("screens.a", "weather = 'rian'", "did you mean \"rain\"?"),
        ("screens.a", "weather = 'hail'", "needs [weathers.hail]"),
        ("screens.a", "transition = 'spin'", "the choices are slide, fade"),
        ("screens.a", "parallax = [{ scroll = 0.5 }]", "needs an image"),
        ("screens.a", "parallax = [{ image = 'sky.png' }]", "\"sky.png\" is missing"),
        ("screens.a", &scene("weather snwo"), "did you mean \"snow\"?"),
        ("screens.a", &scene("zoom 100"), "zoom 0.25..8"),
        ("screens.a", &scene("camera 4"), "camera COLUMN ROW"),
        ("weathers", "ash = { count = 4 }", "it needs a sprite"),
        ("weathers", "ash = { like = 'snow', count = 1000000 }", "2000 or less"),
        ("weathers", "ash = { sprite = 'ashes' }", "ashes"),
    ];
    for (table, line, wanted) in cases {
        let said = problems(table, line);
        assert!(said.contains(wanted), "{line}: {said}");
    }
}
