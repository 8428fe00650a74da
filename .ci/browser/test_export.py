"""A world with its own art, bundled with no cargo and played from `--serve`. Its desktop bundle is the judge."""

import shutil
import subprocess
import zipfile
from collections.abc import Iterator
from pathlib import Path

import pytest
from PIL import Image

from playing import Game, Tab

WORLD = """format = 1
[game]
title = "Bat <Cave>"
id = "bats"
[player]
sprite = "ghost"
[rules]
spawning = false
[tilesets]
own = "../art/tiles.png"
[tiles]
a = { tileset = "own", tile = 0 }
[screens.cave]
map = '''
############
#aaaaaaaaaa#
#a@aaaaaaaa#
#aaaaaaaaaa#
############
'''
"""
FLOOR, GHOST = (20, 90, 160), (255, 0, 200)
SAMPLE = Path(__file__).parents[2] / "tests/samples/pack_1/game.zip"


@pytest.fixture
def game(request: pytest.FixtureRequest, tmp_path: Path) -> Iterator[Game]:
    """The world's two bundles. Its sources are gone."""
    bundles: Path = request.config.getoption("bundles")
    tools, work, out = tmp_path / "tools", tmp_path / "work", tmp_path / "out"
    shutil.copytree(bundles / "web-player", tools / "web-player")
    program = shutil.copy(request.config.getoption("native") / "adventure", tools)
    for name, color in [("art/tiles.png", FLOOR), ("game/assets/sprites/ghost.png", GHOST)]:
        (work / name).parent.mkdir(parents=True)
        Image.new("RGB", (16, 16), color).save(work / name)
    (work / "game/world.toml").write_text(WORLD)

    command = [program, "bundle", work / "game/world.toml", "--out", out]
    subprocess.run(command, env={"PATH": ""}, check=True)
    command += ["--web", "--serve"]
    with subprocess.Popen(command, env={"PATH": ""}, stdout=subprocess.PIPE, text=True) as server:
        try:
            site, _, url = (server.stdout.readline().strip() for _ in range(3))
            shutil.rmtree(work)
            (bundles / "world").mkdir(exist_ok=True)
            yield Game(out / "bats", bundles / "world", Path(site), url)
        finally:
            server.kill()


def colors(picture: Image.Image) -> set[tuple[int, int, int]]:
    return {color for _, color in picture.getcolors(1 << 24)}


def test_a_world_plays_with_its_own_art_title_and_saves(game: Game, tab: Tab) -> None:
    tab.begin()
    assert tab.page.title() == "Bat <Cave>"
    assert {FLOOR, GHOST} <= colors(tab.picture("start"))
    before = tab.state()["position"]
    tab.hold("ArrowRight", 20)
    assert tab.state()["position"][0] > before[0]
    assert "adventure/bats/slot-1.save" in tab.page.evaluate("Object.keys(localStorage)")
    assert tab.complaints() == []


def test_a_replay_of_the_desktop_bundle_verifies_in_the_page(game: Game, tab: Tab) -> None:
    (game.site / "walk.txt").write_text("1 interact\n200 right\n100 down")
    native = game.sim("--input", "walk.txt", "--record", "run.replay")
    state, message = tab.open("?verify=run.replay")
    assert state == "verified" and message.endswith(f"(hash {native['hash']})"), message


def test_the_frozen_pack_plays_and_a_damaged_or_cut_one_is_named(game: Game, tab: Tab) -> None:
    pack, page = game.site / "game.zip", game.site / "index.html"
    frozen = SAMPLE.read_bytes()
    page.write_text(page.read_text().replace(f'pack-size="{pack.stat().st_size}"', f'pack-size="{len(frozen)}"'))
    pack.write_bytes(frozen)
    assert tab.open() == ("playing", "") and tab.page.title() == "Bat Cave"
    tab.until("the ghost shows", lambda: GHOST in colors(tab.picture("frozen")))

    with zipfile.ZipFile(SAMPLE) as archive:
        ghost = archive.read("assets/sprites/ghost.png")
    for broken, words in [
        (frozen.replace(ghost, ghost[::-1]), "ghost.png: this is damaged"),
        (frozen[:-1], "its files are incomplete"),
    ]:
        pack.write_bytes(broken)
        state, message = tab.open()
        assert state == "failed" and words in message, message
