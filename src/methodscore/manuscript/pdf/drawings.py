"""What is drawn on a page besides text. It decides what is cropped, struck through, or white on white."""

from collections.abc import Iterator
from ctypes import c_float, c_int, c_uint
from functools import cached_property
from typing import Any, NamedTuple

from pypdfium2 import PdfMatrix, raw

from methodscore.manuscript.pdf import pdfium

WHITE = 240
"""No channel below this: as good as white on paper."""
FAINT = 20
"""An opacity, out of 255, below which nothing shows."""
_MOST_SHAPES = 2000
"""Text is tried against this many of the largest shapes; a plot can have a million small ones."""


class Box(NamedTuple):
    """In the PDF's own coordinates, where y grows upwards."""

    left: float
    bottom: float
    right: float
    top: float

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.bottom <= y <= self.top

    @property
    def area(self) -> float:
        return (self.right - self.left) * (self.top - self.bottom)


class _Item(NamedTuple):
    handle: int
    kind: int
    matrix: Any
    windows: tuple[Box, ...]
    """The clipping of the forms around it."""
    is_faded: bool
    """Whether one of those forms is transparent."""


class Drawings:
    """Each question is worked out when it is first asked: most pages need only `crops`."""

    def __init__(self, page: Any) -> None:
        handle = pdfium.pointer(page)
        self._top = [pdfium.page_object(handle, index) for index in range(pdfium.page_objects(handle))]
        self._numbers, self._at = pdfium.slots(c_float, 6)
        self._clips: dict[int, Box] = {}

    def crops(self, text: int, x: float, y: float) -> bool:
        """Whether this point of a text object is cut away. A figure is often a whole page, cropped."""
        item = self._embedded.get(text)
        if not item and pdfium.clip_paths(pdfium.object_clip(text)) < 1:
            return False
        windows = item.windows + self._windows(text, item.matrix) if item else self._windows(text, None)
        return bool(windows) and not all(window.holds(x, y) for window in windows)

    @cached_property
    def faded(self) -> set[int]:
        """The text objects in transparent groups, whose own colour does not show it."""
        return {handle for handle, item in self._embedded.items() if item.is_faded}

    def has_backdrop(self, x: float, y: float) -> bool:
        """Whether white text can be read at this point."""
        return any(box.holds(x, y) for box in self._backdrops)

    def strikes(self, left: float, right: float, baseline: float, size: float) -> bool:
        """Whether a rule runs through the middle of this text, and ends where the text does."""
        middle = (left + right) / 2
        return any(
            rule.left < left + size / 2 and rule.right > right - size / 2 and rule.left < middle < rule.right
            for height in range(round(baseline + 0.2 * size), round(baseline + 0.45 * size) + 1)
            for rule in self._rules.get(height, ())[:100]
        )

    @property
    def largest_image(self) -> float:
        return max((box.area for item, box in self._shapes if item.kind == raw.FPDF_PAGEOBJ_IMAGE), default=0)

    @cached_property
    def _embedded(self) -> dict[int, _Item]:
        forms = [item for item in self._top if pdfium.object_type(item) == raw.FPDF_PAGEOBJ_FORM]
        return {
            item.handle: item for item in self._walk(forms, None, ()) if item.kind == raw.FPDF_PAGEOBJ_TEXT
        }

    @cached_property
    def _shapes(self) -> list[tuple[_Item, Box]]:
        shapes = []
        for item in self._walk(self._top, None, ()):
            if item.kind != raw.FPDF_PAGEOBJ_TEXT:
                pdfium.object_bounds(item.handle, *self._at[:4])
                sides = self._numbers[:4]
                shapes.append((item, Box(*(item.matrix.on_rect(*sides) if item.matrix else sides))))
        return shapes

    @cached_property
    def _backdrops(self) -> list[Box]:
        colour, colour_at = pdfium.slots(c_uint, 4)
        mode, mode_at = pdfium.slots(c_int, 2)
        boxes = []
        for item, box in sorted(self._shapes, key=lambda shape: -shape[1].area)[:_MOST_SHAPES]:
            if item.kind == raw.FPDF_PAGEOBJ_PATH:
                pdfium.path_mode(item.handle, *mode_at)
                if not mode[0] or (pdfium.fill_colour(item.handle, *colour_at) and min(colour[:3]) >= WHITE):
                    continue
            boxes.append(box)
        return boxes

    @cached_property
    def _rules(self) -> dict[int, list[Box]]:
        rules: dict[int, list[Box]] = {}
        for item, box in self._shapes:
            if item.kind == raw.FPDF_PAGEOBJ_PATH and box.top - box.bottom < 2.5 < box.right - box.left:
                rules.setdefault(round((box.top + box.bottom) / 2), []).append(box)
        return rules

    def _walk(
        self, handles: list[int], matrix: Any, windows: tuple[Box, ...], is_faded: bool = False
    ) -> Iterator[_Item]:
        for handle in handles:
            kind = pdfium.object_type(handle)
            if kind == raw.FPDF_PAGEOBJ_FORM:
                around = windows + self._windows(handle, matrix)
                pdfium.object_matrix(handle, self._at[0])
                inner = PdfMatrix(*self._numbers)
                children = [pdfium.form_object(handle, i) for i in range(pdfium.form_objects(handle))]
                yield from self._walk(
                    children,
                    inner.multiply(matrix) if matrix else inner,
                    around,
                    is_faded or _is_faint(handle),
                )
            else:
                yield _Item(handle, kind, matrix, windows, is_faded)

    def _windows(self, handle: int, matrix: Any) -> tuple[Box, ...]:
        """The boxes around the object's clipping paths."""
        clip = pdfium.object_clip(handle)
        count = pdfium.clip_paths(clip)
        if count < 1:
            return ()
        windows = [self._clip(clip, path) for path in range(count)]
        return tuple(Box(*matrix.on_rect(*window)) for window in windows) if matrix else tuple(windows)

    def _clip(self, clip: int, path: int) -> Box:
        """Objects under one clipping path share its points, so their address names it."""
        key = pdfium.clip_segment(clip, path, 0)
        if key not in self._clips:
            xs, ys = [], []
            for index in range(pdfium.clip_segments(clip, path)):
                pdfium.segment_point(pdfium.clip_segment(clip, path, index), *self._at[:2])
                xs.append(self._numbers[0])
                ys.append(self._numbers[1])
            self._clips[key] = Box(min(xs), min(ys), max(xs), max(ys)) if xs else Box(0, 0, 0, 0)
        return self._clips[key]


def _is_faint(handle: int) -> bool:
    colour, colour_at = pdfium.slots(c_uint, 4)
    return bool(pdfium.fill_colour(handle, *colour_at)) and colour[3] < FAINT
