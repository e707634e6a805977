"""A widget of plain lines that repaints only those that changed, and one with a frame around them."""

from functools import lru_cache

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.color import Color
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from methodscore.plain import one_line
from methodscore.tui.widgets.text import Line, fitted, length

_WHEEL = 3


def tones(variables: dict[str, str]) -> dict[str, Style]:
    """In a theme's colours. Each meaning has a sign or a word as well, so none rests on colour."""
    ink, paper, primary, warning = (
        Color.parse(variables[name]) for name in ("foreground", "background", "primary", "warning")
    )

    def text(name: str, bold: bool | None = None) -> Style:
        return Style(color=Color.parse(variables[f"text-{name}"]).rich_color, bold=bold)

    return {
        "base": Style(color=ink.rich_color, bgcolor=paper.rich_color),
        "bar": Style(bgcolor=paper.blend(ink, 0.1).rich_color),
        "cursor": Style(bgcolor=paper.blend(primary, 0.3).rich_color),
        "flagged": Style(bgcolor=paper.blend(warning, 0.14).rich_color),
        "muted": Style(color=paper.blend(ink, 0.66).rich_color),
        "frame": Style(color=paper.blend(ink, 0.3).rich_color),
        "bold": Style(bold=True),
        "italic": Style(italic=True),
        "reverse": Style(reverse=True),
        "heading": text("primary", bold=True),
        "primary": text("primary"),
        "key": text("accent", bold=True),
        "good": text("success"),
        "bad": text("error"),
        "warning": text("warning"),
    }


class Canvas(Widget):
    """It bypasses Textual's borders and style cache, which cost more for each key than all the rest."""

    ALLOW_SELECT = False

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.columns = self.rows = 0
        self._lines: list[Line] = []
        self._strip = lru_cache(maxsize=512)(self._to_strip)
        self._style = lru_cache(maxsize=None)(self._to_style)

    def lines(self) -> list[Line]:
        """One for each row."""
        raise NotImplementedError

    def redraw(self) -> None:
        lines = self.lines() if self.columns else []
        changed = [y for y, line in enumerate(lines) if self._lines[y : y + 1] != [line]]
        self._lines = lines
        if changed:
            self.refresh(*(Region(0, y, self.columns, 1) for y in changed))

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self._restyle())

    def on_resize(self) -> None:
        self._fit()

    def render_lines(self, crop: Region) -> list[Strip]:
        # The first paint comes before the first resize event.
        self._fit()
        lines = (self._lines[y] if y < len(self._lines) else () for y in crop.line_range)
        return [self._strip(line).crop(crop.x, crop.right) for line in lines]

    def _fit(self) -> None:
        if self.size != (self.columns, self.rows):
            self.columns, self.rows = self.size
            self._strip.cache_clear()
            self._lines = self.lines()

    def _restyle(self) -> None:
        self._style.cache_clear()
        self._strip.cache_clear()
        self.refresh()

    def _to_style(self, names: str) -> Style:
        styles = tones(self.app.theme_variables)
        sample = [Segment(" ", Style.combine(styles[name] for name in ("base", *names.split())))]
        # Filters, such as the one for NO_COLOR, change styles only, so once for each is enough.
        for line_filter in self.get_line_filters():
            sample = line_filter.apply(sample, self.background_colors[1])
        return sample[0].style or Style()

    def _spans(self, line: Line) -> Line:
        return fitted(line, self.columns)

    def _to_strip(self, line: Line) -> Strip:
        segments = [Segment(text, self._style(tone)) for text, tone in self._spans(line) if text]
        return Strip(segments, self.columns)


class Pane(Canvas):
    """A frame with a title above and a note below. The active pane has a heavy one."""

    def __init__(self, id: str | None = None, title: str = "") -> None:
        super().__init__(id)
        self.title, self.note, self.active = title, "", False

    @property
    def width(self) -> int:
        return max(self.columns - 4, 4)

    @property
    def height(self) -> int:
        return max(self.rows - 2, 1)

    def body(self) -> list[Line]:
        raise NotImplementedError

    def move(self, steps: int) -> None:
        """What the arrow keys do in this pane."""
        raise NotImplementedError

    def roll(self, lines: int) -> None:
        """What the wheel does."""
        self.move(lines)

    def lines(self) -> list[Line]:
        body = self.body()[: self.height]
        body += [()] * (self.height - len(body))
        edges, tone = ("┏┓┗┛━┃", "primary") if self.active else ("╭╮╰╯─│", "frame")
        rule, left, right = (edges[4], tone), (f"{edges[5]} ", tone), (f" {edges[5]}", tone)
        title: Line = ((f" {one_line(self.title)} ", "bold"),) if self.title else ()
        note: Line = ((f" {self.note} ", "muted"),) if self.note else ()
        bottom = (*fitted((), max(self.width - length(note), 0), rule), *note)
        return [
            ((edges[0] + edges[4], tone), *title, rule, (edges[4] + edges[1], tone)),
            *((left, *line, (" ", ""), right) for line in body),
            ((edges[2] + edges[4], tone), *bottom, rule, (edges[4] + edges[3], tone)),
        ]

    def _spans(self, line: Line) -> Line:
        """Lines stay unmeasured until they are drawn: a left edge, the text, a filler and a right edge."""
        if not line:
            return super()._spans(line)
        return (line[0], *fitted(line[1:-2], self.width, line[-2]), line[-1])

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.roll(_WHEEL)
        self.redraw()

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.roll(-_WHEEL)
        self.redraw()
