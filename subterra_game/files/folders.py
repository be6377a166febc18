"""Where the player's files live. Asking for a folder does not create it."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    if home := os.environ.get("SUBTERRA_HOME"):
        return Path(home).expanduser().absolute()
    return platformdirs.user_data_path("subterra", appauthor=False)


def exports_folder() -> Path:
    """Among the player's documents, where a file is easy to find, unless everything is kept in one place."""
    documents = platformdirs.user_documents_path()
    if os.environ.get("SUBTERRA_HOME") or not documents.is_dir():
        return data_folder() / "exports"
    return documents / "Subterra"
