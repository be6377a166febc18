"""Rectangles for layout, in design units and always written as if reading left to right."""

from typing import NamedTuple


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.width, self.height)

    def centred(self, width: float, height: float) -> "Box":
        return self.inset((self.width - width) / 2, (self.height - height) / 2)

    def kept_inside(self, other: "Box") -> "Box":
        x = max(other.x, min(self.x, other.right - self.width))
        y = max(other.y, min(self.y, other.bottom - self.height))
        return Box(x, y, self.width, self.height)

    def overlaps(self, other: "Box") -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )

    # Each cut returns the piece and then the rest, with the gap between them.

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        used = height + gap
        return self._replace(height=height), Box(self.x, self.y + used, self.width, self.height - used)

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        piece = Box(self.x, self.bottom - height, self.width, height)
        return piece, self._replace(height=self.height - height - gap)

    def cut_start(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        used = width + gap
        return self._replace(width=width), Box(self.x + used, self.y, self.width - used, self.height)

    def cut_end(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        piece = Box(self.right - width, self.y, width, self.height)
        return piece, self._replace(width=self.width - width - gap)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        width = (self.width - gap * (count - 1)) / max(count, 1)
        return [Box(self.x + index * (width + gap), self.y, width, self.height) for index in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        return self.stack(count, (self.height - gap * (count - 1)) / max(count, 1), gap)

    def stack(self, count: int, height: float, gap: float = 0) -> list["Box"]:
        """Rows of a given height from the top, however far down they reach."""
        return [Box(self.x, self.y + index * (height + gap), self.width, height) for index in range(count)]

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Box"]:
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]
