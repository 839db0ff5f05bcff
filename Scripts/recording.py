"""Records what a terminal shows while keys are typed, as an SVG picture that plays in a loop."""

import html
import time
from dataclasses import dataclass
from itertools import groupby

from Scripts.terminal import Terminal

COLOURS = {"default": "#e4e4f0", "cyan": "#6cd4e8", "green": "#5fd99a", "red": "#ff8c99", "brown": "#f0c674"}
CELL_WIDTH = 9
CELL_HEIGHT = 20
MARGIN = 16


@dataclass
class Frame:
    drawing: str
    seconds: float


class Recording:
    def __init__(self, terminal: Terminal) -> None:
        self.terminal = terminal
        self.frames: list[Frame] = []
        self.hold(0.6)

    def enter(self, keys: str, then: str) -> None:
        """Types a line at a person's pace, and waits for the words that follow it."""
        for key in keys:
            self.terminal.send(key)
            self.hold(0.07 if len(keys) > 10 else 0.25)
        self.hold(0.4)
        self.terminal.send("\r", then=then)
        self.hold(1.2)

    def hold(self, seconds: float) -> None:
        """Lets the screen come to rest, and shows it for so long."""
        rested = time.monotonic() + min(seconds, 0.5)
        self.terminal.until(lambda: time.monotonic() > rested)
        drawing = self.drawing()
        if self.frames and self.frames[-1].drawing == drawing:
            self.frames[-1].seconds += seconds
        else:
            self.frames.append(Frame(drawing, seconds))

    def drawing(self) -> str:
        screen = self.terminal.screen
        parts = [part for row in range(screen.lines) for part in self.parts_of(row)]
        if not screen.cursor.hidden:
            parts.append(box(screen.cursor.x, screen.cursor.y, 0.2, COLOURS["default"]))
        return "".join(parts)

    def parts_of(self, row: int) -> list[str]:
        cells = [self.terminal.screen.buffer[row][column] for column in range(self.terminal.screen.columns)]
        parts = []
        column = 0
        for (ink, paper, is_bold), run in groupby(cells, key=lambda cell: (cell.fg, cell.bg, cell.bold)):
            text = "".join(cell.data for cell in run)
            if paper != "default":
                parts.append(box(column, row, len(text), colour(paper)))
            if text.strip():
                parts.append(words(column, row, text.rstrip(), colour(ink), is_bold))
            column += len(text)
        return parts

    def svg(self) -> str:
        """The frames stand side by side, and the strip jumps from each to the next."""
        width = self.terminal.screen.columns * CELL_WIDTH + 2 * MARGIN
        height = self.terminal.screen.lines * CELL_HEIGHT + 2 * MARGIN
        total = sum(frame.seconds for frame in self.frames)
        jumps = []
        groups = []
        elapsed = 0.0
        for number, frame in enumerate(self.frames):
            jumps.append(f"{100 * elapsed / total:.2f}% {{ transform: translateX({-number * width}px) }}")
            groups.append(f'<g transform="translate({number * width + MARGIN} {MARGIN})">{frame.drawing}</g>')
            elapsed += frame.seconds
        view = f"0 0 {width} {height}"
        lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{view}">',
            "<style>",
            "text { font: 15px 'DejaVu Sans Mono', Menlo, Consolas, monospace; white-space: pre }",
            ".bold { font-weight: bold }",
            f"#strip {{ animation: play {total:.1f}s step-end infinite }}",
            f"@keyframes play {{ {' '.join(jumps)} }}",
            "</style>",
            '<rect width="100%" height="100%" rx="8" fill="#181926"/>',
            '<g id="strip">',
            *groups,
            "</g></svg>",
        ]
        return "\n".join(lines) + "\n"


def colour(name: str) -> str:
    return COLOURS.get(name, "#" + name)


def box(column: int, row: int, cells: float, fill: str) -> str:
    place = f'x="{column * CELL_WIDTH}" y="{row * CELL_HEIGHT + 1}"'
    return f'<rect {place} width="{cells * CELL_WIDTH:g}" height="{CELL_HEIGHT - 2}" fill="{fill}"/>'


def words(column: int, row: int, text: str, fill: str, is_bold: bool) -> str:
    place = f'x="{column * CELL_WIDTH}" y="{row * CELL_HEIGHT + 15}" textLength="{len(text) * CELL_WIDTH}"'
    weight = ' class="bold"' if is_bold else ""
    return f'<text {place} fill="{fill}"{weight}>{html.escape(text)}</text>'
