"""Replays, loading and errors."""

import gzip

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


@only_default
def test_a_bar_shows_while_the_game_loads(game: Game, tab: Tab) -> None:
    waiting: list[Route] = []
    tab.page.route("**/*.wasm*", lambda route: waiting.append(route))
    tab.page.goto(game.url)
    tab.until("the game is asked for", lambda: waiting)
    bar = "[document.querySelector('progress').value, document.querySelector('progress').max]"
    size = (game.site / "game_bg.wasm").stat().st_size
    assert tab.page.is_visible("progress") and tab.page.evaluate(bar) == [0, size]
    tab.picture("loading")
    waiting[0].continue_()
    assert tab.loaded() == ("playing", "")
    assert not tab.page.is_visible("progress") and tab.page.evaluate(bar) == [size, size]


@only_default
def test_a_page_opened_from_disk_says_how_to_serve_it(game: Game, tab: Tab) -> None:
    tab.page.goto((game.site / "index.html").as_uri())
    assert "http.server" in tab.loaded()[1]
