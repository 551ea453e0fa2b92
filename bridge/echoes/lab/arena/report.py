"""Writes an arena as CSV, Markdown, LaTeX, SVG and one HTML file that opens offline."""

from collections.abc import Iterable
from pathlib import Path

from echoes.lab.arena import charts, tables
from echoes.lab.arena.contest import Arena, Contender
from echoes.lab.documents import DOCUMENTS, csv_text, html_page, table_files, write_files
from echoes.support.plurals import counted

_COLUMNS = (
    *("seed", "difficulty", "rooms", "search", "heuristic", "player", "warden", "think"),
    *("status", "won", "ending", "turns", "thinking_turns", "searches", "expanded"),
    *("plans", "plan_steps", "seconds", "message", "commands"),
)
CONTENTS = {
    "results.csv": "Every game, with its counts and its commands",
    "curve.csv": "The further games behind the plot against think",
    **DOCUMENTS,
    "think.svg": "The catch rate against think",
    "turns.svg": "The catches by turn",
}


def write_report(arena: Arena, folder: Path) -> None:
    """Write every file of `report_files`."""
    write_files(report_files(arena), folder)


def report_files(arena: Arena) -> dict[str, str]:
    """Return the text of each file, by name."""
    summary, effort, pairs = tables.summary(arena), tables.effort(arena), list(tables.pairs(arena))
    think, turns = charts.think_plot(arena), charts.turn_plot(arena)
    players = " and ".join(dict.fromkeys(each.player_name for each in arena.contenders))
    page = html_page(
        Path(__file__).with_name("report.html"),
        arena.setup,
        tables.messages(arena),
        texts={
            "size": f"Each Warden hunted the {players} player through the same "
            f"{counted(len(arena.seeds), 'dungeon')}, on {arena.difficulty}."
        },
        summary=summary.html(),
        effort=effort.html(),
        pairs="".join(table.html_folded() for table in pairs),
        think=think,
        turns=turns,
    )
    return {
        "results.csv": csv_text(_COLUMNS, records(arena), ", "),
        "curve.csv": csv_text(_COLUMNS, records(arena, arena.curve_games), ", "),
        "report.html": page,
        **table_files("The arena", [summary, effort, *pairs], arena.setup),
        "think.svg": think,
        "turns.svg": turns,
    }


def records(
    arena: Arena, games: Iterable[tuple[Contender, int]] | None = None
) -> list[dict[str, object]]:
    """Return the games that have ended, with the fields of `results.csv`.

    A student's class has its whole path, so that `echoes hunt` can be given the same.
    """
    return [
        {name: values[name] for name in _COLUMNS}
        for contender, seed in (arena.games if games is None else games)
        if (result := arena.results.get((contender, seed)))
        for values in [
            {
                **vars(arena.job(contender, seed)),
                **vars(result),
                "warden": contender.warden or "listener",
                "think": arena.think(contender),
                "won": result.won if result.status == "played" else None,
            }
        ]
    ]
