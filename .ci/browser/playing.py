"""Playing a game in a tab, with its native build as the judge."""

import base64
import json
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops
from playwright.sync_api import Page


@dataclass
class Game:
    """A game's native program, and its site."""

    program: Path
    bundle: Path
    site: Path
    url: str

    def sim(self, *flags: str | Path) -> dict[str, Any]:
        """What the native `sim --json` prints."""
        return json.loads(subprocess.check_output([self.program, "sim", "--json", *flags], cwd=self.site))


class Tab:
    """A page, and all that it has written to the console."""

    PATIENCE = 60  # seconds

    def __init__(self, page: Page, game: Game) -> None:
        self.page, self.game = page, game
        self.console: list[str] = []
        page.on("console", lambda message: self.console.append(message.text))
        page.on("pageerror", lambda error: self.console.append(f"error: {error}"))

    def open(self, query: str = "?seed=1") -> tuple[str, str]:
        """Loads the game. Returns the page's state and its message."""
        self.page.goto(self.game.url + query)
        return self.loaded()

    def loaded(self) -> tuple[str, str]:
        """The same for a page that is already loading."""
        self.page.wait_for_selector("body:not([data-state=loading])")
        return self.page.get_attribute("body", "data-state") or "", self.page.text_content("#message") or ""

    def until(self, what: str, holds: Callable[[], object]) -> None:
        """Waits until something holds."""
        deadline = time.monotonic() + self.PATIENCE
        while not holds():
            assert time.monotonic() < deadline, f"gave up waiting until {what}; the console has {self.console}"
            self.page.wait_for_timeout(50)

    def frames(self, count: int) -> None:
        """Lets some frames pass, however slow the machine is."""
        self.page.evaluate("async (n) => { while (n--) await new Promise(requestAnimationFrame); }", count)

    def hold(self, key: str, frames: int = 3) -> None:
        """Presses a key, and lets it go."""
        self.page.keyboard.down(key)
        self.frames(frames)
        self.page.keyboard.up(key)
        self.frames(3)

    def begin(self) -> None:
        """Loads the game, and gets past its title screen and opening words."""
        assert self.open() == ("playing", "")
        for _ in range(30):
            self.hold("Enter")

    def stored(self, name: str) -> bytes:
        """The file of that name in the browser's storage, or no bytes."""
        items: dict[str, str] = self.page.evaluate("({ ...localStorage })")
        found = [item.split(":")[1] for key, item in items.items() if key.endswith(f"/{name}")]
        return base64.b64decode(found[0]) if found else b""

    def state(self, save: Callable[[], None] | None = None) -> dict[str, Any]:
        """Saves, by default with F5, and has the native program say what is in the save."""
        before = self.stored("slot-1.save")
        save() if save else self.hold("F5")
        self.until("the game has saved", lambda: self.stored("slot-1.save") != before)
        (self.game.site / "browser.save").write_bytes(self.stored("slot-1.save"))
        return self.game.sim("--load", "browser.save", "--ticks", "0")

    def picture(self, name: str) -> Image.Image:
        """A screenshot, which is also kept beside the bundle."""
        path = self.game.bundle / f"{name}.png"
        self.page.screenshot(path=path)
        return Image.open(path).convert("RGB")

    def complaints(self) -> list[str]:
        """The game's warnings and errors."""
        return [line for line in self.console if line.startswith(("warning:", "error:"))]


def share_alike(first: Image.Image, second: Image.Image) -> float:
    """The share of pixels that are exactly the same in two pictures of one size."""
    assert first.size == second.size
    red, green, blue = ImageChops.difference(first, second).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()[0] / (first.width * first.height)
