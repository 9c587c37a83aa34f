"""How much an SVG asks to draw. Ten levels of ten `<use>` elements make ten billion shapes."""

from pathlib import Path

from spider_qt.theming import limits
from spider_qt.values.themes import Cause, ThemeError

_PATH_LETTERS = 100  # of a path's data, which take about as long to draw as a simple shape


class ShapeCount:
    """Is told of each element while the SVG is parsed."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._shapes = 0
        self._uses: list[str] = []  # the id that each <use> shows, in the file's order
        self._open: list[tuple[str | None, int, int]] = []  # id, and the two counts at its start
        # For each element with that id, the shapes inside it and its part of the uses.
        self._contents: dict[str, list[tuple[int, slice]]] = {}
        self._totals: dict[str, int] = {}

    def enter(self, kind: str, attributes: dict[str, str]) -> None:
        name = attributes.get("id") or attributes.get("xml:id")
        self._open.append((name, self._shapes, len(self._uses)))
        outline = attributes.get("d") or attributes.get("points", "")
        self._shapes += 1 + len(outline) // _PATH_LETTERS
        if kind == "use":
            links = {value.strip()[1:] for key, value in attributes.items() if key.endswith("href")}
            self._uses += links

    def leave(self, _tag: str) -> None:
        name, shapes, uses = self._open.pop()
        if name:
            inside = self._shapes - shapes, slice(uses, len(self._uses))
            self._contents.setdefault(name.strip(), []).append(inside)

    def check(self) -> None:
        """Only what the uses add is counted: the rest is bounded by the file's size."""
        self._sum([(0, slice(None))], depth=0)

    def _sum(self, contents: list[tuple[int, slice]], depth: int) -> int:
        total = 0
        for shapes, uses in contents:
            total += shapes
            for name in self._uses[uses]:
                # An element that uses itself never ends, and so runs into the depth.
                if name not in self._totals and depth < limits.USE_DEPTH:
                    self._totals[name] = self._sum(self._contents.get(name, []), depth + 1)
                if (
                    name not in self._totals
                    or (total := total + self._totals[name]) > limits.SHAPES
                ):
                    raise ThemeError(self._file, Cause.TOO_MANY_SHAPES, limits.SHAPES)
        return total
