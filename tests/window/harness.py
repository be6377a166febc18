"""`with RealWindow(folder, "--quick") as game:` starts Xvfb and the game, and ends both."""

import json
import os
import shutil
import struct
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import pygame
import pytest

FROM_THE_SOURCES = (sys.executable, "-m", "subterra_game")
#: Long, because it is reached only on failure, and a busy machine is slow.
PATIENCE = 120

needs_a_display = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


class RealWindow:
    def __init__(
        self, folder, *arguments, command=FROM_THE_SOURCES, size=(1280, 720), settings=None, **popen
    ):
        """`folder` takes the player's files, as `home`, and what the game prints."""
        self.home, self.size = Path(folder, "home"), size
        self._folder, self._popen = Path(folder), {"cwd": folder} | popen
        self._command = [*map(str, (*command, *arguments)), "--size", f"{size[0]}x{size[1]}"]
        self.home.mkdir(parents=True, exist_ok=True)
        if settings is not None:
            (self.home / "settings.json").write_text(json.dumps(settings))

    def __enter__(self):
        with ExitStack() as stack:
            self._display = self._start_display(stack)
            environment = {
                "PATH": os.defpath,
                "HOME": str(self.home),
                "SUBTERRA_HOME": str(self.home),
                "SUBTERRA_PHONES": os.environ["SUBTERRA_PHONES"],
                "DISPLAY": self._display,
                "SDL_AUDIODRIVER": "dummy",
                "SDL_FRAMEBUFFER_ACCELERATION": "0",
                "SDL_VIDEO_WINDOW_POS": "0,0",
            } | self._popen.pop("env", {})
            output = stack.enter_context((self._folder / "output.txt").open("wb"))
            self.process = _started(
                stack, self._command, env=environment, stdout=output, stderr=output, **self._popen
            )
            self.await_window()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *error):
        self._stack.close()

    def _start_display(self, stack):
        screen = f"{self.size[0]}x{self.size[1]}x24"
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-fbdir", self._folder, "-noreset"]
        server = _started(
            stack, [*command, "-nolisten", "tcp"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        number = server.stdout.readline().decode().strip()
        assert number, "Xvfb did not start"
        return f":{number}"

    def _xdotool(self, *words, check=True):
        environment = os.environ | {"DISPLAY": self._display}
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=environment, capture_output=True, text=True, check=check).stdout

    def _find_window(self):
        for pid in (self.process.pid, *self._children()):  # The kiosk's window is its child's.
            if found := self._xdotool("search", "--onlyvisible", "--pid", pid, check=False).split():
                self.window_pid = pid
                return found[0]
        return None

    def await_window(self):
        self._window = self.wait_until(self._find_window, "the window")
        # With no window manager, nothing else places the window or gives it the keyboard.
        self._xdotool("windowmove", self._window, 0, 0, "windowfocus", self._window)
        self.wait_until(lambda: any(pygame.transform.average_color(self.screen())[:3]), "the first frame")

    # Doing

    def press(self, *keys):
        """Keys by X's names: Return, Escape, Left, F10, e."""
        self._xdotool("key", "--delay", 40, *keys)

    def type(self, text):
        self._xdotool("type", "--", text)

    def point_at(self, pixel):
        self._xdotool("mousemove", *map(round, pixel))

    def click_at(self, pixel, button=1):
        self._xdotool("mousemove", *map(round, pixel), "click", button)

    def quit(self):
        """Ask the game to close, as a desktop does at logout. It must do so without a complaint."""
        self.process.terminate()
        assert (self.process.wait(PATIENCE), self.output()) == (0, "")

    # Looking

    def screen(self):
        """The display as a Surface, read from the file in which Xvfb keeps it."""
        dump = (self._folder / "Xvfb_screen0").read_bytes()
        header = struct.unpack(">25I", dump[:100])
        pixels = dump[header[0] + 12 * header[19] :]
        shown = pygame.image.frombuffer(bytearray(pixels), self.size, "BGRA")
        return pygame.image.frombytes(pygame.image.tobytes(shown, "RGB"), self.size, "RGB")

    def shot(self, path):
        pygame.image.save(self.screen(), path)

    def output(self):
        return (self._folder / "output.txt").read_text(errors="replace")

    def saved(self):
        """The unfinished games, as the JSON in their files."""
        return self._records("saves")

    def finished(self):
        return self._records("logbook")

    def _records(self, folder):
        records = []
        for path in sorted((self.home / folder).glob("*.json")):
            with suppress(FileNotFoundError):  # The game has just ended.
                records.append(json.loads(path.read_bytes()))
        return records

    def children(self):
        """The command lines of the processes that the game has started."""
        return list(self._children().values())

    def _children(self):
        lines = {}
        for status in Path("/proc").glob("[0-9]*/status"):
            with suppress(OSError):
                if f"\nPPid:\t{self.process.pid}\n" in status.read_text():
                    lines[int(status.parent.name)] = (
                        status.with_name("cmdline").read_text().replace("\0", " ")
                    )
        return lines

    def wait_until(self, condition, what="the game", seconds=PATIENCE):
        """The first true value that `condition` gives."""
        deadline = time.monotonic() + seconds
        while not (value := condition()):
            log = self.home / "errors.log"
            assert not log.exists(), log.read_text()
            assert self.process.poll() is None, f"the game stopped: {self.output()}"
            assert time.monotonic() < deadline, f"still waiting for {what}: {self.output()}"
            time.sleep(0.05)
        return value


def _started(stack, command, **popen):
    process = stack.enter_context(subprocess.Popen(command, **popen))
    stack.callback(_stop, process)
    return process


def _stop(process):
    process.terminate()
    try:
        process.wait(15)
    except subprocess.TimeoutExpired:
        process.kill()
