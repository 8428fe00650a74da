"""Slots in a page: taps, files, and storage that is refused or was written by an earlier release."""

import json
from pathlib import Path

import pytest

from playing import Game, Tab, share_alike

SAMPLE = Path(__file__).parents[2] / "tests/samples/browser_1.json"
REFUSE = "Storage.prototype.setItem = () => { throw new DOMException('', 'SecurityError'); }"


def keys(tab: Tab, names: str) -> None:
    for name in names.split():
        tab.hold({"Down": "ArrowDown", "Up": "ArrowUp"}.get(name, name))


def test_a_tap_chooses_the_entry_under_it(tab: Tab) -> None:
    tab.begin()
    keys(tab, "Escape")
    tab.page.touchscreen.tap(560, 150)
    tab.frames(5)
    assert tab.stored("slot-1.save") == b""
    # The first is on the canvas, and the second where the stick now is.
    for x in [300, 275]:
        assert tab.state(lambda x=x: tab.page.touchscreen.tap(x, 152))["tick"] > 0


def test_a_slot_is_exported_to_a_file_and_imported_into_another(game: Game, tab: Tab) -> None:
    tab.begin()
    saved = tab.state()
    keys(tab, "Escape Down Down Enter Enter Up Up Up")
    with tab.page.expect_download() as download:
        keys(tab, "Enter")
    download.value.save_as(game.site / "exported.save")
    assert download.value.suggested_filename.endswith("-slot-1.save")
    assert game.sim("--load", "exported.save", "--ticks", "0") == saved
    with tab.page.expect_file_chooser() as chooser:
        keys(tab, "Down Enter Up Up Enter")
    chooser.value.set_files(game.site / "exported.save")
    tab.until("it is in slot 2", lambda: tab.stored("slot-2.save") == tab.stored("slot-1.save"))
    tab.picture("imported")


def test_refused_storage_is_told_at_once_and_the_game_can_be_exported(game: Game, tab: Tab) -> None:
    tab.page.add_init_script(REFUSE)
    tab.begin()
    assert any("saves and settings cannot be kept" in line for line in tab.complaints())
    playing = tab.picture("storage-refused")
    keys(tab, "F5")
    assert share_alike(tab.picture("not-saved"), playing) < 0.5
    with tab.page.expect_download() as download:
        keys(tab, "Enter")
    download.value.save_as(game.site / "exported.save")
    assert game.sim("--load", "exported.save", "--ticks", "0")["tick"] > 0


@pytest.mark.parametrize("game", ["dungeon"], indirect=True)
def test_the_frozen_storage_is_played_on(tab: Tab) -> None:
    tab.open()
    tab.page.evaluate("(items) => Object.assign(localStorage, items)", json.loads(SAMPLE.read_text()))
    tab.open()
    keys(tab, "Down")
    tab.picture("continue")
    # Its settings have Space for Interact.
    keys(tab, "Space")
    assert tab.state()["screen"] == "great_hall"
    assert tab.complaints() == []
