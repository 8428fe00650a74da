"""Replays, loading and errors."""

import gzip
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import Route

from playing import Game, Tab

only_default = pytest.mark.parametrize("game", ["adventure"], indirect=True)


@only_default
def test_the_default_game_is_under_2_mb_gzipped(game: Game) -> None:
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in game.site.iterdir()) < 2_000_000


@pytest.mark.parametrize("seed", ["1", "18446744073709551615"])
def test_a_native_replay_verifies_with_the_same_hashes(game: Game, tab: Tab, seed: str) -> None:
    native = game.sim("--seed", seed, "--input", "auto", "--ticks", "6000", "--record", "run.replay")
    assert native["tick"] > 600
    state, message = tab.open("?verify=run.replay")
    assert state == "verified" and message.endswith(f"ticks match the recording (hash {native['hash']})"), message


@only_default
def test_what_is_wrong_is_shown_on_the_page_as_text(game: Game, tab: Tab) -> None:
    game.sim("--ticks", "1", "--save", "a.save")
    for query, words in [
        ("?verify=a.save", "a.save: this is a save and not a replay"),
        ("?replay=gone.replay", "gone.replay could not be downloaded (status 404)"),
        ("?seed=<b>x</b>", 'the seed is "<b>x</b>"'),
    ]:
        state, message = tab.open(query)
        assert state == "failed" and words in message
    tab.picture("error")


@only_default
def test_a_panic_is_shown_on_the_page(tab: Tab) -> None:
    # The crate that reads the clock panics if there is none.
    tab.page.add_init_script("Object.defineProperty(window, 'performance', { value: undefined })")
    state, message = tab.open()
    tab.picture("panic")
    assert state == "failed" and "panicked at" in message


@pytest.mark.parametrize("game", ["dungeon"], indirect=True)
def test_a_world_that_does_not_load_is_named_on_the_page(game: Game, tab: Tab) -> None:
    code = game.site / "game_bg.wasm"
    code.write_bytes(code.read_bytes().replace(b"[screens.", b"]screens."))
    state, message = tab.open()
    tab.picture("broken-world")
    assert state == "failed" and "world.toml:" in message, message


@only_default
def test_a_missing_tool_gets_the_command_that_installs_it(game: Game, tmp_path: Path) -> None:
    tools = tmp_path / "tools"
    tools.mkdir()
    for name in ["cargo", "rustc"]:
        (tools / name).symlink_to(str(shutil.which(name)))
    command: list[str | Path] = ["env", f"PATH={tools}", game.program, "bundle", "--web", "--out", tmp_path / "out"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 1 and "cargo install wasm-bindgen-cli --version 0." in result.stderr, result.stderr


def test_the_title_and_a_bar_show_while_the_game_loads(game: Game, tab: Tab) -> None:
    waiting: list[Route] = []
    tab.page.route("**/*.wasm*", lambda route: waiting.append(route))
    tab.page.goto(game.url)
    tab.until("the game is asked for", lambda: waiting)
    bar = "[document.querySelector('progress').value, document.querySelector('progress').max]"
    size = (game.site / "game_bg.wasm").stat().st_size
    assert tab.page.is_visible("progress") and tab.page.evaluate(bar) == [0, size]
    tab.picture("loading")
    title = tab.page.title()
    assert tab.page.inner_text("h1") == title
    waiting[0].continue_()
    assert tab.loaded() == ("playing", "")
    assert tab.page.title() == title, "the game calls itself something else"
    assert not tab.page.is_visible("progress") and tab.page.evaluate(bar) == [size, size]


@only_default
def test_a_page_opened_from_disk_says_how_to_serve_it(game: Game, tab: Tab) -> None:
    tab.page.goto((game.site / "index.html").as_uri())
    assert "http.server" in tab.loaded()[1]
