"""The files of every report of the lab: CSV, Markdown, LaTeX and a page that opens offline."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from pathlib import Path
from string import Template

from echoes.lab.journal import writing_to
from echoes.lab.tables import Table, markdown_text
from echoes.support.textfiles import cell_text

DOCUMENTS = {
    "report.html": "All tables and plots in one file that opens offline",
    "tables.md": "The tables in Markdown",
    "tables.tex": "The tables in LaTeX",
}


def write_files(files: Mapping[str, str], folder: Path) -> None:
    """Write texts under their names. None is ever left half written."""
    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in files.items():
            draft = folder / f".{name}.part"
            draft.write_text(text, encoding="utf-8", errors="replace", newline="")
            draft.replace(folder / name)


def table_files(title: str, tables: Sequence[Table], setup: Mapping[str, str]) -> dict[str, str]:
    """Return `tables.md` and `tables.tex`."""
    lines = [f"{name}: {' '.join(value.split())}" for name, value in setup.items()]
    markdown = [
        f"# {title}",
        *(table.markdown() for table in tables),
        "## To repeat it",
        "\n".join(f"- {markdown_text(line)}" for line in lines),
    ]
    latex = ["\n".join(f"% {line}" for line in lines), *(table.latex() for table in tables)]
    return {"tables.md": "\n\n".join(markdown) + "\n", "tables.tex": "\n\n".join(latex) + "\n"}


def csv_text(columns: Sequence[str], records: Iterable[Mapping[str, object]], comma: str) -> str:
    """Return a row for each record. `comma` joins the parts of a cell that holds several."""

    def cell(value: object) -> object:
        text = comma.join(value) if isinstance(value, tuple) else value
        return cell_text(" ".join(text.split())) if isinstance(text, str) else text

    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(columns)
    writer.writerows([cell(record[name]) for name in columns] for record in records)
    return text.getvalue()


def html_page(
    template: Path,
    setup: Mapping[str, str],
    messages: Iterable[str],
    texts: Mapping[str, str],
    **markup: str,
) -> str:
    """Fill a template. `texts` are escaped, and `markup` is not."""
    return Template(template.read_text(encoding="utf-8")).substitute(
        {name: escape(text) for name, text in texts.items()},
        style=Path(__file__).with_name("report.css").read_text(encoding="utf-8"),
        messages="".join(f"<pre>{escape(each)}</pre>" for each in messages),
        setup="".join(f"<dt>{escape(k)}</dt><dd>{escape(v)}</dd>" for k, v in setup.items()),
        **markup,
    )
