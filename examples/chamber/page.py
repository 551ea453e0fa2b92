"""A page on which Nim is played alone."""

from echoes.web.puzzle import play_puzzle


def page() -> None:
    """Show the tab's game, or start one."""
    play_puzzle("nim", lambda: {"stones": 7})
