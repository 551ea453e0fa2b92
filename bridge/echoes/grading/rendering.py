"""Fills the files in `templates/`. In a page, every value is escaped."""

from base64 import b64encode
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

TEMPLATES = Path(__file__).with_name("templates")


def rendered(name: str, **values: object) -> str:
    """Return a template's text, filled with some values."""
    return _environment().get_template(name).render(values)


def points(score: float) -> str:
    """Return 12.5 or 50, never 50.0."""
    return f"{score:.2f}".rstrip("0").rstrip(".")


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=select_autoescape(),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(points=points, base64=lambda text: b64encode(text.encode()).decode())
    return environment
