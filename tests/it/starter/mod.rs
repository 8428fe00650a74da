//! `new`, its template, the tutorial and the lessons' solutions. Building a project takes too long for here:
//! .ci/classroom and .ci/release-installs do that.

mod manual;
mod new;
mod watch;

/// Compiles a game's main.rs, and runs its tests.rs with its assets in reach.
macro_rules! project {
    ($name:ident, $main:literal, $tests:literal $(, $assets:literal)?) => {
        mod $name {
            include!($main);

            const _: fn() -> Result<ExitCode> = main;

            mod tests {
                fn game() -> Result<Game> {
                    $(drop(Game::new().with_assets(Assets::folder($assets)));)?
                    super::game()
                }

                include!($tests);
            }
        }
    };
}

project!(
    template,
    "../../../templates/game/src/main.rs",
    "../../../templates/game/src/tests.rs",
    "templates/game/assets"
);
project!(tutorial, "../../../docs/tutorial/main.rs", "../../../docs/tutorial/tests.rs", "docs/tutorial/assets");
project!(lesson_1, "../../../solutions/extend/src/main.rs", "../../../templates/lessons/extend/src/tests.rs");
project!(lesson_2, "../../../solutions/queue/src/main.rs", "../../../templates/lessons/queue/src/tests.rs");
project!(
    lesson_3,
    "../../../solutions/screen/src/main.rs",
    "../../../templates/lessons/screen/src/tests.rs",
    "solutions/screen/assets"
);

/// The blocks of `language` in the tutorial, each as its lines.
fn blocks(language: &str) -> Vec<Vec<&'static str>> {
    let fenced = include_str!("../../../docs/tutorial.md").split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)).map(|code| code.lines().skip(1).collect()).collect()
}

fn sorted_lines<'a>(lines: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let mut lines: Vec<&str> = lines.into_iter().collect();
    lines.sort_unstable();
    lines
}

#[test]
fn the_tutorial_shows_the_code_that_is_compiled_and_all_that_the_template_lacks() {
    let (main, tests) =
        (include_str!("../../../docs/tutorial/main.rs"), include_str!("../../../docs/tutorial/tests.rs"));
    let finished: Vec<&str> = main.lines().chain(tests.lines()).collect();
    let shown = blocks("rust");
    for block in &shown {
        assert!(finished.windows(block.len()).any(|lines| lines == block), "{block:#?}");
    }
    let template = include_str!("../../../templates/game/src/main.rs").replace("{{name}}", "crypt");
    for line in &finished {
        assert!(
            template.lines().any(|given| given == *line) || shown.iter().any(|block| block.contains(line)),
            "{line}"
        );
    }
}

#[test]
fn the_tutorials_pieces_of_world_add_up_to_the_finished_one() {
    let finished = include_str!("../../../docs/tutorial/assets/crypt.toml");
    assert_eq!(sorted_lines(blocks("toml").concat()), sorted_lines(finished.lines()));
}
