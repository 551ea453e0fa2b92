"""`echoes wumpus`: run agents, hold tournaments, ask for odds and proofs, make and play caves."""

import re
import sys
from collections.abc import Iterable
from contextlib import nullcontext, redirect_stdout
from itertools import islice
from pathlib import Path
from random import randrange
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from echoes.cli.habits import (
    JsonFlag,
    command_group,
    listed_names,
    print_json,
    progress_bar,
    report_bad_input,
    warn,
)
from echoes.support.errors import EchoesError, Exit, InputError
from echoes.wumpus.cave import LONGEST_SIDE, Rules, Size
from echoes.wumpus.caves import generator, sources
from echoes.wumpus.caves.formats import Format, World, write
from echoes.wumpus.reasoning.knowledge import Method

if TYPE_CHECKING:
    from echoes.wumpus.games.runs import Entrant, Result

app = command_group("Wumpus caves: agents, odds, proofs and tournaments.")

SOURCES = "Cave files in any of the three formats, folders of them, or tar archives."
AGENTS = "logic, probability, best, or your own as mine.py:Class"
LONGEST_SHOWN_SIDE = 20  # past it, proving every cell after every move takes minutes

CaveFile = Annotated[Path, typer.Argument(metavar="FILE", help="A cave file.")]
MapNumber = Annotated[int, typer.Option("--map", min=1, help="Which map of a file with several.")]
RulesOption = Annotated[
    Rules | None,
    typer.Option(case_sensitive=False, help="By default the file's own; aima for a grid."),
]
SizeOption = Annotated[str | None, typer.Option(metavar="WxH", help="A random cave's size.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same caves.")]
AgentSeed = Annotated[int, typer.Option(help="Seeds your agent's random, and any caves drawn.")]
NoGuess = Annotated[bool, typer.Option("--no-guess", help="Only caves that logic alone can win.")]
Visited = Annotated[
    str, typer.Option(help='Cells such as "1,1 1,2 2,1". 2,1:BS or 2,1:- sets a percept by hand.')
]
Prover = Annotated[Method, typer.Option(case_sensitive=False, help="What decides entailment.")]
Unique = Annotated[
    bool, typer.Option("--exactly-one", help='Under simple, add "exactly one Wumpus, one gold".')
]
Jobs = Annotated[int | None, typer.Option(min=1, max=256, help="Processes; by default one a core.")]
TimeLimit = Annotated[
    float, typer.Option(min=0.01, max=86_400, help="Seconds that your agent may think in a world.")
]


@app.command()
def run(
    paths: Annotated[list[Path], typer.Argument(metavar="FILE_OR_FOLDER...", help=SOURCES)],
    rules: RulesOption = None,
    agent: Annotated[str, typer.Option(help=f"{AGENTS}.")] = "logic",
    prover: Prover = Method.SAT,
    unique: Unique = False,
    panels: Annotated[
        bool | None, typer.Option(help="Show each move; the default for a single small cave.")
    ] = None,
    seed: AgentSeed = 0,
    jobs: Jobs = None,
    time_limit: TimeLimit = 10,
    as_json: JsonFlag = False,
) -> None:
    """Let an agent play caves.

    Example: echoes wumpus run examples/wumpus/nine-moves.txt --rules simple --agent logic
    """
    from echoes.wumpus.games.matches import play_all

    (entrant,) = _entrants([agent], prover, unique, time_limit, seed)
    if not entrant.built_in:
        with redirect_stdout(sys.stderr):  # a student's file may print as it loads
            entrant.student_class()  # with no one else to play, a broken file is bad input
    found = list(sources.read_worlds(paths, rules))
    outcomes = play_all([(entrant, world) for world in _playable(found)], jobs)
    status = Exit.DONE
    for world in found:
        try:
            outcome = next(outcomes) if isinstance(world, World) else world
            if isinstance(outcome, EchoesError):
                raise outcome
            assert isinstance(world, World)
            fits = len(found) == 1 and max(world.cave.size) <= LONGEST_SHOWN_SIDE
            _show(entrant, world, outcome, fits if panels is None else panels, as_json)
        except EchoesError as error:
            status = max(status, report_bad_input(world.file, error, as_json))
    raise typer.Exit(status)


def _show(entrant: "Entrant", world: World, result: "Result", panels: bool, as_json: bool) -> None:
    from echoes.wumpus.games import reports

    if result.fault:
        warn(f"{reports.title(world)}: {result.fault}")
    if as_json:
        print_json(reports.record(entrant, world, result))
        return
    for move in reports.move_by_move(entrant, world, result) if panels else ():
        print(move)
    print(reports.one_line(world, result))


@app.command()
def tournament(
    paths: Annotated[list[Path] | None, typer.Argument(metavar="[FILE_OR_FOLDER]...")] = None,
    agent: Annotated[
        list[str] | None, typer.Option(help=f"{AGENTS}. Repeat it, or use commas.")
    ] = None,
    rules: RulesOption = None,
    count: Annotated[
        int,
        typer.Option("--random", min=1, max=1_000_000, help="Caves to draw if no file is given."),
    ] = 1000,
    seed: AgentSeed = 0,
    size: SizeOption = None,
    no_guess: NoGuess = False,
    csv: Annotated[Path | None, typer.Option(help="Write a row for each game here.")] = None,
    prover: Prover = Method.SAT,
    unique: Unique = False,
    jobs: Jobs = None,
    time_limit: TimeLimit = 10,
    as_json: JsonFlag = False,
) -> None:
    """Compare agents on the same worlds: all three built-in ones, unless you name others.

    Example: echoes wumpus tournament --rules uci --random 500 --agent best,mine.py:Mine
    """
    from echoes.wumpus.games import tournament as scores

    names = listed_names(agent) or ["logic", "probability", "best"]
    entrants = _entrants(dict.fromkeys(names), prover, unique, time_limit, seed)
    if paths:
        found = list(sources.read_worlds(paths, rules))
    else:
        rules = rules or Rules.AIMA
        caves = enumerate(
            islice(generator.random_caves(rules, seed, _size(size), no_guess), count), 1
        )
        found = [World(cave, rules, f"seed {seed}", number=number) for number, cave in caves]
    with _writing(csv) if csv else nullcontext() as file:
        worlds, results, status = _hold(entrants, found, jobs, as_json)
        if file:
            scores.write_csv(file, worlds, results)
    if worlds and as_json:
        for record in scores.records(results):
            print_json(record)
    elif worlds:
        print(scores.summary(results))
    raise typer.Exit(status)


def _hold(
    entrants: list["Entrant"], found: list[sources.Found], jobs: int | None, as_json: bool
) -> tuple[list[World], dict[str, list["Result"]], Exit]:
    """Play every world with every entrant. A bad world is reported, and counts for nobody."""
    from echoes.wumpus.games.matches import play_all
    from echoes.wumpus.games.reports import title

    errors: list[tuple[object, EchoesError]]
    errors = [(each.file, each) for each in found if isinstance(each, InputError)]
    worlds, played = _playable(found), []
    results: dict[str, list[Result]] = {entrant.name: [] for entrant in entrants}
    matches = [(entrant, world) for entrant in entrants for world in worlds]
    outcomes = []
    with progress_bar("Playing", len(matches)) as advance:
        for outcome in play_all(matches, jobs):
            outcomes.append(outcome)
            advance(1)
    for index, world in enumerate(worlds):
        games = outcomes[index :: len(worlds)]
        if error := next((game for game in games if isinstance(game, EchoesError)), None):
            errors.append((world.file, error))
        else:
            played.append(world)
            for name, game in zip(results, games, strict=True):
                assert not isinstance(game, EchoesError)
                results[name].append(game)
    for name, games_of_one in results.items():
        faults = [
            (w, game.fault) for w, game in zip(played, games_of_one, strict=True) if game.fault
        ]
        if faults:
            warn(
                f"{name} forfeited {len(faults):,}, first in {title(faults[0][0])}: {faults[0][1]}"
            )
    statuses = [report_bad_input(file, error, as_json) for file, error in errors]
    return played, results, max(statuses, default=Exit.DONE)


@app.command()
def odds(
    file: CaveFile,
    visited: Visited = "1,1",
    rules: Annotated[Rules, typer.Option(case_sensitive=False)] = Rules.AIMA,
    number: MapNumber = 1,
    as_json: JsonFlag = False,
) -> None:
    """Show each cell's exact chance of a pit and of the Wumpus.

    Example: echoes wumpus odds examples/wumpus/textbook-odds.txt --visited "1,1 1,2 2,1"
    """
    from echoes.wumpus.games.visits import evidence_of
    from echoes.wumpus.reasoning.odds import Odds
    from echoes.wumpus.reasoning.panels import odds_text

    chances = Odds(evidence_of(sources.read_world(file, number, rules), visited))
    if as_json:
        pit, wumpus = chances.rows(chances.pit), chances.rows(chances.wumpus)
        print_json({"file": str(file), "pit": pit, "wumpus": wumpus})
    else:
        print(odds_text(chances, chances.evidence.size))


@app.command()
def why(
    file: CaveFile,
    cell: Annotated[list[str], typer.Argument(metavar="X,Y", help="The cell to ask about.")],
    visited: Annotated[
        str | None, typer.Option(help="As for odds. By default, what the logic agent had seen.")
    ] = None,
    rules: RulesOption = None,
    unique: Unique = False,
    number: MapNumber = 1,
    as_json: JsonFlag = False,
) -> None:
    """Prove what a cell holds, by resolution, in clauses and in plain words.

    Example: echoes wumpus why examples/wumpus/nine-moves.txt 3,1 --visited "1,1 1,2 2,1"
    """
    from echoes.wumpus.games import visits
    from echoes.wumpus.reasoning import proofs
    from echoes.wumpus.reasoning.knowledge import KnowledgeBase

    world = sources.read_world(file, number, rules)
    for asked, _ in visits.read_visits(" ".join(cell), world.cave.size):
        if visited is None:
            evidence = visits.evidence_before(world, asked, unique)
        else:
            evidence = visits.evidence_of(world, visited)
        found = proofs.explain(
            KnowledgeBase(evidence.briefing, unique=unique).tell(evidence), asked
        )
        if as_json:
            print_json({"cell": asked} | {each.layer.name.lower(): each.record() for each in found})
        else:
            print("\n\n".join(proof.text() for proof in found))


@app.command()
def generate(
    rules: Annotated[Rules, typer.Option(case_sensitive=False)] = Rules.AIMA,
    count: Annotated[int, typer.Option(min=1, max=1_000_000)] = 1,
    seed: Seed = 0,
    size: SizeOption = None,
    no_guess: NoGuess = False,
    form: Annotated[
        Format | None, typer.Option("--format", help="By default the one that suits the rules.")
    ] = None,
    out: Annotated[Path | None, typer.Option(help="A folder, to get a file for each cave.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Make random caves, drawn as the rules describe them.

    Example: echoes wumpus generate --size 6x6 --no-guess --seed 3
    """
    form = form or next((each for each in Format if each.rules is rules), Format.GRID)
    if count > 1 and not (out or as_json) and form is not Format.BTH:
        raise InputError(f"a {form} file holds one cave: name a folder with --out")
    caves = islice(generator.random_caves(rules, seed, _size(size), no_guess), count)
    for number, cave in enumerate(caves, 1):
        text = write(cave, form)
        path = out / f"{rules}-{seed}-{number}.txt" if out else None
        if path:
            with _writing(path) as file:
                file.write(text)
        if as_json:
            made = {"rules": rules, "seed": seed, "map": number, "format": form, "text": text}
            print_json({"file": path and str(path), **made})
        elif not path:
            print(text, end="")
    if out:
        warn(f"wrote {count:,} to {out}")


@app.command()
def play(
    file: Annotated[
        Path | None, typer.Argument(help="A cave file; by default a random cave.")
    ] = None,
    rules: RulesOption = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same cave.")] = None,
    size: SizeOption = None,
    no_guess: NoGuess = False,
    number: MapNumber = 1,
    as_json: JsonFlag = False,
) -> None:
    """Explore a cave yourself, with odds, proofs, hints and undo.

    Example: echoes wumpus play --size 5x5 --no-guess
    """
    from echoes.cli.play import play_in_terminal

    if file:
        world = sources.read_world(file, number, rules)
        spec = world.cave.spec(world.rules)
    else:
        rules, seed = rules or Rules.AIMA, randrange(10**6) if seed is None else seed
        spec = generator.playable_cave(rules, seed, _size(size), no_guess).spec(rules)
    play_in_terminal({"puzzle": {"kind": "wumpus", "spec": spec}}, as_json=as_json)


def _entrants(
    names: Iterable[str], prover: Method, unique: bool, time_limit: float, seed: int
) -> list["Entrant"]:
    from echoes.wumpus.games.runs import Entrant

    entrants = [Entrant(name, prover, unique, time_limit, seed) for name in names]
    for entrant in entrants:
        entrant.check_name()
    return entrants


def _playable(found: list[sources.Found]) -> list[World]:
    worlds = [each for each in found if isinstance(each, World)]
    if dropped := [world.dropped_pits for world in worlds if world.dropped_pits]:
        pits, files = sum(dropped), len(dropped)
        warn(
            f"warning: pits listed off the board were dropped ({pits:,} in {files:,} of the files)"
        )
    return worlds


def _size(text: str | None) -> Size | None:
    if text is None:
        return None
    found = re.fullmatch(r"([0-9]{1,3})(?:[x×]([0-9]{1,3}))?", text.strip().lower())
    size = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
    if min(size) < 2 or max(size) > LONGEST_SIDE:
        raise InputError(f"a size is written as 6x5, with sides of 2 to {LONGEST_SIDE}")
    return size


def _writing(path: Path) -> TextIO:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        return path.open("w", encoding="utf-8", errors="replace", newline="")
    except OSError as error:
        raise InputError(f"cannot write it ({error.strerror})", path) from None
