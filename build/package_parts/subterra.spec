# PyInstaller's recipe. build/package.py runs it in a clean environment where the game is installed.
import runpy
import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

package = Path(find_spec("subterra_game").origin).parent
version = runpy.run_path(str(package / "version.py"))["__version__"]
icon = None if sys.platform == "linux" else str(package / "assets" / "pictures" / "icon.png")

# The phones' server is plain http, and the game has no other toolkit and no prompt.
UNUSED = [
    *("ssl", "_ssl", "_hashlib", "tkinter", "readline", "curses", "unittest", "pydoc", "doctest", "pdb"),
    *("numpy", "PIL", "setuptools", "pkg_resources", "pygame.examples", "pygame.tests", "pygame.docs"),
]
# A desktop has these, and an older copy of them breaks its graphics and sound drivers.
THE_SYSTEMS_OWN = ("libstdc++.so", "libgcc_s.so", "libX11.so", "libxcb.so", "libXau.so", "libXdmcp.so")

analysis = Analysis(
    [str(package / "__main__.py")],
    datas=collect_data_files("subterra_game"),
    # Scenes, commands, bots and codecs are imported by name when they are wanted.
    hiddenimports=collect_submodules("subterra_game", on_error="raise"),
    excludes=UNUSED,
    # As separate files, which the LGPL lets a user replace.
    module_collection_mode={"pygame": "pyc", "pytmx": "pyc"},
)
analysis.binaries = [entry for entry in analysis.binaries if not Path(entry[0]).name.startswith(THE_SYSTEMS_OWN)]

write_licences = runpy.run_path(str(Path(SPECPATH, "licences.py")))["write_licences"]
write_licences(Path(workpath, "licences"), package, [Path(source) for _, source, _ in analysis.binaries])

code = PYZ(analysis.pure)


def windows_version(name):
    """What Explorer, the Task Manager and the firewall call the program."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, version.split(".")), 0)
    words = {
        "ProductName": "Subterra",
        "FileDescription": "Subterra",
        "ProductVersion": version,
        "FileVersion": version,
        "OriginalFilename": f"{name}.exe",
    }
    english = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in words.items()])
    parts = [info.StringFileInfo([english]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])]
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), parts)


def program(name, console):
    utf8 = [("X utf8", None, "OPTION")]
    about = windows_version(name) if sys.platform == "win32" else None
    return EXE(
        code, analysis.scripts, utf8, exclude_binaries=True, name=name, console=console, icon=icon, version=about, upx=False
    )


programs = [program("subterra", console=sys.platform == "linux")]
if sys.platform == "win32":
    # A windowed program cannot print to a Windows console.
    programs.append(program("subterra-console", console=True))
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="subterra", upx=False)
if sys.platform == "darwin":
    BUNDLE(folder, name="Subterra.app", icon=icon, version=version, info_plist={"NSHighResolutionCapable": True})
