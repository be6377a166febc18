"""Gathers the licences of everything in the executable. Runs inside the clean environment."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from importlib import metadata
from pathlib import Path

_LICENCE_NAME = re.compile("licen[cs]e|copying|notice|lgpl|ofl", re.IGNORECASE)
_PUBLIC_DOMAIN = "blessing"  # What SQLite calls it.
_COMMON_LICENCES = Path("/usr/share/common-licenses")
_INTRODUCTION = """\
Subterra is under the MIT licence (LICENSE.txt, one folder up). It is shipped with the works below,
each unchanged and under its own licence, which is in the folder of its name.

pygame-ce, PyTMX and some of the libraries that pygame-ce brings are under the GNU LGPL. Their sources
are with their projects, at the versions given here. To use your own build of one, replace its files in
_internal (on macOS, in Subterra.app/Contents), or install it and build Subterra again from its sources
with build/package.py.

"""


def write_licences(folder: Path, package: Path, binaries: Sequence[Path]) -> None:
    works = [
        _python(),
        *_libraries(),
        _fonts(package),
        *_system_libraries(binaries),
        *_conda_libraries(binaries),
    ]
    for name, about, files in works:
        if not files and not about.endswith(_PUBLIC_DOMAIN):
            raise SystemExit(f"No licence was found for {name}")
        for file in files:
            (folder / name).mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, folder / name / file.name)
    index = "".join(f"{name}: {about}\n" for name, about, _ in works)
    (folder / "README.txt").write_text(_INTRODUCTION + index, encoding="utf-8")


_Work = tuple[str, str, list[Path]]


def _python() -> _Work:
    places = (
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        *sorted(Path(sys.base_prefix).glob("LICENSE*.txt")),
    )
    return "Python", sys.version.split()[0], [place for place in places if place.is_file()][:1]


def _fonts(package: Path) -> _Work:
    return "fonts", "SIL Open Font License", sorted((package / "assets" / "fonts").glob("*.txt"))


def _requirements(name: str) -> set[str]:
    """What is installed of all that a distribution needs, directly or not."""
    names = set()
    for line in metadata.requires(name) or ():
        if "extra ==" not in line:
            for needed in metadata.distributions(name=re.split(r"[^\w.-]", line)[0]):
                names |= {needed.name, *_requirements(needed.name)}
    return names


def _libraries() -> Iterator[_Work]:
    # PyInstaller's loader is in the executable too.
    for name in sorted({*_requirements("subterra-game"), "pyinstaller"}, key=str.lower):
        library = metadata.distribution(name)
        files = [
            Path(str(file.locate()))
            for file in library.files or ()
            if _LICENCE_NAME.search(file.name) and file.suffix not in (".py", ".pyc", ".html")
        ]
        if name == "pygame-ce":
            files.append(Path(__file__).with_name("pygame-libraries.txt"))
        links = [link for key in ("Home-page", "Project-URL") for link in library.metadata.get_all(key) or ()]
        home = next((link.split()[-1] for link in links if "://" in link), "")
        yield name, f"{library.version} {home}".strip(), files


def _system_libraries(binaries: Sequence[Path]) -> Iterator[_Work]:
    """The libraries of a Debian or Ubuntu machine that Python's own modules brought along."""
    if not shutil.which("dpkg-query"):
        return
    packages = set()
    for binary in binaries:
        if binary.is_absolute() and binary.resolve().is_relative_to("/usr/lib"):
            query = ["dpkg-query", "--search", f"*/{binary.resolve().name}"]
            found = subprocess.run(query, capture_output=True, text=True, check=False).stdout
            packages |= {line.split(":")[0] for line in found.splitlines()}
    for name in sorted(packages):
        notice = Path("/usr/share/doc", name, "copyright")
        if notice.is_file():
            cited = re.findall(f"{_COMMON_LICENCES}/([\\w.+-]*\\w)", notice.read_text(errors="replace"))
            texts = [_COMMON_LICENCES / text for text in sorted(set(cited))]
            yield name, "a system library", [notice, *(text for text in texts if text.is_file())]


def _conda_libraries(binaries: Sequence[Path]) -> Iterator[_Work]:
    """The same for a Python from conda-forge, whose notices stay in the cache that it was installed from."""
    prefix, shipped = Path(sys.base_prefix), {binary.resolve() for binary in binaries}
    for record in sorted(prefix.glob("conda-meta/*.json")):
        package = json.loads(record.read_bytes())
        if package["name"] != "python" and any(
            (prefix / file).resolve() in shipped for file in package["files"]
        ):
            notices = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
            about = f"{package['version']}, {package['license']}"
            yield package["name"], about, [file for file in notices if file.is_file()]
