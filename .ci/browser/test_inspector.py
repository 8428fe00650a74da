"""The inspector, in a page."""

import pytest

from playing import Game, Tab


@pytest.mark.parametrize("game", ["adventure"], indirect=True)
def test_the_address_turns_on_the_inspector_which_drags_and_takes_typing_and_taps(game: Game, tab: Tab) -> None:
    assert tab.open("?seed=1&debug-tools") == ("playing", "")
    tab.hold("F7")
    tab.hold("F2")
    # The game is in the middle of the 352 pixels that the panel leaves.
    tab.page.mouse.move(176, 162)
    tab.page.mouse.down()
    tab.frames(3)
    tab.page.mouse.move(264, 162, steps=4)
    tab.frames(3)
    tab.page.mouse.up()
    # The second line of the page is the health, with its buttons at the right.
    tab.page.mouse.click(470, 72)
    tab.frames(3)
    tab.page.keyboard.type("41")
    tab.hold("Enter")
    tab.page.touchscreen.tap(566, 72)
    tab.frames(3)
    tab.picture("inspector")
    state = tab.state()
    assert (state["health"], round(state["position"][0])) == (42, 288)
    assert tab.complaints() == []
