"""Serves each bundled game on this machine, and opens it in headless Chromium. `.ci/release` runs these tests."""

import os
import shutil
import threading
import zipfile
from collections.abc import Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import Browser, sync_playwright

from playing import Game, Tab

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # As for a visitor on a HiDPI screen.
    "--autoplay-policy=document-user-activation-required",
    "--force-device-scale-factor=2",
]


class QuietHandler(SimpleHTTPRequestHandler):
    """Serves files, and logs nothing."""

    def log_message(self, format: str, *args: object) -> None:
        pass


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--native", type=Path, help="the folder of the native programs")
    parser.addoption("--bundles", type=Path, help="the folder that has each game's `bundle --out` folder")


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    """The browser that the CHROMIUM variable names, or else `chromium`."""
    program = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    assert program, "Chromium is not on the path; install it, or set CHROMIUM"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS)


@pytest.fixture(params=["adventure", "dungeon"])
def game(request: pytest.FixtureRequest, tmp_path: Path) -> Iterator[Game]:
    """A game, unpacked from its zip and served from a subfolder, as itch.io does it."""
    name: str = request.param
    bundle: Path = request.config.getoption("bundles") / name
    with zipfile.ZipFile(next(bundle.glob("*-web.zip"))) as archive:
        archive.extractall(tmp_path / "html")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=str(tmp_path))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/html/"
        yield Game(request.config.getoption("native") / name, bundle, tmp_path / "html", url)
        server.shutdown()


@pytest.fixture
def tab(browser: Browser, game: Game) -> Iterator[Tab]:
    """An empty tab with a touch screen and storage of its own."""
    with browser.new_context(viewport={"width": 576, "height": 324}, device_scale_factor=2, has_touch=True) as context:
        context.set_default_timeout(Tab.PATIENCE * 1000)
        yield Tab(context.new_page(), game)
