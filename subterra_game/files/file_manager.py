"""Shows a folder in the system's file manager."""

import os
import subprocess
import sys
import threading
from pathlib import Path


def show_folder(folder: Path) -> None:
    """Makes the folder if need be, and does not wait. Raises OSError."""
    folder.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        process = subprocess.Popen([opener, folder], env=_users_environment(), start_new_session=True)
        threading.Thread(target=process.wait, daemon=True).start()


def _users_environment() -> dict[str, str]:
    """The executable puts its own libraries first, and the system's programs break on them."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if usual := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = usual
    return environment
