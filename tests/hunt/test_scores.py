import pytest

from echoes.hunt.scores import best_scores, keep_score


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ECHOES_HOME", str(tmp_path))


def kept():
    return [(str(hunt), score, turns) for hunt, score, turns in best_scores()]


def test_the_greater_haul_is_best_and_then_the_quicker():
    assert "best on hard so far" in keep_score("Keep (hunt 1, hard)", 70, 40)
    assert "still 70, in 40 turns" in keep_score("Keep (hunt 1, hard)", 65, 20)
    assert "best on hard so far" in keep_score("Keep (hunt 1, hard)", 70, 39)
    assert "On hard it is 70" in keep_score("Hold (hunt 2, hard)", 60, 30)
    assert kept() == [("hunt 1, hard", 70, 39), ("hunt 2, hard", 60, 30)]


def test_another_world_keeps_no_score():
    assert (keep_score("The Cloister", 70, 40), kept()) == ("", [])


def test_a_torn_line_loses_no_other(tmp_path):
    keep_score("Keep (hunt 1, easy)", 70, 40)
    with (tmp_path / "hunts/scores.jsonl").open("ab") as file:
        file.write(b'\n[]\n\xff\n{"seed": 2, "diffi')
    keep_score("Hold (hunt 3, easy, 12 rooms)", 50, 20)
    assert kept() == [("hunt 1, easy", 70, 40), ("hunt 3, easy, 12 rooms", 50, 20)]
