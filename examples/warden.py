"""A Warden of your own: ./echoes hunt --warden examples/warden.py:Doorman --reveal"""

from echoes.planning.strategist import Senses, Term


class Doorman:
    """Searches the two likeliest rooms, and shuts a door of the likeliest behind it."""

    def goals(self, senses: Senses) -> list[Term]:
        if any(percept[0] == "saw" for percept in senses.percepts):
            return senses.advice  # the built-in listener knows how to give chase
        likeliest = sorted(senses.belief, key=senses.belief.__getitem__, reverse=True)[:2]
        goals: list[Term] = [
            ("searched" if room in senses.hiding_places else "looked", room) for room in likeliest
        ]
        doors = [way.barrier for way in senses.ways[likeliest[0]] if way.open and way.can_shut]
        return goals + [("shut", door) for door in doors[:1]]
