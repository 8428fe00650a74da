"""The picture, the controls, sound and saves."""

import pytest
from PIL import Image

from playing import Game, Tab, share_alike

# Logs the state that the sound begins in, and the first sound that is played and not silent.
LISTEN = """
const start = AudioBufferSourceNode.prototype.start, said = new Set();
const say = (line) => said.has(line) || (said.add(line), console.log(line));
AudioBufferSourceNode.prototype.start = function (...args) {
  say(`sound is ${this.context.state}`);
  if (this.context.state === "running" && this.buffer.getChannelData(0).some((x) => Math.abs(x) > 0.01)) say("heard");
  return start.apply(this, args);
};
"""

# A made-up gamepad of the standard layout.
PAD = """
const buttons = Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 }));
window.pad = { id: "Made up", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
navigator.getGamepads = () => [pad];
"""


def test_the_picture_on_a_hidpi_screen_is_the_native_one_pixel_for_pixel(game: Game, tab: Tab) -> None:
    # A title screen has an entry more in a window, so both go past it.
    (game.site / "start.txt").write_text("1 interact\n59")
    game.sim("--seed", "1", "--input", "start.txt", "--screenshot", "native.png")
    native = Image.open(game.site / "native.png").convert("RGB")
    assert share_alike(native, native.transpose(Image.Transpose.ROTATE_180)) < 0.9, "too plain to tell anything"
    tab.page.set_viewport_size({"width": native.width // 2, "height": native.height // 2})
    assert tab.open() == ("playing", "")
    tab.hold("Enter")
    tab.until("the pictures match, but for what moves", lambda: share_alike(tab.picture("start"), native) > 0.98)
    assert tab.complaints() == []


def test_keys_move_the_player_and_change_the_picture(tab: Tab) -> None:
    tab.begin()
    before = tab.state()
    tab.hold("ArrowRight", 20)
    assert tab.state()["position"][0] > before["position"][0] + 8
    walking = tab.picture("walking")
    tab.hold("Escape")
    assert share_alike(tab.picture("paused"), walking) < 0.5
    assert tab.complaints() == []


def test_losing_the_focus_pauses_and_lets_go_of_the_keys(tab: Tab) -> None:
    tab.begin()
    tab.page.keyboard.down("ArrowRight")
    tab.frames(5)
    walking = tab.picture("focused")
    tab.page.evaluate("document.activeElement.blur()")
    tab.page.keyboard.up("ArrowRight")
    tab.frames(5)
    assert share_alike(tab.picture("unfocused"), walking) < 0.5
    tab.page.focus("#game")
    tab.hold("Escape")
    before = tab.state()
    tab.frames(10)
    after = tab.state()
    assert after["tick"] > before["tick"] and after["position"] == before["position"]


def test_a_gamepad_moves_the_player_and_pauses(tab: Tab) -> None:
    tab.page.add_init_script(PAD)
    tab.begin()
    before = tab.state()
    tab.page.evaluate("pad.axes = [0.7, 0.7, 0, 0]")
    tab.frames(20)
    tab.page.evaluate("pad.axes = [0, 0, 0, 0]")
    after = tab.state()
    assert all(after["position"][axis] > before["position"][axis] + 4 for axis in [0, 1])
    walking = tab.picture("pad")
    tab.page.evaluate("pad.buttons[9] = { pressed: true, touched: true, value: 1 }")
    tab.frames(5)
    assert share_alike(tab.picture("pad-paused"), walking) < 0.5


def test_touch_controls_appear_at_the_first_touch_and_play_the_game(tab: Tab) -> None:
    tab.page.set_viewport_size({"width": 844, "height": 390})
    tab.begin()
    before = tab.state()
    assert not tab.page.is_visible("#stick")

    def save() -> None:
        tab.page.tap("#more")
        tab.page.get_by_text("Save", exact=True).tap()

    screen = tab.page.context.new_cdp_session(tab.page)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": 150, "y": 280}]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [{"x": 210, "y": 280}]})
    tab.frames(20)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert tab.state(save)["position"][0] > before["position"][0] + 8
    walking = tab.picture("touch")
    tab.page.get_by_text("Pause", exact=True).tap()
    tab.frames(5)
    assert share_alike(tab.picture("touch-paused"), walking) < 0.5
    tab.page.set_viewport_size({"width": 390, "height": 780})
    tab.frames(5)
    tab.picture("touch-upright")


def test_sound_waits_for_the_first_click_and_then_plays(game: Game, tab: Tab) -> None:
    tab.page.add_init_script(LISTEN)
    # Nothing may be asked of the page until then, for that would count as a click.
    tab.page.goto(game.url)
    tab.until("the sound is set up", lambda: "sound is suspended" in tab.console)
    tab.page.mouse.click(300, 200)
    tab.until("a sound is heard", lambda: tab.hold("Space") or "heard" in tab.console)
    assert tab.complaints() == []


def test_saves_and_settings_outlive_the_page(game: Game, tab: Tab) -> None:
    # A game with several languages lists that setting first.
    quieter = ["F1", *(["ArrowDown"] if game.program.name == "dungeon" else []), "ArrowLeft", "F1"]
    tab.begin()
    start = tab.state()
    tab.hold("ArrowRight", 20)
    saved = tab.state()
    for key in quieter:
        tab.hold(key)
    assert tab.open() == ("playing", "")
    for key in ["F9", *quieter]:
        tab.hold(key)
    x = tab.state()["position"][0]
    assert abs(x - saved["position"][0]) < abs(x - start["position"][0])
    assert b"master = 60" in tab.stored("settings.toml")
    assert tab.complaints() == []


@pytest.mark.parametrize("game", ["dungeon"], indirect=True)
def test_the_touch_controls_take_the_browsers_language_and_the_games_theme(game: Game, tab: Tab) -> None:
    code, comment = game.site / "game_bg.wasm", b"# Grazes, and scuttles at whoever comes close."
    theme = b'[ui]\ncolors = { panel = "#804020" }'.ljust(len(comment))
    code.write_bytes(code.read_bytes().replace(comment, theme))
    tab.page.add_init_script("Object.defineProperty(navigator, 'languages', { value: ['es-MX', 'en'] })")
    tab.page.set_viewport_size({"width": 844, "height": 390})
    tab.open()
    tab.page.touchscreen.tap(420, 20)
    tab.frames(10)
    tab.picture("themed")
    assert tab.page.get_attribute("html", "lang") == "es"
    face = tab.page.get_by_text("Atacar", exact=True).locator("canvas")
    pixel = face.evaluate("(it) => [...it.getContext('2d').getImageData(it.width / 2, it.height / 5, 1, 1).data]")
    assert pixel == [0x80, 0x40, 0x20, 255]
    assert tab.complaints() == []


def test_a_save_that_does_not_fit_loses_no_earlier_one(tab: Tab) -> None:
    tab.begin()
    tab.state()
    tab.state()
    kept = tab.page.evaluate("({ ...localStorage })")
    tab.page.evaluate(
        """() => {
          const set = Storage.prototype.setItem;
          Storage.prototype.setItem = function (key, item) {
            if (key.endsWith(".save")) throw (console.log("refused"), new DOMException("", "QuotaExceededError"));
            set.call(this, key, item);
          };
        }"""
    )
    tab.hold("F5")
    tab.picture("storage-full")
    assert "refused" in tab.console and tab.page.evaluate("({ ...localStorage })") == kept
    assert tab.loaded() == ("playing", "")
