"""Fills the templates under `templates/`: `render("screening/page.html", papers=…, scores=…)`.

Every value is escaped for the format that the name ends in, `.md` or else HTML, and loses its control
characters. An undefined name is an error, None prints nothing, and `version` is always there.

HTML pages extend `base.html`. `macros.html` and `macros.md` hold the shared parts. In Markdown a value is
put on one line; `{{ comment | lines("> ") }}` keeps its line breaks, with that prefix after each. Do not
join a macro's result to a value with `~` or `join` there, since Jinja would escape the value for HTML.
"""

import traceback
from functools import cache
from importlib.resources import files
from pathlib import Path

from jinja2 import FileSystemLoader, StrictUndefined, TemplateNotFound, pass_context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from methodscore import __version__
from methodscore.errors import InputError
from methodscore.plain import printable
from methodscore.report.document import markdown

BUNDLED = Path(str(files("methodscore.data.templates")))


def render(name: str, overrides: Path | None = None, /, **values: object) -> str:
    """The filled template. A file in the `overrides` folder replaces the bundled one of the same name."""
    is_markdown = name.endswith(".md")
    try:
        page = _environment(is_markdown, overrides).get_template(name).render(values)
    except Exception as error:
        if overrides is None:
            raise
        # Someone else's template can raise anything that a Python expression can.
        raise _refusal(error, overrides) from None
    return markdown.settle(page) if is_markdown else printable(page)


@cache
def _environment(is_markdown: bool, overrides: Path | None) -> ImmutableSandboxedEnvironment:
    environment = ImmutableSandboxedEnvironment(
        loader=FileSystemLoader([overrides, BUNDLED] if overrides else BUNDLED, encoding="utf-8-sig"),
        # In Markdown too: it is what marks a macro's result as already escaped.
        autoescape=True,
        finalize=_markdown_value if is_markdown else _html_value,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals["version"] = __version__
    environment.filters["lines"] = _markdown_lines if is_markdown else _html_lines
    return environment


def _html_value(value: object) -> object:
    return "" if value is None else value


# Asking for the context stops Jinja from escaping constants for HTML while it compiles.
@pass_context
def _markdown_value(_context: object, value: object) -> Markup:
    return value if isinstance(value, Markup) else Markup(markdown.escape(str(_html_value(value))))


def _html_lines(text: str) -> Markup:
    return Markup("<br>\n").join(text.strip().splitlines())


def _markdown_lines(text: str, prefix: str = "") -> Markup:
    return Markup(markdown.escape_lines(text, prefix))


def _refusal(error: Exception, overrides: Path) -> InputError:
    """Names the template and line, which Jinja writes into the traceback."""
    if isinstance(error, TemplateNotFound):
        cause = f"there is no template '{error.name}'"
    elif isinstance(error, UnicodeDecodeError):
        return InputError(overrides, "holds a template that is not UTF-8; save it as UTF-8")
    else:
        cause = str(error).partition("\n")[0] or type(error).__name__
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if Path(frame.filename).resolve().is_relative_to(overrides.resolve()) and not frame.filename.endswith(
            ".py"
        ):
            return InputError(frame.filename, f"line {frame.lineno}: {cause}")
    return InputError(overrides, f"its templates do not fit the bundled ones: {cause}")
