"""What is wrong with a level, and where."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from subterra_game.files.notices import FileError, Notice, NoticeKind
from subterra_game.files.text import quoted
from subterra_game.rules.grid import Cell

MOST_PROBLEMS = 50
_MOST_REMARKS = 10


class ProblemError(ValueError):
    """One problem. `cell` is the column and row that Tiled's status bar shows."""

    def __init__(self, cause: str, layer: str | None = None, cell: Cell | None = None) -> None:
        super().__init__(cause, layer, cell)
        self.cause, self.layer, self.cell = cause, layer, cell

    def __str__(self) -> str:
        place = [] if self.layer is None else [f"layer {quoted(self.layer)}"]
        if self.cell:
            place.append(f"cell {self.cell[0]},{self.cell[1]}")
        return f"{', '.join(place)}: {self.cause}" if place else self.cause


class LimitError(ProblemError):
    """A level past a limit. Nothing more of it is read."""


class LevelError(FileError):
    """A level that cannot be played, with every problem that was found."""

    def __init__(self, file: Path, problems: Sequence[ProblemError], remarks: Sequence[str] = ()) -> None:
        too_large = any(isinstance(problem, LimitError) for problem in problems)
        kind = NoticeKind.TOO_LARGE if too_large else NoticeKind.MALFORMED
        more = f" (and {len(problems) - 1} more)" if len(problems) > 1 else ""
        super().__init__(kind, file, f"{problems[0]}{more}")
        self.problems, self.remarks = tuple(problems), tuple(remarks)


def problems_of(error: FileError) -> list[str]:
    """A line for each, also of a file that could not be read at all."""
    return list(map(str, error.problems)) if isinstance(error, LevelError) else [error.notice.detail]


def remarks_of(error: FileError) -> Sequence[str]:
    return error.remarks if isinstance(error, LevelError) else ()


class Problems:
    """Collects problems, so that an author sees them all at once."""

    def __init__(self) -> None:
        self.found: list[ProblemError] = []
        #: What looks like a mistake, but may be meant. It stops no level from being played.
        self.remarks: list[str] = []
        #: About the files that the map links to, for its players too.
        self.notices: list[Notice] = []
        self._seen: set[str] = set()

    def add(self, cause: str, layer: str | None = None, cell: Cell | None = None) -> None:
        problem = ProblemError(cause, layer, cell)
        if len(self.found) == MOST_PROBLEMS:
            raise TooManyProblemsError
        if str(problem) not in self._seen:
            self._seen.add(str(problem))
            self.found.append(problem)

    def remark(self, cause: str, layer: str | None = None, cell: Cell | None = None) -> None:
        if len(self.remarks) < _MOST_REMARKS:
            self.remarks.append(str(ProblemError(cause, layer, cell)))

    @contextmanager
    def at(self, layer: str | None = None, cell: Cell | None = None, about: str = "") -> Iterator[None]:
        """Notes a ValueError as a problem in that place, and goes on after the block."""
        try:
            yield
        except LimitError as error:
            raise LimitError(error.cause, layer) from error
        except ValueError as error:
            self.add(f"{about}: {error}" if about else str(error), layer, cell)

    def in_property(self, name: str) -> AbstractContextManager[None]:
        return self.at(about=f'the map property "{name}"')


class TooManyProblemsError(Exception):
    """Ends the reading of a level that has `MOST_PROBLEMS` problems already."""
