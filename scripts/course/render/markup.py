"""Templates, and the seam between their HTML and the prose inside it."""

from functools import lru_cache

import pygments
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from pygments.formatters import HtmlFormatter
from pygments.lexers import TextLexer, get_lexer_by_name
from pygments.util import ClassNotFound

from course.extension import pack_block
from course.project import TEMPLATES

# Separates a template's HTML from the Markdown nested in it.
SEAM = "\x1e"


@lru_cache(maxsize=8192)
def highlight(code: str, language: str = "python") -> Markup:
    try:
        lexer = get_lexer_by_name(language, stripnl=False)
    except ClassNotFound:
        lexer = TextLexer()
    spans = pygments.highlight(code, lexer, HtmlFormatter(nowrap=True))
    return Markup(f"<pre><code>{spans.removesuffix('\n')}</code></pre>")


templates = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    undefined=StrictUndefined,
)
templates.filters["highlight"] = highlight


def nested(markdown: str) -> Markup:
    return Markup(f"{SEAM}{markdown}{SEAM}")


def as_markdown(html: str) -> str:
    pieces = html.strip("\n ").split(SEAM)
    return "".join(piece if at % 2 else pack_block(piece) for at, piece in enumerate(pieces))
