"""Builds the Windows archive on Linux, and tests it under Wine: python build/wine.py"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
#: Each program that is needed, and where it comes from.
TOOLS = {
    "wine": "Debian's packages wine and wine64",
    "Xvfb": "Debian's package xvfb",
    "xdotool": "Debian's package xdotool",
    "ld": "Debian's package binutils",
    "micromamba": "micromamba, which fetches Python for Windows",
    "pytest": 'the test tools: pip install -c constraints.txt -e ".[test]"',
}
PORTABLE_TESTS = ("tests/files", "tests/cli", "tests/table", "tests/bots")

_PYTHON = "3.11"
_FOR_WINDOWS = ("--platform", "win_amd64", "--python-version", _PYTHON, "--only-binary=:all:")
# pip judges markers by the host, so what only Windows needs is named: colorama, tzdata, pefile and pywin32.
_FOR_TESTS = ("pytest", "pytest-xdist", "hypothesis", "babel", "colorama", "tzdata")
_FOR_BUILDING = ("pyinstaller", "pillow", "hatchling", "pip", "setuptools", "pefile", "pywin32-ctypes")


def run(*command: str | Path, cwd: Path = ROOT, env: dict[str, str] | None = None) -> None:
    subprocess.run(command, check=True, cwd=cwd, env=env, stdin=subprocess.DEVNULL)


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def fetch_python(folder: Path) -> None:
    source = "--platform", "win-64", "--channel", "conda-forge", "--override-channels"
    run("micromamba", "create", "-qy", "-p", folder, *source, f"python={_PYTHON}", "pip")
    # pip arrives laid out for Unix, and Wine could not tell lib from Lib.
    for name in ("lib", "bin"):
        shutil.rmtree(folder / name, ignore_errors=True)


def fetch_libraries(wheels: Path, libraries: Path) -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    game = [line.split(";")[0] for line in project["dependencies"]]
    pip = sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"
    pinned = *_FOR_WINDOWS, "--constraint", str(ROOT / "constraints.txt"), *game, *_FOR_TESTS
    run(*pip, "download", "--dest", wheels, *pinned, *_FOR_BUILDING)
    shutil.rmtree(libraries, ignore_errors=True)
    run(*pip, "install", "--no-index", "--find-links", wheels, "--target", libraries, "--no-compile", *pinned)


def add_missing_library(work: Path) -> None:
    """Wine 8 lacks a DLL that pydantic-core needs. This one forwards its only call, and is never shipped."""
    library = work / "prefix/drive_c/windows/system32/bcryptprimitives.dll"
    if not library.exists():
        exports = f"LIBRARY {library.name}\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
        (work / "exports.def").write_text(exports)
        run("as", "-o", "empty.elf", os.devnull, cwd=work)
        run("objcopy", "-O", "pe-x86-64", "empty.elf", "empty.o", cwd=work)
        run("ld", "-m", "i386pep", "--shared", "-e", "0", "-o", library, "empty.o", "exports.def", cwd=work)


def wine_environment(work: Path) -> dict[str, str]:
    """Little of the host's: its certificates and module paths mean nothing to Windows."""
    return {
        "PATH": os.environ["PATH"],
        "HOME": str(work),
        "LANG": "C.UTF-8",
        "WINEPREFIX": str(work / "prefix"),
        "WINEARCH": "win64",
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe=d",
        "SDL_AUDIODRIVER": "dummy",
    }


@contextmanager
def wine_on_a_display(work: Path) -> Iterator[dict[str, str]]:
    """Yields the environment, and afterwards ends whatever still runs in our prefix."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as display:
        assert display.stdout
        environment = wine_environment(work) | {"DISPLAY": f":{display.stdout.readline().strip()}"}
        try:
            if not (work / "prefix").exists():
                run("wine", "winecfg", "-v", "win10", env=environment)
            add_missing_library(work)
            yield environment
        finally:
            subprocess.run(["wineserver", "-k"], env=environment, check=False)
            display.terminate()


def windows_python(work: Path, environment: dict[str, str], *words: str) -> None:
    # Through a pipe: Python for Windows cannot write to a Unix file.
    piped = "bash", "-o", "pipefail", "-c", 'wine "$@" 2>&1 | cat', "wine"
    run(*piped, work / "python" / "python.exe", *words, env=environment)


def build_and_test(work: Path, dist: Path) -> Iterator[str]:
    """Yields the name of each step before taking it."""
    yield "Fetching Python and the libraries for Windows"
    if not (work / "python").exists():
        fetch_python(work / "python")
    fetch_libraries(work / "wheels", work / "libraries")
    python = windows_path(work / "python")
    yield "Starting Wine"
    with wine_on_a_display(work) as wine:
        with_python = wine | {"WINEPATH": f"{python};{python}\\Library\\bin"}
        offline = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": windows_path(work / "wheels")}
        yield "Building the archive"
        windows_python(work, with_python | offline, "build/package.py", "--dist", windows_path(dist))
        yield "The smoke test"
        windows_python(work, wine, "build/smoke.py", windows_path(dist / "subterra"))
        yield "The portable tests"
        modules = {"PYTHONPATH": f"{windows_path(ROOT)};{windows_path(work / 'libraries')}"}
        windows_python(
            work, with_python | modules, "-m", "pytest", "-q", "-p", "no:cacheprovider", *PORTABLE_TESTS
        )
    yield "The executable in a real window"
    environment = wine_environment(work) | {"SUBTERRA_DIST": str(dist)}
    run("pytest", "-q", "-m", "wine", "tests/release", env=environment)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dist", type=Path, default=ROOT / "dist" / "windows", help="where the results go")
    parser.add_argument("--work", type=Path, help="keep Python and Wine's files here, for a quicker next run")
    arguments = parser.parse_args()
    if missing := [f"  {tool}: install {source}" for tool, source in TOOLS.items() if not shutil.which(tool)]:
        sys.exit("\n".join(["These programs are missing:", *missing]))
    with tempfile.TemporaryDirectory(prefix="subterra-wine-") as scratch:
        work = arguments.work or Path(scratch)
        work.mkdir(parents=True, exist_ok=True)
        step = ""
        try:
            for step in build_and_test(work.resolve(), arguments.dist.resolve()):
                print(f"\n== {step}", flush=True)
        except subprocess.CalledProcessError:
            sys.exit(f"{step} failed. Its messages are above.")
    print(f"All passed under Wine. The archive is in {arguments.dist}.")


if __name__ == "__main__":
    main()
