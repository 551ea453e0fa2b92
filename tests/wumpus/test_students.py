"""Several students' files in one tournament."""

import pytest

TURNER = """\
import random

class Mine:
    def __init__(self):
        import util
        self.turns = util.turns(random)

    def act(self, percept):
        self.turns -= 1
        return "left" if self.turns >= 0 else "climb"
"""


def hand_in(folder, turns, source=TURNER):
    folder.mkdir()
    (folder / "util.py").write_text(f"def turns(random): return {turns}")
    (folder / "mine.py").write_text(source)
    return f"--agent={folder}/mine.py:Mine"


def means(records, agents):
    mean = {record["agent"]: record["mean"] for record in records if "mean" in record}
    return [mean[agent.removeprefix("--agent=")] for agent in agents]


def test_each_student_has_their_own_helper_and_a_broken_file_loses_alone(wumpus, tmp_path):
    agents = [
        hand_in(tmp_path / "Doe, Ann", 1),
        hand_in(tmp_path / "broken", 0, "class Mine:\n  def act(:\n"),
        hand_in(tmp_path / "bob", 5),
    ]
    status, records, err = wumpus("tournament", "--random", 4, *agents, "--json")
    assert (status, means(records, agents)) == (0, [-2, -1000, -6])
    assert "broken/mine.py:2: SyntaxError" in err


def test_the_seed_fixes_an_agents_draws_with_any_number_of_processes(wumpus, tmp_path):
    agent = hand_in(tmp_path / "dice", "random.randrange(50)")
    wumpus("generate", "--count", 12, "--out", tmp_path / "caves")

    def scores(*flags):
        wumpus("tournament", tmp_path / "caves", agent, "--csv", tmp_path / "games.csv", *flags)
        return (tmp_path / "games.csv").read_text()

    assert scores("--seed", 1, "--jobs", 1) == scores("--seed", 1, "--jobs", 2) != scores()


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("while True: pass", "mine.py:1: still thinking"),
        (
            "import time\nwhile True:\n  try: time.sleep(9)\n  except: pass",
            "not stop",
        ),
    ],
    ids=["as it loads", "and will not be interrupted"],
)
def test_a_file_that_hangs_loses_alone(wumpus, tmp_path, body, fault):
    agents = [hand_in(tmp_path / "slow", 0, body), "--agent=logic"]
    _, records, err = wumpus("tournament", "--random", 1, "--time-limit", 0.1, *agents, "--json")
    slow, logic = means(records, agents)
    assert slow == -1000 < logic
    assert fault in err
