"""Phone-sized pages in a real Chromium, on loopback."""

import json
import shutil
from contextlib import contextmanager

import pytest

from tests.phones.handset import run_until

# Chromium would else call home.
_FLAGS = (
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync", "--no-proxy-server"),
)


@contextmanager
def chromium():
    playwright = pytest.importorskip("playwright.sync_api")
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("needs Chromium on the PATH")
    with playwright.sync_playwright() as driver:
        yield (browser := driver.chromium.launch(executable_path=program, args=_FLAGS))
        browser.close()


class Phone:
    def __init__(self, browser, game, size=(320, 568), locale="en-GB", scale=1):
        self.game, self.errors = game, []
        self.page = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=locale,
            device_scale_factor=scale,
            is_mobile=True,
            has_touch=True,
            reduced_motion="reduce",
        ).new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("response", lambda it: it.ok or self.errors.append(f"{it.status} {it.url}"))
        self.page.on("console", lambda it: "Content Security" in it.text and self.errors.append(it.text))
        #: The sheet that the page was last sent.
        self.sheet = None
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._hear))
        self.page.goto(game.context.phones.link)
        self.wait_for("#welcome button")

    def _hear(self, text):
        if (message := json.loads(text))["type"] == "sheet":
            self.sheet = message["body"]

    def wait_for(self, selector):
        run_until(self.game, self.page.locator(f"{selector} >> visible=true").count)

    def catch_up(self):
        """Until the page shows the present position, with its offers."""
        client = self.game.context.phones.client

        def shown():
            current = self.page.evaluate("document.body.dataset.ticket") == str(client.ticket)
            return current and (self.sheet["play"]["offers"] or not self.sheet["my_turn"])

        run_until(self.game, shown)

    def button(self, *press):
        return self.page.locator(
            f"button[data-press='{json.dumps(press, separators=(',', ':'))}'] >> visible=true"
        )

    def tap(self, *press):
        self.button(*press).first.tap()

    def sit(self, name, seat):
        self.page.fill("#name", name)
        self.tap("sit", seat)
        run_until(self.game, self.page.locator("#naming").is_hidden)
        return self
