"""The manual's links lead somewhere, and the files that it names exist."""

import re

import pytest

from tests.test_examples import ROOT

PAGES = [ROOT / "README.md", ROOT / "levels/README.md", *sorted(ROOT.glob("docs/**/*.md"))]
SOURCES = ("subterra_game", "build", "tests", "assets", "levels", ".ci", ".github")
FILES = [path for folder in SOURCES for path in (ROOT / folder).rglob("*") if "__pycache__" not in path.parts]
PATHS = "".join(f"/{name}\n" for name in (*SOURCES, *(path.relative_to(ROOT).as_posix() for path in FILES)))
#: A path that begins with one of these is in the repository, and not among a player's files.
ROOTS = {*SOURCES, *(path.name for path in (ROOT / "subterra_game").iterdir())}

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def text_of(path):
    return path.read_text(encoding="utf-8")


def links(page):
    """Each one's file and heading, without those to the web."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page))
    return [((page.parent / name).resolve() if name else page, heading) for name, heading in found]


def headings(page):
    """As GitHub spells them in a link."""
    titles = re.findall("^#+ (.*)", text_of(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]


@each_page
def test_links_lead_somewhere(page):
    for file, heading in links(page):
        assert file.exists()
        assert not heading or heading in headings(file)


@each_page
def test_named_paths_exist(page):
    """A name may leave out its first folders. A word in capitals stands for any name."""
    code = " ".join(re.findall("```.*?```|`[^`\n]+`", text_of(page), re.DOTALL))
    for name in re.findall(r"[\w./-]+", code):
        if name.endswith(".py") or ("/" in name and name.split("/")[0] in ROOTS):
            pattern = re.sub("[A-Z]{4,}", "[^/\n]+", re.escape(name.rstrip("/")))
            found = re.search(f"/{pattern}\n", PATHS) is not None
            assert found, name


def test_the_readme_leads_to_every_page_and_picture():
    linked = {file for file, _ in links(ROOT / "README.md")}
    assert {path for path in ROOT.glob("docs/**/*.*") if path not in linked} == set()


def test_pages_that_the_code_names_exist():
    kinds = (".py", ".yml", ".toml", ".po", ".spec", ".cmd", ".service")
    texts = (text_of(path) for path in FILES if path.suffix in kinds)
    named = {name for text in texts for name in re.findall(r"docs/[\w/-]+\.md", text)}
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []
