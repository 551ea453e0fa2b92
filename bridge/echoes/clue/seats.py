"""What can be chosen for a table, in a module that is quick to import."""

from echoes.support.facts import facts

EDITIONS = {
    "classic": "Classic, US names",
    "uk": "Classic, UK names",
    "orchid": "With Dr Orchid",
    "master_detective": "Master Detective",
}
STYLES: tuple[str, ...] = tuple(style for (style,) in facts("chambers/clue/players.pl", "style"))
OPPONENTS = ("Ada", "Basil", "Cora", "Dev", "Elsa", "Femi", "Greta", "Hugo", "Iris")
MOST_PLAYERS = len(OPPONENTS) + 1


def table_players(count: int, style: str) -> list[dict[str, str]]:
    """Return the players of a Spec, before the deal: the person first, then computers."""
    return [{"name": "You"}, *({"name": name, "style": style} for name in OPPONENTS[: count - 1])]
