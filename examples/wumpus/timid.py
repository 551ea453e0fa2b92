"""A first agent of your own: it walks east while the air is clean, then goes home.

echoes wumpus tournament --agent examples/wumpus/timid.py:Timid --agent logic
"""

from echoes.wumpus import Action, Percept


class Timid:
    """Built anew for every cave, so it may remember whatever it likes."""

    def __init__(self) -> None:
        self.going_home = False

    def act(self, percept: Percept) -> Action:
        if percept.glitter:
            return "grab"
        if percept.gold or percept.breeze or percept.stench or percept.bump:
            self.going_home = True
        if not self.going_home:
            return "forward"
        if percept.cell == (1, 1):
            return "climb"
        return "forward" if percept.facing == "west" else "left"
