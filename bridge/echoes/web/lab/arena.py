"""The bench on which Wardens that differ in their heuristics hunt a bot."""

from dataclasses import asdict, dataclass, field
from functools import partial

import streamlit as st

from echoes.hunt import BOTS
from echoes.hunt.layout import DIFFICULTIES
from echoes.lab.arena import charts, report, tables
from echoes.lab.arena.contest import MAX_THINK, Arena, Contender, contenders
from echoes.lab.arena.study import ArenaStudy
from echoes.planning import catalogue
from echoes.support.plurals import counted
from echoes.web.lab import duel, parts
from echoes.web.shelf import Shelf, shelf_at
from echoes.web.surface import button, surface

_MAX_GAMES = 1000
_MAX_SEED = 10**15  # a browser's numbers are exact below this
_WELCOME = """<div class="card lab-welcome"><h3>Which heuristic makes the deadliest Warden?</h3>
<p>It may expand only so many nodes in a turn, and stands still until its search is paid for. So a
better heuristic gets there sooner.</p>
<p>Each Warden hunts the same bot through the same dungeons. The <b>reckless</b> bot runs the
shortest route; the <b>careful</b> one sneaks, hides and throws. Press <b>Run</b>, and then watch
any of the games, two Wardens side by side.</p></div>"""


@dataclass
class _Form:
    """What is chosen, as studies store it."""

    searches: list[str] = field(default_factory=lambda: [catalogue.DEFAULT_INFORMED_SEARCH])
    heuristics: list[str] = field(default_factory=lambda: list(catalogue.ARENA_HEURISTICS))
    player: str = "reckless"
    difficulty: str = "normal"
    games: int = 30
    seed: int = 1
    think: int | None = None

    def arena(self) -> Arena:
        heuristics = parts.heuristics_in_use(self.searches, self.heuristics)
        thinks = [self.think] if self.think else []
        rivals = contenders(self.searches, heuristics, [self.player], thinks=thinks)
        return Arena(rivals, range(self.seed, self.seed + self.games), self.difficulty)


def show_form(study: ArenaStudy | None) -> None:
    """Show the form that made a study, or a fresh one."""
    stored = _Form(**study.form) if study else _Form()
    name = f"arena-{study.id if study else 'new'}"
    parts.planner_pills(name, stored.searches, stored.heuristics)
    for label, key, names in (("Bot", "player", BOTS), ("Difficulty", "difficulty", DIFFICULTIES)):
        st.segmented_control(
            label, list(names), default=getattr(stored, key), required=True, key=f"{name}-{key}"
        )
    with st.container(horizontal=True, key="lab-numbers"):
        st.number_input("Dungeons", 1, _MAX_GAMES, stored.games, 10, key=f"{name}-games")
        st.number_input("First seed", 0, _MAX_SEED, stored.seed, key=f"{name}-seed")
        st.number_input(
            "Nodes a turn", 1, MAX_THINK, stored.think, key=f"{name}-think", placeholder="usual"
        )
    parts.run_button(name, partial(_start, name, study))


def show(study: ArenaStudy | None) -> None:
    """Show a study's progress or results."""
    parts.show_stage(study, _WELCOME, _progress, _results)


def shelve(shelf: Shelf, study: ArenaStudy) -> None:
    """Put a study on a browser's list, as it now stands."""
    arena, chosen = study.arena, _Form(**study.form)
    results = [each for rival in arena.contenders for each in arena.played(rival).values()]
    shelf.keep(
        study.id,
        f"The arena, {counted(chosen.games, f'{chosen.difficulty} dungeon')}: "
        f"{parts.some([arena.label(each) for each in arena.contenders])}",
        f"{len(results)} of {counted(len(arena.games), 'game')} played, "
        f"the {chosen.player} bot caught in {sum(not each.won for each in results)}",
        bench="arena",
    )


def _start(name: str, shown: ArenaStudy | None) -> None:
    with parts.troubles_kept():
        chosen = _Form(**{each: st.session_state[f"{name}-{each}"] for each in vars(_Form())})
        arena = chosen.arena()
        if shown:
            shown.stop()
        study = st.session_state["lab-study"] = ArenaStudy.new(arena, asdict(chosen))
        study.go_on(partial(shelve, shelf_at("lab")))
        st.query_params["arena"] = study.id


def _go_on(study: ArenaStudy) -> None:
    with parts.troubles_kept():
        study.go_on(partial(shelve, shelf_at("lab")))


def _missing(arena: Arena) -> tuple[int, int]:
    """Return how many games are still to play: of those asked for, and for the plot."""
    working = {each.planner for each in arena.contenders if arena.played(each)}
    curve = {game for game in arena.curve_games if game[0].planner in working}
    return len(set(arena.games) - set(arena.results)), len(curve - set(arena.results))


@st.fragment(run_every=2 * parts.REFRESH_SECONDS)
def _progress(study: ArenaStudy) -> None:
    if "replay" in st.query_params:
        st.rerun()
    arena = study.arena
    (asked, curve), size = _missing(arena), len(arena.games)
    words = (
        f"{size - asked} of {counted(size, 'game')}"
        if asked
        else f"The table is final. {counted(curve, 'more game')} for the plot against think"
    )
    parts.progress_bar(study, len(arena.results) / (size + len(arena.curve_games)), words)
    _summary(arena, "")


def _results(study: ArenaStudy) -> None:
    arena = study.arena
    parts.say_trouble([study.trouble, *tables.messages(arena)], "lab-messages")
    if missing := sum(_missing(arena)):
        st.button(f"Go on: {counted(missing, 'game')} to play", on_click=_go_on, args=[study])
    summary, plots, downloads = st.tabs(["Summary", "Charts", "Download"])
    with summary:
        details = (tables.effort(arena), *tables.pairs(arena))
        _summary(arena, "".join(table.html_folded() for table in details))
    with plots:
        drawn = "".join(
            parts.plot_for_any_width(partial(plot, arena))
            for plot in (charts.think_plot, charts.turn_plot)
        )
        surface(f'<div class="lab-plots">{drawn}</div>', key="lab-charts")
    with downloads:
        parts.downloads(report.report_files(arena), report.CONTENTS)


def _summary(arena: Arena, details: str) -> None:
    rows = {
        arena.label(each): [_square(arena, each, seed) for seed in arena.seeds]
        for each in arena.contenders
        if len(arena.games) <= parts.MAX_SQUARES
    }
    any_played = any(map(arena.played, arena.contenders))
    surface(
        f'<div class="lab-tables">{tables.summary(arena).html()}<div class="row">'
        + button("Replay side by side", "replay", enabled=any_played, style="primary")
        + '<span class="note">A square is a game: ✕ caught, ✓ got away. Click one to watch it.'
        f"</span></div>{parts.squares(rows)}{details}</div>",
        partial(duel.open_duel, arena),
        key="arena-summary",
    )


def _square(arena: Arena, contender: Contender, seed: int) -> str:
    result = arena.results.get((contender, seed))
    title = f"Seed {seed}: {duel.outcome(result)}"
    if not result or result.status != "played":
        return parts.square(title, *("failed", "!") * bool(result))
    look = ("won", "✓") if result.won else ("lost", "✕")
    return parts.square(title, *look, f"replay {seed} {arena.contenders.index(contender)}")
