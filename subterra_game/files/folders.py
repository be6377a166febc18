"""Where the player's files live. Asking for a folder does not create it."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    if home := os.environ.get("SUBTERRA_HOME"):
        return Path(home).expanduser().absolute()
    return platformdirs.user_data_path("subterra", appauthor=False)
