"""`echoes hunt`: a theft in a new dungeon, and the best scores."""

from typing import Annotated

import typer

from echoes.cli import play
from echoes.cli.habits import command_group, print_json
from echoes.hunt.choice import MAX_ROOMS, MIN_ROOMS, USUAL_ROOMS, Hunt
from echoes.hunt.layout import DIFFICULTIES
from echoes.hunt.scores import best_scores
from echoes.support.errors import InputError

app = command_group()

_SCORES_SHOWN = 10


@app.command(epilog="Example: echoes hunt --seed today --difficulty hard")
def hunt(
    seed: Annotated[
        str | None, typer.Option(help="A number, or today. A new dungeon if none.")
    ] = None,
    difficulty: Annotated[str, typer.Option(help="easy, normal or hard.")] = "normal",
    rooms: Annotated[int, typer.Option(help=f"{MIN_ROOMS} to {MAX_ROOMS}.")] = USUAL_ROOMS,
    daily: Annotated[bool, typer.Option("--daily", help="The same as --seed today.")] = False,
    scores: Annotated[bool, typer.Option("--scores", help="List your best, and stop.")] = False,
    planner: play.PlannerOption = "pyperplan",
    search: play.SearchOption = None,
    heuristic: play.HeuristicOption = None,
    warden: play.WardenOption = None,
    think: play.ThinkOption = None,
    reveal: play.RevealFlag = False,
    as_json: play.ViewsFlag = False,
) -> None:
    """Steal three treasures or more from a Warden that listens, and get out."""
    if daily and seed is not None:
        raise InputError("--daily chooses the seed, so leave out --seed")
    chosen = Hunt.chosen("today" if daily else seed, difficulty, rooms)
    if scores:
        _list_scores(as_json)
        return
    play.check_classes(heuristic, warden)
    options = {"planner": planner, "search": search, "heuristic": heuristic, "reveal": reveal}
    play.play_in_terminal(
        {"hunt": chosen.as_json(), **options, "warden": warden, "think": think}, as_json
    )


def _list_scores(as_json: bool) -> None:
    scores = best_scores()
    if as_json:
        for hunt, score, turns in scores:
            print_json({**hunt._asdict(), "score": score, "turns": turns})
        return
    print("Score  Turns  Dungeon" if scores else "You have not got away yet.")
    for level in reversed(DIFFICULTIES):
        for best in [best for best in scores if best.hunt.difficulty == level][:_SCORES_SHOWN]:
            print(f"{best.score:5}  {best.turns:5}  {best.hunt}")
