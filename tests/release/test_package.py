import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "build" / "package.py"


def test_a_folder_that_is_no_earlier_build_is_not_replaced(tmp_path):
    (tmp_path / "subterra").mkdir()
    done = subprocess.run(
        [sys.executable, SCRIPT, "--dist", tmp_path], capture_output=True, text=True, check=False
    )
    assert done.returncode == 1
    assert "is no earlier build" in done.stderr


def test_the_windows_build_says_what_to_install():
    done = subprocess.run(
        [sys.executable, SCRIPT.with_name("wine.py")],
        env={"PATH": ""},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 1
    assert "wine: install Debian's packages wine and wine64" in done.stderr
