"""Builds the executable and its archive from a clean environment: python build/package.py"""

import argparse
import hashlib
import os
import platform
import re
import runpy
import shutil
import subprocess
import sys
import tarfile
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PARTS = ROOT / "build" / "package_parts"
LARGEST_ARCHIVE = 90_000_000
SYSTEM = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)
KIOSK_FILES = {
    "linux": ("kiosk.toml", "subterra-kiosk.service"),
    "windows": ("kiosk.toml", "start-with-windows.cmd"),
    "macos": ("kiosk.toml",),
}


def clean_python(folder: Path) -> Path:
    """A new environment with only the game and PyInstaller, so that nothing else can slip in."""
    venv.create(folder, with_pip=True, symlinks=os.name != "nt")
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    # Pillow turns the icon into the formats of Windows and macOS. It is not bundled.
    tools = ["pyinstaller"] if SYSTEM == "linux" else ["pyinstaller", "pillow"]
    run(python, "-m", "pip", "install", "--quiet", "--constraint", ROOT / "constraints.txt", ROOT, *tools)
    return python


def run(*command: str | Path) -> None:
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    # From the parts' folder, where neither the checkout's package nor `build` can be imported by mistake.
    subprocess.run(command, check=True, cwd=PARTS, env=environment | {"PIP_DISABLE_PIP_VERSION_CHECK": "1"})


def freeze(work: Path, dist: Path) -> Path:
    python = clean_python(work / "venv")
    folders: list[str | Path] = ["--workpath", work / "pyinstaller", "--distpath", work / "dist"]
    run(python, "-m", "PyInstaller", "--log-level=WARN", *folders, PARTS / "subterra.spec")
    application = dist / "subterra"
    if application.exists():
        shutil.rmtree(application)
    dist.mkdir(parents=True, exist_ok=True)
    if SYSTEM == "macos":
        # The bundle holds everything, and a link beside it is the way in from a terminal.
        application.mkdir()
        shutil.move(work / "dist" / "Subterra.app", application)
        (application / "subterra").symlink_to("Subterra.app/Contents/MacOS/subterra")
    else:
        shutil.move(work / "dist" / "subterra", application)
    shutil.copytree(work / "pyinstaller" / "subterra" / "licences", application / "licences")
    return application


def add_extras(application: Path) -> None:
    shutil.copyfile(ROOT / "LICENSE", application / "LICENSE.txt")
    shutil.copyfile(ROOT / "assets" / "pictures" / "icon.png", application / "subterra.png")
    shutil.copyfile(PARTS / "README.txt", application / "README.txt")
    (application / "kiosk").mkdir()
    for name in KIOSK_FILES[SYSTEM]:
        shutil.copyfile(PARTS / "kiosk" / name, application / "kiosk" / name)
    if SYSTEM == "linux":
        shutil.copyfile(PARTS / "subterra.desktop", application / "subterra.desktop")
        shutil.copyfile(PARTS / "add-to-menu.sh", application / "add-to-menu.sh")
        (application / "add-to-menu.sh").chmod(0o755)


def glibc_needed(application: Path) -> tuple[int, ...]:
    """The newest version that any symbol of the program or its libraries asks for."""
    binaries = [application / "subterra", *(file for file in application.rglob("*.so*") if file.is_file())]
    headers = subprocess.check_output(["objdump", "--private-headers", *binaries], text=True)
    return max(map(numbers_of, re.findall(r"GLIBC_([\d.]+)", headers)))


def numbers_of(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.split(".")))


def for_any_user(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mode = 0o755 if member.isdir() or member.mode & 0o100 else 0o644
    return member


def pack(application: Path) -> Path:
    version = runpy.run_path(str(ROOT / "subterra_game" / "version.py"))["__version__"]
    stem = application.with_name(f"subterra-{version}-{SYSTEM}-{platform.machine().lower()}")
    if SYSTEM == "windows":
        archive = Path(shutil.make_archive(str(stem), "zip", application.parent, application.name))
    else:
        archive = Path(f"{stem}.tar.gz")
        with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
            tar.add(application, application.name, filter=for_any_user)
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    Path(f"{archive}.sha256").write_bytes(f"{digest}  {archive.name}\n".encode())
    return archive


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dist", type=Path, default=ROOT / "dist", help="where the results go")
    parser.add_argument(
        "--glibc", type=numbers_of, metavar="2.28", help="on Linux, fail if a newer one is needed"
    )
    arguments = parser.parse_args()
    dist = arguments.dist.resolve()
    if (dist / "subterra").exists() and not (dist / "subterra" / "licences").is_dir():
        sys.exit(f"{dist / 'subterra'} would be replaced, and is no earlier build. Move it, or use --dist.")
    try:
        with tempfile.TemporaryDirectory(prefix="subterra-package-") as work:
            application = freeze(Path(work), dist)
    except subprocess.CalledProcessError as error:
        sys.exit(f"The build stopped, because {error.cmd[2]} failed. Its messages are above.")
    add_extras(application)
    archive = pack(application)
    size = archive.stat().st_size
    print(f"{application}\n{archive} ({size / 1e6:.1f} MB)")
    if size > LARGEST_ARCHIVE:
        sys.exit(f"The archive is over the limit of {LARGEST_ARCHIVE // 1_000_000} MB.")
    if SYSTEM == "linux":
        needed = glibc_needed(application)
        print(f"It needs glibc {'.'.join(map(str, needed))} or newer.")
        if arguments.glibc and needed > arguments.glibc:
            sys.exit(
                "That is too new. Build with conda-forge's Python, as docs/developers/packaging.md says."
            )


if __name__ == "__main__":
    main()
