"""What import-linter cannot hold."""

from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "subterra_game"


def test_outside_the_rules_no_folder_has_more_than_twenty_files():
    folders = {
        path.parent for path in PACKAGE.rglob("*.py") if "rules" not in path.relative_to(PACKAGE).parts
    }
    assert [folder.name for folder in folders if len(list(folder.glob("*.*"))) > 20] == []
